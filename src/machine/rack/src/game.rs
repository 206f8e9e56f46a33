//! A running game, whatever kind of cartridge it came from.

use std::any::Any;

use upright_board::{Events, Music, Progress, Screen, Seats, Status, Summary};

/// About as much [work](crate::Session::work) as one core of a small server does in a second.
pub const WORK_PER_SECOND: u64 = 4_000_000_000;

/// A step and a picture that take more fuel may miss their sixtieth of a second on a phone or a Raspberry Pi.
pub const SLOW_FRAME_FUEL: u64 = 15_000_000;

/// A cartridge broke down. The text's first line names the cause. Any others are indented, and name the calls
/// that were under way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

impl Fault {
    /// The same, naming the frame of the game in which it came. The first is 1.
    pub fn in_frame(&self, frame: u32) -> Self {
        Self(format!("frame {frame}: {self}"))
    }

    /// What went wrong, in one line.
    pub fn cause(&self) -> &str {
        self.0.lines().next().unwrap_or_default()
    }

    /// The calls that were under way, from the innermost, if the cartridge can tell.
    pub fn calls(&self) -> impl Iterator<Item = &str> {
        self.0.lines().skip(1).map(str::trim_start)
    }
}

/// [`Cartridge`](upright_board::Cartridge) as an object, with every call allowed to fail. After a
/// fault the game is of no further use. Only [`Session`](crate::Session) holds one.
pub(crate) trait Game: Any {
    /// Advances one frame, unless the game is over. One player has the first seat; two who take turns
    /// are each heeded in their own turn.
    fn step(&mut self, seats: Seats) -> Result<Events, Fault>;

    /// Seats a second player. It does nothing unless one is playing a mode that seats two together.
    fn join(&mut self) -> Result<(), Fault>;

    /// How the game stood after its last step. The second score is 0 until there is a second player.
    fn progress(&self) -> Progress;

    /// The music that went with its last step. The tune may be one that the label lacks.
    fn music(&self) -> Option<Music>;

    /// The chapter that the game was in after its last step; 0 if its mode has none.
    fn chapter(&self) -> u32;

    /// Clears the screen and draws the game.
    fn draw(&mut self, screen: &mut Screen) -> Result<(), Fault>;

    /// Clears the screen and draws one frame of an attract page.
    fn draw_page(&mut self, page: usize, frame: u32, screen: &mut Screen) -> Result<(), Fault>;

    /// What a demo pilot in every seat that is playing would hold next.
    fn pilot(&mut self) -> Result<Seats, Fault>;

    /// The cartridge's own facts.
    fn status(&mut self) -> Result<Status, Fault>;

    /// What the cartridge tells the player at GAME OVER, cut to fit. Of two who take turns, each line has
    /// both values.
    fn summary(&mut self) -> Result<Summary, Fault>;

    /// What a WebAssembly cartridge has to tell its author about the game as it stands.
    fn notes(&mut self) -> Result<Vec<String>, Fault>;

    /// A second game that stands exactly where this one does, pilots included, and goes its own way.
    fn fork(&self) -> Result<Box<dyn Game>, Fault>;

    /// Becomes what a fork of `other` would be, in its own memory. False if it cannot, and is to be replaced.
    fn copy_from(&mut self, other: &dyn Game) -> Result<bool, Fault>;

    /// About how much memory a fork takes; none if a fork is a re-run, and so not worth keeping.
    fn fork_bytes(&self) -> Option<usize>;

    /// What it has cost to come this far, the same on every machine: the fuel that a WebAssembly
    /// cartridge has burnt, or a fixed amount for each frame of a built-in one.
    fn work(&self) -> u64;

    /// The lines that a WebAssembly cartridge has logged since this was last called, even up to a fault.
    fn take_log(&mut self) -> Vec<String>;
}

/// `game` as the type that it is.
pub(crate) fn downcast<T: Game>(game: &dyn Game) -> Option<&T> {
    (game as &dyn Any).downcast_ref()
}
