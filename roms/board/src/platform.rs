//! What a platform game needs: a box that moves through walls and one-way ledges, and a forgiving jump button.

use crate::{Fixed, Layer, Point, Rect, Slide, Tile, Vector};

/// What a tile does to a box that meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solidity {
    /// Nothing.
    Open,
    /// It stops a box that comes down on its top, and no other.
    Ledge,
    /// It stops a box from every side.
    Wall,
}

impl Layer {
    /// As [`Self::slide`], with ledges that a box can jump up through and land on. To let it drop through
    /// them, call them [`Solidity::Open`] until it has moved down a pixel.
    pub fn move_box(
        &self,
        position: Vector,
        size: impl Into<Point>,
        step: Vector,
        solidity: impl Fn(Tile) -> Solidity,
    ) -> Slide {
        let size = size.into();
        let is_wall = |tile| solidity(tile) == Solidity::Wall;
        let across = self.slide(position, size, Vector::new(step.x, Fixed::ZERO), is_wall);
        let stops =
            |tile| if step.y > Fixed::ZERO { solidity(tile) != Solidity::Open } else { is_wall(tile) };
        let down = self.slide(across.position, size, Vector::new(Fixed::ZERO, step.y), stops);
        Slide { stopped_x: across.stopped_x, ..down }
    }

    /// The ledge or wall on which a box stands. Of several cells, it is the one nearest to the box's middle.
    pub fn floor_under(
        &self,
        position: Vector,
        size: impl Into<Point>,
        solidity: impl Fn(Tile) -> Solidity,
    ) -> Option<Point> {
        let (middle, size) = (position.round(), size.into());
        let body = Rect::around(middle, size.x, size.y);
        self.touching(Rect { y: body.bottom(), height: 1, ..body })
            .filter(|&(cell, tile)| solidity(tile) != Solidity::Open && self.area_of(cell).y == body.bottom())
            .map(|(cell, _)| cell)
            .min_by_key(|&cell| (self.area_of(cell).clamp(middle).x - middle.x).abs())
    }
}

/// A jump button that forgives a press a little after an edge, or a little before a landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JumpButton {
    grace: u8,
    buffer: u8,
    /// Frames since the player stood, and since the press, while each still counts.
    since_standing: Option<u8>,
    since_press: Option<u8>,
}

impl JumpButton {
    /// A press counts up to `grace` frames after the player last stood, and `buffer` frames before they land.
    pub const fn new(grace: u8, buffer: u8) -> Self {
        Self { grace, buffer, since_standing: None, since_press: None }
    }

    /// Call it once a frame, with whether the button has just gone down. True if the jump starts now.
    pub fn jumps(&mut self, is_standing: bool, is_pressed: bool) -> bool {
        let older = |age: Option<u8>, most: u8| age.filter(|&age| age < most).map(|age| age + 1);
        self.since_standing = if is_standing { Some(0) } else { older(self.since_standing, self.grace) };
        self.since_press = if is_pressed { Some(0) } else { older(self.since_press, self.buffer) };
        let jumps = self.since_standing.is_some() && self.since_press.is_some();
        if jumps {
            self.cancel();
        }
        jumps
    }

    /// Forgets the last press and the last floor, as when a spring throws the player.
    pub fn cancel(&mut self) {
        (self.since_standing, self.since_press) = (None, None);
    }
}
