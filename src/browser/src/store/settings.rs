//! The settings that a visitor has changed, as a part of the whole in JSON. The rest follow the browser.

use serde_json::{Map, Value};
use upright_store::{Settings, SettingsChange};

type Table = Map<String, Value>;

fn as_table(settings: &Settings) -> Table {
    match serde_json::to_value(settings) {
        Ok(Value::Object(table)) => table,
        _ => unreachable!("the settings are a struct of plain data"),
    }
}

/// `settings` with what was changed. A section that cannot be read is passed over, and the others count.
pub fn laid_over(mut settings: Settings, changed: Table) -> Settings {
    for (name, section) in changed {
        let mut whole = as_table(&settings);
        overlay(whole.entry(name).or_insert(Value::Null), section);
        settings = serde_json::from_value(whole.into()).unwrap_or(settings);
    }
    settings
}

fn overlay(below: &mut Value, above: Value) {
    match (below, above) {
        (Value::Object(below), Value::Object(above)) => {
            for (key, value) in above {
                overlay(below.entry(key).or_insert(Value::Null), value);
            }
        }
        (below, above) => *below = above,
    }
}

/// Adds one change to those that are stored.
pub fn note(changed: &mut Table, change: &SettingsChange) {
    note_differences(changed, &as_table(&change.before), &as_table(&change.after));
}

fn note_differences(changed: &mut Table, before: &Table, after: &Table) {
    changed.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        let noted = changed.entry(key).or_insert(Table::new().into());
        if let (Value::Object(noted), Value::Object(value)) = (&mut *noted, value) {
            let earlier = before.get(key).and_then(Value::as_object);
            note_differences(noted, earlier.unwrap_or(&Table::new()), value);
        } else {
            noted.clone_from(value);
        }
    }
}
