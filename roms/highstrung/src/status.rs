//! The game's facts, for `upright capture` and `upright verify`, and for the player at its end.

use upright_board::{Status, Summary, status, summary};

use crate::game::{Highstrung, Phase};
use crate::rigger::{Deeds, Rigger, State};
use crate::world::World;

pub fn of(game: &Highstrung) -> Status {
    let world = &game.world;
    let riggers = world.riggers.iter().filter(|rigger| rigger.state != State::Absent);
    status!({
        "stage": world.number,
        "phase": match game.phase {
            Phase::Ready => "ready",
            Phase::Climbing => "climbing",
            Phase::Cleared(_) => "cleared",
            Phase::Ending => "ending",
            Phase::Over => "over",
        },
        "spares": game.spares,
        "deaths": world.riggers[0].deeds.deaths + world.riggers[1].deeds.deaths,
        "fog": world.fog.top.round(),
        "enemies": world.enemies.len(),
        "prizes": world.prizes.len(),
        "riggers": Vec::from_iter(riggers.map(of_rigger)),
    })
}

fn of_rigger(rigger: &Rigger) -> Status {
    status!({
        "feet": rigger.feet(),
        "state": match rigger.state {
            State::Working if rigger.is_clamped() => "clamped",
            State::Working if rigger.is_flying() => "flying",
            State::Working if rigger.is_in_the_air() => "airborne",
            State::Working => "standing",
            State::Down { .. } => "down",
            State::Out | State::Absent => "out",
        },
        "swept": rigger.deeds.swept,
        "flights": rigger.deeds.flights,
        "rivets": rigger.deeds.rivets,
    })
}

pub fn summary(world: &World) -> Summary {
    let each = |figure: fn(Deeds) -> u32| {
        let [first, second] = world.riggers.map(|rigger| figure(rigger.deeds));
        if world.riggers[1].state == State::Absent {
            first.to_string()
        } else {
            format!("{first} / {second}")
        }
    };
    summary![
        "STAGE REACHED" => world.number,
        "GREMLINS SWEPT" => each(|deeds| deeds.swept),
        "BEST SWEEP" => each(|deeds| deeds.best_sweep),
        "CATAPULTS" => each(|deeds| deeds.flights),
        "FALLS SURVIVED" => each(|deeds| deeds.catches),
        "RIVETS" => each(|deeds| deeds.rivets),
    ]
}
