//! The see-through window in an owner's art, and how the picture is fitted to it.

use upright_board::{Point, Rect};

use crate::passes::Layout;
use crate::passes::layout::{is_tube, room_of, size_within, without_overscan};
use crate::{Scaling, Settings};

/// A window spans at least this part of the art each way. A smaller gap is a detail of the art.
const LEAST_SPAN: f32 = 0.1;
/// A window fills at least this part of the box round it, as an oval does and a clear border does not.
const LEAST_FILL: f32 = 0.75;
/// A picture that comes this close to filling the window is stretched the rest of the way.
const NEARLY_FULL: f32 = 0.97;

/// The window in an owner's art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    art_size: [u32; 2],
    /// The box round it, in the art's pixels.
    area: Rect,
}

/// Where the art and the picture lie on a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The game's picture.
    pub picture: Layout,
    /// The art's left and top, as the player sees the screen.
    pub(super) art_corner: [f32; 2],
    /// Its width and height there.
    pub(super) art_size: [f32; 2],
}

impl Opening {
    /// The largest patch that is less than half opaque and has the shape of a window. `rgba` has four bytes a
    /// pixel, row by row.
    pub fn find(art_size: [u32; 2], rgba: &[u8]) -> Option<Self> {
        let [width, height] = art_size.map(|side| side as usize);
        let mut is_clear: Vec<bool> = rgba.as_chunks::<4>().0.iter().map(|pixel| pixel[3] < 128).collect();
        let mut largest: Option<(usize, Rect)> = None;
        for place in 0..is_clear.len() {
            if !is_clear[place] {
                continue;
            }
            let (pixels, area) = take_patch(&mut is_clear, width, place);
            let [across, down] = [area.width as f32, area.height as f32];
            let is_window = across >= LEAST_SPAN * width as f32
                && down >= LEAST_SPAN * height as f32
                && pixels as f32 >= LEAST_FILL * across * down;
            if is_window && largest.is_none_or(|(most, _)| pixels > most) {
                largest = Some((pixels, area));
            }
        }
        largest.map(|(_, area)| Self { art_size, area })
    }

    /// Makes the art as large as the screen takes, and the picture as large as its window takes. The art keeps
    /// its shape unless the scaling is `stretch`. None on a real tube, whose lines the picture must have whole.
    pub fn fit(self, window: [u32; 2], settings: &Settings) -> Option<Fit> {
        let room = room_of(window, settings);
        if is_tube(room[1], settings) {
            return None;
        }
        let (space, own) = (without_overscan(room, settings), self.art_size.map(|side| side as f32));
        let factor = (space[0] / own[0]).min(space[1] / own[1]);
        let art_size = match settings.scaling {
            Scaling::Stretch => space,
            _ => own.map(|side| (side * factor).round().max(1.0)),
        };
        let enlarged = |at: Point| {
            [(0, at.x), (1, at.y)].map(|(axis, at)| (at as f32 * art_size[axis] / own[axis]).round())
        };
        let (near, far) =
            (enlarged(self.area.corner()), enlarged(Point::new(self.area.right(), self.area.bottom())));
        let hole = [0, 1].map(|axis| (far[axis] - near[axis]).max(1.0));

        let mut size = size_within(hole, settings.scaling);
        if settings.scaling == Scaling::FourByThree
            && (0..2).all(|axis| size[axis] >= NEARLY_FULL * hole[axis])
        {
            size = hole;
        }
        // The position settings make up for a monitor that is off centre, so they move the art too.
        let shift = Layout::shift(size, settings);
        let art_corner = [0, 1].map(|axis| ((room[axis] - art_size[axis]) / 2.0 + shift[axis]).floor());
        let corner =
            [0, 1].map(|axis| art_corner[axis] + near[axis] + ((hole[axis] - size[axis]) / 2.0).floor());
        Some(Fit { picture: Layout::placed(window, settings.rotation, corner, size), art_corner, art_size })
    }
}

/// Marks off the clear pixels that are joined to the one at `start`. Gives their number, and the box round them.
fn take_patch(is_clear: &mut [bool], width: usize, start: usize) -> (usize, Rect) {
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
    let (mut pixels, mut waiting) = (0, vec![start]);
    while let Some(place) = waiting.pop() {
        if !is_clear[place] {
            continue;
        }
        let (x, y) = (place % width, place / width);
        let row = &mut is_clear[y * width..][..width];
        let from = row[..x].iter().rposition(|clear| !clear).map_or(0, |solid| solid + 1);
        let to = row[x..].iter().position(|clear| !clear).map_or(width, |solid| x + solid);
        row[from..to].fill(false);
        pixels += to - from;
        (left, top, right, bottom) = (left.min(from), top.min(y), right.max(to), bottom.max(y + 1));

        // One pixel of each run that touches this one is enough to find the run again.
        for row in [y.checked_sub(1), Some(y + 1)].into_iter().flatten() {
            let first = row * width + from;
            let Some(beside) = is_clear.get(first..first + to - from) else { continue };
            let starts = (0..beside.len()).filter(|&n| beside[n] && (n == 0 || !beside[n - 1]));
            waiting.extend(starts.map(|n| first + n));
        }
    }
    (pixels, Rect::new(left as i32, top as i32, (right - left) as i32, (bottom - top) as i32))
}

#[cfg(test)]
mod tests {
    use upright_board::Dice;

