//! Dropped-in cartridges, through the command line.

use serde_json::json;
use upright_testkit::program::{Desk, NO_NOTICE, TO_LAST_GAME};

use crate::cartridge::Wat;

fn endless(id: &str) -> Vec<u8> {
    Wat::new(id).with("step", "(loop (br 0))").bytes()
}

#[test]
fn a_file_in_either_roms_folder_is_listed_and_in_the_menu() {
    let desk = Desk::new();
    desk.write("roms/one.wasm", Wat::new("one").bytes()).write("data/roms/two.wasm", Wat::new("two").bytes());
    let (list, _) = desk.write("data/settings.toml", NO_NOTICE).succeeds("list --roms roms --data-dir data");
    assert!(list.contains("one  TEST") && list.contains("two  TEST"), "{list}");
    let (status, _) = desk.cabinet(&format!("{TO_LAST_GAME} start"), "--roms roms");
    assert_eq!((&status["screen"], &status["cartridge"]), (&json!("game"), &json!("two")));
}

#[test]
fn a_file_that_is_skipped_shows_in_the_list_and_fails_the_self_test() {
    let desk = Desk::new();
    desk.write("roms/junk.wasm", "junk").write("roms/twin.wasm", Wat::new("snake").bytes());
    let (list, _) = desk.succeeds("list --roms roms");
    assert!(list.contains("skipped roms/junk.wasm") && list.contains("skipped roms/twin.wasm"), "{list}");
    assert_eq!(desk.json("capture --roms roms --frames 300")["status"]["failed"], json!(["CARTRIDGES"]));
    desk.refuses("capture --game roms/twin.wasm", &["snake", "in use"]);
}

#[test]
fn files_past_the_folders_limit_are_skipped_by_name() {
    let desk = Desk::new();
    for number in 1..=257 {
        desk.write(&format!("roms/{number:03}.wasm"), Wat::new(&format!("game{number}")).bytes());
    }
    let (list, _) = desk.succeeds("list --roms roms");
    assert!(list.contains("game256 ") && !list.contains("game257"), "{list}");
    assert!(list.contains("skipped roms/257.wasm") && list.contains("limit of 256 files"), "{list}");
}

#[test]
#[cfg(unix)]
fn a_fifo_among_the_cartridges_is_skipped_and_not_waited_for() {
    let desk = Desk::new();
    desk.write("roms/one.wasm", Wat::new("one").bytes());
    assert!(
        std::process::Command::new("mkfifo").arg(desk.path("roms/pipe.wasm")).status().unwrap().success()
    );
    let (list, _) = desk.succeeds("list --roms roms");
    assert!(list.contains("one  TEST") && list.contains("not a plain file"), "{list}");
    desk.refuses("capture --game roms/pipe.wasm", &["not a plain file"]);
}

#[test]
fn a_replay_needs_its_own_file_or_a_build_that_gives_the_same_result() {
    let desk = Desk::new();
    let played = desk
        .write("roms/it.wasm", Wat::new("it").bytes())
        .json("capture --game roms/it.wasm --frames 9 --record r");
    assert_eq!(desk.json("verify r --roms roms"), played);
    let hash = upright_rack::Replay::from_bytes(&desk.read("r")).unwrap().rom_hash.unwrap();
    desk.refuses("verify r", &[&hash]);
    desk.write("roms/it.wasm", Wat::new("it").with("step", "(nop)").bytes());
    assert_eq!(desk.json("verify r --roms roms"), played);
    desk.write(
        "roms/it.wasm",
        Wat::new("it").with("step", &crate::cartridge::add_to_score("(i32.const 1)")).bytes(),
    )
    .refuses("verify r --roms roms", &[&hash]);
}

#[test]
fn an_endless_loop_fails_a_capture_with_the_rom_error_screen() {
    let desk = Desk::new();
    desk.write("it.wasm", endless("it"))
        .refuses("capture --game it.wasm --png last.png", &["ROM ERROR", "loop"]);
    let picture = image::open(desk.path("last.png")).unwrap().into_rgb8();
    assert!(picture.pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count() > 1000);
}

#[test]
fn an_endless_loop_does_not_stop_the_cabinet() {
    let desk = Desk::new();
    desk.write("data/roms/it.wasm", endless("it")).write("data/settings.toml", NO_NOTICE);
    let to_its_preview = TO_LAST_GAME;
    let (status, stderr) = desk.cabinet(to_its_preview, "");
    assert!(status["screen"] == "rom-error" && stderr.contains("ROM ERROR in it"), "{status}");
    assert_eq!(desk.cabinet(&format!("{to_its_preview} 500 start start"), "").0["screen"], "game");
}

#[test]
fn a_file_that_has_been_seen_is_not_read_again_until_it_changes_or_is_played() {
    let (desk, bytes) = (Desk::new(), Wat::new("one").bytes());
    let is_listed = || desk.succeeds("list --roms roms").0.contains("one  TEST");
    desk.write("roms/one.wasm", &bytes);
    assert!(is_listed());

    let seen_at = desk.path("roms/one.wasm").metadata().unwrap().modified().unwrap();
    desk.write("roms/one.wasm", vec![0; bytes.len()]);
    let file = std::fs::File::options().write(true).open(desk.path("roms/one.wasm")).unwrap();
    file.set_modified(seen_at).unwrap();
    assert!(is_listed());
    desk.refuses("capture --game one --roms roms", &["ROM ERROR"]);
    file.set_modified(seen_at + std::time::Duration::from_secs(2)).unwrap();
    assert!(!is_listed());
}
