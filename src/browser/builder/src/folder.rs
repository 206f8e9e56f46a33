//! The folder as it is served: a hash of its content in each file's name, and a `.gz` beside the large ones.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use sha2::{Digest, Sha256};

/// The files that are asked for by name. The folder holds these, and whatever they lead to.
const ENTRY_POINTS: [&str; 6] =
    ["index.html", "live.js", "manifest.json", "replay.js", SERVICE_WORKER, "site.json"];
const SERVICE_WORKER: &str = "service_worker.js";
/// Where the service worker takes its list of files.
const EMPTY_BUILD: &str = r#"{ page: "", files: [""] }"#;
const HASH_BYTES: usize = 8;
/// A smaller file fits in one packet as it is.
const COMPRESS_FROM_BYTES: usize = 1400;

/// Contents by name.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Renames the files, and changes each place where one names another as `"./NAME"`.
pub fn with_hashed_names(sources: &Files) -> Result<Files> {
    let mut renamer = Renamer { sources, renamed: Files::new(), under_way: Vec::new() };
    renamer.add("index.html")?;
    let is_fetched_in_advance = |name: &&String| {
        let is_the_rewriter = name.starts_with("rewriter.") && name.ends_with(".wasm");
        !is_the_rewriter && !ENTRY_POINTS.contains(&name.as_str())
    };
    let of_page = renamer.renamed.keys().filter(is_fetched_in_advance).cloned().collect();
    for name in ENTRY_POINTS {
        renamer.add(name)?;
    }
    list_for_offline(of_page, &mut renamer.renamed)?;
    Ok(renamer.renamed)
}

/// Tells the service worker which files the page needs. It gets the page itself under a hashed name, so that
/// it cannot store one version's page with another's files.
fn list_for_offline(mut names: Vec<String>, files: &mut Files) -> Result<()> {
    let page = format!("index.{}.html", hash(&files["index.html"]));
    files.insert(page.clone(), files["index.html"].clone());
    names.push(page.clone());
    let script = str::from_utf8(&files[SERVICE_WORKER])?;
    ensure!(script.contains(EMPTY_BUILD), "{SERVICE_WORKER} has no {EMPTY_BUILD} to fill in");
    let script = script.replace(EMPTY_BUILD, &json!({ "page": page, "files": names }).to_string());
    files.insert(SERVICE_WORKER.into(), script.into());
    Ok(())
}

struct Renamer<'a> {
    sources: &'a Files,
    renamed: Files,
    under_way: Vec<&'a str>,
}

impl<'a> Renamer<'a> {
    /// Adds a file after those that it names, and gives its new name.
    fn add(&mut self, name: &'a str) -> Result<String> {
        ensure!(!self.under_way.contains(&name), "{name} leads back to itself: {:?}", self.under_way);
        self.under_way.push(name);
        let source = &self.sources[name];
        let content = match str::from_utf8(source) {
            Ok(text) => self.with_new_names(text)?.into_bytes(),
            Err(_) => source.clone(),
        };
        self.under_way.pop();

        let new_name = match name.rsplit_once('.') {
            Some((stem, ending)) if !ENTRY_POINTS.contains(&name) => {
                format!("{stem}.{}.{ending}", hash(&content))
            }
            _ => name.to_owned(),
        };
        self.renamed.insert(new_name.clone(), content);
        Ok(new_name)
    }

    fn with_new_names(&mut self, text: &str) -> Result<String> {
        let mut lines = String::new();
        for line in text.split_inclusive('\n') {
            let mut line = line.to_owned();
            // JSDoc names files only for their types.
            if !line.contains("@import") {
                for name in self.sources.keys() {
                    let reference = format!("\"./{name}\"");
                    if line.contains(&reference) {
                        line = line.replace(&reference, &format!("\"./{}\"", self.add(name)?));
                    }
                }
            }
            lines += &line;
        }
        Ok(lines)
    }
}

fn hash(content: &[u8]) -> String {
    Sha256::digest(content)[..HASH_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Writes the files in place of all that `folder` holds.
pub fn write(files: &Files, folder: &Path) -> Result<()> {
    let fresh = folder.with_extension("new");
    if fresh.exists() {
        fs::remove_dir_all(&fresh)?;
    }
    fs::create_dir_all(&fresh)?;
    for (name, content) in files {
        fs::write(fresh.join(name), content)?;
        if content.len() >= COMPRESS_FROM_BYTES {
            let mut compressed = GzEncoder::new(Vec::new(), Compression::best());
            compressed.write_all(content)?;
            fs::write(fresh.join(format!("{name}.gz")), compressed.finish()?)?;
        }
    }
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::rename(fresh, folder)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn renamed(index: &str, script: &str, module: &[u8]) -> Result<Files> {
        let sources = [
            ("index.html", index.as_bytes()),
            ("main.js", script.as_bytes()),
            ("machine.wasm", module),
            ("style.css", b""),
            ("unused.js", b""),
            ("live.js", b""),
            ("replay.js", b""),
            ("site.json", b""),
            ("manifest.json", b""),
            (SERVICE_WORKER, EMPTY_BUILD.as_bytes()),
        ];
        with_hashed_names(&sources.map(|(name, content)| (name.into(), content.into())).into())
    }

    #[test]
    fn a_change_renames_the_file_and_those_that_lead_to_it_and_no_other() {
        let build = |module| renamed(r#""./main.js" "./style.css""#, r#""./machine.wasm""#, module).unwrap();
        let (old, new) = (build(b"\xff1"), build(b"\xff2"));
        let kept: Vec<_> = new.keys().filter(|name| old.contains_key(*name)).collect();
        assert_eq!(kept, [&ENTRY_POINTS[..], &["style.e3b0c44298fc1c14.css"]].concat());
        assert_eq!(new.len(), 10);
        let offline: serde_json::Value = serde_json::from_slice(&new[SERVICE_WORKER]).unwrap();
        assert_eq!(new[offline["page"].as_str().unwrap()], new["index.html"]);
        assert_eq!(offline["files"].as_array().unwrap().len(), 4);
        let script = new.keys().find(|name| name.starts_with("main.")).unwrap();
        assert!(str::from_utf8(&new["index.html"]).unwrap().starts_with(&format!("\"./{script}\"")));
    }

    #[test]
    fn a_circle_of_files_is_refused_unless_it_is_of_types() {
        assert!(renamed(r#""./main.js""#, r#""./main.js""#, b"").is_err());
        assert!(renamed(r#""./main.js""#, r#"/** @import { A } from "./main.js" */"#, b"").is_ok());
    }
}
