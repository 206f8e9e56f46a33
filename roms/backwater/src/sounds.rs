//! A sound for every event. Effects share one voice, so priority decides what is heard in a crowd.

use upright_board::Tone::{Buzz, Jagged, Noise, Organ, Pulse, Rumble, Saw, Sine, Square};
use upright_board::{Part, Sound, sounds};

/// Priorities, from the background up. The beat of a rally is heard over the kills that it makes.
const WATER: u8 = 30;
const GUNFIRE: u8 = 60;
const IMPACT: u8 = 80;
const KILL: u8 = 100;
const WARNING: u8 = 130;
const RALLY: u8 = 150;
const CRASH: u8 = 170;
const STAGE: u8 = 200;
const DEATH: u8 = 230;

/// In percent, so that the game is as loud as the cabinet's others.
const LEVEL: u16 = 72;
const JINGLE_LEVEL: u16 = 78;

pub fn levelled() -> Vec<Sound> {
    let level = |place| if place == Sfx::Jingle as usize { JINGLE_LEVEL } else { LEVEL };
    Sfx::all().into_iter().enumerate().map(|(place, sound)| sound.scaled(level(place))).collect()
}

/// The crack of the bat, and a note that rings higher and longer as the rally grows.
fn crack(hz: u16, echoes: u8) -> Sound {
    let ring = Part::new(Pulse(50, 25), 85, hz, hz).level(95, 55).echoes(echoes, 60);
    Sound::new(RALLY, [Part::new(Noise, 22, 9000, 2500).level(100, 80), ring]).hold(130)
}

