//! Where the picture lies in a window, in physical pixels.

use std::ops::RangeInclusive;

use upright_board::{HEIGHT, Point, WIDTH};

use crate::{Rotation, Scaling, Settings};

const PICTURE: [f32; 2] = [WIDTH as f32, HEIGHT as f32];
/// How far the tube's glass pulls in the corners, as parts of half the width and half the height.
const CURVE: [f32; 2] = [0.022, 0.03];

/// The heights of a tube's picture, from NTSC's to PAL's: every line, and interlaced.
const TUBE_LINES: [RangeInclusive<f32>; 2] = [240.0..=288.0, 480.0..=576.0];

/// The shaders' uniform, `Place`. It is laid out alike in WGSL and in GLSL's std140.
pub type Place = [[f32; 2]; 6];

/// The picture's place in a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The window's width and height.
    pub window: [f32; 2],
    /// Where in the window the picture's first pixel has its outer corner.
    pub origin: [f32; 2],
    /// The direction in the window of the picture's rows: one step along an axis.
    pub across: [f32; 2],
    /// Window pixels to one of the picture's, along a row and down a column.
    pub scale: [f32; 2],
}

impl Layout {
    /// The largest picture that fits, in the middle, with its edges on whole pixels.
    pub fn new(window: [u32; 2], scaling: Scaling, rotation: Rotation) -> Self {
        Self::of(window, &Settings { scaling, rotation, ..Settings::default() })
    }

    /// The same, less the overscan and moved as the settings say.
    pub fn of(window: [u32; 2], settings: &Settings) -> Self {
        let room = room_of(window, settings);
        let size = size_in(room, settings);
        let shift = Self::shift(size, settings);
        let corner = [0, 1].map(|axis| ((room[axis] - size[axis]) / 2.0 + shift[axis]).floor());
        Self::placed(window, settings.rotation, corner, size)
    }

    /// How far the settings move a picture of this size, in the window's pixels.
    pub(crate) fn shift(size: [f32; 2], settings: &Settings) -> [f32; 2] {
        let shift = [settings.position_x, settings.position_y];
        [0, 1].map(|axis| f32::from(shift[axis]) * (size[axis] / PICTURE[axis]))
    }

    /// A picture with this corner and size, in the window as the player sees it.
    pub(crate) fn placed(
        window: [u32; 2],
        rotation: Rotation,
        [left, top]: [f32; 2],
        size: [f32; 2],
    ) -> Self {
        let window = window.map(|side| side.max(1) as f32);
        let scale = [size[0] / PICTURE[0], size[1] / PICTURE[1]];
        let (origin, across) = match rotation {
            Rotation::None => ([left, top], [1.0, 0.0]),
            Rotation::Right => ([window[0] - top, left], [0.0, 1.0]),
            Rotation::Half => ([window[0] - left, window[1] - top], [-1.0, 0.0]),
            Rotation::Left => ([top, window[1] - left], [0.0, -1.0]),
        };
        Self { window, origin, across, scale }
    }

    /// What the shaders need to know of it.
    pub fn place(self) -> Place {
        self.place_of(PICTURE)
    }

    pub(crate) fn place_of(self, texture: [f32; 2]) -> Place {
        [self.window, self.origin, self.across, self.scale, CURVE, texture.map(f32::recip)]
    }

    /// The window's width and height as the player sees them.
    pub(crate) fn room(self) -> [f32; 2] {
        if self.across[0] == 0.0 { [self.window[1], self.window[0]] } else { self.window }
    }

    /// The layout of a texture of `size` that covers the window, the same way up.
    pub(crate) fn over_the_room(self, size: [u32; 2]) -> Self {
        let [cos, sin] = self.across;
        let far_side = |is_far: bool, side: f32| if is_far { side } else { 0.0 };
        let origin = [far_side(cos - sin < 0.0, self.window[0]), far_side(cos + sin < 0.0, self.window[1])];
        Self { origin, scale: [0, 1].map(|axis| self.room()[axis] / size[axis] as f32), ..self }
    }

