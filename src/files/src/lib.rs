//! Reads files within a limit, and folders of cartridges. The desktop program and the site both use it, so
//! they take the same files in the same order.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use upright_rack::{Fault, Rack, Rom};

/// What tells that a file has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
    /// It also shows a change of permissions, and a copy that kept the old size and date.
    #[cfg(unix)]
    inode_changed: (i64, i64),
}

impl Stamp {
    /// None if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        let file = path.metadata().ok()?;
        Some(Self {
            bytes: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode_changed: (file.ctime(), file.ctime_nsec()),
        })
    }
}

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
    paths.sort_by_cached_key(|path| name_order(path));
    Ok(paths)
}

/// The key that sorts paths by name, whatever their letter case.
pub fn name_order(path: &Path) -> impl Ord + use<> {
    (path.as_os_str().to_ascii_lowercase(), path.to_owned())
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

/// Why a file past a folder's limit is skipped.
pub fn too_many_cartridges() -> Fault {
    Fault(format!("the folder is over the limit of {} files", Rack::MAX_FILES))
}

/// Adds what `load` makes of each `*.wasm` in a folder, in name order. A file that is no cartridge goes into
/// the rack's rejects; only a folder that cannot be listed is an error.
pub fn add_roms_folder(
    rack: &mut Rack,
    folder: &Path,
    mut load: impl FnMut(&Path) -> Result<Rom, Fault>,
) -> io::Result<()> {
    for (count, path) in (1..).zip(with_extension(folder, "wasm")?) {
        let rom = if count <= Rack::MAX_FILES { load(&path) } else { Err(too_many_cartridges()) };
        rack.add_file(&path.display().to_string(), rom);
    }
    Ok(())
}
