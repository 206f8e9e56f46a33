//! The cartridges of one visit: built in, fetched from the site, or dropped on the page.

use serde_json::json;
use upright_rack::{Playback, Rack, RackError, Replay, Rom, VerifyError};
use wasm_bindgen::prelude::*;

use crate::{CompiledFile, to_json};

/// The rack.
#[wasm_bindgen]
pub struct Cartridges {
    pub(crate) rack: Rack,
}

/// A replay, ready to be played on its cartridge.
#[wasm_bindgen]
pub struct OpenReplay {
    pub(crate) rom: Rom,
    pub(crate) playback: Playback,
}

#[wasm_bindgen]
impl Cartridges {
    /// Those that are compiled in. They are in games.wasm, which must have loaded.
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in() -> Self {
        Self { rack: Rack::built_in() }
    }

    /// None at all, for a cabinet of one game.
    pub fn empty() -> Self {
        Self { rack: Rack::default() }
    }

    /// No cartridge is larger.
    #[wasm_bindgen(js_name = maxCartridgeBytes)]
    pub fn max_cartridge_bytes() -> usize {
        Rom::MAX_FILE_BYTES
    }

    /// The `id`, `title` and `hash` of a `.wasm` file, as JSON.
    pub fn describe(file: &CompiledFile) -> Result<String, JsError> {
        let rom = file.rom()?;
        Ok(json!({ "id": rom.info().id, "title": rom.info().title, "hash": rom.hash() }).to_string())
    }

    /// The title of the cartridge with this id.
    #[wasm_bindgen(js_name = titleOf)]
    pub fn title_of(&self, id: &str) -> Result<String, JsError> {
        Ok(self.rack.find(id)?.info().title.clone())
    }

    /// No cartridge or replay is larger.
    #[wasm_bindgen(js_name = maxFileBytes)]
    pub fn max_file_bytes() -> usize {
        Rom::MAX_FILE_BYTES.max(Replay::MAX_BYTES)
    }

    /// Whether there is a cartridge with this id, in any letter case.
    pub fn has(&self, id: &str) -> bool {
        self.rack.find(id).is_ok()
    }

    /// The hash of the file of the cartridge with this id. A built-in one has none.
    #[wasm_bindgen(js_name = hashOf)]
    pub fn hash_of(&self, id: &str) -> Option<String> {
        self.rack.find(id).ok()?.hash().map(String::from)
    }

    /// Adds a `.wasm` file, in place of an earlier build of it, and gives its id.
    pub fn add(&mut self, file: &CompiledFile) -> Result<String, JsError> {
        let rom = file.rom()?;
        let id = rom.info().id.clone();
        if self.rack.find(&id).is_ok_and(|other| other.hash().is_none()) {
            return Err(JsError::new(&format!("a built-in game already has the id {id}")));
        }
        self.rack.insert(rom);
        Ok(id)
    }

    /// Adds a `.wasm` file that plays only its own replays and saved games.
    pub fn keep(&mut self, file: &CompiledFile) -> Result<(), JsError> {
        self.rack.keep(file.rom()?);
        Ok(())
    }

    /// The hash of the cartridge file that a replay was played on, if that is not here.
    #[wasm_bindgen(js_name = missingFor)]
    pub fn missing_for(&self, replay: &[u8]) -> Result<Option<String>, JsError> {
        match self.rack.find_for(&Replay::from_bytes(replay)?) {
            Err(RackError::NoSuchFile { hash, .. }) => Ok(Some(hash)),
            Ok(_) | Err(_) => Ok(None),
        }
    }

    /// Opens a replay. `build` is the file that [`Self::missing_for`] named.
    pub fn open(&self, replay: &[u8], build: Option<CompiledFile>) -> Result<OpenReplay, JsError> {
        let mut rack = self.rack.clone();
        if let Some(build) = build {
            rack.insert(build.rom()?);
        }
        match rack.play_back(&Replay::from_bytes(replay)?) {
            Ok(playback) => Ok(OpenReplay { rom: playback.rom().clone(), playback }),
            Err(VerifyError::Missing(RackError::NoSuchFile { .. } | RackError::NoBuildMatches { .. })) => {
                Err(JsError::new("this replay needs the .wasm file of its game. Open both together"))
            }
            Err(error) => Err(error.into()),
        }
    }
}

#[wasm_bindgen]
impl OpenReplay {
    /// Re-runs it, and gives the JSON that `upright verify` prints.
    pub fn verify(self) -> Result<String, JsError> {
        Ok(to_json(&self.playback.forward_only().finish()?))
    }

    /// Re-runs it with every picture, and gives a [`Digest`](upright_rack::Digest) as JSON.
    pub fn digest(self) -> String {
        to_json(&self.playback.digest())
    }
}
