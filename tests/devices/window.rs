//! The real program in a real window, worked by real key presses and heard through a real sound server.

use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use image::RgbImage;
use upright_board::Rect;

use crate::rig::{Desk, Running, eventually};
use crate::sight::{colors, lit, picture_in, reads};

/// A display that the picture fills.
const FULL: Rect = Rect::new(0, 0, 960, 720);
const IN_A_GAME: &str = "--game robostorm --start --no-crt --set lives=5";

fn plain_desk() -> Desk {
    Desk::silent(FULL.width as u32, FULL.height as u32)
}

fn picture(desk: &Desk) -> RgbImage {
    picture_in(&desk.screenshot(), FULL, 0)
}

#[track_caller]
fn see(desk: &Desk, text: &str) {
    eventually(text, || reads(&picture(desk), text).then_some(()));
}

#[track_caller]
fn see_play(desk: &Desk) {
    let first =
        eventually("a game", || Some(picture(desk)).filter(|it| lit(it) > 0.0 && !reads(it, "PAUSED")));
    eventually("the game to move", || (picture(desk) != first).then_some(()));
}

/// Esc goes back one screen at a time, and from the top ends the program.
#[track_caller]
fn escape(desk: &Desk, mut cabinet: Running) {
    (0..4).for_each(|_| desk.press("Escape"));
    assert!(cabinet.ends().success());
    assert!(!desk.complaints().contains("panicked"));
}

fn find_file(folder: &Path, extension: &str) -> Option<PathBuf> {
    folder.read_dir().ok()?.flatten().map(|entry| entry.path()).find_map(|path| {
        if path.extension().is_some_and(|it| it == extension) {
            Some(path)
        } else {
            find_file(&path, extension)
        }
    })
}

/// The picture as the cabinet itself saves it.
fn own_screenshot(desk: &Desk) -> RgbImage {
    desk.press("F12");
    eventually("a screenshot", || image::open(find_file(&desk.data(), "png")?).ok()).into_rgb8()
}

#[test]
#[ignore = "needs a display and a sound server"]
fn a_whole_game_is_played_from_power_on_to_the_score_table_and_heard() {
    let desk = Desk::with_sound(FULL.width as u32, FULL.height as u32);
    let cabinet = desk.switch_on(&mut desk.upright("--game robostorm --no-crt --set lives=3"));
    see(&desk, "FLASHING LIGHTS");
    eventually("the noise", || (lit(&picture(&desk)) > 0.5).then_some(()));
    see(&desk, "ALL TESTS PASSED");
    see(&desk, "TO PLAY");
    desk.press("Return");
    see(&desk, "PRACTICE");
    desk.press("Return");

    // Backing into the left wall and firing ahead scores, but loses soon.
    desk.xdotool("keydown a Right");
    see(&desk, "YOUR INITIALS");
    desk.xdotool("keyup a Right");
    ["w", "z", "p", "Return"].into_iter().for_each(|key| desk.press(key));
    see(&desk, "WZP");
    escape(&desk, cabinet);

    let replay = find_file(&desk.data(), "replay").expect("the score has its replay");
    let result = desk.output(env!("CARGO_BIN_EXE_upright"), &["verify", replay.to_str().unwrap()]);
    let result: serde_json::Value = serde_json::from_slice(&result).unwrap();
    assert!(result["over"] == true && result["score"].as_u64() > Some(0), "{result}");
    assert!(result["status"]["player"]["x"].as_i64().unwrap() < 140, "the hero did not go left: {result}");

    let sound = desk.recording();
    let loudness = |tenth: &[i16]| tenth.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
    let tenths: Vec<_> = sound.chunks(4800).map(loudness).collect();
    assert!(tenths[..30].iter().all(|&peak| peak == 0), "the notice is not silent");
    assert!(tenths.iter().filter(|&&peak| peak > 1000).count() > 30, "under three seconds of sound");
    assert!(tenths.iter().all(|&peak| peak < 32_000), "it clips");
}

#[test]
#[ignore = "needs a display"]
fn with_no_sound_device_the_self_test_says_so_and_the_machine_goes_on() {
    let desk = plain_desk();
    let mut cabinet = desk.switch_on(&mut desk.upright("--no-crt --reduce-flash"));
    see(&desk, "DID NOT PASS: SOUND");
    see(&desk, "TO PLAY");
    desk.press("Escape");
    assert!(cabinet.ends().success());
}

