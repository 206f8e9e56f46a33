//! Draws a world through a camera: glow, trails, items, and robots with their gauges.

use upright_board::{Direction, Font, Ink, Pen, Point, Rect, Screen, Sprite};

use crate::art::{self, GLOW, Pose};
use crate::camera::{Camera, Zoom};
use crate::options::Views;
use crate::world::{BRIGHTEST, Doing, Item, Kind, Robot, World, squares};

/// The order in which the pixels of a 4×4 tile take the next shade.
const DITHER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The most squares of trail drawn in a frame; several times what the window holds.
const MOST_TRAIL: usize = 200_000;

/// How light is shown on the floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Floor {
    /// A warm, smooth glow.
    Glow,
    /// Cool tiles, against which red robots stand out. Robots and items get a black edge.
    Tiles,
}

pub struct Stage<'a> {
    pub world: &'a World,
    pub camera: Camera,
    pub views: Views,
    pub floor: Floor,
    pub frame: u32,
    /// How far robots are along their last move, in sixteenths.
    pub stride: i32,
}

/// The ink of a pixel that is `sixteenths` of a shade above black.
pub fn glow(at: Point, sixteenths: i32) -> Ink {
    let shade = (sixteenths + 15 - DITHER[(at.y & 3) as usize][(at.x & 3) as usize]) / 16;
    [Ink::BLACK, GLOW[0], GLOW[1], GLOW[2]][shade.clamp(0, 3) as usize]
}

