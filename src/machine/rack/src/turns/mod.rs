//! Two players in turn at a cartridge that knows of only one: a game each, and a card between turns.

mod view;

use upright_board::{
    Controls, Dice, Events, Music, Progress, SECOND, Screen, Seats, Setup, Status, Summary, status,
};

use crate::Fault;
use crate::game::{Game, downcast};

/// How long the card shows. Replays count these frames, so it can never change.
const CARD_FRAMES: u32 = 2 * SECOND;

pub(crate) struct Turns {
    games: [Box<dyn Game>; 2],
    /// Whose turn it is, or is about to be.
    player: usize,
    /// Frames since the turn changed. Its card is up for the first [`CARD_FRAMES`].
    frames: u32,
}

impl Turns {
    /// `setup` is the first player's. The second has other dice, and so learns nothing by watching.
    pub(crate) fn start(
        setup: &Setup,
        start: impl Fn(&Setup) -> Result<Box<dyn Game>, Fault>,
    ) -> Result<Box<dyn Game>, Fault> {
        let mut second = setup.clone();
        second.seed = Dice::new(!setup.seed).roll();
        Ok(Box::new(Self { games: [start(setup)?, start(&second)?], player: 0, frames: 0 }))
    }

    fn shows_card(&self) -> bool {
        self.frames < CARD_FRAMES
    }

    fn standings(&self) -> [Progress; 2] {
        self.games.each_ref().map(|game| game.progress())
    }
}

impl Game for Turns {
    fn step(&mut self, seats: Seats) -> Result<Events, Fault> {
        if self.progress().over {
            return Ok(Events::default());
        }
        let shows_card = self.shows_card();
        self.frames += 1;
        if shows_card {
            return Ok(Events::default());
        }

        let (player, other) = (self.player, 1 - self.player);
        let own = self.games[player].step([seats[player], Controls::NONE])?;
        let standings = self.standings();
        if (own.hands_over() || standings[player].over) && !standings[other].over {
            self.player = other;
            self.frames = 0;
        }

        // The turn may have passed, so the rumble names its seat.
        let mut events = Events::default();
        own.cues().for_each(|cue| events.play(cue));
        if own.rumbles() {
            events.rumble_seat(player);
        }
        if own.life_lost() {
            events.lose_life();
        }
        Ok(events)
    }

    fn join(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    fn progress(&self) -> Progress {
        let standings = self.standings();
        Progress {
            scores: standings.map(|standing| standing.scores[0]),
            player: self.player as u8,
            over: standings.iter().all(|standing| standing.over),
            aim_from: standings[self.player].aim_from,
        }
    }

    fn music(&self) -> Option<Music> {
        self.games[self.player].music().filter(|_| !self.shows_card())
    }

    fn chapter(&self) -> u32 {
        self.games[self.player].chapter()
    }

    fn draw(&mut self, screen: &mut Screen) -> Result<(), Fault> {
        if self.shows_card() {
            screen.clear();
            view::card(screen, self.player, self.standings(), self.frames);
        } else {
            self.games[self.player].draw(screen)?;
            view::tag(screen, self.player, self.frames - CARD_FRAMES);
        }
        Ok(())
    }

    fn draw_page(&mut self, page: usize, frame: u32, screen: &mut Screen) -> Result<(), Fault> {
        self.games[self.player].draw_page(page, frame, screen)
    }

    fn pilot(&mut self) -> Result<Seats, Fault> {
        let mut seats = Seats::default();
        if !self.shows_card() {
            seats[self.player] = self.games[self.player].pilot()?[0];
        }
        Ok(seats)
    }

    fn status(&mut self) -> Result<Status, Fault> {
        let games = [self.games[0].status()?, self.games[1].status()?];
        Ok(status!({ "player": self.player + 1, "games": games }))
    }

    fn summary(&mut self) -> Result<Summary, Fault> {
        let (first, second) = (self.games[0].summary()?, self.games[1].summary()?);
        let with_both_values = |(label, one): (String, String)| {
            let two = second.iter().find(|line| line.0 == label).map_or("-", |line| &line.1);
            (label, format!("{one} / {two}"))
        };
        Ok(first.into_iter().map(with_both_values).collect())
    }

    fn fork(&self) -> Result<Box<dyn Game>, Fault> {
        Ok(Box::new(Self { games: [self.games[0].fork()?, self.games[1].fork()?], ..*self }))
    }

    fn copy_from(&mut self, other: &dyn Game) -> Result<bool, Fault> {
        let Some(other) = downcast::<Self>(other) else { return Ok(false) };
        (self.player, self.frames) = (other.player, other.frames);
        let [first, second] = &mut self.games;
        Ok(first.copy_from(other.games[0].as_ref())? && second.copy_from(other.games[1].as_ref())?)
    }

    fn fork_bytes(&self) -> Option<usize> {
        self.games.iter().map(|game| game.fork_bytes()).sum()
    }

    fn work(&self) -> u64 {
        self.games.iter().map(|game| game.work()).sum()
    }

    fn notes(&mut self) -> Result<Vec<String>, Fault> {
        self.games[self.player].notes()
    }

    fn take_log(&mut self) -> Vec<String> {
        self.games.iter_mut().flat_map(|game| game.take_log()).collect()
    }
}
