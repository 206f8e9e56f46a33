//! A game that someone is playing now, re-run from the controls that reach the site.

use std::collections::VecDeque;

use upright_board::{Controls, Setup};
use upright_cabinet::Solo;
use upright_protocol::Watched;
use upright_rack::{Session, Terms};
use wasm_bindgen::prelude::*;

use crate::devices::{Monitor, Pixels};
use crate::{Cartridges, CompiledFile};

/// It plays unasked, so it is silent, and flashing is always reduced.
#[wasm_bindgen]
pub struct LiveGame {
    solo: Solo,
    /// The bits of both tracks, for each frame that has come and not been played.
    waiting: VecDeque<[u16; 2]>,
    joined: Option<u32>,
    pixels: Pixels,
}

#[wasm_bindgen]
impl LiveGame {
    /// From any of the site's answers about the game, and the `.wasm` file that it names, if any.
    #[wasm_bindgen(constructor)]
    pub fn new(cartridges: &Cartridges, answer: &str, build: Option<CompiledFile>) -> Result<Self, JsError> {
        let watched: Watched = serde_json::from_str(answer)?;
        let rom = match build {
            Some(file) => file.rom()?,
            None => cartridges.rack.find(&watched.game)?.clone(),
        };
        let mut setup =
            Setup::new(rom.info(), watched.seed).in_mode(&watched.mode).for_players(watched.players);
        setup.revision = watched.revision;
        setup.options.extend(watched.options);
        rom.check(&setup)?;
        let mut solo =
            Solo::played(Session::start(&rom, setup, Terms { limit: watched.limit, ..Terms::default() })?);
        solo.calm = true;
        Ok(Self { solo, waiting: VecDeque::new(), joined: None, pixels: Pixels::default() })
    }

    /// Takes the controls in the site's answer for the frames after [`Self::received`].
    pub fn add(&mut self, answer: &str) -> Result<(), JsError> {
        let controls = serde_json::from_str::<Watched>(answer)?.controls;
        self.waiting.extend(controls.frames());
        self.joined = self.joined.or(controls.joined);
        Ok(())
    }

    /// How many frames have been played.
    pub fn frame(&mut self) -> u32 {
        self.solo.replay().map_or(0, |replay| replay.frames())
    }

    /// How many frames have come.
    pub fn received(&mut self) -> u32 {
        self.frame() + self.waiting.len() as u32
    }

    /// Whether the game is over.
    pub fn ended(&mut self) -> bool {
        self.solo.has_ended()
    }

    /// Plays one frame, if it has come.
    pub fn step(&mut self) -> Result<(), JsError> {
        let Some(tracks) = self.waiting.pop_front() else { return Ok(()) };
        let tick = self.solo.session()?.tick_of_tracks(tracks.map(Controls::from_bits), self.joined);
        self.solo.frame(tick);
        self.solo.session()?;
        Ok(())
    }

    /// Shows the game as it stands. Call it at most sixty times a second.
    pub fn draw(&mut self, monitor: &Monitor) -> Result<(), JsError> {
        self.pixels.show(self.solo.redraw(), None, monitor);
        self.solo.session()?;
        Ok(())
    }
}
