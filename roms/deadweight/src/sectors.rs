//! The twenty sectors. After them the last ten repeat, faster each time.

use crate::enemy::Kind::{self, Bulldog, Foreman, Heron, Snitch};

const REPEATED: u32 = 10;
/// Percent of tempo for each repeat, and the most that it comes to.
const REPEAT_TEMPO: u32 = 20;
const TOP_TEMPO: u32 = 260;

pub struct Sector {
    pub title: &'static str,
    /// A line of advice as it begins.
    pub hint: &'static str,
    /// Each fortress's plan, and its place in pixels from where the tugs start.
    pub forts: &'static [(&'static str, i32, i32)],
    /// The boulders' worth of rock that is kept up round the tugs.
    pub rocks: i32,
    /// At each fortress.
    pub urchins: i32,
    pub masons: i32,
    /// Who comes, in turn, and how often.
    pub raiders: &'static [Kind],
    pub raid_seconds: u32,
    /// How quick the enemy is, in percent.
    tempo: u32,
}

impl Sector {
    pub fn numbered(number: u32) -> &'static Self {
        let first_repeated = SECTORS.len() as u32 - REPEATED;
        let place = number - 1;
        &SECTORS[place.checked_sub(first_repeated).map_or(place, |past| first_repeated + past % REPEATED)
            as usize]
    }

    pub fn tempo_of(number: u32) -> i32 {
        let repeats = (number - 1).saturating_sub(SECTORS.len() as u32 - REPEATED) / REPEATED;
        (Self::numbered(number).tempo + repeats * REPEAT_TEMPO).min(TOP_TEMPO) as i32
    }
}

