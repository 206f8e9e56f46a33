//! The cabinet's own sounds. Only the coin and a new high score interrupt a cartridge's.

use upright_board::{Part, Sound, Tone, sounds};

sounds! {
    pub enum Sfx {
        PowerOn = Sound::new(0, [
            Part::new(Tone::Rumble, 220, 90, 900).level(30, 90),
            Part::new(Tone::Noise, 380, 700, 12_000).level(70, 40),
            Part::new(Tone::Pulse(10, 50), 190, 110, 880).echoes(4, 92).echo_pitch(126),
            Part::new(Tone::Buzz, 240, 2600, 160).echoes(3, 55),
        ]),
        TestLine = Sound::new(0, [Part::new(Tone::Square, 35, 1320, 1320).level(45, 30)]),
        TestsPassed = Sound::tune(0, Tone::Organ, &[(60, 90), (67, 90), (72, 90), (76, 90), (79, 320)]),
        Alarm = Sound::new(0, [Part::new(Tone::Saw, 260, 330, 165).stairs(2).level(70, 70).echoes(2, 80)]),
        Coin = Sound::new(255, [
            Part::new(Tone::Square, 60, 784, 1568).stairs(3).level(80, 80),
            Part::new(Tone::Sine, 110, 2093, 2093).level(100, 50).echoes(3, 55),
        ]).hold(250),
        Move = Sound::new(0, [Part::new(Tone::Pulse(25, 25), 30, 660, 880).level(50, 25)]),
        Choose = Sound::new(0, [Part::new(Tone::Square, 70, 523, 1047).stairs(3).level(60, 50).echoes(1, 45)]),
        Refuse = Sound::new(0, [Part::new(Tone::Buzz, 180, 120, 90).level(80, 50)]),
        Start = Sound::new(0, [Part::new(Tone::Jagged, 80, 220, 660).level(70, 70).echoes(4, 85).echo_pitch(119)]),
        Pause = Sound::tune(0, Tone::Sine, &[(84, 70), (79, 70), (84, 70), (76, 140)]),
        Record = Sound::new(250, [
            Part::new(Tone::Pulse(20, 50), 110, 523, 1047).stairs(4).level(85, 85).echoes(3, 100).echo_pitch(126),
            Part::new(Tone::Sine, 90, 2093, 2637).level(90, 60).echoes(3, 60),
        ]).hold(700),
        Count = Sound::new(0, [Part::new(Tone::Square, 140, 880, 880).level(65, 45)]),
        Rewind = Sound::new(0, [Part::new(Tone::Jagged, 125, 1500, 500).level(30, 40).echoes(1, 100)]),
        HighScore = Sound::tune(0, Tone::Organ, &[
            (62, 110), (66, 110), (69, 110), (74, 220), (0, 30), (72, 110), (74, 110),
            (77, 220), (76, 110), (72, 110), (74, 520),
        ]),
    }
}
