//! The functions that the kit's Lua gets in its table `native`.

mod cabinet;
mod images;
pub mod layers;
mod numbers;
mod shapes;
mod words;

use std::ptr;

use upright_board::{Angle, Ink, Point, Screen};

use crate::lua::{Call, Done, Mistake, Native, Thread, serve};
use crate::machine::{Machine, Phase};

/// Far outside the screen, and well inside what the board's sums can take.
const FARTHEST_PIXEL: f64 = 100_000.0;
/// The raw value of a `Fixed` of 1.
const FIXED_ONE: f64 = 65536.0;

macro_rules! natives {
    ($($module:ident: $($name:ident)+;)+) => {
        &[$($({
            extern "C" fn from_lua(thread: Thread) -> i32 {
                serve(thread, stringify!($name), $module::$name)
            }
            Native(concat!(stringify!($name), "\0").as_ptr().cast(), Some(from_lua))
        },)+)+ Native(ptr::null(), None)]
    };
}

pub const ALL: &[Native] = natives! {
    cabinet: entry kit_source log setup option report is_playing play music notes rumble lose_life hand_over aim_from
        remember recall picture_facts;
    shapes: clear plot pixel line rect fill circle disc polygon camera clip color cycle blink color_of burst points
        sparks;
    words: text text_width logo score_line high_score;
    images: load_image image_of_slots cut_image image_pixel sprite touches;
    layers: make_tileset make_layer free_layer get_tile set_tile set_solidity wrap_layer draw_layer move_box
        floor_under cast;
    numbers: seed random sin cos angle;
};

impl Machine {
    /// The screen, for a native that must not tell a step what has been drawn.
    fn screen(&mut self) -> Result<&mut Screen, Mistake> {
        if self.phase == Phase::Drawing { Ok(&mut self.screen) } else { Err(Mistake::OnlyWhileDrawing) }
    }

    fn paint(&mut self, draw: impl FnOnce(&mut Screen)) -> Done {
        let clip = self.clip;
        self.screen()?.clipped(clip, draw);
        Ok(())
    }

    /// Where on the screen two arguments are, through the camera.
    fn on_screen(&self, call: &Call, place: i32) -> Result<Point, Mistake> {
        Ok(call.point(place)? - self.game.camera)
    }
}

fn pixels(number: f64) -> i32 {
    number.floor().clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL) as i32
}

impl Call {
    fn pixels(&self, place: i32) -> Result<i32, Mistake> {
        self.number(place).map(pixels)
    }

    /// Such as a score, which is never negative.
    fn count(&self, place: i32) -> Result<u32, Mistake> {
        Ok(self.whole(place)?.clamp(0, u32::MAX.into()) as u32)
    }

    /// From this argument and the next.
    fn point(&self, place: i32) -> Result<Point, Mistake> {
        Ok(Point::new(self.pixels(place)?, self.pixels(place + 1)?))
    }

    /// White if it is left out.
    fn ink(&self, place: i32) -> Result<Ink, Mistake> {
        Ok(Ink::slot(self.whole_or(place, Ink::WHITE.number().into())? as u8))
    }

    /// From degrees.
    fn angle(&self, place: i32) -> Result<Angle, Mistake> {
        Ok(Angle::from_raw((self.number(place)? * 65536.0 / 360.0).round() as i64 as u16))
    }

    /// The item of a list that an argument numbers. Only the kit makes such numbers.
    fn one_of<'a, T>(&self, place: i32, list: &'a [T], what: &str) -> Result<&'a T, Mistake> {
        let item = self.whole(place).ok().and_then(|number| list.get(usize::try_from(number).ok()?));
        item.ok_or_else(|| Mistake::Other(format!("that is not {what}")))
    }
}
