//! The attract loop of the built-in games, against the clock.

use std::collections::BTreeSet;

use upright_board::SECOND;
use upright_cabinet::{Cabinet, Effect, Installed, Startup};
use upright_panel::Frame;
use upright_rack::Rack;

/// As many as Robostorm has pages after its title, so that every page has its turn.
const ROUNDS: usize = 5;

/// One part of the loop, as it was seen.
#[derive(Debug)]
struct Act {
    cartridge: Option<String>,
    page: String,
    frames: u32,
    is_heard: bool,
}

impl Act {
    fn is_play(&self) -> bool {
        self.page == "demo" || self.page == "champion"
    }
}

fn rounds(rack: &Rack) -> Vec<Vec<Act>> {
    let mut dice = upright_board::Dice::new(1);
    let mut startup = Startup::new(rack.roms().cloned().map(Installed::new).collect(), move || dice.roll());
    startup.settings.flashing.notice = false;
    startup.shows_every_frame = false;
    let (mut cabinet, mut rounds) = (Cabinet::new(startup), Vec::<Vec<Act>>::new());
    while rounds.len() <= ROUNDS {
        let is_heard = cabinet.frame(&Frame::default()).effects.any(|it| matches!(it, Effect::Sound(_)));
        let status = cabinet.outcome().status;
        assert_ne!(status["screen"], "rom-error", "{status}");
        let Some(page) = status["page"].as_str() else { continue };
        let cartridge = status["cartridge"].as_str().map(String::from);
        if let Some(act) =
            rounds.iter_mut().flatten().last().filter(|act| act.page == page && act.cartridge == cartridge)
        {
            act.frames += 1;
            act.is_heard |= is_heard;
            continue;
        }
        if page == "marquee" {
            rounds.push(Vec::new());
        }
        rounds.last_mut().unwrap().push(Act { cartridge, page: page.into(), frames: 1, is_heard });
    }
    rounds.truncate(ROUNDS);
    rounds
}

#[test]
fn play_comes_soon_often_and_for_half_of_each_round_and_every_page_has_its_turn() {
    let rack = Rack::built_in();
    let rounds = rounds(&rack);
    for round in &rounds {
        let frames =
            |is_play| round.iter().filter(|act| act.is_play() == is_play).map(|act| act.frames).sum::<u32>();
        println!("a round: {} s of play, {} s of the rest", frames(true) / SECOND, frames(false) / SECOND);
        assert!(frames(true) >= frames(false), "{round:#?}");
    }

    let acts: Vec<_> = rounds.into_iter().flatten().collect();
    let waits: Vec<u32> =
        acts.split(Act::is_play).map(|reading| reading.iter().map(|act| act.frames).sum()).collect();
    assert!(waits[0] <= 15 * SECOND && waits.iter().all(|&wait| wait <= 20 * SECOND), "{waits:?}");

    for info in rack.roms().map(|rom| rom.info()) {
        let its_acts = || acts.iter().filter(|act| act.cartridge.as_ref() == Some(&info.id));
        let shown: BTreeSet<_> = its_acts().map(|act| (&act.page, act.frames)).collect();
        for page in &info.pages {
            assert!(
                shown.contains(&(&page.name, page.frames)),
                "{} {} is cut or missing",
                info.id,
                page.name
            );
        }
        assert!(
            its_acts().filter(|act| act.page == "title").all(|act| act.is_heard),
            "{} has no jingle",
            info.id
        );
    }
}

#[test]
fn the_best_games_come_first() {
    let rack = Rack::built_in();
    assert_eq!(Vec::from_iter(rack.roms().map(|rom| &rom.info().id)), upright_testkit::program::BUILT_IN);
}
