//! The game's facts, for `upright capture` and `upright verify`, and for the player at its end.

use upright_board::{Status, Summary, status, summary};

use crate::boat::{Boat, Deeds, State};
use crate::game::{Backwater, Phase};
use crate::world::World;

pub fn of(game: &Backwater) -> Status {
    let world = &game.world;
    let boats = world.boats.iter().filter(|boat| boat.state != State::Absent);
    status!({
        "stage": world.number,
        "lives": world.boats[0].lives,
        "phase": match game.phase {
            Phase::Battle => "battle",
            Phase::Cleared { .. } => "cleared",
            Phase::Ending => "ending",
            Phase::Over => "over",
        },
        "bugs": world.bugs.len(),
        "rally": world.best_ball().map_or(0, |ball| ball.returns),
        "flagship": world.flagship.map(|ship| status!({ "plates": ship.plates.len(), "health": ship.health })),
        "boats": Vec::from_iter(boats.map(of_boat)),
    })
}

fn of_boat(boat: &Boat) -> Status {
    status!({
        "at": boat.at().round(),
        "state": match boat.state {
            State::Afloat if boat.is_dazed() => "dazed",
            State::Afloat => "afloat",
            State::Sinking { .. } => "sinking",
            State::Out | State::Absent => "out",
        },
        "lives": boat.lives,
        "returns": boat.deeds.returns,
    })
}

pub fn summary(world: &World) -> Summary {
    let is_for_two = world.boats[1].state != State::Absent && !world.has_cpu;
    let each = |figure: fn(Deeds) -> u32| {
        let [first, second] = world.boats.map(|boat| figure(boat.deeds));
        if is_for_two { format!("{first} / {second}") } else { first.to_string() }
    };
    summary![
        "STAGE REACHED" => world.number,
        "FLAGSHIPS" => world.flagships_sunk,
        "BUGS HIT" => each(|deeds| deeds.bugs),
        "BUGS SWATTED" => each(|deeds| deeds.swats),
        "RETURNS" => each(|deeds| deeds.returns),
        "LONGEST RALLY" => each(|deeds| deeds.longest_rally),
    ]
}
