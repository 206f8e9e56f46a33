//! The music: a rag by day, a blues by night, the Gaffer's stomp, a polka for breaks, and a fanfare.

use upright_board::Tone::{Noise, Organ, Pulse, Saw};
use upright_board::{Melody, Music, Tune};

use crate::game::Phase;
use crate::stages::{self, Goal};
use crate::world::World;

/// Places in [`all`].
const RIVET_RAG: u8 = 0;
const LATE_SHIFT: u8 = 1;
const GAFFERS_STOMP: u8 = 2;
const LUNCH_POLKA: u8 = 3;
const FANFARE: u8 = 4;

/// The blues takes over after this many stages of a tower.
const DAY_STAGES: usize = 10;
/// The pace grows by one percent for each pixel that the fog is nearer than this.
const FOG_IS_NEAR: i32 = 56;

pub fn all() -> [Tune; 5] {
    let rag = "
        D5 E5 G5 -  E5 G5 -  B5 | -  A5 G5 E5 G5 -  D5 -  | C5 E5 G5 -  E5 G5 -  A5 | -  G5 E5 C5 D5 -  -  .  |
        D5 E5 G5 -  E5 G5 -  B5 | -  A5 G#5 B5 E5 - .  E5 | A5 -  E5 C#5 D5 F#5 A5 F#5 | G5 - D5 B4 G4 - .  .  |
        E5 -  E5 D#5 E5 G5 - E5 | C5 -  E5 -  G5 -  A5 A#5 | B5 - B5 A#5 B5 G5 - D5 | B4 -  D5 -  G5 -  F5 -  |
        E5 G#5 B5 - G#5 E5 - D5 | C#5 E5 A5 - G5 E5 - C#5 | D5 -  F#5 A5 -  C6 B5 A5 | G5 -  .  D5 G5 .  .  .";
    let stride = "
        G2 . B3 . D2 . B3 . | G2 . B3 . D2 . B2 . | C3 . E3 . G2 . E3 . | C3 . E3 . D3 . F#2 . |
        G2 . B3 . D2 . B3 . | E2 . G#3 . B2 . G#3 . | A2 . G3 . D2 . F#3 . | G2 . D3 . G2 . A2 B2 |
        C3 . G3 . G2 . G3 . | C3 . G3 . C#3 . G3 . | D3 . B3 . G2 . B3 . | G2 . B3 . G2 . F2 . |
        E2 . G#3 . B2 . G#3 . | A2 . G3 . E2 . G3 . | D2 . F#3 . A2 . F#3 . | G2 . D2 . G2 . . .";
    let blues = "
        E5 - . G5 - E5 | A5 - Bb5 B5 - . | D6 - B5 A5 - G5 | E5 - - - - . |
        A5 - . C6 - A5 | G5 - A5 E5 - D5 | E5 - G5 E5 - D5 | B4 - - - - . |
        B5 - B5 F#5 - A5 | A5 - G5 E5 - G5 | E5 - D5 B4 - D5 | E5 - . B4 D5 D#5";
    let walk = "
        E2 - E3 G2 - G3 | A2 - A3 B2 - B3 | E2 - E3 D3 - D2 | B2 - B3 G2 - G3 |
        A2 - A3 C3 - C2 | D3 - D2 E3 - E2 | E2 - E3 G2 - G3 | A2 - A3 A#2 - A#3 |
        B2 - B3 F#2 - F#3 | A2 - A3 C3 - C2 | E2 - E3 G2 - G3 | B2 - B3 B2 A2 F#2";
    let stomp = "
        G4 . G4 . Bb4 - G4 . | Db5 - C5 - Bb4 - G4 . | G4 . G4 . Bb4 - C5 . | D5 - Eb5 D5 - - . . |
        G5 . G5 . F5 - D5 . | Eb5 - D5 - C5 - Bb4 . | A4 - C5 - Eb5 - F#5 - | G5 - D5 Bb4 G4 . . .";
    let polka = "
        E5 G5 C6 . C6 . B5 C6 | D6 . B5 . G5 - . . | F5 G5 B5 . B5 . A5 B5 | C6 . G5 . E5 - . . |
        E5 G5 C6 . C6 . D6 E6 | F6 . C6 . A5 - . A5 | G5 C6 E6 C6 D6 B5 G5 B5 | C6 . G5 . C5 - . .";
    let oompah = "
        C3 . G3 . G2 . G3 . | D3 . G3 . G2 . G3 . | D3 . G3 . G2 . G3 . | C3 . G3 . G2 . G3 . |
        C3 . G3 . E3 . G3 . | F2 . A3 . F#2 . A3 . | G2 . G3 . G2 . F3 . | C3 . G2 . C3 . . .";
    let band = |lead, tune, bass, drums| {
        [
            Melody::new(lead, tune).level(85, 45),
            Melody::new(Saw, bass).level(100, 60),
            Melody::new(Noise, drums).level(50, 0),
        ]
    };
    let fanfare = band(
        Pulse(25, 50),
        ". . . . . . D5 E5 | G5 - B5 - A5 G5 A5 B5 | G5 - D5 - G5 - - - | . . . . . . . .",
        ". . . . . . . . | G2 . B2 . C3 . D3 . | G3 . D3 . G2 - - - | . . . . . . . .",
        ". . . . . . B9 B9 | C5 . G7 . C5 . G7 G7 | C5 . G7 . C5 . . . | . . . . . . . .",
    );
    [
        Tune::new("RivetRag", 135, band(Pulse(50, 25), rag, stride, "C5 . B9 . C5 . B9 B9")),
        Tune::new("LateShift", 140, band(Pulse(15, 45), blues, walk, "C5 . B9 G7 . B9")),
        Tune::new("GaffersStomp", 125, band(Organ, stomp, "G2 G2 . G2 D2 . F2 F#2", "C5 C5 G7 . C5 . G7 B9")),
        Tune::new("LunchPolka", 115, band(Pulse(25, 25), polka, oompah, "C5 . B9 .")),
        Tune::new("Fanfare", 105, fanfare),
    ]
}

/// The music of a frame, from that of the one before.
pub fn next(before: Option<Music>, phase: Phase, world: &World) -> Option<Music> {
    let lowest = world.working().map(|rigger| rigger.level).max()?;
    let goal = world.stage().goal;
    let tune = match (phase, goal) {
        (Phase::Cleared(_), _) => FANFARE,
        (Phase::Climbing, Goal::Break) => LUNCH_POLKA,
        (Phase::Climbing, Goal::Gaffer { .. }) => GAFFERS_STOMP,
        (Phase::Climbing, _) if stages::place(world.number) < DAY_STAGES => RIVET_RAG,
        (Phase::Climbing, _) => LATE_SHIFT,
        _ => return None,
    };
    let Some(mut music) = before.filter(|music| music.tune == tune) else { return Some(Music::start(tune)) };
    let is_chased = phase == Phase::Climbing && goal == Goal::Bell && lowest < world.tower.base;
    let hurry =
        if is_chased { (FOG_IS_NEAR - (world.fog.top.round() - lowest)).clamp(0, FOG_IS_NEAR) } else { 0 };
    music.advance(Music::WRITTEN_PACE + hurry as u16);
    Some(music)
}
