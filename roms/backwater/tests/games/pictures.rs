//! The pictures in the manual are what the game draws.

use upright_backwater::Backwater;
use upright_board::{Screen, Setup};
use upright_testkit::{Player, Run, assert_picture, page};

use crate::setup;

fn assert_recorded(name: &str, screen: &Screen) {
    assert_picture(
        screen,
        format!("{}/../../docs/pictures/backwater-{name}.png", env!("CARGO_MANIFEST_DIR")),
    );
}

fn piloted(setup: &Setup, frames: u32) -> Screen {
    Run::<Backwater>::new(setup, Player::Pilot).play(frames).picture()
}

#[test]
fn the_title_a_rally_and_a_flagship_look_as_they_did() {
    assert_recorded("title", &page::<Backwater>(0, 250));
    assert_recorded("rally", &piloted(&setup(1).at_chapter(3), 418));
    assert_recorded("flagship", &piloted(&setup(1).at_chapter(8).for_players(2), 306));
}
