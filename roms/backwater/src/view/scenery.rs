//! The river and its banks. The boats steam upstream, so all of it slides down the screen.

use upright_board::{Dice, HEIGHT, Ink, Rect, Screen, Sprite, WIDTH};

use super::art::{ART, SHALLOW};

/// Sixteenths of a pixel a frame.
const BANK_SPEED: u32 = 6;
const WATER_SPEED: u32 = 12;
const GLINTS: u64 = 30;
/// A glint's width through its life, and the frames that it keeps each.
const GLINT_WIDTHS: [i32; 8] = [2, 4, 7, 9, 7, 4, 2, 0];
const GLINT_HOLD: u32 = 9;
/// Where lilies grow, beside the left bank. Those of the right bank are half a screen further on.
const LILIES: [(i32, i32); 4] = [(47, 20), (54, 29), (45, 108), (50, 181)];

pub fn draw(frame: u32, screen: &mut Screen) {
    // A bright pattern that scrolls is flashing, so under reduced flashing only the dim water moves.
    let bank = if screen.calm { 0 } else { travelled(frame, BANK_SPEED) };
    let water = travelled(frame, WATER_SPEED);
    for x in (0..WIDTH).step_by(ART.water.width() as usize) {
        draw_column(&ART.water, x, water, screen);
    }
    draw_glints(frame, water, screen);
    for (side, sprite) in (0..).zip(&ART.banks) {
        let scrolled = bank + side * HEIGHT / 2;
        draw_column(sprite, side * (WIDTH - sprite.width()), scrolled, screen);
        for (number, (x, y)) in LILIES.into_iter().enumerate() {
            let at = (if side == 0 { x } else { WIDTH - x }, (y + scrolled) % HEIGHT);
            screen.put(ART.lilies.sprite(0, number), at);
            screen.put(ART.lilies.sprite(0, number), (at.0, at.1 + HEIGHT));
        }
    }
}

fn travelled(frame: u32, speed: u32) -> i32 {
    (u64::from(frame) * u64::from(speed) / 16 % HEIGHT as u64) as i32
}

fn draw_column(sprite: &Sprite, x: i32, scrolled: i32, screen: &mut Screen) {
    let height = sprite.height();
    for y in (scrolled % height - height..HEIGHT).step_by(height as usize) {
        screen.sprite(sprite, (x, y));
    }
}

/// Light on the water. Each glint swells, fades, and comes back somewhere else.
fn draw_glints(frame: u32, scrolled: i32, screen: &mut Screen) {
    for glint in 0..GLINTS {
        let step = (u64::from(frame) + glint * 5) / u64::from(GLINT_HOLD);
        let (life, width) =
            (step / GLINT_WIDTHS.len() as u64, GLINT_WIDTHS[step as usize % GLINT_WIDTHS.len()]);
        let mut dice = Dice::new(life * GLINTS + glint);
        let (x, y) = (dice.range(30..=WIDTH - 30), (dice.range(0..=HEIGHT) + scrolled) % HEIGHT);
        screen.fill(Rect::new(x - width / 2, y, width, 1), SHALLOW);
        if width == GLINT_WIDTHS[3] && glint.is_multiple_of(3) {
            screen.fill(Rect::new(x - 1, y, 3, 1), Ink::CYAN);
        }
    }
}
