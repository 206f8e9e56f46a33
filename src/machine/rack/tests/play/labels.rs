//! What the built-in cartridges' labels and events say is true of their games.

use upright_board::{Controls, Ink, Point, SECOND, Screen, Setup, Status};
use upright_rack::{Rack, Rom};

/// The status after each of the pilot's first 15 seconds.
fn opening(rom: &Rom, mode: &str, seed: u64) -> Vec<Status> {
    let mut game = rom.start(&Setup::new(rom.info(), seed).in_mode(mode)).unwrap();
    let play_a_second = |_| {
        for _ in 0..SECOND {
            let tick = game.pilot().unwrap();
            game.step(tick).unwrap();
        }
        game.status().unwrap()
    };
    (0..15).map(play_a_second).collect()
}

#[test]
fn a_mode_says_that_it_ignores_the_seed_exactly_if_it_does() {
    for rom in Rack::built_in().roms() {
        for mode in &rom.info().modes {
            let first = opening(rom, &mode.name, 1);
            let is_same = (2..=5).all(|seed| opening(rom, &mode.name, seed) == first);
            assert_eq!(mode.ignores_seed, is_same, "{} {}", rom.info().id, mode.name);
        }
    }
}

#[test]
fn every_game_has_a_tagline_colours_and_a_logo_that_is_alone_and_whole() {
    for rom in Rack::built_in().roms() {
        let info = rom.info();
        assert!(!info.tagline.is_empty() && info.player_colors.is_some(), "{}", info.id);
        let (logo, mut screen) = (info.logo.expect("a logo"), Screen::default());
        rom.start(&Setup::new(info, 1)).unwrap().draw_page(0, logo.frame, &mut screen).unwrap();
        let around = logo.area.inset(-1);
        let pixels = (around.y..around.bottom())
            .flat_map(|y| (around.x..around.right()).map(move |x| Point::new(x, y)));
        let lit: Vec<_> = pixels.filter(|&pixel| screen.ink_at(pixel) != Ink::BLACK).collect();
        assert!(lit.len() > 500 && lit.iter().all(|&pixel| logo.area.contains(pixel)), "{}", info.id);
    }
}

#[test]
fn a_player_who_lets_go_of_the_stick_loses_a_life() {
    for rom in Rack::built_in().roms() {
        let info = rom.info();
        let mut game = rom.start(&Setup::new(info, 1)).unwrap();
        for _ in 0..3 * SECOND {
            let tick = game.pilot().unwrap();
            assert!(!game.step(tick).unwrap().events.life_lost(), "{}", info.id);
        }
        let has_died =
            (0..600 * SECOND).any(|_| game.step([Controls::NONE; 2].into()).unwrap().events.life_lost());
        assert!(has_died, "{}", info.id);
    }
}
