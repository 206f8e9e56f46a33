//! Pictures as PNG files: to look at, and to hold a game to.

use std::path::Path;

use image::{RgbImage, imageops};
use upright_board::{HEIGHT, Screen, WIDTH};

fn image(screen: &Screen) -> RgbImage {
    RgbImage::from_raw(WIDTH as u32, HEIGHT as u32, screen.to_rgb()).expect("a screen fills its size")
}

/// Saves screens side by side, `columns` to a row and `scale` times as large.
pub fn save_pictures(path: impl AsRef<Path>, screens: &[Screen], columns: u32, scale: u32) {
    const GAP: u32 = 2;
    let (across, down) = (WIDTH as u32 + GAP, HEIGHT as u32 + GAP);
    let (width, height) = (columns * across - GAP, (screens.len() as u32).div_ceil(columns) * down - GAP);
    let mut sheet = RgbImage::from_pixel(width, height, [64; 3].into());
    for (n, screen) in (0..).zip(screens) {
        imageops::replace(
            &mut sheet,
            &image(screen),
            (n % columns * across).into(),
            (n / columns * down).into(),
        );
    }
    let enlarged =
        RgbImage::from_fn(width * scale, height * scale, |x, y| *sheet.get_pixel(x / scale, y / scale));
    enlarged.save(path).expect("the picture can be saved");
}

/// Fails unless `screen` is the picture in the PNG file at `path`. With `RERECORD=1` in the
/// environment, writes the file instead.
#[track_caller]
pub fn assert_picture(screen: &Screen, path: impl AsRef<Path>) {
    let path = path.as_ref();
    if std::env::var_os("RERECORD").is_some() {
        return image(screen).save(path).expect("the picture can be saved");
    }
    let same = image::open(path).is_ok_and(|expected| expected.into_rgb8() == image(screen));
    assert!(
        same,
        "the picture is not {}; if that is meant, run with RERECORD=1 and look at it",
        path.display()
    );
}