    /// The layout of a texture of `size` that covers a part of the window as the player sees it, the same way up.
    pub(crate) fn over_part(self, size: [u32; 2], [left, top]: [f32; 2], part: [f32; 2]) -> Self {
        let ([cos, sin], [x, y]) = (self.across, self.over_the_room(size).origin);
        let origin = [x + left * cos - top * sin, y + left * sin + top * cos];
        Self { origin, scale: [0, 1].map(|axis| part[axis] / size[axis] as f32), ..self }
    }

    /// The picture's left, top, right and bottom in the window as the player sees it.
    pub(crate) fn edges_in_room(self) -> [f32; 4] {
        let [left, top] = self.over_the_room([1; 2]).along(self.origin);
        [left, top, left + self.scale[0] * PICTURE[0], top + self.scale[1] * PICTURE[1]]
    }

    /// The picture's left, top, right and bottom in the window's own rows and columns, cut to the window.
    pub(crate) fn edges_in_window(self) -> [u32; 4] {
        let ([cos, sin], [x, y]) = (self.across, self.origin);
        let [width, height] = [0, 1].map(|axis| self.scale[axis] * PICTURE[axis]);
        let (far_x, far_y) = (x + width * cos - height * sin, y + width * sin + height * cos);
        let edges = [x.min(far_x), y.min(far_y), x.max(far_x), y.max(far_y)];
        std::array::from_fn(|edge| edges[edge].round().clamp(0.0, self.window[edge % 2]) as u32)
    }

    /// How far a place in the window is from the origin, along a row and down a column.
    fn along(self, at: [f32; 2]) -> [f32; 2] {
        let (x, y) = (at[0] - self.origin[0], at[1] - self.origin[1]);
        let [cos, sin] = self.across;
        [x * cos + y * sin, y * cos - x * sin]
    }

    /// The picture's pixel that is seen at a place in the window. It may lie outside the picture.
    pub fn to_picture(self, at: [f32; 2], curved: bool) -> Point {
        let flat = [0, 1].map(|axis| self.along(at)[axis] / self.scale[axis]);
        let [x, y] = if curved { behind_glass(flat) } else { flat };
        Point::new(x.floor() as i32, y.floor() as i32)
    }
}

/// Whether a screen of this many lines is a real tube, by what the owner has set.
pub(crate) fn is_tube(lines: f32, settings: &Settings) -> bool {
    let is_set_up_for_one = settings.scaling == Scaling::Stretch && !settings.rotation.is_sideways();
    is_set_up_for_one && TUBE_LINES.iter().any(|tube| tube.contains(&lines))
}

/// A window's width and height as the player sees them.
pub(crate) fn room_of(window: [u32; 2], settings: &Settings) -> [f32; 2] {
    let [width, height] = window.map(|side| side.max(1) as f32);
    if settings.rotation.is_sideways() { [height, width] } else { [width, height] }
}

pub(crate) fn without_overscan(room: [f32; 2], settings: &Settings) -> [f32; 2] {
    let overscan = [settings.overscan_x, settings.overscan_y];
    [0, 1].map(|axis| (room[axis] * (1.0 - f32::from(overscan[axis]) / 100.0)).round().max(1.0))
}

/// The picture's width and height in the window's pixels.
fn size_in(room: [f32; 2], settings: &Settings) -> [f32; 2] {
    let space = without_overscan(room, settings);
    if is_tube(room[1], settings) {
        // A tube shows each line, so none may be dropped or doubled to fit.
        [space[0], room[1] - room[1] % PICTURE[1]]
    } else {
        size_within(space, settings.scaling)
    }
}

/// The largest picture that fits a space.
pub(crate) fn size_within([width, height]: [f32; 2], scaling: Scaling) -> [f32; 2] {
    let factor = (width / PICTURE[0]).min(height / PICTURE[1]).floor();
    match scaling {
        Scaling::Stretch => [width, height],
        Scaling::Integer if factor >= 1.0 => PICTURE.map(|side| side * factor),
        Scaling::Integer | Scaling::FourByThree => {
            [width.min((height * 4.0 / 3.0).round()), height.min((width * 3.0 / 4.0).round())]
        }
    }
}

