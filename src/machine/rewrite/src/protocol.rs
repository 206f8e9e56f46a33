//! How a host talks to a rewritten module. Every number that passes between them is an `i32`, which a
//! browser's scripts handle quickly and without changing a bit.

/// The module's memory is exported under this name.
pub const MEMORY: &str = "memory";
/// The export `call(entry, a, b, c) -> i32`, which does what an [`Entry`] says.
pub const CALL: &str = "call";
/// The file's own exports have this before their names. Only tests call them directly.
pub const OWN_PREFIX: &str = "own:";
/// The module and name of the import `host(import, fuel, a, b, c, d, e, f, g) -> i32`, which does what an
/// [`Import`] says. It gives twice the fuel that is left plus its result of 0 or 1, or else [`HOST_FAILED`].
pub const HOST: (&str, &str) = ("upright", "host");
/// How many parameters the import has.
pub const HOST_PARAMETERS: usize = 9;
/// The module traps when the import gives this.
pub const HOST_FAILED: i32 = -1;
/// The most fuel that the import's result can hold.
pub const MAX_FUEL: u64 = i32::MAX as u64 / 2;

/// What the export `call` is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the first are the exports in docs/reference/wasm-interface.md")]
pub enum Entry {
    PlugIn,
    Info,
    Check,
    Start,
    Step,
    Draw,
    Page,
    Pilot,
    Status,
    StepTogether,
    Join,
    PilotTogether,
    Summary,
    Trace,
    Notes,
    /// Runs the module's start function, which so does not run again in each copy of a game.
    StartUp,
    /// Gives the [`Facts`].
    Facts,
    /// Sets the fuel to `a`, and readies the module for a call.
    Refuel,
    /// Gives the fuel that is left, or -1 if it has run out. After a trap it is as at the last call or return.
    Fuel,
    /// Gives the [`Stop`] with which the last call trapped, or 0.
    Stop,
    /// Adds `a` pages to the memory. Gives -1 if it cannot.
    Grow,
    /// Gives word `a` of the mutable globals, in which one of 64 bits takes two words.
    ReadGlobal,
    /// Sets that word to `b`.
    WriteGlobal,
}

impl Entry {
    pub(crate) const ALL: [Self; 23] = [
        Self::PlugIn,
        Self::Info,
        Self::Check,
        Self::Start,
        Self::Step,
        Self::Draw,
        Self::Page,
        Self::Pilot,
        Self::Status,
        Self::StepTogether,
        Self::Join,
        Self::PilotTogether,
        Self::Summary,
        Self::Trace,
        Self::Notes,
        Self::StartUp,
        Self::Facts,
        Self::Refuel,
        Self::Fuel,
        Self::Stop,
        Self::Grow,
        Self::ReadGlobal,
        Self::WriteGlobal,
    ];

    /// What a fault calls it. For an export, that is its name less `upright_`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Info => "info",
            Self::Check => "check",
            Self::Start => "start",
            Self::Step => "step",
            Self::Draw => "draw",
            Self::Page => "page",
            Self::Pilot => "pilot",
            Self::Status => "status",
            Self::StepTogether => "step_together",
            Self::Join => "join",
            Self::PilotTogether => "pilot_together",
            Self::Summary => "summary",
            Self::Trace => "trace",
            Self::Notes => "notes",
            _ => "start-up",
        }
    }
}

/// Why the module has trapped of its own accord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Its calls were nested too deep.
    TooDeep = 1,
    /// Its memory or a table was grown too far.
    OutOfMemory,
    /// It called the import `throw`. Inside a `try_call` that is no trap.
    Thrown,
}

/// What a cartridge imports, and its host carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the imports in docs/reference/wasm-interface.md")]
pub enum Import {
    Fill,
    Line,
    Circle,
    Disc,
    Polygon,
    Text,
    Sprite,
    Tiles,
    LogLine,
}

impl Import {
    /// In the order of their numbers.
    pub const ALL: [Self; 9] = [
        Self::Fill,
        Self::Line,
        Self::Circle,
        Self::Disc,
        Self::Polygon,
        Self::Text,
        Self::Sprite,
        Self::Tiles,
        Self::LogLine,
    ];

    /// The name by which a cartridge imports it.
    pub fn name(self) -> &'static str {
        self.name_and_parameters().0
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|import| import.name() == name)
    }

    pub(crate) fn parameters(self) -> usize {
        self.name_and_parameters().1
    }

    pub(crate) fn has_a_result(self) -> bool {
        self != Self::LogLine
    }

    fn name_and_parameters(self) -> (&'static str, usize) {
        match self {
            Self::Fill => ("fill", 6),
            Self::Line => ("line", 6),
            Self::Circle => ("circle", 6),
            Self::Disc => ("disc", 5),
            Self::Polygon => ("polygon", 4),
            Self::Text => ("text", 7),
            Self::Sprite => ("sprite", 7),
            Self::Tiles => ("tiles", 4),
            Self::LogLine => ("log_line", 2),
        }
    }
}

/// A version of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Version {
    One,
    Two,
}

/// What the rewriting found out about a file. The module carries it, so that a cache need keep nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts(pub u32);

impl Facts {
    // The bits below these say which entries the cartridge has.
    const VERSION_2: u32 = 1 << 16;
    const CAN_BE_COPIED: u32 = 1 << 17;
    const GLOBAL_WORDS_SHIFT: u32 = 18;

    pub(crate) fn new(
        entries: impl Iterator<Item = Entry>,
        version: Version,
        can_be_copied: bool,
        global_words: usize,
    ) -> Self {
        let entries: u32 = entries.map(|entry| 1 << entry as u32).sum();
        let version = if version == Version::Two { Self::VERSION_2 } else { 0 };
        let can_be_copied = if can_be_copied { Self::CAN_BE_COPIED } else { 0 };
        Self(entries | version | can_be_copied | (global_words as u32) << Self::GLOBAL_WORDS_SHIFT)
    }

    /// Whether the cartridge has one of the entries up to [`Entry::StartUp`].
    pub fn has(self, entry: Entry) -> bool {
        self.0 >> entry as u32 & 1 != 0
    }

    /// The newest interface that both the cartridge and the cabinet have.
    pub fn version(self) -> Version {
        if self.0 & Self::VERSION_2 == 0 { Version::One } else { Version::Two }
    }

    /// Whether its memory and its global words are all of its state.
    pub fn can_be_copied(self) -> bool {
        self.0 & Self::CAN_BE_COPIED != 0
    }

    /// How many words [`Entry::ReadGlobal`] reaches.
    pub fn global_words(self) -> u32 {
        self.0 >> Self::GLOBAL_WORDS_SHIFT
    }
}
