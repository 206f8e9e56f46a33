//! A sound for every event. Effects share one voice, so priority decides what is heard in a crowd.

use upright_board::Tone::{Buzz, Jagged, Noise, Organ, Pulse, Rumble, Saw, Sine, Square};
use upright_board::{Part, Sound, sounds};

/// Priorities, from the background up.
const FOOTSTEP: u8 = 10;
const BACKGROUND: u8 = 40;
const LAMP: u8 = 80;
const ACTION: u8 = 100;
const WARNING: u8 = 140;
const REWARD: u8 = 170;
const STAGE: u8 = 200;
const DEATH: u8 = 230;

/// In percent, so that the game is as loud as the cabinet's others.
const LEVEL: u16 = 100;
const JINGLE_LEVEL: u16 = 78;

pub fn levelled() -> Vec<Sound> {
    let level = |place| if place == Sfx::Jingle as usize { JINGLE_LEVEL } else { LEVEL };
    Sfx::all().into_iter().enumerate().map(|(place, sound)| sound.scaled(level(place))).collect()
}

/// A match is struck, and a bell rings. The lamps of a run climb the tunes' scale of A minor.
fn lamp(hz: u16) -> Sound {
    let match_strike = Part::new(Noise, 18, 9000, 5000).level(50, 30);
    let strike = Part::new(Pulse(30, 50), 50, hz, hz).level(70, 65);
    Sound::new(LAMP, [match_strike, strike, Part::new(Sine, 150, hz, hz).level(100, 40).echoes(2, 55)])
        .hold(260)
}

/// The bang of a door, and then a run of notes that is longer for a larger crowd.
fn shut(runs: u8) -> Sound {
    let bang = Part::new(Rumble, 150, 2200, 120).level(100, 70);
    let run =
        Part::new(Pulse(50, 25), 150, 440, 880).stairs(4).level(75, 70).echoes(runs, 100).echo_pitch(126);
    Sound::new(
        REWARD,
        [
            Part::new(Sine, 40, 260, 70),
            bang,
            run,
            Part::new(Sine, 130, 1760, 1760).level(90, 20).echoes(2, 50),
        ],
    )
}

