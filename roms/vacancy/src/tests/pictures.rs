//! The pictures in the manual are what the game draws.

use upright_board::{Cartridge, Record, Screen, Setup};
use upright_testkit::{Player, Run, assert_picture, page};

use super::setup;
use crate::Vacancy;
use crate::game::VERSUS;

fn assert_recorded(name: &str, screen: &Screen) {
    assert_picture(screen, format!("{}/../../docs/pictures/vacancy-{name}.png", env!("CARGO_MANIFEST_DIR")));
}

fn piloted(setup: &Setup, frames: u32) -> Screen {
    let mut screen = Screen::default();
    screen.record = Some(Record::new(88_200, None));
    Run::<Vacancy>::new(setup, Player::Pilot).play(frames).game.draw(&mut screen);
    screen
}

#[test]
fn the_title_a_floor_and_versus_look_as_they_did() {
    assert_recorded("title", &page::<Vacancy>(0, 330));
    assert_recorded("floor", &piloted(&setup(1).at_chapter(7), 1378));
    assert_recorded("versus", &piloted(&setup(3).in_mode(VERSUS).for_players(2).at_chapter(2), 1560));
}
