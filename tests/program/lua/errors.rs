//! Each mistake ends in a ROM ERROR that says where it is.

use upright_board::{Controls, Screen, Setup};
use upright_cabinet::Solo;
use upright_lua::Folder;
use upright_rack::{Fault, Tick};
use upright_testkit::assert_picture;

use super::games::{BAD_GAMES, doing_at_a, in_repository, load, of_source};

fn fault_of(folder: &Folder) -> String {
    let play = || -> Result<(), Fault> {
        let rom = load(folder)?;
        let mut game = rom.start(&Setup::new(rom.info(), 1))?;
        game.step([Controls::A, Controls::NONE].into())?;
        game.draw(&mut Screen::default())
    };
    play().expect_err("a fault").0
}

#[test]
fn an_endless_loop_deep_recursion_and_a_memory_hog_are_stopped() {
    for (code, fault) in BAD_GAMES {
        assert_eq!(fault_of(&doing_at_a(code)), fault);
    }
    let through_c = "local function f() return ('x'):gsub('x', f) end f()";
    assert!(fault_of(&doing_at_a(through_c)).contains("stack overflow"));
}

#[test]
fn a_mistake_in_a_wrapped_coroutine_lists_the_calls_inside_it() {
    let source = |step: &str| {
        let lines = [
            "local function steer() error 'lost' end",
            "local inner = coroutine.wrap(function() steer() end)",
            "local outer = coroutine.wrap(function() inner() end)",
            &format!("function step() {step} end"),
        ];
        of_source(&lines.join("\n"))
    };
    let fault = fault_of(&source("outer()"));
    let calls = "lost\n  main.lua:1 in steer\n  main.lua:2\n  main.lua:3\n  main.lua:4 in step";
    assert!(fault.ends_with(calls), "{fault}");
    let after_it_was_caught = fault_of(&source("pcall(outer) outer()"));
    assert_eq!(after_it_was_caught, "main.lua:4: cannot resume dead coroutine\n  main.lua:4 in step");
}

#[test]
fn a_mistake_in_calling_the_kit_has_the_games_own_line() {
    let cases = [
        ("fill(1, 2, 3, 4)", "fill works only in draw, or on a page"),
        ("flr(1.5)", "attempt to call a nil value (global 'flr'); use math.floor"),
        ("burst(1)", "argument 2 of burst must be a number, and is nil"),
        ("play 'zip'", "there is no sound called zip; there are: blip, boom, coin, hurt, jump, shot"),
        ("image 'gone.png'", "the game's folder has no PNG file called gone.png"),
        ("image 'bad.png'", "bad.png: it is damaged, or not a PNG file"),
        ("image 'ship'", "an image is a .png file, or rows of 0-9, a-f and dots; this has \"ship\""),
        ("tilemap 'bad.tmx'", "bad.tmx: "),
        ("require 'gone'", "the game's folder has no Lua file called gone.lua"),
        ("touches(nil)", "an image is needed, and this is nil"),
        ("overlap(1, 2)", "a box must be a table with x, y, w and h"),
        ("dice(3, 2)", "math.random has no number from 3 to 2"),
        ("label {}", "label belongs outside all functions"),
        ("error({})", "an error was raised with a table value"),
        ("error('one\\ntwo', 0)", "one two\n"),
    ];
    for (code, cause) in cases {
        let mut game = doing_at_a(code);
        game.files.extend([("bad.png".into(), "text".into()), ("bad.tmx".into(), "text".into())]);
        let fault = fault_of(&game);
        assert!(fault.starts_with(&format!("main.lua:2: {cause}")), "{fault}");
        assert!(fault.ends_with("\n  main.lua:2 in step"), "{fault}");
    }
}

#[test]
fn a_mistake_in_a_file_or_the_label_is_found_as_it_loads() {
    let cases = [
        ("\nx += 1", "main.lua:2: syntax error near '+' (Lua has no +=, so write x = x + 1)"),
        ("function _update() end", "main.lua has _update, which Upright calls step"),
        ("local function step() end", "main.lua needs a function step or draw, which must not be local"),
        ("require 'main'", "main.lua:1: main.lua requires itself"),
        ("\ntunes { a = 'C4 H4' }", "main.lua:2: tunes, a: in bar 1, `H4` is not"),
        ("label { title = ('A'):rep(17) } function step() end", "a mistake in its label: title: the title"),
        (
            "function step() game.score = 'lots' end",
            "game.score, game.score2 and game.chapter must be numbers",
        ),
    ];
    for (source, cause) in cases {
        let fault = fault_of(&of_source(source));
        assert!(fault.starts_with(cause), "{fault}");
    }
}

#[test]
fn the_screen_shows_the_file_the_line_and_the_calls() {
    let mut game = of_source("local bats = require 'things.bats'\nfunction step()\nbats.move()\nend");
    let bats =
        "local function steer(bat)\nbat.x = bat.prey.x\nend\nreturn { move = function()\nsteer {}\nend }";
    game.files.insert("things/bats.lua".into(), bats.into());
    let fault = "things/bats.lua:2: attempt to index a nil value (field 'prey')
  things/bats.lua:2 in steer
  things/bats.lua:5 in move
  main.lua:3 in step";
    assert_eq!(fault_of(&game), fault);

    let mut solo = Solo::played(super::games::start(&load(&game).unwrap()));
    solo.frame(Tick::default());
    assert_picture(solo.screen(), in_repository("docs/pictures/lua-error.png"));
}