sounds! {
    pub enum Sfx {
        Step = Sound::new(FOOTSTEP, [Part::new(Sine, 55, 170, 90).level(60, 10)]),
        Squelch = Sound::new(BACKGROUND, [Part::new(Buzz, 110, 90, 260).level(80, 30)]),
        Splash = Sound::new(BACKGROUND, [Part::new(Sine, 50, 300, 900).level(70, 30).echoes(1, 60).echo_pitch(130)]),
        DashReady = Sound::new(BACKGROUND, [Part::new(Sine, 70, 1319, 1760).stairs(2).level(55, 45)]),
        Wail = Sound::new(BACKGROUND, [
            Part::new(Sine, 170, 330, 620).level(30, 85),
            Part::new(Sine, 90, 620, 540).level(85, 65).echoes(3, 75).echo_pitch(90),
        ]),
        Ratchet = Sound::new(BACKGROUND + 1, [Part::new(Jagged, 35, 200, 120).level(80, 10).echoes(5, 95)]),
        Lamp1 = lamp(440),
        Lamp2 = lamp(523),
        Lamp3 = lamp(587),
        Lamp4 = lamp(659),
        Lamp5 = lamp(784),
        Lamp6 = lamp(880),
        Lamp7 = lamp(1047),
        Lamp8 = lamp(1319),
        Spin = Sound::new(ACTION, [
            Part::new(Noise, 45, 900, 3600).level(35, 65).echoes(1, 100).echo_pitch(140),
            Part::new(Sine, 110, 240, 80).level(100, 30),
        ]).hold(150),
        Dash = Sound::new(ACTION, [
            Part::new(Pulse(15, 50), 120, 220, 1320).level(80, 70),
            Part::new(Noise, 170, 11000, 2500).level(55, 0),
        ]).hold(150),
        TipLeft = Sound::new(ACTION, [Part::new(Sine, 110, 2093, 2093).level(90, 20).echoes(2, 80)]),
        Crash = Sound::new(ACTION, [
            Part::new(Rumble, 130, 3000, 200),
            Part::new(Sine, 70, 1500, 2000).level(60, 40).echoes(3, 75),
        ]).hold(180),
        Snuff = Sound::new(WARNING, [
            Part::new(Noise, 110, 6000, 1200).level(65, 20),
            Part::new(Pulse(50, 20), 260, 880, 220).stairs(5).level(70, 40),
        ]),
        Knock = Sound::new(WARNING, [Part::new(Buzz, 80, 210, 90).level(100, 0).echoes(2, 90)]),
        Tick = Sound::new(WARNING, [Part::new(Square, 30, 1568, 1400).level(80, 30), Part::rest(110), Part::new(Square, 40, 1047, 900).level(80, 20)]),
        Bugle = Sound::tune(WARNING, Saw, &[(64, 70), (69, 70), (73, 70), (76, 150), (73, 70), (76, 190)]),
        WakeUp = Sound::new(WARNING + 1, [Part::new(Square, 50, 1976, 1568).stairs(2).level(70, 60).echoes(11, 95)]),
        Bellow = Sound::new(WARNING + 1, [Part::new(Buzz, 110, 62, 124).level(100, 80).echoes(8, 100).echo_pitch(105)]),
        TipTaken = Sound::new(REWARD - 1, [Part::new(Square, 120, 1319, 2637).stairs(3).level(65, 55).echoes(3, 60)]).hold(250),
        Rescue = Sound::tune(DEATH + 1, Pulse(25, 50), &[(69, 70), (73, 70), (76, 70), (81, 260)]),
        ShutOne = shut(0),
        ShutFew = shut(2),
        ShutCrowd = shut(5),
        LockedIn = Sound::new(REWARD + 1, [
            Part::new(Rumble, 150, 2200, 120).level(100, 70),
            Part::new(Saw, 330, 784, 659).stairs(2).level(95, 85).echoes(1, 100),
        ]),
        ManagerShut = Sound::new(REWARD + 2, [
            Part::new(Rumble, 260, 3600, 90),
            Part::new(Buzz, 130, 330, 110).level(100, 70).echoes(6, 92).echo_pitch(88),
        ]),
        NoVacancy = Sound::tune(REWARD + 3, Organ, &[
            (69, 110), (69, 110), (69, 110), (73, 220), (69, 110), (76, 220), (73, 110), (81, 520),
        ]),
        Lift = Sound::new(STAGE, [
            Part::new(Sine, 380, 1319, 1319).level(100, 30),
            Part::new(Sine, 800, 1047, 1047).level(100, 0),
            Part::new(Rumble, 600, 200, 420).level(60, 20),
        ]),
        Finished = Sound::new(REWARD - 2, [Part::new(Sine, 110, 880, 3520).stairs(7).level(90, 70).echoes(3, 70)]),
        Midnight = Sound::new(STAGE, [
            Part::new(Noise, 30, 5000, 1500).level(80, 60),
            Part::new(Organ, 620, 110, 108).level(100, 10).echoes(2, 100),
        ]),
        ExtraLife = Sound::tune(DEATH - 1, Organ, &[(76, 90), (81, 90), (85, 90), (88, 180), (85, 90), (88, 320)]),
        Faint = Sound::new(DEATH, [
            Part::new(Saw, 110, 700, 2100),
            Part::new(Pulse(50, 30), 90, 1900, 1500).level(85, 75).echoes(8, 96).echo_pitch(79),
            Part::new(Rumble, 320, 700, 50).level(100, 0),
        ]).hold(500),
        TooLate = Sound::tune(DEATH, Saw, &[(57, 180), (56, 180), (55, 420)]),
        GameOver = Sound::tune(DEATH, Organ, &[(64, 300), (60, 150), (62, 300), (59, 150), (60, 300), (56, 300), (57, 800)]),
        Jingle = Sound::tune(STAGE, Organ, &[
            (57, 240), (60, 120), (64, 240), (63, 120), (64, 360), (0, 240), (69, 120), (72, 240), (71, 120),
            (69, 240), (68, 120), (64, 240), (68, 120), (69, 620),
        ]),
    }
}
