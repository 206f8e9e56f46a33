//! The score line, and what is written over the river.

use std::fmt::Display;

use upright_board::{Font, HEIGHT, Ink, Pen, PlayerScore, Point, Rect, SECOND, Screen, WIDTH};

use super::art::{self, ART, HEAT_INKS, SIDE_INKS};
use crate::boat::{Boat, State};
use crate::flotsam::Junk;
use crate::game::{Backwater, Phase};
use crate::river::{self, MIDDLE};
use crate::shell::Flight;
use crate::swarm::MAYFLIES;
use crate::world::World;

/// Frames of a stage for which its title shows, and its hint.
const TITLE: u32 = 3 * SECOND / 2;
const HINT: u32 = 5 * SECOND;
/// A player is prompted to bat until they have made this many returns.
const LESSONS: u32 = 3;
/// The prompt lights up this many frames before a shell reaches the lane.
const SWING_NOW: i32 = 26;

pub fn draw_scores(game: &Backwater, screen: &mut Screen) {
    let world = &game.world;
    let [first, second] = world.boats.map(|boat| {
        let spare = boat.lives - u32::from(boat.is_afloat());
        PlayerScore::new(boat.score, SIDE_INKS[boat.side]).lives(
            spare,
            &ART.spare_boat,
            art::livery(boat.side),
        )
    });
    let [left, right] = world.boats.map(|boat| if world.is_human(boat.side) { boat.score } else { 0 });
    let counted = if world.are_rivals { left.max(right) } else { left.saturating_add(right) };
    let has_second = world.boats[1].state != State::Absent;
    let mode = match (world.are_rivals, world.has_cpu) {
        (true, true) => "VERSUS CPU  ",
        (true, false) => "VERSUS  ",
        _ if has_second => "CO-OP  ",
        _ => "",
    };
    let middle = format_args!("{mode}STAGE {}", world.number);
    screen.score_line(first, has_second.then_some(second), counted, middle, game.frames);
}

pub fn draw_calls(game: &Backwater, screen: &mut Screen) {
    let world = &game.world;
    match game.phase {
        Phase::Battle => draw_battle_calls(world, screen),
        Phase::Cleared { rally, bonus, is_perfect } => {
            match (world.stage().mayflies, is_perfect) {
                (Some(_), true) => call(screen, -30, Font::Large, Ink::YELLOW, "PERFECT!"),
                (Some(_), _) => {
                    call(screen, -30, Font::Large, Ink::WHITE, format_args!("{} OF {MAYFLIES}", world.kills))
                }
                (None, _) => call(screen, -30, Font::Large, Ink::YELLOW, "ALL CLEAR"),
            }
            call(screen, -6, Font::Bold, Ink::WHITE, format_args!("LONGEST RALLY {rally}"));
            call(
                screen,
                8,
                Font::Bold,
                Ink::YELLOW,
                format_args!("BONUS {}", bonus.min(game.phase_frames * 250)),
            );
        }
        Phase::Ending if world.are_rivals => {
            let [left, right] = world.boats.map(|boat| boat.score);
            let side = usize::from(right > left);
            let result = match side {
                _ if left == right => "A DRAW",
                0 => "PLAYER 1 WINS",
                _ if world.has_cpu => "CPU WINS",
                _ => "PLAYER 2 WINS",
            };
            call(screen, -20, Font::Large, SIDE_INKS[side], result);
        }
        Phase::Ending | Phase::Over => {}
    }
    for boat in world.boats.iter().filter(|boat| boat.is_afloat() && world.is_human(boat.side)) {
        draw_lesson(boat, world, screen);
    }
}

fn draw_battle_calls(world: &World, screen: &mut Screen) {
    let stage = world.stage();
    if world.frames < TITLE {
        call(screen, -22, Font::Bold, Ink::WHITE, format_args!("STAGE {}", world.number));
        let font = if stage.title.len() > 13 { Font::Bold } else { Font::Large };
        call(screen, -8, font, Ink::YELLOW, stage.title);
    }
    if world.frames < HINT {
        let is_duel_opening = world.are_rivals && world.number == 1;
        note(screen, if is_duel_opening { "A BATTED BALL SINKS YOUR RIVAL" } else { stage.hint });
    } else if let Some(ball) = world.best_ball() {
        let rally = format_args!("RALLY {}  ×{}", ball.returns, ball.multiplier());
        let pen = Pen::new(Font::Bold, HEAT_INKS[ball.heat() as usize]).centred();
        screen.fill(Rect::around(Point::new(MIDDLE.x, HEIGHT - 5), 112, 11), Ink::BLACK);
        screen.text((MIDDLE.x, HEIGHT - 8), pen, rally);
    }
}

/// Tells a new player to bat what is coming, and lights up when it is time.
fn draw_lesson(boat: &Boat, world: &World, screen: &mut Screen) {
    let coming = world.shells.iter().filter(|shell| shell.flight != Flight::Shot || world.has_two_boats());
    let soonest = coming.filter_map(|shell| shell.arrival(boat.side)).min();
    let is_mine_near = world.flotsam.iter().any(|junk| {
        junk.kind == Junk::Mine && junk.at.y < boat.row && (junk.at - boat.at()).length().round() < 60
    });
    let is_time = match soonest {
        _ if is_mine_near => false,
        Some((frames, _)) if boat.deeds.returns < LESSONS => frames <= SWING_NOW,
        _ => return,
    };
    let above = if boat.row.round() < river::FIRST_ROW + 36 || is_mine_near { -26 } else { 26 };
    let at = boat.at().round() + Point::new(river::facing(boat.side) * 6, -above);
    let (paper, ink) = if is_time { (Ink::YELLOW, Ink::BLACK) } else { (Ink::BLACK, Ink::WHITE) };
    screen.fill(Rect::around(at, 35, 11), paper);
    screen.text(at - Point::new(0, 3), Pen::new(Font::Bold, ink).centred(), "BAT!");
}

/// A line `down` from the middle of the river.
fn call(screen: &mut Screen, down: i32, font: Font, ink: Ink, text: impl Display) {
    screen.text((MIDDLE.x + 2, MIDDLE.y + down + 2), Pen::new(font, Ink::BLACK).centred(), &text);
    screen.edged_text((MIDDLE.x, MIDDLE.y + down), Pen::new(font, ink).centred(), &text);
}

/// A line at the bottom, on a black plate.
fn note(screen: &mut Screen, text: &str) {
    let width = Font::Normal.width(text.len());
    screen.fill(Rect::new((WIDTH - width) / 2, HEIGHT - 10, width, 7).inset(-2), Ink::BLACK);
    screen.caption(HEIGHT - 10, Font::Normal, Ink::WHITE, text);
}
