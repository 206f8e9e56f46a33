//! What the cabinet's screens have in common: border, heading, hints and messages.

use std::fmt::Display;

use upright_board::{Color, Cycle, Font, HEIGHT, Info, Ink, Pen, Point, Rect, Screen, WIDTH};
use upright_panel::Legend;

/// The slot that the cabinet cycles, on its own screens and on a cartridge's attract pages.
pub const GLOW: Ink = Ink::slot(15);

/// Where text starts and ends inside the border.
pub const LEFT: i32 = 14;
pub const RIGHT: i32 = WIDTH - LEFT;
/// Letters of the normal font between them.
pub const COLUMNS: usize = 44;
/// The last line of text inside the border.
pub const FOOT: i32 = 222;

/// Puts a game's own colours for its two players in the palette, and gives their inks. Both are white if
/// the game names none.
pub fn player_inks(info: &Info, screen: &mut Screen) -> [Ink; 2] {
    const INKS: [Ink; 2] = [Ink::slot(10), Ink::PURPLE];
    let Some(colors) = info.player_colors else { return [Ink::WHITE; 2] };
    (screen.palette[INKS[0]], screen.palette[INKS[1]]) = (colors[0], colors[1]);
    INKS
}

/// Marquee lights that run round the edge in the cycling slot.
pub fn border(screen: &mut Screen, frame: u32) {
    const SPACING: i32 = 12;
    let track = Screen::BOUNDS.inset(1);
    screen.cycle(GLOW, Cycle::RAINBOW, frame);
    screen.outline(track, 1, GLOW);
    screen.outline(track.inset(4), 1, GLOW);
    let (across, down) = (track.width - 5, track.height - 5);
    let run = (frame / if screen.calm { 6 } else { 2 } % SPACING as u32) as i32;
    for along in (run..2 * (across + down)).step_by(SPACING as usize) {
        let part = |start: i32, length: i32| (along - start).clamp(0, length);
        let x = part(0, across) - part(across + down, across);
        let y = part(across, down) - part(2 * across + down, down);
        screen.fill(Rect::new(track.x + 1 + x, track.y + 1 + y, 3, 3), Ink::WHITE);
    }
}

/// A large title with a shadow, at the top of the screen.
pub fn heading(screen: &mut Screen, title: impl Display) {
    shadowed(screen, 14, Ink::YELLOW, title);
}

pub fn shadowed(screen: &mut Screen, y: i32, ink: Ink, text: impl Display) {
    screen.text((WIDTH / 2 + 1, y + 2), Pen::new(Font::Large, Ink::RED).centred(), &text);
    screen.caption(y, Font::Large, ink, &text);
}

/// Centred lines of the normal font, as many as fit in `lines`.
pub fn paragraph(screen: &mut Screen, top: i32, lines: usize, ink: Ink, text: &str) {
    for (y, line) in (top..).step_by(10).zip(textwrap::wrap(text, COLUMNS)).take(lines) {
        screen.caption(y, Font::Normal, ink, line);
    }
}

/// `text`, cut to `letters` with a sign that it was.
pub fn fitted(text: &str, letters: usize) -> String {
    if text.chars().count() <= letters {
        text.into()
    } else {
        format!("{text:.*}..", letters.saturating_sub(2))
    }
}

/// A line of hints such as `SPACE: CHOOSE`, leaving out those whose control the panel lacks.
pub fn hints(screen: &mut Screen, y: i32, hints: &[(Option<&str>, &str)]) {
    hints_at(screen, Point::new(WIDTH / 2, y), COLUMNS, hints);
}

/// The same, centred on `top`, and in the small font if it is over `columns` letters.
pub fn hints_at(screen: &mut Screen, top: Point, columns: usize, hints: &[(Option<&str>, &str)]) {
    let present = || hints.iter().filter_map(|&(key, does)| Some((key?, does)));
    let letters: usize = present().map(|(key, does)| key.chars().count() + does.chars().count() + 5).sum();
    let font = if letters <= columns + 3 { Font::Normal } else { Font::Small };
    let mut at = Point::new((2 * top.x - font.width(letters.saturating_sub(3))) / 2, top.y);
    for (key, does) in present() {
        screen.text(at, Pen::new(font, Ink::WHITE), format_args!("{key}:"));
        at.x += (key.chars().count() as i32 + 2) * font.advance();
        screen.text(at, Pen::new(font, Ink::GREY), does);
        at.x += (does.chars().count() as i32 + 3) * font.advance();
    }
}

/// The area of the [`choice`] at `y`, in a list whose rows are `height` apart.
pub fn choice_area(y: i32, height: i32) -> Rect {
    Rect::new(LEFT, y + 3 - height / 2, RIGHT - LEFT, height)
}

