//! Maps as the Tiled editor saves them, in XML (`.tmx`) or JSON (`.tmj`).
//!
//! `document` turns either format into the shape of Tiled's JSON, so that the other files read only that.

mod cells;
mod document;
mod files;
mod layers;
mod objects;
mod pictures;
mod properties;
mod tilesets;
mod xml;

use std::collections::BTreeMap;

use self::tilesets::Tilesets;
use crate::{Angle, Flip, Layer, Palette, Point, Rect, Tile, Tileset};

/// The tile layers and objects of a map. Keep it in a `static` `LazyLock`, and clone a layer to change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap {
    layers: Vec<(String, Layer)>,
    objects: Vec<MapObject>,
    properties: BTreeMap<String, String>,
    tile_size: Point,
    tilesets: Tilesets,
    /// The PNG files that were given and that a tileset names, by their paths from the map.
    pictures: BTreeMap<String, Vec<u8>>,
}

/// Something placed on an object layer: where a player starts, a door, a trigger.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapObject {
    /// The name of its layer.
    pub layer: String,
    /// The number by which another object's property refers to it.
    pub id: u32,
    /// Its own name, or else its template's.
    pub name: String,
    /// Its class, which some versions of Tiled call its type; or else its template's, or its tile's.
    pub class: String,
    /// The box round it as Tiled shows it, to the nearest pixel. A point, a polygon or a line has no size.
    pub area: Rect,
    /// The corners of a polygon, a line or a tilted rectangle, in the world.
    pub corners: Vec<Point>,
    /// How far it is turned. `area` and `corners` already allow for that.
    pub rotation: Angle,
    /// The tile that it shows, if any.
    pub tile: Option<ObjectTile>,
    /// Its custom properties over those of its template, tile and class. Each value is text, and that of a
    /// class or a list is JSON.
    pub properties: BTreeMap<String, String>,
}

/// The tile that a [`MapObject`] shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectTile {
    /// The name of its tileset.
    pub tileset: String,
    /// Its id within that tileset, as Tiled shows it.
    pub id: u32,
    /// How it is mirrored.
    pub flip: Flip,
}

/// What a tileset says of one of its tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileInfo {
    /// Its class, which some versions of Tiled call its type.
    pub class: String,
    /// Its custom properties, as in a [`MapObject`].
    pub properties: BTreeMap<String, String>,
}

/// Why a map cannot be read, and what to change in Tiled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MapError(String);

impl MapError {
    /// The same error, saying in which layer, object or file it was met.
    fn within(self, kind: &str, name: &str) -> Self {
        Self(format!("{kind} `{name:.60}`: {self}"))
    }
}

type Result<T> = std::result::Result<T, MapError>;

fn refuse<T>(reason: impl Into<String>) -> Result<T> {
    Err(MapError(reason.into()))
}

impl TileMap {
    /// As [`Self::parse`].
    ///
    /// # Panics
    /// If the map cannot be read: it is built into a cartridge, so that is its bug.
    pub fn load(text: &str) -> Self {
        Self::load_with(text, &[])
    }

    /// As [`Self::parse_with`].
    ///
    /// # Panics
    /// If the map cannot be read.
    pub fn load_with(text: &str, files: &[(&str, &[u8])]) -> Self {
        Self::parse_with(text, files).unwrap_or_else(|error| panic!("the map cannot be read: {error}"))
    }

    /// Reads an orthogonal map that needs no other file. If it needs one, the error names it.
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_with(text, &[])
    }

    /// Reads an orthogonal map, with the files that it names: templates, tilesets and their PNGs. A file's name
    /// alone is enough, unless two share it. Give the `.tiled-project` too, for the default values of classes.
    ///
    /// ```ignore
    /// TileMap::parse_with(include_str!("../art/cave.tmx"), &[
    ///     ("guard.tx", include_bytes!("../art/guard.tx")),
    ///     ("rock.tsx", include_bytes!("../art/rock.tsx")),
    ///     ("rock.png", include_bytes!("../art/rock.png")),
    /// ])
    /// ```
    pub fn parse_with(text: &str, files: &[(&str, &[u8])]) -> Result<Self> {
        layers::read_map(&document::parse(text, "map")?, files::Files::new(files))
    }

    /// The first tile layer of this name.
    ///
    /// # Panics
    /// If there is none.
    pub fn layer(&self, name: &str) -> &Layer {
        let found = self.layers().find(|&(own, _)| own == name);
        found.unwrap_or_else(|| panic!("the map has no tile layer `{name}`")).1
    }

    /// Each tile layer with its name, from the back to the front, hidden ones and those in groups too.
    /// Pixels are where Tiled has them, so a layer with an offset has its [corner](Layer::bounds) there. The
    /// layers of an infinite map share the smallest grid that holds all their tiles.
    pub fn layers(&self) -> impl Iterator<Item = (&str, &Layer)> {
        self.layers.iter().map(|(name, layer)| (name.as_str(), layer))
    }

    /// The objects of every object layer.
    pub fn objects(&self) -> &[MapObject] {
        &self.objects
    }

    /// The map's own custom properties, as in a [`MapObject`].
    pub fn properties(&self) -> &BTreeMap<String, String> {
        &self.properties
    }

    /// The tile that Tiled shows as `id` in the tileset of this name. In a layer, the ids of the first tileset
    /// are as Tiled shows them, and each later tileset's follow on.
    pub fn tile(&self, tileset: &str, id: u32) -> Result<Tile> {
        self.tilesets.tile(tileset, id)
    }

    /// The class and properties of a tile in one of the layers. An empty cell has none.
    pub fn tile_info(&self, tile: Tile) -> Result<&TileInfo> {
        self.tilesets.info(tile)
    }

    /// The pictures of all the map's tilesets as one [`Tileset`], with their margins, spacing, see-through
    /// colours and drawing offset. Each PNG that a layer uses must have been given to [`Self::parse_with`].
    pub fn tileset(&self, palette: &Palette) -> Result<Tileset> {
        pictures::combine(self, palette)
    }
}
