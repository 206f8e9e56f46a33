//! What a replay holds, in which format, and what is made of one that is damaged or false.

use upright_board::{Controls, Dice, SECOND, Setup, Status, status};
use upright_rack::{RackError, Replay, ReplayError, Session, Terms, Tick, VerifyError};

use crate::tally::{
    NOTHING, built_in_setups, hold, join_and_hold, proved, rack, random_seats, rom, setup, start,
};

const UP_AND_DOWN: [Controls; 2] = [Controls::UP, Controls::DOWN];

/// Ten frames alone, and a hundred with a second player.
fn joined_game() -> Session {
    let mut session = start("team", 1);
    hold(&mut session, UP_AND_DOWN, 10);
    join_and_hold(&mut session, UP_AND_DOWN, 100);
    session
}

/// A file with a true checksum, whose header has `value` at the JSON pointer `key`.
fn forged(replay: &Replay, key: &str, value: Status) -> Result<Replay, ReplayError> {
    let bytes = replay.to_bytes();
    let header_start = 14 + 4 * usize::from(replay.format());
    let header_end = header_start + u32::from_le_bytes(bytes[10..14].try_into().unwrap()) as usize;
    let mut header: Status = serde_json::from_slice(&bytes[header_start..header_end]).unwrap();
    let (parent, key) = key.rsplit_once('/').unwrap();
    header.pointer_mut(parent).unwrap()[key] = value;
    let header = header.to_string().into_bytes();
    let length = (header.len() as u32).to_le_bytes();
    let body =
        [&bytes[..10], &length, &bytes[14..header_start], &header, &bytes[header_end..bytes.len() - 4]]
            .concat();
    Replay::from_bytes(&[body.as_slice(), &crc32fast::hash(&body).to_le_bytes()].concat())
}

#[test]
fn only_a_game_that_needs_format_2_is_written_in_it() {
    let usual = Terms::default();
    let cases = [
        ("alone", 1, Terms { bot: true, ..usual }, 1),
        ("turns", 2, usual, 1),
        ("team", 1, usual, 1),
        ("team", 2, usual, 2),
        ("alone", 1, Terms { practice: true, ..usual }, 2),
        ("alone", 1, Terms { limit: Some(999), ..usual }, 2),
    ];
    for (mode, players, terms, format) in cases {
        let mut session = Session::start(&rom(), setup(mode, players), terms).unwrap();
        hold(&mut session, UP_AND_DOWN, 200);
        let replay = proved(&mut session);
        assert_eq!((replay.to_bytes()[8], replay.terms()), (format, terms), "{mode} for {players}");
    }
}

#[test]
fn a_second_seat_costs_what_the_first_does() {
    let size = |players| {
        let mut session =
            Session::start(&rom(), setup("team", players).with("lives", 999), Terms::default()).unwrap();
        random_seats(1).take(10_000).for_each(|seats| _ = session.step(seats.into()).unwrap());
        session.replay().to_bytes().len()
    };
    assert!(size(2) < 2 * size(1), "{} and {}", size(1), size(2));
}

#[test]
fn a_second_player_counts_from_the_frame_in_which_they_join() {
    let mut session = joined_game();
    assert!(!session.can_join());
    let (replay, outcome) = (proved(&mut session), session.outcome().unwrap());
    assert_eq!((replay.setup.players, replay.players(), replay.joined()), (1, 2, Some(10)));
    assert_eq!((outcome.scores, outcome.score), (vec![220, 1400], 1620));
    let held = Vec::from_iter(replay.controls());
    assert_eq!((held.len(), held[9], held[10]), (110, [Controls::UP, Controls::NONE], UP_AND_DOWN));
}

#[test]
fn a_join_before_the_first_frame_or_after_the_last_verifies() {
    let mut session = start("duel", 1);
    join_and_hold(&mut session, UP_AND_DOWN, 5);
    assert_eq!(proved(&mut session).scores[1], 1020);

    // A tick cannot join without playing a frame, but stored replays have such joins.
    for frames in [0, 5] {
        let mut session = start("duel", 1);
        hold(&mut session, UP_AND_DOWN, frames);
        session.mark_as_practice();
        let mut replay = forged(session.replay(), "/joined", frames.into()).unwrap();
        replay.scores[1] = 1000;
        assert_eq!(rack().verify(&replay).unwrap().scores[1], 1000);
    }
}

#[test]
fn nobody_joins_another_kind_of_game_or_one_that_is_over() {
    let mut over = start("team", 1);
    hold(&mut over, [Controls::B; 2], 3);
    for mut session in [start("alone", 1), start("turns", 1), start("team", 2), over] {
        assert!(!session.can_join());
        assert!(!session.step(Tick { seats: NOTHING, joins: true }).unwrap().joined);
        assert_eq!((session.replay().joined(), session.progress().scores[1]), (None, 0));
    }
}

#[test]
fn a_game_is_over_at_its_time_limit_and_a_replay_cannot_outlast_it() {
    let terms = Terms { limit: Some(SECOND), ..Terms::default() };
    let mut session = Session::start(&rom(), setup("idle", 1), terms).unwrap();
    hold(&mut session, UP_AND_DOWN, SECOND - 1);
    assert!(!session.ended());
    hold(&mut session, UP_AND_DOWN, 5);
    assert!(session.ended() && session.progress().over);
    let mut replay = proved(&mut session);
    assert_eq!((replay.frames(), replay.over), (SECOND, true));
    for limit in [None, Some(SECOND - 1), Some(SECOND + 1)] {
        replay.limit = limit;
        assert!(matches!(rack().verify(&replay), Err(VerifyError::FalseClaim { .. })), "{limit:?}");
    }
}

