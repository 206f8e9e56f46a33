//! A cartridge dropped in as a WebAssembly file. docs/wasm-interface.md gives the interface.
//!
//! The file is a stranger's. `module` admits it, `sandbox` runs it within the limits, `port` reads
//! what it reports, and `instance` makes a game of all that.

mod canvas;
mod drawing;
mod exports;
mod exposed;
mod fault;
mod imports;
mod instance;
mod module;
mod on_use;
mod port;
mod sandbox;

use std::sync::Arc;

use upright_board::{Info, Objection, Seating, Setup, Status};

use self::fault::fault;
use self::instance::WasmInstance;
use self::module::{Program, Version};
pub use self::on_use::Label;
use self::on_use::{LABEL_FORMAT, OnUse};
use self::sandbox::Sandbox;
use crate::game::Game;
use crate::replay::sha256_hex;
use crate::rom::Backend;
use crate::seated::Seated;
use crate::text::one_line;
use crate::{Fault, Rom, limits};

const MIB: usize = 1 << 20;

impl Rom {
    /// No cartridge's file is larger. A host need read only one byte more.
    pub const MAX_FILE_BYTES: usize = 4 * MIB;

    /// The cartridge in a `.wasm` file, which stays compiled. The error says what is wrong with the
    /// file, without naming it.
    pub fn from_wasm(bytes: &[u8]) -> Result<Self, Fault> {
        let program = Arc::new(module::compile(bytes)?);
        let mut sandbox = Sandbox::new(&program)?;
        let rom = Self::new(sandbox.info()?, Some(sha256_hex(bytes)), WasmBackend::Compiled(program))?;
        hold_to_its_label(&sandbox, rom.info())?;
        Ok(rom)
    }

    /// The keys in the label of a `.wasm` file that mean nothing to the cabinet, each with its path, as in
    /// `modes.0.blurp`. Loading passes over them, since they may be a later version's.
    pub fn unknown_label_keys(bytes: &[u8]) -> Result<Vec<String>, Fault> {
        let label: Status = Sandbox::new(&Arc::new(module::compile(bytes)?))?.info()?;
        let mut keys = Vec::new();
        // The path has a `?` wherever it passes through an optional value.
        let note = |path: serde_ignored::Path| keys.push(one_line(&path.to_string().replace(".?", "")));
        let _: Info = serde_ignored::deserialize(label, note).map_err(|error| fault(error.to_string()))?;
        Ok(keys)
    }

    /// What [`Self::from_label`] needs; none for a built-in cartridge.
    pub fn label(&self) -> Option<Label> {
        Some(Label { format: LABEL_FORMAT, hash: self.hash()?.into(), info: self.info().clone() })
    }

    /// The cartridge that gave this label. `read` is asked for its file when it is played, and again if
    /// several others have been played since. If this fails, the label is of no use: read the file.
    pub fn from_label(
        label: Label,
        read: impl Fn() -> Result<Vec<u8>, String> + Send + Sync + 'static,
    ) -> Result<Self, Fault> {
        if label.format != LABEL_FORMAT {
            return Err(fault("its label was stored by another version of Upright"));
        }
        limits::hash(&label.hash).map_err(Fault)?;
        let backend = WasmBackend::OnUse(OnUse::new(label.hash.clone(), read));
        Self::new(label.info, Some(label.hash), backend)
    }
}

/// Refuses a label that promises what the exports cannot do.
fn hold_to_its_label(sandbox: &Sandbox, info: &Info) -> Result<(), Fault> {
    let seats_together = info.modes.iter().any(|mode| mode.seating == Some(Seating::Together));
    let has_branches = info.revisions().start() != info.revisions().end();
    let has_chapters = info.modes.iter().any(|mode| mode.chapters.is_some());
    let is_version_1 = sandbox.program().version == Version::One;
    if is_version_1 && has_chapters {
        Err(fault("chapters need upright_v2"))
    } else if is_version_1 && (seats_together || has_branches) {
        Err(fault("two together, or an older revision, needs upright_v2"))
    } else if seats_together && !sandbox.seats_two_together() {
        Err(fault("it seats two together, and does not export upright_step_together"))
    } else {
        Ok(())
    }
}

/// Each check and each game gets a sandbox of its own, so that none can leave a trace in the next.
enum WasmBackend {
    Compiled(Arc<Program>),
    OnUse(OnUse),
}

impl WasmBackend {
    fn program(&self) -> Result<Arc<Program>, Fault> {
        match self {
            Self::Compiled(program) => Ok(Arc::clone(program)),
            Self::OnUse(file) => file.program(),
        }
    }
}

impl Backend for WasmBackend {
    fn check(&self, info: &Info, setup: &Setup) -> Result<Option<Objection>, Fault> {
        let program = self.program()?;
        if program.module.get_export("upright_check").is_none() {
            return Ok(None);
        }
        let mut sandbox = Sandbox::new(&program)?;
        sandbox.port().set_up(info, setup);
        Ok(sandbox.check()?.map(|mut objection| {
            objection.keys.retain(|key| key == "mode" || setup.options.contains_key(key));
            objection.message = one_line(&objection.message);
            objection
        }))
    }

    fn start(&self, info: &Info, setup: &Setup) -> Result<Box<dyn Game>, Fault> {
        let instance = WasmInstance::start(&self.program()?, info, setup)?;
        Seated::start(instance, info, setup)
    }

    fn is_ready(&self) -> bool {
        match self {
            Self::Compiled(_) => true,
            Self::OnUse(file) => file.is_ready(),
        }
    }

    fn prepare(&self) -> Result<(), Fault> {
        self.program().map(drop)
    }

    fn file(&self) -> Result<Arc<[u8]>, Fault> {
        match self {
            Self::Compiled(program) => Ok(Arc::clone(&program.file)),
            Self::OnUse(file) => file.file(),
        }
    }
}
