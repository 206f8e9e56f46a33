//! What fills the glass round the picture: side art and an instruction card, or the owner's own picture.
//!
//! A [`Bezel`] is composed when the window or the card changes. A host draws it once for each of its
//! [`margins`](Bezel::margins), through [`Pass::Sharp`](crate::passes::Pass::Sharp), and copies those to each frame.

mod canvas;
mod card;
mod opening;
mod side_art;

use upright_board::{Point, Rect};

use self::canvas::Canvas;
pub use self::card::{Card, CardControl};
pub use self::opening::{Fit, Opening};
use crate::passes::{Layout, Place, Quad, quad};

/// The art is drawn for a picture this high, and enlarged with it.
const PICTURE_HEIGHT: f32 = 540.0;
/// However the window is shaped, the art has no longer side. Every driver takes a texture of this size.
pub const LONGEST_SIDE: u32 = 2048;
/// A narrower margin is left black.
const NARROWEST_BAR: i32 = 12;

/// A part of the window beside, above or below the picture, in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    /// Its left and top.
    pub corner: [u32; 2],
    /// Its width and height, which are never zero.
    pub size: [u32; 2],
}

/// Art that lies behind the game's picture, so that only its margins are shown.
pub struct Bezel {
    /// Its width and height.
    pub size: [u32; 2],
    /// Four bytes a pixel, row by row.
    pub rgba: Vec<u8>,
    /// Where the game's picture lies.
    picture: Layout,
    /// Where the art lies. Beyond it, the margins are black.
    art: Layout,
}

impl Bezel {
    /// Our own art. None if the picture leaves no room for any.
    pub fn of_side_art(card: &Card, picture: Layout) -> Option<Self> {
        let (room, edges @ [_, top, _, bottom]) = (picture.room(), picture.edges_in_room());
        let scale =
            ((bottom - top) / PICTURE_HEIGHT).max(room[0].max(room[1]) / LONGEST_SIDE as f32).max(1.0);
        let size = room.map(|side| (side / scale).round().max(1.0) as u32);
        let mut canvas = Canvas::new(size[0] as i32, size[1] as i32);
        let (whole, enlarged) = (canvas.area(), picture.over_the_room(size).scale);
        let [left, top, right, bottom] =
            std::array::from_fn(|edge| (edges[edge] / enlarged[edge % 2]).round() as i32);
        if left.min(whole.width - right) >= NARROWEST_BAR {
            let second = Rect { x: right, width: whole.width - right, ..whole };
            side_art::draw_sides(&mut canvas, Rect { width: left, ..whole }, second);
            card::paste(
                card,
                &mut canvas,
                second.inset(7),
                Point::new(second.centre().x + 2, whole.height * 2 / 5),
            );
        } else if top.min(whole.height - bottom) >= NARROWEST_BAR {
            let second = Rect { y: bottom, height: whole.height - bottom, ..whole };
            side_art::draw_top_and_bottom(&mut canvas, Rect { height: top, ..whole }, second);
            card::paste(card, &mut canvas, second.inset(30), second.centre());
        } else {
            return None;
        }
        Some(Self::of_picture(size, canvas.into_rgba(), picture))
    }

    /// Any picture, stretched over the window and turned with the game's.
    pub fn of_picture(size: [u32; 2], rgba: Vec<u8>, picture: Layout) -> Self {
        Self { size, rgba, picture, art: picture.over_the_room(size) }
    }

    /// Art that has the game's picture in its window.
    pub fn of_frame(size: [u32; 2], rgba: Vec<u8>, Fit { picture, art_corner, art_size }: Fit) -> Self {
        Self { size, rgba, picture, art: picture.over_part(size, art_corner, art_size) }
    }

    /// Darkens it as the cabinet darkens its picture.
    pub fn dim(&mut self) {
        for pixel in self.rgba.as_chunks_mut::<4>().0 {
            pixel[..3].iter_mut().for_each(|level| *level /= 3);
        }
    }

    /// Where the art lies in the window.
    pub fn layout(&self) -> Layout {
        self.art
    }

    /// All of the window that the game's picture leaves.
    pub fn margins(&self) -> Vec<Margin> {
        let [width, height] = self.picture.window.map(|side| side as u32);
        let [left, top, right, bottom] = self.picture.edges_in_window();
        let margins = [
            Margin { corner: [0, 0], size: [left, height] },
            Margin { corner: [right, 0], size: [width - right, height] },
            Margin { corner: [left, 0], size: [right - left, top] },
            Margin { corner: [left, bottom], size: [right - left, height - bottom] },
        ];
        margins.into_iter().filter(|margin| !margin.size.contains(&0)).collect()
    }

