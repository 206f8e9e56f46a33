//! The sectors of a voyage: how each grows harder, and how one is made and checked to be winnable.

use upright_board::{Dice, SECOND};

use crate::chart::{Chart, Square, Squares};
use crate::machine::{MOVE_COST, Machine, Mission, Operation};

/// Sectors in a whole voyage.
pub const SECTORS: u32 = 25;
/// Frames between pushes at which every sector can be flown inside its clock.
const STEADY_PUSH: u32 = 30;
/// The least range from home to the starbase, if the ship has the power for it.
const NEAREST: u32 = 6;

/// One sector as it was generated.
#[derive(Clone, Copy, Debug)]
pub struct Sector {
    /// From 1.
    pub number: u32,
    pub chart: Chart,
    /// What shows through the dark: the starbase, and asteroids that pass for it.
    pub echoes: Squares,
}

/// Frames on the clock of a sector.
pub fn clock(number: u32) -> u32 {
    4 * SECOND + 100 * SECOND / (number + 3)
}

/// Power that docking in a sector adds.
pub fn top_up(number: u32) -> u32 {
    55u32.saturating_sub(number / 4 * 5).max(30)
}

/// The square of the straight-line distance that the scanner reaches in a sector.
pub fn scanner(number: u32) -> i32 {
    match number {
        ..=3 => 8,
        4..=11 => 5,
        _ => 2,
    }
}

impl Sector {
    /// A sector that a ship at `home` with `power` can win by moves alone.
    pub fn generate(number: u32, home: Square, power: u32, dice: &mut Dice) -> Self {
        let most_moves = (power / MOVE_COST).min(clock(number) / STEADY_PUSH);
        // False echoes are never nearer than the starbase, so with no other asteroid the way is open.
        let thinning = (0..=(9 + number).min(26) as usize).rev().flat_map(|asteroids| [asteroids; 4]);
        thinning
            .map(|asteroids| Self::scatter(number, home, most_moves, asteroids, dice))
            .find(|sector| sector.can_be_flown(power, most_moves))
            .expect("a sector with no asteroids in the way can be flown")
    }

    fn scatter(number: u32, home: Square, most_moves: u32, asteroids: usize, dice: &mut Dice) -> Self {
        let ranges = NEAREST.min(most_moves)..=most_moves.min(8 + number / 2);
        let sites: Vec<_> = Square::all().filter(|site| ranges.contains(&site.range_to(home))).collect();
        let starbase = dice.pick(&sites);
        let mut free: Vec<_> = Square::all().filter(|&square| square != home && square != starbase).collect();
        dice.shuffle(&mut free);

        // At the starbase's own range, they cannot be told from it until the ship has moved.
        let range = starbase.range_to(home);
        let mut decoys: Vec<_> = free.iter().copied().filter(|site| site.range_to(home) >= range).collect();
        decoys.sort_by_key(|site| site.range_to(home));
        decoys.truncate((number / 3 + 1).min(4) as usize);

        let asteroids = free[..asteroids].iter().chain(&decoys).copied().collect();
        let echoes = decoys.into_iter().chain([starbase]).collect();
        Self { number, chart: Chart { home, starbase, asteroids }, echoes }
    }

    /// Flies the shortest way on the machine itself.
    fn can_be_flown(&self, power: u32, most_moves: u32) -> bool {
        let mut machine = Machine::new(self.chart, power);
        for direction in self.chart.shortest_flight().into_iter().flatten().take(most_moves as usize) {
            machine.operate(Operation::Move(direction));
        }
        machine.mission() == Mission::Won
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sector_hides_its_starbase_within_reach_of_the_least_power() {
        let mut dice = Dice::new(1);
        for (number, home) in (1..=SECTORS).flat_map(|number| Square::all().map(move |home| (number, home))) {
            for power in [top_up(SECTORS), 200] {
                let Sector { chart, echoes, .. } = Sector::generate(number, home, power, &mut dice);
                let moves = chart.shortest_flight().unwrap().len() as u32;
                assert!(moves * MOVE_COST <= power && moves * STEADY_PUSH <= clock(number));
                assert!(!chart.asteroids.contains(home) && !chart.asteroids.contains(chart.starbase));
                assert!(echoes.iter().all(|echo| echo == chart.starbase || chart.asteroids.contains(echo)));
                let (across, up) = (chart.starbase.x - home.x, chart.starbase.y - home.y);
                assert!(across * across + up * up > scanner(number));
            }
        }
    }

    #[test]
    fn the_clock_tightens_every_sector() {
        assert!((1..SECTORS).all(|number| clock(number + 1) < clock(number)));
    }
}
