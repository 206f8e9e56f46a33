//! What players get: guesses that do no harm, pauses, rejoining, repairs and rematches.

use upright_board::{Controls, Cue};
use upright_online::{Hold, MAX_GUESSED_FRAMES, trouble_in_words};
use upright_protocol::rooms::{Cause, Tally};
use upright_rack::Rom;

use crate::toy::{FAR, FAULTY_GAMES, Toy, begin, by_frame, holding, toy};
use crate::world::{World, offer, rack_of};

fn cause(world: &mut World, cabinet: usize) -> Cause {
    world.peer(cabinet).ending().unwrap().cause.clone()
}

fn pulses(switch: Controls, every: u32, frames: u32) -> crate::world::Hands {
    by_frame(move |frame| if frame % every < frames { switch } else { Controls::NONE })
}

#[test]
fn a_player_sees_their_own_controls_in_the_same_frame() {
    let mut world = begin("team", 600, [holding(Controls::A), pulses(Controls::A, 7, 3)]);
    for _ in 0..300 {
        world.run(17);
        let shown = world.peer(0).shown().unwrap();
        assert_eq!(shown.progress().scores[0], shown.frame());
    }
    let peer = world.peer(0);
    assert!(peer.shown_frames() > peer.confirmed().unwrap().frame() + 5 && peer.figures().rollbacks > 50);
}

#[test]
fn each_sound_is_heard_once_however_often_its_frame_is_played() {
    let restless = by_frame(|frame| match frame % 40 {
        0 => Controls::UP,
        phase if phase % 2 == 0 => Controls::A,
        _ => Controls::NONE,
    });
    let mut world = begin("team", 395, [pulses(Controls::UP, 40, 1), restless]);
    world.run_to_the_end();
    assert!(world.peer(0).figures().rollbacks > 100);
    for (cabinet, cue) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let heard =
            world.cabinets[cabinet].played.iter().filter(|played| played.sounds.has(Cue(cue))).count();
        assert_eq!(heard, 10, "cabinet {cabinet}, cue {cue}");
    }
}

#[test]
fn a_wrong_guess_neither_shakes_a_pad_nor_ends_or_breaks_the_game() {
    for switch in [Controls::DOWN, Controls::LEFT] {
        let mut world = begin("team", 600, [holding(Controls::A), pulses(switch, 60, 9)]);
        if switch == Controls::DOWN {
            world.run_until("a game that seems over", |world| world.peer(0).shown().unwrap().ended());
            assert!(world.peer(0).is_in_a_game() && world.peer(0).hold().is_none());
        }
        world.run_to_the_end();
        assert!(matches!(cause(&mut world, 0), Cause::Over { scores: [600, 0], .. }));
        assert!(world.cabinets.iter().flat_map(|cabinet| &cabinet.played).all(|played| !played.rumbles));
    }
}

#[test]
fn a_confirmed_frame_shakes_each_pad_once() {
    let mut world = begin("team", 600, [holding(Controls::A), holding(Controls::DOWN)]);
    world.run_to_the_end();
    for cabinet in &world.cabinets {
        assert_eq!(cabinet.played.iter().filter(|played| played.rumbles).count(), 1);
        assert_eq!(cabinet.peer.ending().unwrap().frames, 10);
    }
}

#[test]
fn a_real_fault_closes_the_room_and_keeps_the_replay() {
    let mut world = begin("duel", 600, [holding(Controls::A), holding(Controls::LEFT)]);
    world.run_to_the_end();
    for player in 0..2 {
        assert!(world.peer(player).closed_because().unwrap().contains("ROM ERROR"));
        assert_eq!(world.peer(player).take_kept().unwrap().replay.frames(), 10);
    }
}

#[test]
fn both_see_who_paused_and_a_pause_is_no_stall() {
    let mut world = begin("duel", 6000, [holding(Controls::A), holding(Controls::NONE)]);
    world.run(2000);
    world.peer(1).set_paused(true);
    world.run(1000);
    let stood = [0, 1].map(|player| (world.peer(player).shown_frames(), world.peer(player).figures()));
    world.run(200_000);
    for (player, stood) in stood.into_iter().enumerate() {
        let peer = world.peer(player);
        assert_eq!((peer.hold(), (peer.shown_frames(), peer.figures())), (Some(Hold::Paused(1)), stood));
    }
    world.peer(1).set_paused(false);
    world.run_to_the_end();
    assert!(matches!(cause(&mut world, 1), Cause::Over { scores: [6000, 0], .. }));
}

#[test]
fn a_player_rejoins_at_the_same_frame_within_a_minute() {
    let mut world = begin("duel", 900, [holding(Controls::A), holding(Controls::A)]);
    world.run(5000);
    world.cut(1, 55_000);
    let frame = world.peer(1).shown_frames();
    world.run(54_000);
    assert_eq!(
        [0, 1].map(|player| world.peer(player).hold()),
        [Some(Hold::Away(1)), Some(Hold::Reconnecting)]
    );
    assert_eq!(world.peer(1).shown_frames(), frame);
    assert!(world.peer(0).shown_frames().abs_diff(frame) <= MAX_GUESSED_FRAMES);
    world.run_to_the_end();
    assert!(matches!(cause(&mut world, 1), Cause::Over { scores: [900, 900], .. }));
}

