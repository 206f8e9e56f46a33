//! A game that its cartridge's pilot plays, for the attract loop and the menu's preview.

use upright_board::{Events, SECOND, Screen, Seating, Setup};
use upright_rack::Session;

use super::breakdown::Breakdown;
use super::replay_loader::{self, SPARE_WORK};
use crate::context::Library;

/// What is skipped of a chapter, whose first moments bring its enemies on.
const CHAPTER_OPENING_FRAMES: u32 = 2 * SECOND;
/// What is skipped of a game that has no chapters.
const GAME_OPENING_FRAMES: u32 = 15 * SECOND;

pub struct Demo {
    cartridge: usize,
    session: Session,
}

impl Demo {
    fn start(library: &Library, cartridge: usize, setup: &Setup) -> Result<Self, Breakdown> {
        Ok(Self {
            cartridge,
            session: library.rom(cartridge).start(setup).map_err(Breakdown::of(cartridge))?,
        })
    }

    /// From the first frame, with every default, as the self-test and a cartridge's pages need it.
    pub fn plain(library: &Library, cartridge: usize, seed: u64) -> Result<Self, Breakdown> {
        Self::start(library, cartridge, &Setup::new(library.info(cartridge), seed))
    }

    /// From the chapter that shows the game best, with the default options whatever the owner has set.
    /// Where two can play at once, it has as many pilots as `players`.
    pub fn showcase(
        library: &Library,
        cartridge: usize,
        mode: &str,
        players: u8,
        seed: u64,
    ) -> Result<Self, Breakdown> {
        let info = library.info(cartridge);
        let players = if info.seating_in(mode) == Seating::Together { players } else { 1 };
        let mut setup = Setup::new(info, seed).in_mode(mode).for_players(players);
        setup.chapter = library.chapters(cartridge, mode).map_or(0, |chapters| chapters.showcase);
        Self::past_the_opening(library, cartridge, &setup)
    }

    /// Skips the quiet opening, as far as one frame has time for, unless the game does not last that long.
    pub fn past_the_opening(library: &Library, cartridge: usize, setup: &Setup) -> Result<Self, Breakdown> {
        let mut demo = Self::start(library, cartridge, setup)?;
        let opening = if setup.chapter > 0 { CHAPTER_OPENING_FRAMES } else { GAME_OPENING_FRAMES };
        replay_loader::run_pilot(&mut demo.session, opening, SPARE_WORK).map_err(Breakdown::of(cartridge))?;
        if demo.is_over() { Self::start(library, cartridge, setup) } else { Ok(demo) }
    }

    pub fn step(&mut self) -> Result<Events, Breakdown> {
        if self.is_over() {
            return Ok(Events::default());
        }
        let step = self.session.pilot().and_then(|tick| self.session.step(tick));
        Ok(step.map_err(Breakdown::of(self.cartridge))?.events)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_over(&self) -> bool {
        self.session.ended()
    }

    pub fn draw(&mut self, screen: &mut Screen) -> Result<(), Breakdown> {
        self.session.draw(screen).map_err(Breakdown::of(self.cartridge))
    }

    pub fn draw_page(&mut self, page: usize, frame: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        self.session.draw_page(page, frame, screen).map_err(Breakdown::of(self.cartridge))
    }
}
