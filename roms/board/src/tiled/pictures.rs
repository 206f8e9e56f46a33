//! Joins the pictures of a map's tilesets into the one [`Tileset`] that its layers are drawn with.

use std::collections::BTreeMap;

use super::files::not_given;
use super::tilesets::{Contents, Picture};
use super::{Result, TileMap, refuse};
use crate::{Palette, Point, Rect, Sprite, Tile, Tileset};

const MAX_PIXELS: i64 = 64 << 20;

pub(super) fn combine(map: &TileMap, palette: &Palette) -> Result<Tileset> {
    let offset = shared_offset(map)?;
    let mut is_used = vec![false; usize::from(Tile::LAST_ID) + 1];
    for id in map.layers().flat_map(|(_, layer)| layer.tiles()).filter_map(|(_, tile)| tile.id()) {
        is_used[usize::from(id)] = true;
    }

    let mut cutter = Cutter { map, palette, decoded: BTreeMap::new() };
    let mut cuts = Vec::new();
    for id in 0..=Tile::LAST_ID {
        let cut = map.tilesets.holding(id).map_or(Ok(None), |(tileset, id)| {
            cutter.find(tileset.contents()?, id).map_err(|error| error.within("tileset", tileset.name()))
        });
        // Tiles that only objects show need not fit a cell, and their files need not be given.
        cuts.push(if is_used[usize::from(id)] { cut? } else { cut.unwrap_or_default() });
    }
    let count = cuts.iter().rposition(Option::is_some).map_or(1, |last| last + 1) as i32;

    let size = map.tile_size;
    if i64::from(size.x) * i64::from(size.y) * i64::from(count) > MAX_PIXELS {
        return refuse(format!("its tiles are over the limit of {MAX_PIXELS} pixels"));
    }
    let mut pictures = Vec::new();
    for cut in &cuts[..count as usize] {
        pictures.push(
            cut.and_then(|(picture, part)| Some((cutter.decoded[&picture.identity()].as_ref().ok()?, part))),
        );
    }
    let column = Sprite::from_fn(size.x, size.y * count, |at| {
        let (picture, part) = pictures[(at.y / size.y) as usize]?;
        // Tiled stands a tile that is smaller than a cell in its bottom-left corner.
        let pixel = Point::new(part.x + at.x, part.bottom() - size.y + at.y % size.y);
        picture.ink_at(pixel).filter(|_| part.contains(pixel))
    });
    Ok(Tileset { size, column, offset })
}

/// A layer is drawn in one piece, so all of its tiles have one drawing offset.
fn shared_offset(map: &TileMap) -> Result<Point> {
    let mut first: Option<&Contents> = None;
    for tileset in map.tilesets.0.iter().filter(|tileset| tileset.is_in_a_layer) {
        let contents = tileset.contents()?;
        let first = first.get_or_insert(contents);
        if first.offset != contents.offset {
            let (one, other) = (&first.name, &contents.name);
            return refuse(format!("the tilesets `{one}` and `{other}` must have the same Drawing Offset"));
        }
    }
    Ok(first.map_or(Point::default(), |first| first.offset))
}

/// A file, and the colour that is see-through in it.
type Identity<'a> = (&'a str, Option<[u8; 3]>);

impl Picture {
    fn identity(&self) -> Identity<'_> {
        (&self.path, self.key)
    }
}

struct Cutter<'a> {
    map: &'a TileMap,
    palette: &'a Palette,
    decoded: BTreeMap<Identity<'a>, Result<Sprite>>,
}

impl<'a> Cutter<'a> {
    /// A tile's picture and the part of it; none if the tileset has no such tile.
    fn find(&mut self, tileset: &'a Contents, id: u32) -> Result<Option<(&'a Picture, Rect)>> {
        let own = tileset.tiles.get(&id).and_then(|entry| entry.picture.as_ref());
        let (picture, part) = match (&tileset.picture, own) {
            (Some(picture), _) => match part_of_sheet(tileset, self.size_of(picture)?, id)? {
                Some(part) => (picture, part),
                None => return Ok(None),
            },
            (None, Some((picture, part))) => {
                let whole = self.size_of(picture)?;
                (picture, if part.width > 0 { *part } else { Rect::new(0, 0, whole.x, whole.y) })
            }
            (None, None) => return Ok(None),
        };
        let cell = self.map.tile_size;
        if part.width > cell.x || part.height > cell.y {
            return refuse(format!(
                "a tile of {}x{} does not fit the map's cells of {}x{}; place it as an object",
                part.width, part.height, cell.x, cell.y
            ));
        }
        Ok(Some((picture, part)))
    }

    fn size_of(&mut self, picture: &'a Picture) -> Result<Point> {
        let decoded = self.decoded.entry(picture.identity()).or_insert_with(|| {
            let png = self.map.pictures.get(&picture.path).ok_or_else(|| not_given(&picture.path))?;
            Sprite::decode(png, picture.key, self.palette)
                .or_else(|error| refuse(format!("`{}` cannot be read as a PNG: {error}", picture.path)))
        });
        decoded.as_ref().map(|sprite| Point::new(sprite.width(), sprite.height())).map_err(Clone::clone)
    }
}

fn part_of_sheet(tileset: &Contents, sheet: Point, id: u32) -> Result<Option<Rect>> {
    let &Contents { tile_size, margin, spacing, .. } = tileset;
    let pitch = Point::new((tile_size.x + spacing).max(1), (tile_size.y + spacing).max(1));
    let (columns, rows) = ((sheet.x - margin + spacing) / pitch.x, (sheet.y - margin + spacing) / pitch.y);
    if columns < 1 || ![0, columns as u32].contains(&tileset.columns) {
        return refuse("its PNG is not as wide as Tiled last saw it; open the map in Tiled and save it");
    }
    let (column, row) = (id as i32 % columns, id as i32 / columns);
    Ok((row < rows)
        .then(|| Rect::new(margin + column * pitch.x, margin + row * pitch.y, tile_size.x, tile_size.y)))
}