/// The same sum as `behind_glass` in the CRT shader, but with no more bend beyond the edges.
fn behind_glass(flat: [f32; 2]) -> [f32; 2] {
    let centred = [0, 1].map(|axis| flat[axis] / PICTURE[axis] * 2.0 - 1.0);
    [0, 1].map(|axis| {
        let bend = 1.0 + CURVE[axis] * centred[1 - axis].powi(2).min(1.0);
        (centred[axis] * bend + 1.0) / 2.0 * PICTURE[axis]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_by_three_fills_one_side_and_integer_takes_a_whole_factor() {
        let place = |window, scaling| {
            let layout = Layout::new(window, scaling, Rotation::None);
            (layout.origin, [0, 1].map(|axis| (layout.scale[axis] * PICTURE[axis]).round()))
        };
        assert_eq!(place([1920, 1080], Scaling::FourByThree), ([240.0, 0.0], [1440.0, 1080.0]));
        assert_eq!(place([1280, 1024], Scaling::FourByThree), ([0.0, 32.0], [1280.0, 960.0]));
        assert_eq!(place([1920, 1080], Scaling::Integer), ([376.0, 60.0], [1168.0, 960.0]));
        assert_eq!(place([200, 200], Scaling::Integer), ([0.0, 25.0], [200.0, 150.0]));
        assert_eq!(place([0, 0], Scaling::FourByThree), ([0.0, 0.0], [1.0, 1.0]));
    }

    #[test]
    fn stretch_fills_the_screen_and_keeps_a_tubes_lines_whole() {
        let edges = |window, overscan, shift| {
            let settings = Settings {
                scaling: Scaling::Stretch,
                overscan_x: overscan,
                overscan_y: overscan,
                position_y: shift,
                ..Settings::default()
            };
            Layout::of(window, &settings).edges_in_room().map(f32::round)
        };
        assert_eq!(edges([2560, 240], 0, 0), [0.0, 0.0, 2560.0, 240.0]);
        assert_eq!(edges([720, 480], 0, 0), [0.0, 0.0, 720.0, 480.0]);
        assert_eq!(edges([720, 576], 0, 0), [0.0, 48.0, 720.0, 528.0]);
        assert_eq!(edges([720, 480], 10, -3), [36.0, -6.0, 684.0, 474.0]);
        assert_eq!(edges([1920, 1080], 10, 0), [96.0, 54.0, 1824.0, 1026.0]);
    }

    #[test]
    fn position_moves_the_picture_as_the_player_sees_it() {
        for rotation in Rotation::ALL {
            let settings = Settings { rotation, position_x: 4, position_y: -2, ..Settings::default() };
            let [left, top, ..] = Layout::of([960, 960], &settings).edges_in_room();
            assert_eq!([left, top], [13.0, 114.0], "{rotation:?}");
        }
    }

    #[test]
    fn the_mouse_finds_the_corners_through_every_rotation() {
        for (rotation, first, last) in [
            (Rotation::None, [0.5, 100.5], [799.5, 699.5]),
            (Rotation::Right, [699.5, 0.5], [100.5, 799.5]),
            (Rotation::Half, [799.5, 699.5], [0.5, 100.5]),
            (Rotation::Left, [100.5, 799.5], [699.5, 0.5]),
        ] {
            let layout = Layout::new([800, 800], Scaling::FourByThree, rotation);
            assert_eq!(layout.to_picture(first, false), Point::new(0, 0), "{rotation:?}");
            assert_eq!(layout.to_picture(last, false), Point::new(WIDTH - 1, HEIGHT - 1), "{rotation:?}");
        }
    }

    #[test]
    fn the_glass_moves_the_corners_but_not_the_middle() {
        let layout = Layout::new([960, 720], Scaling::FourByThree, Rotation::None);
        assert_eq!(layout.to_picture([481.0, 361.0], true), Point::new(146, 120));
        assert_eq!(layout.to_picture([0.0, 0.0], true), Point::new(-4, -4));
    }
}
