//! An attract page that introduces a game's characters one by one.

use crate::{Font, Ink, PAGE, Pen, Point, Rect, SECOND, Screen, Sprite, WIDTH};

/// Frames that each character has the page.
const TURN: u32 = 3 * SECOND;
const ENTRANCE: i32 = 24;
const PORTRAIT: Point = Point::new(WIDTH / 2, 61);
/// A portrait is enlarged up to four times, to fit this height.
const PORTRAIT_HEIGHT: i32 = 64;
/// The row on which those who have been introduced stand.
const FLOOR: i32 = 197;

/// One character on a [`Cast`] page.
#[derive(Clone, Copy, Debug)]
pub struct Role {
    name: &'static str,
    worth: &'static str,
    about: &'static str,
}

impl Role {
    /// A name of up to 16 letters, what it is worth, such as `100 POINTS`, and up to two lines of 32 letters.
    pub const fn new(name: &'static str, worth: &'static str, about: &'static str) -> Self {
        Self { name, worth, about }
    }
}

/// A page on which each character steps up to be described, and then joins a row at the bottom. Six fill the
/// 20 seconds that the attract loop gives a page; make two pages of more.
#[derive(Clone, Copy, Debug)]
pub struct Cast {
    heading: &'static str,
    roles: &'static [Role],
    inks: [Ink; 3],
}

impl Cast {
    /// `inks` are for each role's name, worth and description.
    ///
    /// # Panics
    /// If there is no role.
    pub const fn new(heading: &'static str, roles: &'static [Role], inks: [Ink; 3]) -> Self {
        assert!(!roles.is_empty());
        Self { heading, roles, inks }
    }

    /// How long the page lasts.
    pub const fn frames(&self) -> u32 {
        self.roles.len() as u32 * TURN + SECOND
    }

    /// Draws one frame. `sprite` gives the picture of the role at a place in the list, as it is in this frame.
    pub fn draw<'a>(&self, frame: u32, screen: &mut Screen, sprite: impl Fn(usize) -> &'a Sprite) {
        let turn = ((frame / TURN) as usize).min(self.roles.len() - 1);
        let (role, since) = (self.roles[turn], frame - turn as u32 * TURN);
        let [name, worth, about] = self.inks;
        screen.caption(16, Font::Bold, Ink::WHITE, self.heading);

        let portrait = sprite(turn);
        let scale = (PORTRAIT_HEIGHT / portrait.height()).clamp(1, 4);
        // A large pattern that slides is flashing.
        let to_come = if screen.calm { 0 } else { (ENTRANCE - since.min(TURN) as i32).max(0).pow(2) / 3 };
        let corner = PORTRAIT + portrait.centred_on((0, 0)) * scale - Point::new(to_come, 0);
        screen.enlarged(portrait, corner, scale);

        screen.caption(98, Font::Large, name, role.name);
        screen.caption(118, Font::Bold, worth, role.worth);
        screen.typed((WIDTH / 2, 136), Pen::new(Font::Bold, about).centred(), role.about, since);

        screen.fill(Rect::new(PAGE.x + 6, FLOOR, PAGE.width - 12, 1), about);
        let pitch = (PAGE.width - 12) / self.roles.len() as i32;
        for place in 0..=turn {
            let (sprite, x) = (sprite(place), PAGE.x + 6 + pitch / 2 + place as i32 * pitch);
            screen.sprite(sprite, (x - sprite.width() / 2, FLOOR - 1 - sprite.height()));
        }
    }
}
