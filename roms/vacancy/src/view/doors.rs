//! The revolving doors: glass while they can turn, and red once a room is taken.

use upright_board::{Angle, Fixed, Font, Ink, Pen, Point, Rect, SECOND, Screen};

use crate::cells::on_screen;
use crate::door::{self, CLOCKWORK, Door, SPIN};
use crate::floors::Twist;
use crate::inks::{self, BRASS, LIGHT, LILAC, NIGHT};
use crate::room;
use crate::world::World;

/// The length of a wing, and the rows of its picture above and below the floor.
const WING: i32 = 20;
const ABOVE: i32 = 4;
const BELOW: i32 = 2;
/// A clockwork door trembles for this long before it turns.
const TREMBLE: u32 = SECOND * 2 / 3;

pub fn draw(world: &World, is_in_play: bool, screen: &mut Screen) {
    let in_reach = [0, 1].map(|seat| {
        (is_in_play && world.watchmen[seat].is_walking()).then(|| door::in_reach(world, seat)).flatten()
    });
    for (number, &door) in world.plan.doors.iter().enumerate() {
        let mut at = on_screen(door.place());
        let is_clockwork = world.floor.twist == Twist::Clockwork && door.room.is_none();
        if is_clockwork && world.frames % CLOCKWORK > CLOCKWORK - TREMBLE {
            at.x += i32::from(screen.blink(world.frames, 3));
        }
        let seat = in_reach.iter().position(|&door| door == Some(number));
        let is_locked = door::is_locked(world, door);
        let (frame, glass) = match seat {
            _ if is_locked => (Ink::RED, inks::CARPET_SHADE),
            Some(_) => (Ink::WHITE, Ink::CYAN),
            None if is_clockwork => (Ink::GREEN, Ink::BLUE),
            None => (Ink::CYAN, Ink::BLUE),
        };
        if !is_locked {
            screen.dotted_circle(
                at,
                WING - 1,
                if seat.is_some() { 2 } else { 4 },
                seat.map_or(LILAC, |_| Ink::WHITE),
            );
        }
        draw_wings(door, at, frame, glass, screen);
        screen.disc(at - Point::new(0, 2), 4, Ink::BLACK);
        screen.disc(at - Point::new(0, 2), 3, seat.map_or(BRASS, inks::of_seat));
        screen.fill(Rect::new(at.x - 1, at.y - 4, 2, 2), seat.map_or(LIGHT, |_| Ink::WHITE));
    }
}

fn draw_wings(door: Door, at: Point, frame: Ink, glass: Ink, screen: &mut Screen) {
    if door.spin > 0 {
        return draw_spinning(door, at, frame, glass, screen);
    }
    if door.is_upright {
        let wings = Rect::new(at.x - 2, at.y - WING + 1, 4, 2 * WING - ABOVE);
        screen.fill(Rect { x: wings.x - 1, width: 6, ..wings }, Ink::BLACK);
        screen.fill(wings, glass);
        screen.fill(Rect { width: 2, ..wings }, frame);
        return;
    }
    let wings = Rect::new(at.x - WING, at.y - ABOVE, 2 * WING, ABOVE + BELOW + 1);
    screen.fill(wings, glass);
    screen.fill(Rect { height: 2, ..wings }, frame);
    screen.fill(Rect { y: wings.bottom() - 1, height: 1, ..wings }, NIGHT);
    for glint in [-16, -9, 7, 14] {
        screen.line(at + Point::new(glint, 1), at + Point::new(glint + 2, -1), frame);
    }
}

fn draw_spinning(door: Door, at: Point, frame: Ink, glass: Ink, screen: &mut Screen) {
    let rest = if door.is_upright { Angle::QUARTER } else { Angle::ZERO };
    // It starts fast and slows, since the ways have changed already.
    let to_go = Angle::turns((door.spin * door.spin) as i32, (4 * SPIN * SPIN) as i32);
    let tip = (rest - to_go).vector(Fixed::whole(WING)).round();
    for rise in (-ABOVE..BELOW).rev() {
        for thickness in -1..=1 {
            let middle = at + Point::new(thickness, rise);
            screen.line(middle - tip, middle + tip, if rise == -ABOVE { frame } else { glass });
        }
    }
}

/// What each watchman would be paid for spinning his door now. It is written at the far end of the room.
pub fn draw_offers(world: &World, screen: &mut Screen) {
    for seat in world.walkers().map(|watchman| watchman.seat) {
        let Some(number) = door::in_reach(world, seat) else { continue };
        let guests = room::would_shut_in(world, seat, number);
        if let Some(room) = room::closed_by(world, number).filter(|_| guests > 0) {
            let ink = if screen.blink(world.frames, 6) { Ink::WHITE } else { inks::of_seat(seat) };
            let [first, last] = room.corners().map(on_screen);
            screen.outline(
                Rect::new(first.x - 13, first.y - 15, last.x - first.x + 26, last.y - first.y + 27),
                2,
                ink,
            );
            let is_door_on_top = on_screen(world.plan.doors[number].place()).y < first.y;
            let at = Point::new(
                on_screen(room.middle()).x,
                if is_door_on_top { last.y + 4 } else { first.y - 20 },
            );
            screen.edged_text(
                at,
                Pen::new(Font::Bold, Ink::WHITE).centred(),
                room::price(world, room, guests),
            );
        }
    }
}

/// What a room that was just taken paid.
pub fn draw_takings(world: &World, screen: &mut Screen) {
    for room in world.plan.rooms.iter().filter(|room| room.is_taken()) {
        let age = world.frames - room.taken_at;
        if age < 3 * SECOND / 2 {
            let font = if room.points >= 1000 { Font::Large } else { Font::Bold };
            let half = font.width(room.points.ilog10() as usize + 1) / 2;
            let at = Screen::BOUNDS.inset(half + 2).clamp(on_screen(room.middle()));
            let y = (on_screen(room.corners()[0]).y - 14 - age.min(24) as i32 / 2).max(22);
            let ink = if screen.blink(age, 4) { Ink::WHITE } else { LIGHT };
            screen.edged_text((at.x, y), Pen::new(font, ink).centred(), room.points);
        }
    }
}