#[test]
#[ignore = "needs a display"]
fn a_signal_to_end_saves_the_game_as_it_stands() {
    let desk = plain_desk();
    let saved_frames = |place: usize| {
        let records: serde_json::Value =
            serde_json::from_slice(&std::fs::read(desk.data().join("records.json")).ok()?).ok()?;
        records["kept"]["games"][place]["frames"].as_u64()
    };
    desk.write_settings("[flashing]\nnotice = false");
    for (place, signal) in ["TERM", "INT", "HUP"].into_iter().enumerate() {
        let mut cabinet = desk.switch_on(&mut desk.upright(IN_A_GAME));
        see_play(&desk);
        let before = eventually("a saved game", || saved_frames(place));
        cabinet.signal(signal);
        assert!(cabinet.ends().success(), "{signal}");
        assert!(saved_frames(place) > Some(before), "{signal}");
    }
}

#[test]
#[ignore = "needs a display"]
fn p_holds_the_picture_still_until_it_goes_down_again() {
    let desk = plain_desk();
    let cabinet = desk.switch_on(&mut desk.upright(IN_A_GAME));
    see_play(&desk);
    desk.press("p");
    see(&desk, "PAUSED");
    let still = desk.screenshot();
    sleep(Duration::from_millis(700));
    assert!(desk.screenshot() == still);
    desk.xdotool("keydown p");
    see_play(&desk);
    desk.xdotool("keyup p");
    escape(&desk, cabinet);
}

#[test]
#[ignore = "needs a display"]
fn losing_the_focus_pauses_and_the_picture_comes_back_from_under_another_window() {
    let desk = plain_desk();
    let cabinet = desk.switch_on(&mut desk.upright(IN_A_GAME));
    see_play(&desk);
    let other = Running::start(desk.command("xmessage").env("LC_ALL", "C").args([
        "-title",
        "Other",
        "-geometry",
        "800x600+50+50",
        "hello",
    ]));
    desk.focus("Other");
    eventually("the other window", || (lit(&picture(&desk)) > 0.5).then_some(()));
    drop(other);
    see(&desk, "PAUSED");
    desk.focus("Upright");
    escape(&desk, cabinet);
}

#[test]
#[ignore = "needs a display"]
fn minimising_pauses_and_the_picture_comes_back() {
    let desk = plain_desk();
    let cabinet = desk.switch_on(&mut desk.upright(IN_A_GAME));
    see_play(&desk);
    let window = desk.window("Upright");
    desk.xdotool(&format!("windowminimize --sync {window} sleep 0.5 windowactivate --sync {window}"));
    see(&desk, "PAUSED");
    escape(&desk, cabinet);
}

#[test]
#[ignore = "needs a display"]
fn a_resize_storm_does_not_hang_it_on_either_driver_or_on_none() {
    for (backend, flag) in [(Some("vulkan"), ""), (Some("gl"), ""), (None, " --no-crt")] {
        let desk = Desk::silent(1280, 960);
        let mut command = desk.upright(&format!("--game robostorm --start --windowed{flag}"));
        let cabinet = desk.switch_on(command.envs(backend.map(|backend| ("WGPU_BACKEND", backend))));
        let window = desk.window("Upright");
        let sizes =
            (0..100).map(|step| (500 + step * 3, 400 + step * 2)).chain([(1, 1), (2600, 300), (640, 480)]);
        for (width, height) in sizes {
            desk.xdotool(&format!("windowsize {window} {width} {height} sleep 0.01"));
        }
        eventually("a picture", || (colors(&desk.screenshot()) > 5).then_some(()));
        escape(&desk, cabinet);
    }
}

