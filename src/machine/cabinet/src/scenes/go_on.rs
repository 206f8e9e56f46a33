//! GO ON? The games that were left unfinished, offered at power-on and from the menu.

use upright_board::{Font, Ink, Pen, Rect, SECOND, Screen, Status};
use upright_store::{Change, SavedGame};

use super::loading::Loading;
use crate::Plugged;
use crate::input::Input;
use crate::list::around;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::strip::Clock;
use crate::widgets::{self, FOOT, GLOW, LEFT, RIGHT};

/// At power-on there may be nobody there, and the loop must soon show play.
const OFFER_FRAMES: u32 = 10 * SECOND;
const IDLE_FRAMES: u32 = 30 * SECOND;
const CARD_HEIGHT: i32 = 24;
/// The middle of the cards.
const MIDDLE: i32 = 120;

pub struct GoOn {
    /// A place among the games; past the last is NOT NOW.
    cursor: usize,
    /// What is left of the offer at power-on, until the stick is touched.
    frames_left: Option<u32>,
}

/// The kept games that a cartridge in the cabinet can play, each with that cartridge. The latest is first.
pub fn kept_games(shared: &Shared) -> impl Iterator<Item = (usize, &SavedGame)> {
    shared.records().saved.games.iter().rev().filter_map(|kept| {
        let plays_it = |it: &Plugged| it.rom.info().id == kept.game && it.has_build(kept.rom_hash.as_deref());
        Some((shared.cartridges.iter().position(plays_it)?, kept))
    })
}

impl GoOn {
    /// With the cursor on the latest game of this cartridge.
    pub fn new(shared: &Shared, cartridge: usize) -> Self {
        let cursor = kept_games(shared).position(|(its, _)| its == cartridge).unwrap_or(0);
        Self { cursor, frames_left: None }
    }

    /// The offer, if a game has been kept since the last power-on.
    pub fn at_power_on(shared: &mut Shared) -> Option<Self> {
        let fresh = kept_games(shared).filter(|(_, kept)| !kept.was_offered);
        let save_ids: Vec<_> = fresh.map(|(_, kept)| kept.save_id).collect();
        for &save_id in &save_ids {
            shared.record(Change::MarkOffered { save_id });
        }
        (!save_ids.is_empty()).then_some(Self { cursor: 0, frames_left: Some(OFFER_FRAMES) })
    }
}

fn draw_card(title: &str, kept: &SavedGame, y: i32, is_chosen: bool, screen: &mut Screen) {
    let card = Rect::new(LEFT, y, RIGHT - LEFT, CARD_HEIGHT - 1);
    screen.fill(card, if is_chosen { Ink::NAVY } else { Ink::BLACK });
    screen.outline(card, 1, if is_chosen { GLOW } else { Ink::SLATE });
    let bold = Pen::new(Font::Bold, if is_chosen { Ink::WHITE } else { Ink::YELLOW });
    screen.text((LEFT + 6, y + 3), bold, title);
    screen.text((RIGHT - 6, y + 3), bold.right(), kept.score);
    let plain = Pen::new(Font::Normal, Ink::CYAN);
    let owner = kept.owner.as_ref().map_or("", |owner| &owner.name);
    screen.text((LEFT + 6, y + 13), plain, widgets::fitted(&format!("{} {owner}", kept.mode), 22));
    screen.text((RIGHT - 6, y + 13), plain.right(), format_args!("{}  {}", kept.date, Clock(kept.frames)));
}

impl Scene for GoOn {
    fn kind(&self) -> Kind {
        Kind::GoOn
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        let count = kept_games(shared).count();
        self.cursor = self.cursor.min(count);
        self.frames_left = self.frames_left.map(|frames| frames - 1);
        if input.backs_out() || count == 0 || self.frames_left == Some(0) {
            return Next::Close;
        }
        if input.chooses() || input.any_start() {
            shared.out.play(Sfx::Choose);
            let chosen = kept_games(shared).nth(self.cursor);
            return chosen
                .map_or(Next::Close, |(its, kept)| Next::replace(Loading::to_go_on(its, kept.clone())));
        }
        if input.down() != 0 {
            self.cursor = around(self.cursor, input.down(), count + 1);
            self.frames_left = None;
            shared.out.play(Sfx::Move);
        }
        Next::Stay
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::heading(screen, "GO ON?");
        let count = kept_games(shared).count();
        let about = if count == 1 { "THIS GAME WAS NOT FINISHED" } else { "THESE GAMES WERE NOT FINISHED" };
        screen.caption(35, Font::Normal, Ink::CYAN, about);
        let mut y = MIDDLE - CARD_HEIGHT * count as i32 / 2;
        for (place, (cartridge, kept)) in kept_games(shared).enumerate() {
            draw_card(&shared.info(cartridge).title, kept, y, place == self.cursor, screen);
            y += CARD_HEIGHT;
        }
        widgets::choice(screen, y + 4, "NOT NOW", self.cursor >= count);
        match self.frames_left.map(|frames| frames.div_ceil(SECOND)) {
            Some(seconds) => {
                let line = format_args!("THE MENU HAS IT TOO, UNDER GO ON.  {seconds:2}");
                screen.caption(FOOT - 12, Font::Normal, Ink::ORANGE, line);
            }
            None if kept_games(shared).nth(self.cursor).is_some_and(|(_, kept)| kept.was_a_try) => {
                screen.caption(
                    FOOT - 12,
                    Font::Normal,
                    Ink::ORANGE,
                    "IT COUNTS HERE, BUT NO LONGER FOR ITS EVENT",
                );
            }
            None => screen.caption(FOOT - 12, Font::Normal, Ink::GREEN, "IT COSTS NOTHING, AND STILL COUNTS"),
        }
        let legend = shared.legend();
        widgets::hints(
            screen,
            FOOT,
            &[(legend.start.as_deref(), "CHOOSE"), (widgets::back_key(&legend), "BACK")],
        );
        Ok(())
    }

    fn idle_timeout(&self, _: &Shared) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, shared: &Shared, status: &mut Status) {
        let chosen = kept_games(shared).nth(self.cursor).map(|(_, kept)| kept);
        status["cartridge"] = chosen.map(|kept| kept.game.as_str()).into();
        status["score"] = chosen.map(|kept| kept.score).into();
        status["kept"] = kept_games(shared).count().into();
    }
}
