//! Those that keep to one floor: the gremlin, the tinhead, the live wire and the Gaffer's tremor.

use upright_board::{Fixed, Point};

use crate::enemy::{Action, Enemy, Surroundings};
use crate::sounds::Sfx;

const STROLL: Fixed = Fixed::ratio(2, 5);
const CHARGE: Fixed = Fixed::ratio(4, 5);
/// A gremlin notices a rigger on its floor from this far, and hops with glee before it charges.
const SIGHT: i32 = 88;
const GLEE: i32 = 26;
const MARCH: Fixed = Fixed::ratio(9, 20);
/// A tinhead takes this long to turn round to a rigger behind him.
const SLOW_TURN: i32 = 64;
const CURRENT: Fixed = Fixed::ratio(4, 5);
const TREMOR: Fixed = Fixed::ratio(3, 2);
/// It looks this far ahead for the end of its floor.
const TOES: i32 = 5;

/// It strolls until it sees a rigger, and then charges. A row of them can be swept at once.
pub fn gremlin(enemy: &mut Enemy, around: &mut Surroundings) {
    let seen = prey_on_floor(enemy, around);
    match (enemy.action, seen) {
        (Action::Waiting, Some(across)) => {
            enemy.face(across);
            enemy.begin(Action::Warning);
            around.events.play(Sfx::Cackle);
        }
        (Action::Warning, _) if enemy.timer >= GLEE => enemy.begin(Action::Attacking),
        (Action::Attacking, _) if enemy.timer > SIGHT => enemy.begin(Action::Waiting),
        _ => {}
    }
    let speed = match enemy.action {
        Action::Warning => Fixed::ZERO,
        Action::Attacking => CHARGE,
        _ => STROLL,
    };
    patrol(enemy, around.faster(speed), around);
}

/// His lid stops the rope from the front, and his spike stops boots. He must be hit from behind or below.
pub fn tinhead(enemy: &mut Enemy, around: &mut Surroundings) {
    let is_behind = prey_on_floor(enemy, around).is_some_and(|across| across * enemy.facing < 0);
    match enemy.action {
        Action::Waiting if is_behind => enemy.begin(Action::Warning),
        Action::Warning if enemy.timer >= around.sooner(SLOW_TURN) => {
            enemy.facing *= if is_behind { -1 } else { 1 };
            enemy.begin(Action::Waiting);
        }
        _ => {}
    }
    let speed = if enemy.action == Action::Warning { Fixed::ZERO } else { MARCH };
    patrol(enemy, around.faster(speed), around);
}

/// Nothing stops it, and it shocks whoever touches it with a taut rope. It must be jumped.
pub fn live_wire(enemy: &mut Enemy, around: &Surroundings) {
    patrol(enemy, around.faster(CURRENT), around);
}

pub fn tremor(enemy: &mut Enemy, around: &Surroundings) {
    let facing = enemy.facing;
    patrol(enemy, TREMOR, around);
    enemy.is_gone |= enemy.facing != facing;
}

fn prey_on_floor(enemy: &Enemy, around: &Surroundings) -> Option<i32> {
    around.to_prey(enemy).filter(|span| span.y == 0 && span.x.abs() <= SIGHT).map(|span| span.x)
}

fn patrol(enemy: &mut Enemy, speed: Fixed, around: &Surroundings) {
    if speed > Fixed::ZERO
        && !around.tower.is_firm_at(enemy.feet.round() + Point::new(TOES * enemy.facing, 0))
    {
        enemy.facing = -enemy.facing;
    }
    enemy.speed.x = speed * enemy.facing;
    enemy.feet += enemy.speed;
}