impl Stage<'_> {
    /// Draws the floor, then `markings` on it, then all that stands on it.
    pub fn draw(&self, screen: &mut Screen, markings: impl FnOnce(&mut Screen)) {
        let window = self.camera.window();
        screen.outline(self.camera.pixels(self.world.bounds()).intersection(window).inset(-1), 1, Ink::BLUE);
        // Heads on the top row stand over the border, unless the map goes on behind it.
        let headroom = if self.camera.sees_all() { 3 } else { 0 };
        screen.clipped(
            Rect { y: window.y - headroom, height: window.height + headroom, ..window },
            |screen| {
                let bare = self.views.only_footprints && !self.views.light_data;
                if !bare {
                    squares(self.camera.visible()).for_each(|square| self.draw_square(square, screen));
                }
                markings(screen);
                if bare {
                    return self.draw_footprints(screen);
                }
                if self.views.trail && !self.views.light_data {
                    self.draw_trails(screen);
                }
                self.draw_things(screen);
            },
        );
    }

    fn draw_square(&self, square: Point, screen: &mut Screen) {
        let (cell, light) = (self.camera.cell(square), self.world.light(square));
        if self.views.light_data {
            let ink = [Ink::NAVY, Ink::BLUE, Ink::RED, Ink::ORANGE, Ink::YELLOW, Ink::WHITE]
                [usize::from(light + 1) / 2];
            let (at, pen) = (cell.centre() - Point::new(0, 2), Pen::new(Font::Small, ink).centred());
            return match (light, self.camera.zoom) {
                (BRIGHTEST, Zoom::Far) => screen.text(at, pen, 'X'),
                _ => screen.text(at, pen, light),
            };
        }
        if light == 0 {
            screen.plot(cell.corner(), Ink::NAVY);
        } else if self.floor == Floor::Tiles {
            let sixteenths = [0, 4, 8, 12, 16, 16, 24, 32, 32, 40, 48][usize::from(light)];
            let tile = Rect { width: cell.width - 1, height: cell.height - 1, ..cell };
            squares(tile).for_each(|pixel| screen.plot(pixel, glow(pixel, sixteenths)));
        } else {
            // On a curve, so that the pool is dim at its edge and bright in its middle.
            let sixteenths = [0, 2, 4, 8, 12, 16, 20, 24, 32, 40, 48][usize::from(light)];
            squares(cell).for_each(|pixel| screen.plot(pixel, glow(pixel, sixteenths)));
        }
        if self.camera.zoom == Zoom::Near && self.world.is_berth(square) {
            screen.outline(cell.inset(3), 1, Ink::GREEN);
        }
    }

    fn draw_footprints(&self, screen: &mut Screen) {
        let items = self
            .world
            .items()
            .iter()
            .filter(|item| !item.lifted)
            .map(|item| (item.at, art::item_ink(item.kind)));
        let robots = self.world.robots().iter().map(|robot| (robot.at, art::ink(robot.kind)));
        let visible = self.camera.visible();
        for (at, ink) in items.chain(robots).filter(|&(at, _)| visible.contains(at)) {
            let cell = self.camera.cell(at);
            screen.fill(Rect { width: cell.width - 1, height: cell.height - 1, ..cell }, ink);
        }
    }

    fn draw_trails(&self, screen: &mut Screen) {
        let (visible, length) = (self.camera.visible(), self.world.rules().trail_length);
        let near =
            self.world.robots().iter().filter(|robot| visible.inset(-(length as i32)).contains(robot.at));
        let size = if self.camera.zoom == Zoom::Near { 3 } else { 2 };
        for robot in near.take(MOST_TRAIL / length.max(1)) {
            let ink = if robot.kind == Kind::Lover { Ink::ORANGE } else { Ink::BLUE };
            for square in self.world.trail(robot).filter(|&square| visible.contains(square)) {
                screen.fill(Rect::around(self.camera.cell(square).centre(), size, size), ink);
            }
        }
    }

    /// Row by row, since a near sprite's head overlaps the square above.
    fn draw_things(&self, screen: &mut Screen) {
        enum Thing<'a> {
            Item(&'a Item),
            Robot(&'a Robot),
        }
        let robots = if self.views.light_data { &[] } else { self.world.robots() };
        let items =
            self.world.items().iter().filter(|item| !item.lifted).map(|item| (item.at, Thing::Item(item)));
        let things = items.chain(robots.iter().map(|robot| (robot.at, Thing::Robot(robot))));
        let visible = self.camera.visible().inset(-1);
        let mut things: Vec<_> = things.filter(|&(at, _)| visible.contains(at)).collect();
        things.sort_by_key(|(at, _)| at.y);
        for (at, thing) in things {
            match thing {
                Thing::Item(item) => self.stand(
                    screen,
                    art::item(self.camera.zoom, item.kind, self.frame),
                    self.camera.cell(at),
                ),
                Thing::Robot(robot) => self.draw_robot(robot, screen),
            }
        }
    }

    fn stand(&self, screen: &mut Screen, sprite: &Sprite, cell: Rect) {
        if self.floor == Floor::Tiles {
            let corner = Point::new(cell.x, cell.bottom() - 1 - sprite.height());
            for way in Direction::STRAIGHT {
                screen.recolored(sprite, corner + way.step(), |_| Ink::BLACK);
            }
        }
        stand(screen, sprite, cell);
    }

    fn draw_robot(&self, robot: &Robot, screen: &mut Screen) {
        let (rules, mut cell) = (self.world.rules(), self.camera.cell(robot.at));
        if robot.doing == Doing::Moving {
            let back = self.camera.cell(robot.at - robot.heading.step()).corner() - cell.corner();
            cell.x += back.x * (16 - self.stride) / 16;
            cell.y += back.y * (16 - self.stride) / 16;
        }
        let (pose, ink) = match robot.doing {
            Doing::Refuelling => (Pose::Drinking, Ink::WHITE),
            _ if robot.fuel <= rules.threshold / 2 => (Pose::Hungry, Ink::RED),
            _ if robot.is_low(rules) => (Pose::Hungry, Ink::YELLOW),
            _ if robot.heading.step().x < 0 => (Pose::Left, Ink::GREEN),
            _ => (Pose::Right, Ink::GREEN),
        };
        self.stand(screen, art::robot(self.camera.zoom, robot.kind, pose, self.frame), cell);
        let (margin, width) = if self.camera.zoom == Zoom::Near { (1, 9) } else { (0, 4) };
        let gauge = Rect::new(cell.x + margin, cell.bottom() - 1, width, 1);
        let filled = (robot.fuel.min(rules.capacity) * width as u32).div_ceil(rules.capacity);
        screen.fill(gauge, Ink::SLATE);
        screen.fill(Rect { width: filled as i32, ..gauge }, ink);
    }
}

/// Draws a sprite standing in a cell, above the row of its gauge.
pub fn stand(screen: &mut Screen, sprite: &Sprite, cell: Rect) {
    screen.sprite(sprite, (cell.x, cell.bottom() - 1 - sprite.height()));
}
