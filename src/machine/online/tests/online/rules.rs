//! What a room does not let a cabinet do.

use upright_board::Controls;
use upright_online::limits::{IDLE_MS, MAX_WATCHERS, PAUSE_MS, REJOIN_MS};
use upright_protocol::rooms::{Cause, Stretch, ToSite};

use crate::toy::{FAR, begin, holding, toy};
use crate::world::{World, offer};

fn duel() -> World {
    let mut world = begin("duel", 600, [holding(Controls::A), holding(Controls::NONE)]);
    world.run(2000);
    world
}

fn controls(from: u32, runs: &[(u32, u16)]) -> ToSite {
    ToSite::Controls { game: 1, stretch: Stretch { from, runs: runs.into() }, lead: i32::MAX }
}

fn frames(world: &mut World) -> [u32; 2] {
    world.room.tracks().unwrap().1.frames()
}

#[test]
fn controls_that_break_a_rule_cost_the_seat_and_change_nothing() {
    let next = frames(&mut duel())[1];
    for (message, words) in [
        (controls(5, &[(1, Controls::A.bits())]), "change frames"),
        (controls(next + 1, &[(1, 0)]), "out of order"),
        (controls(next, &[(u32::MAX, 0), (2, 0)]), "too many at once"),
        (controls(next, &[(300, 0)]), "faster than the clock"),
    ] {
        let mut world = duel();
        world.send_as(1, message);
        world.run_to_the_end();
        assert!(world.peer(1).closed_because().unwrap().contains(words), "{words}");
        assert_eq!(world.peer(0).ending().unwrap().cause, Cause::Left(1));
        assert_eq!((frames(&mut world)[1], world.peer(0).take_kept().unwrap().replay.scores[1]), (next, 0));
    }
}

#[test]
fn a_watcher_has_no_say() {
    let mut world = duel();
    world.add(false, holding(Controls::A));
    world.run(1000);
    let before = frames(&mut world);
    world.send_as(2, controls(before[1], &[(5, Controls::A.bits())]));
    world.send_as(2, ToSite::Over { game: 1, frames: 10 });
    assert_eq!(frames(&mut world), before);
    world.peer(2).set_paused(true);
    world.run_to_the_end();
    assert_eq!((world.replays[0].scores, world.peer(0).figures().desyncs), ([600, 0], 0));
}

#[test]
fn a_false_claim_that_the_game_is_over_does_not_end_it() {
    let mut world = duel();
    world.send_as(1, ToSite::Over { game: 1, frames: 10 });
    world.run_to_the_end();
    assert_eq!(world.replays[0].scores, [600, 0]);
}

#[test]
fn a_player_who_pauses_or_falls_silent_for_too_long_loses_the_seat() {
    for (pauses, limit_ms, words) in [(true, PAUSE_MS, "paused"), (false, REJOIN_MS, "no controls")] {
        let mut world = duel();
        world.peer(1).set_paused(pauses);
        world.run(20);
        world.cabinets[1].frozen_until = i64::MAX;
        world.run(limit_ms - 1000);
        assert!(world.peer(0).is_in_a_game());
        world.run(3000);
        assert_eq!(world.peer(0).ending().unwrap().cause, Cause::Left(1));
        assert!(world.peer(1).closed_because().unwrap().contains(words));
    }
}

#[test]
fn an_idle_room_closes_and_so_does_an_empty_one() {
    let mut world = World::new(&toy(), offer(&toy(), "team", None), FAR, 1);
    world.add(false, holding(Controls::A));
    world.run(IDLE_MS - 1000);
    assert!(!world.room.is_closed());
    world.run(3000);
    assert!(world.room.is_closed() && world.peer(0).closed_because().unwrap().contains("half an hour"));

    let mut world = duel();
    (0..2).for_each(|player| world.peer(player).leave());
    world.run(1000);
    assert!(world.room.is_closed());
}

#[test]
fn a_full_room_says_so() {
    let mut world = duel();
    (0..=MAX_WATCHERS).for_each(|_| _ = world.add(false, holding(Controls::A)));
    world.run(1000);
    let reasons = Vec::from_iter(world.cabinets.iter().filter_map(|cabinet| cabinet.peer.closed_because()));
    assert_eq!(reasons, ["this room is full: it takes 16 watchers"]);
}