pub static SECTORS: [Sector; 20] = [
    Sector {
        title: "THE LOCK-UP",
        hint: "SHOOT THROUGH TO THE WARDEN",
        forts: &[("lockup", 232, 0), ("lockup", 480, -168)],
        rocks: 7,
        urchins: 0,
        masons: 0,
        raiders: &[Foreman],
        raid_seconds: 8,
        tempo: 65,
    },
    Sector {
        title: "HARD CASE",
        hint: "ONLY A THROWN ROCK BREAKS ARMOUR",
        forts: &[("safe", 240, 0), ("keep", 336, 280)],
        rocks: 8,
        urchins: 0,
        masons: 0,
        raiders: &[Foreman],
        raid_seconds: 9,
        tempo: 75,
    },
    Sector {
        title: "PRICKLY",
        hint: "HOOK AN URCHIN AND IT IS YOUR BOMB",
        forts: &[("keep", 264, -64), ("safe", -232, 200)],
        rocks: 9,
        urchins: 5,
        masons: 0,
        raiders: &[Foreman],
        raid_seconds: 7,
        tempo: 85,
    },
    Sector {
        title: "BEWARE OF DOG",
        hint: "DODGE THE BULLDOG: IT BREAKS WALLS",
        forts: &[("safe", 240, 96), ("kennel", -248, -120)],
        rocks: 9,
        urchins: 0,
        masons: 0,
        raiders: &[Bulldog, Bulldog, Foreman],
        raid_seconds: 6,
        tempo: 90,
    },
    Sector {
        title: "THE QUARRY",
        hint: "ONE ROCK, MANY VICTIMS: MORE POINTS",
        forts: &[("lockup", 232, 0), ("lockup", -168, 224), ("keep", -168, -224)],
        rocks: 15,
        urchins: 0,
        masons: 0,
        raiders: &[Foreman],
        raid_seconds: 9,
        tempo: 90,
    },
    Sector {
        title: "REPAIR BILL",
        hint: "MASONS MEND WALLS: SHOOT THEM FIRST",
        forts: &[("onion", 256, 40), ("keep", -256, -160)],
        rocks: 10,
        urchins: 0,
        masons: 2,
        raiders: &[Foreman, Bulldog],
        raid_seconds: 6,
        tempo: 100,
    },
    Sector {
        title: "LONG SHOT",
        hint: "A ROCK ON THE HOOK STOPS A BEAM",
        forts: &[("star", 248, -120), ("kennel", -40, 280)],
        rocks: 11,
        urchins: 0,
        masons: 0,
        raiders: &[Heron, Foreman, Heron],
        raid_seconds: 5,
        tempo: 110,
    },
    Sector {
        title: "LOOSE LIPS",
        hint: "STOP THE SNITCH BEFORE THE ALARM",
        forts: &[("keep", 256, 0), ("gate", 512, 200), ("safe", -240, 200)],
        rocks: 10,
        urchins: 2,
        masons: 0,
        raiders: &[Snitch, Foreman, Bulldog, Snitch, Heron],
        raid_seconds: 5,
        tempo: 115,
    },
    Sector {
        title: "BACK DOOR",
        hint: "NOTHING BREAKS STEEL: GO ROUND",
        forts: &[("horseshoe", 240, 0), ("gate", -200, -240), ("horseshoe", -280, 160)],
        rocks: 10,
        urchins: 0,
        masons: 1,
        raiders: &[Foreman, Heron, Bulldog],
        raid_seconds: 6,
        tempo: 115,
    },
    Sector {
        title: "THE BANK",
        hint: "TWO WALLS OF ARMOUR: BRING BOULDERS",
        forts: &[("bank", 288, 0), ("lockup", -200, -200), ("lockup", -200, 200)],
        rocks: 13,
        urchins: 3,
        masons: 1,
        raiders: &[Foreman, Snitch, Bulldog],
        raid_seconds: 7,
        tempo: 115,
    },
    Sector {
        title: "DOG POUND",
        hint: "SHOOT A BULLDOG WHILE IT IS DAZED",
        forts: &[("kennel", 256, -128), ("kennel", -256, -128), ("safe", 0, 264)],
        rocks: 10,
        urchins: 0,
        masons: 0,
        raiders: &[Bulldog, Bulldog, Foreman, Bulldog],
        raid_seconds: 6,
        tempo: 120,
    },
    Sector {
        title: "MINEFIELD",
        hint: "THROW URCHINS TO BLAST THE WALLS",
        forts: &[("star", 296, 0), ("onion", -152, -272), ("gate", -152, 272)],
        rocks: 8,
        urchins: 8,
        masons: 0,
        raiders: &[Foreman, Heron, Snitch],
        raid_seconds: 6,
        tempo: 120,
    },
    Sector {
        title: "HERONRY",
        hint: "WHEN THE LINE STOPS MOVING, MOVE",
        forts: &[("gate", 0, -264), ("star", 272, 136), ("keep", -272, 136)],
        rocks: 12,
        urchins: 0,
        masons: 0,
        raiders: &[Heron, Heron, Foreman],
        raid_seconds: 5,
        tempo: 130,
    },
    Sector {
        title: "BUILDING SITE",
        hint: "BOULDERS BREAK MORE THAN MASONS MEND",
        forts: &[("onion", 256, 0), ("onion", 512, 256), ("horseshoe", -256, 256)],
        rocks: 10,
        urchins: 2,
        masons: 3,
        raiders: &[Foreman, Bulldog, Snitch],
        raid_seconds: 6,
        tempo: 130,
    },
    Sector {
        title: "AVALANCHE",
        hint: "A THROWN ROCK SETS OTHERS FLYING",
        forts: &[("safe", 240, 160), ("lockup", -240, 160), ("safe", -240, -160), ("keep", 240, -160)],
        rocks: 17,
        urchins: 0,
        masons: 0,
        raiders: &[Foreman, Foreman, Bulldog],
        raid_seconds: 8,
        tempo: 130,
    },
    Sector {
        title: "CELL BLOCK",
        hint: "SHOOT THROUGH THE BRICK DOORS",
        forts: &[("gate", 256, 0), ("horseshoe", 512, 0), ("gate", -256, 0)],
        rocks: 10,
        urchins: 3,
        masons: 1,
        raiders: &[Heron, Bulldog, Foreman, Snitch],
        raid_seconds: 5,
        tempo: 140,
    },
    Sector {
        title: "THE DESERT",
        hint: "FEW ROCKS: LET BULLDOGS HIT THE WALLS",
        forts: &[("bank", 288, 120), ("kennel", -240, 240), ("safe", -160, -240)],
        rocks: 7,
        urchins: 4,
        masons: 1,
        raiders: &[Bulldog, Heron, Bulldog, Foreman],
        raid_seconds: 5,
        tempo: 140,
    },
    Sector {
        title: "CROSSFIRE",
        hint: "SHOOT THE TURRETS FIRST",
        forts: &[("star", 216, 152), ("star", -216, 152), ("keep", -216, -152), ("keep", 216, -152)],
        rocks: 11,
        urchins: 2,
        masons: 1,
        raiders: &[Heron, Foreman, Snitch, Bulldog],
        raid_seconds: 5,
        tempo: 140,
    },
    Sector {
        title: "FORECLOSURE",
        hint: "A ROCK KNOCKS THE BAILIFF BACK",
        forts: &[("bank", 296, -160), ("onion", 296, 200), ("bank", -296, 0)],
        rocks: 11,
        urchins: 4,
        masons: 2,
        raiders: &[Snitch, Bulldog, Heron, Foreman],
        raid_seconds: 5,
        tempo: 150,
    },
    Sector {
        title: "HEAD OFFICE",
        hint: "BREAK ALL FOUR FORTRESSES",
        forts: &[("office", 512, 0), ("star", 272, 160), ("kennel", 272, -160), ("keep", -272, 0)],
        rocks: 12,
        urchins: 4,
        masons: 2,
        raiders: &[Foreman, Bulldog, Heron, Snitch, Bulldog, Heron],
        raid_seconds: 7,
        tempo: 150,
    },
];
