//! The controls as a screen wants them: held or newly pressed. What was already held on the last screen is ignored.

use upright_board::{Controls, Point, Rect, Repeat, Seats};
use upright_panel::{Command, Frame, PanelContext, Players, Typed};

const REPEAT_DELAY_FRAMES: u32 = 20;
const REPEAT_INTERVAL_FRAMES: u32 = 5;

/// One frame's input to the top screen. A seat that is not playing can only put in coins.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    /// For a game: each seat's sticks as they stand, and its buttons pressed since this screen came up.
    pub held: Seats,
    /// Switches of either seat that have just closed, and a move stick again and again while it is held.
    /// The second seat's Start is `START2` here.
    pub pressed: Controls,
    /// The same for each seat apart, in which its own Start is `START`.
    pub pressed_by: Seats,
    /// Every closed switch, untouched, for the switch test.
    pub raw: Controls,
    pub typed: &'a [Typed],
    /// The pixel that was clicked or tapped.
    pub tap: Option<Point>,
    /// Whether each seat has controls of its own.
    pub seats_two: bool,
    /// Frames since this screen came to the top.
    pub age: u32,
    /// Frames for which the controls have not changed.
    pub steady: u32,
    /// Whether there is no screen below this one to go back to.
    pub is_alone: bool,
    commands: &'a [Command],
}

impl Input<'_> {
    /// What one seat alone has pressed.
    pub fn of_seat(&self, seat: usize) -> Self {
        Self { pressed: self.pressed_by[seat], ..*self }
    }

    pub fn has(&self, command: Command) -> bool {
        self.commands.contains(&command)
    }

    pub fn chooses(&self) -> bool {
        self.pressed.has(Controls::A | Controls::START)
    }

    pub fn taps(&self, area: Rect) -> bool {
        self.tap.is_some_and(|tap| area.contains(tap))
    }

    /// Which of `count` rows is tapped, if the `first` has the others under it.
    pub fn tapped_row(&self, first: Rect, count: usize) -> Option<usize> {
        (0..count).find(|&row| self.taps(Rect { y: first.y + row as i32 * first.height, ..first }))
    }

    /// The seat that [chooses](Self::chooses).
    pub fn chooser(&self) -> u8 {
        u8::from(!self.of_seat(0).chooses() && self.of_seat(1).chooses())
    }

    pub fn backs_out(&self) -> bool {
        self.pressed.has(Controls::B) || self.has(Command::Back)
    }

    pub fn any_start(&self) -> bool {
        self.pressed.has(Controls::START | Controls::START2)
    }

    pub fn any_button(&self) -> bool {
        self.any_start() || self.pressed.has(Controls::A | Controls::B)
    }

    /// −1 for a push up, 1 for down.
    pub fn down(&self) -> i32 {
        self.pressed.movement().map_or(0, |direction| direction.step().y)
    }

    /// As [`Self::right`], but once to a push: for what must not spin while the stick is held.
    pub fn nudge(&self) -> i32 {
        if self.steady == 0 { self.right() } else { 0 }
    }

    /// −1 for a push left, 1 for right.
    pub fn right(&self) -> i32 {
        self.pressed.movement().map_or(0, |direction| direction.step().x)
    }
}

/// Remembers enough of earlier frames to make an [`Input`].
#[derive(Default)]
pub struct InputTracker {
    seats: [SeatTracker; 2],
    /// All that was closed in the last frame, whoever's it was.
    was_closed: Controls,
    screen_is_new: bool,
    was_twin_stick: bool,
    idle_frames: u32,
}

struct SeatTracker {
    repeat: Repeat,
    last: Controls,
    /// Closed since before the top screen came up.
    stale: Controls,
}

impl Default for SeatTracker {
    fn default() -> Self {
        let repeat = Repeat::new(REPEAT_DELAY_FRAMES, REPEAT_INTERVAL_FRAMES);
        Self { repeat, last: Controls::NONE, stale: Controls::NONE }
    }
}

