//! Whole captures against the flash rule.

use std::process::Stdio;

use upright_testkit::FlashChecker;
use upright_testkit::program::Desk;

fn breaks_the_rule(desk: &Desk, args: &str) -> bool {
    let mut capture = desk.command(&format!("capture --rgb /dev/stderr {args}"));
    let mut capture = capture.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let breach = FlashChecker::first_breach(capture.stderr.take().unwrap()).unwrap();
    assert!(capture.wait().unwrap().success() || breach.is_some(), "{args}");
    breach.is_some()
}

#[test]
fn the_faithful_cabinet_breaks_the_rule() {
    assert!(breaks_the_rule(&Desk::new(), "--frames 360"));
}

#[test]
fn with_reduced_flashing_power_on_and_every_page_of_the_loop_keep_it() {
    let desk = Desk::new();
    desk.write("script", format!("400\n{}", "130\n1 down\n".repeat(56)));
    assert!(!breaks_the_rule(&desk, "--reduce-flash --script script"));
}

#[test]
fn with_reduced_flashing_every_game_keeps_it_and_plays_the_same() {
    let desk = Desk::new();
    for game in [
        "robostorm --set wave=39",
        "robostorm --set wave=29 --set mode=together --players 2",
        "snake --set mode=arcade",
        "starbase",
        "deadweight --set sector=12 --set mode=together --players 2",
        "backwater --set stage=15 --players 2",
        "vacancy --set floor=15 --players 2",
        "highstrung --set stage=4",
        "robots --set mode=keeper",
        "highstrung --players 2",
        "vacancy --players 2",
        "backwater --players 2",
        "snake --set mode=duel --players 2",
    ] {
        let args = format!("--game {game} --bot --frames 1200");
        assert!(!breaks_the_rule(&desk, &format!("{args} --reduce-flash --record calm")), "{game}");
        desk.json(&format!("capture {args} --record faithful"));
        assert_eq!(desk.read("calm"), desk.read("faithful"));
    }
}

#[test]
fn a_dropped_in_strobe_of_hue_or_of_dim_light_breaks_the_rule_unless_flashing_is_reduced() {
    let desk = Desk::new();
    for source in [include_str!("../faults/red-chroma.wat"), include_str!("../faults/dim-strobe.wat")] {
        desk.write("strobe.wasm", wat::parse_str(source).unwrap());
        assert!(breaks_the_rule(&desk, "--game strobe.wasm --frames 150"));
        assert!(!breaks_the_rule(&desk, "--game strobe.wasm --frames 150 --reduce-flash"));
    }
}
