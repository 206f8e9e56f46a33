//! The files that were given with a map, and how the paths in Tiled's files find them.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{MapError, Result, document, refuse};

pub(super) struct Files<'a> {
    given: &'a [(&'a str, &'a [u8])],
    /// For each given file that has been found, the path that found it.
    found_by: BTreeMap<usize, String>,
}

impl<'a> Files<'a> {
    pub(super) fn new(given: &'a [(&'a str, &'a [u8])]) -> Self {
        Self { given, found_by: BTreeMap::new() }
    }

    /// The file at a path from the map: the one whose name has the longest ending in common with it.
    pub(super) fn find(&mut self, path: &str) -> Result<Option<&'a [u8]>> {
        let closeness: Vec<_> = self.given.iter().map(|(name, _)| closeness(name, path)).collect();
        let Some(&best) = closeness.iter().max().filter(|&&best| best > 0) else { return Ok(None) };
        let mut places = (0..closeness.len()).filter(|&place| closeness[place] == best);
        let (Some(place), None) = (places.next(), places.next()) else {
            return refuse(format!("two files that were given could be `{path}`; name each as the map does"));
        };
        let earlier = self.found_by.entry(place).or_insert_with(|| path.into());
        if !earlier.eq_ignore_ascii_case(path) {
            return refuse(format!("it needs both `{earlier}` and `{path}`; give each under that name"));
        }
        Ok(Some(self.given[place].1))
    }

    /// A tileset or a template, if it was given.
    pub(super) fn document(&mut self, path: &str, kind: &str) -> Result<Option<Value>> {
        let parse = |bytes| document::parse(utf8(bytes)?, kind);
        self.find(path)?.map(parse).transpose().map_err(|error| error.within(kind, path))
    }

    /// The project's file, if it was given. No map names it.
    pub(super) fn project(&self) -> Result<Value> {
        let project =
            self.given.iter().find(|(name, _)| name.to_ascii_lowercase().ends_with(".tiled-project"));
        project.map_or(Ok(Value::Null), |(name, bytes)| {
            utf8(bytes).and_then(document::parse_json).map_err(|error| error.within("project", name))
        })
    }
}

fn utf8(bytes: &[u8]) -> Result<&str> {
    str::from_utf8(bytes).or_else(|_| refuse("it is not UTF-8 text; save it again in Tiled"))
}

pub(super) fn not_given(path: &str) -> MapError {
    MapError(format!("it needs `{path}`; give that file to TileMap::load_with"))
}

/// 0 unless one path is an ending of the other. It is higher for a longer ending, and highest for the same path.
fn closeness(name: &str, path: &str) -> usize {
    let [name, path] = [name, path].map(|path| from_map("", path).to_ascii_lowercase());
    let parts = || name.rsplit('/').zip(path.rsplit('/')).take_while(|&(a, b)| a != ".." && b != "..");
    if parts().all(|(a, b)| a == b) { 2 * parts().count() + usize::from(name == path) } else { 0 }
}

/// The path from the map to a file that `naming_file`, itself a path from the map, calls `path`.
pub(super) fn from_map(naming_file: &str, path: &str) -> String {
    let is_absolute = path.starts_with(['/', '\\']) || path.contains(':');
    let mut parts: Vec<&str> = if is_absolute { Vec::new() } else { naming_file.split('/').collect() };
    parts.pop();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
