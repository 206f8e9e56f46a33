//! A cartridge dropped in as a WebAssembly file. docs/reference/wasm-interface.md gives the interface.
//!
//! The file is a stranger's. Its engine rewrites it to keep to the limits, `sandbox` gives each call its fuel,
//! `port` reads what it reports, and `instance` makes a game of all that.

mod canvas;
mod drawing;
mod fault;
mod figures;
mod imports;
mod instance;
mod label;
mod module;
mod on_use;
mod port;
mod sandbox;
mod state;

use std::sync::Arc;

use upright_board::{Info, Objection, Seating, Setup};
use upright_rewrite::protocol::{Entry, Version};

use self::fault::fault;
pub use self::imports::Host;
use self::instance::WasmInstance;
use self::module::Program;
pub use self::on_use::Label;
use self::on_use::{LABEL_FORMAT, OnUse};
use self::sandbox::Sandbox;
use crate::engine::Engine;
use crate::game::Game;
use crate::mistakes::Mistakes;
use crate::replay::sha256_hex;
use crate::rom::Backend;
use crate::seated::Seated;
use crate::text::one_line;
use crate::{Fault, Rom, limits};

/// A `.wasm` file that has been compiled, and whose label has yet to be read. No error names the file.
pub struct CompiledFile(Arc<Program>);

impl CompiledFile {
    /// It takes most of a second for a large game, unless the engine has a cache.
    pub fn new(file: &[u8], engine: &dyn Engine) -> Result<Self, Fault> {
        Ok(Self(Arc::new(Program::compile(file, engine)?)))
    }

    /// The cartridge in it.
    pub fn into_rom(self) -> Result<Rom, Fault> {
        let (info, found) = read_label(&self.0)?;
        found.into_result()?;
        let info = info.ok_or_else(|| fault("its label cannot be read"))?;
        Rom::new(info, Some(sha256_hex(&self.0.file)), WasmBackend::Compiled(self.0))
    }

    /// Each mistake for which its label is refused, after its key, as in `modes.0.blurb: …`.
    pub fn label_mistakes(&self) -> Result<Vec<String>, Fault> {
        Ok(read_label(&self.0)?.1.into_lines())
    }

    /// The keys in its label that mean nothing to the cabinet, each with its path, as in `modes.0.blurp`.
    /// Loading passes over them, since they may be a later version's.
    pub fn unknown_label_keys(&self) -> Result<Vec<String>, Fault> {
        let label = label::parse(&Sandbox::new(&self.0)?.label()?)?;
        let (label, _) = label::mend(label, &mut Mistakes::default());
        let mut keys = Vec::new();
        // The path has a `?` wherever it passes through an optional value.
        let note = |path: serde_ignored::Path| keys.push(one_line(&path.to_string().replace(".?", "")));
        // If it still cannot be read, `label_mistakes` says why.
        let _: Result<Info, _> = serde_ignored::deserialize(label, note);
        Ok(keys)
    }
}

impl Rom {
    /// No cartridge's file is larger. A host need read only one byte more.
    pub const MAX_FILE_BYTES: usize = upright_rewrite::limits::MAX_FILE_BYTES;

    /// The cartridge in a `.wasm` file, which stays compiled. The error says what is wrong with the
    /// file, without naming it.
    pub fn from_wasm(file: &[u8], engine: &dyn Engine) -> Result<Self, Fault> {
        CompiledFile::new(file, engine)?.into_rom()
    }

    /// What [`Self::from_label`] needs; none for a built-in cartridge.
    pub fn label(&self) -> Option<Label> {
        Some(Label { format: LABEL_FORMAT, hash: self.hash()?.into(), info: self.info().clone() })
    }

    /// The cartridge that gave this label. `read` is asked for its file when it is played, and again if
    /// several others have been played since. If this fails, the label is of no use: read the file.
    pub fn from_label(
        label: Label,
        engine: impl Engine + 'static,
        read: impl Fn() -> Result<Vec<u8>, String> + Send + Sync + 'static,
    ) -> Result<Self, Fault> {
        if label.format != LABEL_FORMAT {
            return Err(fault("its label was stored by another version of Upright"));
        }
        limits::hash(&label.hash).map_err(Fault)?;
        let backend = WasmBackend::OnUse(OnUse::new(label.hash.clone(), Box::new(engine), read));
        Self::new(label.info, Some(label.hash), backend)
    }
}

/// The label, and all that is wrong with it.
fn read_label(program: &Arc<Program>) -> Result<(Option<Info>, Mistakes), Fault> {
    let (mut sandbox, mut found) = (Sandbox::new(program)?, Mistakes::default());
    let info = label::read(&sandbox.label()?, &mut found)?;
    if let Some(info) = &info {
        limits::check(info, &mut found);
        check_promises(&sandbox, info, &mut found);
    }
    Ok((info, found))
}

/// Notes what the label promises and the exports cannot do.
fn check_promises(sandbox: &Sandbox, info: &Info, found: &mut Mistakes) {
    let is_version_2 = sandbox.program().facts.version() == Version::Two;
    let has_branches = info.revisions().start() < info.revisions().end() && found.is_readable("revision");
    found.require("oldest_revision", is_version_2 || !has_branches, || {
        "an older revision needs upright_v2".into()
    });
    for (place, mode) in info.modes.iter().enumerate() {
        found.within(&format!("modes.{place}"), |found| {
            found.require("chapters", is_version_2 || mode.chapters.is_none(), || {
                "chapters need upright_v2".into()
            });
            let can_be_seated = mode.seating != Some(Seating::Together) || sandbox.has(Entry::StepTogether);
            found.require("seating", can_be_seated, || {
                if is_version_2 {
                    "it seats two together, and does not export upright_step_together".into()
                } else {
                    "two together needs upright_v2".into()
                }
            });
        });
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
        if !program.facts.has(Entry::Check) {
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
