//! Draws a game: space, and each mode's display round it.

mod advice;
mod classic;
pub mod effects;
mod ending;
mod field;
mod grid;
mod hud;
mod ship;

use upright_board::Screen;

use crate::{Starbase, art};

pub fn draw(game: &Starbase, screen: &mut Screen) {
    art::set_palette(screen, game.frame);
    if let Some(voyage) = &game.voyage {
        art::tint_sector(screen, voyage.sector.number);
        field::draw(game, screen);
        hud::draw(game, voyage, screen);
    } else {
        field::draw(game, screen);
        classic::draw(game, screen);
    }
    ending::draw(game, screen);
}
