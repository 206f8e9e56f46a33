//! The gull calls from the edge of the screen, and then crosses it at head height. Duck, or swat it.

use upright_board::{Fixed, Point};

use crate::enemy::{Action, Enemy, Kind, Surroundings};
use crate::rigger::Rigger;
use crate::sounds::Sfx;
use crate::stages::TOWER_WIDTH;

/// It waits this far outside the tower.
pub const MARGIN: i32 = 12;
const CALL: i32 = 50;
const SPEED: Fixed = Fixed::ratio(17, 10);
/// Its underside clears a rigger who ducks.
const ABOVE_THE_FLOOR: i32 = 9;

/// A gull that comes for a rigger from the further side.
pub fn after(rigger: &Rigger) -> Enemy {
    let (x, facing) =
        if rigger.feet().x > TOWER_WIDTH / 2 { (-MARGIN, 1) } else { (TOWER_WIDTH + MARGIN, -1) };
    let gull = Enemy::new(Kind::Gull, Point::new(x, rigger.level - ABOVE_THE_FLOOR), facing);
    Enemy { action: Action::Warning, ..gull }
}

pub fn step(enemy: &mut Enemy, around: &mut Surroundings) {
    if enemy.age == 1 {
        around.events.play(Sfx::Gull);
    }
    if enemy.action == Action::Warning {
        if let Some(rigger) = around.prey {
            enemy.feet.y +=
                (Fixed::whole(rigger.level - ABOVE_THE_FLOOR) - enemy.feet.y).clamp(-SPEED, SPEED);
        }
        if enemy.timer >= CALL {
            enemy.begin(Action::Attacking);
            enemy.speed.x = around.faster(SPEED) * enemy.facing;
        }
    }
    enemy.feet += enemy.speed;
}
