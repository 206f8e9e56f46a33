//! What a duel announces: the round, the count, and who won and why.

use std::fmt::Display;

use upright_board::{Cycle, Font, Ink, Pen, Point, Rect, Screen};

use super::{INKS, name, portrait, tag};
use crate::art::{self, TILE, WALL_LIGHT};
use crate::duel::{
    APPLES_PER_ROUND, BEAT_FRAMES, COUNT, Duel, Fate, MOST_ROUNDS, Phase, ROUNDS_TO_WIN, Rival, Verdict,
};
use crate::field::SIDE;
use crate::view::{FLOOR, middle, plate};

const GO_FRAMES: u32 = 20;
const MIDDLE_X: i32 = FLOOR.centre().x;
const PLATE_WIDTH: i32 = 196;

/// The count goes between the two snakes, and under them, so that it hides neither.
pub fn on_the_floor(duel: &Duel, screen: &mut Screen) {
    let at = FLOOR.centre() - Point::new(0, 7);
    let pen = Pen::new(Font::Large, Ink::YELLOW).centred();
    match duel.phase {
        Phase::CountIn => screen.text(at, pen, COUNT - duel.phase_frames / BEAT_FRAMES),
        Phase::Playing if duel.phase_frames < GO_FRAMES => screen.text(at, pen, "GO!"),
        _ => {}
    }
}

pub fn over_the_field(duel: &Duel, screen: &mut Screen) {
    match duel.phase {
        Phase::Title => {
            tags(duel, screen);
            title(duel, screen);
        }
        Phase::CountIn => tags(duel, screen),
        Phase::Playing | Phase::Stopped => {}
        Phase::Result => result(duel, screen),
        Phase::Ending | Phase::Over => ending(duel, screen),
    }
}

/// Says whose each snake is: above the first, and below the second.
fn tags(duel: &Duel, screen: &mut Screen) {
    for (seat, rows) in [(0, -1), (1, 1)] {
        let neck = duel.round.snakes[seat].body[1].at;
        let centre = middle(FLOOR.corner(), neck + Point::new(0, rows));
        screen.fill(Rect::around(centre, 3 * TILE, TILE), Ink::BLACK);
        screen.text(centre - Point::new(0, 3), Pen::new(Font::Bold, INKS[seat]).centred(), tag(duel, seat));
    }
}

fn title(duel: &Duel, screen: &mut Screen) {
    let top = 22;
    wide_plate(top, 52, WALL_LIGHT, screen);
    if duel.rival == Rival::Challenger && duel.round_number == 1 {
        line(top + 7, Font::Large, INKS[1], "CHALLENGER!", screen);
    } else {
        line(top + 7, Font::Large, Ink::YELLOW, format_args!("ROUND {}", duel.round_number), screen);
    }
    let stakes = match duel.wins.map(|wins| wins + 1 == ROUNDS_TO_WIN) {
        _ if duel.round_number == MOST_ROUNDS => "LAST ROUND".into(),
        [true, true] => "DECIDING ROUND".into(),
        [true, false] => format!("MATCH POINT {}", name(duel, 0)),
        [false, true] => format!("MATCH POINT {}", name(duel, 1)),
        [false, false] => format!("FIRST TO {ROUNDS_TO_WIN} ROUNDS"),
    };
    line(top + 26, Font::Bold, Ink::WHITE, stakes, screen);
    let aim = format!("SURVIVE, OR EAT {APPLES_PER_ROUND} APPLES");
    line(top + 38, Font::Normal, Ink::CYAN, aim, screen);
}

