//! One JSON file in the store: `{"version": N, "content": …}`.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Files;
use crate::to_json;

#[derive(Clone, Copy)]
pub struct Document {
    pub name: &'static str,
    /// The format in which it is written. Earlier ones are read too.
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    content: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub enum Unreadable {
    Damaged(Document),
    Newer(Document),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged(Document { name, .. }) => {
                write!(out, "the stored {name} were damaged, and start afresh")
            }
            Self::Newer(Document { name, .. }) => {
                write!(out, "a newer Upright stored the {name}: reload the page")
            }
        }
    }
}

impl Document {
    /// What it holds, and in which format.
    pub fn read<T: DeserializeOwned + Default>(self, files: &impl Files) -> Result<(T, u32), Unreadable> {
        let Some(text) = files.read(self.name) else { return Ok((T::default(), self.version)) };
        if serde_json::from_str(&text).is_ok_and(|Version { version }| version > self.version) {
            return Err(Unreadable::Newer(self));
        }
        match serde_json::from_str::<Versioned<T>>(&text) {
            Ok(file) => Ok((file.content, file.version)),
            Err(_) => Err(Unreadable::Damaged(self)),
        }
    }

    /// Before a write. It fails for a newer version's file, which must be left alone.
    pub fn read_or_set_aside<T: DeserializeOwned + Default>(
        self,
        files: &impl Files,
    ) -> Result<(T, u32), String> {
        match self.read(files) {
            Ok(content) => Ok(content),
            Err(Unreadable::Damaged(_)) => {
                files.write(&self.name_when_set_aside(), &files.read(self.name).unwrap_or_default());
                files.remove(self.name);
                Ok((T::default(), self.version))
            }
            Err(newer @ Unreadable::Newer(_)) => Err(newer.to_string()),
        }
    }

    pub fn name_when_set_aside(self) -> String {
        format!("{}.damaged", self.name)
    }

    pub fn write(self, files: &impl Files, content: &impl Serialize) {
        files.write(self.name, &to_json(&Versioned { version: self.version, content }));
    }
}
