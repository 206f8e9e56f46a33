//! Plays Starbase through its controls, as a script would.

use upright_board::{Cartridge, Controls, SECOND, Setup, Status, status};
use upright_starbase::Starbase;
use upright_testkit::{Player, Run, assert_pages, assert_picture, page};

const HOUR: u32 = 3600 * SECOND;

fn setup(seed: u64) -> Setup {
    Setup::new(&Starbase::info(), seed)
}

/// One push every 30 frames: `u d l r` for the stick, `a b` for the buttons.
fn push(run: &mut Run<Starbase>, pushes: &str) {
    for letter in pushes.chars().filter(|&letter| letter != ' ') {
        let (control, _) = Controls::NAMED
            .into_iter()
            .find(|(_, name)| match letter {
                'a' => *name == "a",
                _ => name.starts_with(letter),
            })
            .unwrap();
        run.hold(control, 1);
        run.hold(Controls::NONE, 29);
    }
}

fn classic(power: i64, pushes: &str) -> Run<Starbase> {
    let mut run = Run::new(&setup(1).in_mode("classic").with("power", power), Player::Idle);
    push(&mut run, pushes);
    run
}

#[track_caller]
fn assert_status(run: &Run<Starbase>, expected: Status) {
    let status = run.game.status();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&status[key], value, "{key} of {status}");
    }
}

#[test]
fn the_status_is_filled_before_the_first_frame() {
    let home =
        status!({"x": 1, "y": 1, "power": 100, "collisions": 0, "route": [[1, 1]], "mission": "not-over"});
    assert_status(&classic(100, ""), home);
}

#[test]
fn a_move_costs_five_and_the_edge_is_free() {
    assert_status(
        &classic(100, "ru"),
        status!({"power": 90, "route": [[1, 1], [2, 1], [2, 2]], "report": "moved"}),
    );
    assert_status(&classic(100, "ld"), status!({"power": 100, "route": [[1, 1]], "report": "out of bounds"}));
}

#[test]
fn a_crash_costs_ten_and_bounces() {
    let bounced = status!({"x": 2, "y": 2, "power": 80, "collisions": 1, "report": "asteroid hit"});
    assert_status(&classic(100, "rur"), bounced);
}

#[test]
fn power_stops_at_nothing_and_then_nothing_moves() {
    let mut run = classic(107, "ru rrrrrrrrrr u");
    assert_status(&run, status!({"x": 2, "y": 2, "power": 0, "collisions": 10, "mission": "lost"}));
    assert!(run.play(SECOND).over());
    assert_eq!(run.score(), 0);
}

#[test]
fn a_warp_to_the_ships_own_square_is_paid_for_and_routed() {
    assert_status(&classic(100, "aa"), status!({"power": 80, "route": [[1, 1], [1, 1]], "report": "warped"}));
}

#[test]
fn a_warp_onto_an_asteroid_is_paid_for_but_is_no_collision() {
    let stayed = status!({"power": 80, "collisions": 0, "route": [[1, 1]], "report": "asteroid present"});
    assert_status(&classic(100, "a rru a"), stayed);
}

#[test]
fn the_cursor_opens_whatever_the_power_and_the_warp_is_refused_free() {
    let mut run = classic(115, "aa aa aa aa aa a rru");
    assert_status(&run, status!({"power": 15, "cursor": [3, 2]}));
    push(&mut run, "a");
    assert_status(&run, status!({"x": 1, "power": 15, "cursor": null, "report": "insufficient power"}));
}

#[test]
fn the_cursor_stays_in_the_grid_and_b_cancels() {
    assert_status(&classic(100, "a ld r"), status!({"cursor": [2, 1], "x": 1}));
    assert_status(&classic(100, "a rr b u"), status!({"cursor": null, "x": 1, "y": 2, "power": 95}));
}

#[test]
fn one_warp_wins_and_the_game_is_over_within_two_seconds() {
    let mut run = classic(100, "a rrrrr uuu a rr");
    assert_status(&run, status!({"x": 6, "y": 4, "mission": "won"}));
    assert!(run.play(30).over());
    assert_eq!(run.score(), 180);
}

#[test]
fn docking_with_no_power_left_wins() {
    let run = classic(100, "aa aa aa rrrrr uuu");
    assert_status(&run, status!({"power": 0, "mission": "won"}));
    assert_eq!(run.score(), 100);
}

#[test]
fn docking_tops_up_and_the_next_sector_takes_a_push_30_frames_later() {
    let mut run = Run::<Starbase>::new(&setup(1), Player::Pilot);
    while run.game.status()["mission"] != "won" {
        run.step();
    }
    let power = run.game.status()["power"].as_u64().unwrap();
    assert_eq!(u64::from(run.score()), 500 + 5 * power + 2 * 200);
    run.hold(Controls::NONE, 29);
    assert_status(&run, status!({"sector": 2, "power": power + 55, "report": null}));
    run.hold(Controls::UP, 1);
    assert!(run.game.status()["report"].is_string());
}

#[test]
fn the_clock_ends_a_voyage() {
    let mut run = Run::<Starbase>::new(&setup(1), Player::Idle);
    assert!(run.play(35 * SECOND).over());
    assert_status(&run, status!({"clock": 0, "power": 100, "mission": "lost"}));
}

#[test]
fn every_voyage_ends_and_skill_matters() {
    for seed in 1..=20 {
        let [pilot, idle, random] = [Player::Pilot, Player::Idle, Player::Random].map(|player| {
            let mut run = Run::<Starbase>::new(&setup(seed), player);
            assert!(run.play(HOUR).over(), "seed {seed}, {player:?}");
            println!(
                "seed {seed}, {player:?}: {} in {} s, sector {}",
                run.score(),
                run.frames / SECOND,
                run.game.status()["sector"]
            );
            run.score()
        });
        assert!(pilot >= 3 * idle.max(random).max(1), "seed {seed}: {pilot} against {idle} and {random}");
    }
}

#[test]
fn every_frame_of_play_shows_something() {
    let lit = |screen: &upright_board::Screen| screen.slots().iter().any(|&slot| slot != 0);
    for (mode, player) in [("voyage", Player::Pilot), ("voyage", Player::Random), ("classic", Player::Random)]
    {
        let mut run = Run::<Starbase>::new(&setup(2).in_mode(mode), player);
        while !run.over() && run.frames < 60 * SECOND {
            assert!(lit(&run.play(1).picture()));
        }
    }
}

#[test]
fn the_attract_pages_move_and_leave_the_cabinet_its_slot() {
    assert_pages::<Starbase>();
}

#[test]
fn the_manuals_pictures_are_current() {
    let path = |name| format!("{}/../../docs/pictures/starbase-{name}.png", env!("CARGO_MANIFEST_DIR"));
    assert_picture(&page::<Starbase>(0, 110), path("title"));
    assert_picture(&Run::<Starbase>::new(&setup(3), Player::Pilot).play(1500).picture(), path("voyage"));
    assert_picture(&classic(100, "rur uurrr a ru").picture(), path("classic"));
}
