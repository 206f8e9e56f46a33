//! The rules, one at a time, on a stage with only what each needs.

mod allocation;
mod enemies;
mod pictures;
mod rocks;
mod sectors;
mod tugs;
mod whole_games;

use upright_board::{Angle, Cartridge, Controls, Events, Point, Seats, Setup, Vector};

use crate::enemy::{Enemy, Kind};
use crate::game::{Deadweight, Phase, TOGETHER};
use crate::rock::{Rock, Size};
use crate::space::{offset, wrap};
use crate::tug::Tug;
use crate::world::World;
use crate::{fort, raids};

/// The first in which a shield does not mend itself.
const SECTOR: u32 = 4;

fn place(x: i32, y: i32) -> Vector {
    wrap(Point::new(x, y).into())
}

/// A game in flight. The tug is at the origin, facing right, and one fortress stands far away.
struct Stage(Deadweight);

impl Stage {
    fn new() -> Self {
        Self::for_players(1)
    }

    fn for_players(players: u8) -> Self {
        let mut game =
            Deadweight::new(&Setup::new(&Deadweight::info(), 1).in_mode(TOGETHER).for_players(players));
        game.phase = Phase::Flight;
        game.world.number = SECTOR;
        game.world.empty();
        game.world.tugs.iter_mut().for_each(|tug| tug.grace = 0);
        Self(game).with_fort("lockup", 512, 384)
    }

    fn with_fort(mut self, plan: &'static str, x: i32, y: i32) -> Self {
        fort::build(self.world(), plan, Point::new(x, y));
        self.world().enemies.retain(|enemy| enemy.kind != Kind::Turret);
        self
    }

    /// It faces left.
    fn with(mut self, kind: Kind, x: i32, y: i32) -> Self {
        self.world().enemies.push(Enemy::new(kind, place(x, y), Angle::HALF));
        self
    }

    fn with_rock(mut self, size: Size, x: i32, y: i32) -> Self {
        self.world().rocks.push(Rock::new(size, place(x, y), Vector::ZERO, 0));
        self
    }

    fn world(&mut self) -> &mut World {
        &mut self.0.world
    }

    fn tug(&self) -> Tug {
        self.0.world.tugs[0]
    }

    fn tug_at(&self) -> Point {
        offset(Vector::ZERO, self.tug().at).round()
    }

    fn count(&self, kind: Kind) -> usize {
        self.0.world.enemies.iter().filter(|enemy| enemy.kind == kind).count()
    }

    fn solid_tiles(&self) -> usize {
        self.0.world.walls.tiles().filter(|&(_, tile)| fort::is_solid(tile)).count()
    }

    fn hold(&mut self, controls: Controls, frames: u32) -> Events {
        self.hold_both([controls, Controls::NONE], frames)
    }

    /// No raid comes, and rocks that drift in are taken away.
    fn hold_both(&mut self, seats: Seats, frames: u32) -> Events {
        let mut events = Events::default();
        for _ in 0..frames {
            self.0.advance(seats, &mut events);
            let world = self.world();
            let camera = world.camera;
            world.rocks.retain(|rock| !rock.is_loose() || crate::space::within(190, camera, rock.at));
            let raids::Raids { alarm, stalled, .. } = world.raids;
            world.raids = raids::Raids::default();
            (world.raids.alarm, world.raids.stalled) = (alarm, stalled);
        }
        events
    }

    fn wait(&mut self, frames: u32) -> Events {
        self.hold(Controls::NONE, frames)
    }
}
