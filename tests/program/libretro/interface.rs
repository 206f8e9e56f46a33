//! The core against libretro.h, its info file, and a front end that shares no code with ours.

use std::fmt::Write;
use std::process::Command;

use upright_libretro::{abi, with_core};
use upright_testkit::program::{Desk, libretro_core};

use super::front_end::{FrontEnd, compile, in_the_project};

#[test]
#[ignore = "needs gcc and libretro.h"]
fn every_number_and_layout_is_that_of_libretro_h() {
    let mut source = String::from("#include <libretro.h>\nint main(void) {}\n");
    let mut check = |holds: String| writeln!(source, "_Static_assert({holds}, \"{holds}\");").unwrap();
    for (name, value) in abi::CONSTANTS {
        check(format!("RETRO_{name} == {value}"));
    }
    for (name, size, fields) in abi::LAYOUTS {
        check(format!("sizeof(struct {name}) == {size}"));
        for (field, offset, size) in *fields {
            check(format!("offsetof(struct {name}, {field}) == {offset}"));
            check(format!("sizeof(((struct {name} *)0)->{field}) == {size}"));
        }
    }
    let desk = Desk::new();
    compile(&desk.write("abi.c", source).path("abi.c"), &desk.path("abi"));
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn the_core_says_what_its_info_file_says() {
    let info = std::fs::read_to_string(in_the_project("src/libretro/upright_libretro.info")).unwrap();
    let info: toml::Table = info.parse().unwrap();
    let words =
        ["corename", "display_version", "supported_extensions"].map(|key| info[key].as_str().unwrap());
    let desk = Desk::new();
    let mut front_end = FrontEnd::new(&desk);
    front_end.obeys("load");
    assert_eq!(front_end.said_after("core "), [words.join(" ")]);
    assert_eq!(front_end.said_after("screen "), ["292x240 1.333 60 48000"]);
    assert_eq!(
        (front_end.said_after("quirks "), info["savestate_features"].as_str()),
        (vec!["1"], Some("basic"))
    );
}

#[test]
#[ignore = "needs readelf"]
fn it_links_no_window_sound_or_pad_library_and_is_never_unmapped() {
    let listing = Command::new("readelf").arg("--dynamic").arg(libretro_core()).output().unwrap();
    let listing = String::from_utf8(listing.stdout).unwrap();
    assert!(listing.contains("NODELETE"), "{listing}");
    for needed in listing.lines().filter(|line| line.contains("NEEDED")) {
        let system = ["libc.", "libm.", "libdl.", "libpthread.", "libgcc_s.", "ld-linux"];
        assert!(system.iter().any(|name| needed.contains(name)), "{needed}");
    }
}

#[test]
fn neither_a_panic_nor_a_call_from_inside_a_callback_stops_later_calls() {
    assert_eq!(with_core(|_| -> u8 { panic!("a bug") }), None);
    assert_eq!(with_core(|_| with_core(|_| 1)), Some(None));
    assert_eq!(with_core(|_| 2), Some(2));
}

#[test]
#[ignore = "needs libretro.py, which tools/test installs"]
fn it_plays_stores_a_score_and_loads_a_state_in_libretro_py() {
    let desk = Desk::new();
    let mut python = Command::new(in_the_project("target/libretro-py/bin/python"));
    python.arg(in_the_project("tests/program/libretro/in_libretro_py.py")).arg(libretro_core());
    let output = python.current_dir(desk.path("")).env("HOME", desk.path("")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
