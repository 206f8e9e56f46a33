//! What the cabinet draws over an online game: the connection's sign, and why the game stands still.

use upright_board::{Cycle, Font, HEIGHT, Info, Ink, Pen, Rect, SECOND, Screen, WIDTH};
use upright_online::{Hold, Peer};
use upright_protocol::rooms::{Cause, Ending, RoomGame};

use super::words;
use crate::context::Context;
use crate::ui::input::Input;
use crate::ui::status_bar::StatusBar;
use crate::ui::widgets::{self, GLOW};
use crate::ui::{controls_card, event_card};

pub const PAUSE_ROWS: [&str; 2] = ["RESUME", "LEAVE THE ROOM"];
const FIRST_PAUSE_ROW_Y: i32 = 120;
const PAUSE_ROW_HEIGHT: i32 = 16;
/// Above the last line, which some games write on.
const SIGN: Rect = Rect::new(0, HEIGHT - 17, 7, 8);
/// The longest round trips, in frames, that get three bars and two: about 130 and 300 ms.
const GOOD_ROUND_TRIP: u32 = 8;
const FAIR_ROUND_TRIP: u32 = 18;

/// Bars for the connection in the bottom left corner, and any time limit in the right.
pub fn draw_signs(peer: &Peer, game: &RoomGame, screen: &mut Screen) {
    let inks = StatusBar::inks_of(screen);
    if peer.seat().is_none() {
        inks.tag(screen, "WATCHING");
    } else {
        let (bars, lit) = match peer.round_trip_frames() {
            0..=GOOD_ROUND_TRIP => {
                (3, Some(screen.palette.nearest([0, 255, 0])).filter(|&ink| ink != inks.black))
            }
            frames if frames <= FAIR_ROUND_TRIP => (2, Some(inks.yellow)),
            _ => (1, Some(inks.red)),
        };
        screen.fill(SIGN, inks.black);
        for bar in 0..3 {
            let (height, ink) =
                if bar < bars { (2 + 2 * bar, lit.unwrap_or(inks.white)) } else { (1, inks.grey) };
            screen.fill(Rect::new(1 + 2 * bar, SIGN.bottom() - 1 - height, 1, height), ink);
        }
    }
    if let Some(left) = game.choice.offer.limit.map(|limit| limit.saturating_sub(peer.shown_frames())) {
        widgets::corner_clock(screen, &event_card::clock(left.div_ceil(SECOND).into()), left <= 10 * SECOND);
    }
}

/// A framed plate in the middle of the dimmed game.
fn plate(height: i32, screen: &mut Screen) -> Rect {
    widgets::dim(screen);
    let plate = Rect::new(10, (HEIGHT - height) / 2, WIDTH - 20, height);
    screen.fill(plate.inset(-3), Ink::BLACK);
    screen.outline(plate, 2, Ink::CYAN);
    plate
}

pub fn draw_hold(context: &Context, peer: &Peer, hold: Hold, held_frames: u32, screen: &mut Screen) {
    let (headline, detail) = (words::hold(peer, hold), words::outlook(peer, hold, held_frames));
    // The players need to see the game that is about to go on.
    if matches!(hold, Hold::Countdown(_) | Hold::Waiting | Hold::Checking) {
        return widgets::banner(screen, &headline);
    }
    let plate = plate(58, screen);
    screen.caption(plate.y + 11, Font::Bold, Ink::YELLOW, headline);
    screen.caption(plate.y + 26, Font::Normal, Ink::WHITE, detail);
    widgets::hints(screen, plate.y + 42, &[(context.legend().start.as_deref(), "MENU")]);
    if peer.seat().is_none() {
        screen.caption(plate.bottom() + 8, Font::Bold, Ink::CYAN, "YOU ARE WATCHING");
    }
}

pub fn tapped_pause_row(input: &Input) -> Option<usize> {
    input.tapped_row(widgets::choice_area(FIRST_PAUSE_ROW_Y, PAUSE_ROW_HEIGHT), PAUSE_ROWS.len())
}

