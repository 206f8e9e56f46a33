//! What a voyage tells the player to do next: a line of words, and arrows that say the same.

use upright_board::{Direction, Ink, SECOND, Screen};

use super::effects;
use super::grid::Grid;
use crate::Starbase;
use crate::chart::Square;
use crate::game::HURRY;
use crate::machine::{MOVE_COST, Mission, Report, WARP_COST};
use crate::voyage::Voyage;

/// The sectors in which every step is explained.
const LESSONS: u32 = 2;
/// Frames for which a mistake is explained.
const MISTAKE_FRAMES: u32 = 3 * SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Push,
    SplitSignals,
    FlyToSignal,
    Dock,
    WarpToSavePower,
    Hurry,
    Crashed,
    AimWarp,
    RockInSight,
    NoPowerToWarp,
}

impl Advice {
    pub fn now(game: &Starbase, voyage: &Voyage) -> Option<Self> {
        let (power, chart) = (game.machine.power(), game.machine.chart());
        let report = game.last.filter(|deed| deed.age < MISTAKE_FRAMES).map(|deed| deed.report);
        let is_out_of_reach = game.range() * MOVE_COST > power;
        Some(match (game.cursor, report) {
            _ if game.mission() != Mission::NotOver => return None,
            (Some(_), _) if power < WARP_COST => Self::NoPowerToWarp,
            (Some(cursor), _) if game.knows_of_a_rock(cursor) => Self::RockInSight,
            (Some(_), _) => Self::AimWarp,
            (_, Some(Report::InsufficientPower)) => Self::NoPowerToWarp,
            _ if is_out_of_reach && power >= WARP_COST => Self::WarpToSavePower,
            _ if voyage.clock <= HURRY => Self::Hurry,
            (_, Some(Report::AsteroidHit | Report::AsteroidPresent)) => Self::Crashed,
            _ if voyage.sector.number > LESSONS => return None,
            _ if game.log.moves + game.log.warps == 0 => Self::Push,
            _ if game.knows(chart.starbase) => Self::Dock,
            _ if game.suspects().len() > 1 => Self::SplitSignals,
            _ => Self::FlyToSignal,
        })
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Push => "FIND THE BASE. ONE PUSH FLIES ONE SQUARE",
            Self::SplitSignals => "THE REAL BASE STAYS ON THE DASHED LINE",
            Self::FlyToSignal => "ONE SIGNAL IS LEFT. FLY TO IT",
            Self::Dock => "FLY INTO THE BASE TO DOCK",
            Self::WarpToSavePower => "TOO LITTLE POWER TO FLY THERE. PRESS WARP",
            Self::Hurry => "HURRY! TIME IS RUNNING OUT",
            Self::Crashed => "ROCKS COST POWER. FLY ROUND THEM",
            Self::AimWarp => "AIM AT ANY SQUARE, AND PRESS WARP AGAIN",
            Self::RockInSight => "THAT IS A ROCK. AIM SOMEWHERE ELSE",
            Self::NoPowerToWarp => "A WARP NEEDS 20 POWER",
        }
    }

    pub fn is_urgent(self) -> bool {
        matches!(
            self,
            Self::WarpToSavePower | Self::Hurry | Self::Crashed | Self::RockInSight | Self::NoPowerToWarp
        )
    }
}

/// In the first sectors: brackets on the base once it is certain, and an arrow for each good push.
pub fn point_the_way(game: &Starbase, voyage: &Voyage, screen: &mut Screen) {
    if voyage.sector.number > LESSONS || game.cursor.is_some() || game.mission() != Mission::NotOver {
        return;
    }
    let (grid, ship) = (Grid::VOYAGE, game.machine.ship());
    let bob = if screen.calm { 0 } else { (game.frame / 8 % 3) as i32 };
    if let [base] = game.suspects()[..] {
        effects::brackets(screen, grid.centre(base), 13 - bob, Ink::GREEN);
    }
    for way in good_pushes(game) {
        effects::arrow(screen, grid.centre(ship) + way.step() * (19 + bob), way, Ink::YELLOW);
    }
}

/// The pushes that begin a shortest way to a signal that may be the base, as far as the player knows.
fn good_pushes(game: &Starbase) -> impl Iterator<Item = Direction> {
    let (ship, suspects) = (game.machine.ship(), game.suspects());
    let moves_from = move |from: Square| {
        suspects.iter().filter_map(|&goal| game.flight(from, goal)).map(|flight| flight.len()).min()
    };
    let now = moves_from(ship);
    Direction::STRAIGHT.into_iter().filter(move |&way| {
        let next = ship.toward(way);
        next.in_space() && !game.knows_of_a_rock(next) && moves_from(next).map(|moves| moves + 1) == now
    })
}

#[cfg(test)]
mod tests {
    use upright_board::{Cartridge, Controls, Setup};
    use upright_testkit::{Player, Run};

    use super::*;

    fn start(seed: u64) -> Run<Starbase> {
        Run::new(&Setup::new(&Starbase::info(), seed), Player::Idle)
    }

    fn advice(run: &Run<Starbase>) -> Option<Advice> {
        Advice::now(&run.game, run.game.voyage.as_ref().unwrap())
    }

    #[test]
    fn a_slow_beginner_who_only_follows_the_arrows_docks_without_a_crash() {
        for seed in 1..=200 {
            let mut run = start(seed);
            assert_eq!(advice(&run), Some(Advice::Push));
            run.play(3 * SECOND);
            while run.game.chapter() == 1 && run.game.mission() == Mission::NotOver {
                let way = good_pushes(&run.game).next().expect("an arrow");
                run.hold(Controls::moving(way), 10);
                run.hold(Controls::NONE, SECOND - 10);
            }
            assert_eq!((run.game.chapter(), run.game.log.asteroids), (2, 0), "seed {seed}");
        }
    }

    #[test]
    fn the_warp_is_explained_while_it_is_aimed_and_the_clock_when_it_runs_low() {
        let mut run = start(1);
        run.hold(Controls::A, 1);
        assert_eq!(advice(&run), Some(Advice::AimWarp));
        run.hold(Controls::B, 1);
        assert_eq!(advice(run.play(27 * SECOND)), Some(Advice::Hurry));
    }
}
