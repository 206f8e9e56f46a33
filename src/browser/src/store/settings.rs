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

/// `defaults` with what was changed. A value that is refused is ignored, and the others count.
pub fn laid_over(defaults: Settings, changed: Table) -> Settings {
    defaults.overlaid(as_toml(changed)).0
}

/// TOML has no null. A null here only ever unsets a key that is unset by default, so it is left out.
fn as_toml(table: Table) -> toml::Table {
    let convert = |(key, value)| match value {
        Value::Object(inner) => Some((key, as_toml(inner).into())),
        value => Some((key, toml::Value::try_from(value).ok()?)),
    };
    table.into_iter().filter_map(convert).collect()
}

/// Adds one change to those that are stored.
pub fn add_change(changed: &mut Table, change: &SettingsChange) {
    add_differences(changed, &as_table(&change.before), &as_table(&change.after));
}

fn add_differences(changed: &mut Table, before: &Table, after: &Table) {
    changed.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        let noted = changed.entry(key).or_insert(Table::new().into());
        if let (Value::Object(noted), Value::Object(value)) = (&mut *noted, value) {
            let earlier = before.get(key).and_then(Value::as_object);
            add_differences(noted, earlier.unwrap_or(&Table::new()), value);
        } else {
            noted.clone_from(value);
        }
    }
}
