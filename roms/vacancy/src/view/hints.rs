//! Teaching with no words: arrows through a room, and a button that shows when to press it. Each hint stops
//! once the player has done what it shows.

use upright_board::{Font, Ink, Pen, Point, Pose, Screen};

use super::art;
use crate::cells::{Cell, Cells, PIXEL, apart, main_way, on_screen};
use crate::game::Vacancy;
use crate::ghost::Ghost;
use crate::watchman::Watchman;
use crate::world::World;
use crate::{door, room};

/// The hints stop after this many guests shut in, doors spun and dashes.
const GUESTS: u32 = 4;
const SPINS: u32 = 6;
const DASHES: u32 = 2;
/// The dash is offered when a ghost is this near.
const DANGER: i32 = 36 * PIXEL;

pub fn draw(game: &Vacancy, screen: &mut Screen) {
    let world = &game.world;
    for watchman in world.walkers().filter(|watchman| watchman.seat == 0 || game.cpu.is_none()) {
        let door =
            door::in_reach(world, watchman.seat).filter(|&door| is_worth_a_spin(world, watchman, door));
        let is_near = |ghost: &Ghost| {
            ghost.is_dangerous()
                && apart(ghost.at, watchman.at) < DANGER
                && world.ways.spread(ghost.goal.into()).has(watchman.cell())
        };
        // On the top row there is no room over his head.
        let rise = if watchman.cell().point().y == 0 { -19 } else { 22 };
        let over_head = on_screen(watchman.at) - Point::new(0, rise);
        if door.is_some() {
            draw_button(over_head, "A", world.frames, screen);
        } else if watchman.deeds.dashes < DASHES && watchman.recharge == 0 && world.ghosts.iter().any(is_near)
        {
            draw_button(over_head, "B", world.frames, screen);
        }
    }
}

/// Whether a beginner should spin this door: to shut ghosts in, or to open a room.
fn is_worth_a_spin(world: &World, watchman: &Watchman, number: usize) -> bool {
    let door = world.plan.doors[number];
    let opens = door.cells().has(watchman.cell())
        && !door.cells().without(world.ways.reach(watchman.cell().into())).is_empty();
    opens && watchman.deeds.spins < SPINS
        || watchman.deeds.guests < GUESTS && room::would_shut_in(world, watchman.seat, number) > 0
}

pub fn draw_button(at: Point, letter: &str, frame: u32, screen: &mut Screen) {
    let is_down = screen.blink(frame, 10);
    screen.put(art::button(is_down), at);
    screen.text(
        at + Point::new(1, -5 + 2 * i32::from(is_down)),
        Pen::new(Font::Normal, Ink::WHITE).centred(),
        letter,
    );
}

/// Arrows run through each open room, from the doorstep that is nearer to a beginner to the other.
pub fn draw_trails(world: &World, screen: &mut Screen) {
    let Some(beginner) = world.walkers().find(|watchman| watchman.deeds.guests < GUESTS) else { return };
    let steps = world.ways.distances(beginner.cell().into());
    for number in 0..world.plan.doors.len() {
        let Some(room) = room::closed_by(world, number) else { continue };
        let doorsteps = world.plan.doors[number].cells().without(room.cells);
        let by_distance = |cell: &Cell| steps[cell.index()];
        let ends = doorsteps.iter().min_by_key(by_distance).zip(doorsteps.iter().max_by_key(by_distance));
        let Some((mut cell, exit)) = ends.filter(|_| !room.cells.has(beginner.cell())) else { continue };
        let ways = world.ways.within(room.cells | doorsteps);
        while let Some(next) =
            ways.first_steps(cell, Cells::from(exit)).iter().next().filter(|_| cell != exit)
        {
            let at = on_screen(cell.centre().toward(next.centre(), 4 + world.frames / 2 % 14, 22));
            let way = main_way(next.point() - cell.point()).map(Into::into).unwrap_or_default();
            screen.posed(art::arrow(), at, Pose::PLAIN.rotated(way));
            cell = next;
        }
    }
}
