//! The title page: the sign over the hotel, whose windows light up as a watchman runs by with a crowd behind.

use upright_board::{Dice, Font, Ink, Logo, PAGE, Pen, Point, Rect, SECOND, Screen, WIDTH};

use crate::ghost::Kind;
use crate::inks::{BRASS, CARPET, CARPET_SHADE, LIGHT, LILAC, NIGHT, VIOLET};
use crate::view::art::{self, LOGO, Seen};

pub const FRAMES: u32 = 8 * SECOND;
pub const LOGO_AREA: Rect = Rect::new(11, 11, 270, 64);

/// The row on which the hotel stands.
const GROUND: i32 = 180;
/// The hotel's wings, from the outermost to the tower: each one's half width and floors.
const WINGS: [(i32, i32); 3] = [(126, 3), (78, 4), (30, 5)];
/// The spacing of the windows.
const BAY: Point = Point::new(12, 14);
const MOON: Point = Point::new(248, 108);
const STARS: u64 = 46;
const CHASE: [Kind; 8] = {
    use Kind::*;
    [Sleepwalker, Bride, Colonel, Maid, Chef, Bellhop, Widow, Manager]
};

pub fn draw(frame: u32, screen: &mut Screen) {
    if frame < Logo::MENU_FRAME {
        let runner = frame as i32 * 4 / 5 - 10;
        draw_sky(frame, screen);
        draw_hotel(runner, screen);
        draw_chase(runner, frame, screen);
        if frame >= SECOND {
            screen.edged_text(
                (WIDTH / 2, 78),
                Pen::new(Font::Bold, Ink::WHITE).centred(),
                "PUT THE DEAD TO BED",
            );
        }
        screen.caption(196, Font::Normal, LILAC, "© 2026 UPRIGHT");
    }
    screen.materialise(&LOGO, LOGO_AREA.centre(), frame);
}

fn draw_sky(frame: u32, screen: &mut Screen) {
    for star in 0..STARS {
        let mut dice = Dice::new(star);
        let at = (dice.range(PAGE.x..=PAGE.right()), dice.range(LOGO_AREA.bottom()..=GROUND - 40));
        screen.plot(at, [VIOLET, LILAC, Ink::WHITE, LILAC][(frame / 20 + dice.below(4)) as usize % 4]);
    }
    screen.disc(MOON, 14, LIGHT);
    screen.disc(MOON + Point::new(-6, -3), 12, Ink::BLACK);
}

fn draw_hotel(lit_to: i32, screen: &mut Screen) {
    for (half, floors) in WINGS {
        let wing = Rect::new(WIDTH / 2 - half, GROUND - 8 - floors * BAY.y, 2 * half, 8 + floors * BAY.y);
        let Rect { x, y, .. } = wing;
        screen.polygon(
            &[(x, y), (x + 7, y - 8), (wing.right() - 7, y - 8), (wing.right(), y)].map(Point::from),
            VIOLET,
        );
        screen.fill(Rect::new(x + 7, y - 9, wing.width - 14, 1), LILAC);
        screen.fill(wing, NIGHT);
        screen.outline(wing, 1, VIOLET);
        screen.fill(Rect::new(x - 2, y, wing.width + 4, 2), BRASS);
        for column in 0..wing.width / BAY.x {
            for row in 0..floors {
                draw_window(Point::new(x + 3 + column * BAY.x, y + 6 + row * BAY.y), lit_to, screen);
            }
        }
    }
    let porch = Rect::new(WIDTH / 2 - 16, GROUND - 24, 32, 24);
    screen.fill(porch, BRASS);
    for leaf in 0..3 {
        screen.fill(
            Rect::new(porch.x + 2 + 10 * leaf, porch.y + 2, 8, 22),
            if leaf == 1 { Ink::CYAN } else { Ink::BLUE },
        );
    }
    for stripe in 0..11 {
        screen.fill(
            Rect::new(porch.x - 6 + 4 * stripe, porch.y - 6, 4, 7),
            [Ink::RED, Ink::WHITE][stripe as usize % 2],
        );
    }
    for (y, height, ink) in [(0, 1, BRASS), (1, 9, CARPET), (10, 2, CARPET_SHADE), (12, 1, BRASS)] {
        screen.fill(Rect::new(PAGE.x, GROUND + y, PAGE.width, height), ink);
    }
}

/// Eyes look out of some of the dark ones.
fn draw_window(at: Point, lit_to: i32, screen: &mut Screen) {
    let mut dice = Dice::new((at.x * 1000 + at.y) as u64);
    let (is_lit, pane) = (at.x + dice.range(0..=90) < lit_to, Rect::new(at.x, at.y, 6, 9));
    screen.fill(pane, if is_lit { dice.pick(&[LIGHT, LIGHT, BRASS]) } else { Ink::BLACK });
    screen.fill(Rect::new(at.x - 1, pane.bottom(), 8, 1), VIOLET);
    if !is_lit && dice.chance(1, 5) {
        screen.plot(at + Point::new(1, 4), Ink::CYAN);
        screen.plot(at + Point::new(4, 4), Ink::CYAN);
    } else if is_lit {
        screen.fill(Rect { height: 2, ..pane }, Ink::RED);
    }
}

fn draw_chase(runner: i32, frame: u32, screen: &mut Screen) {
    screen.put(art::watchman(Seen::Side, frame / 6), (runner, GROUND - 1));
    for (place, kind) in (0..).zip(CHASE) {
        let is_manager = i32::from(kind == Kind::Manager);
        let at = (runner - 40 - place * 21 - 6 * is_manager, GROUND - 3 - 3 * is_manager);
        screen.put(art::ghost(kind, frame + place as u32 * 5), at);
    }
}
