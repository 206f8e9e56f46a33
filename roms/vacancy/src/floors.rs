//! The sixteen floors of the hotel: each one's plan, its ghosts, and what is special about it.

use upright_board::{Dice, SECOND};

use crate::ghost::Kind::{self, Bellhop, Bride, Chef, Colonel, Dancer, Maid, Manager, Sleepwalker, Widow};

/// What ends a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Lamps,
    /// A bonus floor: shut the dancers in before the music stops. No life is lost.
    Dance,
    /// Shut the manager in this many times.
    Manager(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    None,
    /// The doors in the corridors turn by themselves.
    Clockwork,
    /// A door's twin across the floor turns with it.
    Mirrors,
    /// A watchman slides on until he meets a wall.
    Slippery,
    /// Walls show only where there is light.
    Blackout,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Floor {
    pub name: &'static str,
    pub hint: &'static str,
    pub plan: &'static str,
    /// The ghosts that the clock keeps awake, in the order in which it sends them.
    pub cast: &'static [Kind],
    /// A sleepwalker's speed, in hundredths of a pixel a frame.
    pub pace: i32,
    pub goal: Goal,
    pub twist: Twist,
}

impl Floor {
    const fn new(name: &'static str, hint: &'static str, plan: &'static str) -> Self {
        Self { name, hint, plan, cast: &[], pace: 0, goal: Goal::Lamps, twist: Twist::None }
    }

    const fn ghosts(self, pace: i32, cast: &'static [Kind]) -> Self {
        Self { pace, cast, ..self }
    }

    const fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    const fn twist(self, twist: Twist) -> Self {
        Self { twist, ..self }
    }

    /// Frames until midnight.
    pub fn time(&self) -> u32 {
        match self.goal {
            Goal::Lamps => 80 * SECOND,
            Goal::Dance => 30 * SECOND,
            Goal::Manager(_) => 100 * SECOND,
        }
    }
}

/// The place in [`FLOORS`] of each round of a versus game: an easy floor, a middling one and a hard one.
pub fn for_versus(dice: &mut Dice) -> [usize; 3] {
    [dice.pick(&[0, 1, 2]), dice.pick(&[4, 5, 6]), dice.pick(&[8, 9, 10, 14])]
}

pub static FLOORS: [Floor; 16] = [
    Floor::new("THE LOBBY", "LIGHT EVERY LAMP", include_str!("../floors/01-lobby.txt"))
        .ghosts(60, &[Sleepwalker; 3]),
    Floor::new("THE LOUNGE", "THE BRIDE COMES TO MEET YOU", include_str!("../floors/02-lounge.txt"))
        .ghosts(68, &[Sleepwalker, Sleepwalker, Sleepwalker, Bride]),
    Floor::new("THE LIBRARY", "THE COLONEL CHARGES ON SIGHT", include_str!("../floors/03-library.txt"))
        .ghosts(73, &[Sleepwalker, Sleepwalker, Sleepwalker, Sleepwalker, Colonel]),
    Floor::new("THE BALLROOM", "SHUT THEM ALL IN AT ONCE", include_str!("../floors/04-ballroom.txt"))
        .ghosts(88, &[Dancer; 8])
        .goal(Goal::Dance),
    Floor::new("THE LAUNDRY", "THE MAID PUTS LAMPS OUT", include_str!("../floors/05-laundry.txt"))
        .ghosts(76, &[Sleepwalker, Sleepwalker, Sleepwalker, Bride, Maid]),
    Floor::new("THE ARMOURY", "STAY OUT OF THE LONG HALLS", include_str!("../floors/06-armoury.txt"))
        .ghosts(79, &[Sleepwalker, Sleepwalker, Sleepwalker, Colonel, Colonel, Colonel]),
    Floor::new("THE KITCHEN", "DASH OVER THE CHEF'S SOUP", include_str!("../floors/07-kitchen.txt"))
        .ghosts(81, &[Chef, Sleepwalker, Sleepwalker, Sleepwalker, Chef, Bride]),
    Floor::new("THE OFFICE", "SHUT THE MANAGER IN 3 TIMES", include_str!("../floors/08-office.txt"))
        .ghosts(86, &[Manager, Sleepwalker, Sleepwalker, Colonel, Bride])
        .goal(Goal::Manager(3)),
    Floor::new("THE CELLAR", "ONLY LIT WALLS STOP THE WIDOW", include_str!("../floors/09-cellar.txt"))
        .ghosts(83, &[Widow, Sleepwalker, Sleepwalker, Sleepwalker, Sleepwalker, Chef, Widow]),
    Floor::new("THE MIRROR HALL", "EVERY DOOR TURNS ITS TWIN", include_str!("../floors/10-mirrors.txt"))
        .ghosts(86, &[Sleepwalker, Sleepwalker, Bride, Sleepwalker, Sleepwalker, Bride])
        .twist(Twist::Mirrors),
    Floor::new("THE CLOCKWORKS", "THE BELLHOP WAKES THE GUESTS", include_str!("../floors/11-clockworks.txt"))
        .ghosts(88, &[Sleepwalker, Sleepwalker, Bellhop, Sleepwalker, Colonel, Bride])
        .twist(Twist::Clockwork),
    Floor::new("THE ROOF GARDEN", "SHUT THEM ALL IN AT ONCE", include_str!("../floors/12-roof-garden.txt"))
        .ghosts(100, &[Dancer; 11])
        .goal(Goal::Dance),
    Floor::new("THE BATHS", "WET FLOOR: YOU CANNOT STOP", include_str!("../floors/13-baths.txt"))
        .ghosts(89, &[Sleepwalker, Sleepwalker, Sleepwalker, Maid, Bride, Sleepwalker, Colonel])
        .twist(Twist::Slippery),
    Floor::new("THE ATTIC", "TOO DARK TO SEE THE WALLS", include_str!("../floors/14-attic.txt"))
        .ghosts(91, &[Widow, Sleepwalker, Sleepwalker, Sleepwalker, Bellhop, Bride, Widow])
        .twist(Twist::Blackout),
    Floor::new("THE PENTHOUSE", "EVERYONE IS INVITED", include_str!("../floors/15-penthouse.txt"))
        .ghosts(93, &[Sleepwalker, Sleepwalker, Bellhop, Bride, Colonel, Chef, Maid, Widow])
        .twist(Twist::Clockwork),
    Floor::new("THE BELFRY", "SHUT THE MANAGER IN 4 TIMES", include_str!("../floors/16-belfry.txt"))
        .ghosts(100, &[Manager, Sleepwalker, Sleepwalker, Bride, Colonel, Chef, Widow])
        .goal(Goal::Manager(4)),
];