#[test]
#[ignore = "needs a display"]
fn f11_leaves_the_whole_screen_and_returns_to_it() {
    let desk = Desk::silent(1920, 1080);
    let cabinet = desk.switch_on(&mut desk.upright(IN_A_GAME));
    let window = desk.window("Upright");
    let has_size = |size: &str| {
        eventually(size, || {
            desk.xdotool(&format!("getwindowgeometry {window}")).ends_with(size).then_some(())
        });
    };
    has_size("1920x1080");
    desk.press("F11");
    has_size("960x720");
    desk.press("F11");
    has_size("1920x1080");
    let class = desk.output("xprop", &["-id", &window, "WM_CLASS"]);
    assert!(class.ends_with(b"\"upright\", \"upright\"\n"));
    escape(&desk, cabinet);
}

#[test]
#[ignore = "needs a display"]
fn each_scaling_and_rotation_puts_every_pixel_in_its_place() {
    for (scaling, degrees, area, backend) in [
        ("4:3", 0, Rect::new(40, 0, 1200, 900), "vulkan"),
        ("4:3", 90, Rect::new(303, 0, 675, 900), "gl"),
        ("integer", 180, Rect::new(202, 90, 876, 720), "gl"),
        ("integer", 270, Rect::new(280, 12, 720, 876), "vulkan"),
    ] {
        let desk = Desk::silent(1280, 900);
        desk.write_settings(&format!(
            "[picture]\nscaling = '{scaling}'\nrotation = {degrees}\nbezel = false\n"
        ));
        let cabinet = desk.switch_on(desk.upright(IN_A_GAME).env("WGPU_BACKEND", backend));
        eventually("a game", || (lit(&desk.screenshot()) > 0.0).then_some(()));
        desk.press("p");
        let paused = |screenshot: &RgbImage| reads(&picture_in(screenshot, area, degrees), "PAUSED");
        let screenshot =
            eventually(&format!("the pause at {degrees}"), || Some(desk.screenshot()).filter(paused));
        assert!(picture_in(&screenshot, area, degrees) == own_screenshot(&desk), "{scaling} at {degrees}");
        let mut pixels = screenshot.enumerate_pixels();
        assert!(pixels.all(|(x, y, pixel)| pixel.0 == [0; 3] || area.contains((x as i32, y as i32).into())));
        assert!(scaling != "integer" || colors(&screenshot) <= 16, "integer scaling blends");
        escape(&desk, cabinet);
    }
}

#[test]
#[ignore = "needs a display"]
fn the_crt_is_on_by_default_and_gives_way_on_a_slow_machine() {
    let desk = Desk::silent(2880, 2160);
    // Drawn in software on one thread, a frame of this size takes many times too long.
    let mut command = desk.upright("--game robostorm --start");
    command.env("WGPU_BACKEND", "gl").env("LIBGL_ALWAYS_SOFTWARE", "1").env("LP_NUM_THREADS", "0");
    let cabinet = desk.switch_on(&mut command);
    eventually("the CRT to give way", || desk.complaints().contains("too slow").then_some(()));
    let area = Rect::new(0, 0, 2880, 2160);
    eventually("plain pixels", || {
        Some(picture_in(&desk.screenshot(), area, 0)).filter(|it| (3..=16).contains(&colors(it)))
    });
    escape(&desk, cabinet);
}

/// The cabinet ends with status 1 and no panic, and names each of `ways_out`.
#[track_caller]
fn assert_refused(desk: &Desk, command: &mut std::process::Command, ways_out: [&str; 3]) {
    assert_eq!(Running::start(command).ends().code(), Some(1));
    let message = desk.complaints();
    assert!(
        ways_out.iter().all(|words| message.contains(words)) && !message.contains("panicked"),
        "{message}"
    );
}

#[test]
#[ignore = "needs a display"]
fn with_no_display_it_says_what_to_install_and_points_to_capture() {
    let desk = plain_desk();
    assert_refused(
        &desk,
        desk.upright("").env_remove("DISPLAY"),
        ["no display", "install xinit", "upright capture"],
    );
}

#[test]
#[ignore = "needs a display"]
fn with_no_driver_it_says_what_to_install_and_points_to_capture() {
    let desk = plain_desk();
    let mut command = desk.upright("");
    for list in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        command.env(list, desk.data().join("none.json"));
    }
    assert_refused(&desk, &mut command, ["no graphics driver", "mesa-vulkan-drivers", "upright capture"]);
}

