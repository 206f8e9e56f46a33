//! Walks a map's groups and layers, and puts each where Tiled shows it.

use std::collections::BTreeMap;

use serde_json::Value;

use super::document::{FURTHEST, flag, list, pair, pixel, point, text};
use super::files::{Files, not_given};
use super::objects::ObjectReader;
use super::properties::PropertyReader;
use super::tilesets::Tilesets;
use super::{MapError, Result, TileMap, cells, refuse};
use crate::raster::LARGEST;
use crate::{Layer, Point, Rect};

/// In all of a map's layers: eight of the largest size.
const MAX_CELLS: u64 = 8 * (LARGEST as u64).pow(2);

/// A layer of any kind, with its own offset added to those of the groups that it is in.
struct Placed<'a> {
    layer: &'a Value,
    offset: [f64; 2],
}

impl Placed<'_> {
    fn name(&self) -> &str {
        text(self.layer, "name")
    }

    fn blame(&self, error: MapError) -> MapError {
        error.within("layer", self.name())
    }
}

pub(super) fn read_map(map: &Value, mut files: Files) -> Result<TileMap> {
    let orientation = text(map, "orientation");
    if orientation != "orthogonal" {
        return refuse(format!(
            "its orientation is `{orientation:.20}`; make it Orthogonal in Map Properties"
        ));
    }
    let tile_size = checked_size(point(map, "tilewidth", "tileheight")?, "tile size")?;
    let project = files.project()?;
    let mut reader = PropertyReader::new(&project);
    let mut tilesets = Tilesets::read(map, &mut files, &mut reader)?;
    let mut all = Vec::new();
    flatten(map, [0.0; 2], &mut all)?;

    let tile_layers: Vec<_> = all.iter().filter(|each| each.layer["type"] == "tilelayer").collect();
    let mut grids = Grids { tile_size, tilesets: &mut tilesets, cells: 0 };
    let layers = if flag(map, "infinite") {
        grids.read_infinite(&tile_layers)?
    } else {
        let size = checked_size(point(map, "width", "height")?, "width and height")?;
        let read = |each: &&Placed| grids.read_fixed(each, size).map_err(|error| each.blame(error));
        tile_layers.iter().map(read).collect::<Result<_>>()?
    };
    let layers = tile_layers.iter().map(|each| each.name().into()).zip(layers).collect();

    let mut properties = reader.defaults(text(map, "class"))?;
    reader.add(&mut properties, &map["properties"])?;
    let pictures = given_pictures(&tilesets, &mut files)?;

    let mut object_reader = ObjectReader::new(&tilesets, files, reader);
    let mut objects = Vec::new();
    for each in &all {
        for object in list(each.layer, "objects") {
            objects.push(object_reader.read(object, each.name(), each.offset)?);
        }
    }
    Ok(TileMap { layers, objects, properties, tile_size, tilesets, pictures })
}

/// Both parsers limit how deep groups go.
fn flatten<'a>(group: &'a Value, group_offset: [f64; 2], all: &mut Vec<Placed<'a>>) -> Result<()> {
    for layer in list(group, "layers") {
        let [x, y] =
            pair(layer, "offsetx", "offsety").map_err(|error| error.within("layer", text(layer, "name")))?;
        let offset = [group_offset[0] + x, group_offset[1] + y];
        all.push(Placed { layer, offset });
        flatten(layer, offset, all)?;
    }
    Ok(())
}

/// A picture with a see-through colour must be given: cut apart from its map, it would show that colour.
fn given_pictures(tilesets: &Tilesets, files: &mut Files) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut pictures = BTreeMap::new();
    for tileset in &tilesets.0 {
        for picture in tileset.contents.iter().flat_map(|contents| contents.pictures()) {
            if let Some(png) = files.find(&picture.path)? {
                pictures.entry(picture.path.clone()).or_insert_with(|| png.to_vec());
            } else if picture.key.is_some() && tileset.is_in_a_layer {
                return refuse(format!(
                    "for a see-through colour, {} and use TileMap::tileset, or give the PNG alpha instead",
                    not_given(&picture.path)
                ));
            }
        }
    }
    Ok(pictures)
}

