//! One game or page. A game is played on several copies at once, which must agree: one is only stepped,
//! as on the site; one is also drawn, and forked; one is also asked for its pilot.

use upright_board::{Controls, Dice, Events, Music, Progress, SECOND, Screen, Seats, Setup, Status};
use upright_rack::{Fault, Rom, Session, Snapshot, Terms, Tick};

use super::drawing::DrawingCheck;
use super::finding::{Finding, Findings, Kind};
use super::log::Log;

const JOIN_FRAME: u32 = 2 * SECOND;
/// A game that has never been drawn may load all its art for a picture, so few are asked of it.
const FRESH_PICTURE_SPACING: u32 = 10 * SECOND;
/// A cartridge is asked for its notes once in this many frames. It is odd, so that no rhythm of a game hides one.
const NOTE_SPACING: u32 = 47;
/// Random controls change about once in this many frames.
const RANDOM_HOLD: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Driver {
    Pilot,
    Random,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Players {
    One,
    Two,
    /// The second joins a game that one began.
    Joined,
}

pub enum Trial {
    Game { setup: Setup, players: Players, driver: Driver },
    Page { setup: Setup, page: usize },
}

/// What came of a trial.
pub struct Verdict {
    pub name: String,
    pub frames: u32,
    /// Of any frame but the first.
    pub most_fuel: u64,
    /// On average, as the site would count it. 0 for a page.
    pub fuel_per_step: u64,
    pub findings: Vec<Finding>,
    pub log: Log,
}

/// A trial under way.
#[derive(Default)]
struct Run {
    frame: u32,
    /// Of all the steps.
    step_fuel: u64,
    drawing: DrawingCheck,
    findings: Findings,
    /// The game that is only stepped.
    session: Option<Session>,
    /// The game that is drawn, and the one that is asked for its pilot.
    drawn: Option<Session>,
    piloted: Option<Session>,
    log: Log,
}

impl Trial {
    pub fn run(&self, rom: &Rom, frames: u32) -> Verdict {
        let mut run = Run::default();
        let result = match self {
            Self::Game { setup, players, driver } => run.play(rom, setup, *players, *driver, frames),
            Self::Page { setup, page } => run.show(rom, setup, *page),
        };
        let Run { frame, step_fuel, drawing, mut findings, mut session, mut drawn, mut piloted, mut log } =
            run;
        for game in [&mut drawn, &mut piloted, &mut session].into_iter().flatten() {
            log.add(frame, game.take_log());
        }
        if let Err(fault) = result {
            let finding =
                Finding::new(Kind::Fault, (frame > 0).then_some(frame), format!("ROM ERROR: {fault}"));
            let replay = session.map(|session| session.replay().clone());
            findings.0.push(Finding { replay, ..finding });
        }
        drawing.conclude(&mut findings);
        Verdict {
            name: self.name(rom),
            frames: frame,
            most_fuel: drawing.most_fuel(),
            fuel_per_step: step_fuel / u64::from(frame.max(1)),
            findings: findings.0,
            log,
        }
    }

    pub fn name(&self, rom: &Rom) -> String {
        match self {
            Self::Page { page, .. } => format!("page {}", rom.info().pages[*page].name),
            Self::Game { setup, players, driver } => {
                let players = match players {
                    Players::One => "",
                    Players::Two => " for two",
                    Players::Joined => " with a join",
                };
                let driver = if *driver == Driver::Pilot { "pilot" } else { "random" };
                let chapter = if setup.chapter > 0 {
                    format!(" from chapter {}", setup.chapter)
                } else {
                    String::new()
                };
                format!("{}{players}{chapter}, {driver}", setup.mode)
            }
        }
    }
}

/// All that can be seen of a game without drawing it.
#[derive(PartialEq)]
struct Standing(Events, Progress, Option<Music>, Status);

impl Standing {
    fn after(events: Events, game: &mut Session) -> Result<Self, Fault> {
        Ok(Self(events, game.progress(), game.music(), game.status()?))
    }

    fn after_step(game: &mut Session, tick: Tick) -> Result<Self, Fault> {
        Self::after(game.step(tick)?.events, game)
    }
}

impl Run {
    fn play(
        &mut self,
        rom: &Rom,
        setup: &Setup,
        players: Players,
        driver: Driver,
        frames: u32,
    ) -> Result<(), Fault> {
        let Self { frame, step_fuel: all_step_fuel, drawing, findings, session, drawn, piloted, log } = self;
        let setup = setup.clone().for_players(if players == Players::Two { 2 } else { 1 });
        let terms = Terms { bot: true, ..Terms::default() };
        let plain = session.insert(Session::start(rom, setup.clone(), terms)?);
        let (drawn, piloted) = (drawn.insert(rom.start(&setup)?), piloted.insert(rom.start(&setup)?));
        let (mut dice, mut seats) = (Dice::new(!setup.seed), Seats::default());
        let (mut fork, mut snapshot) =
            (drawn.snapshot_bytes().map(|_| drawn.fork()).transpose()?, Snapshot::default());
        if fork.is_none() {
            findings.add(
                Kind::ForksByRerun,
                1,
                "it changes its tables or segments, so every rewind is a re-run from the start",
            );
        }

        while *frame < frames && !plain.ended() {
            for lines in [drawn.take_log(), piloted.take_log(), plain.take_log()] {
                log.add(*frame, lines);
            }
            *frame += 1;
            let pilots = piloted.pilot()?.seats;
            if driver == Driver::Pilot {
                seats = pilots;
            } else if dice.below(RANDOM_HOLD) == 0 {
                seats = [dice.roll(), dice.roll()].map(|roll| Controls::from_bits(roll as u16));
            }

            let tick = Tick { seats, joins: players == Players::Joined && *frame == JOIN_FRAME };
            let before = plain.work();
            let events = plain.step(tick)?.events;
            *all_step_fuel += plain.work() - before;
            let expected = Standing::after(events, plain)?;
            if Standing::after_step(piloted, tick)? != expected {
                let text = "the pilot changes the game, so its replays fail; only a step may";
                findings.add(Kind::PilotChangesTheGame, *frame, text);
            }
            if let Some(fork) = &mut fork {
                drawn.snapshot(&mut snapshot)?;
                fork.restore(&snapshot)?;
            }
            let before = drawn.work();
            let events = drawn.step(tick)?.events;
            let step_fuel = drawn.work() - before;
            let standing = Standing::after(events, drawn)?;
            if standing != expected {
                let text = "drawing changes the game, so its replays fail; only a step may";
                findings.add(Kind::DrawingChangesTheGame, *frame, text);
            }
            if let Some(fork) = &mut fork
                && Standing::after_step(fork, tick)? != standing
            {
                findings.add(Kind::ForkDiffers, *frame, "a fork does not play as the game that it came from");
            }

            drawing.watch(drawn, *frame, step_fuel, |game, screen| game.draw(screen))?;
            if *frame % NOTE_SPACING == 1 && !findings.has(Kind::Note) {
                let notes = drawn.notes()?.into_iter();
                findings.0.extend(notes.map(|note| Finding::new(Kind::Note, Some(*frame), note)));
            }
            let is_same_game = !findings.has(Kind::DrawingChangesTheGame);
            if is_same_game && (*frame % FRESH_PICTURE_SPACING == SECOND || plain.ended()) {
                let mut fresh = Screen::default();
                plain.fork()?.draw(&mut fresh)?;
                if fresh != *drawing.screen() {
                    let text = "the picture depends on earlier pictures, so it is another after a seek; \
                                if a step reads what drawing leaves behind, replays fail";
                    findings.add(Kind::PictureRemembers, *frame, text);
                }
            }
        }
        plain.summary()?;
        if plain.ended() && *frame < SECOND {
            findings.add(Kind::OverAtOnce, *frame, "the game is over within its first second");
        }
        Ok(())
    }

    fn show(&mut self, rom: &Rom, setup: &Setup, page: usize) -> Result<(), Fault> {
        let game = self.drawn.insert(rom.start(setup)?);
        for age in 0..rom.info().pages[page].frames {
            self.log.add(self.frame, game.take_log());
            self.frame += 1;
            let before = game.work();
            let tick = game.pilot()?;
            game.step(tick)?;
            let step_fuel = game.work() - before;
            self.drawing
                .watch(game, self.frame, step_fuel, |game, screen| game.draw_page(page, age, screen))?;
        }
        Ok(())
    }
}