sounds! {
    pub enum Sfx {
        Bounce = Sound::new(WATER, [Part::new(Sine, 45, 392, 392).level(80, 30)]),
        Gulp = Sound::new(WATER, [Part::new(Sine, 90, 260, 90).level(90, 50), Part::new(Sine, 50, 120, 240).level(70, 20)]),
        Shot = Sound::new(GUNFIRE, [Part::new(Square, 110, 880, 130).level(62, 22)]).hold(40),
        SecondShot = Sound::new(GUNFIRE, [Part::new(Saw, 110, 1175, 170).level(80, 28)]).hold(40),
        Swing = Sound::new(GUNFIRE, [Part::new(Noise, 50, 1500, 7000).level(15, 55), Part::new(Noise, 70, 7000, 2000).level(55, 0)]),
        Clink = Sound::new(IMPACT, [Part::new(Sine, 40, 2637, 2794).level(70, 25).echoes(2, 45)]).hold(50),
        Dive = Sound::new(IMPACT, [Part::new(Buzz, 60, 620, 700).level(55, 50).echoes(9, 93).echo_pitch(93)]).hold(160),
        Sting = Sound::new(IMPACT, [Part::new(Pulse(12, 12), 70, 3200, 1300).level(70, 40)]),
        MidgeDies = Sound::new(KILL, [Part::new(Jagged, 30, 500, 1500).level(85, 85), Part::new(Rumble, 140, 4500, 300).level(90, 0)]).hold(60),
        MayflyDies = Sound::new(KILL, [Part::new(Sine, 75, 1568, 2349).stairs(2).level(75, 55).echoes(2, 45)]).hold(60),
        BugDies = Sound::new(KILL, [
            Part::new(Buzz, 35, 1000, 330).level(90, 80).echoes(1, 90).echo_pitch(70),
            Part::new(Rumble, 300, 2600, 90).level(95, 0),
        ]).hold(110),
        Hatch = Sound::new(KILL, [Part::new(Jagged, 70, 300, 1200).level(85, 60).echoes(1, 100).echo_pitch(135)]),
        Aim = Sound::new(WARNING, [Part::new(Square, 55, 1760, 1760).level(55, 0).echoes(6, 100).echo_pitch(105)]),
        Dash = Sound::new(WARNING, [Part::new(Saw, 220, 2600, 260).level(85, 30)]).hold(120),
        Volley = Sound::new(WARNING, [Part::new(Saw, 55, 1400, 300).level(85, 55).echoes(2, 85)]).hold(120),
        MineWarning = Sound::new(WARNING, [Part::new(Sine, 200, 1319, 1319).level(85, 0).echoes(2, 60)]).hold(320),
        Slap = Sound::new(RALLY - 1, [Part::new(Noise, 25, 3000, 900).level(80, 60), Part::new(Sine, 110, 147, 294).level(100, 40)]).hold(90),
        Swat = Sound::new(RALLY - 1, [Part::new(Noise, 45, 6000, 700).level(100, 80), Part::new(Buzz, 140, 400, 70).level(95, 20)]).hold(120),
        RallyLost = Sound::new(RALLY - 2, [Part::new(Sine, 210, 587, 196).stairs(3).level(85, 60), Part::new(Noise, 220, 5000, 1200).level(45, 0)]).hold(220),
        Bat2 = crack(392, 1),
        Bat4 = crack(494, 1),
        Bat8 = crack(587, 2),
        Bat16 = crack(784, 3),
        Blast = Sound::new(CRASH, [Part::new(Sine, 60, 600, 60), Part::new(Rumble, 600, 3800, 60).level(100, 0)]).hold(160),
        Caught = Sound::new(CRASH, [Part::new(Saw, 90, 330, 220).level(90, 50).echoes(3, 80).echo_pitch(84)]),
        Dazed = Sound::new(CRASH, [
            Part::new(Square, 60, 180, 70).level(90, 70),
            Part::new(Sine, 90, 1500, 2100).level(60, 35).echoes(3, 75),
        ]).hold(250),
        Cut = Sound::new(CRASH, [Part::new(Saw, 80, 2400, 400).level(95, 90), Part::new(Rumble, 520, 2600, 60).level(100, 0)]).hold(220),
        Wound = Sound::new(CRASH, [Part::new(Buzz, 110, 500, 1100).level(100, 80).echoes(2, 85).echo_pitch(80), Part::new(Rumble, 400, 2000, 60).level(100, 0)]).hold(350),
        Launch = Sound::new(STAGE, [Part::new(Organ, 110, 392, 392).level(90, 70), Part::rest(40), Part::new(Organ, 200, 392, 392).level(90, 50)]),
        StageBegins = Sound::new(STAGE, [Part::new(Organ, 130, 277, 294).level(80, 90), Part::rest(50), Part::new(Organ, 380, 370, 392).level(90, 40)]).hold(300),
        Horn = Sound::new(STAGE, [Part::new(Buzz, 520, 92, 98).level(100, 80), Part::rest(90), Part::new(Buzz, 800, 69, 73).level(100, 30)]).hold(900),
        StageCleared = Sound::tune(STAGE, Pulse(25, 50), &[(67, 80), (71, 80), (74, 80), (76, 80), (74, 80), (79, 300)]),
        FlagshipDies = Sound::new(STAGE + 1, [
            Part::new(Saw, 90, 1800, 500).echoes(4, 100).echo_pitch(75),
            Part::new(Rumble, 250, 4000, 300).level(100, 60).echoes(2, 100),
            Part::new(Rumble, 900, 2600, 40).level(100, 0),
        ]).hold(1400),
        ExtraBoat = Sound::tune(DEATH - 1, Organ, &[(79, 70), (74, 70), (79, 70), (83, 70), (79, 70), (83, 70), (86, 280)]),
        Sunk = Sound::new(DEATH, [
            Part::new(Noise, 110, 12000, 700),
            Part::new(Rumble, 650, 3400, 80).level(100, 30),
            Part::new(Sine, 85, 330, 520).level(85, 30).echoes(6, 88).echo_pitch(86),
        ]),
        Perfect = Sound::tune(DEATH + 1, Organ, &[
            (67, 110), (71, 110), (74, 110), (79, 220), (74, 110), (79, 110), (81, 110), (83, 500),
        ]),
        GameOver = Sound::tune(DEATH + 1, Organ, &[(67, 260), (65, 130), (62, 260), (61, 130), (60, 260), (58, 260), (55, 700)]),
        Jingle = Sound::tune(STAGE, Organ, &[
            (55, 220), (58, 110), (59, 220), (62, 110), (64, 220), (62, 110), (67, 330), (0, 110), (65, 110), (64, 110),
            (62, 220), (58, 110), (59, 220), (62, 110), (67, 600),
        ]),
    }
}
