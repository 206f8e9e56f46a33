//! Simulated evdev devices, read through gilrs. Each test runs itself again under `fake_pad.py`.

#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::{Duration, Instant};

use upright_board::Controls;
use upright_pads::Pads;
use upright_panel::{Panel, PanelContext};

/// Under the rig, gives the pads. Outside it, runs the calling test there with these steps, and gives none.
fn rig(steps: &str) -> Option<Pads> {
    if std::env::var_os("UMOCKDEV_DIR").is_some() {
        return Some(Pads::open());
    }
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tools/rig/fake_pad.py"))
        .arg(steps)
        .arg(std::env::current_exe().unwrap())
        .args(["--ignored", "--exact", std::thread::current().name().unwrap()])
        .output()
        .expect("fake_pad.py runs; is umockdev installed?");
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
    None
}

/// Works these controls of a `model`, and checks all that a menu gets of them.
fn check(model: &str, moves: &[&str], is_known: bool, expected: Controls) {
    let steps = format!("plug 1 {model}; start; 1 {}", moves.join("; 1 "));
    let Some(mut pads) = rig(&steps) else { return };
    let mut panel = Panel::default();
    let deadline = Instant::now() + Duration::from_secs(20);
    while panel.closed().len() < moves.len() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
        pads.poll(&mut |event| panel.handle(event));
        panel.frame(PanelContext::default());
    }
    assert_eq!(panel.frame(PanelContext::default()).seats[0], expected, "{:?}", panel.closed());
    assert_eq!(panel.pads()[0].known, is_known);
}

#[test]
#[ignore = "needs umockdev"]
fn a_listed_pad_with_unlisted_firmware_keeps_its_right_stick() {
    let expected = Controls::AIM_UP | Controls::LEFT | Controls::START;
    check("series", &["RY -32767", "DX -1", "START 1"], true, expected);
}

#[test]
#[ignore = "needs umockdev"]
fn an_axis_that_the_database_inverts_aims_the_right_way() {
    let expected = Controls::AIM_RIGHT | Controls::AIM_UP | Controls::LEFT | Controls::A;
    check("gamecube", &["RZ 0", "Z 255", "X 0", "B2 1"], true, expected);
}

#[test]
#[ignore = "needs umockdev"]
fn an_encoder_has_numbered_buttons_whatever_the_database_lists_under_its_id() {
    let expected = Controls::A | Controls::START | Controls::UP;
    check("xinmo", &["B1 1", "B10 1", "Y 0"], false, expected);
}

#[test]
#[ignore = "needs umockdev"]
fn an_encoder_that_udev_does_not_tag_is_named_with_the_rule_that_it_needs() {
    let Some(pads) = rig("plug 1; plug 2 untagged; start") else { return };
    let [device] = &pads.unusable()[..] else { panic!("{:?}", pads.unusable()) };
    assert!(device.to_string().starts_with("Home-made panel (/dev/input/event1): udev does not"), "{device}");
    let rule = r#"KERNEL=="event*", ATTRS{id/vendor}=="1209", ATTRS{id/product}=="0001", ENV{ID_INPUT_JOYSTICK}="1""#;
    assert_eq!(device.udev_rule().unwrap(), rule);
}