#[test]
fn a_team_goes_on_alone_and_whoever_comes_back_late_watches() {
    let mut world = begin("team", 3000, [holding(Controls::A), holding(Controls::A)]);
    world.run(5000);
    world.cut(1, 70_000);
    world.run(80_000);
    assert_eq!((world.peer(1).seat(), world.peer(0).hold()), (None, None));
    world.run_to_the_end();
    let sites = world.replays[0].clone();
    assert!(sites.scores[0] == 3000 && (250..350).contains(&sites.scores[1]), "{:?}", sites.scores);
    for cabinet in 0..2 {
        assert_eq!(*world.peer(cabinet).confirmed().unwrap().replay(), sites);
        assert_eq!(world.peer(cabinet).figures().desyncs, 0);
    }
    assert_eq!(world.peer(1).seat(), Some(1));
}

#[test]
fn a_versus_game_says_that_the_rival_has_left() {
    let mut world = begin("duel", 3000, [holding(Controls::A), holding(Controls::A)]);
    world.run(5000);
    world.peer(1).leave();
    world.run_to_the_end();
    assert_eq!(cause(&mut world, 0), Cause::Left(1));
    let kept = world.peer(0).take_kept().unwrap().replay;
    assert!(!kept.over && kept.frames() > 250 && rack_of(&toy()).verify(&kept).is_ok());
    assert_eq!(world.peer(0).room().unwrap().tally.wins, [0, 0]);
}

#[test]
fn a_mismatch_is_repaired_from_the_controls() {
    let mut world = World::new(&toy(), offer(&toy(), "team", Some(600)), FAR, 1);
    world.add(false, holding(Controls::A));
    world.add(false, holding(Controls::A));
    FAULTY_GAMES.set(1);
    world.run_to_the_end();
    for player in 0..2 {
        assert!(matches!(cause(&mut world, player), Cause::Over { scores: [600, 600], .. }));
        assert_eq!(world.peer(player).figures().desyncs, 1);
        assert!(world.peer(player).take_notice().unwrap().contains("disagreed"));
        assert_eq!(world.peer(player).take_kept().unwrap().replay, world.replays[0]);
    }
}

#[test]
fn a_mismatch_that_stays_ends_the_game_and_keeps_the_replay() {
    // One is caught by the players' checksums, and one is so short that only the site's catches it.
    for frames in [600, 30] {
        let mut world = World::new(&toy(), offer(&toy(), "team", Some(frames)), FAR, 1);
        world.add(false, holding(Controls::A));
        world.add(false, holding(Controls::A));
        FAULTY_GAMES.set(100);
        world.run_to_the_end();
        for player in 0..2 {
            assert_eq!(
                (cause(&mut world, player), world.peer(player).figures().desyncs),
                (Cause::OutOfStep, 2)
            );
            assert!(world.peer(player).take_kept().unwrap().replay.frames() >= 30);
        }
    }
}

#[test]
fn a_room_keeps_a_tally_through_rematches_and_other_games() {
    let mut world = begin("duel", 60, [holding(Controls::A), holding(Controls::NONE)]);
    world.add(false, holding(Controls::A));
    for mode in ["duel", "team"] {
        world.run_to_the_end();
        world.peer(1).choose(offer(&toy(), mode, Some(60)));
        world.run(1000);
        world.peer(0).set_ready(true);
        world.peer(2).set_ready(true);
        world.run(1000);
        assert!(!world.peer(0).is_in_a_game());
        world.peer(1).set_ready(true);
        world.run_until("the next game", |world| world.cabinets.iter().all(|it| it.peer.is_in_a_game()));
    }
    world.run_to_the_end();
    assert_eq!(world.peer(2).room().unwrap().tally, Tally { games: 3, wins: [2, 0], best: 60 });
    assert_ne!(world.replays[0].setup.seed, world.replays[1].setup.seed);
    world.peer(0).choose(offer(&toy(), "solo", None));
    world.run(1000);
    assert!(world.peer(0).take_notice().unwrap().contains("no mode \"solo\""));
}

#[test]
fn both_are_told_who_must_update() {
    let (mine, friends) = ("you must update", "your friend must update");
    for (rom, words) in
        [(Rom::native::<Toy<1>>(), [friends, mine]), (Rom::native::<Toy<3>>(), [mine, friends])]
    {
        let mut world = World::new(&toy(), offer(&toy(), "team", None), FAR, 1);
        world.add(false, holding(Controls::A));
        world.add(false, holding(Controls::A)).rack = rack_of(&rom.unwrap());
        world.run(3000);
        for (player, words) in words.into_iter().enumerate() {
            assert!(trouble_in_words(world.peer(player)).unwrap().starts_with(words));
            assert!(!world.peer(player).is_in_a_game());
        }
    }
}
