//! The study of play, which the tests run on a few seeds and the example on many.

use upright_backwater::Backwater;
use upright_board::{Controls, SECOND};
use upright_testkit::{Hands, Study};

pub fn of(seeds: u64) -> Study<Backwater> {
    Study::new(seeds)
        .trick("sweep, hold A", |_, hands| sweep(hands) | Controls::A)
        .trick("sweep, hold A, mash B", |_, hands| sweep(hands) | Controls::A | hands.tapping(Controls::B))
        .trick("top, hold A, mash B", |_, hands| Controls::UP | Controls::A | hands.tapping(Controls::B))
        .stages(16, |setup| setup.with("lives", 99))
        .versus("versus", 4 * seeds)
}

fn sweep(hands: &Hands<Backwater>) -> Controls {
    if hands.frame % (2 * SECOND) < SECOND { Controls::UP } else { Controls::DOWN }
}
