//! What every built-in game shows of the score to beat, and tells at GAME OVER.

use upright_board::{Record, SECOND, Screen, Setup, Summary};
use upright_rack::{Rack, Rom, Session};

use crate::tally::built_in_setups;

fn piloted(rom: &Rom, setup: &Setup, frames: u32) -> Session {
    let mut game = rom.start(setup).unwrap();
    for _ in 0..frames {
        let tick = game.pilot().unwrap();
        game.step(tick).unwrap();
    }
    game
}

fn scored_setups() -> impl Iterator<Item = (Rom, Setup)> {
    built_in_setups(3).into_iter().filter(|(rom, setup)| rom.mode(&setup.mode).unwrap().scored)
}

#[test]
fn every_scored_mode_shows_the_record_and_its_fall() {
    for (rom, setup) in scored_setups() {
        let mut game = piloted(&rom, &setup, 3 * SECOND);
        let records = [None, Some((98_765, None)), Some((87_654, None)), Some((87_654, Some(0)))];
        let pictures = records.map(|record| {
            let mut screen = Screen::default();
            screen.record = record.map(|(score, beaten_for)| Record::new(score, beaten_for));
            game.draw(&mut screen).unwrap();
            screen.slots().to_vec()
        });
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]), "{} {setup:?}", rom.info().id);
    }
}

#[test]
fn every_scored_mode_has_a_summary_that_follows_the_game() {
    for (rom, setup) in scored_setups() {
        let [early, late] = [0, 40 * SECOND].map(|frames| piloted(&rom, &setup, frames).summary().unwrap());
        assert!(late.len() >= 2 && late != early, "{} {setup:?}: {late:?}", rom.info().id);
        let has_both = late.iter().any(|(_, value)| value.contains(" / "));
        assert_eq!(has_both, setup.players == 2, "{late:?}");
    }
}

fn value<'a>(summary: &'a Summary, label: &str) -> &'a str {
    &summary.iter().find(|line| line.0 == label).unwrap().1
}

#[test]
fn a_summary_agrees_with_the_status() {
    let facts = [
        ("robostorm", "WAVE REACHED", "wave"),
        ("backwater", "STAGE REACHED", "stage"),
        ("snake", "APPLES", "apples"),
        ("snake", "LEVEL REACHED", "level"),
        ("starbase", "SECTOR REACHED", "sector"),
        ("deadweight", "SECTOR REACHED", "sector"),
        ("vacancy", "FLOOR REACHED", "floor"),
        ("highstrung", "STAGE REACHED", "stage"),
        ("robots", "ROUND REACHED", "round"),
    ];
    for (id, label, key) in facts {
        let rom = Rack::built_in().find(id).unwrap().clone();
        let setup = Setup::new(rom.info(), 1);
        let mut game = piloted(&rom, &setup, 80 * SECOND);
        assert_eq!(value(&game.summary().unwrap(), label), game.status().unwrap()[key].to_string());
    }
}

#[test]
fn the_default_mode_is_the_one_that_a_cartridge_leads_with() {
    for (id, lead) in [("snake", "arcade"), ("robots", "keeper"), ("starbase", "voyage")] {
        let info = Rack::built_in().find(id).unwrap().info().clone();
        assert_eq!((&*info.lead_mode().name, &*Setup::new(&info, 1).mode), (lead, lead));
    }
}
