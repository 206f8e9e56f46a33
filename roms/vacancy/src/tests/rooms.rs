//! Doors, rooms, lamps and what they pay.

use upright_board::{Controls, Point, SECOND};

use super::{BACK_OF_ROOM, FAR_STEP, INSIDE, NEAR_STEP, lobby, quiet, setup};
use crate::cells::{Cell, Cells, PIXEL};
use crate::game::Phase;
use crate::ghost::Kind::{Bellhop, Sleepwalker};
use crate::room::{self, Room};
use crate::{door, lamp};

#[test]
fn a_room_pays_by_the_square_of_its_guests() {
    for (guests, points) in [(1, 200), (2, 800), (5, 5000), (12, 28_800), (14, 28_800)] {
        let mut game = (0..guests).fold(lobby(&[FAR_STEP]), |game, _| game.with(Sleepwalker, INSIDE));
        game.hold(Controls::A, 1);
        assert_eq!(game.score(), points);
        game.hold(Controls::NONE, 2 * SECOND);
        let room = game.world.plan.rooms[0];
        assert!(game.world.ghosts.iter().all(|ghost| !ghost.is_awake() && room.cells.has(ghost.cell())));
    }
}

#[test]
fn ghosts_follow_through_an_open_room_and_a_taken_one_is_lit_and_locked() {
    let mut game = lobby(&[FAR_STEP]).with(Sleepwalker, NEAR_STEP);
    game.wait_until(2 * SECOND, |game| game.world.ghosts[0].cell() == BACK_OF_ROOM);
    game.hold(Controls::A, 1);
    game.hold(Controls::NONE, SECOND);
    game.hold(Controls::A, 1);
    assert_eq!(game.world.ways.reach(INSIDE.into()), game.world.plan.rooms[0].cells);
    assert!(lamp::lit_cells(&game.world).has(INSIDE));
}

#[test]
fn shutting_himself_in_with_a_ghost_pays_nothing() {
    let mut game = lobby(&[Cell::new(2, 2)]).with(Sleepwalker, INSIDE);
    game.hold(Controls::A, 1);
    assert!(game.score() == 0 && game.world.ghosts[0].is_awake());
}

#[test]
fn a_door_that_is_slammed_a_little_early_carries_him_out() {
    let mut game = lobby(&[Cell::new(2, 2)]).with(Sleepwalker, BACK_OF_ROOM);
    game.hold(Controls::DOWN, 2);
    game.hold(Controls::DOWN | Controls::A, 1);
    assert_eq!((game.cell(), game.score()), (FAR_STEP, 200));
}

#[test]
fn no_ghost_touches_him_through_a_shut_door() {
    let mut game = lobby(&[INSIDE]).with(Sleepwalker, NEAR_STEP);
    game.world.watchmen[0].at += Point::new(0, 10 * PIXEL);
    game.world.ghosts[0].at += Point::new(0, -7 * PIXEL);
    game.hold(Controls::A, 3 * SECOND);
    assert!(game.world.watchmen[0].is_walking());
}

#[test]
fn a_room_that_was_woken_pays_only_what_a_larger_crowd_adds() {
    let mut game = lobby(&[FAR_STEP]).with(Sleepwalker, INSIDE).with(Sleepwalker, INSIDE);
    game.hold(Controls::A, 1);
    game.hold(Controls::NONE, SECOND);
    room::empty(&mut game.world, 0);
    let mut game = game.with(Bellhop, BACK_OF_ROOM);
    game.hold(Controls::NONE, 12);
    game.hold(Controls::A, 1);
    assert_eq!(game.score(), 1800);
}

#[test]
fn the_last_room_pays_for_every_sleeper() {
    let mut game = lobby(&[FAR_STEP]).with(Sleepwalker, INSIDE).with(Sleepwalker, INSIDE);
    game.world.plan.rooms[1..].iter_mut().for_each(|room| *room = Room { points: 1, ..*room });
    game.hold(Controls::A, 1);
    assert_eq!(game.score(), 800 + 2 * room::FULL_HOUSE);
}

#[test]
fn in_the_mirror_hall_one_spin_takes_two_rooms() {
    let mut game = quiet(&setup(1).at_chapter(10))
        .with(Sleepwalker, Cell::new(0, 0))
        .with(Sleepwalker, Cell::new(12, 0));
    game.world.watchmen[0].start_at(Cell::new(0, 3));
    game.hold(Controls::A, 1);
    assert_eq!(game.score(), 400);
}

#[test]
fn clockwork_turns_only_the_doors_in_the_corridors() {
    let mut game = quiet(&setup(1).at_chapter(11));
    let before = game.world.plan.doors;
    game.hold(Controls::NONE, door::CLOCKWORK);
    for (was, is) in before.iter().zip(game.world.plan.doors.iter()) {
        assert_eq!(was.is_upright != is.is_upright, is.room.is_none());
    }
}

#[test]
fn lamps_in_a_run_pay_more_and_the_last_one_ends_the_floor() {
    let mut game = lobby(&[Cell::new(4, 8)]);
    game.light(Cells::ALL.without(Cell::new(4, 8)).without(Cell::new(0, 7)));
    game.world.tip = crate::tip::Tip::Gone;
    game.hold(Controls::LEFT, 70);
    game.hold(Controls::UP, 14);
    let Phase::Tally { bonus: [bonus, 0] } = game.phase else { panic!("{:?}", game.phase) };
    assert_eq!((game.score() - bonus, bonus), (10 + 20, 78 * 20));
}
