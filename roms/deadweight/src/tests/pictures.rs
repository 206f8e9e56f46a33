//! The pictures in the manual are what the game draws.

use upright_board::{Cartridge, Record, Screen, Setup};
use upright_testkit::{Player, Run, assert_picture, page};

use crate::Deadweight;

fn assert_recorded(name: &str, screen: &Screen) {
    let path = format!("{}/../../docs/pictures/deadweight-{name}.png", env!("CARGO_MANIFEST_DIR"));
    assert_picture(screen, path);
}

fn setup(sector: u32) -> Setup {
    Setup::new(&Deadweight::info(), 1).at_chapter(sector)
}

fn piloted(setup: &Setup, frames: u32, calm: bool) -> Screen {
    let mut screen = Screen::default();
    screen.calm = calm;
    screen.record = Some(Record::new(99_035, None));
    Run::<Deadweight>::new(setup, Player::Pilot).play(frames).game.draw(&mut screen);
    screen
}

#[test]
fn the_attract_pages_look_as_they_did() {
    assert_recorded("title", &page::<Deadweight>(0, 230));
    assert_recorded("cast", &page::<Deadweight>(4, 1012));
}

#[test]
fn a_throw_looks_as_it_did_with_and_without_reduced_flashing() {
    assert_recorded("throw", &piloted(&setup(12), 530, false));
    assert_recorded("calm", &piloted(&setup(12), 530, true));
}

#[test]
fn a_game_for_two_looks_as_it_did() {
    assert_recorded("together", &piloted(&setup(14).in_mode("together").for_players(2), 390, false));
}
