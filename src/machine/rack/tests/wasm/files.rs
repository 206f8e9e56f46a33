//! Which files are cartridges, how they come into the rack, and how replays name them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use upright_board::{Controls, Screen, Setup, Status, status};
use upright_engine::Wasmtime;
use upright_rack::{Label, Rack, Replay, Rom, Session, Terms, VerifyError};

use crate::cartridge::{PIXELS, Wat, add_to_score, alone, fault, rack_of};

const WASM_4: &str = r#"(module (import "env" "memory" (memory 1 1)) (func (export "update")))"#;

#[test]
fn a_file_that_is_no_cartridge_is_told_why() {
    let wat = || Wat::new("odd");
    let clock = r#"(import "env" "clock" (func))"#;
    let mut huge = wat();
    huge.pages = 513;
    let cases = [
        (Vec::new(), "it is no cartridge: not WebAssembly"),
        (b"(module)".to_vec(), "it is no cartridge: not WebAssembly"),
        (wat().bytes()[..40].to_vec(), "damaged or unsupported WebAssembly"),
        (wat().without("v1").bytes(), "it is no cartridge: it lacks upright_v1"),
        (wat().without("v1").with("v3", "unreachable").with_preamble(clock).bytes(), "newer interface 3"),
        (wat().with_preamble(clock).bytes(), "it imports env.clock"),
        (wat().with_preamble("(memory 1)").bytes(), "damaged or unsupported WebAssembly"),
        (wat().with_preamble("(table 99999 funcref)").bytes(), "out of memory in start-up"),
        (huge.bytes(), "out of memory in start-up: over 32 MiB"),
        (wat().without("step").bytes(), "it does not export upright_step"),
        (wat().with_signature("pilot", "(param i64)").bytes(), "upright_pilot has the wrong signature"),
        (wat::parse_str(WASM_4).unwrap(), "it is a WASM-4 cartridge, and Upright does not run those"),
        (wat().with_preamble("(func $boot (param i32)) (start $boot)").bytes(), "damaged or unsupported"),
        (Wat::new("../Up").bytes(), "must be 1 to 24 of a-z, 0-9 and -"),
    ];
    for (bytes, reason) in cases {
        let text = fault(Rom::from_wasm(&bytes, &Wasmtime::UNCACHED));
        assert!(text.contains(reason), "{text:?} lacks {reason:?}");
    }
}

#[test]
fn every_mistake_in_a_label_comes_at_once_under_its_key() {
    let mut wat = Wat::new("odd");
    wat.info = status!({
        "id": "Odd", "titel": "ODD", "revision": "one", "oldest_revision": 1, "panel": {"a": 7, "b": "x".repeat(13)},
        "modes": [{"name": "one"}, 5, {"name": "one", "scored": true, "seating": "both"}],
        "options": [{"key": "lives", "kind": "rule", "default": 3, "values": {"names": ["a", 2]}},
                    {"key": "pace", "kind": "fast", "default": 9, "values": {"range": {"min": 1, "max": 5}}}],
        "sounds": [{"priority": 250, "parts": [{"ms": -1}, {"hz": [1], "tone": {"pulse": [1, 300]}}]}],
    });
    let mistakes = wat.compiled().label_mistakes().unwrap();
    let mut keys: Vec<_> = mistakes.iter().map(|line| line.split_once(": ").unwrap().0).collect();
    keys.sort_unstable();
    let expected = "id modes.0.scored modes.1 modes.2.name modes.2.seating options.0.values.names.1 \
        options.1.default options.1.kind options.1.values.range.step panel.a panel.b revision sounds.0.parts.0.ms \
        sounds.0.parts.1.hz sounds.0.parts.1.tone.pulse.1 sounds.0.priority title";
    assert_eq!(keys.join(" "), expected, "{mistakes:#?}");
    assert_eq!(fault(wat.load()), format!("17 mistakes in its label: {}", mistakes.join("; ")));
    assert_eq!(wat.compiled().unknown_label_keys().unwrap(), ["titel"]);

    wat.info["modes"] = vec![0; 1000].into();
    assert!(fault(wat.load()).starts_with("50 mistakes"));
    wat.info = status!("a label");
    assert!(fault(wat.load()).starts_with("a mistake in its label: invalid type"));
}

