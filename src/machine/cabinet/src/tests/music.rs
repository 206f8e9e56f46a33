//! Music goes with the game: through play, a pause, a rewind and a replay.

use upright_board::{Controls, Music};
use upright_panel::Command;

use super::bench::Bench;
use crate::Effect;
use crate::nav::Kind;

/// What the next frame tells the speaker of music.
fn next_music(bench: &mut Bench) -> Option<Music> {
    bench.effects.clear();
    bench.hold(Controls::NONE, 1).effects.iter().find_map(|effect| match effect {
        Effect::Music(_, music) => Some(*music),
        _ => None,
    })
}

#[test]
fn it_stops_at_a_pause_and_goes_on_from_the_same_place() {
    let mut bench = Bench::on_the_ladder(|_| {});
    assert_eq!(next_music(&mut bench), None, "the menu's preview is heard");
    let before = next_music(bench.tap("start").wait(1)).unwrap();
    assert!(bench.command(Command::Pause).effects.iter().any(|effect| matches!(effect, Effect::MusicOff)));
    assert_eq!(next_music(bench.wait(5)), None);
    assert_eq!(next_music(bench.command(Command::Pause)).unwrap().position, before.position + 100);
}

#[test]
fn a_replay_has_it_at_its_own_speed() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.choose("SCORES").tap("start").until(Kind::Replay).wait(1);
    let music = next_music(&mut bench).unwrap();
    assert_eq!((music.pace, music.position / 100), (100, bench.status()["frame"].as_u64().unwrap() as u32));
    assert_eq!(next_music(bench.tap("left")).unwrap().pace, 50);
    assert_eq!(next_music(bench.tap("left left")), None);
}

#[test]
fn a_demo_has_it_unless_the_loop_is_to_be_silent() {
    for is_heard in [true, false] {
        let mut bench = Bench::on_the_ladder(|settings| settings.attract.sound = is_heard);
        assert_eq!(next_music(bench.tap("b").wait(8)).is_some(), is_heard);
    }
}

#[test]
fn the_sound_test_plays_a_tune_and_the_options_turn_it_down() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.command(Command::Service).choose("SOUND TEST").choose("LADDER").tap("down a right");
    assert_eq!(next_music(&mut bench).unwrap().pace, 110);
    bench.tap("b b b").choose("OPTIONS").point_at("MUSIC").tap("right left left");
    assert_eq!(bench.context().ledger.settings().sound.music, 8);
}
