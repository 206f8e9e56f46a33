//! The pictures in the manual are what the game draws.

use upright_board::{Cartridge, Point, Record, Screen};
use upright_testkit::{Player, Run, assert_picture, page};

use super::setup;
use crate::Highstrung;
use crate::world::World;

fn assert_recorded(name: &str, screen: &Screen) {
    assert_picture(
        screen,
        format!("{}/../../docs/pictures/highstrung-{name}.png", env!("CARGO_MANIFEST_DIR")),
    );
}

/// The first moment, from a stage on, at which the pilots sweep along a floor.
fn sweep(stage: u32, players: u8) -> Screen {
    let mut run = Run::<Highstrung>::new(
        &setup(1).at_chapter(stage).for_players(players).with("lives", 5),
        Player::Pilot,
    );
    let is_sweeping = |world: &World| {
        let is_along = |[from, to]: [Point; 2]| (to.x - from.x).abs() > 50 && (to.y - from.y).abs() < 14;
        world.sweep >= 3 - u32::from(players) && world.rope_ends().is_some_and(is_along)
    };
    while !is_sweeping(&run.game.world) {
        assert!(!run.play(1).over());
    }
    let mut screen = Screen::default();
    screen.record = Some(Record::new(0, None));
    run.play(3).game.draw(&mut screen);
    screen
}

#[test]
fn the_title_and_a_sweep_alone_and_together_look_as_they_did() {
    assert_recorded("title", &page::<Highstrung>(0, 272));
    assert_recorded("sweep", &sweep(1, 1));
    assert_recorded("together", &sweep(13, 2));
}
