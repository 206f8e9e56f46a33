//! Changing files in a way that a power cut or a second cabinet cannot tear.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The extension of a file while it is being written.
const DRAFT: &str = "new";

/// The right to change the data folder. The system takes it back from a process that is killed.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Creates the folder if need be, and waits for any other cabinet to finish with it.
    pub fn take(folder: &Path) -> io::Result<Self> {
        create_folder(folder)?;
        let path = folder.join("lock");
        let file = OpenOptions::new().create(true).truncate(false).write(true).open(&path)?;
        give_to_the_folders_owner(&path);
        file.lock()?;
        Ok(Self { _file: file })
    }

    /// Replaces a file: whenever the power goes, it is wholly the old one or wholly the new.
    /// Only its owner can read it, since the records hold the site's token.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // The lock makes one fixed name safe, and drafts that kills leave do not pile up.
        let draft = path.with_added_extension(DRAFT);
        let mut options = OpenOptions::new();
        options.create(true).truncate(true).write(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.open(&draft)?;
        if let Err(error) = file.write_all(bytes).and_then(|()| file.sync_all()) {
            // A full disk needs the room; the error that matters is the first.
            let _ = fs::remove_file(&draft);
            return Err(error);
        }
        give_to_the_folders_owner(&draft);
        fs::rename(&draft, path)?;
        sync_parent(path);
        Ok(())
    }

    /// Deletes a file, and any draft of it that a kill left.
    pub fn delete(&self, path: &Path) -> io::Result<()> {
        allow_missing(fs::remove_file(path.with_added_extension(DRAFT)))?;
        allow_missing(fs::remove_file(path))
    }

    /// Renames a damaged file, or a folder, to a name that nothing else has; returns that.
    pub fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number: u32| path.with_added_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(path, &aside)?;
        sync_parent(path);
        Ok(aside)
    }
}

pub fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Creates a folder and those above it, so that they survive a power cut.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.is_dir()).collect();
    fs::create_dir_all(folder)?;
    for created in missing.into_iter().rev() {
        give_to_the_folders_owner(created);
        sync_parent(created);
    }
    Ok(())
}

/// Keeps a run as root from leaving files that the folder's owner cannot use. Only root can give a file
/// away, so for anybody else this fails, and nothing needs doing.
pub fn give_to_the_folders_owner(path: &Path) {
    #[cfg(unix)]
    if let Some(Ok(folder)) = path.parent().map(fs::metadata) {
        use std::os::unix::fs::{MetadataExt, lchown};
        // A hard link could lead to a file that the owner must not be given.
        let is_anothers =
            |file: fs::Metadata| file.uid() != folder.uid() && (file.is_dir() || file.nlink() == 1);
        if folder.uid() != 0 && path.symlink_metadata().is_ok_and(is_anothers) {
            let _ = lchown(path, Some(folder.uid()), Some(folder.gid()));
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// Makes a new name survive a power cut. Windows and some file systems cannot sync a folder, and by now the change has
/// been made, so a failure here is not the caller's failure.
fn sync_parent(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
}
