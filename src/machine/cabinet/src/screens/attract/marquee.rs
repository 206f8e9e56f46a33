//! The cabinet's own title page: its name over a road of light, and what it has to play.

use std::sync::LazyLock;

use upright_board::{Color, Cycle, Dice, Font, Ink, PAGE, Palette, Pen, Point, Rect, Screen, Sprite, WIDTH};

use crate::context::Catalogue;

/// The logo's face is drawn in bands of these, and colour runs through them.
const BANDS: [Ink; 4] = [Ink::slot(10), Ink::slot(11), Ink::slot(12), Ink::slot(14)];
const SUNSET: Cycle = Cycle::new(
    &[
        Color::new(7, 7, 3),
        Color::new(7, 7, 1),
        Color::new(7, 7, 0),
        Color::new(7, 5, 0),
        Color::new(7, 3, 0),
        Color::new(7, 1, 1),
        Color::new(7, 0, 3),
        Color::new(4, 2, 3),
        Color::new(0, 5, 3),
        Color::new(3, 7, 3),
    ],
    5,
);
const HORIZON: i32 = 150;
const STARS: u32 = 60;
/// Titles listed at once; more take turns.
const TITLES_SHOWN: usize = 8;

static LOGO: LazyLock<Sprite> = LazyLock::new(|| {
    Sprite::load(include_bytes!("../../../../../../assets/marquee.png"), &Palette::STANDARD)
});

pub fn draw(catalogue: Catalogue, frame: u32, screen: &mut Screen) {
    screen.chase(&BANDS, SUNSET, frame);
    draw_backdrop(frame, screen);
    screen.clipped(PAGE, |screen| screen.materialise(&LOGO, (WIDTH / 2, 48), frame));
    let count = catalogue.on_offer().count();
    let first = (frame / 120) as usize * TITLES_SHOWN % count.next_multiple_of(TITLES_SHOWN);
    let inks = [Ink::YELLOW, Ink::GREEN, Ink::CYAN, Ink::ORANGE];
    let columns = if count > inks.len() { 2 } else { 1 };
    for (place, cartridge) in (0..TITLES_SHOWN).zip(catalogue.on_offer().skip(first)) {
        let (row, column) = (place / columns, (place % columns) as i32);
        let x = WIDTH / 2 + if columns == 1 { 0 } else { 132 * column - 66 };
        if frame > 30 + 6 * place as u32 {
            let pen = Pen::new(Font::Bold, inks[row]).centred();
            screen.text((x, 85 + 12 * row as i32), pen, &catalogue.library.info(cartridge).title);
        }
    }
    screen.caption(138, Font::Normal, Ink::GREY, "2026 THE UPRIGHT CONTRIBUTORS");
}

pub fn draw_backdrop(frame: u32, screen: &mut Screen) {
    screen.clipped(PAGE, |screen| {
        draw_stars(frame, screen);
        draw_road(frame, screen);
    });
}

fn draw_stars(frame: u32, screen: &mut Screen) {
    let mut dice = Dice::new(1982);
    for star in 0..STARS {
        let at = Point::new(dice.range(0..=WIDTH), dice.range(0..=HORIZON));
        let among_the_titles = (16..WIDTH - 16).contains(&at.x) && at.y > 80;
        if !among_the_titles && !(frame / 20 + star).is_multiple_of(5) {
            screen.plot(at, [Ink::WHITE, Ink::GREY, Ink::BLUE][star as usize % 3]);
        }
    }
}

fn draw_road(frame: u32, screen: &mut Screen) {
    const RUNG_FRAMES: i32 = 32;
    const RUNGS: i32 = 7;
    let depth = PAGE.bottom() - HORIZON;
    screen.fill(Rect::new(0, HORIZON, WIDTH, 6), Ink::NAVY);
    for lane in -11..=11 {
        screen.line((WIDTH / 2 + lane * 13, HORIZON), (WIDTH / 2 + lane * 52, PAGE.bottom()), Ink::BLUE);
    }
    for rung in 0..RUNGS {
        let near = rung * RUNG_FRAMES + frame as i32 % RUNG_FRAMES;
        let y = HORIZON + depth * near * near / (RUNGS * RUNG_FRAMES).pow(2);
        screen.fill(Rect::new(0, y, WIDTH, 1), Ink::PURPLE);
    }
}
