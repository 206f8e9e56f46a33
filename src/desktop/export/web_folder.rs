//! The files of the web folder that its page leads to.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub const PAGE: &str = "index.html";
/// A page that can be a cabinet of one game looks for the element with this id.
pub const GAME_ELEMENT: &str = "exported-game";

/// Names and contents. Each file comes after those that it names, so the page is last.
pub struct WebFolder(pub Vec<(String, Vec<u8>)>);

impl WebFolder {
    pub fn read(path: &Path) -> Result<Self> {
        ensure!(
            path.join(PAGE).is_file(),
            "{} has no {PAGE}; give --web the folder that tools/web builds",
            path.display()
        );
        let mut folder = Self(Vec::new());
        folder.add(path, PAGE, &mut BTreeSet::new())?;
        let mut texts = folder.0.iter().filter_map(|(_, content)| str::from_utf8(content).ok());
        ensure!(
            texts.any(|text| text.contains(GAME_ELEMENT)),
            "{} is from an older Upright; run tools/web, or get this release's web folder",
            path.display()
        );
        Ok(folder)
    }

    fn add(&mut self, folder: &Path, name: &str, seen: &mut BTreeSet<String>) -> Result<()> {
        if seen.insert(name.into()) {
            let path = folder.join(name);
            let content = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            for other in names_in(str::from_utf8(&content).unwrap_or_default()) {
                self.add(folder, other, seen)?;
            }
            self.0.push((name.into(), content));
        }
        Ok(())
    }
}

/// Each `"./NAME.HASH.ENDING"`, as the folder's builder writes it. A file with no hash in its name is for a site or
/// for installing the page, and an export has no use for it.
fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let is_plain =
        |name: &str| name.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"._-".contains(&letter));
    let is_a_hash = |part: &str| part.len() == 16 && part.bytes().all(|digit| digit.is_ascii_hexdigit());
    let quoted = text.split("\"./").skip(1).filter_map(|rest| Some(rest.split_once('"')?.0));
    quoted.filter(move |name| is_plain(name) && name.split('.').any(is_a_hash))
}