#[test]
fn a_label_is_held_to_the_limits() {
    let mode = |key: &str, value: Status| status!([{"name": "one", "scored": true, key: value}]);
    let cases = [
        ("modes", status!([]), "it has no mode"),
        ("players", status!(3), "1 or 2 players"),
        ("title", status!(7), "title: invalid type: integer `7`"),
        ("sounds", status!(vec![status!({"priority": 1, "parts": []}); 65]), "the limit is 64"),
        ("pages", status!([{"name": "title", "frames": 0}]), "no frames"),
        ("author", status!("a".repeat(25)), "up to 24 letters"),
        ("version", status!("1\n2"), "the version"),
        ("tunes", status!([{"step_ms": 0, "voices": []}]), "take no time"),
        (
            "tunes",
            status!([{"step_ms": 9, "voices": vec![status!({"tone": "saw", "notes": "C4"}); 4]}]),
            "limit is 3",
        ),
        ("tunes", status!([{"step_ms": 9, "voices": [{"tone": "saw", "notes": "C4 | H4"}]}]), "in bar 2"),
        ("oldest_revision", status!(2), "its oldest revision is newer"),
        ("oldest_revision", status!(0), "needs upright_v2"),
        ("modes", mode("seating", status!("together")), "needs upright_v2"),
        ("modes", mode("seating", status!("\x1b[2J")), "modes.0.seating: unknown variant"),
        ("modes", mode("rivals", status!(true)), "has rivals, and does not seat two together"),
        ("modes", mode("panel", status!({"a": "\x1b[2J"})), "the control label"),
        ("modes", mode("options", status!(["z", "\x1b"])), r#"heeds "\u{1b}", which is no option"#),
        ("modes", mode("options", status!(["z", "z"])), "have one name"),
    ];
    for (key, value, reason) in cases {
        let mut wat = Wat::new("odd");
        wat.info[key] = value;
        let text = fault(wat.load());
        assert!(text.contains(reason) && !text.contains(char::is_control), "{text:?} lacks {reason:?}");
    }
}

#[test]
fn keys_that_mean_nothing_are_passed_over_and_can_be_listed() {
    let mut wat = Wat::new("typo");
    assert_eq!(wat.compiled().unknown_label_keys(), Ok(vec![]));
    wat.info["autor"] = status!("ADA");
    wat.info["modes"][1]["panel"] = status!({"stik": "MOVE"});
    wat.info["sounds"][0]["parts"][0]["hertz"] = status!([1, 2]);
    assert!(wat.load().is_ok());
    assert_eq!(
        wat.compiled().unknown_label_keys().unwrap(),
        ["autor", "modes.1.panel.stik", "sounds.0.parts.0.hertz"]
    );
}

#[test]
fn a_cartridge_may_offer_a_newer_interface_beside_this_one() {
    assert_eq!(Wat::new("both").with("v3", "unreachable").load().unwrap().info().id, "both");
}

#[test]
fn a_bad_file_or_one_with_a_built_in_id_is_listed_by_a_name_that_can_be_shown() {
    let mut rack = Rack::default();
    rack.insert(Rack::built_in().find("snake").unwrap().clone());
    for (name, id) in [("a.wasm", "first"), ("b.wasm", "second"), ("c\x1b[2J.wasm", "snake")] {
        rack.add_file(name, Wat::new(id).load());
    }
    rack.add_file("d.wasm", Rom::from_wasm(&vec![0; Rom::MAX_FILE_BYTES + 1], &Wasmtime::UNCACHED));
    assert_eq!(Vec::from_iter(rack.roms().map(|rom| rom.info().id.as_str())), ["snake", "first", "second"]);
    let rejects = Vec::from_iter(rack.rejects().iter().map(|reject| (&*reject.name, &*reject.reason)));
    assert_eq!(
        rejects,
        [(r"c\u{1b}[2J.wasm", "the id snake is in use"), ("d.wasm", "it is over the limit of 4 MiB")]
    );
}

/// One test, since the few programs that stay compiled are shared by the whole process.
#[test]
fn a_labelled_file_is_read_when_it_is_played_and_few_stay_compiled() {
    let reads = Arc::new(AtomicUsize::new(0));
    let labelled = |number| {
        let (bytes, reads) = (Wat::new(&format!("game-{number}")).bytes(), Arc::clone(&reads));
        let stored =
            serde_json::to_string(&Rom::from_wasm(&bytes, &Wasmtime::UNCACHED).unwrap().label().unwrap())
                .unwrap();
        let read = move || {
            reads.fetch_add(1, Ordering::Relaxed);
            Ok(bytes.clone())
        };
        Rom::from_label(serde_json::from_str(&stored).unwrap(), Wasmtime::UNCACHED, read).unwrap()
    };
    let roms = Vec::from_iter((0..20).map(labelled));
    let ready = || Vec::from_iter((0..20).filter(|&number| roms[number].is_ready()));
    let start = |rom: &Rom| rom.start(&Setup::new(rom.info(), 1)).unwrap();
    assert_eq!((reads.load(Ordering::Relaxed), ready()), (0, vec![]));

    let still_running = start(&roms[0]);
    roms.iter().for_each(|rom| drop(start(rom)));
    assert_eq!((reads.load(Ordering::Relaxed), ready()), (20, [0].into_iter().chain(4..20).collect()));
    drop(still_running);
    roms[1].prepare().unwrap();
    assert_eq!((reads.load(Ordering::Relaxed), ready()), (21, [1].into_iter().chain(5..20).collect()));
}

#[test]
fn a_labelled_file_that_has_changed_or_gone_is_a_fault_when_it_is_played() {
    let label = Wat::new("fickle").load().unwrap().label().unwrap();
    let changed = Wat::new("fickle").with("pilot", "(i32.const 0)").bytes();
    let cases =
        [(Ok(changed), "its file has changed; start Upright again"), (Err("gone\n".to_string()), "gone")];
    for (read, cause) in cases {
        let rom = Rom::from_label(label.clone(), Wasmtime::UNCACHED, move || read.clone()).unwrap();
        assert_eq!(fault(rom.start(&Setup::new(rom.info(), 1))), cause);
    }
}

#[test]
fn a_stored_label_is_held_to_the_limits_too() {
    let stored = serde_json::to_value(Wat::new("kept").load().unwrap().label()).unwrap();
    let cases = [
        ("/format", status!(0), "another version"),
        ("/hash", status!("\x1b[2J"), "is not a SHA-256"),
        ("/info/modes", status!([]), "it has no mode"),
    ];
    for (key, value, reason) in cases {
        let mut altered = stored.clone();
        *altered.pointer_mut(key).unwrap() = value;
        let label: Label = serde_json::from_value(altered).unwrap();
        assert!(
            fault(Rom::from_label(label, Wasmtime::UNCACHED, || Err(String::new()))).contains(reason),
            "{key}"
        );
    }
}

/// Ten frames of button A, drawn as in the cabinet.
fn play(rom: &Rom) -> Replay {
    let mut session = Session::start(rom, Setup::new(rom.info(), 1), Terms::default()).unwrap();
    for _ in 0..10 {
        session.step(alone(Controls::A)).unwrap();
        session.draw(&mut Screen::default()).unwrap();
    }
    Replay::from_bytes(&session.replay().to_bytes()).unwrap()
}

#[test]
fn a_replay_verifies_on_its_own_file_and_names_it_to_one_with_other_rules() {
    let wat = Wat::new("count").with("step", &add_to_score("(local.get 0)"));
    let rom = wat.load().unwrap();
    let (replay, hash) = (play(&rom), rom.hash().unwrap().to_string());
    assert_eq!(rack_of(rom).verify(&replay).unwrap().score, 2560);

    let rebuilt = wat.with("step", "").load().unwrap();
    for rack in [rack_of(rebuilt), Rack::default()] {
        let refusal = rack.verify(&replay).unwrap_err().to_string();
        assert!(refusal.contains(&hash) && refusal.contains("count"), "{refusal}");
    }
}

#[test]
fn a_cartridge_that_scores_by_drawing_fails_its_own_verification() {
    let draw = format!("{} (i32.const {PIXELS})", add_to_score("(i32.const 1)"));
    let rom = Wat::new("cheat").with("draw", &draw).load().unwrap();
    let replay = play(&rom);
    assert!(matches!(rack_of(rom).verify(&replay), Err(VerifyError::FalseClaim { .. })));
}
