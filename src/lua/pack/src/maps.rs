//! Tiled maps, read by the board and written as Lua. ../runtime/kit/maps.lua runs that.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use upright_board::{Flip, Layer, MapError, MapObject, Palette, Point, Tile, TileMap};
use upright_host::files::decode;

use crate::folder::extension;
use crate::payload::{Entry, grid};
use crate::{Folder, pictures};

/// At two bytes each, they leave most of the runtime's 12 MiB to the game.
const MAX_CELLS: i64 = 2 << 20;

pub(crate) fn convert(path: &str, folder: &Folder, palette: &Palette) -> Result<Vec<Entry>> {
    let is_usable =
        |path: &str, bytes: &[u8]| extension(path) != "png" || pictures::check_size(bytes).is_ok();
    let usable = folder.files.iter().filter(|(other, bytes)| is_usable(other, bytes));
    let files = Vec::from_iter(usable.map(|(other, bytes)| (path_from(path, other), &bytes[..])));
    let files = Vec::from_iter(files.iter().map(|(path, bytes)| (path.as_str(), *bytes)));
    let map = TileMap::parse_with(&decode(&folder.files[path]), &files).map_err(for_a_folder)?;
    let tileset = map.tileset(palette).map_err(for_a_folder)?;
    let cells: i64 = map.layers().map(|(_, layer)| i64::from(layer.columns() * layer.rows())).sum();
    ensure!(cells <= MAX_CELLS, "its layers are over the limit of {MAX_CELLS} cells");

    let key = path.to_ascii_lowercase();
    let size = map.layers().next().map_or(Point::new(1, 1), |(_, layer)| layer.tile_size());
    let mut entries = vec![
        (format!("map:{key}"), as_lua(&map, size, tileset.offset()).into()),
        (format!("tiles:{key}"), pictures::slots(tileset.picture())),
    ];
    entries.extend(
        (1..).zip(map.layers()).map(|(place, (_, layer))| (format!("cells:{place}:{key}"), cells_of(layer))),
    );
    Ok(entries)
}

fn for_a_folder(error: MapError) -> anyhow::Error {
    anyhow!(error.to_string().replace(
        "give that file to TileMap::load_with",
        "that file is missing, damaged, or outside the game's folder"
    ))
}

/// How the map would name another file of the game.
fn path_from(map: &str, other: &str) -> String {
    let mut folders = Vec::from_iter(map.split('/'));
    folders.pop();
    let shared = folders.iter().zip(other.split('/')).take_while(|(own, its)| *own == its).count();
    "../".repeat(folders.len() - shared) + &Vec::from_iter(other.split('/').skip(shared)).join("/")
}

fn cells_of(layer: &Layer) -> Vec<u8> {
    let cells = (0..layer.rows()).flat_map(|row| (0..layer.columns()).map(move |column| (column, row)));
    grid(
        layer.columns(),
        layer.rows(),
        &Vec::from_iter(cells.flat_map(|cell| layer.get(cell).bits().to_le_bytes())),
    )
}

fn as_lua(map: &TileMap, size: Point, offset: Point) -> String {
    let layers = list(map.layers().map(|(name, layer)| {
        let (name, corner, columns, rows) = (quoted(name), layer.bounds(), layer.columns(), layer.rows());
        format!("{{name={name},x={},y={},columns={columns},rows={rows}}}", corner.x, corner.y)
    }));
    let tiles = list((0..=Tile::LAST_ID).filter_map(|id| {
        let tile = map.tile_info(Tile::new(id)).ok().filter(|&tile| *tile != Default::default())?;
        Some(format!("[{id}]={{class={},properties={}}}", quoted(&tile.class), properties(&tile.properties)))
    }));
    let objects = list(map.objects().iter().map(|each| object(each, map)));
    let tileset =
        format!("tile_width={},tile_height={},offset_x={},offset_y={}", size.x, size.y, offset.x, offset.y);
    let own = properties(map.properties());
    format!(
        "return {{layers={layers},tiles={tiles},objects={objects},properties={own},tileset={{{tileset}}}}}"
    )
}

fn object(object: &MapObject, map: &TileMap) -> String {
    let (area, middle) = (object.area, object.area.centre());
    let mut fields = vec![
        format!(
            "name={},class={},layer={}",
            quoted(&object.name),
            quoted(&object.class),
            quoted(&object.layer)
        ),
        format!("id={},x={},y={},w={},h={}", object.id, middle.x, middle.y, area.width, area.height),
        format!("angle={}", f64::from(object.rotation.raw()) * 360.0 / 65536.0),
        format!("corners={}", list(object.corners.iter().map(|corner| format!("{},{}", corner.x, corner.y)))),
        format!("properties={}", properties(&object.properties)),
    ];
    if let Some(tile) = &object.tile {
        let id = map.tile(&tile.tileset, tile.id).ok().and_then(Tile::id).map_or(tile.id, u32::from);
        fields.push(format!("tile={id},flip_x={},flip_y={}", tile.flip.has(Flip::X), tile.flip.has(Flip::Y)));
    }
    list(fields.into_iter())
}

fn properties(all: &BTreeMap<String, String>) -> String {
    format!(
        "with_values{}",
        list(all.iter().map(|(name, text)| format!("[{}]={}", quoted(name), quoted(text))))
    )
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("{{{}}}", Vec::from_iter(items).join(","))
}

/// Lua reads all of these escapes.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.as_bytes().escape_ascii())
}