pub fn draw_pause(context: &Context, peer: &Peer, hold: Option<Hold>, cursor: usize, screen: &mut Screen) {
    let plate = plate(104, screen);
    let (headline, detail) = match (peer.seat(), hold) {
        (None, _) => ("YOU ARE WATCHING".into(), ""),
        (Some(_), Some(hold @ Hold::Reconnecting)) => (words::hold(peer, hold), ""),
        (Some(seat), _) => (words::hold(peer, Hold::Paused(seat)), "YOUR SEAT IS KEPT FOR 5 MINUTES"),
    };
    screen.caption(plate.y + 14, Font::Bold, Ink::YELLOW, headline);
    screen.caption(plate.y + 29, Font::Normal, Ink::GREY, detail);
    for ((row, label), y) in
        PAUSE_ROWS.iter().enumerate().zip((FIRST_PAUSE_ROW_Y..).step_by(PAUSE_ROW_HEIGHT as usize))
    {
        widgets::choice(screen, y, label, row == cursor);
    }
    widgets::hints(screen, plate.bottom() - 16, &[(widgets::choose_key(&context.legend()), "CHOOSE")]);
}

/// Before the first frame: which hero is this player's, and their controls.
pub fn draw_card(
    context: &Context,
    peer: &Peer,
    game: &RoomGame,
    cartridge: Option<(&Info, &str)>,
    frames_left: u32,
    screen: &mut Screen,
) {
    screen.clear();
    widgets::border(screen, game.countdown.saturating_sub(frames_left));
    widgets::heading(screen, "ONLINE");
    screen.caption(35, Font::Bold, Ink::WHITE, words::choice(&game.choice));
    screen.caption(208, Font::Bold, Ink::WHITE, words::hold(peer, Hold::Countdown(frames_left)));
    let (Some(seat), Some((info, mode))) = (peer.seat(), cartridge) else {
        return screen.caption(110, Font::Bold, Ink::CYAN, "YOU ARE WATCHING");
    };
    let (card, ink) =
        (Rect::new(30, 56, WIDTH - 60, 138), widgets::player_inks(info, screen)[usize::from(seat)]);
    screen.outline(card, 1, ink);
    screen.fill(Rect { height: 17, ..card }, ink);
    screen.caption(card.y + 5, Font::Bold, Ink::BLACK, format_args!("YOU ARE PLAYER {}", seat + 1));
    let link = if game.choice.rivals { "AGAINST" } else { "WITH" };
    screen.caption(
        card.y + 24,
        Font::Normal,
        Ink::CYAN,
        format_args!("{link} {}", words::name(peer, 1 - seat)),
    );
    let controls = controls_card::controls(&context.panel, info.panel_in(mode));
    for (control, y) in controls.iter().zip((card.y + 43..).step_by(23)) {
        screen.caption(y, Font::Bold, Ink::YELLOW, control.does);
        screen.caption(y + 10, Font::Normal, Ink::WHITE, widgets::fitted(&control.key, 37));
    }
}

pub fn draw_ending(
    context: &Context,
    peer: &Peer,
    game: &RoomGame,
    ending: &Ending,
    can_go_on: bool,
    age: u32,
    screen: &mut Screen,
) {
    let (headline, news) = words::ending(peer, ending, game.choice.rivals);
    let plate = plate(if matches!(ending.cause, Cause::Over { .. }) { 140 } else { 74 }, screen);
    screen.cycle(GLOW, Cycle::RAINBOW, age);
    if let Cause::Over { scores, .. } = ending.cause {
        screen.outline(plate, 2, GLOW);
        widgets::shadowed(screen, plate.y + 11, Ink::WHITE, "GAME OVER");
        for (seat, score) in (0..).zip(scores) {
            let card = Rect::new(WIDTH / 2 - 122 + 124 * i32::from(seat), plate.y + 36, 120, 32);
            let (x, ink) = (card.centre().x, if Some(seat) == peer.seat() { Ink::YELLOW } else { Ink::CYAN });
            screen.outline(card, 1, if scores.iter().max() == Some(&score) { ink } else { Ink::SLATE });
            screen.text((x, card.y + 6), Pen::new(Font::Normal, ink).centred(), words::name(peer, seat));
            screen.text((x, card.y + 19), Pen::new(Font::Bold, Ink::WHITE).centred(), score);
        }
        let (font, y) = if headline.len() <= 16 { (Font::Large, 77) } else { (Font::Bold, 81) };
        screen.caption(plate.y + y, font, Ink::YELLOW, headline);
    } else {
        screen.caption(plate.y + 14, Font::Bold, Ink::YELLOW, headline);
    }
    widgets::paragraph(screen, plate.bottom() - 39, 2, Ink::GREEN, &news);
    if can_go_on {
        widgets::hints(screen, plate.bottom() - 15, &[(widgets::choose_key(&context.legend()), "CONTINUE")]);
    }
}
