//! The game of the cabinet's best player, which is loaded while the attract loop shows other things.

use upright_board::SECOND;
use upright_rack::Playback;
use upright_store::TableId;

use crate::context::Context;
use crate::context::standings::{Standing, Standings};
use crate::game::replay_loader::{self, ReplayLoader, SPARE_WORK};

/// The loop shows this much of it: the end, where it was hardest and the score is highest.
pub const SHOWN_FRAMES: u32 = 24 * SECOND;

pub struct Champion {
    cartridge: usize,
    pub table: TableId,
    pub standing: Standing,
    stage: Stage,
}

enum Stage {
    Loading(ReplayLoader),
    Seeking(Playback),
    Ready(Playback),
    /// A demo takes its place.
    Failed,
}

impl Champion {
    /// The best of a table's players, if it has any.
    pub fn of(standings: Standings, cartridge: usize, table: &TableId) -> Option<Self> {
        let standing = standings.all_time(cartridge, table).into_iter().find(|row| !row.is_the_pilots())?;
        let stage = Stage::Loading(ReplayLoader::new(cartridge, standing.source.clone()));
        Some(Self { cartridge, table: table.clone(), standing, stage })
    }

    /// Does one frame's share of getting it ready.
    pub fn prepare(&mut self, context: &mut Context) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Failed) {
            Stage::Loading(mut loader) => match loader.poll(context) {
                None => Stage::Loading(loader),
                Some(replay) => {
                    let playback = replay.and_then(|replay| {
                        replay_loader::open_to_watch(&context.library, &context.site, self.cartridge, &replay)
                    });
                    playback.map_or(Stage::Failed, |playback| Stage::Seeking(playback.forward_only()))
                }
            },
            Stage::Seeking(mut playback) => {
                let start = playback.frames().saturating_sub(SHOWN_FRAMES);
                match replay_loader::run_until(&mut playback, SPARE_WORK, |playback| {
                    playback.frame() >= start
                }) {
                    Ok(true) => Stage::Ready(playback),
                    Ok(false) => Stage::Seeking(playback),
                    Err(_) => Stage::Failed,
                }
            }
            settled => settled,
        };
    }

    pub fn playback(&mut self) -> Option<&mut Playback> {
        match &mut self.stage {
            Stage::Ready(playback) => Some(playback),
            Stage::Loading(_) | Stage::Seeking(_) | Stage::Failed => None,
        }
    }
}
