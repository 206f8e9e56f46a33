//! Loads a cartridge file again whenever it has changed.

use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use upright_rack::{Fault, Rom};

use super::files::Stamp;
use crate::terminal;

/// A linker writes a file in parts, so it is loaded only after this long with no change.
const QUIET: Duration = Duration::from_millis(200);

type Load = fn(&Path) -> Result<Rom, Fault>;

pub struct Watcher(Receiver<Result<Rom, Fault>>);

impl Watcher {
    pub fn new(path: PathBuf, load: Load) -> Self {
        let (sender, loaded) = channel();
        let in_use = Stamp::of(&path);
        thread::spawn(move || {
            if let Err(error) = reload_on_change(&path, in_use, load, &sender) {
                terminal::warn(format_args!(
                    "{} will not be reloaded when it changes: {error}",
                    path.display()
                ));
            }
        });
        Self(loaded)
    }

    /// For a folder of Lua, of which the cabinet has the cartridge with this hash.
    pub fn of_folder(folder: PathBuf, in_use: Option<String>) -> Self {
        let (sender, loaded) = channel();
        thread::spawn(move || super::folder_watch::reload_on_change(&folder, in_use, &sender));
        Self(loaded)
    }

    pub fn take_reloaded(&self) -> Option<Result<Rom, Fault>> {
        self.0.try_recv().ok()
    }
}

fn reload_on_change(
    path: &Path,
    mut in_use: Option<Stamp>,
    load: Load,
    loaded: &Sender<Result<Rom, Fault>>,
) -> notify::Result<()> {
    loop {
        // Each change sets the watch up again, since it may have replaced a folder or a link.
        let (_watcher, changes) = match watch(path) {
            Err(error) if matches!(error.kind, notify::ErrorKind::PathNotFound) => continue,
            watch => watch?,
        };
        if changes.recv_timeout(QUIET).is_ok() {
            continue;
        }
        let stamp = Stamp::of(path);
        if stamp.is_some() && stamp != in_use {
            in_use = stamp;
            if loaded.send(load(path)).is_err() {
                return Ok(());
            }
        }
        let _ = changes.recv();
    }
}

/// Watches the file's folder, because editors and linkers replace a file by renaming another over it. If the
/// folder is gone, as after `cargo clean`, it watches the nearest one above. For a link, it watches both ends.
fn watch(path: &Path) -> notify::Result<(RecommendedWatcher, Receiver<()>)> {
    let (mut folders, mut files) = (Vec::new(), Vec::new());
    for file in [path::absolute(path)?].into_iter().chain(path.canonicalize()) {
        let Some(folder) = file.ancestors().skip(1).find(|folder| folder.is_dir()) else { continue };
        let real_folder = folder.canonicalize()?;
        files.push(real_folder.join(file.strip_prefix(folder).unwrap_or(&file)));
        folders.push(real_folder);
    }
    let (changed, changes) = channel();
    let is_about_the_file = move |event: Event| {
        let leads_to_it = |path: &PathBuf| files.iter().any(|file| file.starts_with(path));
        event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(leads_to_it))
    };
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(&is_about_the_file) {
            // The receiver is gone only when this watcher is being replaced.
            let _ = changed.send(());
        }
    })?;
    folders.dedup();
    for folder in folders {
        watcher.watch(&folder, RecursiveMode::NonRecursive)?;
    }
    Ok((watcher, changes))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_is_reloaded_however_it_is_saved() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("target/release");
        let (path, draft) = (folder.join("game.wasm"), folder.join("draft"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(&path, "first").unwrap();
        let watcher =
            Watcher::new(path.clone(), |path| Err(Fault(fs::read_to_string(path).unwrap_or_default())));
        let reloads = |text: &str| {
            let next = || watcher.0.recv_timeout(Duration::from_secs(30)).expect(text).err();
            while next() != Some(Fault(text.into())) {}
        };

        fs::write(&path, "in place").unwrap();
        reloads("in place");
        for text in ["by a rename", "by a second rename"] {
            fs::write(&draft, text).unwrap();
            fs::rename(&draft, &path).unwrap();
            reloads(text);
        }
        fs::remove_dir_all(root.path().join("target")).unwrap();
        thread::sleep(2 * QUIET);
        fs::create_dir_all(&folder).unwrap();
        fs::write(&path, "in a new folder").unwrap();
        reloads("in a new folder");
    }
}
