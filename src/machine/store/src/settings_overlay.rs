//! Reading settings key by key, so that a value which is refused costs only its own key.

use toml::{Table, Value};

use crate::Settings;

/// A key whose value was not taken.
#[derive(Debug, PartialEq, Eq)]
pub struct RefusedKey {
    /// The names of its tables, and then its own.
    pub path: Vec<String>,
    /// What is wrong with it.
    pub cause: String,
}

impl Settings {
    /// These settings with each value of `table` in place of their own, and the keys that were refused.
    pub fn overlaid(mut self, mut table: Table) -> (Self, Vec<RefusedKey>) {
        let mut refused = Vec::new();
        remove_refused(&mut table, &[], &mut refused);
        for (name, section) in table {
            let mut whole = Table::try_from(&self).expect("the settings are plain data");
            overlay(&mut whole, name.clone(), section);
            match whole.try_into() {
                Ok(settings) => self = settings,
                // Each key is good alone, but they do not go together.
                Err(error) => refused.push(RefusedKey { path: vec![name], cause: error.message().into() }),
            }
        }
        (self, refused)
    }
}

/// Why settings that hold only this one value are refused, if they are.
fn refusal(path: &[String], value: Value) -> Option<String> {
    let nest = |inner, key: &String| Value::Table(Table::from_iter([(key.clone(), inner)]));
    path.iter().rfold(value, nest).try_into::<Settings>().err().map(|error| error.message().into())
}

fn remove_refused(table: &mut Table, parents: &[String], refused: &mut Vec<RefusedKey>) {
    for (key, mut value) in std::mem::take(table) {
        let path = [parents, std::slice::from_ref(&key)].concat();
        match (refusal(&path, value.clone()), &mut value) {
            (None, _) => {}
            (Some(_), Value::Table(inner)) if refusal(&path, Table::new().into()).is_none() => {
                remove_refused(inner, &path, refused);
            }
            (Some(cause), _) => {
                refused.push(RefusedKey { path, cause });
                continue;
            }
        }
        table.insert(key, value);
    }
}

fn overlay(below: &mut Table, key: String, above: Value) {
    match (below.get_mut(&key), above) {
        (Some(Value::Table(inner)), Value::Table(above)) => {
            above.into_iter().for_each(|(key, value)| overlay(inner, key, value));
        }
        (_, above) => _ = below.insert(key, above),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_key_keeps_the_value_below_and_its_neighbours_count() {
        let typed = "hours.closes = 02:00:00\n[coins]\nfree_play = false\nper_credit = 0\n\
                     [sound]\nvolume = 3\nmutt = true\n[sond]\nmute = true";
        let mut below = Settings::default();
        below.coins.per_credit = 4;
        let (settings, refused) = below.overlaid(typed.parse().unwrap());

        let good = "hours.closes = '2:00'\ncoins = { free_play = false, per_credit = 4 }\nsound.volume = 3";
        assert_eq!(settings, toml::from_str(good).unwrap());
        let mut paths = Vec::from_iter(refused.iter().map(|key| key.path.join(".")));
        paths.sort();
        assert_eq!(paths, ["coins.per_credit", "sond", "sound.mutt"]);
    }
}
