//! The files that a front end starts Upright with: a cartridge, or a `.upright` file that names one.

use std::path::Path;

use anyhow::{Context, Result, bail};
use upright_rack::{Rack, Rom};

use crate::{files, roms};

/// The extension of a file whose one line is a cartridge's id.
pub const EXTENSION: &str = "upright";
/// The line that stands for every cartridge. No id has this sign.
pub const WHOLE_CABINET: &str = "*";

/// Whether a file has this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The cartridge that a file holds or names; none if it names the whole cabinet. One that it holds joins the rack.
pub fn open(path: &Path, rack: &mut Rack) -> Result<Option<Rom>> {
    let name = path.display();
    if has_extension(path, "wasm") {
        let rom = roms::load_file(path).with_context(|| format!("ROM ERROR in {name}"))?;
        rack.insert(rom.clone());
        return Ok(Some(rom));
    }
    if !has_extension(path, EXTENSION) {
        bail!("{name} is neither a .wasm nor a .{EXTENSION} file");
    }
    let text =
        files::read_text(path, files::MAX_CONFIG_BYTES).with_context(|| format!("cannot read {name}"))?;
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    match (lines.next(), lines.next()) {
        (Some(WHOLE_CABINET), None) => Ok(None),
        (Some(id), None) => Ok(Some(rack.find(id).with_context(|| name.to_string())?.clone())),
        _ => bail!("{name} must have one line: a game's id, or {WHOLE_CABINET} for the whole cabinet"),
    }
}
