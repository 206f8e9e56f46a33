//! One thing that an author should know.

use upright_rack::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Fault,
    OverAtOnce,
    DrawingChangesTheGame,
    PilotChangesTheGame,
    ForkDiffers,
    FlashesWhenCalm,
    Slow,
    Hitch,
    Flashes,
    PictureRemembers,
    ForksByRerun,
    /// The cartridge's own words.
    Note,
}

impl Kind {
    /// The rest are only notes.
    pub fn is_problem(self) -> bool {
        !matches!(
            self,
            Self::Hitch | Self::Flashes | Self::PictureRemembers | Self::ForksByRerun | Self::Note
        )
    }
}

pub struct Finding {
    pub kind: Kind,
    /// Counted from 1.
    pub frame: Option<u32>,
    pub text: String,
    /// The game up to a fault.
    pub replay: Option<Replay>,
}

impl Finding {
    pub fn new(kind: Kind, frame: Option<u32>, text: impl Into<String>) -> Self {
        Self { kind, frame, text: text.into(), replay: None }
    }

    /// Whether it says the same as `other`.
    pub fn repeats(&self, other: &Self) -> bool {
        self.kind == other.kind && (!matches!(self.kind, Kind::Fault | Kind::Note) || self.text == other.text)
    }
}

/// The first finding of each kind.
#[derive(Default)]
pub struct Findings(pub Vec<Finding>);

impl Findings {
    pub fn has(&self, kind: Kind) -> bool {
        self.0.iter().any(|finding| finding.kind == kind)
    }

    pub fn add(&mut self, kind: Kind, frame: u32, text: impl Into<String>) {
        if !self.has(kind) {
            self.0.push(Finding::new(kind, Some(frame), text));
        }
    }
}
