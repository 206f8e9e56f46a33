//! Pictures as PNG files: to compare a game with, and to look at.

use std::path::Path;

use image::RgbImage;
use image::imageops;
use upright_board::{HEIGHT, Rect, Screen, WIDTH};

fn image(screen: &Screen) -> RgbImage {
    RgbImage::from_raw(WIDTH as u32, HEIGHT as u32, screen.to_rgb()).expect("a screen fills its size")
}

/// Whether tests are to write their pictures instead of comparing them. Only `RERECORD=1` asks for that.
pub fn is_rerecording() -> bool {
    std::env::var("RERECORD").is_ok_and(|value| value == "1")
}

/// Fails unless `screen` is the picture in the PNG file at `path`. With `RERECORD=1` in the
/// environment, writes the file instead.
#[track_caller]
pub fn assert_picture(screen: &Screen, path: impl AsRef<Path>) {
    let path = path.as_ref();
    if is_rerecording() {
        return image(screen).save(path).expect("the picture can be saved");
    }
    let same = image::open(path).is_ok_and(|expected| expected.into_rgb8() == image(screen));
    assert!(
        same,
        "the picture is not {}; if that is meant, run with RERECORD=1 and look at it",
        path.display()
    );
}

/// Saves a picture with every pixel `scale` pixels wide and high.
pub fn save_enlarged(screen: &Screen, scale: u32, path: impl AsRef<Path>) {
    save_strip(std::slice::from_ref(screen), Screen::BOUNDS, 1, scale, path);
}

/// Saves the same `area` of several pictures side by side, `columns` to a row, and enlarged.
pub fn save_strip(screens: &[Screen], area: Rect, columns: u32, scale: u32, path: impl AsRef<Path>) {
    const GAP: u32 = 2;
    let area = area.intersection(Screen::BOUNDS);
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|side| side as u32);
    let rows = (screens.len() as u32).div_ceil(columns);
    let (across, down) = (columns * (width + GAP) - GAP, rows * (height + GAP) - GAP);
    let mut strip = RgbImage::from_pixel(across, down, [128; 3].into());
    for (place, screen) in (0..).zip(screens) {
        let part = imageops::crop_imm(&image(screen), x, y, width, height).to_image();
        let (left, top) = (place % columns * (width + GAP), place / columns * (height + GAP));
        imageops::replace(&mut strip, &part, left.into(), top.into());
    }
    let pixel = |x, y| *strip.get_pixel(x / scale, y / scale);
    RgbImage::from_fn(across * scale, down * scale, pixel).save(path).expect("the picture can be saved");
}
