//! The Gaffer, king of the gremlins. He pounces on a rigger, and can be hurt only while the landing dazes him.
//!
//! From the second bout his landing sends tremors along the floor. From the third he throws embers in threes.

use upright_board::{Point, Rect};

use super::stoker;
use crate::enemy::{Action, Enemy, Kind, Leap, Surroundings};
use crate::sounds::Sfx;
use crate::stages::{CELL, TOWER_WIDTH};

const FIRST_BOUT_HITS: u32 = 3;
/// He rants for this long, throwing an ember at each of the given frames, and then squats.
const RANT: i32 = 150;
const THROWS: [i32; 2] = [50, 110];
const EMBER_SPREAD: i32 = 44;
const SQUAT: i32 = 36;
const POUNCE_HEIGHT: i32 = 56;
const POUNCE_FRAMES: i32 = 58;
const DAZE: i32 = 130;
const RECOVERY: i32 = 20;
const FLEE_FRAMES: i32 = 50;
const HAND: Point = Point::new(0, -26);
/// He flees to a floor at least this far from his prey.
const SAFE_DISTANCE: i32 = 100;

pub fn hits_to_win(bout: u32) -> u32 {
    FIRST_BOUT_HITS + bout
}

pub fn step(gaffer: &mut Enemy, around: &mut Surroundings) {
    let (feet, Some(prey)) = (gaffer.feet.round(), around.prey) else { return };
    match gaffer.action {
        Action::Waiting => {
            gaffer.face(prey.feet().x - feet.x);
            if THROWS.contains(&gaffer.timer) {
                let spread: &[i32] = if around.bout >= 2 { &[-EMBER_SPREAD, 0, EMBER_SPREAD] } else { &[0] };
                for across in spread {
                    stoker::lob(feet + HAND, Point::new(prey.feet().x + across, prey.level), around);
                }
            }
            if gaffer.timer >= around.sooner(RANT) {
                gaffer.begin(Action::Warning);
                around.events.play(Sfx::Roar);
            }
        }
        Action::Warning if gaffer.timer >= SQUAT => {
            let to = Point::new(prey.safe_spot.x.clamp(CELL, TOWER_WIDTH - CELL), prey.safe_spot.y);
            gaffer.begin(Action::Leaping(Leap {
                from: feet,
                to,
                height: POUNCE_HEIGHT,
                frames: POUNCE_FRAMES,
            }));
        }
        Action::Leaping(leap) | Action::Fleeing(leap) => {
            gaffer.feet = leap.at(gaffer.timer).into();
            if gaffer.timer >= leap.frames {
                land(gaffer, around);
            }
        }
        Action::Dazed if gaffer.timer >= around.sooner(DAZE) => gaffer.begin(Action::Recovering),
        Action::Recovering if gaffer.timer >= RECOVERY => {
            let to = perch(prey.feet(), around);
            gaffer.begin(Action::Fleeing(Leap {
                from: feet,
                to,
                height: POUNCE_HEIGHT,
                frames: FLEE_FRAMES,
            }));
        }
        _ => {}
    }
}

fn land(gaffer: &mut Enemy, around: &mut Surroundings) {
    let feet = gaffer.feet.round();
    if matches!(gaffer.action, Action::Fleeing(_)) {
        // He calls for help after a hit only, so that a bout cannot be milked for gremlins.
        if gaffer.hits > gaffer.answered_hits {
            around.born.push(Enemy::new(Kind::Jumper, feet, gaffer.facing));
        }
        gaffer.answered_hits = gaffer.hits;
        return gaffer.begin(Action::Waiting);
    }
    if around.bout >= 1 {
        for facing in [-1, 1] {
            around.born.push(Enemy::new(Kind::Tremor, feet, facing));
        }
    }
    gaffer.begin(Action::Dazed);
    around.events.play(Sfx::Slam);
    around.events.rumble();
}

fn perch(prey: Point, around: &mut Surroundings) -> Point {
    let tower = around.tower;
    let is_far = |top: &Point| (top.x - prey.x).abs() + (top.y - prey.y).abs() >= SAFE_DISTANCE;
    let perches = || {
        let above_the_base = tower.floors_in(Rect::new(CELL, 0, TOWER_WIDTH - 2 * CELL, tower.base));
        above_the_base.filter(|(_, floor)| floor.is_firm()).map(|(top, _)| top).filter(is_far)
    };
    perches().nth(around.dice.below(perches().count() as u32) as usize).unwrap_or(prey)
}
