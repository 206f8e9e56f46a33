//! Loads a folder of Lua again whenever a file in it has changed.
//!
//! It reads the folder over and over. A game's files are few and small, and so no way of saving is missed: links,
//! renames and shared folders all work.

use std::path::Path;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use upright_rack::{Fault, Rom};

use crate::authored;

/// A change is loaded once two readings this far apart agree, so that a file is not caught half written.
const PAUSE: Duration = Duration::from_millis(50);

/// `in_use` is the hash of the cartridge that the cabinet has.
pub fn reload_on_change(folder: &Path, mut in_use: Option<String>, loaded: &Sender<Result<Rom, Fault>>) {
    let read =
        || authored::read_folder(folder).map(|folder| upright_lua::Folder { left_out: Vec::new(), ..folder });
    let (mut last_read, mut is_loaded) = (read(), false);
    loop {
        thread::sleep(PAUSE);
        let files = read();
        if files != last_read {
            (last_read, is_loaded) = (files, false);
        } else if !std::mem::replace(&mut is_loaded, true) {
            let rom = files.and_then(|files| authored::load_folder(&files));
            let is_in_use =
                in_use.take().is_some_and(|hash| rom.as_ref().is_ok_and(|rom| rom.hash() == Some(&hash)));
            if !is_in_use && loaded.send(rom).is_err() {
                return;
            }
        }
    }
}
