//! The game's facts, for `upright capture` and `upright verify`, and for the player at its end.

use upright_board::{SECOND, Status, Summary, status, summary};

use crate::game::{Phase, Vacancy};
use crate::ghost::Ghost;
use crate::lamp;
use crate::watchman::{Deeds, State, Watchman};

pub fn of(game: &Vacancy) -> Status {
    let world = &game.world;
    let awake = Vec::from_iter(world.ghosts.iter().filter(|ghost| ghost.is_awake()).map(of_ghost));
    let watchmen = world.watchmen.iter().filter(|watchman| watchman.state != State::Absent);
    status!({
        "floor": world.number,
        "lives": world.watchmen[0].lives,
        "deaths": world.watchmen[0].deeds.deaths + world.watchmen[1].deeds.deaths,
        "phase": match game.phase {
            Phase::Arrival => "arrival",
            Phase::Play => "play",
            Phase::Fright => "fright",
            Phase::Ready => "ready",
            Phase::Tally { .. } => "tally",
            Phase::Ending => "ending",
            Phase::Over => "over",
        },
        "seconds_to_midnight": world.clock.left / SECOND,
        "lamps_out": lamp::count_out(world),
        "rooms_vacant": world.plan.rooms.iter().filter(|room| !room.is_taken()).count(),
        "asleep": world.ghosts.len() - awake.len(),
        "ghosts": awake,
        "watchmen": Vec::from_iter(watchmen.map(of_watchman)),
    })
}

fn of_ghost(ghost: &Ghost) -> Status {
    status!({ "kind": format!("{:?}", ghost.kind).to_lowercase(), "cell": ghost.cell().point() })
}

fn of_watchman(watchman: &Watchman) -> Status {
    status!({
        "cell": watchman.cell().point(),
        "state": match watchman.state {
            State::Walking => "walking",
            State::Fainted { .. } => "fainted",
            State::ShutIn { .. } => "shut-in",
            State::Out | State::Absent => "out",
        },
        "score": watchman.score,
        "lives": watchman.lives,
        "can_dash": watchman.recharge == 0,
        "guests": watchman.deeds.guests,
    })
}

pub fn summary(game: &Vacancy) -> Summary {
    let world = &game.world;
    let has_two_players = world.has_two() && game.cpu.is_none();
    let each = |figure: fn(Deeds) -> u32| {
        let [first, second] = world.watchmen.map(|watchman| figure(watchman.deeds));
        if has_two_players { format!("{first} / {second}") } else { first.to_string() }
    };
    let mut lines = summary![
        "LAMPS LIT" => each(|deeds| deeds.lamps),
        "GUESTS SHUT IN" => each(|deeds| deeds.guests),
        "FULLEST ROOM" => each(|deeds| deeds.best_room),
        "DOORS SPUN" => each(|deeds| deeds.spins),
    ];
    if game.cpu.is_some() {
        lines.extend(summary!["CPU SCORE" => world.watchmen[1].score]);
    } else if !world.is_versus {
        lines.splice(..0, summary!["FLOOR REACHED" => world.number]);
        lines.extend(
            summary!["RESCUES" => each(|deeds| deeds.rescues)].into_iter().filter(|_| has_two_players),
        );
    }
    lines
}
