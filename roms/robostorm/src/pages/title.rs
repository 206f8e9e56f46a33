//! The title page: the logo in a storm.

use upright_board::{
    Color, Cycle, Dice, Direction, Font, Ink, Logo, PAGE, Point, Rect, SECOND, Screen, WIDTH,
};

use super::extra;
use crate::actor::Actor;
use crate::kind::Kind;
use crate::view::art::{self, LOGO, MENU_LOGO};
use crate::view::colors::{BANDS, GLOW};

pub const FRAMES: u32 = 8 * SECOND;

const CENTRE: Point = Point::new(WIDTH / 2, 72);
const RANK: i32 = 9;
const RAINDROPS: u64 = 70;
/// Frames between strokes of lightning, and that one lasts.
const THUNDER: u32 = 75;
const STROKE: u32 = 16;

/// Hot metal, cooling through violet to blue.
const FORGE: Cycle = Cycle::new(
    &[
        Color::new(7, 7, 2),
        Color::new(7, 7, 0),
        Color::new(7, 5, 0),
        Color::new(7, 3, 0),
        Color::new(7, 0, 0),
        Color::new(7, 0, 1),
        Color::new(7, 0, 3),
        Color::new(4, 1, 3),
        Color::new(1, 3, 3),
        Color::new(0, 5, 3),
        Color::new(0, 7, 3),
        Color::new(5, 7, 3),
    ],
    5,
);

/// Where the title page draws the logo alone, for the menu.
pub const LOGO_AREA: Rect = Rect::new(10, 16, 272, 64);

pub fn draw(frame: u32, screen: &mut Screen) {
    screen.chase(&BANDS, FORGE, frame);
    if frame >= Logo::MENU_FRAME {
        return screen.put(&MENU_LOGO, LOGO_AREA.centre());
    }
    draw_rain(frame, screen);
    if frame % THUNDER >= THUNDER - STROKE {
        draw_lightning(frame, screen);
    }
    screen.materialise(&LOGO, CENTRE, frame);
    draw_march(frame, screen);
    if frame >= SECOND {
        screen.caption(124, Font::Bold, Ink::WHITE, "SAVE THE LAST HUMANS");
        screen.caption(190, Font::Bold, Ink::GREY, "© 2026 UPRIGHT");
    }
}

/// A rank of grunts, in shadow but for their eyes until the lightning shows them.
fn draw_march(frame: u32, screen: &mut Screen) {
    let lit = frame % THUNDER >= THUNDER - STROKE;
    for place in 0..RANK {
        let at = Point::new(WIDTH / 2 + (2 * place + 1 - RANK) * 15, 161);
        let grunt = Actor { tag: place as u8, ..extra(Kind::Grunt, at, Direction::Down, frame) };
        let stamp = art::pose(&grunt, frame);
        let shadow = stamp.recolored(|ink| if ink == GLOW || ink == Ink::BLACK { ink } else { Ink::BLUE });
        if lit { stamp } else { &shadow }.draw_large(screen, at, 2, 0);
    }
}

fn draw_rain(frame: u32, screen: &mut Screen) {
    for drop in 0..RAINDROPS {
        let mut dice = Dice::new(drop);
        let fallen = dice.range(0..=PAGE.height) + frame as i32 * dice.range(3..=5);
        let x = (dice.range(0..=PAGE.width) - fallen / 3).rem_euclid(PAGE.width);
        let at = PAGE.corner() + Point::new(x, fallen % PAGE.height);
        screen.line(at, at + Point::new(-1, 3), Ink::BLUE);
    }
}

fn draw_lightning(frame: u32, screen: &mut Screen) {
    let mut dice = Dice::new((frame / THUNDER).into());
    let ink = if frame % THUNDER < THUNDER - STROKE / 2 { Ink::WHITE } else { Ink::PURPLE };
    let mut at = Point::new(dice.range(PAGE.x + 30..=PAGE.right() - 30), PAGE.y);
    while at.y < 100 {
        let next = at + Point::new(dice.range(-9..=9), dice.range(5..=12));
        screen.line(at, next, ink);
        screen.line(at + Point::new(1, 0), next + Point::new(1, 0), ink);
        if dice.chance(1, 3) {
            screen.line(next, next + Point::new(dice.range(-22..=22), dice.range(6..=16)), Ink::PURPLE);
        }
        at = next;
    }
}
