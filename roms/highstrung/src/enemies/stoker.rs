//! The stoker stays by his fire and lobs embers at where a rigger stands. Keep moving.

use upright_board::{Fixed, Point, Vector};

use crate::enemy::{Action, Enemy, Kind, Surroundings};
use crate::sounds::Sfx;

const RELOAD: i32 = 130;
const WIND_UP: i32 = 32;
const SIGHT: Point = Point::new(170, 80);
const HAND: Point = Point::new(0, -14);
/// An ember reaches the spot that it was thrown at after this long, and falls on through every floor.
const FLIGHT: i32 = 72;
const GRAVITY: Fixed = Fixed::ratio(7, 100);

pub fn step(enemy: &mut Enemy, around: &mut Surroundings) {
    let Some(span) = around.to_prey(enemy).filter(|span| span.x.abs() <= SIGHT.x && span.y.abs() <= SIGHT.y)
    else {
        enemy.action = Action::Waiting;
        return;
    };
    enemy.face(span.x);
    match enemy.action {
        Action::Waiting if enemy.timer >= around.sooner(RELOAD) => enemy.begin(Action::Warning),
        Action::Warning if enemy.timer >= WIND_UP => {
            let feet = enemy.feet.round();
            lob(feet + HAND, feet + span, around);
            enemy.begin(Action::Waiting);
        }
        _ => {}
    }
}

pub fn lob(from: Point, to: Point, around: &mut Surroundings) {
    let speed = Vector::from(to - from) / FLIGHT - Vector::new(Fixed::ZERO, GRAVITY * FLIGHT / 2);
    around.born.push(Enemy { speed, ..Enemy::new(Kind::Ember, from, 1) });
    around.events.play(Sfx::Lob);
}

pub fn ember_at(ember: &Enemy) -> Vector {
    let flown = ember.age;
    Vector::from(ember.home) + ember.speed * flown + Vector::new(Fixed::ZERO, GRAVITY * flown * flown / 2)
}
