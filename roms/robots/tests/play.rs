//! Plays Robots through its options and controls.

use upright_board::{Cartridge, Controls, Ink, SECOND, Screen, Setup, Status, status};
use upright_robots::Robots;
use upright_testkit::{Player, Run, assert_pages, assert_picture, page};

fn setup(seed: u64, options: &[(&str, i64)]) -> Setup {
    options.iter().fold(Setup::new(&Robots::info(), seed).in_mode("watch"), |setup, &(key, value)| {
        setup.with(key, value)
    })
}

fn watch(options: &[(&str, i64)], frames: u32) -> Run<Robots> {
    let setup = setup(1, options);
    assert_eq!(Robots::check(&setup), Ok(()));
    let mut run = Run::new(&setup, Player::Idle);
    run.play(frames);
    run
}

fn keeper(seed: u64, player: Player) -> Run<Robots> {
    Run::new(&setup(seed, &[]).in_mode("keeper"), player)
}

fn alive(status: &Status) -> u64 {
    status["lovers"].as_u64().unwrap() + status["haters"].as_u64().unwrap()
}

/// Pixels of one ink in the window.
fn pixels(screen: &Screen, ink: Ink) -> usize {
    screen.slots()[22 * 292..184 * 292].iter().filter(|&&slot| slot == ink.number()).count()
}

#[test]
fn the_status_is_filled_before_the_first_frame() {
    let status = watch(&[], 0).game.status();
    assert_eq!((alive(&status), &status["steps"], &status["refuelling"]), (50, &status!(0), &status!(0)));
    assert!(status["light_on_lovers"].is_f64() && status["light_on_haters"].is_f64());
}

#[test]
fn the_delay_sets_the_steps_in_three_seconds() {
    for (delay, steps) in [(10, 300), (1, 3000), (7, 428), (1000, 3), (60_000, 0), (0, 3600)] {
        assert_eq!(watch(&[("delay", delay)], 3 * SECOND).game.status()["steps"], steps, "delay {delay}");
    }
}

#[test]
fn a_crowd_takes_fewer_steps_a_frame_but_never_none() {
    for (robots, trail, steps) in [(5000, 20, 20), (50_000, 20, 2), (100_000, 50, 1)] {
        let options = [
            ("amount_of_robots", robots),
            ("trail_length", trail),
            ("width", 1000),
            ("height", 1000),
            ("delay", 0),
        ];
        assert_eq!(watch(&options, 1).game.status()["steps"], steps);
    }
}

#[test]
fn with_no_station_all_die_unless_undead() {
    let stepped = |steps: u32, undead| {
        watch(&[("amount_of_stations", 0), ("delay", 50), ("undead", undead)], 3 * steps)
    };
    assert_eq!(alive(&stepped(49, 0).game.status()), 50);
    let status = stepped(74, 0).game.status();
    assert_eq!((alive(&status), &status["light_on_lovers"]), (0, &Status::Null));
    assert_eq!(alive(&stepped(300, 1).game.status()), 50);
}

#[test]
fn with_no_light_the_means_are_nought() {
    let status = watch(&[("amount_of_light_sources", 0)], 10).game.status();
    assert_eq!([&status["light_on_lovers"], &status["light_on_haters"]], [0.0, 0.0]);
}

#[test]
fn a_station_has_four_places_or_eight() {
    for (direct, places) in [(1, 4), (0, 8)] {
        let mut run = watch(&[("amount_of_stations", 1), ("undead", 1), ("only_fuel_direct", direct)], 0);
        let most = (0..600).map(|_| run.play(1).game.status()["refuelling"].as_u64()).max();
        assert_eq!(most.flatten(), Some(places));
    }
}

#[test]
fn seeded_chooses_between_the_games_seed_and_the_option() {
    let status = |seed, seeded| {
        Run::<Robots>::new(&setup(seed, &[("seeded", seeded), ("seed", 7)]), Player::Idle)
            .play(20)
            .game
            .status()
    };
    assert_ne!(status(1, 1), status(2, 1));
    assert_eq!([status(1, 0), status(2, 2)], [status(7, 1), status(7, 1)]);
}

#[test]
fn more_things_than_squares_are_refused_and_a_full_map_waits_for_ever() {
    let full = [("width", 8), ("height", 7), ("threshold_level", 0)];
    assert_eq!(alive(&watch(&full, 300).game.status()), 50);
    let objection = Robots::check(&setup(1, &full).with("amount_of_robots", 51)).unwrap_err();
    assert!(objection.message.contains("make 57") && objection.message.contains("at most 56"), "{objection}");
    assert_eq!(objection.keys.len(), 5);
}

#[test]
fn too_much_trail_is_refused() {
    let options = [("amount_of_robots", 10_000), ("trail_length", 501), ("width", 1000)];
    assert!(Robots::check(&setup(1, &options)).unwrap_err().message.contains("at most 500"));
}

#[test]
fn views_change_the_picture_and_nothing_else() {
    let plain = watch(&[], 12);
    let [levels, footprints, trails] =
        ["render_light_data", "render_only_footprints", "render_trail"].map(|view| {
            let run = watch(&[(view, 1)], 12);
            assert_eq!(run.game.status(), plain.game.status());
            run.picture()
        });
    assert!(pixels(&plain.picture(), Ink::CYAN) > 0 && pixels(&levels, Ink::CYAN) == 0);
    assert!(pixels(&footprints, Ink::CYAN) > 0 && pixels(&footprints, Ink::slot(12)) == 0);
    assert!(pixels(&trails, Ink::BLUE) > pixels(&plain.picture(), Ink::BLUE) + 200);
}

