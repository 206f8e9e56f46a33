//! The plans are sound.

use upright_board::Direction;

use super::{floor_numbers, quiet, setup};
use crate::cells::{COLUMNS, Cell, Cells};
use crate::floors::{FLOORS, Goal};
use crate::plan::Plan;
use crate::{clock, door, room};

#[test]
fn every_lamp_can_be_reached_even_when_every_room_is_taken() {
    for floor in floor_numbers() {
        let mut world = quiet(&setup(1).at_chapter(floor)).world;
        let open = Cells::ALL.without(world.plan.furniture);
        assert_eq!(world.plan.ways.reach(clock::CELL.into()), open, "floor {floor}");
        assert_eq!(world.plan.lamps.iter().fold(Cells::NONE, |all, lamp| all | lamp.lights), Cells::ALL);
        for number in 0..world.plan.doors.len() {
            let door = world.plan.doors[number];
            if door.room.is_some_and(|room| {
                room::doorsteps(&world, room)
                    .overlaps(world.ways.spread(door.cells() & world.plan.rooms[room].cells))
            }) {
                door::turn(&mut world, number);
            }
        }
        let corridors = world.plan.rooms.iter().fold(open, |left, room| left.without(room.cells));
        assert_eq!(world.ways.reach(clock::CELL.into()), corridors, "floor {floor}");
    }
}

#[test]
fn every_plan_is_its_own_mirror_image_so_that_neither_seat_has_the_better_half() {
    let mirrored = |cell: Cell| Cell::new(COLUMNS - 1 - cell.point().x, cell.point().y);
    for floor in floor_numbers() {
        let world = quiet(&setup(1).at_chapter(floor)).world;
        for cell in Cells::ALL.iter() {
            let step = |cell, way| world.ways.step(cell, way);
            assert_eq!(step(cell, Direction::Right).map(mirrored), step(mirrored(cell), Direction::Left));
            assert_eq!(step(cell, Direction::Down).map(mirrored), step(mirrored(cell), Direction::Down));
        }
        let lamps: Cells = world.plan.lamps.iter().map(|lamp| lamp.cell).collect();
        assert_eq!(lamps.iter().map(mirrored).collect::<Cells>(), lamps, "floor {floor}");
    }
}

#[test]
fn no_two_plans_are_alike_and_the_manager_has_rooms_enough() {
    for (place, floor) in FLOORS.iter().enumerate() {
        let plan = Plan::read(floor.plan);
        assert!(FLOORS[..place].iter().all(|other| Plan::read(other.plan).ways != plan.ways));
        assert_eq!(plan, Plan::read(&floor.plan.replace('\n', "\r\n")));
        if let Goal::Manager(times) = floor.goal {
            assert!(plan.rooms.len() >= times as usize);
        }
    }
}

#[test]
fn after_the_last_floor_the_hotel_begins_again_with_faster_ghosts() {
    let [first, again] = [1, 17].map(|floor| quiet(&setup(1).at_chapter(floor)).world);
    assert!(again.plan == first.plan && again.pace > first.pace);
}
