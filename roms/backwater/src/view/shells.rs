//! Shots, lobs and balls, and the mark that shows a player where one will arrive.

use upright_board::{Dice, Fixed, Ink, Point, Screen};

use super::art::{DEEP, HEAT_INKS, SIDE_INKS};
use crate::river::{self, LANES};
use crate::shell::{BURNING, Flight, LOB, Shell};

/// How high a lob goes, in pixels up the screen.
const LOB_HEIGHT: i32 = 30;
/// Pixels between two discs of a ball's trail.
const TRAIL_STEP: i32 = 3;

pub fn draw(shell: &Shell, screen: &mut Screen) {
    let at = shell.at.round();
    match shell.flight {
        Flight::Shot => {
            let back = Point::new(-river::facing(shell.owner), 0);
            screen.line(at, at + back * (4 * shell.age as i32).min(11), SIDE_INKS[shell.owner]);
            draw_round(at, 2, SIDE_INKS[shell.owner], screen);
        }
        Flight::Lob => {
            let (age, frames) = (shell.age.min(LOB) as i32, LOB as i32);
            let height = 4 * LOB_HEIGHT * age * (frames - age) / (frames * frames);
            screen.disc(at, 2, DEEP);
            let high = Point::new(at.x, (at.y - height).max(river::FIRST_ROW + 2));
            draw_round(high, 3 + height / 12, Ink::WHITE, screen);
        }
        Flight::Ball => {
            draw_trail(shell, screen);
            draw_round(at, 3 + i32::from(shell.heat() >= BURNING), HEAT_INKS[shell.heat() as usize], screen);
        }
    }
}

fn draw_round(at: Point, radius: i32, ink: Ink, screen: &mut Screen) {
    screen.disc(at, radius + 1, Ink::BLACK);
    screen.disc(at, radius, ink);
    screen.disc(at, radius - 2 + i32::from(radius < 4), Ink::WHITE);
}

/// It is longer as the ball is hotter, and a burning one is a flame.
fn draw_trail(shell: &Shell, screen: &mut Screen) {
    let heat = shell.heat() as i32;
    let flown = (shell.velocity.length() * (shell.age.min(99) as i32 - 3)).floor();
    let (discs, step) = (3 + 3 * heat, shell.velocity.with_length(Fixed::whole(TRAIL_STEP)));
    let is_burning = shell.heat() >= BURNING;
    let layers = [(HEAT_INKS[heat as usize], 0), (Ink::ORANGE, 2), (Ink::YELLOW, 3)];
    for (ink, thinner) in layers.into_iter().take(if is_burning { layers.len() } else { 1 }) {
        let mut dice = Dice::new(shell.age.into());
        for disc in 1..=discs.min(flown / TRAIL_STEP) {
            let behind = (shell.at - step * disc).round();
            let flicker = if is_burning && !screen.calm { dice.range(-disc / 4..=disc / 4) } else { 0 };
            let radius = (if is_burning { 6 } else { 4 }) * (discs - disc) / discs - thinner;
            screen.disc((behind.x, river::folded(behind.y) + flicker), radius, ink);
        }
    }
}

/// An arrow on the bank behind the row on which a shell will reach a side. It is red if a hit would sink.
pub fn draw_mark(shell: &Shell, side: usize, is_deadly: bool, screen: &mut Screen) {
    let Some((_, row)) = shell.arrival(side) else { return };
    let facing = river::facing(side);
    let tip = Point::new(LANES[side] - facing * 11, row);
    let size = if shell.flight == Flight::Shot { 3 } else { 6 };
    let ink = if is_deadly { Ink::RED } else { Ink::WHITE };
    for (grow, ink) in [(1, Ink::BLACK), (0, ink)] {
        for back in -grow..=size + grow {
            let (x, half) = (tip.x - facing * back, (back + grow).min(size + grow));
            screen.line((x, row - half), (x, row + half), ink);
        }
    }
}
