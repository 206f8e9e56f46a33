//! Words over the play: the scores, the stage's name, its bonuses, and the gauges.

use std::fmt::Display;

use upright_board::{Font, Ink, Pen, PlayerScore, Point, Pose, Rect, SECOND, Screen, WIDTH};

use super::art::{self, SHEETS};
use crate::enemies::gaffer;
use crate::enemy::Kind;
use crate::game::{BREAK, Bonus, Highstrung, Phase};
use crate::rigger::State;
use crate::stages::Goal;
use crate::world::World;

const BOARD_WIDTH: i32 = 220;
/// A board hangs high, except where it would hide the riggers cheering at the bell.
const BOARD_TOPS: [i32; 2] = [44, 140];
/// A board is lowered on its cables in this many frames.
const LOWERING: i32 = 16;
/// Frames before the bonuses show, and from one line of them to the next.
const FIRST_BONUS: u32 = 40;
const NEXT_BONUS: u32 = 22;
const GAUGE_ROW: i32 = 25;

pub fn draw(game: &Highstrung, screen: &mut Screen) {
    let world = &game.world;
    match game.phase {
        Phase::Ready => {
            let top = draw_board(BOARD_TOPS[0], 44, game.phase_frames, screen);
            screen.caption(top + 9, Font::Bold, Ink::WHITE, format_args!("STAGE {}", world.number));
            screen.caption(top + 21, Font::Large, Ink::YELLOW, world.stage().name);
        }
        Phase::Cleared(bonus) if game.phase_frames >= FIRST_BONUS => {
            draw_bonus(bonus, world, game.phase_frames - FIRST_BONUS, screen);
        }
        Phase::Climbing => draw_gauges(world, screen),
        _ => {}
    }
    let [first, second] =
        world.riggers.map(|rigger| PlayerScore::new(rigger.score, art::ink_of(rigger.seat)));
    let first = first.lives(game.spares, &SHEETS.life, Pose::PLAIN);
    // The spare lives are the crew's, so both sides show them.
    let second = second.lives(game.spares, &SHEETS.life, Pose::PLAIN.swapping(Ink::YELLOW, Ink::WHITE));
    let second = (world.riggers[1].state != State::Absent).then_some(second);
    screen.score_line(first, second, game.team_score(), format_args!("STAGE {}", world.number), game.frames);
}

/// Draws a black board with a striped edge, and gives the row of its top.
fn draw_board(top: i32, height: i32, frames: u32, screen: &mut Screen) -> i32 {
    let to_come = if screen.calm { 0 } else { (LOWERING - frames as i32).max(0).pow(2) / 3 };
    let board = Rect::new((WIDTH - BOARD_WIDTH) / 2, top - to_come, BOARD_WIDTH, height);
    for x in [board.x + 24, board.right() - 26] {
        screen.fill(Rect::new(x, 0, 1, board.y), Ink::BLACK);
    }
    draw_panel(board, screen);
    board.y
}

pub fn draw_panel(area: Rect, screen: &mut Screen) {
    screen.fill(area, Ink::BLACK);
    screen.clipped(area.inset(1), |screen| {
        for x in (area.x..area.right()).step_by(12) {
            for row in 0..3 {
                for y in [area.y + 1, area.bottom() - 4] {
                    screen.fill(Rect::new(x + 2 - row, y + row, 6, 1), Ink::YELLOW);
                }
            }
        }
    });
}

fn draw_bonus(bonus: Bonus, world: &World, frames: u32, screen: &mut Screen) {
    let lines = [("TIME BONUS", bonus.time), ("EVERY RIVET", bonus.rivets), ("TOWER FINISHED", bonus.tower)];
    let paid = || lines.into_iter().filter(|&(_, points)| points > 0);
    let top = draw_board(
        BOARD_TOPS[usize::from(world.bell.is_some())],
        32 + 12 * paid().count() as i32,
        frames,
        screen,
    );
    let heading = match world.stage().goal {
        Goal::Bell => "WELL RIGGED!",
        Goal::Gaffer { .. } => "HE'S FIRED!",
        Goal::Break => "BACK TO WORK",
    };
    screen.caption(top + 9, Font::Large, Ink::YELLOW, heading);
    for (line, (label, points)) in (0..frames / NEXT_BONUS).zip(paid()) {
        let y = top + 28 + 12 * line as i32;
        screen.text((60, y), Pen::new(Font::Bold, Ink::WHITE), label);
        screen.text((WIDTH - 60, y), Pen::new(Font::Bold, Ink::GREEN).right(), points);
    }
}

fn draw_gauges(world: &World, screen: &mut Screen) {
    match world.stage().goal {
        Goal::Break => announce(BREAK.saturating_sub(world.tower.frames).div_ceil(SECOND), screen),
        Goal::Gaffer { bout } => {
            let hits =
                world.enemies.iter().find(|enemy| enemy.kind == Kind::Gaffer).map_or(0, |gaffer| gaffer.hits);
            let all = gaffer::hits_to_win(bout) as i32;
            for place in 0..all {
                let cell = Rect::new(WIDTH / 2 - all * 8 + place * 16, GAUGE_ROW, 14, 5);
                screen.fill(cell.inset(-1), Ink::BLACK);
                screen.fill(cell, if place < all - hits as i32 { Ink::GREEN } else { Ink::BLACK });
            }
        }
        Goal::Bell if world.sweep >= 2 => announce(format_args!("SWEEP ×{}", world.sweep), screen),
        Goal::Bell => {}
    }
}

fn announce(text: impl Display, screen: &mut Screen) {
    screen.edged_text(Point::new(WIDTH / 2, GAUGE_ROW), Pen::new(Font::Large, Ink::YELLOW).centred(), text);
}
