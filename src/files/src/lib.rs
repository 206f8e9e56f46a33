//! Reads files within a limit, and folders of cartridges. The desktop program and the site both use it, so
//! they take the same files in the same order.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use upright_rack::{Fault, Rack, Rom};

/// Where a package puts one of the files that go with the running program.
pub fn installed(name: &str) -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.join("../share/upright").join(name))
}

/// The cabinet for browsers, if a package has brought it.
pub fn installed_web_folder() -> Option<PathBuf> {
    installed("web").filter(|folder| folder.is_dir())
}

/// A whole file, refused without reading on once it passes `limit` bytes.
pub fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let message = format!("it is larger than the limit of {} MiB", limit.div_ceil(1 << 20));
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// What a folder holds with this extension, in any letter case, in name order.
pub fn with_extension(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)));
    paths.sort_by_cached_key(|path| (path.as_os_str().to_ascii_lowercase(), path.clone()));
    Ok(paths)
}

/// The bytes of a cartridge file.
pub fn read_cartridge(path: &Path) -> Result<Vec<u8>, Fault> {
    // Opening a FIFO would wait for a writer.
    let bytes = match fs::metadata(path) {
        Ok(file) if file.is_file() => read_bytes(path, Rom::MAX_FILE_BYTES),
        Ok(_) => Err(io::Error::other("not a plain file")),
        Err(error) => Err(error),
    };
    bytes.map_err(|error| Fault(format!("it cannot be read: {error}")))
}

/// Adds what `load` makes of each `*.wasm` in a folder, in name order. A file that is no cartridge goes into
/// the rack's rejects; only a folder that cannot be listed is an error.
pub fn add_roms_folder(
    rack: &mut Rack,
    folder: &Path,
    mut load: impl FnMut(&Path) -> Result<Rom, Fault>,
) -> io::Result<()> {
    for (count, path) in (1..).zip(with_extension(folder, "wasm")?) {
        let rom = if count <= Rack::MAX_FILES {
            load(&path)
        } else {
            Err(Fault(format!("the folder is over the limit of {} files", Rack::MAX_FILES)))
        };
        rack.add_file(&path.display().to_string(), rom);
    }
    Ok(())
}
