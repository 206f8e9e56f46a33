//! What crosses the interface, and what is made of values out of range.

use upright_board::{Color, Controls, Cue, Ink, Palette, Point, Progress, Screen, Setup, status};

use crate::cartridge::{MEMORY_BYTES, PIXELS, PORT, SPARE_TEXT, Wat, alone, fault, get, set};

#[test]
fn the_setup_arrives_in_the_port_with_options_in_their_declared_order() {
    let setup_fields = [(0, 0x5566_7788), (4, 0x1122_3344), (8, 2), (12, 1), (16, -7i32 as u32), (24, 2)];
    for (offset, expected) in setup_fields {
        let mut wat = Wat::new("echo").with("start", &set(288, &get(offset)));
        wat.info["players"] = 2.into();
        let rom = wat.load().unwrap();
        let mut setup =
            Setup::new(rom.info(), 0x1122_3344_5566_7788).in_mode("two").with("z", -7).with("a", 2);
        setup.players = 2;
        assert_eq!(rom.start(&setup).unwrap().progress().scores, [0, expected], "offset {offset}");
    }
}

#[test]
fn only_the_play_switches_cross_in_either_direction() {
    let mut game =
        Wat::new("echo").with("step", &set(284, "(local.get 0)")).with("pilot", "(i32.const -1)").start();
    game.step(alone(Controls::A | Controls::UP | Controls::COIN)).unwrap();
    assert_eq!(game.progress().scores[0], 0x101);
    assert_eq!(game.pilot(), Ok(alone(Controls::PLAY)));
}

#[test]
fn events_last_one_step() {
    let cue_on_a =
        format!("(if (local.get 0) (then {} {}))", set(272, "(i32.const 2)"), set(280, "(i32.const 1)"));
    let mut game = Wat::new("beep").with("step", &cue_on_a).start();
    let events = game.step(alone(Controls::A)).unwrap().events;
    assert_eq!((events.cues().collect::<Vec<_>>(), events.rumbles()), (vec![Cue(1)], true));
    assert_eq!(game.step(alone(Controls::NONE)), Ok(Default::default()));
}

#[test]
fn a_port_and_a_picture_full_of_junk_are_brought_into_range() {
    let junk =
        |from, length| format!("(memory.fill (i32.const {from}) (i32.const 0x7f) (i32.const {length}))");
    let draw = format!("{} (i32.const {PIXELS})", junk(PIXELS, 292 * 240));
    let mut game = Wat::new("junk").with("step", &junk(PORT, 512)).with("draw", &draw).start();
    assert_eq!(Vec::from_iter(game.step(alone(Controls::NONE)).unwrap().events.cues()), [Cue(0), Cue(1)]);
    let aim_from = Some(Point::new(291, 239));
    assert_eq!(game.progress(), Progress { scores: [0x7f7f_7f7f, 0], player: 0, over: true, aim_from });
    let mut screen = Screen::default();
    game.draw(&mut screen).unwrap();
    assert!(screen.slots().iter().all(|&slot| slot == 15));
}

#[test]
fn a_game_that_is_over_is_not_stepped() {
    let step = format!("(if {} (then unreachable)) {}", get(296), set(296, "(i32.const 1)"));
    let mut game = Wat::new("short").with("step", &step).start();
    assert!(game.step(alone(Controls::NONE)).is_ok() && game.progress().over);
    assert!(game.step(alone(Controls::NONE)).is_ok());
}

#[test]
fn each_picture_starts_from_the_standard_palette_and_is_told_of_reduced_flashing() {
    let draw = format!(
        "(if (local.get 0) (then (i32.store8 (i32.const {}) (i32.const 99)))) (i32.const {PIXELS})",
        PORT + 313
    );
    let (mut game, mut screen) = (Wat::new("paint").with("draw", &draw).start(), Screen::default());
    for (calm, palette) in [(true, Palette::STANDARD.with(Ink::RED, Color(99))), (false, Palette::STANDARD)] {
        screen.calm = calm;
        game.draw(&mut screen).unwrap();
        assert_eq!(screen.palette, palette);
    }
}

#[test]
fn a_page_gets_its_number_and_frame() {
    let page = format!(
        "(i32.store8 (i32.add (i32.const {PIXELS}) (local.get 1)) (local.get 0)) (i32.const {PIXELS})"
    );
    let mut screen = Screen::default();
    Wat::new("pages").with("page", &page).start().draw_page(3, 292 + 5, &mut screen).unwrap();
    assert_eq!(screen.ink_at((5, 1)), Ink::slot(3));
}

#[test]
fn the_optional_exports_can_be_left_out() {
    let (mut game, mut screen) = (Wat::new("bare").with_text(PIXELS, "\x04").start(), Screen::default());
    assert_eq!((game.pilot(), game.status()), (Ok(alone(Controls::NONE)), Ok(status!({}))));
    game.draw_page(0, 0, &mut screen).unwrap();
    assert_eq!(screen.ink_at((0, 0)), Ink::GREEN);
}

#[test]
fn drawing_does_not_change_the_progress() {
    let draw = format!("{} (i32.const {PIXELS})", set(284, "(i32.const 999)"));
    let mut game = Wat::new("cheat").with("draw", &draw).start();
    game.draw(&mut Screen::default()).unwrap();
    assert_eq!(game.progress().scores, [0, 0]);
}

#[test]
fn an_objection_is_one_line_about_declared_options() {
    let objection = r#"{"keys": ["z", "nothing"], "message": "too\n\u001b[2Jlow"}"#;
    let check = format!("(select (i32.const {SPARE_TEXT}) (i32.const 0) {})", get(16));
    let rom = Wat::new("fussy").with_text(SPARE_TEXT, objection).with("check", &check).load().unwrap();
    let setup = Setup::new(rom.info(), 1);
    assert_eq!(rom.check(&setup), Ok(()));
    let objection = rom.check(&setup.with("z", -1)).unwrap_err();
    assert_eq!((objection.keys, objection.message.as_str()), (vec!["z".to_string()], "too [2Jlow"));
}

#[test]
fn a_status_is_a_json_object_that_ends() {
    let status = |address: u32, text: &str| {
        Wat::new("talk")
            .with_text(address, text)
            .with("status", &format!("(i32.const {address})"))
            .start()
            .status()
    };
    assert_eq!(status(PIXELS, r#"{"lives": 3}"#), Ok(status!({"lives": 3})));
    assert_eq!(fault(status(PIXELS, "[1]")), "bad JSON from status: not an object");
    assert!(fault(status(PIXELS, &"[".repeat(100_000))).contains("recursion limit"));
    assert_eq!(fault(status(MEMORY_BYTES - 2, "{}")), "text from status has no end within 1 MiB");
}

#[test]
fn floats_give_the_same_bits_on_every_machine() {
    let nan = "(i32.reinterpret_f32 (f32.div (f32.convert_i32_s (local.get 0)) (f32.const 0)))";
    let mut game = Wat::new("nan").with("step", &set(284, nan)).start();
    game.step(alone(Controls::NONE)).unwrap();
    assert_eq!(game.progress().scores[0], 0x7fc0_0000);
}
