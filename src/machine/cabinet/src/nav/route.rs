//! Every screen that another can lead to, with what it needs to open.

use std::sync::Arc;

use upright_board::{Screen, Setup, Summary, Tune};
use upright_client::Purpose;
use upright_panel::Players;
use upright_protocol::Event;
use upright_rack::{Playback, Session};
use upright_store::{SavedGame, TableId};

use crate::context::Feedback;
use crate::context::standings::Standing;
use crate::game::breakdown::Breakdown;
use crate::game::finished::Finished;
use crate::game::order::{Order, Refusal};
use crate::game::ranking::Ranking;
use crate::game::seats::Entrants;
use crate::ui::score_card::Column;

pub enum Route {
    Notice,
    Boot,
    Attract,
    Closed,
    Menu {
        cartridge: usize,
        event: Option<String>,
    },
    /// With the cursor on this cartridge's latest saved game.
    ResumeMenu {
        cartridge: usize,
    },
    /// The same screen, as a power-on offers it.
    ResumeOffer,
    /// The ways to play a cartridge that the menu has no row for.
    MoreModes {
        cartridge: usize,
    },
    /// The site's games, to download.
    MoreGames,
    HowToPlay {
        cartridge: usize,
        mode: String,
    },
    PracticeMenu {
        cartridge: usize,
        mode: String,
    },
    /// Asks who is playing, where that is in doubt, and then goes on to the game.
    Order(Order),
    /// Asks whether whoever is signed in is still the player.
    StillYou(Order),
    /// Asks the site for a seed, if the game is to be ranked, and then goes on to the game.
    ConfirmedOrder(Order),
    /// With no seed, the game gets a fresh one.
    NewGame {
        order: Order,
        seed: Option<u64>,
        ranking: Option<Ranking>,
    },
    /// A saved game that has been played up to where it was left.
    ResumedGame {
        cartridge: usize,
        session: Session,
        saved: SavedGame,
    },
    /// The author's last game, on the build that has just been loaded.
    ReloadedGame,
    /// The same, once it has been played up to where it was.
    HeldGame(Session),
    Practice {
        cartridge: usize,
        setup: Setup,
        price: u32,
    },
    /// Practice from where a replay stands.
    TakeOver {
        cartridge: usize,
        playback: Playback,
        /// With none, it goes to whoever touches it first.
        seat: Option<u8>,
        price: u32,
    },
    Pause(PausedGame),
    RomError(Breakdown),
    GameOver {
        game: Finished,
        summary: Summary,
        still: Box<Screen>,
    },
    Initials(Finished),
    Results(Finished),
    /// With the cursor on the row of the replay `game`, if it has one.
    Tables {
        cartridge: usize,
        first: TableView,
        game: Option<String>,
    },
    Loading {
        cartridge: usize,
        wanted: Wanted,
    },
    /// `initials` are those of the table's row that it was chosen from.
    Replay {
        cartridge: usize,
        playback: Playback,
        initials: Option<String>,
    },
    /// Inviting a friend to this cartridge, or entering a code.
    OnlineMenu {
        cartridge: usize,
    },
    RoomCode,
    /// The room that the cabinet is in.
    Room,
    OnlineGame,
    Account,
    Form {
        title: &'static str,
        fields: Vec<Field>,
    },
    Code(Purpose),
    /// Asks whoever is signed in whether a guest's games are theirs.
    GuestScores,
    Options(OptionsPage),
    Wizard,
    Service(ServicePage),
    /// ARE YOU SURE?, with the words of the row that says yes.
    Confirm(String),
}

impl Route {
    pub fn menu(cartridge: usize) -> Self {
        Self::Menu { cartridge, event: None }
    }

    /// Where an order leads. If it leads nowhere, the player is told why.
    pub fn for_order(order: Result<Order, Refusal>, feedback: &mut Feedback) -> Option<Self> {
        match order {
            Ok(order) => Some(Self::Order(order)),
            Err(Refusal::NotSignedIn) => {
                feedback.say("SIGN IN TO TAKE PART");
                Some(Self::Account)
            }
            Err(Refusal::Because(reason)) => {
                feedback.refuse(reason);
                None
            }
        }
    }
}

/// What the pause screen knows of the game under it.
pub struct PausedGame {
    pub cartridge: usize,
    pub title: String,
    pub still: Box<Screen>,
    pub restart: Restart,
    pub mode: String,
    /// What each player's controls do, in words.
    pub controls: Vec<Vec<String>>,
    /// That under which it is saved as it is played.
    pub save_id: Option<u64>,
    /// Whose game it is: nobody else can resume or end it.
    pub players: Players,
    pub faces_second_player: bool,
}

/// What starting again means for a paused game.
pub enum Restart {
    /// A new game like this one, for these.
    Game(Setup, Entrants),
    /// Another go at the same score.
    Challenge(Box<Order>),
    /// Another try at the event with this exact id.
    Event(String),
    /// Practice goes back to the start of its chapter. It has the words for that.
    Chapter(String),
}

/// One list of ten scores.
#[derive(Clone)]
pub enum TableView {
    Table(TableId, Column),
    Event(Box<Event>),
}

/// What a replay is loaded for.
pub enum Wanted {
    Watch(Standing),
    Resume(SavedGame),
}

/// One thing that a form asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Server,
    Name,
    Initials,
    Password,
    OwnerName,
    Message,
}

#[derive(Clone, Copy)]
pub enum OptionsPage {
    Main,
    Picture,
    Controls,
    DeadZones,
    /// Those of a cartridge.
    Rules(usize),
}

#[derive(Clone)]
pub enum ServicePage {
    Main,
    Adjustments,
    Bookkeeping,
    TakingsByDay,
    SwitchTest,
    SoundTest,
    /// Those of a cartridge, or else the cabinet's own.
    Sounds(Option<usize>),
    Tune(Arc<Tune>),
    ColourBars,
    CrossHatch,
    SizeAndPosition,
    NameAndMessage,
    GamesOnOffer,
    NightAndDay,
    ScoreTables,
    /// The entries of the table with this key, to remove one.
    Scores(String),
    Reset,
}

impl From<OptionsPage> for Route {
    fn from(page: OptionsPage) -> Self {
        Self::Options(page)
    }
}

impl From<ServicePage> for Route {
    fn from(page: ServicePage) -> Self {
        Self::Service(page)
    }
}
