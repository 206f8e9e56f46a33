//! All that is needed to play one game again.

mod file;
mod track;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use upright_board::{Controls, SECOND, Seating, Seats, Setup};

pub use self::file::ReplayError;
use self::track::{Position, Track};
use crate::{Rom, Terms};

/// One game as it was played, and the result that is claimed for it. As JSON it is the file's header.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// The cartridge's id.
    pub game: String,
    /// The rules revision. The file has only this one, from which the setup's is taken.
    pub revision: u32,
    /// The SHA-256 of the cartridge's file, unless it is built in.
    pub rom_hash: Option<String>,
    /// What the game started from. Its `players` are those who began; see [`Self::players`].
    #[serde(serialize_with = "file::setup_without_revision")]
    pub setup: Setup,
    /// Whether the demo pilot played.
    pub bot: bool,
    /// The claimed scores of players one and two.
    pub scores: [u32; 2],
    /// Whether the game is claimed to end on the last frame.
    pub over: bool,
    frames: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    joined: Option<u32>,
    /// The number of frames after which the game is over, if it has a time limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// Whether it is practice, which reaches no table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// The first is the first seat's or, in turns, that of whoever has the turn. The second is the second
    /// seat's, for the frames in which two play together.
    #[serde(skip)]
    tracks: [Track; 2],
}

/// A place in a replay's controls.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    frame: u32,
    positions: [Position; 2],
}

impl Replay {
    /// The most frames in a replay: 24 hours.
    pub const MAX_FRAMES: u32 = 24 * 60 * 60 * SECOND;

    pub(crate) fn new(rom: &Rom, setup: Setup, terms: Terms) -> Self {
        let together = rom.seating(&setup.mode) == Seating::Together;
        Self {
            game: rom.info().id.clone(),
            revision: setup.revision,
            rom_hash: rom.hash().map(String::from),
            setup,
            bot: terms.bot,
            scores: [0; 2],
            over: false,
            frames: 0,
            joined: None,
            limit: terms.limit,
            practice: terms.practice,
            tracks: [Track::with_room(), if together { Track::with_room() } else { Track::default() }],
        }
    }

    /// Adds a frame. There is a `second` in just those frames in which two play together.
    pub(crate) fn push(&mut self, first: Controls, second: Option<Controls>) {
        self.frames += 1;
        self.tracks[0].push(first);
        if let Some(second) = second {
            self.tracks[1].push(second);
        }
    }

    pub(crate) fn note_join(&mut self) {
        self.joined = Some(self.frames);
    }

    /// Takes on the first `frames` of another replay of the same game, up to the end of that step.
    pub(crate) fn copy_start_of(&mut self, other: &Self, frames: u32) {
        self.frames = frames;
        self.joined = other.joined.filter(|&joined| joined < frames);
        for (seat, track) in self.tracks.iter_mut().enumerate() {
            track.copy_start_of(&other.tracks[seat], frames.saturating_sub(other.first_frame_of(seat)));
        }
    }

    /// Drops all but the first `frames`, at a cost that depends only on what is dropped.
    pub(crate) fn cut_to(&mut self, frames: u32, joined: Option<u32>) {
        for track in 0..2 {
            let kept = frames.max(self.first_frame_of(track));
            self.tracks[track].drop_last(self.frames - kept);
        }
        (self.frames, self.joined) = (frames, joined);
    }

    pub(crate) fn has_second_seat(&self) -> bool {
        self.joined.is_some() || self.tracks[1].run_count() > 0
    }

    fn first_frame_of(&self, track: usize) -> u32 {
        if track == 0 { 0 } else { self.joined.unwrap_or(0) }
    }

    pub(crate) fn cursor(&self, frame: u32) -> Cursor {
        let position =
            |seat: usize| self.tracks[seat].position(frame.saturating_sub(self.first_frame_of(seat)));
        Cursor { frame, positions: [position(0), position(1)] }
    }

    /// Reads one frame of both tracks, and moves past it; none at the end.
    pub(crate) fn read(&self, cursor: &mut Cursor) -> Option<Seats> {
        if cursor.frame >= self.frames {
            return None;
        }
        let mut held = [self.tracks[0].read(&mut cursor.positions[0]), Controls::NONE];
        if cursor.frame >= self.first_frame_of(1) {
            held[1] = self.tracks[1].read(&mut cursor.positions[1]);
        }
        cursor.frame += 1;
        Some(held)
    }

    /// How many frames were played.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// How many frames had been played when a second player joined, if one did.
    pub fn joined(&self) -> Option<u32> {
        self.joined
    }

    /// How many played, counting one who joined.
    pub fn players(&self) -> u8 {
        if self.joined.is_some() { 2 } else { self.setup.players }
    }

    /// The terms that it was played on.
    pub fn terms(&self) -> Terms {
        Terms { bot: self.bot, practice: self.practice, limit: self.limit }
    }

    /// What was held in each frame. Of two who take turns, whoever has the turn comes first; only
    /// [playing it](crate::Session::held) tells their seats apart.
    pub fn controls(&self) -> impl Iterator<Item = Seats> {
        let mut cursor = Cursor::default();
        std::iter::from_fn(move || self.read(&mut cursor))
    }

    /// The SHA-256 of the file in hexadecimal, which names this replay and no other.
    pub fn fingerprint(&self) -> String {
        sha256_hex(&self.to_bytes())
    }
}

/// The hash by which a cartridge file is known.
pub fn sha256_hex(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
