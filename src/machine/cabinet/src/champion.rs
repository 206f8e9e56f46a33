//! The house champion's game, made ready behind the attract loop's earlier acts.

use upright_board::SECOND;
use upright_rack::Playback;
use upright_store::TableId;

use crate::fetch::{Fetch, SPARE_WORK, open_to_watch, run_until};
use crate::shared::Shared;
use crate::standings::{self, Standing};

/// The loop shows this much of it: the end, where it was hardest and the score is highest.
pub const SHOWN_FRAMES: u32 = 24 * SECOND;

pub struct Champion {
    cartridge: usize,
    pub standing: Standing,
    stage: Stage,
}

enum Stage {
    Fetching(Fetch),
    Winding(Playback),
    Ready(Playback),
    /// A demo takes its place.
    Failed,
}

impl Champion {
    /// The best of a table's players, if it has any.
    pub fn of(shared: &Shared, cartridge: usize, table: &TableId) -> Option<Self> {
        let standing =
            standings::all_time(shared, cartridge, table).into_iter().find(|row| !row.is_the_pilots())?;
        let stage = Stage::Fetching(Fetch::new(cartridge, standing.source.clone()));
        Some(Self { cartridge, standing, stage })
    }

    /// Does one frame's share of getting it ready.
    pub fn prepare(&mut self, shared: &mut Shared) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Failed) {
            Stage::Fetching(mut fetch) => match fetch.poll(shared) {
                None => Stage::Fetching(fetch),
                Some(replay) => {
                    let playback = replay.and_then(|replay| open_to_watch(shared, self.cartridge, &replay));
                    playback.map_or(Stage::Failed, |playback| Stage::Winding(playback.forward_only()))
                }
            },
            Stage::Winding(mut playback) => {
                let start = playback.frames().saturating_sub(SHOWN_FRAMES);
                match run_until(&mut playback, SPARE_WORK, |playback| playback.frame() >= start) {
                    Ok(true) => Stage::Ready(playback),
                    Ok(false) => Stage::Winding(playback),
                    Err(_) => Stage::Failed,
                }
            }
            settled => settled,
        };
    }

    pub fn playback(&mut self) -> Option<&mut Playback> {
        match &mut self.stage {
            Stage::Ready(playback) => Some(playback),
            Stage::Fetching(_) | Stage::Winding(_) | Stage::Failed => None,
        }
    }
}
