//! Chapters, practice from one of them, and taking a replay over.

use upright_board::{Controls, SECOND, Setup};
use upright_rack::{Rack, Replay, ReplayError, Rom, Session, Terms};

use crate::tally::{built_in_setups, hold, proved, rack};

fn fly(session: &mut Session, frames: u32) {
    for _ in 0..frames {
        let tick = session.pilot().unwrap();
        session.step(tick).unwrap();
    }
}

fn piloted(rom: &Rom, setup: Setup, frames: u32) -> Session {
    let mut session = Session::start(rom, setup, Terms::default()).unwrap();
    fly(&mut session, frames);
    session
}

/// A minute of Robostorm, which goes through several waves.
fn a_minute(terms: Terms) -> Session {
    let rom = Rack::built_in().find("robostorm").unwrap().clone();
    let mut session = Session::start(&rom, Setup::new(rom.info(), 1), terms).unwrap();
    fly(&mut session, 60 * SECOND);
    session
}

#[test]
fn every_game_starts_at_every_chapter_that_it_declares_and_at_no_other() {
    for (rom, setup) in built_in_setups(5) {
        let last = rom.mode(&setup.mode).unwrap().chapters.as_ref().map_or(0, |chapters| chapters.last);
        assert!(rom.check(&setup.clone().at_chapter(last + 1)).is_err(), "{setup:?}");
        assert_eq!(rom.start(&setup).unwrap().chapter(), last.min(1), "{setup:?}");
        for chapter in 1..=last {
            let mut session = piloted(&rom, setup.clone().at_chapter(chapter), 0);
            assert_eq!(session.chapter(), chapter, "{setup:?}");
            fly(&mut session, if chapter == last { 30 * SECOND } else { 3 * SECOND });
        }
    }
}

#[test]
fn the_first_chapter_is_the_ordinary_game() {
    for (rom, setup) in built_in_setups(6) {
        if rom.mode(&setup.mode).unwrap().chapters.is_some() {
            let outcome = |setup| piloted(&rom, setup, 20 * SECOND).outcome().unwrap();
            assert_eq!(outcome(setup.clone().at_chapter(1)), outcome(setup));
        }
    }
}

#[test]
fn a_game_from_a_chapter_is_practice_whatever_its_file_says() {
    let rom = Rack::built_in().find("starbase").unwrap().clone();
    let mut replay = proved(&mut piloted(&rom, Setup::new(rom.info(), 1).at_chapter(9), 10 * SECOND));
    assert_eq!((replay.practice, replay.setup.chapter), (true, 9));
    replay.practice = false;
    assert_eq!(rom.unranked_game(&replay).unwrap(), "it is practice");
    assert!(matches!(Replay::from_bytes(&replay.to_bytes()), Err(ReplayError::Malformed(_))));
}

#[test]
fn chapter_starts_are_kept_by_a_seek_and_cut_by_a_rewind() {
    let mut session = a_minute(Terms::default());
    let starts = session.chapter_starts().to_vec();
    assert!(starts.len() >= 3 && starts.iter().zip(2..).all(|(start, wave)| start.1 == wave), "{starts:?}");

    let mut playback = rack().play_back(session.replay()).unwrap();
    playback.seek(u32::MAX).unwrap();
    for &(frame, wave) in &starts {
        for (frame, wave) in [(frame, wave), (frame - 1, wave - 1)] {
            playback.seek(frame).unwrap();
            assert_eq!(playback.session().chapter(), wave);
        }
    }
    assert_eq!(playback.chapter_starts(), starts);

    session.rewind_to(starts[1].0).unwrap();
    assert_eq!(session.chapter_starts(), &starts[..2]);
}

#[test]
fn a_game_that_is_taken_over_is_practice_with_no_limit_and_no_trace_of_its_old_future() {
    let replay = a_minute(Terms { limit: Some(60 * SECOND), ..Terms::default() }).replay().clone();
    let mut playback = rack().play_back(&replay).unwrap();
    playback.seek(u32::MAX).unwrap();
    playback.seek(10 * SECOND).unwrap();
    let mut session = playback.take_over();
    assert!(session.chapter_starts().iter().all(|&(frame, _)| frame <= 10 * SECOND));

    hold(&mut session, [Controls::LEFT | Controls::AIM_UP, Controls::NONE], 10 * SECOND);
    session.rewind_to(17 * SECOND).unwrap();
    let taken = proved(&mut session);
    assert_eq!(taken.terms(), Terms { practice: true, ..Terms::default() });
    assert!(taken.controls().take(10 * SECOND as usize).eq(replay.controls().take(10 * SECOND as usize)));
}

#[test]
fn a_game_that_is_resumed_goes_on_as_if_it_had_never_stopped() {
    let mut straight = a_minute(Terms::default());
    let mut playback = rack().resume(straight.replay()).unwrap();
    playback.finish().unwrap();
    let mut resumed = playback.into_session();
    for session in [&mut straight, &mut resumed] {
        hold(session, [Controls::AIM_LEFT, Controls::NONE], 5 * SECOND);
    }
    assert!(proved(&mut resumed) == *straight.replay());
}
