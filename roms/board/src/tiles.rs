//! Layers of tiles, and the tileset that they are drawn with.

use crate::canvas::Bitmap;
use crate::figure::Figure;
use crate::raster::{Grid, LARGEST};
use crate::{Camera, Flip, Palette, Point, Rect, Screen, Sprite};

const ID_BITS: u32 = 13;

/// What a cell of a [`Layer`] holds: nothing, or a tile of the tileset and how it is flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile(u16);

impl Tile {
    /// Nothing.
    pub const EMPTY: Self = Self(0);
    /// The highest id.
    pub const LAST_ID: u16 = (1 << ID_BITS) - 2;

    /// The tile with this id, which is the one that Tiled shows: from 0, along the tileset's rows.
    ///
    /// # Panics
    /// If `id` is above [`Self::LAST_ID`].
    pub const fn new(id: u16) -> Self {
        assert!(id <= Self::LAST_ID, "a tile's id is 8190 at most");
        Self(id + 1)
    }

    /// The same tile, mirrored this way.
    pub const fn flipped(self, flip: Flip) -> Self {
        Self((self.0 % (1 << ID_BITS)) | ((flip.bits() as u16) << ID_BITS))
    }

    /// Its id, unless the cell is empty.
    pub const fn id(self) -> Option<u16> {
        (self.0 % (1 << ID_BITS)).checked_sub(1)
    }

    /// How it is mirrored.
    pub const fn flip(self) -> Flip {
        Flip::from_bits((self.0 >> ID_BITS) as u8)
    }

    /// From [`Self::bits`].
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The id plus one, or 0, in the low 13 bits, and [`Flip::bits`] above them.
    pub const fn bits(self) -> u16 {
        self.0
    }
}

/// The pictures of tiles. Keep it in a `static` `LazyLock`.
#[derive(Clone, Debug)]
pub struct Tileset {
    pub(crate) size: Point,
    /// The tiles from top to bottom, so that each is one run of pixels.
    pub(crate) column: Sprite,
    /// How far its tiles are drawn from their cells.
    pub(crate) offset: Point,
}

impl Tileset {
    /// Cuts a PNG into tiles of `width` × `height` pixels, coloured as by [`Sheet::load`](crate::Sheet::load).
    ///
    /// # Panics
    /// If `png` is not a PNG that holds a tile.
    pub fn load(png: &[u8], width: u16, height: u16, palette: &Palette) -> Self {
        Self::cut(&Sprite::load(png, palette), width, height, 0, 0)
    }

    /// Cuts tiles out of a picture that has a `margin` round it and `spacing` between tiles, as Tiled does.
    ///
    /// # Panics
    /// If the picture does not hold a tile.
    pub fn cut(picture: &Sprite, width: u16, height: u16, margin: u16, spacing: u16) -> Self {
        let [width, height, margin, spacing] = [width, height, margin, spacing].map(i32::from);
        let (columns, rows) = picture.count_cells(width, height, margin, spacing);
        let column = Sprite::from_fn(width, height * columns * rows, |at| {
            let id = at.y / height;
            let corner = Point::new(id % columns * (width + spacing), id / columns * (height + spacing));
            picture.ink_at(corner + Point::new(margin + at.x, margin + at.y % height))
        });
        Self { size: Point::new(width, height), column, offset: Point::default() }
    }

    /// All its tiles as one picture, from top to bottom.
    pub fn picture(&self) -> &Sprite {
        &self.column
    }

    /// How far its tiles are drawn from their cells.
    pub fn offset(&self) -> Point {
        self.offset
    }
}

/// A grid of tiles. Its top-left corner is the origin of the world, which is measured in pixels, unless it is
/// [moved](Self::moved_to).
#[derive(Debug, PartialEq, Eq)]
pub struct Layer {
    columns: i32,
    rows: i32,
    tile_size: Point,
    corner: Point,
    wraps: bool,
    cells: Vec<[u8; 2]>,
}