#[test]
fn the_stick_scrolls_a_large_map_and_leaves_the_simulation_alone() {
    let options = [("width", 1000), ("height", 1000), ("amount_of_light_sources", 2000)];
    let (still, mut scrolled) = (watch(&options, 30), watch(&options, 0));
    scrolled.hold(Controls::DOWN | Controls::RIGHT, 30);
    assert_eq!(scrolled.game.status(), still.game.status());
    assert_ne!(pixels(&scrolled.picture(), Ink::slot(12)), pixels(&still.picture(), Ink::slot(12)));
}

#[test]
fn any_options_in_range_play_and_draw() {
    let mut dice = upright_board::Dice::new(1);
    let mut played = 0;
    for seed in 0..150 {
        let mut setup = setup(seed, &[]).in_mode(dice.pick(&["watch", "watch", "keeper"]));
        for spec in Robots::info().options {
            let (least, most) = spec.bounds().into_inner();
            setup = setup.with(&spec.key, dice.pick(&[least, least + 1, spec.default, spec.default, most]));
        }
        if Robots::check(&setup).is_ok() && setup.get("amount_of_robots") < 1000 {
            let mut run = Run::<Robots>::new(&setup, Player::Random);
            for _ in 0..8 {
                assert!(pixels(&run.play(30).picture(), Ink::BLUE) > 0, "the border of {setup:?}");
            }
            played += 1;
        }
    }
    assert!(played > 30, "{played}");
}

#[test]
fn the_claw_hops_to_an_item_lifts_it_carries_it_and_puts_it_down() {
    let mut run = keeper(1, Player::Idle);
    let mut press = |controls| {
        run.hold(controls, 1);
        run.hold(Controls::NONE, 1);
        run.game.status()
    };
    let hopped = press(Controls::B);
    assert!(press(Controls::A)["carrying"].is_string());
    let carried = press(Controls::UP);
    assert_eq!(carried["cursor"][1].as_i64().unwrap(), hopped["cursor"][1].as_i64().unwrap() - 1);
    assert!(carried["carrying"].is_string() && press(Controls::A)["carrying"].is_null());
}

#[test]
fn every_keeper_game_ends_and_skill_matters() {
    for seed in 1..=20 {
        let [pilot, idle, random] = [Player::Pilot, Player::Idle, Player::Random].map(|player| {
            let mut run = keeper(seed, player);
            assert!(run.play(8 * 60 * SECOND).over(), "seed {seed}, {player:?}");
            let (seconds, status) = (run.frames / SECOND, run.game.status());
            println!("seed {seed}, {player:?}: {} in {seconds} s, round {}", run.score(), status["round"]);
            run.score()
        });
        assert!(pilot >= 3 * idle.max(random).max(1), "seed {seed}: {pilot} against {idle} and {random}");
    }
}

#[test]
fn slow_motion_takes_the_same_steps_more_slowly() {
    let mut slow = watch(&[], 0);
    slow.hold(Controls::B, 90);
    assert_eq!(slow.game.status()["steps"], 10);
    assert_eq!(slow.game.status(), watch(&[], 6).game.status());
}

#[test]
fn every_stage_of_a_game_shows_something() {
    let lit = |screen: &Screen| screen.slots().iter().any(|&slot| slot != 0);
    let mut run = keeper(1, Player::Random);
    while !run.over() {
        assert!(lit(&run.play(3).picture()));
    }
}

#[test]
fn the_attract_pages_move_and_leave_the_cabinet_its_slot() {
    assert_pages::<Robots>();
}

#[test]
fn the_shipped_options_file_sets_every_key_to_its_default() {
    let lines: Vec<_> =
        include_str!("../options.cfg").lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
    let specs = Robots::info().options;
    assert_eq!((lines[0], lines.len()), ("MODE: watch", 1 + specs.len()));
    for spec in specs {
        assert!(lines.contains(&&*format!("{}: {}", spec.key.to_uppercase(), spec.default)), "{}", spec.key);
    }
}

#[test]
fn the_manuals_pictures_are_current() {
    let path = |name| format!("{}/../../docs/pictures/robots-{name}.png", env!("CARGO_MANIFEST_DIR"));
    assert_picture(&page::<Robots>(0, 110), path("title"));
    assert_picture(&watch(&[], 24).picture(), path("watch"));
    assert_picture(&keeper(2, Player::Pilot).play(1000).picture(), path("keeper"));
}

#[test]
fn keeper_heeds_just_the_options_that_it_declares() {
    let info = Robots::info();
    let played = |setup: &Setup| {
        let mut run = Run::<Robots>::new(setup, Player::Pilot);
        run.play(20 * SECOND);
        (run.game.status(), run.picture())
    };
    // Under SEEDED 0, so that SEED counts too.
    let usual = setup(1, &[("seeded", 0)]).in_mode("keeper");
    let usual_game = played(&usual);
    for spec in &info.options {
        let value = usual.get(&spec.key);
        let other = if value == 0 { 1 } else { value / 3 };
        let matters = played(&usual.clone().with(&spec.key, other)) != usual_game;
        assert_eq!(matters, info.options_in("keeper").any(|heeded| heeded == spec), "{}", spec.key);
    }
}
