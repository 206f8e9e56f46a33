//! Reading text and replays, and writing pictures.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
pub use upright_files::{Stamp, read_bytes, with_extension};
use upright_rack::Replay;

/// The most of a settings or options file that is read.
pub const MAX_CONFIG_BYTES: usize = 1 << 20;

/// A whole file of at most `limit` bytes, [decoded](decode).
pub fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    Ok(decode(&read_bytes(path, limit)?))
}

/// Text in UTF-8, or in whatever its byte-order mark says, with every line ended by `\n`.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// A replay file. The error names it.
pub fn read_replay(path: &Path) -> Result<Replay> {
    let mut bytes = Vec::new();
    // Whatever is too large is cut short here, and then refused for what it is.
    let read = File::open(path).and_then(|file| file.take(Replay::MAX_BYTES as u64).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Replay::from_bytes(&bytes).with_context(|| path.display().to_string())
}

/// A picture of the screen's size, three bytes a pixel, as a PNG.
pub fn write_png(out: impl io::Write, rgb: &[u8]) -> image::ImageResult<()> {
    use image::ImageEncoder;
    let (width, height) = (upright_board::WIDTH as u32, upright_board::HEIGHT as u32);
    image::codecs::png::PngEncoder::new(out).write_image(rgb, width, height, image::ExtendedColorType::Rgb8)
}
