//! What up and down go through in the menu: how to play the page's game, and then the cabinet's own rows.

use super::pages::MenuPage;
use super::ways::{Company, Way, Ways};
use crate::context::{Context, Ledger};
use crate::game::online;

#[derive(Clone, PartialEq)]
pub enum MenuRow {
    Resume,
    Play(Way),
    /// A try at an event, or at the daily challenge.
    Enter,
    Online,
    MoreModes,
    Practice,
    Scores,
    HowToPlay,
    MoreGames,
    Options,
    Account,
    SwitchOff,
}

/// A page's rows. There is always one that starts a game.
pub fn of(page: &MenuPage, cartridge: usize, context: &Context) -> Vec<MenuRow> {
    let (catalogue, policy) = (context.catalogue(), &context.policy);
    let mut rows = Vec::new();
    let resume = catalogue.saved_games().any(|(its, _)| its == cartridge).then_some(MenuRow::Resume);
    if let MenuPage::Game(_) = page {
        let ways = Ways::of(catalogue, cartridge);
        rows.extend(resume);
        let seats_two = ways.main.iter().any(|way| matches!(way.company, Company::CoOp | Company::Versus));
        rows.extend(ways.main.into_iter().map(MenuRow::Play));
        rows.extend(
            (context.room.is_some() || (seats_two && online::is_offered(context))).then_some(MenuRow::Online),
        );
        rows.extend((!ways.others.is_empty()).then_some(MenuRow::MoreModes));
        rows.extend((!catalogue.practice_modes(cartridge).is_empty()).then_some(MenuRow::Practice));
        rows.extend(catalogue.modes(cartridge).any(|mode| mode.scored).then_some(MenuRow::Scores));
    } else {
        rows.push(MenuRow::Enter);
        rows.extend(resume);
        rows.push(MenuRow::Scores);
    }
    rows.push(MenuRow::HowToPlay);
    rows.extend((!policy.is_kiosk() && context.can_get_games()).then_some(MenuRow::MoreGames));
    rows.extend((!policy.is_kiosk()).then_some(MenuRow::Options));
    rows.extend((policy.is_at_home() || context.ledger.server().is_some()).then_some(MenuRow::Account));
    rows.extend(policy.can_quit().then_some(MenuRow::SwitchOff));
    rows
}

impl MenuRow {
    pub fn starts_a_game(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Enter)
    }

    /// Whether it is the same on every page.
    pub fn is_the_cabinets(&self) -> bool {
        matches!(self, Self::MoreGames | Self::Options | Self::Account | Self::SwitchOff)
    }

    pub fn label(&self, ledger: &Ledger) -> &'static str {
        match self {
            Self::Resume => "RESUME",
            Self::Play(way) => way.company.label(),
            Self::Enter => "PLAY",
            Self::Online => "ONLINE",
            Self::MoreModes => "MORE MODES",
            Self::Practice => "PRACTICE",
            Self::Scores => "SCORES",
            Self::HowToPlay => "HOW TO PLAY",
            Self::MoreGames => "MORE GAMES",
            Self::Options => "OPTIONS",
            Self::Account if ledger.account().is_some() => "ACCOUNT",
            Self::Account => "SIGN IN",
            Self::SwitchOff => "SWITCH OFF",
        }
    }

    /// One line that says what it is for.
    pub fn help(&self) -> &'static str {
        match self {
            Self::Resume => "CARRY ON WITH A SAVED GAME",
            Self::Play(way) => match way.company {
                Company::Alone => "PLAY ALONE",
                Company::CoOp => "TWO PLAY AT ONCE, AS A TEAM",
                Company::Versus => "TWO PLAY AT ONCE, AGAINST EACH OTHER",
                Company::Turns => "TWO TAKE TURNS. THE HIGHER SCORE WINS",
            },
            Self::Enter => "",
            Self::Online => "PLAY A FRIEND IN ANOTHER TOWN, FROM A LINK",
            Self::MoreModes => "OTHER WAYS TO PLAY THIS GAME",
            Self::Practice => "START ANYWHERE, AND REWIND YOUR MISTAKES",
            Self::Scores => "SEE THE HIGH SCORES, AND WATCH THEIR REPLAYS",
            Self::HowToPlay => "THE RULES AND THE CONTROLS",
            Self::MoreGames => "GET NEW GAMES FROM THE HIGH-SCORE SITE",
            Self::Options => "SOUND, PICTURE, CONTROLS AND GAME RULES",
            Self::Account => "PUT YOUR SCORES ON A HIGH-SCORE SITE",
            Self::SwitchOff => "QUIT UPRIGHT",
        }
    }
}
