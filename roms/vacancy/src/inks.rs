//! The hotel's palette slots, and the bursts that are drawn in them.

use upright_board::{Burst, Ink};

pub const BRASS: Ink = Ink::ORANGE;
pub const LIGHT: Ink = Ink::YELLOW;
pub const VIOLET: Ink = Ink::PURPLE;
pub const LILAC: Ink = Ink::GREY;
pub const NIGHT: Ink = Ink::NAVY;
pub const SKIN: Ink = Ink::slot(10);
pub const WOOD: Ink = Ink::slot(11);
/// These two take each floor's colours.
pub const CARPET: Ink = Ink::slot(12);
pub const CARPET_SHADE: Ink = Ink::slot(14);
/// The second seat's carpet in versus. The attract pages may not use this slot.
pub const RIVAL_CARPET: Ink = Ink::slot(15);

pub const SPARKS: Burst = Burst::new(&[Ink::WHITE, LIGHT, BRASS], 8, 14, 18);
pub const SLAM: Burst = Burst::new(&[Ink::WHITE, Ink::CYAN, Ink::BLUE], 16, 30, 24);
pub const STARS: Burst = Burst::new(&[Ink::WHITE, LIGHT, LIGHT, BRASS, Ink::RED], 30, 46, 44).falling(14);
pub const DUST: Burst = Burst::new(&[Ink::WHITE, LILAC], 8, 12, 16);
pub const SMOKE: Burst = Burst::new(&[Ink::WHITE, LILAC, VIOLET], 14, 14, 40).falling(-14);

/// The colour of a seat's coat.
pub fn of_seat(seat: usize) -> Ink {
    [Ink::BLUE, Ink::GREEN][seat]
}
