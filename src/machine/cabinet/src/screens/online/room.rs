//! A room between games: the link to send, and then the two players, their tally and the next game.

use qrcode::QrCode;
use upright_board::{SECOND, Screen, Status};
use upright_online::Peer;

use super::room_view::{self, Row};
use super::words;
use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::online;
use crate::nav::{Answer, Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::{list, qr};

/// For the reason why a room has closed. The site closes a room that is open and idle.
const IDLE_FRAMES: u32 = 60 * SECOND;

#[derive(Default)]
pub struct Room {
    /// With none, or one that the room now lacks, the first is marked.
    row: Option<Row>,
    /// The place of this player's last choice among their cabinet's games, even if the site refused it.
    chosen: Option<usize>,
    qr: Option<QrCode>,
}

fn rows(peer: &Peer) -> &'static [Row] {
    match peer.room() {
        _ if peer.closed_because().is_some() => &[Row::Back],
        None => &[Row::Back],
        Some(_) if peer.seat().is_none() => &[Row::Leave],
        Some(_) if online::is_waiting_for_a_friend(peer) => &[Row::PlayMeanwhile, Row::Leave],
        Some(_) => &[Row::Ready, Row::Game, Row::Leave],
    }
}

impl Room {
    fn cursor(&self, rows: &[Row]) -> usize {
        rows.iter().position(|&row| Some(row) == self.row).unwrap_or(0)
    }

    fn choose_another_game(&mut self, by: i32, context: &mut Context) {
        let catalogue = context.catalogue();
        let mut ways =
            Vec::from_iter(catalogue.on_offer().flat_map(|cartridge| online::ways(catalogue, cartridge)));
        let Some(peer) = context.room.as_mut().filter(|_| !ways.is_empty()) else { return };
        let present = peer.room().map(|room| &room.choice.offer);
        let is_present = |way: &online::Way| {
            present.is_some_and(|it| (&it.game, &it.mode) == (&way.offer.game, &way.offer.mode))
        };
        let from = self.chosen.or_else(|| ways.iter().position(is_present)).unwrap_or(0);
        let place = *self.chosen.insert(list::around(from, by, ways.len()));
        peer.choose(ways.swap_remove(place).offer);
        context.feedback.play(Sfx::Move);
    }

    fn choose(&mut self, row: Row, context: &mut Context) -> Next {
        match (row, &mut context.room) {
            (Row::Game, _) => self.choose_another_game(1, context),
            (Row::Ready, Some(peer)) => {
                peer.set_ready(!peer.stance().ready);
                context.feedback.play(Sfx::Choose);
            }
            (Row::PlayMeanwhile, _) => {
                context.feedback.say("THE ROOM STAYS OPEN. YOUR FRIEND'S ARRIVAL WILL BRING YOU BACK");
                return Next::DONE;
            }
            _ => {
                online::leave(context);
                return Next::DONE;
            }
        }
        Next::Stay
    }
}

impl Scene for Room {
    fn kind(&self) -> Kind {
        Kind::Room
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let Some(peer) = &mut context.room else { return Next::DONE };
        if peer.is_in_a_game() && peer.room().is_some() {
            return Next::Push(Route::OnlineGame);
        }
        if peer.has_a_new_pair() {
            peer.set_ready(true);
        }
        let rows = rows(peer);
        let (cursor, last) = (self.cursor(rows), rows.len() - 1);
        if let Some((row, by)) = room_view::tapped(input, rows) {
            self.row = Some(row);
            if row != Row::Game {
                return self.choose(row, context);
            }
            self.choose_another_game(by, context);
        } else if input.chooses() || (input.backs_out() && cursor == last) {
            return self.choose(rows[cursor], context);
        } else if input.backs_out() || input.down() != 0 {
            // Leaving takes a second press, since it cannot be undone.
            self.row = Some(
                rows[if input.backs_out() { last } else { list::around(cursor, input.down(), rows.len()) }],
            );
            context.feedback.play(Sfx::Move);
        } else if input.nudge() != 0 && rows.contains(&Row::Game) {
            self.choose_another_game(input.nudge(), context);
        }
        Next::Stay
    }

    /// After a game, Start asks for a rematch.
    fn answer(&mut self, _: Answer, context: &mut Context) -> Next {
        (self.row, self.chosen) = (None, None);
        if context.room.is_some() { Next::Stay } else { Next::DONE }
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let Some(peer) = &context.room else { return Ok(()) };
        if self.qr.is_none() {
            self.qr = peer.invitation().and_then(|link| qr::encode(&link.to_string()));
        }
        let rows = rows(peer);
        room_view::draw(context, peer, self.qr.as_ref(), age, screen);
        room_view::draw_rows(peer, rows, self.cursor(rows), &context.legend(), screen);
        Ok(())
    }

    fn idle_timeout(&self, context: &Context) -> Option<u32> {
        context.room.as_ref().is_some_and(|peer| peer.closed_because().is_some()).then_some(IDLE_FRAMES)
    }

    fn game(&self, context: &Context) -> Option<(usize, String)> {
        let offer = &context.room.as_ref()?.room()?.choice.offer;
        Some((context.library.find(&offer.game)?, offer.mode.clone()))
    }

    /// Its player has read why it closed.
    fn leave(&mut self, context: &mut Context) {
        if context.room.as_ref().is_some_and(|peer| peer.closed_because().is_some()) {
            online::leave(context);
        }
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        let Some(peer) = &context.room else { return };
        let rows = rows(peer);
        words::describe(peer, status);
        status["row"] = rows[self.cursor(rows)].label(peer).into();
        status["complaint"] = peer.closed_because().or(upright_online::trouble_in_words(peer)).into();
    }
}
