//! Entering initials, by the stick or by typing.

use upright_board::Controls;
use upright_panel::Event;

use super::bench::Bench;
use crate::nav::Kind;

impl Bench {
    fn read_keys(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        for event in events {
            self.cabinet.panel().handle(event);
            let frame = self.cabinet.read_panel();
            self.frame(frame);
        }
        self
    }

    fn strike(&mut self, code: &str, key: &str) -> &mut Self {
        self.read_keys([Event::key_down(code, key, false), Event::key_up(code)])
    }
}

fn at_the_initials() -> Bench {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.climb(3, 0).until(Kind::Initials).hold(Controls::NONE, 1);
    bench
}

#[test]
fn initials_are_typed_corrected_and_taken_with_enter() {
    let mut bench = at_the_initials();
    for (code, key) in
        [("KeyW", "w"), ("KeyP", "p"), ("Backspace", "Backspace"), ("KeyS", "s"), ("Digit5", "5")]
    {
        bench.strike(code, key);
    }
    assert_eq!(bench.strike("Enter", "Enter").table(), ["WS  300"]);
    assert_eq!((bench.kind(), bench.cabinet.records().books.coins), (Kind::Scores, 1));
}

#[test]
fn a_key_that_is_still_held_from_the_game_types_nothing() {
    let mut bench = at_the_initials();
    assert_eq!(bench.read_keys([Event::key_down("KeyW", "w", true)]).status()["initials"], "AAA");
}

#[test]
fn the_press_that_leaves_game_over_takes_no_initial() {
    let mut bench = Bench::on_the_ladder(|_| {});
    assert_eq!(bench.climb(3, 0).wait(3).tap("a").kind(), Kind::Initials);
    assert_eq!(bench.tap("up").status()["initials"], "BAA");
}

#[test]
fn a_score_under_a_full_table_of_the_pilots_gets_no_initials() {
    let mut bench = Bench::at_game("snake");
    bench.tap("start").wait(3).tap("up").until(Kind::GameOver).wait(8);
    assert_eq!((bench.kind(), bench.table().len()), (Kind::Scores, 0));
}
