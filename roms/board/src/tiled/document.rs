//! One of Tiled's files, as JSON. Keys that it leaves out are empty or 0, and a number may be written as text.

use serde_json::Value;

use super::{Result, refuse, xml};
use crate::Point;

const MAX_FILE_BYTES: usize = 256 << 20;
/// No number is further from 0, so that sums of a few fit in an `i32`.
pub(super) const FURTHEST: f64 = 1e8;

/// Reads a file in either format. `kind` is `map`, `tileset` or `template`.
pub(super) fn parse(text: &str, kind: &str) -> Result<Value> {
    if text.len() > MAX_FILE_BYTES {
        return refuse(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let root = match text.chars().next() {
        Some('<') => return xml::parse(text, kind),
        Some('{') => parse_json(text)?,
        _ => return refuse(format!("it is neither an XML nor a JSON {kind}")),
    };
    let key = match kind {
        "map" => "layers",
        "template" => "object",
        _ => "tilewidth",
    };
    if root[key].is_null() {
        return refuse(format!("it has no `{key}`, so it is not a {kind}"));
    }
    Ok(root)
}

pub(super) fn parse_json(text: &str) -> Result<Value> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .or_else(|error| refuse(format!("its JSON is damaged: {error}")))
}

pub(super) fn list<'a>(of: &'a Value, key: &str) -> &'a [Value] {
    of[key].as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn text<'a>(of: &'a Value, key: &str) -> &'a str {
    of[key].as_str().unwrap_or_default()
}

/// Tiled 1.9 says `class`, and other versions `type`.
pub(super) fn class(of: &Value) -> &str {
    of["class"].as_str().filter(|class| !class.is_empty()).unwrap_or(text(of, "type"))
}

pub(super) fn flag(of: &Value, key: &str) -> bool {
    of[key] == true || of[key] == 1 || matches!(text(of, key), "1" | "true")
}

pub(super) fn number(of: &Value, key: &str) -> Result<f64> {
    let number = match &of[key] {
        Value::Null => Some(0.0),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_f64(),
    };
    number.filter(|number| number.abs() <= FURTHEST).map_or_else(|| unfit(of, key), Ok)
}

/// An id or a count.
pub(super) fn whole(of: &Value, key: &str) -> Result<u32> {
    let number = match &of[key] {
        Value::Null => Some(0),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_u64().and_then(|number| number.try_into().ok()),
    };
    number.map_or_else(|| unfit(of, key), Ok)
}

fn unfit<T>(of: &Value, key: &str) -> Result<T> {
    refuse(format!("`{key}` is `{:.20}`, which is not a fit number", as_text(&of[key])))
}

pub(super) fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

pub(super) fn pair(of: &Value, x: &str, y: &str) -> Result<[f64; 2]> {
    Ok([number(of, x)?, number(of, y)?])
}

pub(super) fn point(of: &Value, x: &str, y: &str) -> Result<Point> {
    pair(of, x, y).map(pixel)
}

/// Tiled keeps fractions of a pixel.
pub(super) fn pixel(at: [f64; 2]) -> Point {
    let [x, y] = at.map(|pixels| pixels.round().clamp(-FURTHEST, FURTHEST) as i32);
    Point::new(x, y)
}
