//! Options and the service menu.

use upright_panel::Command;

use super::bench::Bench;
use crate::Effect;
use crate::nav::Kind;

fn in_service() -> Bench {
    let mut bench = Bench::attracting(|_| {});
    bench.tap("start").play(2).tap("a a a coin").command(Command::Service);
    bench
}

#[test]
fn a_rule_set_with_the_stick_is_stored_and_played() {
    let mut bench = Bench::attracting(|_| {});
    bench.tap("start").choose("OPTIONS").choose("TALLY RULES").tap("right right left right b b");
    assert_eq!(bench.context().ledger.settings().games["tally"]["bonus"], 10.into());
    assert!(bench.effects.iter().any(|effect| matches!(effect, Effect::Settings(_))));
    assert_eq!(bench.play(1).table(), ["??? 110"]);
}

#[test]
fn adjustments_set_the_price_and_the_loop() {
    let mut bench = in_service();
    bench.choose("ADJUSTMENTS").choose("FREE PLAY").choose("COINS PER CREDIT").choose("TALLY DEMO");
    let settings = bench.context().ledger.settings();
    assert_eq!((settings.coins.free_play, settings.coins.per_credit), (false, 2));
    assert_eq!(settings.attract.skip, ["tally"]);
}

#[test]
fn the_books_count_coins_and_games() {
    let mut bench = in_service();
    bench.choose("BOOKKEEPING");
    assert_eq!(bench.point_at("COINS").status()["value"], "1");
    assert_eq!(bench.point_at("GAMES PLAYED").status()["value"], "1");
}

#[test]
fn a_reset_must_be_confirmed() {
    let mut bench = in_service();
    bench.choose("RESET").choose("HIGH SCORES").tap("a");
    assert_eq!(bench.table(), ["AAA 200"]);
    bench.choose("HIGH SCORES").choose("YES, RESET HIGH SCORES");
    assert_eq!(bench.table(), [""; 0]);
    assert_eq!(bench.context().ledger.records().books.coins, 1);
}

#[test]
fn the_switch_test_shows_every_switch_and_is_left_by_holding_start() {
    let mut bench = in_service();
    bench.choose("SWITCH TEST");
    for (switch, name) in upright_board::Controls::NAMED {
        assert_eq!(bench.hold(switch, 2).status()["closed"], serde_json::json!([name]));
    }
    assert_eq!(bench.hold(upright_board::Controls::START, 200).kind(), Kind::Service);
}

#[test]
fn the_sound_test_plays_a_cartridges_sounds() {
    let mut bench = in_service();
    bench.choose("SOUND TEST").choose("TALLY").effects.clear();
    assert!(
        bench
            .tap("a")
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Sound(sound) if sound.name == "Count"))
    );
}

#[test]
fn the_volume_keys_unmute_and_stop_at_the_top() {
    let mut bench = Bench::attracting(|_| {});
    assert!(bench.command(Command::Mute).context().ledger.settings().sound.mute);
    (0..5).for_each(|_| _ = bench.command(Command::VolumeUp));
    let sound = &bench.context().ledger.settings().sound;
    assert_eq!((sound.volume, sound.mute), (10, false));
}

#[test]
fn a_game_under_the_service_menu_comes_back_paused() {
    let mut bench = Bench::attracting(|_| {});
    assert_eq!(bench.tap("start start").command(Command::Service).kind(), Kind::Service);
    assert_eq!(bench.tap("b").kind(), Kind::Pause);
}

#[test]
fn a_held_stick_runs_a_number_up_and_flips_a_switch_once() {
    let mut bench = Bench::attracting(|_| {});
    bench.tap("start").choose("OPTIONS").effects.clear();
    bench.hold(upright_board::Controls::RIGHT, 60);
    assert_eq!(bench.effects.iter().filter(|effect| matches!(effect, Effect::Settings(_))).count(), 1);
    assert_eq!(bench.point_at("VOLUME").hold(upright_board::Controls::RIGHT, 60).status()["value"], "10");
}
