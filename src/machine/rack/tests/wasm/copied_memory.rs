//! In a browser the imports work on copies of a cartridge's memory. They must do exactly what they do in place.

use upright_board::Dice;
use upright_rack::engine::{HOST_FAILED, Host, Memory};

const MEMORY_BYTES: usize = 100_000;
const CANVAS: i32 = 16;
const STRUCTURE: i32 = 64;
const CORNERS: i32 = 128;
const PIXELS: i32 = 10_000;
/// Art lies before the picture, and after it.
const ART: [i32; 2] = [1000, 90_000];

struct Bytes {
    bytes: Vec<u8>,
    is_in_place: bool,
}

impl Memory for Bytes {
    fn size(&self) -> usize {
        self.bytes.len()
    }

    fn read(&self, address: usize, into: &mut [u8]) {
        into.copy_from_slice(&self.bytes[address..][..into.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.bytes[address..][..bytes.len()].copy_from_slice(bytes);
    }

    fn in_place(&mut self) -> Option<&mut [u8]> {
        self.is_in_place.then_some(&mut self.bytes)
    }
}

fn between(dice: &mut Dice, least: i32, most: i32) -> i32 {
    least + dice.below((most - least + 1) as u32) as i32
}

/// An import's number, its arguments after the canvas, and the words at `STRUCTURE`.
fn random_call(dice: &mut Dice) -> (i32, [i32; 6], [i32; 8]) {
    let [x, y, to_x, to_y] = [(); 4].map(|()| between(dice, -60, 300));
    let [width, height] = [(); 2].map(|()| between(dice, 1, 40));
    let (ink, flip, art) = (between(dice, 0, 15), between(dice, 0, 7), dice.pick(&ART));
    let angle = between(dice, 0, 1) * between(dice, 0, 65_535);
    let (import, mut structure) = (between(dice, 0, 7), [art, width, height, 0, 0, 0, 0, 0]);
    let arguments = match import {
        0 | 1 => [x, y, to_x, to_y, ink, 0],
        2 => [x, y, to_x, flip, ink, 0],
        3 => [x, y, to_x, ink, 0, 0],
        4 => [CORNERS, flip, ink, 0, 0, 0],
        5 => [x, y, flip % 4, ink, art, width],
        6 => [STRUCTURE, x, y, flip, angle, dice.pick(&[0, art])],
        _ => {
            structure[3..].copy_from_slice(&[flip % 2, dice.pick(&ART), 8, 5, 40]);
            [STRUCTURE, x, y, 0, 0, 0]
        }
    };
    (import, arguments, structure)
}

#[test]
fn every_import_draws_and_costs_the_same_on_copies() {
    let mut dice = Dice::new(1);
    let noise = Vec::from_iter((0..MEMORY_BYTES).map(|_| dice.pick(&[0, 0, 0, 1, 7, b'A', b'W', 255])));
    let (mut hosts, mut changed) = ([Host::default(), Host::default()], [0; 8]);
    for _ in 0..3000 {
        let (import, [a, b, c, d, e, f], structure) = random_call(&mut dice);
        let clip =
            if dice.chance(1, 2) { [0, 0, 292, 240] } else { [(); 4].map(|()| between(&mut dice, -50, 300)) };
        let corners = [(); 14].map(|()| between(&mut dice, -60, 300));
        let mut before = noise.clone();
        for (address, words) in
            [(CANVAS, &[PIXELS][..]), (CANVAS + 4, &clip), (STRUCTURE, &structure), (CORNERS, &corners)]
        {
            let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
            before[address as usize..][..bytes.len()].copy_from_slice(&bytes);
        }
        let call = [import, 1_000_000, CANVAS, a, b, c, d, e, f];
        let [in_place, copied] = [0, 1].map(|host| {
            let mut memory = Bytes { bytes: before.clone(), is_in_place: host == 0 };
            (hosts[host].serve(&mut memory, call), memory.bytes)
        });
        assert!(in_place == copied && copied.0 != HOST_FAILED, "{call:?} within {clip:?}");
        changed[import as usize] += u32::from(copied.1 != before);
    }
    assert!(changed.iter().all(|&count| count > 50), "{changed:?}");
}
