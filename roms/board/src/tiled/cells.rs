//! A tile layer's cells, in each of Tiled's layer formats.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use serde_json::Value;

use super::document::{as_text, text};
use super::tilesets::{Tilesets, tile_with_id};
use super::{Result, refuse};
use crate::{Flip, Layer};

/// Splits a cell into its tile's number and its flips, which are the top bits. The fourth is for hexagonal maps.
pub(super) fn split(cell: u32) -> (u32, Flip) {
    let flips = [(31, Flip::X), (30, Flip::Y), (29, Flip::DIAGONAL)].into_iter();
    let flip = flips.filter(|(bit, _)| cell >> bit & 1 != 0).fold(Flip::NONE, |all, (_, flip)| all | flip);
    (cell & ((1 << 28) - 1), flip)
}

/// Fills `grid` from `data`, which is that of `layer` or of one of its chunks.
pub(super) fn fill(grid: &mut Layer, data: &Value, layer: &Value, tilesets: &mut Tilesets) -> Result<()> {
    let (columns, rows) = (grid.columns(), grid.rows());
    let count = (columns * rows) as usize;
    let cells = decode(data, layer, count)?;
    if cells.len() != count {
        return refuse(format!("it does not have its {columns}x{rows} cells"));
    }
    for (place, cell) in (0..).zip(cells).filter(|&(_, cell)| cell != 0) {
        let (gid, flip) = split(cell);
        if gid == 0 {
            continue;
        }
        let Some(id) = gid.checked_sub(tilesets.first_gid()) else {
            return refuse(format!("it uses the number {gid}, which is in none of the map's tilesets"));
        };
        grid.set((place % columns, place / columns), tile_with_id(id)?.flipped(flip));
        if let Some(place) = tilesets.place_of(gid) {
            tilesets.0[place].is_in_a_layer = true;
        }
    }
    Ok(())
}

fn decode(data: &Value, layer: &Value, count: usize) -> Result<Vec<u32>> {
    match (data, text(layer, "encoding")) {
        (Value::Array(cells), _) => cells.iter().map(|cell| number(&as_text(cell))).collect(),
        (Value::String(cells), "base64") => from_base64(cells, text(layer, "compression"), count),
        (Value::String(cells), "csv" | "") => {
            let words = cells.split(|letter: char| letter == ',' || letter.is_ascii_whitespace());
            words.filter(|word| !word.is_empty()).map(number).collect()
        }
        (Value::String(_), other) => {
            refuse(format!("its encoding is `{other:.20}`; choose another Tile Layer Format"))
        }
        _ => Ok(Vec::new()),
    }
}

fn number(text: &str) -> Result<u32> {
    text.parse().or_else(|_| refuse(format!("`{text:.20}` is not a tile's number")))
}

fn from_base64(text: &str, compression: &str, count: usize) -> Result<Vec<u32>> {
    let text: String = text.split_ascii_whitespace().collect();
    let packed = STANDARD_NO_PAD
        .decode(text.trim_end_matches('='))
        .or_else(|error| refuse(format!("its Base64 is damaged: {error}")))?;
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        other => {
            return refuse(format!("it is compressed with {other:.20}; choose another Tile Layer Format"));
        }
    };
    // One cell more than the layer has is enough to tell that there are too many.
    let mut bytes = Vec::new();
    if let Err(error) = unpacker.take(4 * (count as u64 + 1)).read_to_end(&mut bytes) {
        return refuse(format!("its {compression} data is damaged: {error}"));
    }
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
