//! A score's GIFs, which play unasked.

use upright_board::SECOND;
use upright_engine::Wasmtime;
use upright_rack::Rom;
use upright_testkit::FlashChecker;

use crate::rig::{Database, Site, strobe};

/// Each picture of a GIF as a browser shows it, in RGB, with the sixtieths of a second that it lasts.
fn shown(file: &[u8]) -> Vec<(Vec<u8>, u32)> {
    let decoder = gif::Decoder::new(file).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let mut canvas = vec![[0; 3]; usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut pictures = Vec::new();
    for frame in decoder.into_iter().map(Result::unwrap) {
        for (pixel, &index) in canvas.iter_mut().zip(frame.buffer.iter()) {
            if frame.transparent != Some(index) {
                *pixel = palette[usize::from(index)];
            }
        }
        pictures.push((canvas.as_flattened().to_vec(), u32::from(frame.delay) * SECOND / 100));
    }
    pictures
}

#[test]
fn a_strobing_game_keeps_to_the_flash_rule_however_often_its_picture_loops() {
    // The shorter game has only two flashes, which the limiter lets through.
    for frames in [2 * SECOND, 12] {
        let (database, rom) =
            (Database::sqlite(), Rom::from_wasm(&strobe::wasm(frames), &Wasmtime::UNCACHED).unwrap());
        let site = Site::configured(&database, |config| config.rack.insert(rom.clone()));
        site.join("Ada").upload(&strobe::game(&rom)).json(201);
        let pictures = shown(&site.get("/scores/1/ending.gif").body);
        assert!(pictures.iter().any(|(rgb, _)| rgb[0] == u8::MAX), "the game is shown");

        let mut checker = FlashChecker::default();
        let looped =
            pictures.iter().cycle().flat_map(|(rgb, lasts)| std::iter::repeat_n(rgb, *lasts as usize));
        for rgb in looped.take(5 * SECOND as usize) {
            checker.check(rgb).unwrap();
        }
    }
}
