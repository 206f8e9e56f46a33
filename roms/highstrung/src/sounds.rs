//! A sound for every event. Effects share one voice, so priority decides what is heard in a crowd.

use upright_board::Tone::{Buzz, Jagged, Noise, Organ, Pulse, Rumble, Saw, Sine, Square};
use upright_board::{Part, Sound, sounds};

/// Priorities, from the background up.
const FOOTSTEP: u8 = 20;
const SCENERY: u8 = 50;
const MOVE: u8 = 80;
const PRIZE: u8 = 100;
const WARNING: u8 = 120;
const HIT: u8 = 150;
const DANGER: u8 = 180;
const STAGE: u8 = 200;
const DEATH: u8 = 230;

/// In percent, so that the game is as loud as the cabinet's others.
const LEVEL: u16 = 90;
const JINGLE_LEVEL: u16 = 78;

/// The sound of each enemy of a sweep, which climbs a chord.
pub const SWEEPS: [Sfx; 5] = [Sfx::Sweep1, Sfx::Sweep2, Sfx::Sweep3, Sfx::Sweep4, Sfx::Sweep5];

pub fn levelled() -> Vec<Sound> {
    let level = |place| if place == Sfx::Jingle as usize { JINGLE_LEVEL } else { LEVEL };
    Sfx::all().into_iter().enumerate().map(|(place, sound)| sound.scaled(level(place))).collect()
}

/// A thump, a note, and the gremlin's falling whistle. A later one of a sweep outranks an earlier.
fn swept(place: u8, hz: u16) -> Sound {
    Sound::new(
        HIT + place,
        [
            Part::new(Rumble, 35, 2600, 700),
            Part::new(Square, 90, hz, hz * 3 / 2).stairs(2).level(75, 65),
            Part::new(Sine, 380, hz * 3, hz).level(65, 0),
        ],
    )
    .hold(150)
}

