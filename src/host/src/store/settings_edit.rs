//! Changes single lines of `settings.toml`, and keeps the owner's comments and spellings.

use anyhow::Result;
use toml_edit::{DocumentMut, Item, TableLike};
use upright_store::Settings;

/// `text` with only what differs between `old` and `new` changed.
pub fn edited(text: &str, old: &Settings, new: &Settings) -> Result<String> {
    let mut document: DocumentMut = text.parse()?;
    edit(document.as_table_mut(), &toml::Table::try_from(old)?, &toml::Table::try_from(new)?)?;
    Ok(document.to_string())
}

/// `key` as the table has it, in whatever letter case, and with `-` or `_`.
fn spelled(table: &dyn TableLike, key: &str) -> String {
    let plain = |key: &str| key.replace('_', "-").to_ascii_lowercase();
    let mut keys = table.iter().map(|(typed, _)| typed);
    keys.find(|typed| plain(typed) == plain(key)).unwrap_or(key).to_owned()
}

fn edit(table: &mut dyn TableLike, old: &toml::Table, new: &toml::Table) -> Result<()> {
    for key in old.keys().filter(|&key| !new.contains_key(key)) {
        table.remove(&spelled(table, key));
    }
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        let item = table.entry(&spelled(table, key)).or_insert(Item::None);
        if let toml::Value::Table(new) = value {
            if !item.is_table_like() {
                let mut fresh = toml_edit::Table::new();
                fresh.set_implicit(true);
                *item = fresh.into();
            }
            let old = old.get(key).and_then(toml::Value::as_table).cloned().unwrap_or_default();
            if let Some(inner) = item.as_table_like_mut() {
                edit(inner, &old, new)?;
            }
        } else {
            let mut value: toml_edit::Value = value.to_string().parse()?;
            *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = value.into();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_changes_only_what_changed() {
        let mut old = Settings::default();
        old.picture.crt = false;
        let mut new = old.clone();
        new.sound.volume = 3;
        new.games.entry("snake".into()).or_default().insert("mode".into(), "arcade".into());
        let text = edited("# mine\n[sound]\nvolume = 9  # loud\n", &old, &new).unwrap();
        assert_eq!(text, "# mine\n[sound]\nvolume = 3  # loud\n\n[games.snake]\nmode = \"arcade\"\n");
    }
}
