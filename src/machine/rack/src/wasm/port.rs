//! The port: the block of a cartridge's memory through which it and the cabinet pass plain numbers.
//!
//! Whatever is read here is brought into range, so the cabinet can index with it.

use upright_board::{Color, Cue, Events, Info, Music, Palette, Point, Progress, Record, Screen, Setup};
use upright_rewrite::protocol::Version;

// Offsets in bytes. Numbers are little-endian.
const SEED: usize = 0;
const PLAYERS: usize = 8;
const MODE: usize = 12;
const OPTIONS: usize = 16;
const CUES: usize = 272;
const RUMBLE: usize = 280;
const SCORES: usize = 284;
const PLAYER: usize = 292;
const OVER: usize = 296;
const AIMS: usize = 300;
const AIM_FROM: usize = 304;
const PALETTE: usize = 312;
const LAST_WORDS: usize = 328;
// Version 2 goes on from here.
const REVISION: usize = 512;
const HAND_OVER: usize = 516;
const FIRST_CHAPTER: usize = 520;
const CHAPTER: usize = 524;
const RECORD_STATE: usize = 528;
const RECORD: usize = 532;
const BEATEN_FOR: usize = 536;
const TUNE: usize = 540;
const PACE: usize = 544;
const POSITION: usize = 548;
const LIFE_LOST: usize = 552;
const END: usize = 640;

/// A copy of the port.
#[derive(Clone)]
pub(super) struct Port {
    bytes: [u8; END],
    version: Version,
}

impl Port {
    pub(super) fn new(version: Version) -> Self {
        Self { bytes: [0; END], version }
    }

    /// As many as its version has.
    pub(super) fn bytes(&mut self) -> &mut [u8] {
        match self.version {
            Version::One => &mut self.bytes[..REVISION],
            Version::Two => &mut self.bytes,
        }
    }

    /// `setup` must have passed [`Rom::check`](crate::Rom::check)'s test of modes and ranges.
    pub(super) fn set_up(&mut self, info: &Info, setup: &Setup) {
        let mode = info.modes.iter().position(|mode| mode.name == setup.mode).unwrap_or_default();
        self.write(SEED, setup.seed.to_le_bytes());
        self.write(PLAYERS, u32::from(setup.players).to_le_bytes());
        self.write(MODE, (mode as u32).to_le_bytes());
        for (offset, spec) in (OPTIONS..CUES).step_by(size_of::<i64>()).zip(&info.options) {
            self.write(offset, setup.get(&spec.key).to_le_bytes());
        }
        if self.version == Version::Two {
            self.write(REVISION, setup.revision.to_le_bytes());
            self.write(FIRST_CHAPTER, setup.chapter.to_le_bytes());
        }
    }

    /// Reads and clears the events, leaving out cues past the cartridge's `sounds`.
    pub(super) fn take_events(&mut self, sounds: u8) -> Events {
        let mut events = Events::default();
        let cues = u64::from_le_bytes(self.read(CUES));
        (0..sounds).filter(|cue| cues >> cue & 1 != 0).for_each(|cue| events.play(Cue(cue)));
        let rumble = self.word(RUMBLE);
        match self.version {
            Version::One if rumble != 0 => events.rumble(),
            Version::One => {}
            Version::Two => {
                (0..2).filter(|seat| rumble >> seat & 1 != 0).for_each(|seat| events.rumble_seat(seat));
                if self.word(HAND_OVER) != 0 {
                    events.hand_over();
                }
                if self.word(LIFE_LOST) != 0 {
                    events.lose_life();
                }
                self.write(HAND_OVER, [0; 4]);
                self.write(LIFE_LOST, [0; 4]);
            }
        }
        self.bytes[CUES..SCORES].fill(0);
        events
    }

    pub(super) fn progress(&self) -> Progress {
        let aim_from = Point::new(self.word(AIM_FROM) as i32, self.word(AIM_FROM + 4) as i32);
        Progress {
            scores: [self.word(SCORES), self.word(SCORES + 4)],
            player: u8::from(self.word(PLAYER) != 0),
            over: self.word(OVER) != 0,
            aim_from: (self.word(AIMS) != 0).then(|| Screen::BOUNDS.clamp(aim_from)),
        }
    }

    pub(super) fn chapter(&self) -> u32 {
        match self.version {
            Version::One => 0,
            Version::Two => self.word(CHAPTER),
        }
    }

    pub(super) fn set_record(&mut self, record: Option<Record>) {
        if self.version == Version::One {
            return;
        }
        let (state, score, beaten_for): (u32, u32, u32) = match record {
            None => (0, 0, 0),
            Some(Record { score, beaten_for: None, .. }) => (1, score, 0),
            Some(Record { score, beaten_for: Some(frames), .. }) => (2, score, frames),
        };
        self.write(RECORD_STATE, state.to_le_bytes());
        self.write(RECORD, score.to_le_bytes());
        self.write(BEATEN_FOR, beaten_for.to_le_bytes());
    }

    pub(super) fn set_palette(&mut self, palette: Palette) {
        self.write(PALETTE, palette.0.map(|color| color.0));
    }

    pub(super) fn music(&self) -> Option<Music> {
        if self.version == Version::One {
            return None;
        }
        let tune = self.word(TUNE).checked_sub(1)?.try_into().ok()?;
        Some(Music::new(tune, self.word(PACE).try_into().unwrap_or(u16::MAX), self.word(POSITION)))
    }

    pub(super) fn palette(&self) -> Palette {
        Palette(self.read(PALETTE).map(Color))
    }

    /// What the cartridge wrote before it trapped, if anything.
    pub(super) fn last_words(&self) -> Option<String> {
        let text = self.bytes[LAST_WORDS..REVISION]
            .split(|&byte| byte == 0)
            .next()
            .filter(|text| !text.is_empty())?;
        Some(String::from_utf8_lossy(text).into())
    }

    fn word(&self, offset: usize) -> u32 {
        u32::from_le_bytes(self.read(offset))
    }

    fn read<const N: usize>(&self, offset: usize) -> [u8; N] {
        std::array::from_fn(|byte| self.bytes[offset + byte])
    }

    fn write<const N: usize>(&mut self, offset: usize, bytes: [u8; N]) {
        self.bytes[offset..][..N].copy_from_slice(&bytes);
    }
}
