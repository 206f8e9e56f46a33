//! The ghosts, one by one.

use upright_board::{Cast, Ink, Role, Screen};

use crate::ghost::Kind::{self, Bellhop, Bride, Chef, Colonel, Maid, Manager, Sleepwalker, Widow};
use crate::inks::{BRASS, LIGHT};
use crate::view::art;

const INKS: [Ink; 3] = [LIGHT, BRASS, Ink::CYAN];

pub const FIRST: Cast = Cast::new(
    "THE GUESTS",
    &[
        Role::new("SLEEPWALKER", "FOLLOWS YOU", "LEAD HIM THROUGH A ROOM,\nAND SHUT THE DOOR."),
        Role::new("BRIDE", "COMES TO MEET YOU", "SHE GOES ROUND TO YOUR FRONT.\nTURN, OR DASH THROUGH."),
        Role::new("COLONEL", "CHARGES ON SIGHT", "STEP ASIDE AT THE BUGLE.\nA WALL KNOCKS HIM SILLY."),
        Role::new("WIDOW", "WALKS THROUGH WALLS", "BUT ONLY IN THE DARK.\nKEEP TO THE LIGHT."),
    ],
    INKS,
);

pub const SECOND: Cast = Cast::new(
    "THE STAFF",
    &[
        Role::new("MAID", "PUTS LAMPS OUT", "LIGHT A ROOM, AND SHUT\nHER IN WHILE SHE DUSTS."),
        Role::new("CHEF", "SPILLS SOUP", "WADING IS SLOW.\nDASH OVER IT."),
        Role::new("BELLHOP", "WAKES THE SLEEPERS", "THEN THE ROOM IS FREE\nTO FILL AGAIN."),
        Role::new(
            "THE MANAGER",
            "COUNTS AS THREE GUESTS",
            "HIS BELLOW TURNS THE DOORS.\nNO ROOM HOLDS HIM LONG.",
        ),
    ],
    INKS,
);

pub fn draw_first(frame: u32, screen: &mut Screen) {
    draw(&FIRST, [Sleepwalker, Bride, Colonel, Widow], frame, screen);
}

pub fn draw_second(frame: u32, screen: &mut Screen) {
    draw(&SECOND, [Maid, Chef, Bellhop, Manager], frame, screen);
}

fn draw(cast: &Cast, kinds: [Kind; 4], frame: u32, screen: &mut Screen) {
    let time = if screen.calm { frame / 2 } else { frame };
    cast.draw(frame, screen, |place| art::ghost(kinds[place], time));
}
