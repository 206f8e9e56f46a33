//! The trait that a game implements, and what it reports to the cabinet.

use serde::{Deserialize, Serialize};

use crate::{Controls, Cue, Info, Music, Objection, Point, Screen, Seats, Setup, Status};

/// A game. The value is the whole state of one play of it.
pub trait Cartridge: Clone + 'static {
    /// What the demo pilot remembers between frames; `()` if nothing.
    type Pilot: Clone + Default;

    /// Describes the game: names, modes, options, attract pages and sounds.
    fn info() -> Info;

    /// Refuses options that are each in range but do not go together.
    fn check(_setup: &Setup) -> Result<(), Objection> {
        Ok(())
    }

    /// Starts a game. `setup` holds every declared option, in range, and has passed [`Self::check`].
    fn new(setup: &Setup) -> Self;

    /// Advances one frame. Not called again once the game is over.
    fn step(&mut self, controls: Controls, events: &mut Events);

    /// Advances one frame of a mode that seats two [together](crate::Seating::Together), in place of
    /// [`Self::step`]. Until there is a second player, the second seat holds nothing.
    fn step_together(&mut self, seats: Seats, events: &mut Events) {
        self.step(seats[0], events);
    }

    /// A second player joins a game of such a mode that one began. Called at most once, between two steps.
    fn join(&mut self) {}

    /// Draws the game on a screen that is black and has [`Palette::STANDARD`](crate::Palette::STANDARD).
    fn draw(&self, screen: &mut Screen);

    /// Scores, whose turn it is, and whether the game is over.
    fn progress(&self) -> Progress;

    /// The music that goes with this frame; none for silence.
    fn music(&self) -> Option<Music> {
        None
    }

    /// The game's own facts, for `upright capture` and `upright verify`. Build it with
    /// [`status!`](crate::status).
    fn status(&self) -> Status;

    /// Which of its mode's [`Chapters`](crate::Chapters) the game is in, from 1.
    fn chapter(&self) -> u32 {
        0
    }

    /// What the player is told of the game at GAME OVER. Build it with [`summary!`](crate::summary).
    fn summary(&self) -> Summary {
        Summary::new()
    }

    /// What the demo pilot holds in the next frame.
    fn pilot(&self, memory: &mut Self::Pilot) -> Controls;

    /// What the demo pilot in seat 0 or 1 holds, in a mode that seats two together. Each has a memory of
    /// its own.
    fn pilot_together(&self, seat: usize, memory: &mut Self::Pilot) -> Controls {
        if seat == 0 { self.pilot(memory) } else { Controls::NONE }
    }

    /// Draws frame `frame` of attract page `page` of [`Info::pages`], on a screen that is clipped to
    /// [`PAGE`](crate::PAGE).
    ///
    /// `self` is a game in the default mode that the pilot has played since the page began, for
    /// pages that want to show one.
    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen);
}

/// Up to 6 lines, each a label of up to 14 letters and a value of up to 7, or in a game for two, of up to
/// 17: `ONE / TWO`. The cabinet cuts off the rest.
pub type Summary = Vec<(String, String)>;

/// Builds a [`Summary`] from labels and values that can be displayed.
///
/// ```
/// let summary = upright_board::summary!["WAVE REACHED" => 7, "ACCURACY" => format!("{}%", 61)];
/// assert_eq!(summary[1], ("ACCURACY".into(), "61%".into()));
/// ```
#[macro_export]
macro_rules! summary {
    ($($label:expr => $value:expr),* $(,)?) => {
        ::std::vec![$(($label.to_string(), $value.to_string())),*]
    };
}

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The scores of players one and two.
    pub scores: [u32; 2],
    /// Whose turn it is: 0 or 1.
    pub player: u8,
    /// Set once the game has ended and shown its ending. The cabinet then writes GAME OVER.
    pub over: bool,
    /// The point on the screen from which the mouse aims, in a twin-stick game.
    pub aim_from: Option<Point>,
}

impl Progress {
    /// The standing of a one-player game that does not aim.
    pub fn solo(score: u32, over: bool) -> Self {
        Self { scores: [score, 0], over, ..Self::default() }
    }
}

/// What happened in one frame that is heard or felt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    cues: u64,
    seat_rumbles: [bool; 2],
    hands_over: bool,
    life_lost: bool,
}

impl Events {
    /// Asks for a sound. The one voice plays it unless a sound of higher priority holds it.
    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.cues |= cue.into().bit();
    }

    /// Shakes the player's pad, as on a death.
    pub fn rumble(&mut self) {
        self.seat_rumbles = [true; 2];
    }

    /// Shakes the pad of seat 0 or 1 alone, where two play together.
    pub fn rumble_seat(&mut self, seat: usize) {
        self.seat_rumbles[seat.min(1)] = true;
    }

    /// Says that a player has just died. Practice then offers another try.
    pub fn lose_life(&mut self) {
        self.life_lost = true;
    }

    /// Marks the moment at which a player who [takes turns](crate::Seating::Turns) gives way to the other:
    /// a life has been lost, and the next is about to begin. It changes nothing in a game for one.
    pub fn hand_over(&mut self) {
        self.hands_over = true;
    }

    /// Whether this sound was asked for.
    pub fn has(self, cue: impl Into<Cue>) -> bool {
        self.cues & cue.into().bit() != 0
    }

    /// The sounds asked for, in the order of [`Info::sounds`].
    pub fn cues(self) -> impl Iterator<Item = Cue> {
        let last = (u64::BITS - self.cues.leading_zeros()) as u8;
        (0..last).map(Cue).filter(move |&cue| self.has(cue))
    }

    /// Whether any pad should shake.
    pub fn rumbles(self) -> bool {
        self.seat_rumbles.contains(&true)
    }

    /// Whether the pad of this seat should shake, if it is playing.
    pub fn rumbles_seat(self, seat: usize) -> bool {
        self.seat_rumbles[seat.min(1)]
    }

    /// Whether a player has just died.
    pub fn life_lost(self) -> bool {
        self.life_lost
    }

    /// Whether the turn may pass to the other player.
    pub fn hands_over(self) -> bool {
        self.hands_over
    }
}
