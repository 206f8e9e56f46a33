//! What the cabinet tells the panel each frame, and what it gets back.

use upright_board::{Point, Seats};

/// What the cabinet is doing, which decides what some inputs mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PanelContext {
    /// A twin-stick game is in play: the arrows and the face buttons aim.
    pub twin_stick: bool,
    /// Text is being entered: keys that make it give [`Frame::typed`] and nothing else. Bound keys
    /// keep their jobs if the entry was opened with a bound control.
    pub typing: bool,
    /// Initials are being entered: letter keys that are not bound, and Backspace, give [`Frame::typed`].
    /// Every other key keeps its job, so that a keyboard encoder still works.
    pub initials: bool,
    /// The pixel from which the mouse aims.
    pub aim_from: Option<Point>,
    /// Who is playing.
    pub players: Players,
}

/// Who is playing, which decides for whom a device with no seat of its own works. A seat is 0 or 1.
///
/// A game's pause screen should give what the game gives, so that nobody changes seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    /// Menus: such a device works for the first seat.
    #[default]
    Anyone,
    /// This seat plays alone, or has its turn: such a device works for it.
    One(u8),
    /// As [`Self::One`], but the Start of any device other than the one being played on is the other seat's.
    Joinable(u8),
    /// Two at once: the devices are shared out.
    Both,
}

impl Players {
    /// The seat that plays, if just one does.
    pub const fn seat(self) -> Option<u8> {
        match self {
            Self::One(seat) | Self::Joinable(seat) => Some(seat),
            Self::Anyone | Self::Both => None,
        }
    }
}

/// Something that happened once, and that no game sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// P or Pause.
    Pause,
    /// Esc.
    Back,
    /// F2, or the bound button or chord.
    Service,
    /// F11.
    Fullscreen,
    /// F12.
    Screenshot,
    /// F8, or the keyboard's own mute key.
    Mute,
    /// F10 or `=`. It repeats while held.
    VolumeUp,
    /// F9 or `-`. It repeats while held.
    VolumeDown,
    /// F3: an author's meter of fuel and time.
    Meter,
    /// F4: an author's single step. It repeats while held.
    StepOne,
    /// F5: the end of single steps.
    PlayOn,
    /// Select and Start, or the bound coin and Start, have been held together for a second.
    Leave,
    /// The window had the keyboard, and lost it.
    FocusLost,
    /// This seat's pad was unplugged. It may be a seat that is not playing.
    PadLost(u8),
}

/// One keystroke of text, in the user's own layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A printable character.
    Char(char),
    /// Rub out the last character.
    Backspace,
    /// The text is done.
    Enter,
    /// On to the next field.
    Tab,
}

/// All that the players did in one frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// The switches that each seat has closed. `COIN` and `START2` are nobody's, and come in the first.
    pub seats: Seats,
    /// Whether two can play at once, each on controls of their own.
    pub seats_two: bool,
    /// What happened since the last frame.
    pub commands: Vec<Command>,
    /// What was typed, if [`PanelContext::typing`] or [`PanelContext::initials`].
    pub typed: Vec<Typed>,
    /// The pixel that was clicked or tapped.
    pub tap: Option<Point>,
}

/// A pad that is plugged in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadInfo {
    /// The model, as the system spells it.
    pub name: String,
    /// Model and port, as the settings file has them.
    pub id: String,
    /// 0 for the first player's, 1 for the second's. A pad with no seat works for both.
    pub seat: Option<u8>,
    /// Whether its layout is known without the wizard.
    pub known: bool,
    /// Whether it works through bindings, in place of its usual layout.
    pub bound: bool,
    /// Whether it has a motor.
    pub rumble: bool,
    /// How far its most pushed stick is from the centre, in percent of its travel.
    pub push: u8,
}
