//! The ways to play a cartridge: each of its modes, for one player and for two.

use upright_board::{Info, Mode, Seating};

use crate::context::{Catalogue, Context};
use crate::game::order::{Order, Refusal};
use crate::game::seats::Entrants;

/// Who plays, and how. The menu lists them in this order, and the two-player Start takes the first for two.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Alone,
    CoOp,
    Versus,
    Turns,
}

impl Company {
    const ALL: [Self; 4] = [Self::Alone, Self::CoOp, Self::Versus, Self::Turns];

    pub fn label(self) -> &'static str {
        match self {
            Self::Alone => "1 PLAYER",
            Self::CoOp => "CO-OP",
            Self::Versus => "VERSUS",
            Self::Turns => "TAKE TURNS",
        }
    }

    pub fn players(self) -> u8 {
        if self == Self::Alone { 1 } else { 2 }
    }

    fn suits(self, info: &Info, mode: &Mode) -> bool {
        let seating = info.seating_in(&mode.name);
        match self {
            Self::Alone => true,
            Self::CoOp => seating == Seating::Together && !mode.rivals,
            Self::Versus => seating == Seating::Together && mode.rivals,
            Self::Turns => seating == Seating::Turns,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Way {
    pub company: Company,
    pub mode: String,
}

impl Way {
    /// `seat` is that of whoever chose it.
    pub fn order(&self, context: &Context, cartridge: usize, seat: u8) -> Result<Order, Refusal> {
        let entrants = if self.company == Company::Alone { Entrants::One(seat) } else { Entrants::Two };
        Order::for_game(context, cartridge, &self.mode, entrants)
    }
}

pub struct Ways {
    /// One for each company that the cartridge has a mode for: its default mode, where that suits.
    pub main: Vec<Way>,
    pub others: Vec<Way>,
}

impl Ways {
    pub fn of(catalogue: Catalogue, cartridge: usize) -> Self {
        let (info, default) = (catalogue.library.info(cartridge), catalogue.setup(cartridge).mode);
        let mut modes = Vec::from_iter(catalogue.modes(cartridge));
        modes.sort_by_key(|mode| mode.name != default);
        let (mut main, mut others) = (Vec::new(), Vec::new());
        for company in Company::ALL {
            let suited = modes.iter().filter(|mode| company.suits(info, mode));
            let mut ways = suited.map(|mode| Way { company, mode: mode.name.clone() });
            main.extend(ways.next());
            others.extend(ways);
        }
        Self { main, others }
    }

    /// On a panel with controls for one, two can only take turns.
    pub fn best_for_two(&self, seats_two: bool) -> Option<&Way> {
        let for_two = || self.main.iter().filter(|way| way.company != Company::Alone);
        for_two().find(|way| seats_two || way.company == Company::Turns).or(for_two().next())
    }
}
