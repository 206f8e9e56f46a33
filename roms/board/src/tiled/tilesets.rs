//! What a map's tilesets say of their tiles, and which tileset a tile's number belongs to.

use std::collections::BTreeMap;

use serde_json::Value;

use super::document::{class, list, point, text, whole};
use super::files::{Files, from_map, not_given};
use super::properties::{Properties, PropertyReader};
use super::{Result, TileInfo, refuse};
use crate::{Point, Rect, Tile};

const MAX_TILESETS: usize = 1024;

static PLAIN_TILE: TileInfo = TileInfo { class: String::new(), properties: Properties::new() };

/// A map's tilesets, in the order of their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tilesets(pub(super) Vec<MapTileset>);

/// A tileset as a map or a template uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MapTileset {
    /// The number that its first tile has there.
    pub(super) first_gid: u32,
    /// Its file, unless it is embedded.
    pub(super) path: String,
    /// None if its file was not given.
    pub(super) contents: Option<Contents>,
    /// Whether a tile layer holds any of its tiles.
    pub(super) is_in_a_layer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Contents {
    pub(super) name: String,
    pub(super) tile_size: Point,
    pub(super) margin: i32,
    pub(super) spacing: i32,
    /// 0 if the file does not say.
    pub(super) columns: u32,
    /// How far its tiles are drawn from their places.
    pub(super) offset: Point,
    /// The point by which a tile object is placed, in halves of its width and height from the top left.
    pub(super) anchor: Point,
    /// None for a collection of images.
    pub(super) picture: Option<Picture>,
    /// Only those that the file says something of.
    pub(super) tiles: BTreeMap<u32, TileEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Picture {
    pub(super) path: String,
    /// The colour that is see-through.
    pub(super) key: Option<[u8; 3]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct TileEntry {
    /// With the defaults of its class.
    pub(super) info: TileInfo,
    /// Without them, since an object that shows the tile may be of another class.
    pub(super) own_properties: Properties,
    /// In a collection of images: its picture, and the part of it, which has no size if the file gives none.
    pub(super) picture: Option<(Picture, Rect)>,
}

impl Tilesets {
    pub(super) fn read(map: &Value, files: &mut Files, reader: &mut PropertyReader) -> Result<Self> {
        let entries = list(map, "tilesets");
        if entries.len() > MAX_TILESETS {
            return refuse(format!("it has {} tilesets, and the limit is {MAX_TILESETS}", entries.len()));
        }
        let mut tilesets: Vec<MapTileset> = Vec::new();
        for entry in entries {
            let tileset = MapTileset::read(entry, "", files, reader)?;
            // After an empty tileset, the next has the same number and is the one that counts.
            let place = tilesets.partition_point(|earlier| earlier.first_gid <= tileset.first_gid);
            tilesets.insert(place, tileset);
        }
        Ok(Self(tilesets))
    }

    /// The number of the tile whose id in a layer is 0.
    pub(super) fn first_gid(&self) -> u32 {
        self.0.first().map_or(1, |tileset| tileset.first_gid)
    }

    /// The place in the list of the tileset that has a number.
    pub(super) fn place_of(&self, gid: u32) -> Option<usize> {
        self.0.partition_point(|tileset| tileset.first_gid <= gid).checked_sub(1)
    }

    /// The tileset of an id in a layer, and the id within it.
    pub(super) fn holding(&self, id: u16) -> Option<(&MapTileset, u32)> {
        let gid = self.first_gid().saturating_add(id.into());
        self.place_of(gid).map(|place| (&self.0[place], gid - self.0[place].first_gid))
    }

    pub(super) fn tile(&self, name: &str, id: u32) -> Result<Tile> {
        let Some(tileset) = self.0.iter().find(|tileset| tileset.name() == name) else {
            let names: Vec<_> = self.0.iter().map(MapTileset::name).collect();
            return refuse(format!("the map has no tileset `{name}`; it has: {}", names.join(", ")));
        };
        tile_with_id((tileset.first_gid - self.first_gid()).saturating_add(id))
    }

    pub(super) fn info(&self, tile: Tile) -> Result<&TileInfo> {
        let Some((tileset, id)) = tile.id().and_then(|id| self.holding(id)) else { return Ok(&PLAIN_TILE) };
        Ok(tileset.contents()?.tiles.get(&id).map_or(&PLAIN_TILE, |entry| &entry.info))
    }
}

pub(super) fn tile_with_id(id: u32) -> Result<Tile> {
    if id > Tile::LAST_ID.into() {
        let last = Tile::LAST_ID;
        return refuse(format!(
            "it uses tile {id}, counting through all its tilesets, and the last is {last}"
        ));
    }
    Ok(Tile::new(id as u16))
}

impl MapTileset {
    /// Reads an entry of the map, or of the template at `naming_file`.
    pub(super) fn read(
        entry: &Value,
        naming_file: &str,
        files: &mut Files,
        reader: &mut PropertyReader,
    ) -> Result<Self> {
        let first_gid = whole(entry, "firstgid")?.max(1);
        let (path, contents) = if text(entry, "source").is_empty() {
            (String::new(), Some(Contents::read(entry, naming_file, reader)?))
        } else {
            let path = from_map(naming_file, text(entry, "source"));
            let file = files.document(&path, "tileset")?;
            let contents = file.map(|file| Contents::read(&file, &path, reader)).transpose()?;
            (path, contents)
        };
        Ok(Self { first_gid, path, contents, is_in_a_layer: false })
    }

    pub(super) fn contents(&self) -> Result<&Contents> {
        self.contents.as_ref().ok_or_else(|| not_given(&self.path))
    }

    /// Without its file, the file's name stands in, as it does when Tiled makes a tileset.
    pub(super) fn name(&self) -> &str {
        let file = self.path.rsplit('/').next().unwrap_or_default();
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        self.contents.as_ref().map_or(stem, |contents| &contents.name)
    }
}

impl Contents {
    fn read(tileset: &Value, file: &str, reader: &mut PropertyReader) -> Result<Self> {
        let name = text(tileset, "name");
        let mut read = || {
            let gaps = point(tileset, "margin", "spacing")?;
            Ok(Self {
                name: name.into(),
                tile_size: point(tileset, "tilewidth", "tileheight")?,
                margin: gaps.x.max(0),
                spacing: gaps.y.max(0),
                columns: whole(tileset, "columns")?,
                offset: point(&tileset["tileoffset"], "x", "y")?,
                anchor: anchor(text(tileset, "objectalignment"))?,
                picture: Picture::read(tileset, file)?,
                tiles: tiles(tileset, file, reader)?,
            })
        };
        read().map_err(|error: super::MapError| error.within("tileset", name))
    }

    pub(super) fn size_of(&self, id: u32) -> Point {
        match self.tiles.get(&id).and_then(|entry| entry.picture.as_ref()) {
            Some((_, part)) if part.width > 0 && part.height > 0 => Point::new(part.width, part.height),
            _ => self.tile_size,
        }
    }

    pub(super) fn pictures(&self) -> impl Iterator<Item = &Picture> {
        let of_tiles = self.tiles.values().filter_map(|entry| Some(&entry.picture.as_ref()?.0));
        self.picture.iter().chain(of_tiles)
    }
}

fn anchor(alignment: &str) -> Result<Point> {
    let (x, y) = match alignment {
        "topleft" => (0, 0),
        "top" => (1, 0),
        "topright" => (2, 0),
        "left" => (0, 1),
        "center" => (1, 1),
        "right" => (2, 1),
        "bottomleft" | "unspecified" | "" => (0, 2),
        "bottom" => (1, 2),
        "bottomright" => (2, 2),
        other => return refuse(format!("`{other:.20}` is not an Object Alignment")),
    };
    Ok(Point::new(x, y))
}

fn tiles(tileset: &Value, file: &str, reader: &mut PropertyReader) -> Result<BTreeMap<u32, TileEntry>> {
    let mut described = Vec::new();
    for tile in list(tileset, "tiles") {
        described.push((whole(tile, "id")?, tile, &tile["properties"]));
    }
    // Up to Tiled 1.1, JSON has tiles by id, and their properties apart.
    let by_id = |key: &str| tileset[key].as_object().into_iter().flatten();
    let id_of = |id: &str| id.parse().or_else(|_| refuse(format!("`{id:.20}` is not a tile's id")));
    for (id, tile) in by_id("tiles") {
        described.push((id_of(id)?, tile, &Value::Null));
    }
    for (id, properties) in by_id("tileproperties") {
        described.push((id_of(id)?, &Value::Null, properties));
    }

    let mut tiles = BTreeMap::<u32, TileEntry>::new();
    for (id, tile, properties) in described {
        let entry = tiles.entry(id).or_default();
        if !class(tile).is_empty() {
            entry.info = TileInfo { class: class(tile).into(), properties: reader.defaults(class(tile))? };
        }
        reader.add(&mut entry.info.properties, properties)?;
        reader.add(&mut entry.own_properties, properties)?;
        if let Some(picture) = Picture::read(tile, file)? {
            let (corner, part) = (point(tile, "x", "y")?, point(tile, "width", "height")?);
            let size = if part.x > 0 { part } else { point(tile, "imagewidth", "imageheight")? };
            entry.picture = Some((picture, Rect::new(corner.x, corner.y, size.x, size.y)));
        }
    }
    Ok(tiles)
}

impl Picture {
    fn read(owner: &Value, file: &str) -> Result<Option<Self>> {
        let Some(path) = owner["image"].as_str() else { return Ok(None) };
        let key = match text(owner, "transparentcolor").trim_start_matches('#') {
            "" => None,
            digits => match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
                Ok([_, red, green, blue]) if matches!(digits.len(), 6 | 8) => Some([red, green, blue]),
                _ => return refuse(format!("`{digits:.20}` is not a colour")),
            },
        };
        Ok(Some(Self { path: from_map(file, path), key }))
    }
}
