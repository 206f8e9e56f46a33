//! What version 2 lets a cartridge import: drawing, and the log. And its music.

use upright_board::{
    Angle, Camera, Controls, Dice, Flip, Font, Ink, Layer, Music, Pen, Point, Pose, Rect, Screen, Sprite,
    Tile, Tileset,
};
use upright_rack::{Fault, Session};

use crate::cartridge::{MEMORY_BYTES, PIXELS, Wat, alone, fault, set};

const CANVAS: i32 = 8192;
const STRUCTURE: i32 = CANVAS + 64;
/// One block of data lies before the picture, and the other after it.
const EARLY: i32 = 9000;
const LATE: i32 = 150_000;
const END: i32 = MEMORY_BYTES as i32;
const CLIP: Rect = Rect::new(10, 20, 250, 200);

fn data(address: i32, bytes: impl IntoIterator<Item = u8>) -> String {
    let escaped: String = bytes.into_iter().map(|byte| format!("\\{byte:02x}")).collect();
    format!(r#"(data (i32.const {address}) "{escaped}")"#)
}

fn words(address: i32, words: &[i32]) -> String {
    data(address, words.iter().flat_map(|word| word.to_le_bytes()))
}

/// A cartridge whose picture is one call of an import, and whose next step scores what that gave.
fn calling(import: &str, arguments: &[i32], data: &str) -> Wat {
    let pushed: String = arguments.iter().map(|number| format!("(i32.const {number})")).collect();
    let types = "i32 ".repeat(arguments.len());
    let canvas = words(CANVAS, &[PIXELS as i32, CLIP.x, CLIP.y, CLIP.width, CLIP.height]);
    Wat::version_2("artist")
        .with_preamble(&format!(r#"(import "upright" "{import}" (func $it (param {types}) (result i32)))"#))
        .with_preamble(&(canvas + data))
        .with("draw", &format!("{} (i32.const {PIXELS})", set(284, &format!("(call $it {pushed})"))))
}

fn picture(game: &mut Session) -> Result<Screen, Fault> {
    let mut screen = Screen::default();
    game.draw(&mut screen).map(|()| screen)
}

#[track_caller]
fn assert_same(wat: Wat, draw: impl FnOnce(&mut Screen)) {
    let mut expected = Screen::default();
    expected.clipped(CLIP, draw);
    assert!(expected != Screen::default(), "nothing was drawn");
    assert!(picture(&mut wat.start()).unwrap() == expected);
}

fn speckled(width: i32, height: i32) -> (Sprite, Vec<u8>) {
    let mut dice = Dice::new(7);
    let slots = Vec::from_iter((0..width * height).map(|_| dice.pick(&[1, 5, 9, 14, 255])));
    let ink_at =
        |at: Point| Some(slots[(at.y * width + at.x) as usize]).filter(|&slot| slot != 255).map(Ink::slot);
    (Sprite::from_fn(width, height, ink_at), slots)
}

#[test]
fn shapes_and_text_have_the_boards_pixels() {
    let (red, corners) = (Ink::RED, [(0, 0), (280, 90), (40, 230), (200, 10)]);
    assert_same(calling("fill", &[CANVAS, -5, 30, 50, 900, 1], ""), |it| {
        it.fill(Rect::new(-5, 30, 50, 900), red)
    });
    assert_same(calling("line", &[CANVAS, 300, 3, -7, 200, 1], ""), |it| it.line((300, 3), (-7, 200), red));
    assert_same(calling("circle", &[CANVAS, 40, 50, 45, 3, 1], ""), |it| {
        it.dotted_circle((40, 50), 45, 3, red)
    });
    assert_same(calling("disc", &[CANVAS, 40, 50, 45, 17], ""), |it| it.disc((40, 50), 45, red));
    let numbers = corners.map(|(x, y)| [x, y]).concat();
    assert_same(calling("polygon", &[CANVAS, LATE, 4, 1], &words(LATE, &numbers)), |it| {
        it.polygon(&corners.map(Point::from), red);
    });
    for (number, font) in (0..).zip([Font::Small, Font::Normal, Font::Bold, Font::Large]) {
        let text = "Hi © 1982 →é";
        let wat = calling(
            "text",
            &[CANVAS, 5, 18, number, 1, EARLY, text.len() as i32],
            &data(EARLY, text.bytes()),
        );
        assert_same(wat, |it| it.text((5, 18), Pen::new(font, red), text));
    }
}

#[test]
fn sprites_have_the_boards_pixels_in_any_pose() {
    let (sprite, slots) = speckled(12, 12);
    let art = words(STRUCTURE, &[LATE, 12, 12]) + &data(LATE, slots) + &data(EARLY, [3; 16]);
    assert_same(calling("sprite", &[CANVAS, STRUCTURE, 4, 15, 0, 0, 0], &art), |it| {
        it.sprite(&sprite, (4, 15))
    });
    for (flip, angle) in [(1, 0), (6, 0), (0, 5000), (5, 40_000)] {
        let pose = Pose::PLAIN.flipped(Flip::from_bits(flip)).rotated(Angle::from_raw(angle));
        for (inks, pose) in [(0, pose), (EARLY, pose.all_in(Ink::YELLOW))] {
            let wat = calling("sprite", &[CANVAS, STRUCTURE, 6, 50, flip.into(), angle.into(), inks], &art);
            assert_same(wat, |it| it.posed(&sprite, (12, 56), pose));
        }
    }
}

#[test]
fn tiles_have_the_boards_pixels() {
    let (sheet, slots) = speckled(8, 3 * 8);
    let tile = |n: i32| {
        if n % 4 == 3 { Tile::EMPTY } else { Tile::new(n as u16 % 4).flipped(Flip::from_bits(n as u8 / 4)) }
    };
    let cells = data(EARLY, (0..35).flat_map(|n| tile(n).bits().to_le_bytes())) + &data(LATE, slots);
    let mut layer = Layer::new(7, 5, (8, 8));
    (0..35).for_each(|n| layer.set((n % 7, n / 7), tile(n)));
    for (wraps, layer) in [(0, layer.clone()), (1, layer.wrapping())] {
        let art = words(STRUCTURE, &[EARLY, 7, 5, wraps, LATE, 8, 8, 3]) + &cells;
        let camera = Camera::new(Screen::BOUNDS).centred_on(Screen::BOUNDS.centre() + Point::new(13, 5));
        assert_same(calling("tiles", &[CANVAS, STRUCTURE, -13, -5], &art), |it| {
            it.tiles(&layer, &Tileset::cut(&sheet, 8, 8, 0, 0), camera);
        });
    }
}

#[test]
fn every_pointer_is_checked() {
    let in_picture = PIXELS as i32 + 100;
    let structure = |numbers: &[i32]| words(STRUCTURE, numbers);
    let mut cases = vec![
        ("fill", vec![END - 19, 0, 0, 9, 9, 1], String::new()),
        ("fill", vec![-1, 0, 0, 9, 9, 1], String::new()),
        ("fill", vec![STRUCTURE, 0, 0, 9, 9, 1], structure(&[END - 70_079, 0, 0, 9, 9])),
        ("fill", vec![STRUCTURE, 0, 0, 9, 9, 1], structure(&[-1, 0, 0, 9, 9])),
        ("text", vec![CANVAS, 0, 0, 0, 1, EARLY, -1], String::new()),
        ("tiles", vec![CANVAS, STRUCTURE, 0, 0], structure(&[EARLY, 4, 4, 0, LATE, 4096, 4096, -1])),
    ];
    for bad in [END - 4, END, -1, in_picture, PIXELS as i32 - 4] {
        cases.extend([
            ("polygon", vec![CANVAS, bad, 3, 1], String::new()),
            ("text", vec![CANVAS, 0, 0, 0, 1, bad, 5], String::new()),
            ("sprite", vec![CANVAS, bad, 0, 0, 0, 0, 0], String::new()),
            ("sprite", vec![CANVAS, STRUCTURE, 0, 0, 0, 0, 0], structure(&[bad, 4, 4])),
            ("sprite", vec![CANVAS, STRUCTURE, 0, 0, 0, 0, bad], structure(&[EARLY, 4, 4])),
            ("tiles", vec![CANVAS, bad, 0, 0], String::new()),
            ("tiles", vec![CANVAS, STRUCTURE, 0, 0], structure(&[bad, 4, 4, 0, LATE, 8, 8, 1])),
            ("tiles", vec![CANVAS, STRUCTURE, 0, 0], structure(&[EARLY, 4, 4, 0, bad, 8, 8, 1])),
        ]);
    }
    for (import, arguments, data) in cases {
        let text = fault(picture(&mut calling(import, &arguments, &data).start()));
        assert_eq!(text, format!("bad pointer given to {import} in draw"), "{arguments:?} {data}");
    }
}

#[test]
fn no_numbers_make_an_import_panic() {
    let numbers =
        [0, 1, 2, 3, 8, -1, 4096, 4097, 1 << 20, -1 << 20, i32::MAX, i32::MIN, EARLY, LATE, STRUCTURE];
    let (mut dice, mut drawn) = (Dice::new(1), 0);
    let imports = [
        ("fill", 5),
        ("line", 5),
        ("circle", 5),
        ("disc", 4),
        ("polygon", 3),
        ("text", 6),
        ("sprite", 6),
        ("tiles", 3),
    ];
    for (import, count) in imports.repeat(60) {
        let mut pick = |count| Vec::from_iter((0..count).map(|_| dice.pick(&numbers)));
        let arguments = [vec![CANVAS], pick(count)].concat();
        let clip = if arguments[1] == 0 { words(CANVAS + 4, &pick(4)) } else { String::new() };
        let data = clip + &words(STRUCTURE, &pick(8)) + &words(EARLY, &pick(32));
        drawn += u32::from(picture(&mut calling(import, &arguments, &data).start()).is_ok());
    }
    assert!(drawn > 300, "{drawn}");
}

#[test]
fn a_number_out_of_range_draws_nothing_and_says_so() {
    for (width, gives) in [(1 << 20, 1), (1 << 21, 0)] {
        let mut game = calling("fill", &[CANVAS, 0, 0, width, 99, 1], "").start();
        let is_drawn = picture(&mut game).unwrap() != Screen::default();
        game.step(alone(Controls::NONE)).unwrap();
        assert_eq!((u32::from(is_drawn), game.progress().scores[0]), (gives, gives));
    }
}

#[test]
fn drawing_costs_fuel_by_its_size_and_cannot_go_on_for_ever() {
    let cost = |radius| {
        let mut game = calling("disc", &[CANVAS, 0, 0, radius, 1], "").start();
        picture(&mut game).unwrap();
        game.work()
    };
    assert_eq!(cost(110) - cost(10), 100 * 64);

    let call = format!(
        "(call $it (i32.const {CANVAS}) (i32.const 0) (i32.const 0) (i32.const 1000000) (i32.const 999999) (i32.const 1))"
    );
    let wat = calling("circle", &[0; 6], "").with("step", &format!("(loop (drop {call}) (br 0))"));
    assert_eq!(fault(wat.start().step(alone(Controls::NONE))), "out of fuel in step: an endless loop?");
}

#[test]
fn only_the_imports_that_there_are_load() {
    let importing =
        |import: &str| fault(Wat::version_2("it").with_preamble(&format!("(import {import})")).load());
    assert_eq!(
        importing(r#""env" "fill" (func)"#),
        "only imports from upright are allowed, and it imports env.fill"
    );
    assert_eq!(
        importing(r#""upright" "blur" (func)"#),
        "it imports upright.blur, which this version of Upright lacks"
    );
    for kind in ["(func (param i32))", "(global (mut i32))"] {
        assert_eq!(
            importing(&format!(r#""upright" "fill" {kind}"#)),
            "its import upright.fill has the wrong signature"
        );
    }
}

fn logging(address: i32, length: i32) -> Session {
    Wat::version_2("diarist")
        .with_preamble(r#"(import "upright" "log_line" (func $log (param i32 i32)))"#)
        .with_text(EARLY as u32, "ship\x1b[2J\nlost")
        .with(
            "step",
            &format!(
                "(call $log (i32.const {address}) (i32.const {length})) (if (local.get 0) (then unreachable))"
            ),
        )
        .start()
}

#[test]
fn logged_lines_are_harmless_and_few_wait_and_cost_the_same_whether_or_not_they_are_taken() {
    let (mut watched, mut unwatched) = (logging(EARLY, 13), logging(EARLY, 13));
    for _ in 0..100 {
        for game in [&mut watched, &mut unwatched] {
            game.step(alone(Controls::NONE)).unwrap();
        }
        assert_eq!(watched.take_log(), ["ship [2J lost"]);
    }
    assert_eq!(watched.work(), unwatched.work());
    assert!(unwatched.fork().unwrap().take_log().is_empty());
    assert_eq!(unwatched.take_log()[63..], ["ship [2J lost", "(and 36 more lines)"]);

    assert!(watched.step(alone(Controls::A)).is_err());
    assert_eq!(watched.take_log(), ["ship [2J lost"]);
    assert_eq!(
        fault(logging(END - 3, 4).step(alone(Controls::NONE))),
        "bad pointer given to log_line in step"
    );
}

#[test]
fn music_is_read_from_the_port_and_goes_with_a_fork() {
    let step = set(540, "(local.get 0)") + &set(544, "(i32.const 150)") + &set(548, "(i32.const 9000)");
    let mut game = Wat::version_2("band").with("step", &step).start();
    game.step(alone(Controls::from_bits(2))).unwrap();
    assert_eq!(game.fork().unwrap().music(), Some(Music::new(1, 150, 9000)));
    game.step(alone(Controls::NONE)).unwrap();
    assert_eq!(game.music(), None);
}

#[test]
fn a_call_cannot_point_at_art_without_end_though_none_of_it_shows() {
    let call = format!(
        "(call $it (i32.const {CANVAS}) (i32.const {STRUCTURE}) (i32.const 999) {})",
        "(i32.const 0)".repeat(4)
    );
    let count = "(local.tee $n (i32.add (local.get $n) (i32.const 1)))";
    let steps = |calls: u32| {
        let step = format!("(loop (drop {call}) (br_if 0 (i32.lt_u {count} (i32.const {calls}))))");
        let mut wat = calling("sprite", &[0; 7], &words(STRUCTURE, &[LATE, 4096, 4096])).with("step", &step);
        wat.pages = 300;
        let mut game = wat.start();
        (0..2).try_for_each(|_| game.step(alone(Controls::NONE)).map(drop))
    };
    assert_eq!(steps(512), Ok(()));
    assert_eq!(fault(steps(513)), "out of fuel in step: an endless loop?");
}