#[test]
fn a_replay_plays_by_its_own_revision_while_the_cartridge_has_it() {
    let mut old = setup("alone", 1);
    old.revision = 1;
    let mut session = Session::start(&rom(), old, Terms::default()).unwrap();
    hold(&mut session, UP_AND_DOWN, 10);
    let mut replay = proved(&mut session);
    assert_eq!((replay.revision, replay.scores[0]), (1, 10));
    for revision in [0, 3] {
        replay.revision = revision;
        assert_eq!(
            rack().verify(&replay),
            Err(RackError::NoSuchRevision { id: "tally".into(), revision }.into())
        );
    }
}

#[test]
fn a_replay_that_is_older_than_an_option_gets_its_default() {
    let replay = forged(start("alone", 1).replay(), "/setup/options", status!({"lives": 7})).unwrap();
    assert_eq!(rack().verify(&replay).unwrap().status["options"], status!({"lives": 7, "wind": 0, "sky": 0}));
}

#[test]
fn a_second_seat_that_does_not_fit_its_game_is_refused() {
    let session = joined_game();
    for (key, value) in [
        ("/joined", status!(9)),
        ("/joined", status!(999)),
        ("/joined", status!(null)),
        ("/setup/players", status!(2)),
    ] {
        let refusal = forged(session.replay(), key, value).unwrap_err();
        assert_eq!(refusal.to_string(), "the replay is damaged: its second seat does not fit the game");
    }
    let in_turns = forged(session.replay(), "/setup/mode", status!("turns")).unwrap();
    assert!(rack().verify(&in_turns).unwrap_err().to_string().ends_with("does not seat two together"));
    let practice_in_format_1 = forged(start("alone", 1).replay(), "/practice", status!(true));
    assert!(matches!(practice_in_format_1, Err(ReplayError::Malformed(_))));
}

#[test]
fn a_file_that_is_cut_short_or_altered_anywhere_is_refused() {
    let whole = joined_game().replay().to_bytes();
    let mut dice = Dice::new(1);
    for place in 1..whole.len() {
        assert_eq!(Replay::from_bytes(&whole[..place]), Err(ReplayError::Truncated));
        let mut altered = whole.clone();
        altered[place] ^= 1 << dice.below(8);
        assert!(Replay::from_bytes(&altered).is_err(), "byte {place}");
    }
}

#[test]
fn no_text_of_a_replay_reaches_an_error_raw_or_at_length() {
    let text = "\x1b[2J\n".repeat(500);
    let replay = start("alone", 1).replay().clone();
    let keys = ["/game", "/rom_hash", "/setup/mode", "/bot", &format!("/setup/options/{text}")];
    let mut errors = vec![Replay::from_bytes(include_bytes!("escape-hash.replay")).unwrap_err().to_string()];
    for key in keys {
        let value = if key.contains("options") { status!(1) } else { status!(text) };
        errors.push(forged(&replay, key, value).unwrap_err().to_string());
    }

    let mut altered = [replay.clone(), replay.clone(), replay.clone(), replay];
    altered[0].game.clone_from(&text);
    altered[1].rom_hash = Some(text.clone());
    altered[2].setup.mode.clone_from(&text);
    altered[3].setup.options.insert(text, 1);
    errors.extend(altered.iter().map(|replay| rack().verify(replay).unwrap_err().to_string()));
    for error in errors {
        assert!(!error.contains(char::is_control) && error.len() < 400, "{error:?}");
    }
}

#[test]
fn random_controls_in_both_seats_verify_in_every_built_in_mode() {
    for seed in 0..3 {
        for (rom, setup) in built_in_setups(seed) {
            let mut session = Session::start(&rom, setup, Terms::default()).unwrap();
            for (frame, seats) in (0..40 * SECOND).zip(random_seats(seed)) {
                session.step(Tick { seats, joins: frame == 5 * SECOND }).unwrap();
            }
            assert!(proved(&mut session).frames() > 0);
        }
    }
}

#[test]
fn recording_a_frame_allocates_nothing() {
    for (mode, players) in [("alone", 1), ("turns", 2), ("team", 2)] {
        let mut session =
            Session::start(&rom(), setup(mode, players).with("lives", 999), Terms::default()).unwrap();
        let heap = allocation_counter::measure(|| {
            random_seats(1).take(10_000).for_each(|seats| _ = session.step(seats.into()).unwrap());
        });
        assert_eq!((heap.count_total, session.replay().frames()), (0, 10_000), "{mode}");
    }
}

#[test]
fn the_work_of_a_built_in_game_is_the_same_for_each_frame_however_it_is_reached() {
    let snake = rack().find("snake").unwrap().clone();
    let mut session = Session::start(&snake, Setup::new(snake.info(), 1), Terms::default()).unwrap();
    hold(&mut session, NOTHING, 40);
    let mut playback = rack().play_back(session.replay()).unwrap();
    let works = [10, 40, 20].map(|frame| {
        playback.seek(frame).unwrap();
        playback.work()
    });
    assert_eq!(works, [200_000, 800_000, 400_000]);
}
