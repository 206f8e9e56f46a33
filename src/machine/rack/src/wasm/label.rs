//! Reads a label's JSON. Serde stops at the first mistake, so each one is noted, replaced by a stand-in, and the
//! label is read again.

use serde_json::Value;
use serde_path_to_error::{Path, Segment};
use upright_board::Info;

use super::fault::fault;
use crate::Fault;
use crate::mistakes::{MAX_MISTAKES, Mistakes};

/// A value for every key that must be there. Limits that depend on one of these find it as wide as it can be.
const STAND_INS: &str = r#"{
    "id": "", "title": "", "revision": 4294967295,
    "logo": {"area": {"x": 0, "y": 0, "width": 1, "height": 1}, "frame": 0},
    "modes": [{"name": "", "scored": true, "chapters": {"name": "", "last": 999}}],
    "options": [{"key": "", "kind": "rule", "default": 0,
                 "values": {"range": {"min": -9223372036854775807, "max": 9223372036854775807, "step": 1}}}],
    "pages": [{"name": "", "frames": 1}],
    "sounds": [{"priority": 0, "parts": [{}]}],
    "tunes": [{"step_ms": 1, "voices": [{"tone": "saw", "notes": "C4"}]}],
    "house_games": [{"mode": "", "seed": 0, "score": 0}]
}"#;
/// How much of the text is quoted on each side of a mistake in the JSON itself.
const CONTEXT_BYTES: usize = 24;

/// The label, unless it has too many mistakes to get through. It is the author's only if `found` stays empty.
pub(super) fn read(text: &[u8], found: &mut Mistakes) -> Result<Option<Info>, Fault> {
    let first_error = match serde_json::from_slice(text) {
        Ok(info) => return Ok(Some(info)),
        Err(error) => error,
    };
    let label = parse(text)?;
    let (mended, info) = mend(label.clone(), found);
    // A key that is there twice is a mistake only in the text.
    found.require("", mended != label, || first_error.to_string());
    Ok(info)
}

/// The label with a stand-in for each value that cannot be read, as JSON and as it is then read.
pub(super) fn mend(mut label: Value, found: &mut Mistakes) -> (Value, Option<Info>) {
    let stand_ins: Value = serde_json::from_str(STAND_INS).expect("it is JSON");
    for _ in 0..MAX_MISTAKES {
        let error = match serde_path_to_error::deserialize(&label) {
            Ok(info) => return (label, Some(info)),
            Err(error) => error,
        };
        let (mut path, mut text) = (keys(error.path()), error.inner().to_string());
        if let Some(key) = text.strip_prefix("missing field `") {
            path.push(key.trim_end_matches('`').into());
            text = "it is missing".into();
        }
        found.unreadable(path.join("."), text);
        replace(&mut label, &path, &stand_ins);
    }
    (label, None)
}

pub(super) fn parse(text: &[u8]) -> Result<Value, Fault> {
    serde_json::from_slice(text).map_err(|error| {
        // A label is often one long line, in which a column is hard to find.
        let line = text.split(|&byte| byte == b'\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = error.column().min(line.len());
        let near = &line[column.saturating_sub(CONTEXT_BYTES)..line.len().min(column + CONTEXT_BYTES)];
        fault(format!("bad JSON from info: {error}, near `{}`", String::from_utf8_lossy(near)))
    })
}

fn keys(path: &Path) -> Vec<String> {
    let key = |segment: &Segment| match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone()),
        Segment::Unknown => None,
    };
    path.iter().filter_map(key).collect()
}

/// Puts the stand-in at `path`, or else takes that key out, or else does the same to the value that holds it.
fn replace(label: &mut Value, path: &[String], stand_ins: &Value) {
    let Some((key, outer)) = path.split_last() else { return *label = stand_ins.clone() };
    let stand_in = path.iter().try_fold(stand_ins, |value, key| value.get(key).or(value.get(0)));
    let pointer: String = outer.iter().map(|key| format!("/{key}")).collect();
    match (label.pointer_mut(&pointer), stand_in, key.parse::<usize>()) {
        (Some(Value::Object(keys)), Some(value), _) if keys.get(key) != Some(value) => {
            keys.insert(key.clone(), value.clone());
        }
        (Some(Value::Object(keys)), _, _) if keys.contains_key(key) => _ = keys.remove(key),
        (Some(Value::Array(list)), Some(value), Ok(place))
            if list.get(place).is_some_and(|own| own != value) =>
        {
            list[place] = value.clone();
        }
        _ => replace(label, outer, stand_ins),
    }
}
