//! The end of a game for a team: their score, what each did, and who did more.
//!
//! The cabinet writes GAME OVER across the middle, so the team's score is above it and the verdict below.

use upright_board::{Direction, Font, Ink, Pen, Point, Screen, WIDTH};

use super::art;
use super::colors::PLASMA;
use super::team::INKS;
use crate::game::{Robostorm, TALLY_LINE, TALLY_LINES, VERDICT};
use crate::player::Player;

/// The middle of each player's column.
const COLUMNS: [i32; 2] = [70, WIDTH - 70];
const FIGURES: i32 = 98;
const FIRST_LINE: i32 = 130;
const LINE_PITCH: i32 = 14;

type Figure = fn(&Player) -> u32;
const LINES: [(&str, Figure); TALLY_LINES as usize] = [
    ("ROBOTS", |player| player.deeds.robots),
    ("HUMANS", |player| player.deeds.humans),
    ("REVIVALS", |player| player.deeds.revivals),
    ("SCORE", |player| player.score),
];

/// Draws the tally `since` frames after it began.
pub fn draw(game: &Robostorm, since: u32, screen: &mut Screen) {
    let counted = u64::from(game.team_score()) * u64::from(since.min(VERDICT)) / u64::from(VERDICT);
    screen.caption(27, Font::Bold, Ink::WHITE, "TEAM SCORE");
    screen.caption(41, Font::Large, PLASMA, counted);
    for (line, (label, figure)) in (0..).zip(LINES).take((since / TALLY_LINE) as usize) {
        let y = FIRST_LINE + line * LINE_PITCH;
        let figures = game.players.each_ref().map(figure);
        screen.caption(y, Font::Normal, Ink::WHITE, label);
        for seat in 0..2 {
            let ink = if figures[seat] >= figures[1 - seat] { INKS[seat] } else { Ink::GREY };
            screen.text((COLUMNS[seat], y), Pen::new(Font::Bold, ink).centred(), figures[seat]);
        }
    }
    for seat in 0..2 {
        let is_crowned = since >= VERDICT && game.leader() != Some(1 - seat);
        draw_figure(seat, is_crowned.then_some(since), screen);
    }
    match game.leader() {
        _ if since < VERDICT => {}
        Some(seat) => {
            screen.caption(200, Font::Bold, INKS[seat], format_args!("PLAYER {} SCORED MOST", seat + 1))
        }
        None => screen.caption(200, Font::Bold, Ink::WHITE, "EQUAL SCORES"),
    }
}

/// One who is crowned dances.
fn draw_figure(seat: usize, crowned_at_frame: Option<u32>, screen: &mut Screen) {
    let at = Point::new(COLUMNS[seat], FIGURES);
    let stride = crowned_at_frame.map_or(0, |frame| frame / 3);
    art::hero(seat, Direction::Down, stride).draw_large(screen, at, 3, 0);
    let outward = if seat == 0 { -34 } else { 34 };
    art::badge(seat).draw_large(screen, at + Point::new(outward, 0), 2, 0);
    if crowned_at_frame.is_some() {
        art::crown().draw_large(screen, at - Point::new(0, 30), 2, 0);
    }
}
