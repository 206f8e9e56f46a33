//! `upright pack` and `upright unpack`: a folder of Lua as one cartridge file, and back.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use upright_host::game_file::has_extension;
use upright_lua::Folder;

use crate::host::roms;
use crate::{authored, project, terminal};

/// How many of the files that are left out are named.
const MOST_NAMED: usize = 8;

#[derive(clap::Args)]
pub struct PackArgs {
    /// The folder that has main.lua
    folder: PathBuf,
    /// The file to write [default: the game's id and .wasm, in the current folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct UnpackArgs {
    /// A .wasm cartridge that `upright pack` wrote
    file: PathBuf,
    /// The folder to create [default: the game's id, in the current folder]
    folder: Option<PathBuf>,
}

pub fn pack(args: &PackArgs) -> Result<()> {
    let name = args.folder.display();
    let place = authored::folder_of(&args.folder).with_context(|| format!("{name} is not a folder"))?;
    let folder = Folder::read(place).with_context(|| format!("cannot pack {name}"))?;
    let file = authored::runtime()?.pack(&folder).with_context(|| format!("cannot pack {name}"))?;
    let rom = roms::load_bytes(&file).with_context(|| format!("ROM ERROR in {name}"))?;

    let out = args.out.clone().unwrap_or_else(|| format!("{}.wasm", rom.info().id).into());
    ensure!(has_extension(&out, "wasm"), "--out {}: a cartridge's name ends in .wasm", out.display());
    fs::write(&out, &file).with_context(|| format!("cannot write {}", out.display()))?;

    let kilobytes = file.len().div_ceil(1000);
    let mut report =
        format!("Wrote {} ({kilobytes} kB). Anybody can unpack its source and art.\n", out.display());
    let mut left_out = folder.left_out;
    left_out.retain(|path| !has_extension(path.as_ref(), "wasm"));
    if left_out.len() > MOST_NAMED {
        let more = left_out.split_off(MOST_NAMED).len();
        left_out.push(format!("and {more} more"));
    }
    if !left_out.is_empty() {
        report += &format!("Left out: {}\n", left_out.join(", "));
    }
    Ok(terminal::print(&report)?)
}

pub fn unpack(args: &UnpackArgs) -> Result<()> {
    let cannot_unpack = || format!("cannot unpack {}", args.file.display());
    let file = roms::read_cartridge(&args.file).with_context(cannot_unpack)?;
    let Folder { id, files, .. } = Folder::unpack(&file).with_context(cannot_unpack)?;
    let folder = args.folder.clone().unwrap_or_else(|| id.into());
    let mut files = Vec::from_iter(files.into_iter().map(|(path, bytes)| (path.into(), bytes)));
    files.extend(project::files_for_lua_editors());
    project::write(&folder, &files)?;
    let word = shlex::try_quote(&folder.to_string_lossy())?.into_owned();
    Ok(terminal::print(&format!("Wrote {}. To play it, run: upright {word}\n", folder.display()))?)
}
