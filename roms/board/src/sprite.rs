//! Sprites, cut from PNG sheets that an artist can edit.

use crate::canvas::{Bitmap, CLEAR};
use crate::figure::Figure;
use crate::{Ink, Palette, Point, Rect, Screen};

/// A grid of sprites of one size. Keep it in a `static` `LazyLock`.
#[derive(Clone, Debug)]
pub struct Sheet {
    columns: usize,
    sprites: Vec<Sprite>,
}

impl Sheet {
    /// Cuts a PNG into cells of `width` × `height` pixels, and gives each pixel the slot whose colour
    /// in `palette` is nearest. Pixels less than half opaque are see-through.
    ///
    /// # Panics
    /// If `png` is not a PNG of whole cells: art is built into a cartridge, so that is its bug.
    pub fn load(png: &[u8], width: u32, height: u32, palette: &Palette) -> Self {
        let image = decode(png);
        let (across, down) = image.dimensions();
        assert!(
            across.is_multiple_of(width) && down.is_multiple_of(height),
            "a sheet of {across}x{down} pixels does not divide into cells of {width}x{height}; \
             Sheet::cut takes a margin and spacing"
        );
        let columns = across / width;
        let cell =
            |n| Sprite::cut(&image, [n % columns * width, n / columns * height, width, height], palette);
        Self { columns: columns as usize, sprites: (0..columns * (down / height)).map(cell).collect() }
    }

    /// Cuts sprites out of a picture that has a `margin` round it and `spacing` between sprites, as
    /// [`Tileset::cut`](crate::Tileset::cut) cuts tiles.
    ///
    /// # Panics
    /// If the picture does not hold a sprite.
    pub fn cut(picture: &Sprite, width: u16, height: u16, margin: u16, spacing: u16) -> Self {
        let [width, height, margin, spacing] = [width, height, margin, spacing].map(i32::from);
        let (columns, rows) = picture.count_cells(width, height, margin, spacing);
        let cell = |n: i32| {
            let corner = Point::new(
                margin + n % columns * (width + spacing),
                margin + n / columns * (height + spacing),
            );
            Sprite::from_fn(width, height, |at| picture.ink_at(corner + at))
        };
        Self { columns: columns as usize, sprites: (0..columns * rows).map(cell).collect() }
    }

    /// The sprite in a row and column. Both wrap round, so a frame count can be the column.
    pub fn sprite(&self, row: usize, column: usize) -> &Sprite {
        &self.sprites[(row * self.columns + column % self.columns) % self.sprites.len()]
    }
}

fn decode(png: &[u8]) -> image::RgbaImage {
    image::load_from_memory_with_format(png, image::ImageFormat::Png).expect("art is a PNG file").into_rgba8()
}

/// A small picture with see-through parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    width: i32,
    height: i32,
    slots: Vec<u8>,
}

impl Sprite {
    /// A whole PNG as one sprite, such as a logo; otherwise as [`Sheet::load`].
    pub fn load(png: &[u8], palette: &Palette) -> Self {
        let image = decode(png);
        Self::cut(&image, [0, 0, image.width(), image.height()], palette)
    }

    /// As [`Self::load`], with an error in place of a panic.
    pub fn parse(png: &[u8], palette: &Palette) -> Result<Self, String> {
        Self::decode(png, None, palette).map_err(|error| error.to_string())
    }

    /// As [`Self::load`], for a PNG in which one colour, such as magenta, stands for see-through.
    pub fn load_keyed(png: &[u8], key: [u8; 3], palette: &Palette) -> Self {
        Self::decode(png, Some(key), palette).expect("art is a PNG file")
    }

    pub(crate) fn decode(png: &[u8], key: Option<[u8; 3]>, palette: &Palette) -> image::ImageResult<Self> {
        let mut image = image::load_from_memory_with_format(png, image::ImageFormat::Png)?.into_rgba8();
        let is_key = |[red, green, blue, _]: [u8; 4]| key == Some([red, green, blue]);
        image.pixels_mut().filter(|pixel| is_key(pixel.0)).for_each(|pixel| pixel.0 = [0; 4]);
        Ok(Self::cut(&image, [0, 0, image.width(), image.height()], palette))
    }

