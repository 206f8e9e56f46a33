//! The card before a game for two, which shows each player their own controls.

use upright_board::{Direction, Font, Ink, Pen, Point, Rect, SECOND, Screen, Seating, WIDTH};
use upright_panel::Players;

use super::controls_card::{self, Control};
use super::widgets::{self, FOOT};
use crate::context::Context;

pub const FRAMES: u32 = 5 * SECOND;
/// Across one seat's card.
const KEY_LETTERS: usize = 21;

pub fn draw(context: &Context, cartridge: usize, mode: &str, frames_left: u32, screen: &mut Screen) {
    let (info, frame) = (context.library.info(cartridge), FRAMES - frames_left);
    let (players, manner) = match info.mode(mode) {
        Some(mode) if mode.rivals => (Players::Both, "VERSUS: PLAY AGAINST EACH OTHER"),
        _ if info.seating_in(mode) == Seating::Together => (Players::Both, "CO-OP: PLAY AS A TEAM"),
        _ => (Players::Anyone, "TAKE TURNS"),
    };
    widgets::border(screen, frame);
    widgets::heading(screen, &info.title);
    screen.caption(35, Font::Normal, Ink::CYAN, manner);
    for (seat, ink) in (0..).zip(widgets::player_inks(info, screen)) {
        let card = Rect::new(12 + i32::from(seat) * (WIDTH / 2 - 10), 48, 132, 154);
        draw_seat(
            card,
            seat,
            ink,
            &controls_card::controls_of_seat(&context.panel, info.panel_in(mode), players, seat),
            frame,
            screen,
        );
    }
    screen.caption(
        FOOT - 14,
        Font::Bold,
        Ink::WHITE,
        format_args!("GET READY {}", frames_left.div_ceil(SECOND)),
    );
    widgets::hints(screen, FOOT, &[(context.legend().start.as_deref(), "START NOW")]);
}

fn draw_seat(card: Rect, seat: u8, ink: Ink, controls: &[Control], frame: u32, screen: &mut Screen) {
    let x = card.centre().x;
    screen.outline(card, 1, ink);
    screen.fill(Rect { height: 13, ..card }, ink);
    screen.text(
        (x, card.y + 3),
        Pen::new(Font::Bold, Ink::BLACK).centred(),
        format_args!("PLAYER {}", seat + 1),
    );
    screen.fill(Rect::new(card.x + 1, card.y + 48, card.width - 2, 22), Ink::NAVY);
    let lean = Direction::ALL[(frame / 20 + 4 * u32::from(seat)) as usize % 8];
    controls_card::draw_stick(screen, Point::new(x, card.y + 60), lean);

    let mut y = card.y + 75;
    for control in controls {
        screen.text((x, y), Pen::new(Font::Bold, Ink::YELLOW).centred(), control.does);
        for line in textwrap::wrap(&control.key, KEY_LETTERS) {
            y += 9;
            screen.text((x, y), Pen::new(Font::Normal, Ink::WHITE).centred(), line);
        }
        y += if controls.len() > 3 { 9 } else { 14 };
    }
}
