//! Initials for the scores that made a table. Two players enter theirs at once.

use upright_board::{Font, Ink, Pen, Point, Rect, SECOND, Screen, Status, WIDTH};
use upright_panel::{Command, Context};
use upright_store::Entry;

use super::reels::Reels;
use super::results::Results;
use crate::finished::Finished;
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::standings;
use crate::widgets::{self, FOOT, GLOW, PLAYER_INKS};

/// With no letter moved or taken for this long, the letters are taken as they stand.
const IDLE_FRAMES: u32 = 30 * SECOND;
const REEL_Y: i32 = 134;

struct Signer {
    player: u8,
    /// A place in the game's entries. A team's two players have the same.
    entry: usize,
    reels: Reels,
}

pub struct Initials {
    game: Finished,
    signers: Vec<Signer>,
    /// Whether there is only one set of controls, which goes from one signer to the next.
    is_passed_round: bool,
    frames_left: u32,
}

impl Initials {
    /// The screen after GAME OVER.
    pub fn or_tables(game: Finished, shared: &mut Shared) -> Next {
        if !game.entries.is_empty() {
            Next::replace(Self::new(game, shared))
        } else if game.is_scored {
            Next::replace(Results::new(game))
        } else {
            Next::Close
        }
    }

    fn new(game: Finished, shared: &mut Shared) -> Self {
        shared.out.play(Sfx::HighScore);
        let known = shared.account().filter(|_| !game.is_for_two());
        let offered = known.map_or("AAA", |account| &account.initials);
        let signer = |player, entry| Signer { player, entry, reels: Reels::showing(offered) };
        let signers = if game.is_team {
            vec![signer(0, 0), signer(1, 0)]
        } else {
            game.entries.iter().enumerate().map(|(place, entry)| signer(entry.player, place)).collect()
        };
        Self { game, signers, is_passed_round: false, frames_left: IDLE_FRAMES }
    }

    fn seat_of(&self, signer: &Signer) -> u8 {
        self.game.first_seat ^ signer.player
    }

    fn is_live(&self, place: usize) -> bool {
        let is_next = self.signers[..place].iter().all(|earlier| earlier.reels.is_done());
        !self.signers[place].reels.is_done() && (is_next || !self.is_passed_round)
    }

    /// Stores an entry with the initials that have been taken so far.
    fn sign(&self, entry: usize, shared: &mut Shared) {
        let signers = self.signers.iter().filter(|signer| signer.entry == entry);
        let initials: Vec<_> = signers
            .map(|signer| if signer.reels.is_done() { signer.reels.text() } else { "???".into() })
            .collect();
        self.game.store(&Entry { initials: initials.join("+"), ..self.game.entries[entry].clone() }, shared);
    }

    fn honour(&self, entry: &Entry, shared: &Shared) -> String {
        let tables = shared.records().tables_of(&self.game.table);
        let place = |table: &[Entry]| table.iter().position(|placed| placed.is(entry)).map(|place| place + 1);
        let all_time = if self.game.table.rules.is_empty() { "OF ALL TIME" } else { "BY THESE RULES" };
        let rows = standings::all_time(shared, self.game.cartridge, &self.game.table);
        let pilots_ahead = rows.iter().filter(|row| row.is_the_pilots() && row.score > entry.score).count();
        match (place(tables.all_time()).map(|place| place + pilots_ahead), place(tables.on(entry.date))) {
            (Some(1), _) => format!("THE BEST {all_time}"),
            (Some(place), _) => format!("NUMBER {place} {all_time}"),
            (None, place) => format!("NUMBER {} TODAY", place.unwrap_or_default()),
        }
    }

    /// The score and its honour across the top, for one player or a team.
    fn draw_one_score(&self, shared: &Shared, screen: &mut Screen) {
        let entry = &self.game.entries[0];
        match (self.game.is_team, self.game.is_for_two()) {
            (true, _) => widgets::heading(screen, "TEAM SCORE"),
            (false, true) => widgets::heading(screen, format_args!("PLAYER {}", entry.player + 1)),
            (false, false) => widgets::heading(screen, "HIGH SCORE"),
        }
        screen.caption(42, Font::Large, Ink::WHITE, entry.score);
        screen.caption(64, Font::Bold, GLOW, self.honour(entry, shared));
    }