    /// The columns and rows of cells that it holds, counted as Tiled counts them.
    pub(crate) fn count_cells(&self, width: i32, height: i32, margin: i32, spacing: i32) -> (i32, i32) {
        let count = |whole: i32, size: i32| (whole - margin + spacing) / (size + spacing).max(1);
        let (columns, rows) = (count(self.width, width), count(self.height, height));
        assert!(
            columns.min(rows).min(width).min(height) > 0,
            "a picture of {}x{} pixels holds no tile of {width}x{height}",
            self.width,
            self.height
        );
        (columns, rows)
    }

    fn cut(image: &image::RgbaImage, [left, top, width, height]: [u32; 4], palette: &Palette) -> Self {
        // Art comes in runs of one colour, and the search is what a WebAssembly cartridge pays for.
        let mut last = ([0; 4], CLEAR);
        let slots = (0..width * height).map(|n| {
            let pixel @ [red, green, blue, alpha] = image.get_pixel(left + n % width, top + n / width).0;
            if pixel != last.0 {
                last =
                    (pixel, if alpha < 128 { CLEAR } else { palette.nearest([red, green, blue]).number() });
            }
            last.1
        });
        Self { width: width as i32, height: height as i32, slots: slots.collect() }
    }

    /// A sprite whose pixels `ink_at` gives, with none for a see-through one. It is at least 1×1.
    pub fn from_fn(width: i32, height: i32, mut ink_at: impl FnMut(Point) -> Option<Ink>) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let pixels = (0..width * height).map(|n| ink_at(Point::new(n % width, n / width)));
        Self { width, height, slots: pixels.map(|ink| ink.map_or(CLEAR, Ink::number)).collect() }
    }

    pub(crate) fn bitmap(&self) -> Bitmap<'_> {
        Bitmap { width: self.width, height: self.height, slots: &self.slots }
    }

    /// The width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The top-left corner that puts the sprite's middle on `centre`.
    pub fn centred_on(&self, centre: impl Into<Point>) -> Point {
        Rect::around(centre.into(), self.width, self.height).corner()
    }

    /// Every pixel that is not see-through, with its place in the sprite.
    pub fn pixels(&self) -> impl Iterator<Item = (Point, Ink)> {
        (0..).zip(self.slots.chunks_exact(self.width as usize)).flat_map(|(y, row)| {
            let solid = (0..).zip(row).filter(|&(_, &slot)| slot != CLEAR);
            solid.map(move |(x, &slot)| (Point::new(x, y), Ink::slot(slot)))
        })
    }
}

impl Screen {
    /// Draws a sprite with its top-left corner at `at`.
    pub fn sprite(&mut self, sprite: &Sprite, at: impl Into<Point>) {
        self.draw(Figure::Sprite { bitmap: sprite.bitmap(), at: at.into() });
    }

    /// Draws a sprite with its middle at `centre`.
    pub fn put(&mut self, sprite: &Sprite, centre: impl Into<Point>) {
        self.sprite(sprite, sprite.centred_on(centre));
    }

    /// Draws a sprite with each of its inks swapped for another; `|_| ink` gives a silhouette.
    #[inline]
    pub fn recolored(&mut self, sprite: &Sprite, at: impl Into<Point>, swap: impl Fn(Ink) -> Ink) {
        self.canvas().bitmap(sprite.bitmap(), at.into(), swap);
    }

    /// Draws a sprite with every pixel `scale` pixels wide and high.
    pub fn enlarged(&mut self, sprite: &Sprite, at: impl Into<Point>, scale: i32) {
        let at = at.into();
        for (pixel, ink) in sprite.pixels() {
            self.fill(Rect::new(at.x + pixel.x * scale, at.y + pixel.y * scale, scale, scale), ink);
        }
    }
}
