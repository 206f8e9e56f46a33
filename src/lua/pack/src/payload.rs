//! A game's files, converted so that the runtime needs no reader for PNG or XML.
//!
//! The payload is a *field*, which is a little-endian `u32` and that many bytes. In it are entries, each a field
//! for its name and one for its contents. A *grid* is its columns and rows as `i32`, and then its cells, deflated.
//!
//! | Name, with the path in small letters | Contents |
//! |---|---|
//! | `id`, `palette` | The folder's id, and 16 colours |
//! | `lua:PATH` | UTF-8 source |
//! | `image:PATH` | A grid of slots |
//! | `map:PATH` | Lua that returns the map's layers, objects and properties |
//! | `tiles:PATH`, `cells:LAYER:PATH` | Grids of the map's tiles' slots, and of a layer's 16-bit cells |
//! | `error:PATH` | Why the file cannot be used. That is a fault only if the game asks for it. |

use anyhow::{Context, Result};
use upright_board::Palette;
use upright_host::files::decode;

use crate::folder::extension;
use crate::{Folder, maps, pictures};

const PALETTE_FILE: &str = "palette.png";
const DEFLATE_LEVEL: u8 = 6;

pub(crate) type Entry = (String, Vec<u8>);

pub(crate) fn of(folder: &Folder) -> Result<Vec<u8>> {
    let palette = match folder.files.iter().find(|(path, _)| path.eq_ignore_ascii_case(PALETTE_FILE)) {
        Some((path, png)) => pictures::palette(png).with_context(|| path.clone())?,
        None => Palette::STANDARD,
    };
    let mut entries: Vec<Entry> = vec![
        ("id".into(), folder.id.clone().into()),
        ("palette".into(), palette.0.map(|color| color.0).into()),
    ];
    for (path, bytes) in &folder.files {
        let key = path.to_ascii_lowercase();
        let converted = match extension(path).as_str() {
            "lua" => Ok(vec![(format!("lua:{key}"), decode(bytes).into())]),
            "png" => pictures::image(bytes, &palette).map(|grid| vec![(format!("image:{key}"), grid)]),
            "tmx" | "tmj" => maps::convert(path, folder, &palette),
            _ => Ok(Vec::new()),
        };
        entries.extend(
            converted.unwrap_or_else(|error| vec![(format!("error:{key}"), format!("{error:#}").into())]),
        );
    }
    let fields = entries.iter().flat_map(|(name, contents)| [field(name.as_bytes()), field(contents)]);
    Ok(field(&Vec::from_iter(fields).concat()))
}

fn field(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_le_bytes(), bytes].concat()
}

pub(crate) fn grid(columns: i32, rows: i32, cells: &[u8]) -> Vec<u8> {
    let deflated = miniz_oxide::deflate::compress_to_vec(cells, DEFLATE_LEVEL);
    [&columns.to_le_bytes(), &rows.to_le_bytes(), &deflated[..]].concat()
}