/// One of a few choices down the middle of the screen.
pub fn choice(screen: &mut Screen, y: i32, label: &str, is_chosen: bool) {
    choice_between(screen, y, label, is_chosen, ['→', '←']);
}

/// The same, with these arrows round it while it is marked.
pub fn choice_between(screen: &mut Screen, y: i32, label: &str, is_chosen: bool, [left, right]: [char; 2]) {
    if is_chosen {
        screen.fill(Rect::new(54, y - 2, WIDTH - 2 * 54, 11), Ink::NAVY);
        screen.caption(y, Font::Bold, Ink::WHITE, format_args!("{left} {label} {right}"));
    } else {
        screen.caption(y, Font::Bold, Ink::CYAN, label);
    }
}

/// The control that chooses in a menu.
pub fn choose_key(legend: &Legend) -> Option<&str> {
    legend.start.as_deref().or(legend.a.as_deref())
}

/// The control that leaves a menu.
pub fn back_key(legend: &Legend) -> Option<&str> {
    legend.back.as_deref().or(legend.b.as_deref()).or(legend.aim.as_ref().map(|_| "AIM DOWN"))
}

/// Lines across the foot of any picture, in the nearest that it has to black and white.
pub fn banner(screen: &mut Screen, text: &str) {
    let lines = textwrap::wrap(text, COLUMNS + 3);
    let lines = &lines[..lines.len().min(3)];
    let height = 9 * lines.len() as i32;
    // The menu's last lines of text start one row above a banner's second and third.
    let covered = if lines.len() > 1 { height + 1 } else { height };
    screen.fill(Rect::new(0, HEIGHT - covered, WIDTH, covered), screen.palette.nearest([0; 3]));
    for (y, line) in (HEIGHT - height + 1..).step_by(9).zip(lines) {
        screen.caption(y, Font::Normal, screen.palette.nearest([255; 3]), line);
    }
}

/// The time that a game has left, in the bottom right corner of any picture.
pub fn corner_clock(screen: &mut Screen, time: &str, is_urgent: bool) {
    let (font, height, colour) =
        if is_urgent { (Font::Large, 18, [255, 255, 0]) } else { (Font::Normal, 9, [255; 3]) };
    let width = font.width(time.len()) + 4;
    screen.fill(Rect::new(WIDTH - width, HEIGHT - height, width, height), screen.palette.nearest([0; 3]));
    screen.text(
        (WIDTH - width + 2, HEIGHT - height + 1),
        Pen::new(font, screen.palette.nearest(colour)),
        time,
    );
}

/// Turns a picture into two shades of blue in the standard palette, to write over.
pub fn dim(screen: &mut Screen) {
    const SHADE: Ink = Ink::slot(12);
    let shades = screen.palette.0.map(|color| match color.rgb().into_iter().map(u32::from).sum() {
        0..100 => Ink::BLACK,
        100..400 => Ink::NAVY,
        _ => SHADE,
    });
    for slot in screen.slots_mut() {
        *slot = shades[usize::from(*slot & 15)].number();
    }
    screen.palette = upright_board::Palette::STANDARD.with(SHADE, Color::new(1, 2, 2));
}

/// Brings every colour down to under half.
pub fn turn_down_the_light(screen: &mut Screen) {
    for color in &mut screen.palette.0 {
        let [red, green, blue] = [color.0 & 7, color.0 >> 3 & 7, color.0 >> 6];
        *color = Color::new((red + 1) * 3 / 7, (green + 1) * 3 / 7, blue.min(1));
    }
}

/// Shows a picture that was kept.
pub fn copy(still: &Screen, screen: &mut Screen) {
    screen.slots_mut().copy_from_slice(still.slots());
    screen.palette = still.palette;
}

/// A bar under the middle of the screen. `progress` is how much is done, of how much; with none, one cell runs along it.
pub fn progress_bar(screen: &mut Screen, progress: Option<(u32, u32)>, frame: u32) {
    const BAR: Rect = Rect::new(42, 140, 208, 14);
    const CELL_WIDTH: i32 = 6;
    screen.outline(BAR, 1, GLOW);
    let cells = (BAR.width - 4) / CELL_WIDTH;
    let runner = (frame / 2) as i32 % cells;
    let lit = progress.map_or(runner..runner + 1, |progress| 0..share_of(cells, progress));
    for cell in 0..cells {
        let ink = if lit.contains(&cell) { Ink::GREEN } else { Ink::NAVY };
        screen.fill(Rect::new(BAR.x + 3 + cell * CELL_WIDTH, BAR.y + 3, CELL_WIDTH - 2, 8), ink);
    }
}

/// The same part of `whole` as `done` is of `all`.
pub fn share_of(whole: i32, (done, all): (u32, u32)) -> i32 {
    (i64::from(done.min(all)) * i64::from(whole) / i64::from(all.max(1))) as i32
}
