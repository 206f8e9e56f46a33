//! What the kit's functions do. The games in tests/lua have most of the checks.

use serde_json::json;
use upright_board::{Color, Controls, Cue, Ink, Music, Point, Screen, Setup};
use upright_testkit::assert_picture;

use super::games::{folder, in_repository, load, of_source, start};

#[test]
fn the_label_the_setup_and_the_events_pass_between_lua_and_the_cabinet() {
    let rom = load(&folder("kit")).unwrap();
    let label = serde_json::to_value(rom.info()).unwrap();
    assert_eq!(
        (&label["id"], &label["title"], &label["has_pilot"]),
        (&json!("kit"), &json!("KIT"), &json!(false))
    );
    assert_eq!(
        (&label["modes"][0]["seating"], &label["modes"][1]["rivals"]),
        (&json!("turns"), &json!(true))
    );
    let parts = |sound: usize| {
        Vec::from_iter(rom.info().sounds[sound].parts.iter().map(|part| (part.ms, part.hz, part.level[0])))
    };
    assert_eq!(parts(6), [(140, [440; 2], 70), (70, [8; 2], 0), (70, [880; 2], 70)]);
    assert_eq!(parts(7), [(100, [880, 100], 70), (20, [440; 2], 70)]);

    let setup = Setup::new(rom.info(), 1).in_mode("hard").for_players(2).at_chapter(4);
    let clash = rom.check(&setup.clone().with("lives", 5).with("fog", 0));
    assert_eq!(clash.unwrap_err().message, "five lives need fog");
    let mut game = rom.start(&setup).unwrap();
    let held = [Controls::A | Controls::LEFT | Controls::AIM_DOWN, Controls::NONE];
    let events = game.step(held.into()).unwrap().events;
    assert_eq!(Vec::from_iter(events.cues()), [Cue(7)]);
    assert_eq!([events.rumbles_seat(0), events.rumbles_seat(1), events.life_lost()], [false, true, true]);
    game.step(held.into()).unwrap();
    assert_eq!((game.progress().scores, game.progress().aim_from), ([24, 7], Some(Point::new(5, 6))));
    assert_eq!((game.chapter(), game.music()), (5, Some(Music::new(1, 150, 150))));
    assert_eq!(game.summary().unwrap(), [("CHECKS".into(), "24".into())]);
    assert_eq!(
        game.status().unwrap(),
        json!({ "text": "a \"b\"\n", "list": [1, 2.5, true], "nothing": null })
    );
}

#[test]
fn everything_is_drawn_as_in_its_picture() {
    let (mut game, mut screen) = (start(&load(&folder("gallery")).unwrap()), Screen::default());
    (0..12).for_each(|_| _ = game.step(Default::default()).unwrap());
    game.draw(&mut screen).unwrap();
    assert_picture(&screen, in_repository("tests/lua/gallery.png"));
    game.draw_page(0, 100, &mut screen).unwrap();
    assert_picture(&screen, in_repository("tests/lua/title.png"));
}

#[test]
fn a_palette_file_gives_the_inks_their_colours() {
    let mut game = of_source("function draw() sprite(image 'palette.png', 0, 0) end");
    let (colors, mut png) = ([[10, 10, 10], [10, 10, 10], [250, 170, 100]], std::io::Cursor::new(Vec::new()));
    image::RgbImage::from_fn(3, 1, |x, _| colors[x as usize].into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    game.files.insert("Palette.png".into(), png.into_inner());
    let mut screen = Screen::default();
    start(&load(&game).unwrap()).draw(&mut screen).unwrap();
    assert_eq!((screen.ink_at((2, 0)), screen.palette[Ink::slot(1)]), (Ink::slot(1), Color::new(7, 5, 1)));
}
