//! What stands on the floor: furniture, soup, lamps and the tip.

use upright_board::{Ink, Point, Pose, Rect, SECOND, Screen};

use super::art;
use super::carpet::corner;
use crate::cells::{Cells, TILE, on_screen};
use crate::floors::Goal;
use crate::inks::{BRASS, CARPET, LIGHT, LILAC, NIGHT, SKIN, VIOLET, WOOD};
use crate::lamp;
use crate::room;
use crate::tip::{self, Tip};
use crate::world::World;

/// Furniture in the dark.
const UNLIT: Pose = Pose::PLAIN
    .all_in(VIOLET)
    .swapping(Ink::BLACK, Ink::BLACK)
    .swapping(WOOD, NIGHT)
    .swapping(Ink::BLUE, NIGHT)
    .swapping(CARPET, NIGHT)
    .swapping(SKIN, LILAC);
/// When this few lamps are out, a ring points to each.
const LAST_LAMPS: usize = 3;
/// Frames for which a ring of light spreads from a lamp that has been lit.
const RING: u32 = 12;
/// Soup and the tip blink for this long before they go.
const GOING: u32 = 3 * SECOND / 2;

pub fn draw(world: &World, lit: Cells, screen: &mut Screen) {
    for cell in world.plan.furniture.iter() {
        let piece = art::furniture(world.place, cell.point().x);
        // A plinth shows that the whole cell is blocked.
        let plinth = Rect::around(on_screen(cell.centre()), TILE - 1, TILE - 1);
        screen.fill(plinth, Ink::BLACK);
        screen.outline(plinth, 1, if lit.has(cell) { WOOD } else { NIGHT });
        screen.posed(piece, on_screen(cell.centre()), if lit.has(cell) { Pose::PLAIN } else { UNLIT });
    }
    for puddle in world.puddles.iter() {
        if puddle.left > GOING || screen.blink(puddle.left, 6) {
            screen.sprite(art::soup(world.frames), corner(puddle.cell));
        }
    }
    draw_lamps(world, screen);
    if let Tip::Lying { left } = world.tip
        && (left > GOING || screen.blink(left, 6))
    {
        let at = on_screen(tip::CELL.centre()) + Point::new(0, 3 - i32::from(left / 10 % 2 == 0));
        screen.dotted_circle(at, 9 + (left / 6 % 3) as i32, 3, LIGHT);
        screen.put(art::tip(tip::rank(world)), at);
    }
}

fn draw_lamps(world: &World, screen: &mut Screen) {
    let out = lamp::count_out(world);
    let are_last = out <= LAST_LAMPS && out * 4 < world.plan.lamps.len() && world.floor.goal == Goal::Lamps;
    let bedrooms = room::taken(world);
    for (number, lamp) in (0..).zip(world.plan.lamps.iter()).filter(|(_, lamp)| !bedrooms.has(lamp.cell)) {
        let (at, time) = (on_screen(lamp.cell.centre()), world.frames + number * 7);
        let is_lit = lamp.lit_by.is_some();
        let is_bright = if is_lit { time % 90 > 12 } else { world.frames % 48 < 30 };
        if is_lit && lamp.age < RING {
            screen.circle(at, 6 + 2 * lamp.age as i32, if lamp.age < RING / 2 { LIGHT } else { BRASS });
        } else if !is_lit && are_last {
            screen.circle(at, 15 - (world.frames / 5 % 8) as i32, Ink::WHITE);
        }
        screen.sprite(art::lamp(is_lit, is_bright), corner(lamp.cell));
    }
}