impl InputTracker {
    pub fn track<'a>(
        &mut self,
        frame: &'a Frame,
        context: PanelContext,
        age: u32,
        is_alone: bool,
    ) -> Input<'a> {
        let closed = seated(frame, context.players);
        let screen_is_new = std::mem::take(&mut self.screen_is_new);
        // A key that aimed is a move or a button now, or the other way round.
        let keys_changed_meaning = context.twin_stick != self.was_twin_stick && !self.was_closed.is_empty();
        // Only a change counts as a touch: a stuck switch must not keep a game from being abandoned.
        let mut touched = !frame.commands.is_empty() || !frame.typed.is_empty() || frame.tap.is_some();
        let (mut held, mut pressed_by) = (Seats::default(), Seats::default());

        for (seat, tracker) in self.seats.iter_mut().enumerate() {
            let controls = if context.twin_stick { closed[seat] } else { aim_as_buttons(closed[seat]) };
            if screen_is_new {
                // From either seat, since a new screen may give a device to the other.
                tracker.stale = if keys_changed_meaning { controls } else { aim_as_buttons(self.was_closed) };
            }
            tracker.stale = tracker.stale & controls.without(Controls::COIN);
            let counted = counted(context.players, seat);
            touched |= closed[seat] & counted != tracker.last & counted;
            tracker.last = closed[seat];
            held[seat] = controls.without(tracker.stale & (Controls::A | Controls::B)) & counted;
            pressed_by[seat] = tracker.repeat.presses(controls).without(tracker.stale) & counted;
        }
        self.was_closed = closed[0] | closed[1];
        self.was_twin_stick = context.twin_stick;
        self.idle_frames = if touched { 0 } else { self.idle_frames.saturating_add(1) };
        Input {
            held,
            pressed: merged(pressed_by),
            pressed_by,
            raw: merged(closed),
            typed: &frame.typed,
            tap: frame.tap,
            seats_two: frame.seats_two,
            age,
            is_alone,
            steady: self.idle_frames,
            commands: &frame.commands,
        }
    }

    /// Frames since the controls last changed, or the top screen did.
    pub fn idle_frames(&self) -> u32 {
        self.idle_frames
    }

    /// Starts afresh for a new top screen.
    pub fn forget(&mut self) {
        self.screen_is_new = true;
        self.idle_frames = 0;
    }
}

/// Each seat's switches, with the two-player Start as the second seat's own. A panel with controls for
/// one is passed to whoever plays.
pub fn seated(frame: &Frame, players: Players) -> Seats {
    let mut seats = frame.seats.map(|closed| closed.without(Controls::START2));
    if let (Players::One(playing), false) = (players, frame.seats_two) {
        let passed = (seats[0] | seats[1]).without(Controls::COIN);
        seats = seats.map(|closed| closed & Controls::COIN);
        seats[usize::from(playing)] |= passed;
    }
    if (frame.seats[0] | frame.seats[1]).has(Controls::START2) {
        seats[1] |= Controls::START;
    }
    seats
}

/// The switches of `seat` that count.
fn counted(players: Players, seat: usize) -> Controls {
    match players {
        Players::One(playing) if usize::from(playing) != seat => Controls::COIN,
        Players::Joinable(playing) if usize::from(playing) != seat => Controls::COIN | Controls::START,
        _ => Controls::from_bits(u16::MAX),
    }
}

fn merged([first, second]: Seats) -> Controls {
    let second_start = if second.has(Controls::START) { Controls::START2 } else { Controls::NONE };
    first | second.without(Controls::START) | second_start
}

/// Where nothing is aimed, the aim stick is the buttons, so that two sticks and Start do everything.
fn aim_as_buttons(controls: Controls) -> Controls {
    let button = match controls.aim().map(|direction| direction.step().y) {
        Some(-1) => Controls::A,
        Some(1) => Controls::B,
        _ => Controls::NONE,
    };
    controls.without(Controls::AIM) | button
}
