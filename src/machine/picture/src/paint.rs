//! From slots to colours, and from colours to RGBA. Each table has at most 16 entries, so one
//! instruction looks up 16 pixels.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use upright_board::{Color, Screen};

use crate::picture::{COLUMNS, ROWS};

const RUN: usize = 16;
const _: () = assert!((COLUMNS * ROWS).is_multiple_of(RUN));

/// Gives each pixel the colour of its slot.
pub(crate) fn colors(colors: &mut [Color], screen: &Screen, upside_down: bool) {
    dispatch!(Level::new(), simd => {
        let palette = u8x16::simd_from(simd, screen.palette.0.map(|color| color.0));
        for (run, &slots) in colors.as_chunks_mut().0.iter_mut().zip(screen.slots().as_chunks::<RUN>().0) {
            let looked_up = palette.swizzle_dyn_within_blocks(u8x16::simd_from(simd, slots) & 15);
            *run = <[u8; RUN]>::from(looked_up).map(Color);
        }
    });
    if upside_down {
        colors.reverse();
    }
}

/// Writes four bytes for each colour: RGBA, or with `BLUE_FIRST`, BGRA.
pub(crate) fn four_bytes<const BLUE_FIRST: bool>(out: &mut [u8], colors: &[Color]) {
    let levels: [[u8; RUN]; 3] = std::array::from_fn(|channel| {
        std::array::from_fn(|bits| Color::new(bits as u8, bits as u8, bits as u8).rgb()[channel])
    });
    dispatch!(Level::new(), simd => {
        let [reds, greens, blues] = levels.map(|levels| u8x16::simd_from(simd, levels));
        for (pixels, run) in out.as_chunks_mut().0.iter_mut().zip(colors.as_chunks::<RUN>().0) {
            let run = u8x16::simd_from(simd, run.map(|color| color.0));
            let mut channels = [
                reds.swizzle_dyn_within_blocks(run & 7),
                greens.swizzle_dyn_within_blocks(run >> 3 & 7),
                blues.swizzle_dyn_within_blocks(run >> 6),
                u8x16::splat(simd, u8::MAX),
            ];
            if BLUE_FIRST {
                channels.swap(0, 2);
            }
            simd.store_four_interleaved_u8x16(channels, pixels);
        }
    });
}

#[cfg(test)]
mod tests {
    use upright_board::{Color, Dice, Palette, Screen};

    use crate::Picture;

    #[test]
    fn every_colour_comes_out_as_the_board_defines_it() {
        let (mut screen, mut picture, mut dice) = (Screen::default(), Picture::default(), Dice::new(1));
        screen.slots_mut().fill_with(|| dice.roll() as u8);
        let mut rgba = vec![0; screen.slots().len() * 4];
        for sixteenth in 0..16 {
            screen.palette = Palette(std::array::from_fn(|slot| Color(sixteenth * 16 + slot as u8)));
            picture.update(&screen);
            picture.write_rgba(&mut rgba);
            let rgb = screen.to_rgb();
            let opaque = rgb.chunks(3).flat_map(|rgb| [rgb[0], rgb[1], rgb[2], u8::MAX]);
            assert!(opaque.eq(rgba.iter().copied()), "colours from {}", sixteenth * 16);
            picture.write_bgra(&mut rgba);
            let blue_first = rgb.chunks(3).flat_map(|rgb| [rgb[2], rgb[1], rgb[0], u8::MAX]);
            assert!(blue_first.eq(rgba.iter().copied()), "colours from {}", sixteenth * 16);
        }
    }
}
