//! A game's files, read from a folder or from a packed game.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use upright_host::files::read_bytes;
use upright_rewrite::limits::{MAX_FILE_BYTES, MIB};

/// The file that makes a folder a game.
pub const MAIN: &str = "main.lua";
/// It is for editors, and is not packed.
pub const DEFINITIONS_FILE: &str = "upright.d.lua";

/// Only these are packed, so that whatever else is in the folder is not sent to anybody.
const EXTENSIONS: [&str; 12] =
    ["lua", "png", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "tiled-project", "gpl", "md", "txt"];
const MAX_ENTRIES: usize = 2000;
const MAX_DEPTH: usize = 8;
const MAX_ID_LETTERS: usize = 24;

/// The files of one game.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Folder {
    /// Its id, unless its label gives another.
    pub id: String,
    /// By their paths, with `/` between folders.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The paths of other files, that are not hidden.
    pub left_out: Vec<String>,
}

impl Folder {
    /// Whether a folder has a `main.lua`, in any letter case.
    pub fn is_a_game(folder: &Path) -> bool {
        let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.any(|entry| entry.file_name().eq_ignore_ascii_case(MAIN))
    }

    /// Reads a game's folder.
    pub fn read(folder: &Path) -> Result<Self> {
        let real = folder.canonicalize().context("it cannot be read")?;
        ensure!(Self::is_a_game(folder), "it has no {MAIN}");
        let id = id_for(&real.file_name().unwrap_or_default().to_string_lossy());
        let mut reader = Reader { found: Self { id, ..Self::default() }, entries: 0, bytes: 0 };
        reader.add_folder(folder, "")?;
        reader.found.left_out.sort();
        reader.found.check_names()?;
        Ok(reader.found)
    }

    /// Refuses a path that could lead out of a folder, and two that are one on Windows and macOS.
    pub(crate) fn check_names(&self) -> Result<()> {
        let mut seen = BTreeMap::new();
        for path in self.files.keys() {
            let is_plain = |part: &str| {
                !part.is_empty()
                    && !is_hidden(part)
                    && !part.contains(|it: char| it.is_control() || "\\:".contains(it))
            };
            ensure!(
                path.split('/').all(is_plain) && is_packed(path),
                "a game cannot have a file called {path:?}"
            );
            if let Some(other) = seen.insert(path.to_ascii_lowercase(), path) {
                bail!("{other} and {path} differ only in letter case; rename one");
            }
        }
        ensure!(seen.contains_key(MAIN), "it has no {MAIN}");
        Ok(())
    }
}

struct Reader {
    found: Folder,
    entries: usize,
    bytes: usize,
}

impl Reader {
    /// `prefix` is empty, or the folder's path in the game and a `/`.
    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        ensure!(prefix.matches('/').count() <= MAX_DEPTH, "{prefix} is over {MAX_DEPTH} folders deep");
        for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_hidden(&name) || name == DEFINITIONS_FILE {
                continue;
            }
            self.entries += 1;
            ensure!(
                self.entries <= MAX_ENTRIES,
                "it has over {MAX_ENTRIES} files; give the game a folder of its own"
            );
            let (path, place) = (format!("{prefix}{name}"), entry.path());
            if place.is_dir() {
                self.add_folder(&place, &format!("{path}/"))?;
            } else if place.is_file() && is_packed(&path) {
                let bytes =
                    read_bytes(&place, MAX_FILE_BYTES).with_context(|| format!("cannot read {path}"))?;
                self.bytes += bytes.len();
                ensure!(
                    self.bytes <= MAX_FILE_BYTES,
                    "its files are over the limit of {} MiB",
                    MAX_FILE_BYTES / MIB
                );
                self.found.files.insert(path, bytes);
            } else {
                self.found.left_out.push(path);
            }
        }
        Ok(())
    }
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
}

fn is_packed(path: &str) -> bool {
    EXTENSIONS.contains(&extension(path).as_str())
}

/// In small letters.
pub(crate) fn extension(path: &str) -> String {
    path.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_ascii_lowercase())
}

/// The letters and digits of a name that an id may have, with `-` between its words.
pub(crate) fn id_for(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let words = words.map(|word| word.replace(|letter: char| !letter.is_ascii(), "").to_ascii_lowercase());
    let mut id = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    id.truncate(MAX_ID_LETTERS);
    if id.is_empty() { "game".into() } else { id.trim_end_matches('-').into() }
}
