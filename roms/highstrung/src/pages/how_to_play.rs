//! How to play, alone and together: three short scenes to a page, each beside its words.

use upright_board::{Angle, Font, Ink, PAGE, Pen, Point, Rect, Screen};

use super::{belt, show_rigger, show_victim};
use crate::enemy::{Kind, Leap};
use crate::view::art::{self, Stance, Thing};
use crate::view::light::{self, Hour, MIDDLE_SKY};
use crate::view::{crew, hints, steel};

/// Each scene repeats after `LOOP` frames, and its button goes down at `PRESS`.
const LOOP: i32 = 150;
const PRESS: i32 = 50;
pub const FRAMES: u32 = 5 * LOOP as u32;
const FIRST_SCENE: Rect = Rect::new(12, 26, 116, 56);
const SCENE_PITCH: i32 = 59;
/// Within a scene, the height of the lowest floor.
const FLOOR: i32 = 48;

struct Lesson {
    buttons: &'static str,
    heading: &'static str,
    words: &'static str,
    /// It is given the scene's corner, and the frames since the press.
    scene: fn(Point, i32, &mut Screen),
}

pub struct Lessons(&'static str, [Lesson; 3]);

pub const ALONE: Lessons = Lessons(
    "HOW TO PLAY",
    [
        Lesson {
            buttons: "A",
            heading: "JUMP",
            words: "CLIMB TO THE BELL\nBEFORE THE FOG GETS YOU.",
            scene: jump,
        },
        Lesson {
            buttons: "B",
            heading: "THROW THE BAG",
            words: "EACH GREMLIN IN A SWEEP\nPAYS DOUBLE THE LAST.",
            scene: throw,
        },
        Lesson {
            buttons: "↑B",
            heading: "HOOK A RING",
            words: "THE ROPE FLINGS YOU UP.\nB ALSO STOPS ONE FALL.",
            scene: hook,
        },
    ],
);
pub const TOGETHER: Lessons = Lessons(
    "CO-OP: ONE ROPE FOR TWO",
    [
        Lesson {
            buttons: "B",
            heading: "CLAMP",
            words: "THE ROPE SNAPS TIGHT AND\nSWEEPS ALL BETWEEN YOU.",
            scene: clamp,
        },
        Lesson {
            buttons: "A",
            heading: "CATAPULT",
            words: "JUMP WHILE YOUR FRIEND\nCLAMPS, AND YOU FLY PAST.",
            scene: catapult,
        },
        Lesson {
            buttons: "B",
            heading: "CATCH",
            words: "CLAMP IN TIME TO SAVE\nA FRIEND WHO FALLS.",
            scene: catch,
        },
    ],
);

pub fn draw(Lessons(title, lessons): &Lessons, frame: u32, screen: &mut Screen) {
    light::set(Hour::Morning, screen);
    screen.caption(PAGE.y + 5, Font::Bold, Ink::WHITE, title);
    for (place, lesson) in (0..).zip(lessons) {
        let area = Rect { y: FIRST_SCENE.y + place * SCENE_PITCH, ..FIRST_SCENE };
        let since = (frame as i32 + (3 - place) * LOOP / 3) % LOOP - PRESS;
        screen.fill(area, MIDDLE_SKY);
        screen.clipped(area, |screen| (lesson.scene)(area.corner(), since, screen));
        let (left, width) = (area.right() + 6, 14 * lesson.buttons.chars().count() as i32);
        hints::draw_buttons(
            lesson.buttons,
            Point::new(left + width / 2, area.y + 13),
            (0..30).contains(&since),
            screen,
        );
        screen.text((left + width + 6, area.y + 9), Pen::new(Font::Bold, Ink::YELLOW), lesson.heading);
        screen.typed((left, area.y + 27), Pen::new(Font::Normal, Ink::WHITE), lesson.words, u32::MAX);
    }
}

fn leap(corner: Point, from: (i32, i32), to: (i32, i32), height: i32, frames: i32) -> Leap {
    Leap { from: corner + from.into(), to: corner + to.into(), height, frames }
}

/// A rigger somersaults along a leap, and stands before and after it.
fn show_flight(seat: usize, flight: Leap, since: i32, screen: &mut Screen) {
    if (0..flight.frames).contains(&since) {
        screen.rotated(art::rigger(seat, Stance::Tuck), belt(flight.at(since)), Angle::turns(since / 3, 8));
    } else {
        show_rigger(seat, if since < 0 { Stance::Stand } else { Stance::Cheer }, flight.at(since), 1, screen);
    }
}

fn jump(corner: Point, since: i32, screen: &mut Screen) {
    steel::draw_girder(corner + Point::new(0, FLOOR), 2, screen);
    steel::draw_girder(corner + Point::new(62, FLOOR), 4, screen);
    let arc = leap(corner, (30, FLOOR), (78, FLOOR), 22, 34);
    let (feet, stance) = match since {
        ..0 => (arc.from + Point::new(since, 0), Stance::running((since + PRESS) as u32)),
        _ if since < arc.frames => (arc.at(since), Stance::Jump),
        _ => (arc.to, Stance::Cheer),
    };
    steel::draw_bell(
        arc.to + Point::new(12, 0),
        u32::try_from(since - arc.frames).ok(),
        (since + PRESS) as u32,
        screen,
    );
    show_rigger(0, stance, feet, 1, screen);
}

/// Three gremlins on a girder, who are struck one after another.
fn show_row(corner: Point, since: i32, screen: &mut Screen) {
    steel::draw_girder(corner + Point::new(-4, FLOOR), 8, screen);
    for place in 0..3 {
        let (feet, struck) = (corner + Point::new(42 + 18 * place, FLOOR), 4 + 3 * place);
        show_victim(Kind::Gremlin, feet, -1, since + PRESS, struck + PRESS, screen);
        screen.floating_score(feet - Point::new(0, 18), 100 << place, Ink::YELLOW, since - struck);
    }
}

fn throw(corner: Point, since: i32, screen: &mut Screen) {
    const OUT_AND_BACK: i32 = 36;
    show_row(corner, since, screen);
    let (feet, is_out) = (corner + Point::new(16, FLOOR), (0..OUT_AND_BACK).contains(&since));
    let bag = belt(feet) + Point::new(if is_out { since * (OUT_AND_BACK - since) / 4 } else { -6 }, 0);
    if is_out {
        crew::draw_rope([belt(feet), bag], 0, true, since as u32, screen);
    }
    screen.put(art::thing(Thing::Bag), bag);
    show_rigger(0, if is_out { Stance::Throw } else { Stance::Stand }, feet, 1, screen);
}

fn hook(corner: Point, since: i32, screen: &mut Screen) {
    let (ring, flight) = (corner + Point::new(46, 14), leap(corner, (14, FLOOR), (102, 24), 14, 40));
    steel::draw_girder(corner + Point::new(0, FLOOR), 2, screen);
    steel::draw_girder(corner + Point::new(84, 24), 2, screen);
    steel::draw_ring(ring, since < 0, (since + PRESS) as u32, screen);
    if (0..26).contains(&since) {
        let bag = belt(flight.from).toward(ring, since as u32, 8);
        crew::draw_rope([belt(flight.at(since - 10)), bag], 0, true, since as u32, screen);
        screen.put(art::thing(Thing::Bag), bag);
    }
    show_flight(0, flight, since - 10, screen);
}

/// The first rigger stands here and clamps from the press on, roped to a partner whose feet are there.
fn show_pivot(feet: Point, partner: Point, since: i32, screen: &mut Screen) {
    let is_clamped = (0..40).contains(&since);
    crew::draw_rope(
        [belt(feet), belt(partner)],
        if is_clamped { 0 } else { 7 },
        is_clamped,
        since as u32,
        screen,
    );
    show_rigger(0, if is_clamped { Stance::Clamp } else { Stance::Stand }, feet, partner.x - feet.x, screen);
}

fn clamp(corner: Point, since: i32, screen: &mut Screen) {
    show_row(corner, since, screen);
    let partner = corner + Point::new(102, FLOOR);
    show_pivot(corner + Point::new(16, FLOOR), partner, since, screen);
    show_rigger(1, if since < 10 { Stance::Stand } else { Stance::Cheer }, partner, -1, screen);
}

fn catapult(corner: Point, since: i32, screen: &mut Screen) {
    let flight = leap(corner, (10, FLOOR), (104, 24), 16, 36);
    steel::draw_girder(corner + Point::new(0, FLOOR), 4, screen);
    steel::draw_girder(corner + Point::new(84, 24), 2, screen);
    show_pivot(corner + Point::new(56, FLOOR), flight.at(since), since + 20, screen);
    show_flight(1, flight, since, screen);
}

fn catch(corner: Point, since: i32, screen: &mut Screen) {
    let (fall, rise) = (leap(corner, (60, 26), (92, 66), 16, 30), leap(corner, (92, 66), (14, 26), 24, 34));
    steel::draw_girder(corner + Point::new(0, 26), 4, screen);
    let feet = if since < 0 { fall.at(since + PRESS - 10) } else { rise.at(since) };
    show_pivot(corner + Point::new(38, 26), feet, since, screen);
    if since < 0 {
        show_rigger(1, [Stance::Flail, Stance::Fall][(since + PRESS) as usize / 5 % 2], feet, 1, screen);
    } else {
        show_flight(1, rise, since, screen);
    }
}
