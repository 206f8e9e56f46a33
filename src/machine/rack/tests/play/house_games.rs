//! The scores on a new machine's tables are the pilot's own.

use upright_board::{HouseGame, Setup};
use upright_rack::{Rack, Rom, Session, Terms};

fn played(rom: &Rom, game: &HouseGame) -> HouseGame {
    let setup = Setup::new(rom.info(), game.seed).in_mode(&game.mode);
    let terms = Terms { bot: true, limit: game.limit, ..Terms::default() };
    let mut session = Session::start(rom, setup, terms).unwrap();
    while !session.ended() {
        let tick = session.pilot().unwrap();
        session.step(tick).unwrap();
    }
    let mut played = game.clone();
    played.score = rom.score(session.replay());
    played
}

#[test]
fn every_house_game_gives_the_score_that_it_declares() {
    for rom in Rack::built_in().roms() {
        let info = rom.info();
        assert!(info.house_games.iter().any(|game| game.mode == info.lead_mode().name), "{}", info.id);
        let found: Vec<_> = info.house_games.iter().map(|game| played(rom, game)).collect();
        assert!(found == info.house_games, "the pilot of {} gives {found:#?}", info.id);
    }
}
