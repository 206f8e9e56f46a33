//! The saved games, offered at power-on, by a link and from the menu.

use upright_board::{Font, Ink, Pen, Rect, SECOND, Screen, Status};
use upright_store::{Change, SavedGame};

use crate::context::{Catalogue, Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::nav::route::Wanted;
use crate::nav::{Answer, Kind, Next, Route, Scene};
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
    /// The game to delete if the player says that they are sure.
    to_delete: Option<u64>,
}

impl ResumeMenu {
    /// With the cursor on the latest game of this cartridge.
    pub fn new(catalogue: Catalogue, cartridge: usize) -> Self {
        let cursor = catalogue.saved_games().position(|(its, _)| its == cartridge).unwrap_or(0);
        Self { cursor, frames_left: None, to_delete: None }
    }

    /// The offer, which each saved game gets at one power-on only.
    pub fn at_power_on(context: &mut Context) -> Self {
        let fresh = context.catalogue().saved_games().filter(|(_, saved)| !saved.was_offered);
        for save_id in Vec::from_iter(fresh.map(|(_, saved)| saved.save_id)) {
            context.ledger.record(Change::MarkOffered { save_id });
        }
        Self { cursor: 0, frames_left: Some(OFFER_FRAMES), to_delete: None }
    }

    /// The games that are in sight, and then NOT NOW, each with its place and its area.
    fn rows(&self, count: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let first = self.cursor.saturating_sub(CARDS_SHOWN / 2).min(count.saturating_sub(CARDS_SHOWN));
        let top = MIDDLE - CARD_HEIGHT * count.min(CARDS_SHOWN) as i32 / 2;
        let areas = (0..).map(move |row| Rect::new(LEFT, top + row * CARD_HEIGHT, RIGHT - LEFT, CARD_HEIGHT));
        (first..count).take(CARDS_SHOWN).chain([count]).zip(areas)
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
    screen.text((LEFT + 6, y + 13), plain, widgets::fitted(&format!("{} {owner}", saved.mode), 16));
    screen.text(
        (RIGHT - 6, y + 13),
        plain.right(),
        format_args!("{} PLAYED  {}", Clock(saved.frames), saved.date),
    );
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
        let tapped = self.rows(count).find(|&(_, area)| input.taps(area));
        self.cursor = tapped.map_or(self.cursor, |(place, _)| place);
        let marked =
            context.catalogue().saved_games().nth(self.cursor).map(|(its, saved)| (its, saved.clone()));
        if input.chooses() || input.any_start() || tapped.is_some() {
            context.feedback.play(Sfx::Choose);
            let load = |(cartridge, saved)| {
                Next::Replace(Route::Loading { cartridge, wanted: Wanted::Resume(saved) })
            };
            return marked.map_or(Next::DONE, load);
        }
        if input.down() != 0 {
            self.cursor = list::around(self.cursor, input.down(), count + 1);
            self.frames_left = None;
            context.feedback.play(Sfx::Move);
        } else if let Some((_, saved)) = marked.filter(|_| input.nudge() > 0) {
            (self.frames_left, self.to_delete) = (None, Some(saved.save_id));
            return Next::Push(Route::Confirm("YES, DELETE THE SAVED GAME".into()));
        }
        Next::Stay
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        if let (Answer::Yes, Some(save_id)) = (answer, self.to_delete.take()) {
            context.ledger.record(Change::DeleteSave { save_id });
        }
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::heading(screen, "RESUME A GAME?");
        let games = Vec::from_iter(context.catalogue().saved_games());
        for (place, area) in self.rows(games.len()) {
            match games.get(place) {
                Some((cartridge, saved)) => draw_card(
                    &context.library.info(*cartridge).title,
                    saved,
                    area.y,
                    place == self.cursor,
                    screen,
                ),
                None => widgets::choice(screen, area.y + 4, "NOT NOW", self.cursor >= place),
            }
        }
        let marked = games.get(self.cursor).map(|(_, saved)| saved);
        if games.len() > CARDS_SHOWN && marked.is_some() {
            screen.caption(
                35,
                Font::Normal,
                Ink::CYAN,
                format_args!("SAVED GAME {} OF {}", self.cursor + 1, games.len()),
            );
        }
        let (ink, line) = match self.frames_left.map(|frames| frames.div_ceil(SECOND)) {
            Some(seconds) => (Ink::ORANGE, format!("YOU CAN ALSO RESUME FROM THE MENU.  {seconds:2}")),
            None if marked.is_some_and(|saved| saved.was_a_try) => {
                (Ink::ORANGE, "THIS GAME NO LONGER COUNTS FOR ITS EVENT".into())
            }
            None => (Ink::GREEN, "RESUMING IS FREE, AND YOUR SCORE COUNTS".into()),
        };
        screen.caption(FOOT - 12, Font::Normal, ink, line);
        let legend = context.legend();
        let hints = [
            (widgets::choose_key(&legend), "OK"),
            (marked.map(|_| "→"), "DELETE"),
            (widgets::back_key(&legend), "BACK"),
        ];
        widgets::hints(screen, FOOT, &hints);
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
