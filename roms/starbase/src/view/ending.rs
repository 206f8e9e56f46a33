//! Says how the game ended.

use upright_board::{Font, Ink, Rect, Screen, WIDTH};

use super::grid::Grid;
use crate::Starbase;
use crate::machine::Mission;

/// Frames from the end of the mission to the banner.
const WAIT: u32 = 12;

/// A banner on the far side of space from the ship, clear of the cabinet's GAME OVER.
pub fn draw(game: &Starbase, screen: &mut Screen) {
    if game.aftermath <= WAIT || game.is_between_sectors() {
        return;
    }
    let (words, ink) = match (game.machine.mission(), &game.voyage) {
        (Mission::Won, Some(_)) => ("YOU ARE HOME!", Ink::GREEN),
        (Mission::Won, None) => ("MISSION WON", Ink::GREEN),
        (Mission::Lost, _) => ("OUT OF POWER", Ink::RED),
        (Mission::NotOver, _) => ("OUT OF TIME", Ink::RED),
    };
    let field = Grid::of(game).area;
    let y = if game.machine.ship().y > 5 { field.bottom() - 24 } else { field.y + 2 };
    let width = (Font::Large.width(words.len()) + 14).min(20 * (game.aftermath - WAIT) as i32);
    let banner = Rect::new((WIDTH - width) / 2, y, width, 22);
    screen.fill(banner, Ink::BLACK);
    screen.outline(banner, 1, ink);
    screen.clipped(banner, |screen| screen.caption(y + 4, Font::Large, ink, words));
}
