//! Going back in a recording, and either way in a playback.

use upright_board::{Controls, Dice, SECOND, Seats, Setup};
use upright_rack::{Session, Snapshot, Terms, Tick};

use crate::tally::{NOTHING, built_in_setups, hold, proved, rack, random_seats, rom, setup};

const HOUR: u32 = 60 * 60 * SECOND;
const JOINS_AT: u32 = 240;

fn start(terms: Terms) -> Session {
    Session::start(&rom(), setup("team", 1).with("lives", 999), terms).unwrap()
}

/// Plays on through `script`, with the second player joining on the way.
fn play_on(session: &mut Session, script: &[Seats]) {
    for frame in session.replay().frames()..script.len() as u32 {
        session.step(Tick { seats: script[frame as usize], joins: frame == JOINS_AT }).unwrap();
    }
}

fn straight(terms: Terms, script: &[Seats]) -> Session {
    let mut session = start(terms);
    play_on(&mut session, script);
    session
}

#[test]
fn a_rewound_recording_is_the_one_that_never_went_the_other_way() {
    for practice in [false, true] {
        let terms = Terms { practice, ..Terms::default() };
        let (mut session, mut script, mut dice) = (start(terms), Vec::new(), Dice::new(1));
        let about_the_join = [JOINS_AT + 1, JOINS_AT, JOINS_AT - 1, 0];
        for round in 0..40 {
            script.extend(random_seats(dice.roll()).take(600));
            play_on(&mut session, &script);
            let frame = about_the_join.get(round).copied().unwrap_or(script.len() as u32 - dice.below(600));
            session.rewind_to(frame).unwrap();
            script.truncate(frame as usize);
            assert!(session.replay() == straight(terms, &script).replay(), "round {round}, at {frame}");
            assert_eq!(session.can_join(), frame <= JOINS_AT);
        }
        assert_eq!(proved(&mut session).practice, practice);
    }
}

#[test]
fn a_game_that_is_over_goes_on_once_it_is_rewound() {
    let mut session = Session::start(&rom(), setup("alone", 1), Terms::default()).unwrap();
    hold(&mut session, [Controls::B; 2], 3);
    session.rewind_to(99).unwrap();
    assert!(session.ended());
    session.rewind_to(2).unwrap();
    hold(&mut session, [Controls::UP; 2], 5);
    assert_eq!(proved(&mut session).scores, [10, 0]);
}

#[test]
fn a_playback_comes_to_any_frame_from_any_other() {
    let script = Vec::from_iter(random_seats(2).take(3000));
    let whole = straight(Terms::default(), &script);
    let (mut playback, mut dice) = (rack().play_back(whole.replay()).unwrap(), Dice::new(2));
    let random = Vec::from_iter((0..100).map(|_| dice.below(3000)));
    for frame in [3000, 480, JOINS_AT + 1, JOINS_AT, JOINS_AT + 1, 0, 0].into_iter().chain(random) {
        playback.seek(frame).unwrap();
        let expected = straight(Terms::default(), &script[..frame as usize]);
        assert!(playback.session().replay() == expected.replay(), "at {frame}");
        assert_eq!(
            playback.session().held(),
            expected.replay().controls().last().unwrap_or(NOTHING),
            "at {frame}"
        );
        assert_eq!(playback.step().unwrap().is_some(), frame < 3000);
    }
    playback.seek(u32::MAX).unwrap();
    assert_eq!((playback.frame(), playback.frames()), (3000, 3000));
    assert_eq!(playback.finish().unwrap().scores, whole.replay().scores);
}

/// Tally's frames are too quick to matter, so this counts what they allocate: one setup for each fork.
#[test]
fn forks_are_kept_only_for_seeking_and_never_more_than_so_many() {
    let mut session = start(Terms::default());
    hold(&mut session, NOTHING, 5 * HOUR);
    let kept = |forward_only: bool| {
        let playback = rack().play_back(session.replay()).unwrap();
        let mut playback = if forward_only { playback.forward_only() } else { playback };
        allocation_counter::measure(|| playback.seek(5 * HOUR).unwrap()).count_current
    };
    let mut snapshot = Snapshot::default();
    let game = start(Terms::default());
    let per_fork = allocation_counter::measure(|| game.snapshot(&mut snapshot).unwrap()).count_current;
    assert_eq!(kept(true), 0);
    assert!((512..1040).contains(&(kept(false) / per_fork)), "{} forks", kept(false) / per_fork);
}

#[test]
fn the_forks_of_a_large_world_keep_to_their_memory() {
    let robots = rack().find("robots").unwrap().clone();
    let large = Setup::new(robots.info(), 1)
        .in_mode("watch")
        .with("width", 1000)
        .with("height", 1000)
        .with("delay", 1000);
    let mut session = Session::start(&robots, large, Terms { practice: true, ..Terms::default() }).unwrap();
    let heap = allocation_counter::measure(|| hold(&mut session, NOTHING, 120 * SECOND));
    assert!((16 << 20..52 << 20).contains(&heap.bytes_max), "{} bytes", heap.bytes_max);
}

#[test]
fn a_restored_session_is_the_one_that_never_went_the_other_way() {
    let (mut session, mut script, mut dice) = (start(Terms::default()), Vec::new(), Dice::new(3));
    let mut snapshot = Snapshot::default();
    for round in 0..60 {
        session.snapshot(&mut snapshot).unwrap();
        let wrong =
            [script.clone(), random_seats(dice.roll()).take(dice.below(150) as usize).collect()].concat();
        play_on(&mut session, &wrong);
        session.restore(&snapshot).unwrap();
        script.extend(random_seats(dice.roll()).take(dice.below(20) as usize));
        play_on(&mut session, &script);
        let expected = straight(Terms::default(), &script);
        assert!(session.replay() == expected.replay(), "round {round}");
        assert_eq!(session.held(), expected.held());
    }
    assert_eq!(proved(&mut session).joined(), Some(JOINS_AT));
}

#[test]
fn a_snapshot_that_is_empty_or_from_the_future_is_refused() {
    let (mut session, mut early, mut late) =
        (start(Terms::default()), Snapshot::default(), Snapshot::default());
    assert!(session.restore(&early).is_err());
    session.snapshot(&mut early).unwrap();
    hold(&mut session, NOTHING, 5);
    session.snapshot(&mut late).unwrap();
    session.restore(&early).unwrap();
    assert!(session.restore(&late).is_err());
}

#[test]
fn every_built_in_game_rolls_back_in_the_memory_that_it_has() {
    let mut allocating = Vec::new();
    for (rom, setup) in built_in_setups(1) {
        let (mut session, mut snapshot) = (rom.start(&setup).unwrap(), Snapshot::default());
        let mut allocations = 0;
        for (round, seats) in random_seats(1).take(40).enumerate() {
            let taking = allocation_counter::measure(|| session.snapshot(&mut snapshot).unwrap());
            hold(&mut session, seats.map(|held| held.without(Controls::A)), 8);
            let restoring = allocation_counter::measure(|| session.restore(&snapshot).unwrap());
            hold(&mut session, seats, 8);
            allocations += if round > 0 { taking.count_total + restoring.count_total } else { 0 };
        }
        proved(&mut session);
        // A list that has grown may need more room now and then.
        allocating
            .extend((allocations > 8).then(|| format!("{} {}: {allocations}", rom.info().id, setup.mode)));
    }
    assert!(allocating.is_empty(), "{allocating:?}");
}