#[test]
#[ignore = "needs a display"]
fn the_bezel_is_our_art_or_the_owners_and_leaves_the_picture_whole() {
    let (area, desk) = (Rect::new(160, 0, 960, 720), Desk::silent(1280, 720));
    std::fs::create_dir(desk.data().join("bezels")).unwrap();
    RgbImage::from_pixel(64, 36, [0, 0, 200].into()).save(desk.data().join("bezels/blue.png")).unwrap();
    let left_side = |settings: &str| {
        desk.write_settings(&format!("[picture]\n{settings}\n"));
        let cabinet = desk.switch_on(&mut desk.upright(IN_A_GAME));
        eventually("a game", || (lit(&picture_in(&desk.screenshot(), area, 0)) > 0.0).then_some(()));
        desk.press("p");
        let paused = |screenshot: &RgbImage| reads(&picture_in(screenshot, area, 0), "PAUSED");
        let screenshot = eventually("the pause", || Some(desk.screenshot()).filter(paused));
        escape(&desk, cabinet);
        image::imageops::crop_imm(&screenshot, 0, 0, area.x as u32, 720).to_image()
    };
    let ours = left_side("");
    assert!(colors(&ours) > 5 && lit(&ours) > 0.3);
    assert!(left_side("bezel_file = 'blue.png'").pixels().all(|pixel| pixel.0 == [0, 0, 200]));
    assert!(left_side("bezel_file = 'gone.png'") == ours && desk.complaints().contains("gone.png"));
    assert_eq!(lit(&left_side("bezel = false")), 0.0);
}

#[test]
#[ignore = "needs a display"]
fn the_picture_fills_the_window_of_an_owners_bezel() {
    let desk = Desk::silent(1280, 800);
    let window = Rect::new(20, 10, 240, 180);
    let art = image::RgbaImage::from_fn(320, 200, |x, y| {
        [0, 0, 200, if window.contains((x as i32, y as i32).into()) { 0 } else { 255 }].into()
    });
    std::fs::create_dir(desk.data().join("bezels")).unwrap();
    art.save(desk.data().join("bezels/frame.png")).unwrap();
    desk.write_settings("[picture]\ncrt = false\nbezel_file = 'frame.png'\n");
    let cabinet = desk.switch_on(&mut desk.upright(IN_A_GAME));
    let area = Rect::new(80, 40, 960, 720);
    eventually("a game", || (lit(&picture_in(&desk.screenshot(), area, 0)) > 0.0).then_some(()));
    desk.press("p");
    let paused = |screenshot: &RgbImage| reads(&picture_in(screenshot, area, 0), "PAUSED");
    let screenshot = eventually("the pause", || Some(desk.screenshot()).filter(paused));
    for (x, y, pixel) in screenshot.enumerate_pixels() {
        assert_eq!(pixel.0 == [0, 0, 200], !area.contains((x as i32, y as i32).into()), "{x}, {y}");
    }
    escape(&desk, cabinet);
}

#[test]
#[ignore = "needs a display"]
fn switch_off_powers_a_kiosk_down_if_its_owner_has_asked_for_that() {
    use std::os::unix::fs::PermissionsExt;
    let desk = plain_desk();
    let (systemctl, called) = (desk.data().join("systemctl"), desk.data().join("called"));
    std::fs::write(&systemctl, format!("#!/bin/sh\necho \"$@\" >'{}'\n", called.display())).unwrap();
    std::fs::set_permissions(&systemctl, PermissionsExt::from_mode(0o755)).unwrap();
    for power_down in [false, true] {
        desk.write_settings(&format!("[hours]\npower_down = {power_down}\n"));
        // The stand-in is all that there is on the PATH.
        let mut cabinet =
            desk.switch_on(desk.upright(&format!("{IN_A_GAME} --kiosk")).env("PATH", desk.data()));
        see_play(&desk);
        desk.press("F2");
        see(&desk, "ADJUSTMENTS");
        desk.press("Up");
        desk.press("Up");
        see(&desk, if power_down { "POWER THE COMPUTER DOWN" } else { "QUIT UPRIGHT" });
        desk.press("Return");
        assert!(cabinet.ends().success());
        assert_eq!(std::fs::read_to_string(&called).ok().as_deref(), power_down.then_some("poweroff\n"));
    }
}
