//! The tabs across the top of the game menu, which left and right go through.

use upright_board::{Font, Ink, Pen, Rect, Screen, Seating, WIDTH};

use crate::context::Context;

const TOP: i32 = 10;
const PADDING: i32 = 6;
const GAP: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    OnePlayer,
    TwoPlayers,
    Practice,
    Scores,
    GoOn,
}

impl Tab {
    pub fn label(self) -> &'static str {
        match self {
            Self::OnePlayer => "1 PLAYER",
            Self::TwoPlayers => "2 PLAYERS",
            Self::Practice => "PRACTICE",
            Self::Scores => "SCORES",
            Self::GoOn => "GO ON",
        }
    }

    pub fn players(self) -> u8 {
        if self == Self::TwoPlayers { 2 } else { 1 }
    }

    /// What Start does on it, and what it is for; none if Start plays.
    pub fn about(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::OnePlayer | Self::TwoPlayers => None,
            Self::Practice => Some(("PRACTISE", "START WHERE YOU LIKE, REWIND A MISTAKE,\nAND TRY AGAIN")),
            Self::Scores => {
                Some(("SEE THEM", "EVERY TABLE. WATCH ANY GAME ON THEM,\nAND SEE HOW IT WAS DONE."))
            }
            Self::GoOn => Some(("GO ON", "A GAME THAT WAS NOT FINISHED\nIS WAITING WHERE IT WAS LEFT")),
        }
    }
}

/// What left and right go round: every mode for one, those that seat two, then the tabs that have no mode.
pub fn stops(context: &Context, cartridge: usize) -> Vec<(Tab, Option<String>)> {
    let modes = || context.catalogue().modes(cartridge).map(|mode| mode.name.clone());
    let for_two = modes().filter(|mode| context.library.info(cartridge).seating_in(mode) != Seating::Alone);
    let mut stops: Vec<_> = modes().map(|mode| (Tab::OnePlayer, Some(mode))).collect();
    stops.extend(for_two.map(|mode| (Tab::TwoPlayers, Some(mode))));
    let others = [
        (Tab::Practice, !context.catalogue().practice_modes(cartridge).is_empty()),
        (Tab::Scores, !context.standings().tables_of(cartridge).is_empty()),
        (Tab::GoOn, context.catalogue().saved_games().next().is_some()),
    ];
    stops.extend(others.into_iter().filter(|&(_, is_offered)| is_offered).map(|(tab, _)| (tab, None)));
    stops
}

pub fn draw(context: &Context, cartridge: usize, lit: Tab, screen: &mut Screen) {
    let mut tabs: Vec<_> = stops(context, cartridge).into_iter().map(|(tab, _)| tab).collect();
    tabs.dedup();
    let width_of = |tab: Tab| Font::Normal.width(tab.label().len()) + PADDING;
    let width = tabs.iter().map(|&tab| width_of(tab) + GAP).sum::<i32>() - GAP;
    let mut x = (WIDTH - width) / 2;
    if tabs.len() > 1 {
        screen.text((x - 4, TOP + 2), Pen::new(Font::Normal, Ink::WHITE).right(), "←");
        screen.text((x + width + 4, TOP + 2), Pen::new(Font::Normal, Ink::WHITE), "→");
    }
    for tab in tabs {
        let (paper, ink) = match tab {
            _ if tab == lit => (Ink::CYAN, Ink::BLACK),
            Tab::GoOn => (Ink::RED, Ink::WHITE),
            _ => (Ink::NAVY, Ink::GREY),
        };
        screen.fill(Rect::new(x, TOP, width_of(tab), 11), paper);
        screen.text((x + PADDING / 2, TOP + 2), Pen::new(Font::Normal, ink), tab.label());
        x += width_of(tab) + GAP;
    }
}
