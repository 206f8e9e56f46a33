//! PNG files as palette slots, and a game's own palette.

use std::io::Cursor;

use anyhow::{Context, Result, anyhow, ensure};
use image::{ImageFormat, ImageReader};
use upright_board::{Color, Palette, Sprite};

use crate::payload::grid;

/// The runtime holds a picture twice as it loads it, in 12 MiB.
const LONGEST_SIDE: u32 = 2048;
const SEE_THROUGH: u8 = 255;

/// It reads only the file's header.
pub(crate) fn check_size(png: &[u8]) -> Result<()> {
    let size = ImageReader::with_format(Cursor::new(png), ImageFormat::Png).into_dimensions();
    let (width, height) = size.map_err(|_| anyhow!("it is damaged, or not a PNG file"))?;
    ensure!(
        width.max(height) <= LONGEST_SIDE,
        "it is over the limit of {LONGEST_SIDE} by {LONGEST_SIDE} pixels"
    );
    Ok(())
}

pub(crate) fn image(png: &[u8], palette: &Palette) -> Result<Vec<u8>> {
    check_size(png)?;
    Ok(slots(&Sprite::parse(png, palette).map_err(|cause| anyhow!("it is damaged: {cause}"))?))
}

pub(crate) fn slots(picture: &Sprite) -> Vec<u8> {
    let (width, height) = (picture.width(), picture.height());
    let mut slots = vec![SEE_THROUGH; (width * height) as usize];
    picture.pixels().for_each(|(at, ink)| slots[(at.y * width + at.x) as usize] = ink.number());
    grid(width, height, &slots)
}

/// The picture's colours in the order that they first come, each as the nearest that the cabinet can show.
pub(crate) fn palette(png: &[u8]) -> Result<Palette> {
    check_size(png)?;
    let picture = image::load_from_memory_with_format(png, ImageFormat::Png).context("it is damaged")?;
    let (mut palette, mut found) = (Palette::STANDARD, Vec::new());
    for pixel in picture.into_rgba8().pixels().filter(|pixel| pixel[3] >= 128) {
        let rgb = [pixel[0], pixel[1], pixel[2]];
        if !found.contains(&rgb) {
            ensure!(found.len() < palette.0.len(), "it has over {} colours", palette.0.len());
            palette.0[found.len()] = nearest(rgb);
            found.push(rgb);
        }
    }
    Ok(palette)
}

fn nearest(rgb: [u8; 3]) -> Color {
    let distance = |color: &Color| -> u32 {
        color.rgb().into_iter().zip(rgb).map(|(own, wanted)| u32::from(own.abs_diff(wanted)).pow(2)).sum()
    };
    (0..=u8::MAX).map(Color).min_by_key(distance).unwrap_or_default()
}