    /// What the shader needs to know, to draw its [`quad`](Self::quad) into a target that is this margin alone.
    pub fn place_in(&self, margin: Margin) -> Place {
        let origin = [0, 1].map(|axis| self.art.origin[axis] - margin.corner[axis] as f32);
        let layout = Layout { window: margin.size.map(|side| side as f32), origin, ..self.art };
        layout.place_of(self.size.map(|side| side as f32))
    }

    /// The whole of it.
    pub fn quad(&self) -> Quad {
        quad([0.0, 0.0, self.size[0] as f32, self.size[1] as f32])
    }
}

#[cfg(test)]
mod tests {
    use upright_board::{Dice, Screen};

    use super::*;
    use crate::{Rotation, Scaling, Settings};

    fn card() -> Card {
        let control =
            |is_stick, does: &str, key: &str| CardControl { is_stick, does: does.into(), key: key.into() };
        Card {
            title: "Robostorm".into(),
            about: "Save the last humans from the robots".into(),
            controls: vec![
                control(true, "MOVE", "WASD"),
                control(true, "FIRE", "ARROWS"),
                control(false, "PAUSE", "P"),
            ],
            price: "FREE PLAY".into(),
        }
    }

    fn layout(window: [u32; 2], rotation: Rotation) -> Layout {
        Layout::new(window, Scaling::FourByThree, rotation)
    }

    #[test]
    fn the_card_shows_beside_or_below_the_picture_on_every_common_screen() {
        for window in [[1280, 720], [1920, 1080], [1920, 1200], [3440, 1440], [3840, 2160], [1080, 1920]] {
            let draw = |card: &Card| Bezel::of_side_art(card, layout(window, Rotation::None)).unwrap().rgba;
            assert_ne!(draw(&card()), draw(&Card { price: "1 COIN".into(), ..card() }), "{window:?}");
        }
    }

    #[test]
    fn its_margins_cover_once_all_that_the_picture_leaves() {
        let mut dice = Dice::new(5);
        for _ in 0..40 {
            let window = [dice.below(200) + 1, dice.below(200) + 1];
            let settings = Settings {
                rotation: Rotation::ALL[dice.below(4) as usize],
                overscan_x: dice.below(20) as u8,
                position_x: dice.range(-20..=20) as i8,
                position_y: dice.range(-20..=20) as i8,
                ..Settings::default()
            };
            let picture = Layout::of(window, &settings);
            let margins = Bezel::of_picture([1, 1], vec![0; 4], picture).margins();
            let mut covered = 0;
            for at in (0..window[0] * window[1]).map(|place| [place % window[0], place / window[0]]) {
                let holds = |it: &&Margin| {
                    (0..2).all(|axis| (it.corner[axis]..it.corner[axis] + it.size[axis]).contains(&at[axis]))
                };
                let is_left =
                    !Screen::BOUNDS.contains(picture.to_picture(at.map(|at| at as f32 + 0.5), false));
                assert_eq!(
                    margins.iter().filter(holds).count(),
                    usize::from(is_left),
                    "{at:?} in {picture:?}"
                );
                covered += u32::from(is_left);
            }
            assert_eq!(margins.iter().map(|it| it.size[0] * it.size[1]).sum::<u32>(), covered, "{picture:?}");
        }
    }

    #[test]
    fn a_screen_that_the_picture_fills_has_none() {
        assert!(Bezel::of_side_art(&card(), layout([1024, 768], Rotation::None)).is_none());
        assert!(Bezel::of_side_art(&card(), layout([768, 1024], Rotation::Left)).is_none());
    }

    #[test]
    fn a_turned_monitor_gets_the_art_of_its_upright_shape() {
        let draw = |window, rotation| Bezel::of_side_art(&card(), layout(window, rotation)).unwrap().rgba;
        assert_eq!(draw([1920, 1080], Rotation::Right), draw([1080, 1920], Rotation::None));
        assert_eq!(draw([1920, 1080], Rotation::Half), draw([1920, 1080], Rotation::None));
    }

    #[test]
    fn any_window_and_any_words_make_a_texture_that_a_driver_takes() {
        let mut dice = Dice::new(18);
        for _ in 0..40 {
            let window = [dice.below(16_000), dice.below(700)];
            let words = "W".repeat(dice.below(90) as usize);
            let card = Card { title: words.clone(), about: words, ..card() };
            if let Some(bezel) =
                Bezel::of_side_art(&card, layout(window, Rotation::ALL[dice.below(4) as usize]))
            {
                assert!(bezel.size.iter().all(|&side| side <= LONGEST_SIDE), "{window:?}");
                assert_eq!(bezel.rgba.len() as u32, bezel.size[0] * bezel.size[1] * 4);
            }
        }
    }
}
