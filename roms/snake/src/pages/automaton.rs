//! The page that shows the controller of position.tsl lighting up as the pilot plays.
//!
//! Its states, arrows and conditions are read from the synthesized code, so it follows a change of rules.

use upright_board::{Direction, Font, Ink, Pen, Point, Rect, Screen};

use crate::art::{LIME, WALL, WALL_DARK, WALL_LIGHT};
use crate::field::SIDE;
use crate::rules::position::Controller;
use crate::rules::{Command, steer};
use crate::solo::{Solo, Transition};

const MAP_TILE: i32 = 5;
const MAP: Rect = Rect::new(18, 52, SIDE * MAP_TILE, SIDE * MAP_TILE);
const GRAPH_CENTRE: Point = Point::new(203, 102);
/// Pixels from the start state, in the middle, to the corners of the diamond on which the others lie.
const GRAPH_RADIUS: i32 = 50;
const NODE_RADIUS: i32 = 9;
/// A change of state stays lit for this many frames, since the next step would hide it too soon.
const AFTERGLOW_FRAMES: u32 = 24;

pub fn draw(snake: &Solo, screen: &mut Screen) {
    screen.caption(13, Font::Bold, Ink::YELLOW, "THE MIND OF THE SNAKE");
    screen.caption(24, Font::Normal, Ink::CYAN, "THE RULES THAT STEER IT, LIVE");
    map(snake, screen);
    let now = snake.game.rules.position;
    let Transition { from, frame } = snake.last_turn;
    let lit = (if snake.game.frames.wrapping_sub(frame) < AFTERGLOW_FRAMES { from } else { now }, now);
    let places = places();
    let arrow = |screen: &mut Screen, (from, to): (Controller, Controller), ink| {
        arrow(screen, places[from as usize], places[to as usize], ink);
    };
    Controller::TRANSITIONS.iter().for_each(|&(from, to, _)| arrow(screen, (from, to), WALL));
    arrow(screen, lit, Ink::YELLOW);
    for &state in Controller::STATES {
        node(screen, places[state as usize], state, state == now);
    }
    readout(snake, lit, screen);
}

/// How the head moves in `state` when no key is pushed.
fn drift(mut state: Controller) -> Point {
    const MIDDLE: Point = crate::field::START;
    steer(&mut state, None, MIDDLE) - MIDDLE
}

fn heading(state: Controller) -> Option<Direction> {
    let Point { x, y } = drift(state);
    Direction::of(x, y)
}

/// The start state in the middle, and the others clockwise round it by heading.
fn places() -> Vec<Point> {
    let mut others: Vec<_> = Controller::STATES.iter().copied().skip(1).collect();
    others.sort_by_key(|&state| heading(state).map(|way| way as u8));
    let mut places = vec![GRAPH_CENTRE; Controller::STATES.len()];
    for (rank, &state) in (0..).zip(&others) {
        let round = rank * 4 * GRAPH_RADIUS / others.len() as i32;
        let (corner, along) = (Direction::Up.turned(round / GRAPH_RADIUS * 2), round % GRAPH_RADIUS);
        places[state as usize] += corner.step() * (GRAPH_RADIUS - along) + corner.turned(2).step() * along;
    }
    places
}

fn arrow(screen: &mut Screen, from: Point, to: Point, ink: Ink) {
    if from == to {
        let outward = from - GRAPH_CENTRE;
        let way = Direction::nearest(outward.x, outward.y).unwrap_or(Direction::UpRight).step();
        let reach = if way.x != 0 && way.y != 0 { NODE_RADIUS - 1 } else { NODE_RADIUS + 2 };
        disc(screen, from + way * reach, 5, ink);
        return disc(screen, from + way * reach, 4, Ink::BLACK);
    }
    let span = to - from;
    let length = (span.x * span.x + span.y * span.y).isqrt().max(1);
    // Pixels back from the tip, and to the right of the line between the two centres.
    let point = |back: i32, aside: i32| {
        let rounded = |scaled: i32| (2 * scaled + length).div_euclid(2 * length);
        to + Point::new(rounded(-span.x * back - span.y * aside), rounded(-span.y * back + span.x * aside))
    };
    // Arrows between outer states run side by side, one each way.
    let aside = if from == GRAPH_CENTRE { 0 } else { 3 };
    let tip = NODE_RADIUS + 2;
    screen.line(point(length - tip, aside), point(tip, aside), ink);
    for barb in -3..=3 {
        screen.line(point(tip, aside), point(tip + 5, aside + barb), ink);
    }
}

