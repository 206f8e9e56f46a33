//! Two players in turn at a cartridge that knows of only one.

use upright_board::{Controls, SECOND, Screen, Seating, Setup};
use upright_rack::{Rack, Rom, Session, Terms};
use upright_testkit::assert_picture;

use crate::tally::{NOTHING, built_in_setups, hold, proved, rack, start};

const CARD: u32 = 2 * SECOND;
const DIE: [Controls; 2] = [Controls::B; 2];

fn pilot_one_frame(session: &mut Session) {
    let tick = session.pilot().unwrap();
    session.step(tick).unwrap();
}

#[test]
fn each_is_heeded_in_their_own_turn_and_nobody_during_the_card() {
    let mut session = start("turns", 2);
    let seats = [Controls::UP, Controls::DOWN];
    hold(&mut session, seats, CARD + 10);
    let death = session.step(DIE.into()).unwrap().events;
    assert_eq!((session.progress().player, death.rumbles_seat(0), death.rumbles_seat(1)), (1, true, false));
    assert!(death.life_lost());
    assert_eq!(session.pilot(), Ok(NOTHING.into()));
    hold(&mut session, seats, CARD + 10);
    assert_eq!(session.pilot(), Ok([Controls::NONE, Controls::UP].into()));

    let outcome = session.outcome().unwrap();
    assert_eq!((outcome.scores, outcome.score), (vec![20, 40], 40));
    let mut playback = rack().play_back(&proved(&mut session)).unwrap();
    playback.seek(u32::MAX).unwrap();
    assert_eq!(playback.session().held(), [Controls::NONE, Controls::DOWN]);
}

#[test]
fn each_has_a_one_player_game_with_its_own_dice() {
    let status = start("turns", 2).outcome().unwrap().status;
    let [first, second] = [&status["games"][0], &status["games"][1]];
    assert_eq!(*first, start("turns", 1).outcome().unwrap().status);
    assert!(second["players"] == 1 && second["seed"] != first["seed"], "{status}");
}

#[test]
fn the_turn_passes_at_each_death_until_both_are_over() {
    let mut session = start("turns", 2);
    let mut turns = Vec::new();
    while !session.ended() {
        turns.push(session.progress().player);
        hold(&mut session, DIE, CARD + 1);
    }
    assert_eq!(turns, [0, 1, 0, 1, 0, 1]);
    assert_eq!(proved(&mut session).frames(), 6 * (CARD + 1));
}

#[test]
fn one_who_is_left_plays_on_without_cards_and_scores_what_they_would_alone() {
    let rom = rack().find("starbase").unwrap().clone();
    let [mut alone, mut in_turns] = [1, 2].map(|players| {
        Session::start(&rom, Setup::new(rom.info(), 1).for_players(players), Terms::default()).unwrap()
    });
    while !alone.ended() {
        pilot_one_frame(&mut alone);
    }
    let mut turns = vec![0];
    while !in_turns.ended() {
        let [first, _] = in_turns.pilot().unwrap().seats;
        in_turns.step([first, Controls::NONE].into()).unwrap();
        turns.push(in_turns.progress().player);
        turns.dedup();
    }
    assert_eq!((turns, in_turns.progress().scores), (vec![0, 1, 0], alone.progress().scores));
}

#[test]
fn every_scoring_mode_seats_two_and_two_pilots_finish_it() {
    for rom in Rack::built_in().roms() {
        for mode in rom.info().modes.iter().filter(|mode| mode.scored) {
            assert_eq!(rom.check(&Setup::new(rom.info(), 1).in_mode(&mode.name).for_players(2)), Ok(()));
        }
    }
    let in_racks_turns = |(rom, setup): &(Rom, Setup)| {
        setup.players > rom.info().players && rom.seating(&setup.mode) == Seating::Turns
    };
    for (rom, setup) in built_in_setups(1).into_iter().filter(in_racks_turns) {
        let mut session = Session::start(&rom, setup.clone(), Terms::default()).unwrap();
        while !session.ended() {
            assert!(session.replay().frames() < 60 * 60 * SECOND, "{setup:?} goes on");
            pilot_one_frame(&mut session);
        }
        assert!(proved(&mut session).scores.iter().all(|&score| score > 0), "{setup:?}");
    }
}

#[test]
fn the_card_and_the_tag_look_as_they_did() {
    let rom = rack().find("starbase").unwrap().clone();
    let mut session =
        Session::start(&rom, Setup::new(rom.info(), 1).for_players(2), Terms::default()).unwrap();
    while session.progress().player == 0 {
        pilot_one_frame(&mut session);
    }
    for (name, frames) in [("turn-card", SECOND / 2), ("turn-tag", 4 * SECOND)] {
        (0..frames).for_each(|_| pilot_one_frame(&mut session));
        let mut screen = Screen::default();
        session.draw(&mut screen).unwrap();
        assert_picture(&screen, format!("{}/../../../docs/pictures/{name}.png", env!("CARGO_MANIFEST_DIR")));
    }
}
