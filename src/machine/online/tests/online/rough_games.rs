//! Whole games of the built-in cartridges, on a network that goes wrong. The benchmark plays many more.

use upright_board::{Controls, Dice, SECOND, Seating};
use upright_online::Figures;
use upright_rack::{Rack, Rom};

use super::world::{Hands, Wire, World, offer};

/// Every built-in mode for two at once.
pub fn modes() -> Vec<(Rom, String)> {
    let mut modes = Vec::new();
    for rom in Rack::built_in().roms() {
        let together = rom.info().modes.iter().filter(|mode| rom.seating(&mode.name) == Seating::Together);
        modes.extend(together.map(|mode| (rom.clone(), mode.name.clone())));
    }
    modes
}

pub fn pilot() -> Hands {
    Box::new(|session, seat| session.pilot().unwrap().seats[seat])
}

/// Holds something else about ten times a second.
pub fn restless(seed: u64) -> Hands {
    let (mut dice, mut held) = (Dice::new(seed), Controls::NONE);
    Box::new(move |_, _| {
        if dice.chance(1, 6) {
            held = Controls::from_bits(dice.roll() as u16);
        }
        held
    })
}

/// How many of each mishap a game had.
#[derive(Debug, Default)]
pub struct Mishaps {
    pub stalls: u32,
    pub cuts: u32,
    pub reloads: u32,
    pub restarts: u32,
    pub pauses: u32,
}

/// Fails unless both players and a late watcher end with the site's replay, and with no desync on the way.
pub fn play_roughly((rom, mode): &(Rom, String), seed: u64, seconds: u32, mishaps: &mut Mishaps) -> u32 {
    let mut dice = Dice::new(seed);
    let wire = Wire { round_trip_ms: dice.range(70..=400), jitter_ms: dice.range(0..=35) };
    let mut world = World::new(rom, offer(rom, mode, Some(seconds * SECOND)), wire, seed);
    world.add(true, pilot());
    world.add(false, restless(seed));
    world.run_until("the game", |world| (0..2).all(|player| world.peer(player).shown_frames() > 0));
    world.add(false, restless(0));
    world.run_until("the watcher", |world| world.peer(2).is_connected());
    let name = format!("{} {mode}, seed {seed}", rom.info().id);
    // A page that reloads once the game is over has no game to finish.
    let mut has_the_game = [true; 3];
    while world.replays.is_empty() {
        assert!(world.now_ms < 3_600_000, "{name} never ends");
        let cabinet = dice.below(3) as usize;
        match dice.below(8) {
            0 | 1 => {
                world.cabinets[cabinet].stalled_until = world.now_ms + i64::from(dice.range(50..=7000));
                mishaps.stalls += 1;
            }
            2 => {
                world.cut(cabinet, dice.range(0..=8000).into());
                mishaps.cuts += 1;
            }
            3 if world.peer(cabinet).is_connected()
                && world.cabinets[cabinet].offline_until < world.now_ms =>
            {
                assert_eq!(world.peer(cabinet).figures().desyncs, 0, "{name}");
                world.cabinets[cabinet].stalled_until = 0;
                world.reload(cabinet);
                world.run_until("the reload", |world| world.peer(cabinet).is_connected());
                has_the_game[cabinet] = world.peer(cabinet).is_in_a_game();
                mishaps.reloads += 1;
            }
            4 => {
                world.restart_the_site(dice.below(330), dice.range(0..=3000).into());
                mishaps.restarts += 1;
            }
            5 => {
                world.peer(cabinet).set_paused(true);
                world.run(dice.range(10..=2000).into());
                world.peer(cabinet).set_paused(false);
                mishaps.pauses += 1;
            }
            _ => {}
        }
        world.run(dice.range(500..=6000).into());
    }
    for cabinet in (0..3).filter(|&cabinet| has_the_game[cabinet]) {
        world.run_until("the end", |world| !world.peer(cabinet).is_in_a_game());
        let (peer, sites) = (&mut world.cabinets[cabinet].peer, &world.replays[0]);
        assert_eq!((peer.closed_because(), peer.figures().desyncs), (None, 0), "{name}, cabinet {cabinet}");
        assert!(
            peer.confirmed().unwrap().replay().to_bytes() == sites.to_bytes(),
            "{name}, cabinet {cabinet}"
        );
        assert_eq!(peer.take_kept().is_some(), cabinet < 2, "{name}");
    }
    assert_eq!(Rack::built_in().verify(&world.replays[0]).map(|outcome| outcome.over), Ok(true), "{name}");
    world.replays[0].frames()
}

/// Each player's figures and the frames played, over a game with no mishap.
pub fn play_steadily(
    (rom, mode): &(Rom, String),
    wire: Wire,
    seed: u64,
    seconds: u32,
) -> ([Figures; 2], u32) {
    let mut world = World::new(rom, offer(rom, mode, Some(seconds * SECOND)), wire, seed);
    world.add(true, pilot());
    world.add(true, pilot());
    world.run_to_the_end();
    ([0, 1].map(|player| world.peer(player).figures()), world.replays[0].frames())
}