sounds! {
    pub enum Sfx {
        Land = Sound::new(FOOTSTEP, [Part::new(Sine, 60, 170, 70).level(90, 10)]),
        Creak = Sound::new(SCENERY, [Part::new(Jagged, 40, 150, 210).level(60, 30).echoes(2, 85)]),
        PlankDrops = Sound::new(SCENERY, [Part::new(Noise, 45, 1900, 500).level(65, 20).echoes(2, 50)]),
        Cackle = Sound::new(SCENERY, [Part::new(Pulse(20, 40), 50, 1050, 780).level(55, 20).echoes(3, 90).echo_pitch(93)]),
        Boing = Sound::new(SCENERY, [Part::new(Buzz, 60, 180, 420).level(70, 55).echoes(3, 65).echo_pitch(112)]),
        Steam = Sound::new(SCENERY, [Part::new(Noise, 650, 13000, 7000).level(45, 5)]).hold(100),
        Jump = Sound::new(MOVE, [Part::new(Pulse(50, 25), 170, 262, 784).level(65, 25)]).hold(70),
        SecondJump = Sound::new(MOVE, [Part::new(Pulse(25, 12), 170, 330, 988).level(70, 30)]).hold(70),
        Bonk = Sound::new(MOVE, [Part::new(Square, 80, 196, 98).level(70, 20)]),
        Throw = Sound::new(MOVE, [
            Part::new(Rumble, 150, 500, 3800).level(60, 95),
            Part::new(Rumble, 220, 3800, 400).level(95, 0),
        ]).hold(90),
        Clamp = Sound::new(PRIZE, [
            Part::new(Noise, 20, 9000, 5000).level(80, 60),
            Part::new(Square, 45, 1245, 1175).level(65, 30).echoes(2, 45),
        ]).hold(70),
        Net = Sound::new(PRIZE, [Part::new(Sine, 70, 150, 80), Part::new(Sine, 330, 80, 700).level(100, 30)]).hold(150),
        Rivet = Sound::new(PRIZE, [Part::new(Pulse(50, 50), 80, 1319, 1976).stairs(2).level(55, 45).echoes(2, 40)]).hold(70),
        FlyingRivet = Sound::new(WARNING + 1, [Part::new(Pulse(25, 25), 100, 1568, 3136).stairs(4).level(65, 55).echoes(2, 45)]).hold(70),
        Twang = Sound::new(WARNING, [
            Part::new(Saw, 45, 98, 196).level(95, 80).echoes(7, 90).echo_pitch(121),
        ]).hold(200),
        Lob = Sound::new(WARNING, [Part::new(Sine, 330, 620, 1650).level(70, 15)]).hold(120),
        Gull = Sound::new(WARNING + 2, [Part::new(Saw, 150, 1750, 1150).level(75, 40).echoes(2, 85).echo_pitch(94)]),
        Gust = Sound::new(WARNING, [
            Part::new(Rumble, 1000, 250, 1900).level(30, 95),
            Part::new(Rumble, 1500, 1900, 350).level(95, 10),
        ]).hold(700),
        Clang = Sound::new(HIT, [Part::new(Jagged, 70, 1480, 1400).level(85, 45).echoes(4, 60)]).hold(140),
        Stomp = Sound::new(HIT, [Part::new(Square, 70, 520, 110).level(75, 60), Part::new(Sine, 130, 160, 640).level(90, 20)]),
        Sweep1 = swept(1, 392),
        Sweep2 = swept(2, 494),
        Sweep3 = swept(3, 587),
        Sweep4 = swept(4, 784),
        Sweep5 = swept(5, 988),
        Lunch = Sound::tune(HIT + 6, Pulse(25, 50), &[(79, 60), (83, 60), (86, 60), (91, 60), (86, 60), (91, 200)]).scaled(75),
        Shock = Sound::new(DANGER, [Part::new(Jagged, 40, 110, 1900).level(85, 70).echoes(9, 92)]),
        Slip = Sound::new(DANGER, [Part::new(Sine, 260, 1300, 330).level(85, 50)]),
        Help = Sound::new(DANGER, [Part::new(Pulse(50, 50), 170, 1175, 880).stairs(2).level(70, 70).echoes(3, 100)]),
        Caught = Sound::new(DANGER, [Part::new(Saw, 110, 196, 784).stairs(3).level(85, 75).echoes(2, 90).echo_pitch(141)]),
        Roar = Sound::new(DANGER, [Part::new(Buzz, 70, 130, 65).level(100, 70).echoes(7, 97).echo_pitch(105)]),
        Slam = Sound::new(DANGER, [Part::new(Sine, 70, 220, 45), Part::new(Rumble, 650, 1500, 50).level(100, 0)]).hold(250),
        GafferHit = Sound::new(DANGER + 1, [Part::new(Noise, 50, 7000, 1500).level(85, 85), Part::new(Buzz, 130, 220, 660).echoes(2, 70)]),
        GafferFalls = Sound::new(STAGE, [
            Part::new(Noise, 90, 9000, 800).level(85, 85),
            Part::new(Buzz, 110, 700, 520).echoes(8, 90).echo_pitch(80),
        ]),
        Back = Sound::new(STAGE, [Part::new(Pulse(12, 50), 280, 196, 784).stairs(7).level(70, 55)]),
        Whistle = Sound::new(STAGE, [
            Part::new(Organ, 170, 700, 784).level(70, 85),
            Part::rest(70),
            Part::new(Organ, 110, 700, 784).level(70, 85),
            Part::new(Organ, 430, 784, 770).level(85, 30),
        ]),
        Bell = Sound::new(STAGE, [Part::new(Sine, 170, 1568, 1568).level(100, 25).echoes(3, 85)]),
        ExtraLife = Sound::tune(DEATH - 1, Organ, &[(67, 80), (71, 80), (74, 80), (79, 160), (76, 80), (79, 80), (83, 320)]),
        Fall = Sound::new(DEATH, [
            Part::new(Noise, 90, 6000, 900).level(85, 70),
            Part::rest(200),
            Part::new(Sine, 950, 1900, 190).level(80, 60),
            Part::new(Rumble, 380, 900, 50).level(90, 0),
        ]),
        GameOver = Sound::tune(DEATH, Organ, &[
            (67, 280), (66, 280), (65, 280), (64, 420), (0, 80), (60, 160), (62, 160), (55, 700),
        ]),
        Jingle = Sound::tune(STAGE, Organ, &[
            (55, 130), (59, 130), (62, 130), (67, 260), (64, 130), (67, 390), (0, 130), (69, 130), (70, 130),
            (71, 260), (67, 130), (64, 260), (62, 130), (67, 600),
        ]),
    }
}
