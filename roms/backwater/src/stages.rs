//! The sixteen stages. After the last they come round again, with more threat.
//!
//! A picture has a word for each row of the formation: `m` is a midge, `W` a wasp, `B` a beetle, `F` a firefly,
//! `D` a darter, `S` a spider and `O` a moth. Each is the same from both sides, to be fair to rivals.

use crate::flotsam::Junk::{self, Log, Mine};

/// How a formation moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Up and down the river as one.
    Sway,
    /// It spreads and closes.
    Breathe,
    /// Each column goes the other way from its neighbours.
    Shuttle,
    /// A wave runs down it.
    Ripple,
    /// It turns about its middle.
    Wheel,
}

/// How strong a flagship is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armour {
    /// The heat that cuts each plate, from the neck down, and that wounds the head.
    pub plates: &'static [u32],
    pub head: u32,
    pub wounds: u32,
    /// The stings in one volley.
    pub stings: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub title: &'static str,
    pub hint: &'static str,
    pub picture: &'static str,
    pub motion: Motion,
    pub junk: &'static [Junk],
    pub flagship: Option<Armour>,
    /// In a bonus stage, how far the mayflies swing to each side.
    pub mayflies: Option<i32>,
}

impl Stage {
    const fn new(title: &'static str, hint: &'static str, motion: Motion, picture: &'static str) -> Self {
        Self { title, hint, picture, motion, junk: &[], flagship: None, mayflies: None }
    }

    const fn bonus(title: &'static str, swing: i32) -> Self {
        Self { mayflies: Some(swing), ..Self::new(title, "BONUS! HIT ALL 40", Motion::Sway, "") }
    }

    const fn with(self, junk: &'static [Junk]) -> Self {
        Self { junk, ..self }
    }

    const fn led_by(self, plates: &'static [u32], head: u32, wounds: u32, stings: i32) -> Self {
        Self { flagship: Some(Armour { plates, head, wounds, stings }), ..self }
    }
}

/// Stages from one flagship to the next. The light on the river changes after each.
pub const STAGES_A_REACH: u32 = 4;

#[rustfmt::skip]
pub static STAGES: [Stage; 16] = [
    Stage::new("FIRST BITE", "BAT YOUR MISSES BACK", Motion::Sway,
        ".mmm. mmmmm ..... mmmmm .mmm. ..... mmmmm .mmm. ..m.."),
    Stage::new("WASP WATER", "NO BAT STOPS A STING", Motion::Ripple,
        "..W.. .WWW. mmWmm mmmmm ..... mmmmm mmWmm .WWW. ..W.."),
    Stage::new("HARD CASES", "SHOTS BOUNCE OFF BEETLES", Motion::Breathe,
        ".mmm. BmWmB BmWmB .mmm. ..... .mmm. BmWmB BmWmB .mmm."),
    Stage::new("THE DUCHESS", "ONLY A RALLY CUTS HER TAIL", Motion::Sway,
        "m.....m ....... m.....m ....... m.....m").led_by(&[2, 1, 1, 1, 1], 2, 2, 1),
    Stage::new("LANTERN BEND", "FIREFLIES BLOW UP", Motion::Shuttle,
        "mmWmm mFmFm mmWmm WmBmW mmFmm WmBmW mmWmm mFmFm mmWmm"),
    Stage::bonus("MAYFLY HATCH", 44),
    Stage::new("THE SAWMILL", "DARTERS AIM, THEN DASH", Motion::Wheel,
        "..mDm.. .m.W.m. m.mBm.m DWBFBWD m.mBm.m .m.W.m. ..mDm..").with(&[Log]),
    Stage::new("THE BARONESS", "BAT THE MINES AWAY", Motion::Sway,
        "m.....m W.....W ....... ....... ....... W.....W m.....m").led_by(&[2, 2, 2, 1, 1, 1], 3, 2, 3).with(&[Mine]),
    Stage::new("COBWEB CREEK", "SHOOT SPIDERS: THEY CATCH BALLS", Motion::Sway,
        "WmSmW mmWmm DmmmD mWSWm BmmmB mWSWm DmmmD mmWmm WmSmW"),
    Stage::new("MOTH BALL", "EACH MOTH HOLDS TWO MIDGES", Motion::Wheel,
        "..OWO.. .OmmmO. OmWBWmO WmBFBmW OmWBWmO .OmmmO. ..OWO..").with(&[Mine]),
    Stage::new("LOG JAM", "LOGS RETURN A BALL EARLY", Motion::Shuttle,
        "BWDWB BmmmB WWFWW DmOmD BBSBB DmOmD WWFWW BmmmB BWDWB").with(&[Log]),
    Stage::new("THE COUNTESS", "HER HEAD NEEDS A BALL OF FIRE", Motion::Ripple,
        "W.....W D.....D ....... O.....O ....... D.....D W.....W").led_by(&[3, 3, 2, 2, 2, 1, 1], 3, 3, 3),
    Stage::new("NIGHT LIGHTS", "ONE SPARK SETS OFF THE REST", Motion::Breathe,
        "WDFDW OWmWO BFWFB DWSWD FWOWF DWSWD BFWFB OWmWO WDFDW").with(&[Mine]),
    Stage::bonus("MOONLIGHT HATCH", 56),
    Stage::new("THE NEST", "EVERYTHING AT ONCE", Motion::Ripple,
        "..DWD.. .WBSBW. WDOWODW BWWFWWB DOSWSOD BWWFWWB WDOWODW .WBSBW. ..DWD..").with(&[Log, Mine]),
    Stage::new("THE EMPRESS", "KEEP THE RALLY ALIVE", Motion::Breathe,
        "W.....W D.....D B.....B O.....O B.....B D.....D W.....W").led_by(&[4, 3, 3, 3, 2, 2, 2, 1], 4, 3, 5).with(&[Mine]),
];

/// The stage with this number, from 1.
pub fn stage(number: u32) -> &'static Stage {
    &STAGES[(number - 1) as usize % STAGES.len()]
}
