//! Shapes, colours, the camera and sparks. ../../../definitions.lua has their arguments.

use upright_board::{Burst, Color, Cycle, Ink, Point, Rect};

use super::pixels;
use crate::lua::{Call, Done, Mistake};
use crate::machine::Machine;

/// For each ink, the inks that its sparks go through.
static SPARK_INKS: [[Ink; 4]; 16] = {
    let (mut inks, mut slot) = ([[Ink::WHITE; 4]; 16], 0);
    while slot < 16 {
        let ink = Ink::slot(slot);
        inks[slot as usize] = [Ink::WHITE, ink, ink, ink];
        slot += 1;
    }
    inks
};

pub fn clear(machine: &mut Machine, call: &mut Call) -> Done {
    let (area, ink) = (machine.clip, Ink::slot(call.whole_or(1, 0)? as u8));
    machine.paint(|screen| screen.fill(area, ink))
}

pub fn plot(machine: &mut Machine, call: &mut Call) -> Done {
    let (at, ink) = (machine.on_screen(call, 1)?, call.ink(3)?);
    machine.paint(|screen| screen.plot(at, ink))
}

pub fn pixel(machine: &mut Machine, call: &mut Call) -> Done {
    let at = machine.on_screen(call, 1)?;
    call.give(i32::from(machine.screen()?.ink_at(at).number()))
}

pub fn line(machine: &mut Machine, call: &mut Call) -> Done {
    let (from, to, ink) = (machine.on_screen(call, 1)?, machine.on_screen(call, 3)?, call.ink(5)?);
    machine.paint(|screen| screen.line(from, to, ink))
}

pub fn rect(machine: &mut Machine, call: &mut Call) -> Done {
    let (area, ink) = (area(machine.on_screen(call, 1)?, call.point(3)?), call.ink(5)?);
    let thickness = if call.lacks(6) { 1 } else { call.pixels(6)? };
    machine.paint(|screen| screen.outline(area, thickness, ink))
}

pub fn fill(machine: &mut Machine, call: &mut Call) -> Done {
    let (area, ink) = (area(machine.on_screen(call, 1)?, call.point(3)?), call.ink(5)?);
    machine.paint(|screen| screen.fill(area, ink))
}

fn area(corner: Point, size: Point) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub fn circle(machine: &mut Machine, call: &mut Call) -> Done {
    let (centre, radius, ink) = (machine.on_screen(call, 1)?, call.pixels(3)?, call.ink(4)?);
    let gap = call.whole_or(5, 1)?.clamp(1, 1000) as usize;
    machine.paint(|screen| screen.dotted_circle(centre, radius, gap, ink))
}

pub fn disc(machine: &mut Machine, call: &mut Call) -> Done {
    let (centre, radius, ink) = (machine.on_screen(call, 1)?, call.pixels(3)?, call.ink(4)?);
    machine.paint(|screen| screen.disc(centre, radius, ink))
}

pub fn polygon(machine: &mut Machine, call: &mut Call) -> Done {
    let (mut corners, ink) = (Vec::new(), call.ink(2)?);
    for key in (1..).step_by(2) {
        match (call.item(1, key)?, call.item(1, key + 1)?) {
            (Some(x), Some(y)) => corners.push(Point::new(pixels(x), pixels(y)) - machine.game.camera),
            (Some(_), None) => return Err(Mistake::Other("the last corner of a polygon has no y".into())),
            (None, _) => break,
        }
    }
    machine.paint(|screen| screen.polygon(&corners, ink))
}

/// It gives where the camera was.
pub fn camera(machine: &mut Machine, call: &mut Call) -> Done {
    let corner = if call.lacks(1) { Point::default() } else { call.point(1)? };
    let before = std::mem::replace(&mut machine.game.camera, corner);
    call.give(before.x)?;
    call.give(before.y)
}

pub fn clip(machine: &mut Machine, call: &mut Call) -> Done {
    machine.screen()?;
    let wanted = if call.lacks(1) { machine.area } else { area(call.point(1)?, call.point(3)?) };
    machine.clip = machine.area.intersection(wanted);
    Ok(())
}

pub fn color(machine: &mut Machine, call: &mut Call) -> Done {
    let level =
        |place, most: i64| call.whole(place).map(|level| ((level.clamp(0, 255) * most + 127) / 255) as u8);
    machine.screen()?.palette[call.ink(1)?] = Color::new(level(2, 7)?, level(3, 7)?, level(4, 3)?);
    Ok(())
}

/// `(ink, frame)`
pub fn cycle(machine: &mut Machine, call: &mut Call) -> Done {
    machine.screen()?.cycle(call.ink(1)?, Cycle::RAINBOW, call.whole(2)? as u32);
    Ok(())
}

/// `(frames, frame)`
pub fn blink(machine: &mut Machine, call: &mut Call) -> Done {
    let is_on = machine.screen()?.blink(call.whole(2)? as u32, call.whole_or(1, 30)?.max(1) as u32);
    call.give(is_on)
}

/// `(ink) → its colour as BBGGGRRR`
pub fn color_of(machine: &mut Machine, call: &mut Call) -> Done {
    let color = machine.palette[call.ink(1)?];
    call.give(i32::from(color.0))
}

pub fn burst(machine: &mut Machine, call: &mut Call) -> Done {
    let (inks, reach) =
        (&SPARK_INKS[usize::from(call.ink(3)?.number())], call.whole_or(4, 16)?.clamp(1, 200) as i32);
    machine.game.particles.burst(call.point(1)?, Burst::new(inks, 6 + reach / 2, reach, 16 + reach / 2));
    Ok(())
}

pub fn points(machine: &mut Machine, call: &mut Call) -> Done {
    machine.game.particles.score(call.point(1)?, call.count(3)?, call.ink(4)?);
    Ok(())
}

pub fn sparks(machine: &mut Machine, _: &mut Call) -> Done {
    let (particles, offset) = (machine.game.particles, Point::default() - machine.game.camera);
    machine.paint(|screen| particles.draw(screen, offset))
}
