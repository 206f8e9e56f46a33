//! GO ON? The games that were left unfinished, offered at power-on and from the menu.

use upright_board::{Font, Ink, Pen, Rect, SECOND, Screen, Status};
use upright_store::{Change, SavedGame};

use crate::context::{Catalogue, Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::nav::route::Wanted;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::list;
use crate::ui::status_bar::Clock;
use crate::ui::widgets::{self, FOOT, GLOW, LEFT, RIGHT};

/// At power-on there may be nobody there, and the loop must soon show play.
const OFFER_FRAMES: u32 = 10 * SECOND;
const IDLE_FRAMES: u32 = 30 * SECOND;
const CARD_HEIGHT: i32 = 24;
const CARDS_SHOWN: usize = 6;
/// The middle of the cards.
const MIDDLE: i32 = 120;

pub struct ResumeMenu {
    /// A place among the games; past the last is NOT NOW.
    cursor: usize,
    /// What is left of the offer at power-on, until the stick is touched.
    frames_left: Option<u32>,
}

impl ResumeMenu {
    /// With the cursor on the latest game of this cartridge.
    pub fn new(catalogue: Catalogue, cartridge: usize) -> Self {
        let cursor = catalogue.saved_games().position(|(its, _)| its == cartridge).unwrap_or(0);
        Self { cursor, frames_left: None }
    }

    /// The offer, which each saved game gets at one power-on only.
    pub fn at_power_on(context: &mut Context) -> Self {
        let fresh = context.catalogue().saved_games().filter(|(_, saved)| !saved.was_offered);
        for save_id in Vec::from_iter(fresh.map(|(_, saved)| saved.save_id)) {
            context.ledger.record(Change::MarkOffered { save_id });
        }
        Self { cursor: 0, frames_left: Some(OFFER_FRAMES) }
    }
}

fn draw_card(title: &str, saved: &SavedGame, y: i32, is_chosen: bool, screen: &mut Screen) {
    let card = Rect::new(LEFT, y, RIGHT - LEFT, CARD_HEIGHT - 1);
    screen.fill(card, if is_chosen { Ink::NAVY } else { Ink::BLACK });
    screen.outline(card, 1, if is_chosen { GLOW } else { Ink::SLATE });
    let bold = Pen::new(Font::Bold, if is_chosen { Ink::WHITE } else { Ink::YELLOW });
    screen.text((LEFT + 6, y + 3), bold, title);
    screen.text((RIGHT - 6, y + 3), bold.right(), saved.score);
    let plain = Pen::new(Font::Normal, Ink::CYAN);
    let owner = saved.owner.as_ref().map_or("", |owner| &owner.name);
    screen.text((LEFT + 6, y + 13), plain, widgets::fitted(&format!("{} {owner}", saved.mode), 22));
    screen.text((RIGHT - 6, y + 13), plain.right(), format_args!("{}  {}", saved.date, Clock(saved.frames)));
}

impl Scene for ResumeMenu {
    fn kind(&self) -> Kind {
        Kind::ResumeMenu
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let count = context.catalogue().saved_games().count();
        self.cursor = self.cursor.min(count);
        self.frames_left = self.frames_left.map(|frames| frames - 1);
        if input.backs_out() || count == 0 || self.frames_left == Some(0) {
            return Next::DONE;
        }
        if input.chooses() || input.any_start() {
            context.feedback.play(Sfx::Choose);
            let chosen = context.catalogue().saved_games().nth(self.cursor);
            return chosen.map_or(Next::DONE, |(cartridge, saved)| {
                Next::Replace(Route::Loading { cartridge, wanted: Wanted::Resume(saved.clone()) })
            });
        }
        if input.down() != 0 {
            self.cursor = list::around(self.cursor, input.down(), count + 1);
            self.frames_left = None;
            context.feedback.play(Sfx::Move);
        }
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::heading(screen, "GO ON?");
        let count = context.catalogue().saved_games().count();
        let first = self.cursor.saturating_sub(CARDS_SHOWN / 2).min(count.saturating_sub(CARDS_SHOWN));
        let about = if count == 1 {
            "THIS GAME WAS NOT FINISHED".into()
        } else if count <= CARDS_SHOWN {
            "THESE GAMES WERE NOT FINISHED".into()
        } else {
            format!("UNFINISHED GAMES {} TO {} OF {count}", first + 1, first + CARDS_SHOWN)
        };
        screen.caption(35, Font::Normal, Ink::CYAN, about);
        let mut y = MIDDLE - CARD_HEIGHT * count.min(CARDS_SHOWN) as i32 / 2;
        for (place, (cartridge, saved)) in
            context.catalogue().saved_games().enumerate().skip(first).take(CARDS_SHOWN)
        {
            draw_card(&context.library.info(cartridge).title, saved, y, place == self.cursor, screen);
            y += CARD_HEIGHT;
        }
        widgets::choice(screen, y + 4, "NOT NOW", self.cursor >= count);
        match self.frames_left.map(|frames| frames.div_ceil(SECOND)) {
            Some(seconds) => {
                let line = format_args!("THE MENU HAS IT TOO, UNDER GO ON.  {seconds:2}");
                screen.caption(FOOT - 12, Font::Normal, Ink::ORANGE, line);
            }
            None if context
                .catalogue()
                .saved_games()
                .nth(self.cursor)
                .is_some_and(|(_, saved)| saved.was_a_try) =>
            {
                screen.caption(
                    FOOT - 12,
                    Font::Normal,
                    Ink::ORANGE,
                    "IT COUNTS HERE, BUT NO LONGER FOR ITS EVENT",
                );
            }
            None => screen.caption(FOOT - 12, Font::Normal, Ink::GREEN, "IT COSTS NOTHING, AND STILL COUNTS"),
        }
        let legend = context.legend();
        widgets::hints(
            screen,
            FOOT,
            &[(legend.start.as_deref(), "CHOOSE"), (widgets::back_key(&legend), "BACK")],
        );
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        let chosen = context.catalogue().saved_games().nth(self.cursor).map(|(_, saved)| saved);
        status["cartridge"] = chosen.map(|saved| saved.game.as_str()).into();
        status["score"] = chosen.map(|saved| saved.score).into();
        status["kept"] = context.catalogue().saved_games().count().into();
    }
}
