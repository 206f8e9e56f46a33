//! The jumper leaps from floor to floor after the riggers. It squats first, and that is the time to hit it.

use upright_board::{Point, Rect};

use crate::enemy::{Action, Enemy, Leap, Surroundings};
use crate::sounds::Sfx;

const REST: i32 = 64;
const SQUAT: i32 = 30;
const SIGHT: i32 = 90;
/// It can land anywhere in an area of this size round itself.
const RANGE: Point = Point::new(96, 80);
/// It leaps at a rigger only from this near. From further off it lands beside him, where he can hit it.
const STRIKING_DISTANCE: i32 = 48;
const STALKING_DISTANCE: i32 = 30;
const LEAP_HEIGHT: i32 = 26;
const LEAP_FRAMES: i32 = 42;

pub fn step(enemy: &mut Enemy, around: &mut Surroundings) {
    let prey = around.to_prey(enemy).filter(|span| span.y.abs() <= SIGHT);
    match (enemy.action, prey) {
        (Action::Waiting, Some(span)) if enemy.timer >= around.sooner(REST) => {
            enemy.face(span.x);
            enemy.begin(Action::Warning);
        }
        (Action::Warning, _) if enemy.timer >= SQUAT => {
            let from = enemy.feet.round();
            let to = landing(from, from + prey.unwrap_or_default(), around);
            enemy.face(to.x - from.x);
            enemy.begin(Action::Leaping(Leap { from, to, height: LEAP_HEIGHT, frames: LEAP_FRAMES }));
            around.events.play(Sfx::Boing);
        }
        (Action::Leaping(leap), _) => {
            enemy.feet = leap.at(enemy.timer).into();
            if enemy.timer >= leap.frames {
                enemy.begin(Action::Waiting);
            }
        }
        _ => {}
    }
}

fn landing(from: Point, goal: Point, around: &Surroundings) -> Point {
    let floors = around.tower.floors_in(Rect::around(from, RANGE.x, RANGE.y));
    let firm = floors.filter(|(_, floor)| floor.is_firm()).map(|(top, _)| top);
    let distance = |top: &Point| (top.x - goal.x).abs() + 2 * (top.y - goal.y).abs();
    let nearest_allowed = if distance(&from) > STRIKING_DISTANCE { STALKING_DISTANCE } else { 0 };
    firm.filter(|top| distance(top) >= nearest_allowed).min_by_key(distance).unwrap_or(from)
}
