//! The music: a tiptoe swing and a rag for the floors, a waltz for the dancers, a tango for the manager.

use upright_board::Tone::{Noise, Organ, Pulse, Saw, Sine};
use upright_board::{Melody, Music, Tune};

use crate::clock::WARNING;
use crate::floors::Goal;
use crate::game::Phase;
use crate::lamp;
use crate::world::World;

/// Places in [`all`].
const TIPTOE: u8 = 0;
const RAG: u8 = 1;
const WALTZ: u8 = 2;
const TANGO: u8 = 3;
const MIDNIGHT: u8 = 4;
const LIGHTS_UP: u8 = 5;

/// Percent of pace that is added once every lamp is lit, as midnight nears, and for each of the manager's
/// escapes.
const ALL_LIT: usize = 22;
const NEAR_MIDNIGHT: u16 = 25;
const ANGER: u16 = 10;

pub fn all() -> [Tune; 6] {
    [tiptoe(), rag(), waltz(), tango(), midnight(), lights_up()]
}

/// Three steps to a beat, so that it swings.
fn tiptoe() -> Tune {
    let lead = "
        A4 . C5 E5 . D#5 E5 - . . . A5  | C6 . B5 A5 . G#5 A5 - . E5 . .  |
        F5 . A5 D5 . F5 A4 - . . . D5   | E5 . D#5 E5 . C5 A4 - . . . .   |
        A4 . C5 E5 . D#5 E5 - . . . A5  | C6 . B5 A5 . C6 D#6 - . C6 . A5 |
        B5 . G#5 E5 . F5 E5 . D5 B4 . G#4 | A4 - . E4 . G#4 A4 . . . . .  |
        D5 - - F5 - A5 - - . G#5 . A5   | C5 - - E5 - A5 - - . G#5 . A5   |
        B4 . D#5 F#5 . A5 C6 . B5 A5 . F#5 | G#5 . . E5 . . F5 E5 D#5 E5 . . |
        A4 . C5 E5 . D#5 E5 - . . . A5  | C6 . B5 A5 . G5 F5 - . D5 . F5  |
        E5 . A5 C6 . A5 B5 . G#5 E5 . G#5 | A5 - . . . . A4 . . . . .";
    let bass = "
        A2 - . C3 - . E3 - . C3 - . | A2 - . E2 - . A2 - . C#3 - . | D3 - . A2 - . F2 - . G#2 - . |
        A2 - . C3 - . E3 - . E2 - . | A2 - . C3 - . E3 - . G2 - .  | F2 - . A2 - . C3 - . D#3 - . |
        E3 - . B2 - . G#2 - . E2 - . | A2 - . E2 - . A2 - . C#3 - . | D3 - . A2 - . F2 - . D2 - . |
        A2 - . C3 - . E3 - . C3 - . | B2 - . F#2 - . B2 - . D#3 - . | E3 - . D3 - . C3 - . B2 - . |
        A2 - . C3 - . E3 - . C3 - . | F2 - . A2 - . D3 - . D#3 - . | E3 - . C3 - . B2 - . E2 - . |
        A2 - . E2 - . A2 . . E2 F#2 G#2";
    let brushes = Melody::new(Noise, "B9 . . G7 . B9").level(42, 0);
    Tune::new(
        "Tiptoe",
        145,
        [Melody::new(Pulse(22, 45), lead).level(85, 40), Melody::new(Saw, bass).level(100, 60), brushes],
    )
}

fn rag() -> Tune {
    let lead = "
        E5 A5 - E5 G#5 A5 - C6 | B5 A5 - E5 C5 - . .   | F5 A5 - F5 G#5 A5 - D6 | C6 A5 - F5 D5 - . .   |
        E5 G#5 - B5 D6 - B5 G#5 | A5 C6 - A5 E5 - C5 . | B4 D#5 F#5 A5 - F#5 D#5 B4 | E5 . E5 . F5 E5 D#5 E5 |
        E5 A5 - E5 G#5 A5 - C6 | E6 C6 - A5 G5 - . .   | F5 A5 - C6 D#6 - C6 A5 | E6 - C6 A5 E5 - . .   |
        D5 F5 - A5 B5 - A5 F5  | E5 A5 - C6 E6 - C6 A5 | B5 . G#5 . E5 F#5 G#5 B5 | A5 . E5 . A4 . . .";
    let stride = "
        A2 . E3 . E2 . C3 . | A2 . E3 . B2 . C3 . | D3 . F3 . A2 . F3 . | D3 . F3 . A2 . F2 . |
        E2 . D3 . B2 . D3 . | A2 . E3 . E2 . C3 . | B2 . D#3 . F#2 . A2 . | E2 . E3 . D3 C3 B2 G#2 |
        A2 . E3 . E2 . C3 . | A2 . E3 . G2 . C3 . | F2 . D#3 . C3 . D#3 . | A2 . E3 . E2 . C3 . |
        D3 . F3 . B2 . F3 . | C3 . E3 . A2 . E3 . | E2 . D3 . B2 . G#2 . | A2 . E2 . A2 . . .";
    let drums = Melody::new(Noise, "C5 . G7 B9").level(45, 0);
    Tune::new(
        "Rag",
        150,
        [Melody::new(Pulse(50, 25), lead).level(75, 40), Melody::new(Saw, stride).level(100, 60), drums],
    )
}

