//! Adds a game to the runtime's module, and finds its files there again.

use anyhow::{Context, Result, ensure};
use upright_rewrite::limits::{MAX_FILE_BYTES, MIB, PAGE_BYTES};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    ConstExpr, CustomSection, DataCountSection, DataSection, MemorySection, Module, RawSection,
};
use wasmparser::{Parser, Payload};

use crate::folder::id_for;
use crate::{Folder, payload};

/// The export by which a runtime says that it reads our payload.
const PAYLOAD_FORMAT: &str = "upright_lua_payload_1";
/// The custom section that has the folder's id.
const ID_SECTION: &str = "upright.id";
/// Each file is a custom section, named with this and its path.
const FILE_SECTION: &str = "upright.file:";

/// A packed game is passed on alone, so it names those whose code it holds.
const CREDITS: (&str, &str) = (
    "upright.credits",
    "This holds Lua 5.4 (copyright Lua.org, PUC-Rio), parts of musl (copyright Rich Felker and others) and of Rust's \
     libraries, and Upright's kit, all under the MIT licence: https://opensource.org/license/mit",
);

/// The module that tools/lua builds.
pub struct Runtime(Vec<u8>);

impl Runtime {
    /// It refuses a file that is not the runtime of this version of Upright.
    pub fn new(file: Vec<u8>) -> Result<Self> {
        let is_ours = |payload| match payload {
            Ok(Payload::ExportSection(all)) => {
                all.into_iter().flatten().any(|export| export.name == PAYLOAD_FORMAT)
            }
            _ => false,
        };
        ensure!(
            Parser::new(0).parse_all(&file).any(is_ours),
            "it is not the Lua runtime of this version of Upright"
        );
        Ok(Self(file))
    }

    /// The cartridge file. The same files always give the same bytes.
    pub fn pack(&self, folder: &Folder) -> Result<Vec<u8>> {
        let mut module = self.with_payload(payload::of(folder)?).context("the Lua runtime is damaged")?;
        module.section(&CustomSection { name: CREDITS.0.into(), data: CREDITS.1.as_bytes().into() });
        module.section(&CustomSection { name: ID_SECTION.into(), data: folder.id.as_bytes().into() });
        for (path, bytes) in &folder.files {
            module
                .section(&CustomSection { name: format!("{FILE_SECTION}{path}").into(), data: bytes.into() });
        }
        let file = module.finish();
        ensure!(file.len() <= MAX_FILE_BYTES, "packed, it is over the limit of {} MiB", MAX_FILE_BYTES / MIB);
        Ok(file)
    }

    /// The payload goes in pages of its own, after those that the runtime starts with.
    fn with_payload(&self, payload: Vec<u8>) -> Result<Module> {
        let (mut module, mut address) = (Module::new(), 0);
        for section in Parser::new(0).parse_all(&self.0) {
            match section? {
                Payload::MemorySection(memories) => {
                    let memory = memories.into_iter().next().context("it has no memory")??;
                    let mut memory = RoundtripReencoder.memory_type(memory)?;
                    address = i32::try_from(memory.minimum.saturating_mul(PAGE_BYTES as u64))?;
                    memory.minimum += payload.len().div_ceil(PAGE_BYTES) as u64;
                    module.section(MemorySection::new().memory(memory));
                }
                Payload::DataCountSection { count, .. } => {
                    _ = module.section(&DataCountSection { count: count + 1 })
                }
                Payload::DataSection(segments) => {
                    let mut data = DataSection::new();
                    RoundtripReencoder.parse_data_section(&mut data, segments)?;
                    module.section(data.active(0, &ConstExpr::i32_const(address), payload.iter().copied()));
                }
                Payload::CustomSection(_) => {}
                other => {
                    if let Some((id, range)) = other.as_section() {
                        module
                            .section(&RawSection { id, data: self.0.get(range).context("it is cut short")? });
                    }
                }
            }
        }
        Ok(module)
    }
}

impl Folder {
    /// The files in a packed game. It may be a stranger's, so no path in it leads out of a folder.
    pub fn unpack(file: &[u8]) -> Result<Self> {
        ensure!(file.starts_with(b"\0asm"), "it is no cartridge: not WebAssembly");
        let mut folder = Self::default();
        for section in Parser::new(0).parse_all(file) {
            let Payload::CustomSection(section) = section.context("it is damaged")? else { continue };
            if section.name() == ID_SECTION {
                folder.id = id_for(&String::from_utf8_lossy(section.data()));
            } else if let Some(path) = section.name().strip_prefix(FILE_SECTION) {
                folder.files.insert(path.into(), section.data().into());
            }
        }
        ensure!(!folder.id.is_empty(), "it was not made by `upright pack`, so it has no source in it");
        folder.check_names()?;
        Ok(folder)
    }
}
