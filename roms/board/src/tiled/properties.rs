//! Custom properties, and the default values that a project's classes give them.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::document::{as_text, list, text};
use super::{Result, refuse};

/// Templates and classes repeat their contents in each object, so a small file can ask for much memory.
const MAX_BYTES: usize = 64 << 20;
/// What is counted for one property or corner, besides its text.
pub(super) const ENTRY_BYTES: usize = 64;
const MAX_CLASS_DEPTH: usize = 32;

pub(super) type Properties = BTreeMap<String, String>;

pub(super) struct PropertyReader<'a> {
    /// The members of each class.
    classes: BTreeMap<&'a str, &'a [Value]>,
    bytes: usize,
}

impl<'a> PropertyReader<'a> {
    pub(super) fn new(project: &'a Value) -> Self {
        let classes = list(project, "propertyTypes").iter().filter(|each| each["type"] == "class");
        let mut reader = Self { classes: BTreeMap::new(), bytes: 0 };
        for class in classes {
            reader.classes.insert(text(class, "name"), list(class, "members"));
        }
        reader
    }

    /// Counts memory against the limit.
    pub(super) fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MAX_BYTES {
            return refuse(format!(
                "the map's objects and properties are over the limit of {} MiB",
                MAX_BYTES >> 20
            ));
        }
        Ok(())
    }

    /// What everything of this class has, unless it says otherwise.
    pub(super) fn defaults(&mut self, class: &str) -> Result<Properties> {
        let mut properties = Properties::new();
        if let Value::Object(members) = self.with_defaults(class, Value::Object(Map::new()), 0)? {
            properties.extend(members.into_iter().map(|(name, value)| (name, as_text(&value))));
        }
        Ok(properties)
    }

    /// Lays an owner's `properties` over those that are there.
    pub(super) fn add(&mut self, into: &mut Properties, own: &Value) -> Result<()> {
        // Up to Tiled 1.1, JSON has them by name and not in a list.
        for (name, value) in own.as_object().into_iter().flatten() {
            self.insert(into, name, as_text(value))?;
        }
        for property in own.as_array().into_iter().flatten() {
            let value = self.with_defaults(text(property, "propertytype"), property["value"].clone(), 0)?;
            self.insert(into, text(property, "name"), as_text(&value))?;
        }
        Ok(())
    }

    pub(super) fn insert(&mut self, into: &mut Properties, name: &str, value: String) -> Result<()> {
        self.spend(ENTRY_BYTES + name.len() + value.len())?;
        into.insert(name.into(), value);
        Ok(())
    }

    /// Tiled saves only those members of a class that differ from their defaults.
    fn with_defaults(&mut self, class: &str, value: Value, depth: usize) -> Result<Value> {
        let Value::Object(mut own) = value else { return Ok(value) };
        if depth > MAX_CLASS_DEPTH {
            return refuse(format!("the class `{class:.60}` holds classes more than {MAX_CLASS_DEPTH} deep"));
        }
        for member in self.classes.get(class).copied().unwrap_or_default() {
            let name = text(member, "name");
            self.spend(ENTRY_BYTES + name.len() + member["value"].to_string().len())?;
            let value = laid_over(member["value"].clone(), own.remove(name));
            own.insert(name.into(), self.with_defaults(text(member, "propertyType"), value, depth + 1)?);
        }
        own.sort_keys();
        Ok(Value::Object(own))
    }
}

fn laid_over(default: Value, own: Option<Value>) -> Value {
    match (default, own) {
        (Value::Object(mut members), Some(Value::Object(own))) => {
            for (name, value) in own {
                let default = members.remove(&name).unwrap_or_default();
                members.insert(name, laid_over(default, Some(value)));
            }
            Value::Object(members)
        }
        (default, own) => own.unwrap_or(default),
    }
}
