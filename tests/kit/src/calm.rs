//! How much of the flash limiter a game's calm form needs.

use upright_board::{HEIGHT, Screen, WIDTH};
use upright_picture::Picture;

/// The pixels that the limiter held back over a run of frames.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limited {
    /// Their share of the picture in percent, averaged over the frames.
    pub mean_percent: f64,
    /// The same in the worst frame.
    pub worst_percent: f64,
}

impl Limited {
    /// Has `draw` draw each of `frames` frames on a clear, calm screen, and puts them through the limiter.
    pub fn over(frames: u32, mut draw: impl FnMut(u32, &mut Screen)) -> Self {
        let (mut screen, mut picture, mut limited) = (Screen::default(), Picture::default(), Self::default());
        screen.calm = true;
        for frame in 0..frames {
            screen.clear();
            draw(frame, &mut screen);
            picture.update(&screen);
            let (drawn, shown) = (screen.to_rgb(), picture.to_rgb());
            let pixels = drawn.as_chunks::<3>().0.iter().zip(shown.as_chunks::<3>().0);
            let held_back = pixels.filter(|(drawn, shown)| drawn != shown).count();
            let percent = 100.0 * held_back as f64 / f64::from(WIDTH * HEIGHT);
            limited.mean_percent += percent / f64::from(frames);
            limited.worst_percent = limited.worst_percent.max(percent);
        }
        limited
    }
}
