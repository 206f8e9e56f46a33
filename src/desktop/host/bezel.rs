//! The owner's own bezel: finding its PNG, reading it, and choosing between it and our art.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use image::{ImageFormat, ImageReader, Limits, RgbaImage, imageops};
use upright_cabinet::{Cabinet, Light};
use upright_monitor::{Art, BezelArt};
use upright_picture::bezel::{LONGEST_SIDE, Opening};

use super::files;
use crate::terminal;

/// Where the menu looks for them, in the data folder.
const FOLDER: &str = "bezels";
const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_SIDE: u32 = 8192;

pub struct Bezels {
    folder: PathBuf,
    /// The file that the settings named last, and its art if it could be read.
    loaded: Option<(String, Option<Art>)>,
}

impl Bezels {
    pub fn in_data_folder(data: &Path) -> Self {
        Self { folder: data.join(FOLDER), loaded: None }
    }

    /// The PNG files that the menu offers.
    pub fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut names: Vec<_> = files.filter_map(|file| file.file_name().into_string().ok()).collect();
        names.retain(|name| name.to_ascii_lowercase().ends_with(".png"));
        names.sort();
        names
    }

    /// What is to be round the picture now. A file that cannot be read is named once, and our art stands in.
    pub fn bezel_art(&mut self, cabinet: &mut Cabinet) -> BezelArt {
        let picture = &cabinet.settings().picture;
        let wanted = picture.bezel_file.as_ref().filter(|_| picture.bezel);
        if wanted != self.loaded.as_ref().map(|(name, _)| name) {
            self.loaded = wanted.cloned().map(|name| {
                let path = self.folder.join(&name);
                let picture = read(&path).with_context(|| format!("cannot use the bezel {}", path.display()));
                let picture = picture.inspect_err(|error| {
                    terminal::warn(format_args!("{error:#}"));
                    cabinet.say(format!("BEZEL {name}: {}", error.root_cause()));
                });
                (name, picture.ok().map(|(picture, opening)| Art::Owners(Arc::new(picture), opening)))
            });
        }
        let art = match &self.loaded {
            _ if cabinet.light() == Light::Dark => Art::None,
            Some((_, Some(art))) => art.clone(),
            _ => Art::Ours(cabinet.card()),
        };
        BezelArt { art, is_dim: cabinet.light() == Light::Dim }
    }
}

/// The picture on black, at a size that every driver takes, and its window if it has one.
fn read(path: &Path) -> Result<(RgbaImage, Option<Opening>)> {
    let mut reader =
        ImageReader::with_format(Cursor::new(files::read_bytes(path, MAX_FILE_BYTES)?), ImageFormat::Png);
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    reader.limits(limits);
    let mut picture = reader.decode()?.into_rgba8();
    let opening = Opening::find(picture.dimensions().into(), &picture);
    for pixel in picture.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        pixel.0 = [red, green, blue, u8::MAX];
        pixel.0[..3].iter_mut().for_each(|level| *level = (u16::from(*level) * u16::from(alpha) / 255) as u8);
    }
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        picture = imageops::thumbnail(
            &picture,
            picture.width().min(LONGEST_SIDE),
            picture.height().min(LONGEST_SIDE),
        );
    }
    Ok((picture, opening))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_png_is_laid_on_black_and_a_large_one_is_shrunk_or_refused() {
        let folder = tempfile::tempdir().unwrap();
        let read_back = |width, pixel: [u8; 4]| {
            let path = folder.path().join("bezel.png");
            RgbaImage::from_pixel(width, 2, pixel.into()).save(&path).unwrap();
            read(&path).map(|(picture, _)| (picture.width(), picture[(0, 0)].0))
        };
        assert_eq!(read_back(8, [200, 100, 0, 51]).unwrap(), (8, [40, 20, 0, 255]));
        assert_eq!(read_back(3840, [9; 4]).unwrap().0, LONGEST_SIDE);
        assert!(read_back(MAX_SIDE + 1, [9; 4]).unwrap_err().to_string().contains("limit"));
    }
}
