//! A cartridge as its author names it: a `.wasm` file, or a folder of Lua that is packed as it is read.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use upright_host::game_file::has_extension;
use upright_lua::{Folder, MAIN, Runtime};
use upright_rack::{CompiledFile, Fault, Rom, one_line};

use crate::host::{files, roms};

/// Names the runtime's file, in place of the one that a package installs.
const RUNTIME_VARIABLE: &str = "UPRIGHT_LUA";

/// The folder, if the path is a folder or a Lua file in one.
pub fn folder_of(path: &Path) -> Option<&Path> {
    if path.is_dir() {
        return Some(path);
    }
    let folder = path.parent().filter(|_| has_extension(path, "lua"))?;
    Some(if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
}

/// The bytes of the cartridge's file.
fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    match folder_of(path) {
        Some(folder) => pack(&read_folder(folder)?),
        None => roms::read_cartridge(path),
    }
}

pub fn compile(path: &Path) -> Result<CompiledFile, Fault> {
    roms::compile(&read(path)?)
}

pub fn load(path: &Path) -> Result<Rom, Fault> {
    roms::load_bytes(&read(path)?)
}

pub fn read_folder(folder: &Path) -> Result<Folder, Fault> {
    Folder::read(folder).map_err(as_a_fault)
}

pub fn load_folder(folder: &Folder) -> Result<Rom, Fault> {
    roms::load_bytes(&pack(folder)?)
}

/// A game for the cabinet to hold while a folder's own has a mistake. It has the folder's name, if a game can.
pub fn stand_in(folder: &Path) -> Result<Rom, Fault> {
    let source = br#"function draw() caption(116, "MEND THE MISTAKE, AND SAVE") end"#;
    let named =
        |id| load_folder(&Folder { id, files: [(MAIN.into(), source.into())].into(), left_out: Vec::new() });
    read_folder(folder).and_then(|own| named(own.id)).or_else(|_| named("lua-game".into()))
}

fn pack(folder: &Folder) -> Result<Vec<u8>, Fault> {
    runtime().and_then(|runtime| runtime.pack(folder)).map_err(as_a_fault)
}

fn as_a_fault(error: anyhow::Error) -> Fault {
    Fault(one_line(&format!("{error:#}")))
}

pub fn runtime() -> Result<Runtime> {
    let installed = || upright_files::installed("lua.wasm");
    let path = env::var_os(RUNTIME_VARIABLE).map(PathBuf::from).or_else(installed).unwrap_or_default();
    let runtime = files::read_bytes(&path, Rom::MAX_FILE_BYTES).map_err(Into::into).and_then(Runtime::new);
    runtime.with_context(|| {
        format!(
            "no Lua runtime. Use a package or tools/play, or run tools/lua and set {RUNTIME_VARIABLE} to \
             dist/lua.wasm. Cannot use {}",
            path.display()
        )
    })
}
