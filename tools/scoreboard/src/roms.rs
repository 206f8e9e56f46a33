//! Reading a folder of WebAssembly cartridges.

use std::io;
use std::path::Path;

use upright_rack::Rom;

use crate::Config;

impl Config {
    /// Adds every `*.wasm` in a folder, in name order. A file that is no cartridge goes into the rack's
    /// rejects; only a folder that cannot be listed is an error.
    pub fn add_roms(&mut self, folder: &Path) -> io::Result<()> {
        upright_files::add_roms_folder(&mut self.rack, folder, |path| {
            let file = upright_files::read_cartridge(path)?;
            let rom = Rom::from_wasm(&file, &self.engine)?;
            if let Some(hash) = rom.hash() {
                self.cartridge_files.insert(hash.into(), (rom.clone(), file));
            }
            Ok(rom)
        })
    }
}