    fn draw_side(&self, place: usize, shared: &Shared, screen: &mut Screen) {
        let (signer, x) = (&self.signers[place], 78 + 136 * place as i32);
        let centred = |font, ink| Pen::new(font, ink).centred();
        if !self.game.is_team {
            let entry = &self.game.entries[signer.entry];
            screen.text((x, 46), centred(Font::Bold, Ink::WHITE), entry.score);
            for (line, y) in textwrap::wrap(&self.honour(entry, shared), 21).iter().zip([59, 69]) {
                screen.text((x, y), centred(Font::Normal, GLOW), line);
            }
        }
        let ink = PLAYER_INKS[usize::from(signer.player)];
        screen.text((x, 86), centred(Font::Bold, ink), format_args!("PLAYER {}", signer.player + 1));
        signer.reels.draw(Point::new(x, REEL_Y), self.is_live(place), screen);
        if !self.is_passed_round {
            let legend = shared.panel.seat_legend(self.context(), self.seat_of(signer));
            let hints = [(legend.stick.as_deref(), "LETTER"), (widgets::choose_key(&legend), "TAKE IT")];
            for ((key, does), y) in hints.into_iter().zip([FOOT - 16, FOOT - 6]) {
                widgets::hints_at(screen, Point::new(x, y), 22, &[(key, does)]);
            }
        }
    }
}

impl Scene for Initials {
    fn kind(&self) -> Kind {
        Kind::Initials
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        self.frames_left = if input.steady == 0 { IDLE_FRAMES } else { self.frames_left.saturating_sub(1) };
        self.is_passed_round = !input.seats_two;
        let is_given_up = input.has(Command::Back) || self.frames_left == 0;
        let working = (0..self.signers.len()).filter(|&place| self.is_live(place) || is_given_up);
        for place in working.collect::<Vec<_>>() {
            let own = input.of_seat(self.seat_of(&self.signers[place]).into());
            let signer = &mut self.signers[place];
            if is_given_up {
                signer.reels.finish();
            } else {
                signer.reels.steer(if self.is_passed_round { input } else { &own }, &mut shared.out);
            }
            if signer.reels.is_done() {
                self.sign(self.signers[place].entry, shared);
            }
        }
        if self.signers.iter().all(|signer| signer.reels.is_done()) {
            Next::replace(Results::new(self.game.clone()))
        } else {
            Next::Stay
        }
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        if self.game.entries.len() == 1 {
            self.draw_one_score(shared, screen);
        } else {
            widgets::heading(screen, "HIGH SCORES");
        }
        if let [only] = &self.signers[..] {
            screen.caption(86, Font::Bold, Ink::CYAN, "ENTER YOUR INITIALS");
            only.reels.draw(Point::new(WIDTH / 2, REEL_Y), true, screen);
        } else {
            screen.fill(Rect::new(WIDTH / 2, 84, 1, 98), Ink::SLATE);
            self.draw_side(0, shared, screen);
            self.draw_side(1, shared, screen);
        }
        screen.caption(
            190,
            Font::Normal,
            Ink::ORANGE,
            format_args!("TIME {}", self.frames_left.div_ceil(SECOND)),
        );
        if self.signers.len() == 1 || self.is_passed_round {
            let seat =
                if self.is_passed_round { self.game.first_seat } else { self.seat_of(&self.signers[0]) };
            let legend = shared.panel.seat_legend(self.context(), seat);
            let hints =
                [(Some("↑ ↓"), "LETTER"), (widgets::choose_key(&legend), "TAKE IT"), (Some("←"), "BACK")];
            widgets::hints(screen, FOOT - 8, &hints);
        }
        Ok(())
    }

    fn context(&self) -> Context {
        self.game.context()
    }

    fn describe(&mut self, _: &Shared, status: &mut Status) {
        let initials: Vec<_> = self.signers.iter().map(|signer| signer.reels.text()).collect();
        status["initials"] = initials.join("+").into();
    }
}
