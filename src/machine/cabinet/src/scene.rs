//! What a screen of the cabinet is, and how one leads to the next.

use serde::Serialize;
use upright_board::{Panel, Screen, Status};
use upright_panel::Context;
use upright_rack::{Fault, Playback, Replay};
use upright_store::ReplayFile;

use crate::input::Input;
use crate::scenes::{BareGame, RomError};
use crate::shared::Shared;

/// Which screen one is. Its name in `status.screen` comes from this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Notice,
    Boot,
    SelfTest,
    Attract,
    Closed,
    Menu,
    StillYou,
    WhoPlays,
    Dealing,
    Game,
    Pause,
    GameOver,
    Initials,
    Scores,
    Tables,
    Loading,
    Practice,
    GoOn,
    RomError,
    Replay,
    Bare,
    Account,
    Form,
    SignInCode,
    PairingCode,
    Options,
    Picture,
    Controls,
    GameOptions,
    Wizard,
    Service,
    Adjustments,
    Bookkeeping,
    SwitchTest,
    SoundTest,
    ColourBars,
    CrossHatch,
    Geometry,
    DeadZones,
    Owner,
    Hours,
    GamesOnOffer,
    RemoveScore,
    Reset,
    Confirm,
}

/// One screen. Only the top of the stack is stepped and drawn.
pub trait Scene {
    fn kind(&self) -> Kind;

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next;

    /// Draws on a cleared screen, `age` frames after the scene came to the top.
    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown>;

    /// How many frames without a touch of the controls send the cabinet back to the attract loop.
    fn idle_timeout(&self, _shared: &Shared) -> Option<u32> {
        None
    }

    /// How the panel is to be read, and whose controls count.
    fn context(&self) -> Context {
        Context::default()
    }

    /// What the sticks and buttons do, if it is a game.
    fn labels<'a>(&self, _shared: &'a Shared) -> Option<&'a Panel> {
        None
    }

    /// The cartridge and mode that it is about, for the instruction card.
    fn game(&self, _shared: &Shared) -> Option<(usize, String)> {
        None
    }

    /// Whether it is for the second of two who take turns, who sits opposite at a cocktail table.
    fn faces_second_player(&self) -> bool {
        false
    }

    /// Called as it leaves the stack.
    fn leave(&mut self, _shared: &mut Shared) {}

    /// Adds its own keys to the cabinet's `status`.
    fn describe(&mut self, _shared: &Shared, _status: &mut Status) {}

    /// The replay that it shows.
    fn playback(&mut self) -> Option<&mut Playback> {
        None
    }

    /// Itself, if it is a game with no cabinet round it.
    fn bare_game(&mut self) -> Option<&mut BareGame> {
        None
    }
}

/// Where the stack goes after a frame. Whenever it is left empty, the attract loop starts.
pub enum Next {
    Stay,
    /// To the screen below; from the last, out of the program.
    Back,
    /// This screen goes.
    Close,
    Push(Box<dyn Scene>),
    /// This screen gives way to another.
    Replace(Box<dyn Scene>),
    /// The nearest screen of this kind goes, with all above it.
    Leave(Kind),
    /// The nearest screen of this kind, with all above it, gives way to another.
    InPlaceOf(Kind, Box<dyn Scene>),
    /// Every screen gives way to this one.
    Only(Box<dyn Scene>),
    /// To the start of the attract loop.
    Home,
}

impl Next {
    pub fn push(scene: impl Scene + 'static) -> Self {
        Self::Push(Box::new(scene))
    }

    pub fn replace(scene: impl Scene + 'static) -> Self {
        Self::Replace(Box::new(scene))
    }
}

/// A fault of one of the cabinet's cartridges.
pub struct Breakdown {
    cartridge: usize,
    pub fault: Fault,
    /// The game up to it, if somebody was playing.
    game: Option<ReplayFile>,
}

impl Breakdown {
    /// For `map_err`.
    pub fn of(cartridge: usize) -> impl Fn(Fault) -> Self {
        move |fault| Self { cartridge, fault, game: None }
    }

    /// The same, naming the last frame of this game, which is kept.
    pub fn in_game(self, replay: &Replay) -> Self {
        Self { fault: self.fault.in_frame(replay.frames()), game: Some(ReplayFile::of(replay)), ..self }
    }

    /// Puts ROM ERROR in place of everything, since the screens below may hold the same cartridge.
    pub fn show(self, shared: &mut Shared) -> Next {
        Next::Only(Box::new(RomError::new(shared, self.cartridge, self.fault, self.game)))
    }
}