fn checked_size(size: Point, what: &str) -> Result<Point> {
    if [size.x, size.y].iter().all(|side| (1..=LARGEST).contains(side)) {
        Ok(size)
    } else {
        refuse(format!("its {what} must be from 1 to {LARGEST} each way, not {}x{}", size.x, size.y))
    }
}

/// Makes the grids of a map's tile layers.
struct Grids<'a> {
    tile_size: Point,
    tilesets: &'a mut Tilesets,
    cells: u64,
}

impl Grids<'_> {
    fn empty(&mut self, size: Point) -> Result<Layer> {
        let size = checked_size(size, "columns and rows")?;
        self.cells += (size.x * size.y) as u64;
        if self.cells > MAX_CELLS {
            return refuse(format!("the map's layers are over the limit of {MAX_CELLS} cells"));
        }
        Ok(Layer::new(size.x, size.y, self.tile_size))
    }

    /// Moves a grid so that its first cell is Tiled's cell `first`, in a layer with this offset.
    fn place(&self, grid: Layer, first: Point, offset: [f64; 2]) -> Result<Layer> {
        let corner = [
            f64::from(first.x) * f64::from(self.tile_size.x) + offset[0],
            f64::from(first.y) * f64::from(self.tile_size.y) + offset[1],
        ];
        if corner.iter().any(|pixels| pixels.abs() > FURTHEST) {
            return refuse(format!("it lies more than {FURTHEST} pixels from the map's origin"));
        }
        Ok(grid.moved_to(pixel(corner)))
    }

    /// In old versions of Tiled, a layer can have a size and a first cell of its own.
    fn read_fixed(&mut self, &Placed { layer, offset }: &Placed, map_size: Point) -> Result<Layer> {
        let own_size = point(layer, "width", "height")?;
        let mut grid = self.empty(if own_size == Point::default() { map_size } else { own_size })?;
        cells::fill(&mut grid, &layer["data"], layer, self.tilesets)?;
        self.place(grid, point(layer, "x", "y")?, offset)
    }

    fn read_infinite(&mut self, layers: &[&Placed]) -> Result<Vec<Layer>> {
        let read = |each: &&Placed| self.read_chunks(each.layer).map_err(|error| each.blame(error));
        let chunks: Vec<Vec<_>> = layers.iter().map(read).collect::<Result<_>>()?;
        let painted =
            chunks.iter().flatten().flat_map(|(first, grid)| grid.tiles().map(|(cell, _)| *first + cell));
        let bounds = painted
            .map(|cell| Rect::new(cell.x, cell.y, 1, 1))
            .reduce(union)
            .unwrap_or(Rect::new(0, 0, 1, 1));
        let size = checked_size(Point::new(bounds.width, bounds.height), "painted part")?;

        let mut grids = Vec::new();
        for (each, chunks) in layers.iter().zip(chunks) {
            let mut grid = self.empty(size)?;
            for (first, chunk) in chunks {
                chunk.tiles().for_each(|(cell, tile)| grid.set(first + cell - bounds.corner(), tile));
            }
            grids.push(self.place(grid, bounds.corner(), each.offset).map_err(|error| each.blame(error))?);
        }
        Ok(grids)
    }

    /// Each chunk, with its first cell.
    fn read_chunks(&mut self, layer: &Value) -> Result<Vec<(Point, Layer)>> {
        let mut chunks = list(layer, "chunks");
        // Tiled also opens an infinite map whose layers are written whole.
        if chunks.is_empty() && !(text(layer, "data").trim().is_empty() && list(layer, "data").is_empty()) {
            chunks = std::slice::from_ref(layer);
        }
        let read = |chunk: &Value| {
            let mut grid = self.empty(point(chunk, "width", "height")?)?;
            cells::fill(&mut grid, &chunk["data"], layer, self.tilesets)?;
            Ok((point(chunk, "x", "y")?, grid))
        };
        chunks.iter().map(read).collect()
    }
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}
