//! What a screen of the cabinet is, and how one leads to the next.

use serde::Serialize;
use upright_board::{Panel, Screen, Status};
use upright_panel::PanelContext;
use upright_rack::Replay;

use super::route::Route;
use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::ui::input::Input;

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
    MoreModes,
    MoreGames,
    HowToPlay,
    StillYou,
    WhoPlays,
    #[serde(rename = "dealing")]
    WaitForSeed,
    Game,
    Pause,
    GameOver,
    Initials,
    Scores,
    Tables,
    Loading,
    CatchUp,
    Practice,
    #[serde(rename = "go-on")]
    ResumeMenu,
    Online,
    RoomCode,
    Room,
    OnlineGame,
    RomError,
    Replay,
    Account,
    Form,
    GuestScores,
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

    fn step(&mut self, input: &Input, context: &mut Context) -> Next;

    /// Takes the answer of the screen above, in the frame in which that closes.
    fn answer(&mut self, _answer: Answer, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Draws on a cleared screen, `age` frames after the scene came to the top.
    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown>;

    /// How many frames without a touch of the controls send the cabinet back to the attract loop.
    fn idle_timeout(&self, _context: &Context) -> Option<u32> {
        None
    }

    /// How the panel is to be read, and whose controls count.
    fn panel_context(&self) -> PanelContext {
        PanelContext::default()
    }

    /// What the sticks and buttons do, if it is a game.
    fn labels(&self) -> Option<&Panel> {
        None
    }

    /// The game so far, if it is one that players are playing.
    fn game_in_play(&self) -> Option<&Replay> {
        None
    }

    /// The cartridge and mode that it is about, for the instruction card.
    fn game(&self, _context: &Context) -> Option<(usize, String)> {
        None
    }

    /// Whether it is for the second of two who take turns, who sits opposite at a cocktail table.
    fn faces_second_player(&self) -> bool {
        false
    }

    /// Called as it leaves the stack.
    fn leave(&mut self, _context: &mut Context) {}

    /// Adds its own keys to the cabinet's `status`.
    fn describe(&mut self, _context: &Context, _status: &mut Status) {}
}

/// Where the stack goes after a frame. Whenever it is left empty, the attract loop starts.
pub enum Next {
    Stay,
    Push(Route),
    /// This screen closes, and another takes its place.
    Replace(Route),
    /// This screen closes, and the one below gets its answer.
    Return(Answer),
    /// Every screen closes.
    Home,
    /// A cartridge has broken down. Every screen closes, since any may hold it, and ROM ERROR shows.
    Fail(Breakdown),
}

impl Next {
    pub const BACK: Self = Self::Return(Answer::Back);
    pub const DONE: Self = Self::Return(Answer::Done);
}

/// What a screen says as it closes.
pub enum Answer {
    /// The player has backed out. From the last screen, that ends the program.
    Back,
    /// The screen has done its job, and has nothing to report.
    Done,
    /// To ARE YOU SURE?
    Yes,
    SignedIn,
    /// From the pause screen: end this game, and start another by this route.
    Restart(Box<Route>),
    /// From the pause screen of practice: go back to the start of the chapter.
    TryAgain,
    /// From the pause screen: leave the game, and keep its save until a player deletes it.
    SaveAndQuit,
    /// From the pause screen: leave the game, with whatever save it has.
    Leave,
    /// From the pause screen: end the game, and delete its save.
    Quit,
}
