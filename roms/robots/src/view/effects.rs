//! Wrecks, surges and the claw. Each is a function of its age, and rolls its own dice.

use upright_board::{Dice, Direction, Font, Ink, Pen, Point, Rect, SECOND, Screen};

use super::stage::stand;
use crate::art::{self, CLAW, DANGER, Pose};
use crate::camera::{Camera, Zoom};
use crate::record::{WRECK_FRAMES, Wreck};
use crate::world::{ItemKind, squares};

/// A robot flashes white and bursts into its own pixels, which fall.
pub fn wreck(screen: &mut Screen, camera: &Camera, wreck: &Wreck) {
    let sprite = art::robot(camera.zoom, wreck.kind, Pose::Hungry, 0);
    let (corner, age) = (sprite.centred_on(camera.cell(wreck.at).centre()), wreck.age as i32);
    let mut dice = Dice::new((wreck.at.x * 1000 + wreck.at.y) as u64);
    for (pixel, ink) in sprite.pixels().filter(|&(_, ink)| ink != Ink::BLACK) {
        let way =
            (pixel + sprite.centred_on((0, 0))) * 3 + Point::new(dice.range(-5..=5), dice.range(-14..=0));
        let at = corner + pixel + Point::new(way.x * age / 20, way.y * age / 20 + age * age / 50);
        if wreck.age < WRECK_FRAMES / 2 + dice.below(WRECK_FRAMES / 2) {
            screen.plot(at, if age < 5 { Ink::WHITE } else { ink });
        }
    }
}

/// Hazard stripes over an area of pixels, which march faster as the fuse of `fuse` frames burns down.
pub fn warning(screen: &mut Screen, area: Rect, fuse: u32) {
    let urgent = fuse <= 2 * SECOND;
    let (march, gap) = if urgent { (fuse / 3, 8) } else { (fuse / 8, 16) };
    screen.outline(area.inset(-1), 4, Ink::BLACK);
    for pixel in squares(area) {
        let stripe = (pixel.x + pixel.y + march as i32).rem_euclid(gap);
        if stripe == 0 && pixel.y % 2 == 0 || !area.inset(2).contains(pixel) && stripe % 8 < 5 {
            screen.plot(pixel, DANGER);
        }
    }
    let (digit, middle) = (fuse.div_ceil(SECOND), area.centre());
    screen.fill(Rect::around(middle, 33, 28), Ink::BLACK);
    screen.text(middle - Point::new(0, 12), Pen::new(Font::Normal, DANGER).centred(), "SURGE");
    let pen = Pen::new(Font::Large, if urgent { Ink::RED } else { Ink::WHITE }).centred();
    screen.text(middle - Point::new(0, 2), pen, digit.min(9));
}

/// Lightning across an area of pixels, thinning out over `life` frames.
pub fn lightning(screen: &mut Screen, area: Rect, age: u32, life: u32) {
    if age >= life {
        return;
    }
    let mut dice = Dice::new((age / if screen.calm { 12 } else { 3 }).into());
    screen.outline(area, 2, if age < life / 3 { Ink::WHITE } else { DANGER });
    screen.clipped(area, |screen| {
        for bolt in 0..1 + 12 * (life - age) / life {
            let mut at = Point::new(dice.range(area.x..=area.right()), area.y);
            while at.y < area.bottom() {
                let next = at + Point::new(dice.range(-7..=7), dice.range(4..=10));
                screen.line(at + Point::new(1, 0), next + Point::new(1, 0), DANGER);
                screen.line(at, next, if bolt % 3 == 2 { Ink::CYAN } else { Ink::WHITE });
                at = next;
            }
        }
    });
}

/// An arrowhead with a black edge, pointing a straight way.
pub fn arrow(screen: &mut Screen, centre: Point, way: Direction, ink: Ink) {
    let back = centre - way.step() * 2;
    let corners = [centre + way.step() * 3, back + way.turned(2).step() * 5, back - way.turned(2).step() * 5];
    for shift in Direction::STRAIGHT {
        screen.polygon(&corners.map(|corner| corner + shift.step()), Ink::BLACK);
    }
    screen.polygon(&corners, ink);
}

/// The claw over a cell, on its cable from row `ceiling`, with what it holds.
pub fn claw(screen: &mut Screen, cell: Rect, ceiling: i32, load: Option<ItemKind>, frame: u32) {
    let x = cell.x + 5;
    for y in ceiling..cell.y - 12 {
        screen.plot((x, y), if (cell.y - y) % 4 < 2 { Ink::WHITE } else { Ink::SLATE });
    }
    let foot = Rect { width: cell.width + 1, ..cell };
    for (x, y, inward) in [(foot.x, foot.y, 1), (foot.right() - 1, foot.y, -1)] {
        for y in [y, y + foot.height] {
            screen.line((x, y), (x + 2 * inward, y), Ink::WHITE);
        }
        screen.line((x, y), (x, y + 2), Ink::WHITE);
        screen.line((x, y + foot.height - 2), (x, y + foot.height), Ink::WHITE);
    }
    if let Some(kind) = load {
        stand(screen, art::item(Zoom::Near, kind, frame), Rect { y: cell.y - 3, ..cell });
    }
    let (claw, corner) = (CLAW.sprite(0, load.is_some().into()), Point::new(x - 6, cell.y - 13));
    for way in Direction::ALL {
        screen.recolored(claw, corner + way.step(), |_| Ink::BLACK);
    }
    screen.recolored(claw, corner, |ink| if ink == Ink::BLACK { ink } else { Ink::YELLOW });
}
