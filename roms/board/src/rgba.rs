//! From palette slots to the bytes that a window or a file takes.

use crate::Screen;

/// Pixels whose slots are read as one number, and the bits of it that count.
const RUN: usize = 8;
const LOW_NIBBLES: u64 = u64::from_ne_bytes([15; RUN]);

impl Screen {
    /// Writes four bytes a pixel, row by row, for as many pixels as `out` has room for.
    pub fn write_rgba(&self, out: &mut [u8]) {
        let colors = self.palette.0.map(|color| {
            let [red, green, blue] = color.rgb();
            [red, green, blue, 255]
        });
        // Two pixels to a look-up halves the loads and stores.
        let pairs: [[[u8; 4]; 2]; 256] = std::array::from_fn(|both| [colors[both & 15], colors[both >> 4]]);
        let pixels = out.as_chunks_mut::<4>().0;
        let count = pixels.len().min(self.slots().len());
        let (runs, last_pixels) = pixels[..count].as_chunks_mut::<RUN>();
        let (slot_runs, last_slots) = self.slots()[..count].as_chunks::<RUN>();
        for (run, slots) in runs.iter_mut().zip(slot_runs) {
            let slots = u64::from_le_bytes(*slots) & LOW_NIBBLES;
            // Most of a picture is background, which can be written with wider stores.
            if slots == 0 {
                *run = [colors[0]; RUN];
                continue;
            }
            let packed = slots | slots >> 4;
            for (place, pair) in run.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                *pair = pairs[usize::from((packed >> (16 * place)) as u8)];
            }
        }
        for (pixel, slot) in last_pixels.iter_mut().zip(last_slots) {
            *pixel = colors[usize::from(slot & 15)];
        }
    }

    /// Three bytes a pixel, row by row.
    pub fn to_rgb(&self) -> Vec<u8> {
        let colors = self.palette.0.map(|color| color.rgb());
        self.slots().iter().map(|slot| colors[usize::from(slot & 15)]).collect::<Vec<_>>().into_flattened()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Dice, Screen};

    #[test]
    fn rgba_is_rgb_made_opaque_for_as_many_pixels_as_there_is_room() {
        let (mut screen, mut dice) = (Screen::default(), Dice::new(1));
        screen.slots_mut().fill_with(|| dice.roll() as u8);
        screen.slots_mut()[100..200].fill(0);
        let whole: Vec<u8> =
            screen.to_rgb().chunks(3).flat_map(|rgb| [rgb[0], rgb[1], rgb[2], 255]).collect();
        for room in [0, 3, 4, 30, 32, 77, whole.len(), whole.len() + 50] {
            let mut out = vec![1; room];
            screen.write_rgba(&mut out);
            let (written, spare) = out.split_at((room / 4 * 4).min(whole.len()));
            assert!(
                written == &whole[..written.len()] && spare.iter().all(|&byte| byte == 1),
                "{room} bytes"
            );
        }
    }
}
