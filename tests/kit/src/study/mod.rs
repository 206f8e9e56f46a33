//! Shows that a game plays: skill pays, tricks do not, a beginner gets a fair go, and it grows harder.

mod report;
mod scripts;
mod timing;

use std::cmp::Ordering;

use upright_board::{Cartridge, SECOND, Setup};

pub use self::report::Report;
use self::report::{Games, Stage, Versus};
pub use self::scripts::{Hands, Script};
pub use self::timing::FrameTime;
use crate::{Player, Run};

/// A game that lasts longer than this does not end, and a stage that does is not finished.
const LONGEST_GAME: u32 = 60 * 60 * SECOND;
const LONGEST_STAGE: u32 = 10 * 60 * SECOND;

/// Plays a cartridge from many seeds. Print its [`Report`] in an example, and assert on it in a test.
pub struct Study<C: Cartridge> {
    setup: Setup,
    seeds: u64,
    tricks: Vec<(&'static str, Script<C>)>,
    beginner: Script<C>,
    stages: Vec<Setup>,
    versus: Option<(Setup, u64)>,
}

impl<C: Cartridge> Study<C> {
    /// A study of one player in the default mode, on seeds from 0, with the usual tricks and beginner.
    pub fn new(seeds: u64) -> Self {
        let (setup, tricks) = (Setup::new(&C::info(), 0), scripts::tricks());
        Self { setup, seeds, tricks, beginner: scripts::beginner, stages: Vec::new(), versus: None }
    }

    /// Adds a trick that might pay in this game.
    pub fn trick(mut self, name: &'static str, script: Script<C>) -> Self {
        self.tricks.push((name, script));
        self
    }

    /// Replaces the usual beginner, who is the pilot with slow and clumsy hands.
    pub fn beginner(self, beginner: Script<C>) -> Self {
        Self { beginner, ..self }
    }

    /// Also has the pilot play each chapter from 1 to `last` by itself. `with_lives` gives a setup enough
    /// lives to finish. A death is a frame in which the game calls `Events::lose_life`.
    pub fn stages(self, last: u32, with_lives: impl Fn(Setup) -> Setup) -> Self {
        let stages = (1..=last).map(|stage| with_lives(self.setup.clone().at_chapter(stage))).collect();
        Self { stages, ..self }
    }

    /// Also has two pilots play this many games of a mode for rivals.
    pub fn versus(self, mode: &str, games: u64) -> Self {
        Self { versus: Some((self.setup.clone().in_mode(mode).for_players(2), games)), ..self }
    }

    /// Plays all the games.
    pub fn run(&self) -> Report {
        Report {
            pilot: self.games("pilot", |game, hands| game.pilot(&mut hands.pilot)),
            beginner: self.games("beginner", self.beginner),
            random: self.games("random", scripts::random),
            tricks: self.tricks.iter().map(|&(name, script)| self.games(name, script)).collect(),
            stages: self.stages.iter().map(|setup| self.stage(setup)).collect(),
            versus: self.versus.as_ref().map(|(setup, games)| duels::<C>(setup, *games)),
        }
    }

    fn games(&self, name: &'static str, script: Script<C>) -> Games {
        let mut games = Games { name, ..Games::default() };
        for setup in seeded(&self.setup, self.seeds) {
            let (mut run, mut hands) = (Run::<C>::new(&setup, Player::Idle), Hands::new(setup.seed));
            while !run.over() && run.frames < LONGEST_GAME {
                run.hold(hands.play(script, &run.game), 1);
            }
            games.scores.push(run.score());
            games.seconds.push(run.frames / SECOND);
            games.stages.push(run.game.chapter());
            games.endless += u32::from(!run.over());
        }
        for figures in [&mut games.scores, &mut games.seconds, &mut games.stages] {
            figures.sort();
        }
        games
    }

    fn stage(&self, setup: &Setup) -> Stage {
        let mut stage = Stage { number: setup.chapter, ..Stage::default() };
        let share = 1.0 / self.seeds as f64;
        for setup in seeded(setup, self.seeds) {
            let mut run = Run::<C>::new(&setup, Player::Pilot);
            while run.game.chapter() == stage.number && !run.over() && run.frames < LONGEST_STAGE {
                stage.deaths += share * f64::from(run.step().1.life_lost());
            }
            stage.seconds += share * f64::from(run.frames) / f64::from(SECOND);
            stage.points += share * f64::from(run.score());
            stage.unfinished += u32::from(run.game.chapter() == stage.number);
        }
        stage
    }
}

fn seeded(setup: &Setup, seeds: u64) -> impl Iterator<Item = Setup> {
    (0..seeds).map(|seed| {
        let mut setup = setup.clone();
        setup.seed = seed;
        setup
    })
}

fn duels<C: Cartridge>(setup: &Setup, games: u64) -> Versus {
    let mut versus = Versus::default();
    for setup in seeded(setup, games) {
        let mut run = Run::<C>::new(&setup, Player::Pilot);
        let [first, second] = run.play(LONGEST_GAME).scores();
        match first.cmp(&second) {
            Ordering::Greater => versus.wins[0] += 1,
            Ordering::Less => versus.wins[1] += 1,
            Ordering::Equal => versus.draws += 1,
        }
        versus.seconds.push(run.frames / SECOND);
        versus.endless += u32::from(!run.over());
    }
    versus.seconds.sort();
    versus
}
