//! The tower's floors, trolleys, rings, prizes and bell.

use upright_board::{Angle, Fixed, Flip, Ink, Point, Pose, Rect, Screen};

use super::art::{self, SHEETS, Thing};
use super::light::{RUST, SHADE};
use crate::bag;
use crate::stages::{CELL, TOWER_WIDTH};
use crate::tower::{Floor, PLANK_DROPS, THICKNESS, TROLLEY_WIDTH};
use crate::world::{VIEW_HEIGHT, World};

/// Columns of the floors' sheet. The belt has four.
const TROLLEY: usize = 4;
const BELT: usize = 5;
/// From a floor's top to the middle of its picture.
const TO_MIDDLE: Point = Point::new(0, 4);
const PLANK_FALL_FRAMES: u32 = 50;

/// `origin` is where the world's origin is on the screen.
pub fn draw(world: &World, origin: Point, frame: u32, screen: &mut Screen) {
    let tower = &world.tower;
    screen.fill(Rect::new(0, origin.y + tower.base + THICKNESS, origin.x * 2 + TOWER_WIDTH, 2 * CELL), SHADE);
    for trolley in tower.trolleys.iter() {
        let (track, at) = (trolley.track, origin + trolley.at(tower.frames));
        screen.fill(Rect::new(origin.x + track.x, at.y + THICKNESS, track.width, 1), Ink::BLACK);
        for (side, end) in [(-1, track.x), (1, track.right())] {
            screen.disc((origin.x + end, at.y + THICKNESS), 2, Ink::BLACK);
            draw_piece(TROLLEY, at + Point::new(side * CELL / 2, 0), Flip::NONE, screen);
            draw_end(at + Point::new(side * TROLLEY_WIDTH / 2, 0), screen);
        }
    }
    let view = Rect::new(0, world.camera.round() - CELL, TOWER_WIDTH, VIEW_HEIGHT + 2 * CELL);
    for (top, floor) in tower.floors_in(view) {
        let is_loose = tower.loose_planks.iter().any(|plank| plank.tile == tower.floors.cell_at(top));
        let rattle = Point::new(0, i32::from(is_loose && screen.blink(frame, 2)));
        draw_floor(floor, origin + top + rattle, frame, screen);
        for side in [-1, 1] {
            if floor.is_firm() && !tower.is_firm_at(top + Point::new(side * CELL, 0)) {
                draw_end(origin + top + Point::new(side * CELL / 2, 0), screen);
            }
        }
    }
    for plank in tower.loose_planks.iter() {
        if let Some(age) = plank.age.checked_sub(PLANK_DROPS).filter(|&age| age < PLANK_FALL_FRAMES) {
            let at = tower.floors.area_of(plank.tile).centre() + Point::new(0, (age * age / 10) as i32);
            screen.rotated(SHEETS.floors.sprite(0, 2), origin + at, Angle::degrees(age as i32 * 7));
        }
    }
    let lone = world.working().next().filter(|_| !world.is_roped_together());
    let lit = lone.and_then(|rigger| bag::ring_in_range(rigger, tower, rigger.stick().x));
    for &ring in tower.rings.iter() {
        draw_ring(origin + ring, lit == Some(ring), frame, screen);
    }
    for prize in world.prizes.iter().filter(|prize| world.shows(prize.at)) {
        let sprite =
            if prize.is_lunch { art::thing(Thing::Lunch) } else { art::rivet(frame + prize.at.x as u32 / 4) };
        screen.put(sprite, origin + prize.at + Point::new(0, if prize.is_lunch { 2 } else { 0 }));
    }
}

pub fn draw_floor(floor: Floor, top: Point, frame: u32, screen: &mut Screen) {
    let belt = BELT + if screen.calm { 0 } else { frame as usize / 4 % 4 };
    let (column, flip) = match floor {
        Floor::Girder => (0, Flip::NONE),
        Floor::Slab => (1, Flip::NONE),
        Floor::Plank => (2, Flip::NONE),
        Floor::Net => (3, Flip::NONE),
        Floor::BeltLeft => (belt, Flip::X),
        Floor::BeltRight => (belt, Flip::NONE),
    };
    draw_piece(column, top, flip, screen);
}

/// A girder of so many cells, from its top left corner.
pub fn draw_girder(corner: Point, cells: i32, screen: &mut Screen) {
    for cell in 0..cells {
        draw_floor(Floor::Girder, corner + Point::new(cell * CELL + CELL / 2, 0), 0, screen);
    }
    draw_end(corner, screen);
    draw_end(corner + Point::new(cells * CELL, 0), screen);
}

fn draw_piece(column: usize, top: Point, flip: Flip, screen: &mut Screen) {
    let sheet = if screen.calm { &SHEETS.calm_floors } else { &SHEETS.floors };
    screen.posed(sheet.sprite(0, column), top + TO_MIDDLE, Pose::PLAIN.flipped(flip));
}

fn draw_end(top: Point, screen: &mut Screen) {
    screen.fill(Rect::new(top.x, top.y, 1, THICKNESS), Ink::BLACK);
}

pub fn draw_ring(at: Point, is_lit: bool, frame: u32, screen: &mut Screen) {
    for link in 0..4 {
        screen.fill(Rect::new(at.x - 1, at.y - 9 - 4 * link, 2, 3), SHADE);
    }
    screen.put(art::thing(if is_lit { Thing::LitRing } else { Thing::Ring }), at);
    for spoke in 0..if is_lit { 4 } else { 0 } {
        let offset = Angle::turns(spoke * 20 + (frame % 80) as i32, 80).vector(Fixed::whole(11));
        screen.put(art::thing(Thing::Star), at + offset.round());
    }
}

/// The bell on its gallows, under a flag. `rung_for` is the frames since it was rung.
pub fn draw_bell(foot: Point, rung_for: Option<u32>, frame: u32, screen: &mut Screen) {
    for (area, ink) in [(Rect::new(8, -44, 2, 44), Ink::WHITE), (Rect::new(-4, -28, 14, 2), RUST)] {
        let area = Rect { x: foot.x + area.x, y: foot.y + area.y, ..area };
        screen.fill(area.inset(-1), Ink::BLACK);
        screen.fill(area, ink);
    }
    for along in 0..14 {
        let wave = (Angle::turns(along * 3 - (frame % 42) as i32, 42).sin() * along / 7).round();
        let stripe = Rect::new(foot.x + 11 + along, foot.y - 43 + wave + along / 4, 1, 9 - along / 2);
        screen.fill(Rect { y: stripe.y - 1, height: stripe.height + 2, ..stripe }, Ink::BLACK);
        screen.fill(stripe, Ink::RED);
    }
    let swing = rung_for.map_or(0, |frames| (Angle::turns(frames as i32, 20).sin() * 32).round());
    screen.rotated(art::thing(Thing::Bell), foot + Point::new(-1 - swing / 12, -19), Angle::degrees(swing));
}
