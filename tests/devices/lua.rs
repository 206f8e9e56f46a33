//! A folder of Lua in a real window, saved again while it plays.

use std::fs;

use upright_board::Rect;

use crate::rig::{Desk, eventually};
use crate::sight::{picture_in, reads};

const WINDOW: Rect = Rect::new(0, 0, 960, 720);

#[test]
#[ignore = "needs a display"]
fn each_save_is_played_to_the_same_frame_and_a_mistake_shows_until_it_is_mended() {
    let (desk, folder) = (Desk::silent(960, 720), tempfile::tempdir().unwrap());
    let save = |name: &str, source: &str| fs::write(folder.path().join(name), source).unwrap();
    let see = |text: &str| {
        eventually(text, || reads(&picture_in(&desk.screenshot(), WINDOW, 0), text).then_some(()))
    };
    let main = "local word = require 'word'
        function step(pad) if pad.pressed.a then game.score = game.score + 1 end end
        function draw() text(40, 100, word .. ' ' .. game.score) end";
    save("main.lua", main);
    let mut command = desk.upright("--no-crt");
    command.arg(folder.path()).env("UPRIGHT_LUA", concat!(env!("CARGO_MANIFEST_DIR"), "/dist/lua.wasm"));
    let _cabinet = desk.switch_on(&mut command);
    desk.press("F11");
    see("MAIN.LUA:1");

    save("word.lua", "return 'FIRST'");
    see("FIRST 0");
    desk.press("space");
    see("FIRST 1");
    save("word.lua", "return nil .. 'SECOND'");
    see("WORD.LUA:1");
    save("word.lua", "return 'THIRD'");
    see("THIRD 1");
    assert!(
        desk.complaints()
            .contains("word.lua:1: attempt to concatenate a nil value\n  word.lua:1\n  main.lua:1")
    );
}
