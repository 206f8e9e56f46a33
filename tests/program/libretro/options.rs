//! Core options: they override the cabinet's settings, and are never stored there.

use upright_testkit::program::{Desk, NO_NOTICE};

use super::front_end::{FrontEnd, SETTINGS, records};

const UNSET: &str = "as in the cabinet";

#[test]
#[ignore = "needs gcc and libretro.h"]
fn each_game_offers_its_own_options_in_lists_that_fit() {
    let desk = Desk::new();
    let all = FrontEnd::playing(&desk, "*");
    let values = |key: &str| all.said_after(&format!("option upright_{key} ")).concat();
    assert_eq!(values("free_play"), format!("Free play; {UNSET}|on|off"));
    assert_eq!(values("game_deadweight_steering"), format!("Deadweight: Steering; {UNSET}|point|rotate"));
    assert!(values("game_robots_seed").ends_with("|1000000000|2000000000|4294967295"));
    assert!(all.said_after("option ").iter().all(|option| option.split('|').count() < 128));

    let one = FrontEnd::playing(&desk, "starbase");
    assert!(one.said_after("option upright_game_").iter().all(|key| key.starts_with("starbase_")));
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn a_games_option_applies_to_the_next_game_and_gives_way_to_the_stored_one_again() {
    let desk = Desk::new();
    let mut front_end =
        FrontEnd::new(desk.write(SETTINGS, format!("{NO_NOTICE}[games.robostorm]\nwave = 3\n")));
    front_end.obeys("option upright_game_robostorm_wave 39; load").works("start start start");
    assert_eq!(front_end.game().unwrap().setup.get("wave"), 39);
    front_end.obeys(&format!("option upright_game_robostorm_wave {UNSET}")).works("5");
    assert_eq!(front_end.game().unwrap().setup.get("wave"), 39);
    assert_eq!(front_end.works("start down start").game().unwrap().setup.get("wave"), 3);

    front_end.obeys("option upright_game_robots_width 1; run 1");
    assert!(front_end.said_after("message ").concat().contains("more things than squares"));
    front_end.obeys("unload");
    assert!(!String::from_utf8(desk.read(SETTINGS)).unwrap().contains("39"));
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn with_free_play_off_select_is_the_coin() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::playing(desk.write(SETTINGS, NO_NOTICE), "robostorm");
    front_end
        .obeys("option upright_free_play off")
        .works("start start start")
        .sees("INSERT 1 COIN WITH SELECT");
    assert!(front_end.game().is_none());
    assert!(front_end.works("p2-coin coin start").game().is_some());
    front_end.obeys("unload");
    assert_eq!(records(&desk)["till"]["credits"], 1);
    assert!(!String::from_utf8(desk.read(SETTINGS)).unwrap().contains("free_play"));
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn reduced_flashing_applies_at_once_and_unsetting_it_keeps_a_players_own_choice() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::playing(desk.write(SETTINGS, NO_NOTICE), "robostorm");
    let (on, unset) =
        ["on", UNSET].map(|value| format!("option upright_reduced_flashing {value}; run 70")).into();
    front_end.works("start start start start").sees("FLASHING: FULL");
    front_end.obeys(&on).sees("FLASHING: REDUCED").obeys(&unset).sees("FLASHING: FULL");
    front_end.works("up a").obeys(&on).obeys(&unset).sees("FLASHING: REDUCED");
}
