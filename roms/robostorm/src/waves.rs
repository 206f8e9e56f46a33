//! The forty waves. After the last, waves 21 to 40 come round again.

use crate::kind::{Kind, Roster};

/// One row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave {
    pub title: &'static str,
    /// How many there are of each of `COLUMNS`.
    cast: [u8; 9],
    /// The most seekers that its mesmers keep in the air.
    pub seekers: u8,
    /// The grunts' first pace, in hundredths of a pixel a frame.
    pub pace: i32,
    /// The speed and rate of fire of all other robots, in percent of the figures in their files.
    pub heat: i32,
}

const COLUMNS: [Kind; 9] = {
    use Kind::*;
    [Grunt, Electrode, Human, Hulk, Hive, Mesmer, Scarab, Pylon, Mirror]
};

const fn wave(title: &'static str, cast: [u8; 9], seekers: u8, pace: i32, heat: i32) -> Wave {
    Wave { title, cast, seekers, pace, heat }
}

/// Every fifth wave is rich in rescues, and the one before it is a horde or a siege.
#[rustfmt::skip]
pub const WAVES: [Wave; 40] = [
    //                       grunt elec human hulk hive mesm scar pylon mirr seek pace heat
    wave("FIRST DROPS",      [ 16,   5,   3,   0,   0,   0,   0,   0,   0],  0,  26,  80),
    wave("HEAVY FEET",       [ 22,  10,   5,   5,   0,   0,   0,   0,   0],  0,  29,  85),
    wave("THE HIVES",        [ 22,  14,   6,   4,   3,   0,   0,   0,   0],  0,  29,  85),
    wave("STAMPEDE",         [ 46,   8,   4,   3,   0,   0,   0,   0,   0],  0,  32,  90),
    wave("MIND GAMES",       [ 18,  10,  15,   0,   0,  10,   0,   0,   0],  0,  31,  90),
    wave("BARBED WIRE",      [ 32,  26,   6,   6,   4,   0,   0,   0,   0],  0,  31,  92),
    wave("RICOCHET",         [  0,   0,   8,   8,   0,   0,   9,   0,   0],  0,  31,  95),
    wave("LIVE WIRES",       [ 30,  10,   6,   4,   1,   0,   0,   6,   0],  0,  32,  95),
    wave("CLOUDBURST",       [ 60,   0,   5,   4,   3,   0,   0,   0,   0],  0,  32,  98),
    wave("NOWHERE TO HIDE",  [ 22,  14,  18,   0,   1,  13,   0,   0,   0],  3,  33, 100),
    wave("WASP SUMMER",      [ 24,  12,   6,   6,   7,   0,   0,   0,   0],  0,  34, 100),
    wave("LOOKING GLASS",    [ 28,   8,   7,   4,   1,   0,   0,   0,   6],  0,  34, 102),
    wave("CROSSFIRE",        [ 14,  16,   8,   6,   2,   0,   9,   0,   0],  0,  35, 104),
    wave("THE WALL",         [ 40,   4,   6,  16,   2,   0,   0,   4,   0],  0,  35, 106),
    wave("SUNDAY OUTING",    [ 24,  12,  20,   2,   1,  15,   0,   0,   0],  4,  35, 108),
    wave("CAT'S CRADLE",     [ 26,   6,   7,   4,   3,   0,   0,  12,   0],  0,  36, 110),
    wave("PINBALL",          [  0,  20,   8,   8,   2,   0,  13,   0,   0],  0,  36, 112),
    wave("SMOKE AND GLASS",  [ 34,  14,   6,   4,   5,   0,   0,   0,   6],  0,  36, 114),
    wave("FLASH FLOOD",      [ 70,   0,   6,   5,   3,   0,   2,   0,   0],  0,  36, 116),
    wave("THE SEANCE",       [ 24,  10,  22,   2,   1,  18,   0,   2,   0],  5,  37, 118),
    wave("MINEFIELD",        [ 40,  32,   7,   6,   5,   0,   2,   0,   0],  0,  38, 120),
    wave("IRON PARADE",      [  0,   6,   8,  10,   2,   0,  12,   0,   6],  0,  38, 122),
    wave("HIGH TENSION",     [ 36,  12,   7,   4,   5,   0,   0,  10,   0],  0,  39, 124),
    wave("RUSH HOUR",        [ 64,   6,   5,  12,   2,   0,   0,   0,   4],  0,  39, 126),
    wave("LAST TRAIN OUT",   [ 26,  12,  22,   3,   2,  18,   2,   0,   0],  5,  39, 128),
    wave("THE SWARM",        [ 28,   8,   7,   6,   9,   0,   0,   2,   0],  0,  40, 130),
    wave("SHOOTING GALLERY", [  0,  14,   9,   8,   2,   0,  14,   4,   0],  0,  40, 132),
    wave("HALL OF MIRRORS",  [ 34,  10,   7,   4,   3,   0,   2,   0,  11],  0,  41, 134),
    wave("LANDSLIDE",        [ 76,   0,   6,   6,   4,   0,   0,   4,   0],  0,  41, 136),
    wave("PUPPET SHOW",      [ 24,  12,  24,   2,   2,  20,   0,   0,   3],  6,  41, 138),
    wave("THORN AND STING",  [ 38,  30,   7,   6,   8,   0,   0,   0,   2],  0,  42, 140),
    wave("SIEGE ENGINES",    [ 12,   4,   8,  14,   2,   0,  14,   0,   2],  0,  42, 142),
    wave("SHORT CIRCUIT",    [ 36,  18,   7,   4,   4,   0,   4,  12,   0],  0,  43, 144),
    wave("THE PHALANX",      [ 62,   4,   6,   8,   3,   0,   2,   0,   9],  0,  43, 146),
    wave("EXODUS",           [ 28,  10,  25,   4,   2,  20,   0,   4,   0],  6,  43, 148),
    wave("HORNETS' NEST",    [ 32,  14,   7,   6,  10,   0,   3,   0,   0],  0,  44, 150),
    wave("HAILSTONES",       [  0,  10,   9,  10,   3,   0,  16,   4,   3],  0,  44, 152),
    wave("ROGUES' GALLERY",  [ 36,  14,   9,   6,   4,   6,   5,   6,   4],  4,  45, 154),
    wave("ROBOSTORM",        [ 88,   8,   8,   8,   4,   2,   3,   4,   2],  2,  45, 156),
    wave("EYE OF THE STORM", [ 26,  10,  28,   3,   3,  22,   2,   2,   2],  6,  45, 158),
];

/// How many waves at the end of the table repeat.
const REPEATING: u32 = 20;
const ONCE_ONLY: u32 = WAVES.len() as u32 - REPEATING;

impl Wave {
    /// The wave with this number, from 1.
    pub fn numbered(number: u32) -> &'static Self {
        &WAVES[(number - 1 - Self::laps(number) * REPEATING) as usize]
    }

    /// How many times the table has been wound back to reach this wave.
    pub fn laps(number: u32) -> u32 {
        (number - 1).saturating_sub(ONCE_ONLY) / REPEATING
    }

    /// Who is there as it begins.
    pub fn roster(&self) -> Roster {
        let mut roster = Roster::default();
        for (kind, count) in COLUMNS.into_iter().zip(self.cast) {
            roster[kind] = count;
        }
        roster
    }
}
