//! Each kind of ghost does what its page says.

use upright_board::{Cartridge, Controls, Direction, SECOND};

use super::{FAR_STEP, INSIDE, lobby, quiet, setup};
use crate::Vacancy;
use crate::cells::{Cell, Cells};
use crate::game::Phase;
use crate::ghost::{Kind, State};
use crate::{lamp, manager};

const CORNER: Cell = Cell::new(12, 8);

fn has_fainted(game: &Vacancy) -> bool {
    game.world.watchmen[0].has_fainted()
}

#[test]
fn a_sleepwalker_comes_from_behind_and_a_bride_from_the_front() {
    for (kind, heading) in [(Kind::Sleepwalker, Direction::Left), (Kind::Bride, Direction::Right)] {
        let mut game = lobby(&[Cell::new(2, 8)]).with(kind, Cell::new(4, 7));
        game.world.watchmen[0].facing = Direction::Left;
        game.wait_until(30 * SECOND, has_fainted);
        assert_eq!(game.world.ghosts[0].heading, heading, "{kind:?}");
    }
}

#[test]
fn a_colonel_blows_his_bugle_charges_past_a_turning_and_is_dazed_by_the_wall() {
    let mut game = lobby(&[Cell::new(1, 8)]).with(Kind::Colonel, Cell::new(4, 8));
    game.world.ghosts[0].frames = SECOND;
    game.hold(Controls::NONE, 1);
    assert_eq!(game.world.ghosts[0].state, State::Busy);
    game.hold(Controls::UP, 20);
    game.wait_until(2 * SECOND, |game| game.world.ghosts[0].state == State::Dazed);
    assert!(game.world.ghosts[0].cell() == Cell::new(0, 8) && !has_fainted(&game));
}

#[test]
fn a_widow_passes_walls_only_in_the_dark() {
    for is_lit in [false, true] {
        let mut game = lobby(&[Cell::new(3, 8)]).with(Kind::Widow, Cell::new(3, 7));
        if is_lit {
            game.light(Cells::ALL.without(Cell::new(12, 0)));
        }
        game.hold(Controls::NONE, SECOND);
        assert_eq!(has_fainted(&game), !is_lit);
    }
}

#[test]
fn a_maid_puts_out_a_room_s_lamp_first_and_gives_up_near_the_end() {
    let mut game = lobby(&[CORNER]).with(Kind::Maid, Cell::new(4, 3));
    game.light(game.world.plan.rooms[0].cells | Cell::new(4, 4));
    game.world.ghosts[0].frames = 60 * SECOND;
    let mut nearly_done = game.clone();
    game.wait_until(6 * SECOND, |game| !lamp::lit_cells(&game.world).has(INSIDE));
    assert!(lamp::lit_cells(&game.world).has(Cell::new(4, 4)));

    nearly_done.light(Cells::ALL.without(Cell::new(0, 0)));
    nearly_done.hold(Controls::NONE, 6 * SECOND);
    assert_eq!(lamp::count_out(&nearly_done.world), 1);
}

#[test]
fn a_chef_leaves_soup_behind_him() {
    let mut game = lobby(&[CORNER]).with(Kind::Chef, Cell::new(0, 0));
    game.hold(Controls::NONE, 5 * SECOND);
    assert!(game.world.puddles.len() >= 2);
}

#[test]
fn a_bellhop_wakes_a_taken_room() {
    let mut game = lobby(&[FAR_STEP]).with(Kind::Sleepwalker, INSIDE).with(Kind::Bellhop, Cell::new(0, 0));
    game.hold(Controls::A, 1);
    game.world.watchmen[0].start_at(CORNER);
    game.wait_until(20 * SECOND, |game| game.world.ghosts[0].is_awake());
    assert!(!game.world.plan.rooms[0].is_taken() && game.world.ways.reach(INSIDE.into()).has(CORNER));
}

#[test]
fn the_manager_is_beaten_in_the_third_room() {
    let mut game = quiet(&setup(1).at_chapter(8));
    for (doorstep, inside) in [((3, 1), (1, 1)), ((3, 7), (1, 7)), ((9, 7), (11, 7))] {
        assert_eq!(game.phase, Phase::Play);
        game.world.ghosts.clear();
        game.world.watchmen[0].start_at(Cell::new(doorstep.0, doorstep.1));
        game = game.with(Kind::Manager, Cell::new(inside.0, inside.1));
        game.hold(Controls::A, 1);
    }
    assert!(matches!(game.phase, Phase::Tally { .. }) && game.score() > 3 * 1800 + manager::POINTS);
}

#[test]
fn the_manager_frees_the_rooms_when_none_is_left_for_him() {
    let mut game = quiet(&setup(1).at_chapter(8)).with(Kind::Manager, Cell::new(0, 0));
    for door in 0..game.world.plan.doors.len() {
        crate::door::turn(&mut game.world, door);
    }
    game.world.plan.rooms.iter_mut().for_each(|room| room.points = 1);
    game.world.watchmen[0].safe = u32::MAX;
    game.wait_until(10 * SECOND, |game| game.world.plan.rooms.iter().all(|room| !room.is_taken()));
    assert!(game.world.ways.reach(CORNER.into()).has(Cell::new(1, 1)));
}

#[test]
fn a_shut_room_is_safe_until_midnight_and_no_longer() {
    let mut game = Vacancy::new(&setup(1));
    game.wait_until(5 * SECOND, |game| game.phase == Phase::Play);
    game.world.watchmen[0].start_at(INSIDE);
    game.hold(Controls::A, game.world.clock.left);
    assert!(!has_fainted(&game));
    game.wait_until(10 * SECOND, has_fainted);
}

#[test]
fn each_further_life_lost_on_a_floor_gives_a_longer_start() {
    let mut game = Vacancy::new(&setup(1).at_chapter(14));
    let starts = [(); 3].map(|()| {
        game.wait_until(60 * SECOND, |game| game.phase == Phase::Ready);
        game.wait_until(10 * SECOND, |game| !game.world.ghosts.is_empty());
        game.phase_frames / SECOND
    });
    assert_eq!(starts, [2, 3, 4]);
}

#[test]
fn a_dancer_s_touch_ends_the_dance_and_costs_no_life() {
    let mut game = Vacancy::new(&setup(1).at_chapter(4));
    game.wait_until(30 * SECOND, |game| game.chapter() == 5);
    assert_eq!(game.world.watchmen[0].lives, 4);
}
