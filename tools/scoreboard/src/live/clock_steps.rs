//! Noticing that the computer's clock has been set, forward or back, in the middle of a game.

use std::time::Instant;

use quick_cache::sync::Cache;

use crate::store::{self, LiveGame};

const REMEMBERED_GAMES: usize = 10_000;
/// Within this, the two clocks are taken to agree.
const TOLERANCE_MS: i64 = 1000;

/// One moment, by the clock that can be set and by the one that cannot.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub unix_ms: i64,
    steady: Instant,
}

impl Moment {
    pub(super) fn now() -> Self {
        Self { unix_ms: store::now_ms(), steady: Instant::now() }
    }
}

/// By its id, when this server last stored each game, and the start that it stored.
pub(super) struct ClockSteps(Cache<i64, (Moment, i64)>);

impl ClockSteps {
    pub(super) fn new() -> Self {
        Self(Cache::new(REMEMBERED_GAMES))
    }

    pub(super) fn remember(&self, game: &LiveGame, now: Moment) {
        self.0.insert(game.id, (now, game.began_ms));
    }

    /// Moves a game's times by as much as the clock has been set. It works from what this server remembers, so
    /// several servers that see the same step do not add it twice.
    pub(super) fn correct(&self, mut game: LiveGame, now: Moment) -> LiveGame {
        if let Some((then, began_ms)) = self.0.get(&game.id) {
            let step_ms = now.unix_ms - then.unix_ms - (now.steady - then.steady).as_millis() as i64;
            if step_ms.abs() > TOLERANCE_MS {
                game.began_ms = began_ms + step_ms;
                game.last_input_ms = now.unix_ms;
            }
        }
        game
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::live::pace;
    use crate::store::{LiveSetup, LiveState};

    fn game(began_ms: i64) -> LiveGame {
        let setup = LiveSetup {
            game: "tally".into(),
            revision: 1,
            hash: None,
            mode: "plain".into(),
            players: 1,
            options: Default::default(),
            limit: None,
        };
        LiveGame {
            id: 1,
            player_id: 1,
            cabinet_id: None,
            event: None,
            seed: 0,
            setup,
            state: LiveState::Open,
            began_ms,
            last_input_ms: began_ms,
            frames: 0,
            joined: None,
            fell_behind: false,
        }
    }

    #[test]
    fn a_step_of_the_clock_is_not_a_pause_and_does_not_hide_one() {
        for step_ms in [0, 5_000, -5_000, 7_200_000, -7_200_000] {
            for (seconds, is_too_slow) in [(10, false), (200, true)] {
                let (steps, start) = (ClockSteps::new(), Moment::now());
                steps.remember(&game(start.unix_ms), start);
                let now = Moment {
                    unix_ms: start.unix_ms + 1000 * seconds + step_ms,
                    steady: start.steady + Duration::from_secs(seconds as u64),
                };
                // Another server may have corrected the stored start already.
                for stored in [start.unix_ms, start.unix_ms + step_ms] {
                    let game = steps.correct(game(stored), now);
                    let (elapsed_ms, silence_ms) =
                        (now.unix_ms - game.began_ms, now.unix_ms - game.last_input_ms);
                    assert_eq!(elapsed_ms, 1000 * seconds);
                    assert_eq!(pace::is_too_slow(600, elapsed_ms, silence_ms), is_too_slow);
                }
            }
        }
    }
}
