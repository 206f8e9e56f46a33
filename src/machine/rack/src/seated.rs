//! Gives each seat's controls to the right call of a cartridge, whatever kind it is.

use upright_board::{
    Controls, Events, Info, Music, Progress, Screen, Seating, Seats, Setup, Status, Summary,
};

use crate::game::{Game, downcast};
use crate::{Fault, limits};

/// One running copy of a cartridge: the calls of [`Cartridge`](upright_board::Cartridge), and those
/// that [`Game`] adds.
pub(crate) trait Instance: Sized + 'static {
    fn step(&mut self, controls: Controls) -> Result<Events, Fault>;
    fn step_together(&mut self, seats: Seats) -> Result<Events, Fault>;
    fn join(&mut self) -> Result<(), Fault>;
    fn progress(&mut self) -> Result<Progress, Fault>;
    fn music(&mut self) -> Result<Option<Music>, Fault>;
    fn chapter(&mut self) -> Result<u32, Fault>;
    fn draw(&mut self, screen: &mut Screen) -> Result<(), Fault>;
    fn draw_page(&mut self, page: usize, frame: u32, screen: &mut Screen) -> Result<(), Fault>;
    fn pilot(&mut self) -> Result<Controls, Fault>;
    fn pilot_together(&mut self, seat: usize) -> Result<Controls, Fault>;
    fn status(&mut self) -> Result<Status, Fault>;
    fn summary(&mut self) -> Result<Summary, Fault>;
    fn fork(&self) -> Result<Self, Fault>;
    fn copy_from(&mut self, other: &Self) -> Result<bool, Fault>;
    fn fork_bytes(&self) -> Option<usize>;
    fn work(&self) -> u64;

    fn notes(&mut self) -> Result<Vec<String>, Fault> {
        Ok(Vec::new())
    }

    fn take_log(&mut self) -> Vec<String> {
        Vec::new()
    }
}

pub(crate) struct Seated<I> {
    instance: I,
    together: bool,
    two_players: bool,
    /// Read only after a start, a join or a step, so that drawing cannot score.
    progress: Progress,
    music: Option<Music>,
    /// Read with the progress; none if the mode has no chapters.
    chapter: Option<u32>,
}

impl<I: Instance> Seated<I> {
    pub(crate) fn start(instance: I, info: &Info, setup: &Setup) -> Result<Box<dyn Game>, Fault> {
        let has_chapters = info.mode(&setup.mode).is_some_and(|mode| mode.chapters.is_some());
        let mut game = Self {
            instance,
            together: info.seating_in(&setup.mode) == Seating::Together,
            two_players: setup.players == 2,
            progress: Progress::default(),
            music: None,
            chapter: has_chapters.then_some(0),
        };
        game.read_progress()?;
        Ok(Box::new(game))
    }

    fn read_progress(&mut self) -> Result<(), Fault> {
        let mut progress = self.instance.progress()?;
        if !self.two_players {
            progress.scores[1] = 0;
        }
        let in_turns = self.two_players && !self.together;
        progress.player = u8::from(in_turns && progress.player != 0);
        self.progress = progress;
        self.music = self.instance.music()?;
        if let Some(chapter) = &mut self.chapter {
            *chapter = self.instance.chapter()?;
        }
        Ok(())
    }
}

impl<I: Instance> Game for Seated<I> {
    fn step(&mut self, seats: Seats) -> Result<Events, Fault> {
        if self.progress.over {
            return Ok(Events::default());
        }
        let mut seats = seats.map(|held| held & Controls::PLAY);
        if !self.two_players {
            seats[1] = Controls::NONE;
        }
        let events = if self.together {
            self.instance.step_together(seats)?
        } else {
            self.instance.step(seats[usize::from(self.progress.player)])?
        };
        self.read_progress()?;
        Ok(events)
    }

    fn join(&mut self) -> Result<(), Fault> {
        if !self.together || self.two_players || self.progress.over {
            return Ok(());
        }
        self.instance.join()?;
        self.two_players = true;
        self.read_progress()
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn music(&self) -> Option<Music> {
        self.music.filter(|_| !self.progress.over)
    }

    fn chapter(&self) -> u32 {
        self.chapter.unwrap_or(0)
    }

    fn draw(&mut self, screen: &mut Screen) -> Result<(), Fault> {
        screen.clear();
        self.instance.draw(screen)
    }

    fn draw_page(&mut self, page: usize, frame: u32, screen: &mut Screen) -> Result<(), Fault> {
        screen.clear();
        self.instance.draw_page(page, frame, screen)
    }

    fn pilot(&mut self) -> Result<Seats, Fault> {
        let mut seats = Seats::default();
        if self.together {
            seats[0] = self.instance.pilot_together(0)?;
            if self.two_players {
                seats[1] = self.instance.pilot_together(1)?;
            }
        } else {
            seats[usize::from(self.progress.player)] = self.instance.pilot()?;
        }
        Ok(seats.map(|held| held & Controls::PLAY))
    }

    fn status(&mut self) -> Result<Status, Fault> {
        self.instance.status()
    }

    fn summary(&mut self) -> Result<Summary, Fault> {
        Ok(limits::cut_summary(&self.instance.summary()?, self.two_players))
    }

    fn notes(&mut self) -> Result<Vec<String>, Fault> {
        self.instance.notes()
    }

    fn fork(&self) -> Result<Box<dyn Game>, Fault> {
        Ok(Box::new(Self { instance: self.instance.fork()?, ..*self }))
    }

    fn copy_from(&mut self, other: &dyn Game) -> Result<bool, Fault> {
        let Some(other) = downcast::<Self>(other) else { return Ok(false) };
        let Self { ref instance, together, two_players, progress, music, chapter } = *other;
        (self.together, self.two_players) = (together, two_players);
        (self.progress, self.music, self.chapter) = (progress, music, chapter);
        self.instance.copy_from(instance)
    }

    fn fork_bytes(&self) -> Option<usize> {
        self.instance.fork_bytes()
    }

    fn work(&self) -> u64 {
        self.instance.work()
    }

    fn take_log(&mut self) -> Vec<String> {
        self.instance.take_log()
    }
}
