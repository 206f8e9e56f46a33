//! The doors of the lift, which close on one floor and open on the next. They say what is new there.

use upright_board::{Angle, Fixed, Font, Ink, Point, Rect, Screen, WIDTH};

use super::{art, calls};
use crate::floors::{FLOORS, Goal};
use crate::game::{Phase, TALLY, Vacancy};
use crate::inks::{BRASS, LIGHT, NIGHT, VIOLET};
use crate::world::World;

const DOORWAY: Rect = Rect::new(0, 20, WIDTH, 211);
/// Frames that the doors stay shut on a new floor, and that they take to slide.
const SHUT: u32 = 110;
const SLIDE: u32 = 22;
const RAYS: i32 = 8;
const PLATE: Rect = Rect::new(22, 96, WIDTH - 44, 112);

pub fn draw(game: &Vacancy, screen: &mut Screen) {
    let opening = match game.phase {
        Phase::Arrival => game.phase_frames.saturating_sub(SHUT),
        Phase::Tally { .. } if !game.is_last_round() => TALLY - game.phase_frames,
        _ => SLIDE,
    };
    // A large pattern that slides is flashing.
    if opening >= SLIDE || opening > 0 && screen.calm {
        return;
    }
    let gap = (opening * opening) as i32 * WIDTH / 2 / (SLIDE * SLIDE) as i32;
    for side in [-1, 1] {
        let leaf =
            Rect { x: WIDTH / 2 + side * gap - i32::from(side < 0) * WIDTH / 2, width: WIDTH / 2, ..DOORWAY };
        screen.clipped(leaf, |screen| draw_leaf(leaf, Point::new(WIDTH / 2 + side * gap, 88), screen));
    }
    if game.phase == Phase::Arrival && opening == 0 {
        draw_plate(&game.world, game.frames, screen);
    }
}

/// Each leaf has half of a sunburst.
fn draw_leaf(leaf: Rect, sun: Point, screen: &mut Screen) {
    screen.fill(leaf, NIGHT);
    for stripe in (leaf.x + 12..leaf.right() - 8).step_by(11) {
        screen.fill(Rect { x: stripe, width: 1, ..leaf }, VIOLET);
    }
    let upper_half = Rect { height: sun.y - leaf.y, ..leaf };
    screen.clipped(upper_half, |screen| {
        screen.disc(sun, 58, BRASS);
        screen.disc(sun, 55, Ink::BLACK);
        for ray in 0..=2 * RAYS {
            let way = Angle::HALF + Angle::turns(ray, 4 * RAYS);
            let length = if ray % 2 == 0 { 54 } else { 42 };
            screen.line(
                sun,
                sun + way.vector(Fixed::whole(length)).round(),
                if ray % 2 == 0 { LIGHT } else { BRASS },
            );
        }
        screen.disc(sun, 20, BRASS);
        screen.disc(sun, 17, Ink::RED);
    });
    screen.fill(Rect { y: sun.y, height: 2, ..leaf }, BRASS);
    screen.outline(leaf, 2, BRASS);
}

fn draw_plate(world: &World, frame: u32, screen: &mut Screen) {
    calls::draw_plate(PLATE, screen);
    let number = world.number;
    match world.floor.goal {
        _ if world.is_versus => {
            screen.caption(PLATE.y + 10, Font::Large, LIGHT, format_args!("ROUND {number}"))
        }
        Goal::Dance => screen.caption(PLATE.y + 10, Font::Large, LIGHT, "BONUS DANCE"),
        _ => screen.caption(PLATE.y + 10, Font::Large, LIGHT, format_args!("FLOOR {number}")),
    }
    screen.caption(PLATE.y + 30, Font::Bold, Ink::WHITE, world.floor.name);
    let hint = match number {
        1 if world.is_versus => "TAKE YOUR RIVAL'S LAMPS",
        2 if world.is_versus => "SHUT YOUR RIVAL IN A ROOM",
        _ if number as usize == FLOORS.len() + 1 => "ANOTHER NIGHT. THEY ARE FASTER",
        _ => world.floor.hint,
    };
    screen.caption(PLATE.bottom() - 20, Font::Normal, Ink::CYAN, hint);
    let cast = world.floor.cast;
    let pitch = (PLATE.width - 20) / (cast.len() as i32).max(8);
    for (place, &kind) in (0..).zip(cast) {
        let x = WIDTH / 2 + (2 * place + 1 - cast.len() as i32) * pitch / 2;
        screen.put(art::ghost(kind, frame + place as u32 * 5), (x, PLATE.y + 64));
    }
}
