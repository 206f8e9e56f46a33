//! The libretro core in Debian's RetroArch, played with a simulated pad.

use std::fs;

use upright_board::{HEIGHT, WIDTH};
use upright_testkit::program::libretro_core;

use crate::pad::Cabinet;
use crate::rig::Desk;

/// The pad's buttons and axes have the numbers that RetroArch's udev driver gives them. The picture fills the
/// display pixel for pixel, with no messages over it. Rewind is on, and the core's info file must keep it off.
const CONFIG: &str = r#"
input_joypad_driver = "udev"
input_autodetect_enable = "false"
input_player1_b_btn = "0"
input_player1_start_btn = "7"
input_player1_r_x_plus_axis = "+3"
input_player1_r_x_minus_axis = "-3"
input_player1_r_y_plus_axis = "+4"
input_player1_r_y_minus_axis = "-4"
input_exit_emulator_btn = "8"
input_save_state_btn = "9"
input_load_state_btn = "10"
quit_press_twice = "false"
audio_driver = "pulse"
aspect_ratio_index = "24"
video_smooth = "false"
video_font_enable = "false"
menu_enable_widgets = "false"
menu_driver = "rgui"
pause_nonactive = "false"
gamemode_enable = "false"
rewind_enable = "true"
savestate_file_compression = "false"
global_core_options = "true"
core_options_path = "~/options.cfg"
libretro_directory = "~/cores"
libretro_info_path = "~/cores"
savefile_directory = "~/saves"
savestate_directory = "~/saves"
"#;
const OPTIONS: &str = "upright_game_robostorm_wave = \"19\"\nupright_game_robostorm_lives = \"1\"\n";

/// RetroArch sees only how a pad stands at each frame, so a button is held until it has had its effect.
#[track_caller]
fn holds(cabinet: &Cabinet, button: &str, is_done: impl FnMut() -> bool) {
    cabinet.send(&format!("1 {button} 1")).until(button, is_done).send(&format!("1 {button} 0; wait 0.5"));
}

#[test]
#[ignore = "needs a display, a sound server, umockdev and RetroArch"]
fn a_pad_plays_to_a_stored_score_and_loads_a_state_in_retroarch() {
    let desk = Desk::with_sound(WIDTH as u32, HEIGHT as u32);
    let home = desk.data().with_file_name("home");
    for folder in ["cores", "saves"] {
        fs::create_dir_all(home.join(folder)).unwrap();
    }
    let info = concat!(env!("CARGO_MANIFEST_DIR"), "/src/libretro/upright_libretro.info");
    fs::copy(info, home.join("cores/upright_libretro.info")).unwrap();
    fs::copy(libretro_core(), home.join("cores/upright_libretro.so")).unwrap();
    std::os::unix::fs::symlink(desk.data(), home.join("saves/upright")).unwrap();
    for (name, text) in [("retroarch.cfg", CONFIG), ("options.cfg", OPTIONS), ("game.upright", "robostorm\n")]
    {
        fs::write(home.join(name), text).unwrap();
    }
    // RetroArch aborts with no session bus.
    let mut ports = desk.command("dbus-run-session");
    ports.arg(crate::pad::FAKE_PAD).args([
        "-",
        "retroarch",
        "--verbose",
        "--log-file",
        "log",
        "-c",
        "retroarch.cfg",
    ]);
    ports.args(["--fullscreen", "-L", "upright_libretro.so", "game.upright"]);
    ports.current_dir(&home).env("HOME", &home).env_remove("XDG_CONFIG_HOME");
    let mut cabinet = Cabinet::through(ports, desk);

    cabinet.send("plug 1; start").sees("FLASHING LIGHTS").sees("PRESS START TO PLAY");
    holds(&cabinet, "START", || cabinet.shows("PRACTICE"));
    holds(&cabinet, "START", || !cabinet.shows("PRACTICE"));
    let state = home.join("saves/game.state");
    holds(&cabinet, "LS", || state.metadata().is_ok_and(|file| file.len() > 1 << 20));
    assert_eq!(cabinet.fights_to_the_end(&[1]), [1]);
    holds(&cabinet, "RS", || cabinet.shows("HOLD START TO REWIND"));
    cabinet.send("1 GUIDE 1");
    cabinet.ends();

    let replay = cabinet.replay().unwrap();
    let records = cabinet.records();
    let tables = records["tables"].as_object().unwrap();
    assert_eq!(Vec::from_iter(tables.keys()), ["robostorm/standard/lives=1/wave=19"]);
    assert_eq!(tables.values().next().unwrap()["all_time"][0]["score"], replay.scores[0]);
    let log = fs::read_to_string(home.join("log")).unwrap();
    assert!(log.contains("Rewind unavailable"), "{log}");
}
