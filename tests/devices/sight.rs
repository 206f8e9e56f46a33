//! Reads the cabinet's picture, and the words in it, off a screenshot.

use image::{RgbImage, imageops};
use upright_board::{Font, HEIGHT, Ink, Pen, Rect, Screen, WIDTH};

/// The 292×240 picture that fills `area` of a screenshot, turned clockwise by `degrees`.
pub fn picture_in(screenshot: &RgbImage, area: Rect, degrees: u32) -> RgbImage {
    let shown =
        imageops::crop_imm(screenshot, area.x as u32, area.y as u32, area.width as u32, area.height as u32)
            .to_image();
    let upright = match degrees {
        90 => imageops::rotate270(&shown),
        180 => imageops::rotate180(&shown),
        270 => imageops::rotate90(&shown),
        _ => shown,
    };
    let middle = |at: u32, side: u32, pixels: i32| (2 * at + 1) * side / (2 * pixels as u32);
    RgbImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
        *upright.get_pixel(middle(x, upright.width(), WIDTH), middle(y, upright.height(), HEIGHT))
    })
}

/// Whether `text` stands anywhere in the picture, in one colour and any of the fonts.
pub fn reads(picture: &RgbImage, text: &str) -> bool {
    [Font::Normal, Font::Bold, Font::Large].into_iter().any(|font| {
        let mut sample = Screen::default();
        sample.text((0, 0), Pen::new(font, Ink::WHITE), text);
        let is_inked = |&(x, y): &(i32, i32)| sample.ink_at((x, y)) == Ink::WHITE;
        let area = |width, height| (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
        let inked: Vec<_> = area(WIDTH, HEIGHT).filter(is_inked).collect();
        let (width, height) = inked.iter().fold((0, 0), |(w, h), &(x, y)| (w.max(x + 1), h.max(y + 1)));
        area(WIDTH - width + 1, HEIGHT - height + 1).any(|(left, top)| {
            let color = |(x, y): (i32, i32)| picture.get_pixel((left + x) as u32, (top + y) as u32);
            area(width, height).all(|at| (color(at) == color(inked[0])) == is_inked(&at))
        })
    })
}

/// The part of the pixels that are not black.
pub fn lit(image: &RgbImage) -> f64 {
    image.pixels().filter(|pixel| pixel.0 != [0; 3]).count() as f64 / image.pixels().len() as f64
}

/// How many different colours there are.
pub fn colors(image: &RgbImage) -> usize {
    image.pixels().map(|pixel| pixel.0).collect::<std::collections::BTreeSet<_>>().len()
}