fn disc(screen: &mut Screen, centre: Point, radius: i32, ink: Ink) {
    for y in -radius..=radius {
        let half = (radius * radius + radius - y * y).isqrt();
        screen.fill(Rect::around(centre + Point::new(0, y), 2 * half + 1, 1), ink);
    }
}

fn node(screen: &mut Screen, at: Point, state: Controller, lit: bool) {
    let (rim, face, sign) =
        if lit { (Ink::WHITE, Ink::YELLOW, Ink::BLACK) } else { (WALL_LIGHT, WALL_DARK, Ink::WHITE) };
    disc(screen, at, NODE_RADIUS, rim);
    disc(screen, at, NODE_RADIUS - 1, face);
    screen.text(at - Point::new(3, 3), Pen::new(Font::Bold, sign), symbol(state));
}

fn symbol(state: Controller) -> char {
    match heading(state) {
        Some(Direction::Up) => '↑',
        Some(Direction::Right) => '→',
        Some(Direction::Down) => '↓',
        Some(Direction::Left) => '←',
        // Asleep, until the first key.
        _ => 'Z',
    }
}

/// The game in miniature.
fn map(snake: &Solo, screen: &mut Screen) {
    screen.outline(MAP.inset(-3), 2, WALL);
    let square =
        |at: Point| Rect::new(MAP.x + at.x * MAP_TILE, MAP.y + at.y * MAP_TILE, MAP_TILE - 1, MAP_TILE - 1);
    if let Some(apple) = snake.game.cells.apple {
        disc(screen, square(apple).centre(), 2, Ink::RED);
    }
    for (index, segment) in snake.game.field.snake.iter().enumerate() {
        screen.fill(square(segment.at), if index == 0 { LIME } else { Ink::GREEN });
    }
}

/// The lit transition in the specification's words, and what collision.tsl made of the step.
fn readout(snake: &Solo, (from, to): (Controller, Controller), screen: &mut Screen) {
    let taken = Controller::TRANSITIONS.iter().find(|each| (each.0, each.1) == (from, to));
    let Point { x, y } = drift(to);
    let update = |cell: &str, by: i32| match by {
        0 => format!("[{cell} <- {cell}]"),
        _ => format!("[{cell} <- {cell} {} {}]", if by < 0 { '-' } else { '+' }, by.abs()),
    };
    let game = &snake.game;
    let just_fed = game.last_meal.is_some_and(|meal| game.frames.wrapping_sub(meal.frame) < AFTERGLOW_FRAMES);
    let (command, ink) = match game.cells.command {
        Command::CarryOn if just_fed => (Command::Eat, Ink::RED),
        Command::CarryOn => (Command::CarryOn, Ink::GREEN),
        other => (other, Ink::RED),
    };
    let lines = [
        ("IF", taken.map_or("", |each| each.2).to_owned(), if from == to { Ink::WHITE } else { Ink::YELLOW }),
        ("THEN", if x == 0 { update("headY", y) } else { update("headX", x) }, Ink::WHITE),
        ("AND", format!("[command <- {command:?}()]"), ink),
    ];
    for ((word, text, ink), y) in lines.into_iter().zip((173..).step_by(10)) {
        screen.text((54, y), Pen::new(Font::Normal, Ink::CYAN).right(), word);
        screen.text((60, y), Pen::new(Font::Normal, ink), text);
    }
}

#[cfg(test)]
mod tests {
    use upright_board::{Cartridge, SECOND, Setup};
    use upright_testkit::{Player, Run};

    use super::*;
    use crate::{Snake, field};

    #[test]
    fn the_one_lit_state_lies_the_way_that_the_snake_is_going() {
        let mut run = Run::<Snake>::new(&Setup::new(&Snake::info(), 1), Player::Pilot);
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..100 {
            let mut screen = Screen::default();
            draw(run.play(SECOND / 4).game.solo(), &mut screen);
            let field = &run.game.solo().game.field;
            let going = field::side(field.snake[1].at, field.head()).step() * i32::from(!field.resting);
            let is_lit = |at: &Point| screen.ink_at(*at + Point::new(NODE_RADIUS - 2, 0)) == Ink::YELLOW;
            let lit: Vec<_> = places().into_iter().filter(is_lit).collect();
            assert_eq!(lit, [GRAPH_CENTRE + going * GRAPH_RADIUS]);
            seen.insert(going);
        }
        assert_eq!(seen.len(), Controller::STATES.len());
    }
}