fn result(duel: &Duel, screen: &mut Screen) {
    const HEIGHT: i32 = 62;
    // In the half of the field where the round was not settled.
    let snakes = &duel.round.snakes;
    let culprit = snakes.iter().find(|snake| snake.fate != Fate::Slides).unwrap_or(&snakes[0]);
    let top = if culprit.head().y < SIDE / 2 { FLOOR.bottom() - 17 - HEIGHT } else { FLOOR.y + 17 };
    if let Verdict::Won(seat) = duel.round.verdict {
        wide_plate(top, HEIGHT, INKS[seat], screen);
        line(top + 7, Font::Large, INKS[seat], name(duel, seat), screen);
        let points = duel.round_points(seat);
        line(top + 27, Font::Bold, Ink::WHITE, format_args!("WINS THE ROUND +{points}"), screen);
        line(top + 45, Font::Normal, Ink::CYAN, why_won(duel, seat), screen);
    } else {
        wide_plate(top, HEIGHT, WALL_LIGHT, screen);
        line(top + 7, Font::Large, Ink::YELLOW, "DRAW", screen);
        line(top + 27, Font::Bold, Ink::WHITE, "NO POINTS", screen);
        let why = match snakes[0].fate {
            Fate::Meets => "HEAD ON!",
            fate if fate.is_crash() => "BOTH CRASHED AT ONCE",
            _ => "TIME UP: EQUAL APPLES",
        };
        line(top + 45, Font::Normal, Ink::CYAN, why, screen);
    }
}

fn why_won(duel: &Duel, winner: usize) -> String {
    let loser = name(duel, 1 - winner);
    match duel.round.snakes[1 - winner].fate {
        Fate::HitsWall => format!("{loser} HIT A WALL"),
        Fate::BitesItself => format!("{loser}'S SNAKE BIT ITSELF"),
        Fate::HitsRival => format!("{loser} WAS CUT OFF"),
        _ if duel.round.seconds_left() == 0 => "TIME UP: MOST APPLES WINS".into(),
        _ => format!("FIRST TO {APPLES_PER_ROUND} APPLES"),
    }
}

/// It stays above the middle of the screen, where the cabinet writes GAME OVER.
fn ending(duel: &Duel, screen: &mut Screen) {
    screen.cycle(WALL_LIGHT, Cycle::RAINBOW, duel.frames);
    let top = 14;
    wide_plate(top, 84, WALL_LIGHT, screen);
    let Verdict::Won(seat) = duel.verdict() else {
        for (seat, x) in [(0, MIDDLE_X - 40), (1, MIDDLE_X + 40)] {
            portrait(seat, 5, Point::new(x, top + 19), duel.frames, screen);
        }
        line(top + 36, Font::Large, Ink::YELLOW, "DRAWN MATCH", screen);
        return line(
            top + 62,
            Font::Bold,
            Ink::WHITE,
            format_args!("TIED AFTER {MOST_ROUNDS} ROUNDS"),
            screen,
        );
    };
    portrait(seat, 9, Point::new(MIDDLE_X, top + 21), duel.frames, screen);
    let hop = i32::from(duel.frames % 24 < 6);
    screen.put(art::crown(true), (MIDDLE_X + 4 * TILE, top + 10 - hop));
    line(top + 33, Font::Large, INKS[seat], name(duel, seat), screen);
    let (won, lost) = (duel.wins[seat], duel.wins[1 - seat]);
    let how = if won == lost { "WINS ON POINTS".into() } else { format!("WINS THE MATCH {won}-{lost}") };
    line(top + 53, Font::Bold, Ink::WHITE, how, screen);
    match duel.margin_points(seat) {
        0 => line(top + 68, Font::Normal, Ink::CYAN, format_args!("AFTER {MOST_ROUNDS} ROUNDS"), screen),
        bonus => line(top + 68, Font::Normal, Ink::CYAN, format_args!("BONUS {bonus}"), screen),
    }
}

fn wide_plate(top: i32, height: i32, ink: Ink, screen: &mut Screen) {
    plate(Rect::new(MIDDLE_X - PLATE_WIDTH / 2, top, PLATE_WIDTH, height), ink, screen);
}

fn line(y: i32, font: Font, ink: Ink, text: impl Display, screen: &mut Screen) {
    screen.text((MIDDLE_X, y), Pen::new(font, ink).centred(), text);
}