impl Clone for Layer {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone(), ..*self }
    }

    /// Reuses the memory of the cells, so that a snapshot of a game allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        let mut cells = std::mem::take(&mut self.cells);
        cells.clone_from(&source.cells);
        *self = Self { cells, ..*source };
    }
}

impl Layer {
    /// An empty layer, whose tiles are `tile_size` pixels wide and high.
    ///
    /// # Panics
    /// Unless every figure is from 1 to 4,096.
    pub fn new(columns: i32, rows: i32, tile_size: impl Into<Point>) -> Self {
        let tile_size = tile_size.into();
        assert!(
            [columns, rows, tile_size.x, tile_size.y].iter().all(|size| (1..=LARGEST).contains(size)),
            "a layer's columns, rows and tile size are each from 1 to {LARGEST}"
        );
        let cells = vec![[0; 2]; (columns * rows) as usize];
        Self { columns, rows, tile_size, corner: Point::default(), wraps: false, cells }
    }

    /// Puts its top-left corner at a pixel of the world, both to draw and to collide with. Its columns and rows
    /// still count from 0.
    pub fn moved_to(self, corner: impl Into<Point>) -> Self {
        Self { corner: corner.into(), ..self }
    }

    /// Makes it repeat without end, both to draw and to collide with. Otherwise all is empty outside it.
    pub fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// The number of cells in a row.
    pub fn columns(&self) -> i32 {
        self.columns
    }

    /// The number of rows.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// The width and height of a cell, in pixels.
    pub fn tile_size(&self) -> Point {
        self.tile_size
    }

    /// The pixels that it covers.
    pub fn bounds(&self) -> Rect {
        Rect::new(self.corner.x, self.corner.y, self.columns * self.tile_size.x, self.rows * self.tile_size.y)
    }

    /// The column and row in which a pixel lies.
    pub fn cell_at(&self, pixel: impl Into<Point>) -> Point {
        let pixel = pixel.into() - self.corner;
        Point::new(pixel.x.div_euclid(self.tile_size.x), pixel.y.div_euclid(self.tile_size.y))
    }

    /// The pixels that a cell covers.
    pub fn area_of(&self, cell: impl Into<Point>) -> Rect {
        let (cell, size) = (cell.into(), self.tile_size);
        Rect::new(self.corner.x + cell.x * size.x, self.corner.y + cell.y * size.y, size.x, size.y)
    }

    /// What a column and row hold.
    pub fn get(&self, cell: impl Into<Point>) -> Tile {
        self.place(cell.into()).map_or(Tile::EMPTY, |place| Tile(u16::from_le_bytes(self.cells[place])))
    }

    /// Changes a cell. Outside the layer it does nothing.
    pub fn set(&mut self, cell: impl Into<Point>, tile: Tile) {
        if let Some(place) = self.place(cell.into()) {
            self.cells[place] = tile.0.to_le_bytes();
        }
    }

    /// Empties every cell.
    pub fn clear(&mut self) {
        self.cells.fill([0; 2]);
    }

    /// Every cell that is not empty, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, Tile)> {
        self.touching(self.bounds())
    }

    fn place(&self, cell: Point) -> Option<usize> {
        let (x, y) = (cell.x.rem_euclid(self.columns), cell.y.rem_euclid(self.rows));
        (self.wraps || Point::new(x, y) == cell).then_some((y * self.columns + x) as usize)
    }
}

impl Screen {
    /// Draws what a camera sees of a layer.
    ///
    /// # Panics
    /// If the layer's tiles and the tileset's differ in size.
    pub fn tiles(&mut self, layer: &Layer, tileset: &Tileset, camera: Camera) {
        assert_eq!(layer.tile_size, tileset.size, "a layer and its tileset have tiles of one size");
        let tiles = Bitmap { height: tileset.size.y, ..tileset.column.bitmap() };
        let Layer { columns, rows, wraps, .. } = *layer;
        let grid = Grid { columns, rows, cells: &layer.cells, wraps, tiles };
        self.clipped(camera.view(), |screen| {
            screen.draw(Figure::Tiles { grid, at: camera.to_screen(layer.corner + tileset.offset) })
        });
    }
}