fn waltz() -> Tune {
    let lead = "
        E5 - - - A5 B5 | C6 - - - B5 A5 | G#5 - - - E5 - | B4 - - - - . | D5 - - - G#5 A5 | B5 - - - D6 B5 |
        C6 - B5 - A5 - | E5 - - - - .   | F5 - - - A5 D6 | F6 - - - E6 D6 | E6 - - - C6 - | A5 - - - - . |
        B5 - C6 B5 A5 F#5 | G#5 - E5 - B5 - | A5 - - - - - | . . C5 D5 D#5 .";
    let bass = "
        A2 - . . . . | E2 - . . . . | E2 - . . . . | B2 - . . . . | E2 - . . . . | G#2 - . . . . | A2 - . . . . |
        C3 - . . . . | D3 - . . . . | A2 - . . . . | A2 - . . . . | C3 - . . . . | B2 - . . . . | E2 - . . . . |
        A2 - . . . . | E2 - . . . .";
    let chords = "
        . . C4 . E4 . | . . C4 . E4 . | . . D4 . E4 . | . . D4 . G#3 . | . . D4 . E4 . | . . D4 . E4 . |
        . . C4 . E4 . | . . A3 . E4 . | . . D4 . F4 . | . . D4 . F4 . | . . C4 . E4 . | . . A3 . E4 . |
        . . D#4 . A3 . | . . D4 . G#3 . | . . C4 . E4 . | . . . . . .";
    Tune::new(
        "Waltz",
        135,
        [
            Melody::new(Sine, lead).level(100, 70),
            Melody::new(Saw, bass).level(100, 60),
            Melody::new(Pulse(30, 30), chords).level(60, 25),
        ],
    )
}

fn tango() -> Tune {
    let lead = "
        A3 - - C4 E4 . A4 . | Bb4 - - A4 Bb4 . . . | G#3 - - B3 D4 . F4 . | E4 - - D#4 E4 . . . |
        A4 - - G4 F4 . E4 . | F4 - - E4 D4 . Bb3 . | A3 C4 E4 A4 G#4 E4 D4 B3 | A3 . E4 . A3 . . .";
    let bass = "
        A2 - . E2 A2 . E2 . | Bb2 - . F2 Bb2 . F2 . | E2 - . B2 E3 . B2 . | A2 - . E2 A2 . E2 . |
        A2 - . E2 A2 . C#3 . | D3 - . A2 D3 . F2 . | E2 - . E2 E3 . E2 . | A2 . E2 . A2 . . E2";
    let drums = Melody::new(Noise, "C5 . . G7 C5 . G7 G7").level(60, 0);
    Tune::new("Tango", 185, [Melody::new(Organ, lead), Melody::new(Saw, bass).level(100, 70), drums])
}

fn midnight() -> Tune {
    Tune::new(
        "Midnight",
        85,
        [
            Melody::new(Organ, "A4 C5 D#5 F#5 A5 F#5 D#5 C5 | Bb4 C#5 E5 G5 Bb5 G5 E5 C#5").level(80, 60),
            Melody::new(Saw, "A2 A2 . A2 D#3 . A2 ."),
            Melody::new(Noise, "C5 B9 G7 B9").level(55, 0),
        ],
    )
}

/// It lasts as long as the tally.
fn lights_up() -> Tune {
    let lead =
        "A4 . C#5 E5 . A5 C#6 - B5 A5 . F#5 | E5 . F#5 G#5 . B5 A5 - - - - . | . . . A5 . . . . . . . .";
    let second =
        "E4 . A4 C#5 . E5 A5 - F#5 D5 . D5 | B4 . D5 E5 . D5 C#5 - - - - . | . . . E5 . . . . . . . .";
    let bass = "A2 - . C#3 - . D3 - . D#3 - . | E3 - . E2 - . A2 - . E2 - . | . . . A2 . . . . . . . .";
    Tune::new(
        "LightsUp",
        105,
        [
            Melody::new(Pulse(50, 25), lead),
            Melody::new(Pulse(25, 25), second).level(70, 45),
            Melody::new(Saw, bass).level(100, 70),
        ],
    )
}

/// The music of a frame, from that of the one before.
pub fn next(before: Option<Music>, phase: Phase, world: &World) -> Option<Music> {
    let tune = match (phase, world.floor.goal) {
        (Phase::Tally { .. }, _) => LIGHTS_UP,
        (Phase::Play, _) if world.clock.is_midnight() => MIDNIGHT,
        (Phase::Play, Goal::Dance) => WALTZ,
        (Phase::Play, Goal::Manager(_)) => TANGO,
        (Phase::Play, Goal::Lamps) if world.number.is_multiple_of(2) => RAG,
        (Phase::Play, Goal::Lamps) => TIPTOE,
        _ => return None,
    };
    let mut music = before.filter(|music| music.tune == tune).unwrap_or(Music::start(tune));
    let lamps = world.plan.lamps.len();
    let hurry = match tune {
        TIPTOE | RAG => ((lamps - lamp::count_out(world)) * ALL_LIT / lamps) as u16,
        TANGO => world.managers_shut as u16 * ANGER,
        _ => 0,
    };
    let is_late = phase == Phase::Play && (1..WARNING).contains(&world.clock.left);
    music.advance(Music::WRITTEN_PACE + hurry + if is_late { NEAR_MIDNIGHT } else { 0 });
    Some(music)
}