    use super::*;
    use crate::Rotation;

    const WINDOW: Rect = Rect::new(120, 45, 240, 180);

    fn find(is_clear: impl Fn(Point) -> bool) -> Option<Opening> {
        let pixels =
            (0..480 * 270).map(|n| [9, 9, 9, if is_clear(Point::new(n % 480, n / 480)) { 60 } else { 255 }]);
        Opening::find([480, 270], pixels.collect::<Vec<_>>().as_flattened())
    }

    fn picture(area: Rect, window: [u32; 2], settings: &Settings) -> [u32; 4] {
        Opening { art_size: [480, 270], area }.fit(window, settings).unwrap().picture.edges_in_window()
    }

    #[test]
    fn the_window_is_told_from_other_clear_parts_of_the_art() {
        let area = |is_clear: &dyn Fn(Point) -> bool| find(is_clear).map(|opening| opening.area);
        let (border, lamp) = (|at| !Rect::new(60, 20, 360, 230).contains(at), Rect::new(0, 0, 60, 60));
        let oval = |at: Point| (at.x * 2 - 479).pow(2) * 9 + (at.y * 2 - 269).pow(2) * 16 <= 720 * 720;
        let full_height = Rect::new(60, 0, 360, 270);
        assert_eq!(area(&|at| WINDOW.contains(at) || lamp.contains(at)), Some(WINDOW));
        assert_eq!(area(&|at| WINDOW.contains(at) || border(at)), Some(WINDOW));
        assert_eq!(area(&oval), Some(WINDOW));
        assert_eq!(area(&|at| full_height.contains(at)), Some(full_height));
        assert_eq!([area(&|_| false), area(&border), area(&|at| (at.x + at.y) % 2 == 0)], [None; 3]);
    }

    #[test]
    fn the_picture_fills_the_window_on_any_screen() {
        let plain = Settings::default();
        assert_eq!(picture(WINDOW, [1920, 1080], &plain), [480, 180, 1440, 900]);
        assert_eq!(picture(WINDOW, [1920, 1200], &plain), [480, 240, 1440, 960]);
        assert_eq!(picture(WINDOW, [3440, 1440], &plain), [1080, 240, 2360, 1200]);
        assert_eq!(picture(WINDOW, [1280, 1024], &plain), [320, 272, 960, 752]);
        assert_eq!(picture(Rect { width: 244, ..WINDOW }, [1920, 1080], &plain), [480, 180, 1456, 900]);
        assert_eq!(picture(Rect { width: 120, ..WINDOW }, [1920, 1080], &plain), [480, 360, 960, 720]);
    }

    #[test]
    fn scaling_rotation_overscan_and_position_hold_within_the_window() {
        let scaled = |scaling| Settings { scaling, ..Settings::default() };
        assert_eq!(picture(WINDOW, [1920, 1080], &scaled(Scaling::Integer)), [522, 180, 1398, 900]);
        assert_eq!(picture(WINDOW, [1920, 1200], &scaled(Scaling::Stretch)), [480, 200, 1440, 1000]);
        assert_eq!(find(|at| WINDOW.contains(at)).unwrap().fit([720, 480], &scaled(Scaling::Stretch)), None);

        let off_centre = Rect::new(20, 10, 240, 180);
        let turned = |rotation| Settings { rotation, ..Settings::default() };
        assert_eq!(picture(off_centre, [1920, 1080], &turned(Rotation::None)), [80, 40, 1040, 760]);
        assert_eq!(picture(off_centre, [1080, 1920], &turned(Rotation::Right)), [320, 80, 1040, 1040]);
        assert_eq!(picture(off_centre, [1920, 1080], &turned(Rotation::Half)), [880, 320, 1840, 1040]);
        assert_eq!(picture(off_centre, [1080, 1920], &turned(Rotation::Left)), [40, 880, 760, 1840]);

        let adjusted = Settings { overscan_x: 25, overscan_y: 25, position_y: 4, ..Settings::default() };
        assert_eq!(picture(WINDOW, [1920, 1080], &adjusted), [600, 279, 1320, 819]);
    }

    #[test]
    fn the_picture_never_covers_art() {
        let mut dice = Dice::new(22);
        for _ in 0..500 {
            let window = [dice.below(4000) + 100, dice.below(4000) + 600];
            let area = Rect::new(
                dice.range(0..=200),
                dice.range(0..=100),
                dice.range(48..=280),
                dice.range(27..=170),
            );
            let (rotation, scaling) = (dice.pick(&Rotation::ALL), dice.pick(&Scaling::ALL));
            let settings =
                Settings { rotation, scaling, position_x: dice.range(-9..=9) as i8, ..Settings::default() };
            let fit = Opening { art_size: [480, 270], area }.fit(window, &settings).unwrap();
            let on_screen = |at: i32, axis: usize| {
                fit.art_corner[axis] + at as f32 * fit.art_size[axis] / [480.0, 270.0][axis]
            };
            let [left, top, right, bottom] = fit.picture.edges_in_room();
            let spare = [
                left - on_screen(area.x, 0),
                top - on_screen(area.y, 1),
                on_screen(area.right(), 0) - right,
                on_screen(area.bottom(), 1) - bottom,
            ];
            assert!(spare.iter().all(|&pixels| pixels > -0.51), "{fit:?} {area:?}");
        }
    }
}
