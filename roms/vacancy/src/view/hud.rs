//! The scores, and the clock.

use upright_board::{Angle, Fixed, Font, Ink, Pen, PlayerScore, Point, Screen, WIDTH};

use super::art;
use crate::clock::{Clock, WARNING};
use crate::game::{ROUNDS, Vacancy};
use crate::inks::{self, BRASS, LIGHT, VIOLET};
use crate::watchman::Watchman;

pub const CLOCK: Point = Point::new(WIDTH / 2, 28);
const FACE: i32 = 7;
/// The time that has passed is filled in with a fan of up to this many sides.
const WEDGES: u32 = 12;

pub fn draw(game: &Vacancy, screen: &mut Screen) {
    let world = &game.world;
    let line = |watchman: &Watchman| {
        let spare = if world.is_versus { 0 } else { watchman.lives.saturating_sub(1) };
        PlayerScore::new(watchman.score, inks::of_seat(watchman.seat)).lives(
            spare,
            &art::LIFE,
            art::livery(watchman.seat),
        )
    };
    let [first, second] = &world.watchmen;
    let (lines, number) = ((line(first), world.has_two().then(|| line(second))), world.number);
    if world.is_versus {
        let counted = if game.cpu.is_some() { first.score } else { first.score.max(second.score) };
        screen.score_line(lines.0, lines.1, counted, format_args!("ROUND {number} OF {ROUNDS}"), game.frames);
    } else {
        let counted = first.score.saturating_add(second.score);
        screen.score_line(lines.0, lines.1, counted, format_args!("FLOOR {number}"), game.frames);
    }
    if game.cpu.is_some() {
        let text = if game.frames / 120 % 3 == 2 { "JOIN IN" } else { "CPU" };
        screen.text((WIDTH - 4, 11), Pen::new(Font::Normal, Ink::WHITE).right(), text);
    }
}

/// Its hand goes once round, to midnight.
pub fn draw_clock(at: Point, clock: Clock, frame: u32, screen: &mut Screen) {
    let is_urgent = clock.left < WARNING;
    screen.disc(at, FACE + 2, Ink::BLACK);
    screen.disc(at, FACE + 1, if is_urgent && screen.blink(frame, 15) { LIGHT } else { BRASS });
    screen.disc(at, FACE - 1, Ink::WHITE);
    let passed = clock.whole - clock.left;
    let rim = |part: u32| {
        let angle = Angle::turns((passed * part / WEDGES) as i32, clock.whole as i32) - Angle::QUARTER;
        at + angle.vector(Fixed::whole(FACE - 1)).round()
    };
    let fan: [Point; WEDGES as usize + 2] =
        std::array::from_fn(|corner| if corner == 0 { at } else { rim(corner as u32 - 1) });
    screen.polygon(&fan, if is_urgent { Ink::RED } else { VIOLET });
    screen.line(at, at - Point::new(0, FACE - 3), Ink::BLACK);
    screen.line(at, rim(WEDGES), Ink::BLACK);
}
