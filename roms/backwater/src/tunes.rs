//! The music: a river boogie that quickens with the rally, the flagship's drone, and a waltz for the mayflies.

use upright_board::Tone::{Noise, Organ, Pulse, Saw, Sine};
use upright_board::{Melody, Music, Tune};

use crate::boat::Boat;
use crate::game::Phase;
use crate::world::World;

/// Places in [`all`].
const BOOGIE: u8 = 0;
const FLAGSHIP: u8 = 1;
const WALTZ: u8 = 2;

/// Percent of pace for each return of the rally, and at the most.
const PACE_A_RETURN: u32 = 7;
const FASTEST: u32 = 150;

pub fn all() -> [Tune; 3] {
    // Twelve bars of blues in G, three steps to a beat.
    let lead = "
        G4 - Bb4 B4 - D5 E5 - D5 G5 - -  | . . F5 E5 - D5 Bb4 B4 G4 - - .  |
        G4 - Bb4 B4 - D5 E5 - D5 G5 - A5 | Bb5 A5 G5 F5 - D5 F5 - - - - .  |
        C5 - Eb5 E5 - G5 A5 - G5 Bb5 - - | . . A5 G5 - E5 Eb5 D5 C5 - - .  |
        G4 - Bb4 B4 - D5 E5 - D5 G5 - -  | G5 D5 B4 G5 D5 B4 G5 D5 B4 G4 - . |
        A5 - A5 F#5 - D5 A5 - - F#5 - .  | G5 - G5 E5 - C5 Bb4 - C5 E5 - .  |
        D5 - B4 G4 - Bb4 B4 - D5 G5 - -  | F5 E5 Eb5 D5 - . D5 D5 D5 D5 - .";
    let bass = "
        G2 - . B2 - . D3 - . E3 - D3  | F3 - . E3 - . D3 - . B2 - D3  |
        G2 - . B2 - . D3 - . E3 - D3  | F3 - . E3 - . D3 - . B2 - G2  |
        C3 - . E3 - . G3 - . A3 - G3  | Bb3 - . A3 - . G3 - . E3 - C3 |
        G2 - . B2 - . D3 - . E3 - D3  | G3 - . E3 - . D3 - . B2 - C#3 |
        D3 - . F#3 - . A3 - . F#3 - D3 | C3 - . E3 - . G3 - . E3 - C3 |
        G2 - . B2 - . C3 - . C#3 - .  | D3 - . C3 - . B2 - . A2 - D2";
    let boogie = [
        Melody::new(Pulse(18, 45), lead).level(85, 35),
        Melody::new(Saw, bass).level(100, 65),
        Melody::new(Noise, "C5 . B9 G7 . B9").level(55, 0),
    ];
    let drone = "
        G4 - - - Bb4 - A4 G4 | C#5 - - - D5 - - . | G4 - - - Bb4 - A4 G4 | Eb5 - D5 - C#5 - - . |
        G5 - F#5 - F5 - D5 - | Eb5 - - D5 C5 - Bb4 - | A4 Bb4 C5 A4 F#4 - A4 - | D5 C#5 D5 C#5 D5 - - .";
    let flagship = [
        Melody::new(Organ, drone).level(90, 55),
        Melody::new(Saw, "G2 G2 G3 G2 Ab2 G2 F#2 D2").level(100, 60),
        Melody::new(Noise, "C5 . B9 C5 G7 . B9 G7").level(60, 0),
    ];
    let air = "
        D5 G5 B5 D6 - B5 | C6 - A5 F#5 - . | C5 F#5 A5 C6 - A5 | B5 - G5 D5 - . |
        E5 G5 C6 E6 - C6 | D6 - B5 G5 - B5 | A5 B5 C6 A5 F#5 D5 | G5 - - - . .";
    let oompah = "
        G2 - D3 . D3 . | D2 - C3 . C3 . | A2 - D3 . D3 . | G2 - D3 . D3 . |
        C3 - E3 . E3 . | G2 - D3 . D3 . | D2 - C3 . C3 . | G2 - B2 . D3 .";
    let waltz = [
        Melody::new(Sine, air).level(100, 45),
        Melody::new(Saw, oompah).level(90, 55),
        Melody::new(Noise, "C5 . B9 . B9 .").level(40, 0),
    ];
    [Tune::new("Boogie", 150, boogie), Tune::new("Flagship", 150, flagship), Tune::new("Waltz", 140, waltz)]
}

/// The music of a frame, from that of the one before.
pub fn next(before: Option<Music>, phase: Phase, world: &World) -> Option<Music> {
    if matches!(phase, Phase::Ending | Phase::Over) || !world.boats.iter().any(Boat::is_afloat) {
        return None;
    }
    let tune = match (world.flagship, world.stage().mayflies) {
        (Some(ship), _) if ship.health == 0 => return None,
        (Some(_), _) => FLAGSHIP,
        (None, Some(_)) => WALTZ,
        (None, None) => BOOGIE,
    };
    let Some(mut music) = before.filter(|music| music.tune == tune) else { return Some(Music::start(tune)) };
    let returns = world.best_ball().map_or(0, |ball| ball.returns);
    let wanted = (u32::from(Music::WRITTEN_PACE) + returns * PACE_A_RETURN).min(FASTEST) as u16;
    music.advance(wanted.clamp(music.pace - 1, music.pace + 1));
    Some(music)
}
