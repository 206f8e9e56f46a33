//! The fog, with eyes in it, and the streaks of a gust.

use upright_board::{Dice, HEIGHT, Ink, Point, Rect, Screen, WIDTH};

use super::art::SHEETS;
use super::light::{FOG, SHADE};
use crate::weather::Gust;

/// The billows reach this far above the height at which the fog chokes.
const CREST: i32 = 12;
const SECOND_BANK: i32 = 17;
const EYES: u32 = 7;
const STREAKS: u64 = 26;

/// `top` is the fog's top on the screen.
pub fn draw_fog(top: i32, frame: u32, screen: &mut Screen) {
    let billows = &SHEETS.fog;
    for (y, drift) in [(top - CREST, frame / 5), (top - CREST + SECOND_BANK, u32::MAX - frame / 3)] {
        let x = (drift % WIDTH as u32) as i32;
        for x in [x - WIDTH, x] {
            if screen.calm {
                screen.recolored(billows, (x, y), |ink| if ink == Ink::GREY { SHADE } else { ink });
            } else {
                screen.sprite(billows, (x, y));
            }
        }
    }
    screen.fill(Rect::new(0, top - CREST + SECOND_BANK + billows.height(), WIDTH, HEIGHT), FOG);
    for pair in 0..EYES {
        let time = frame + pair * 37;
        let mut dice = Dice::new(u64::from(time / 150 * EYES + pair));
        let at = Point::new(dice.range(8..=WIDTH - 12), top + dice.range(0..=44));
        for x in [0, 6].into_iter().filter(|_| time % 150 < 100 && time % 50 > 5) {
            screen.fill(Rect::new(at.x + x, at.y, 3, 2), Ink::YELLOW);
            screen.plot(at + Point::new(x + 1, 0), Ink::BLACK);
        }
    }
}

/// A few leaves warn of it, and streaks come when it blows.
pub fn draw_gust(gust: Gust, frame: u32, screen: &mut Screen) {
    for streak in 0..if gust.age < 0 { STREAKS / 2 } else { STREAKS } {
        let mut dice = Dice::new(streak);
        let flown = dice.range(0..=WIDTH) + gust.way * (frame % 600) as i32 * dice.range(3..=6);
        let at = Point::new(flown.rem_euclid(WIDTH + 30) - 15, dice.range(24..=HEIGHT));
        if streak < STREAKS / 2 {
            let flutter = (at.x / 14 % 4 - 2).abs();
            screen.fill(Rect::new(at.x, at.y + flutter, 4 - flutter, 1 + flutter), Ink::GREEN);
        } else {
            screen.fill(Rect::new(at.x, at.y, 22, 1), Ink::WHITE);
        }
    }
}
