//! Initials for the scores that made a table. Two players enter theirs at once.

use upright_board::{Font, Ink, Pen, Point, Rect, SECOND, Screen, Status, WIDTH};
use upright_panel::{Command, PanelContext};
use upright_store::Entry;

use crate::context::standings::Standings;
use crate::context::{Context, Feedback, Ledger, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::finished::Finished;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::initials_picker::InitialsPicker;
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT, GLOW};

/// With no letter moved or taken for this long, the letters are taken as they stand.
const IDLE_FRAMES: u32 = 30 * SECOND;
const REEL_Y: i32 = 134;

struct Signer {
    player: u8,
    /// A place in the game's entries. A team's two players have the same.
    entry: usize,
    picker: InitialsPicker,
}

pub struct Initials {
    game: Finished,
    signers: Vec<Signer>,
    /// Whether there is only one set of controls, which goes from one signer to the next.
    is_passed_round: bool,
    frames_left: u32,
}

impl Initials {
    pub fn new(game: Finished, ledger: &Ledger, feedback: &mut Feedback) -> Self {
        feedback.play(Sfx::HighScore);
        let known = ledger.account().filter(|_| !game.is_for_two());
        let offered = known.map_or("AAA", |account| &account.initials);
        let signer = |player, entry| Signer { player, entry, picker: InitialsPicker::showing(offered) };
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
        let is_next = self.signers[..place].iter().all(|earlier| earlier.picker.is_done());
        !self.signers[place].picker.is_done() && (is_next || !self.is_passed_round)
    }

    /// Stores an entry with the initials that have been taken so far.
    fn sign(&self, entry: usize, ledger: &mut Ledger) {
        let signers = self.signers.iter().filter(|signer| signer.entry == entry);
        let initials: Vec<_> = signers
            .map(|signer| if signer.picker.is_done() { signer.picker.text() } else { "???".into() })
            .collect();
        self.game.store(&Entry { initials: initials.join("+"), ..self.game.entries[entry].clone() }, ledger);
    }

    /// An entry's place of all time, among the pilot's scores too.
    fn place_of_all_time(&self, entry: &Entry, standings: Standings) -> Option<usize> {
        let rows = standings.all_time(self.game.cartridge, &self.game.table);
        let players = standings.catalogue.ledger.records().tables_of(&self.game.table).all_time();
        let pilots_ahead = rows.iter().filter(|row| row.is_the_pilots() && row.score > entry.score).count();
        Some(1 + pilots_ahead + players.iter().position(|placed| placed.is(entry))?)
    }

    fn place_in_words(&self, entry: &Entry, standings: Standings) -> String {
        let today = standings.catalogue.ledger.records().tables_of(&self.game.table).on(entry.date);
        let all_time = if self.game.table.rules.is_empty() { "OF ALL TIME" } else { "WITH THESE RULES" };
        match self.place_of_all_time(entry, standings).filter(|_| !self.game.table.is_daily()) {
            Some(1) => format!("THE BEST {all_time}"),
            Some(place) => format!("NUMBER {place} {all_time}"),
            None => {
                format!("NUMBER {} TODAY", 1 + today.iter().take_while(|placed| !placed.is(entry)).count())
            }
        }
    }

    /// The score and its place across the top, for one player or a team.
    fn draw_one_score(&self, standings: Standings, screen: &mut Screen) {
        let entry = &self.game.entries[0];
        match (self.game.is_team, self.game.is_for_two()) {
            (true, _) => widgets::heading(screen, "TEAM SCORE"),
            (false, true) => widgets::heading(screen, format_args!("PLAYER {}", entry.player + 1)),
            _ if self.place_of_all_time(entry, standings) == Some(1) => {
                widgets::heading(screen, "HIGH SCORE")
            }
            (false, false) => widgets::heading(screen, "TOP TEN"),
        }
        screen.caption(42, Font::Large, Ink::WHITE, entry.score);
        screen.caption(64, Font::Bold, GLOW, self.place_in_words(entry, standings));
    }

    fn draw_side(&self, place: usize, context: &Context, screen: &mut Screen) {
        let (signer, x) = (&self.signers[place], 78 + 136 * place as i32);
        let centred = |font, ink| Pen::new(font, ink).centred();
        if !self.game.is_team {
            let entry = &self.game.entries[signer.entry];
            screen.text((x, 46), centred(Font::Bold, Ink::WHITE), entry.score);
            for (line, y) in
                textwrap::wrap(&self.place_in_words(entry, context.standings()), 21).iter().zip([59, 69])
            {
                screen.text((x, y), centred(Font::Normal, GLOW), line);
            }
        }
        let ink = widgets::player_inks(context.library.info(self.game.cartridge), screen)
            [usize::from(signer.player)];
        screen.text((x, 86), centred(Font::Bold, ink), format_args!("PLAYER {}", signer.player + 1));
        signer.picker.draw(Point::new(x, REEL_Y), self.is_live(place), screen);
        if !self.is_passed_round {
            let legend = context.panel.seat_legend(self.panel_context(), self.seat_of(signer));
            let hints = [(legend.stick.as_deref(), "LETTER"), (widgets::choose_key(&legend), "OK")];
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

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        self.frames_left = if input.steady == 0 { IDLE_FRAMES } else { self.frames_left.saturating_sub(1) };
        self.is_passed_round = !input.seats_two;
        let is_given_up = input.has(Command::Back) || self.frames_left == 0;
        let working = (0..self.signers.len()).filter(|&place| self.is_live(place) || is_given_up);
        for place in working.collect::<Vec<_>>() {
            let own = input.of_seat(self.seat_of(&self.signers[place]).into());
            let signer = &mut self.signers[place];
            if is_given_up {
                signer.picker.finish();
            } else {
                signer.picker.steer(if self.is_passed_round { input } else { &own }, &mut context.feedback);
            }
            if signer.picker.is_done() {
                self.sign(self.signers[place].entry, &mut context.ledger);
            }
        }
        if self.signers.iter().all(|signer| signer.picker.is_done()) {
            Next::Replace(Route::Results(self.game.clone()))
        } else {
            Next::Stay
        }
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        if self.game.entries.len() == 1 {
            self.draw_one_score(context.standings(), screen);
        } else {
            widgets::heading(screen, "TOP TEN");
        }
        if let [only] = &self.signers[..] {
            let has_keys = context.legend().back.is_some() && !context.policy.is_kiosk();
            screen.caption(
                86,
                Font::Bold,
                Ink::CYAN,
                if has_keys { "TYPE OR PICK YOUR INITIALS" } else { "ENTER YOUR INITIALS" },
            );
            only.picker.draw(Point::new(WIDTH / 2, REEL_Y), true, screen);
        } else {
            screen.fill(Rect::new(WIDTH / 2, 84, 1, 98), Ink::SLATE);
            self.draw_side(0, context, screen);
            self.draw_side(1, context, screen);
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
            let legend = context.panel.seat_legend(self.panel_context(), seat);
            let hints = [(Some("↑ ↓"), "LETTER"), (widgets::choose_key(&legend), "OK"), (Some("←"), "BACK")];
            widgets::hints(screen, FOOT - 8, &hints);
        }
        Ok(())
    }

    fn panel_context(&self) -> PanelContext {
        // Two who share a keyboard need its letters as their sticks.
        PanelContext { initials: self.signers.len() == 1, ..self.game.panel_context() }
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        let initials: Vec<_> = self.signers.iter().map(|signer| signer.picker.text()).collect();
        status["initials"] = initials.join("+").into();
    }
}
