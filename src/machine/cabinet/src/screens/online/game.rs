//! A room's game, played or watched, with its pause and its GAME OVER. It stays on top through all of those,
//! since the other player does not wait.

use upright_board::{Controls, Panel, SECOND, Screen, Status};
use upright_online::{Hold, Peer};
use upright_panel::{Command, PanelContext};
use upright_protocol::rooms::{Cause, RoomGame};
use upright_rack::Rom;

use super::game_view::{self, PAUSE_ROWS};
use super::words;
use crate::context::{Context, Feedback, LastGame, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::online;
use crate::nav::{Kind, Next, Scene};
use crate::ui::footer::Footer;
use crate::ui::input::Input;
use crate::ui::list;

/// GAME OVER ignores the controls for this long, since the players may still be pressing them.
const LEAST_OVER_FRAMES: u32 = 2 * SECOND;
const MOST_OVER_FRAMES: u32 = 10 * SECOND;
/// The site's check is usually quicker, and words would only flicker.
const QUIET_CHECK_FRAMES: u32 = SECOND;

/// What the screen needs of the game's cartridge.
struct Plugged {
    rom: Rom,
    mode: String,
    footer: Footer,
}

pub struct OnlineGame {
    /// As the screen last saw it.
    view: Option<RoomGame>,
    plugged: Option<Plugged>,
    panel_context: PanelContext,
    /// Of the pause menu.
    cursor: usize,
    hold: Option<Hold>,
    /// Frames since the reason to stand still last changed.
    held_frames: u32,
    over_frames: u32,
}

fn game_of(peer: &Peer) -> Option<&RoomGame> {
    peer.room()?.game.as_ref()
}

impl OnlineGame {
    pub fn new(context: &mut Context) -> Self {
        context.feedback.silence();
        context.feedback.play(Sfx::Start);
        Self {
            view: context.room.as_ref().and_then(game_of).cloned(),
            plugged: None,
            panel_context: PanelContext::default(),
            cursor: 0,
            hold: None,
            held_frames: 0,
            over_frames: 0,
        }
    }

    /// True if the player has chosen to leave.
    fn steer_the_pause(&mut self, input: &Input, peer: &mut Peer, feedback: &mut Feedback) -> bool {
        let toggles = input.has(Command::Pause) || input.has(Command::Back);
        if !peer.stance().paused {
            if toggles || input.any_start() || input.has(Command::Service) || input.has(Command::PadLost(0)) {
                self.cursor = 0;
                peer.set_paused(true);
            }
            return false;
        }
        let tapped = game_view::tapped_pause_row(input);
        self.cursor = tapped.unwrap_or(list::around(self.cursor, input.down(), PAUSE_ROWS.len()));
        if input.down() != 0 {
            feedback.play(Sfx::Move);
        }
        let chooses = input.chooses() || tapped.is_some();
        if toggles || (chooses && self.cursor == 0) {
            peer.set_paused(false);
        }
        chooses && self.cursor != 0
    }

    fn play(&mut self, input: &Input, peer: &mut Peer, feedback: &mut Feedback) {
        let played = peer.play(|_, _| Some((input.held[0] | input.held[1]) & Controls::PLAY));
        if let Some(shown) = peer.shown() {
            feedback.play_cues(shown.rom(), played.sounds);
        }
        let hold = peer.hold();
        if let Some(shown) = peer.shown().filter(|_| hold.is_none()) {
            feedback.play_music(shown.rom(), shown.music());
        }
        if played.rumbles {
            feedback.rumble(0);
        }
        match (self.hold, hold) {
            (Some(Hold::Paused(_)), _) => {}
            (_, Some(Hold::Paused(_))) => {
                feedback.silence();
                feedback.play(Sfx::Pause);
            }
            (_, Some(Hold::Countdown(frames))) if frames.is_multiple_of(SECOND) && self.hold != hold => {
                feedback.play(Sfx::Count);
            }
            _ => {}
        }
        self.held_frames = if hold == self.hold { self.held_frames + 1 } else { 0 };
        self.hold = hold;
    }

    /// Notes the cartridge once it is there, and reads the panel as the game needs it.
    fn follow_the_cartridge(&mut self, peer: &mut Peer, panel: &upright_panel::Panel) {
        // A game gives one point to aim from with the mouse, which is its first player's.
        let (is_first, is_playing) = (peer.seat() == Some(0), !peer.stance().paused && peer.is_in_a_game());
        let Some(shown) = peer.shown() else { return };
        let (rom, mode) = (shown.rom(), &shown.replay().setup.mode);
        let labels = rom.info().panel_in(mode);
        self.plugged.get_or_insert_with(|| Plugged {
            rom: rom.clone(),
            mode: mode.clone(),
            footer: Footer::new(panel, labels),
        });
        self.panel_context = PanelContext {
            twin_stick: is_playing && labels.aim.is_some(),
            aim_from: shown.progress().aim_from.filter(|_| is_first && is_playing),
            ..PanelContext::default()
        };
    }

    fn has_read_the_ending(&mut self, input: &Input) -> bool {
        self.over_frames += 1;
        let is_pressed = input.any_button() || input.tap.is_some() || input.backs_out();
        self.over_frames >= MOST_OVER_FRAMES || (self.over_frames >= LEAST_OVER_FRAMES && is_pressed)
    }
}

impl Scene for OnlineGame {
    fn kind(&self) -> Kind {
        if self.over_frames > 0 { Kind::GameOver } else { Kind::OnlineGame }
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let (Some(peer), Some(last)) = (&mut context.room, &mut self.view) else { return Next::DONE };
        let Some(view) =
            game_of(peer).filter(|view| view.seed == last.seed && peer.closed_because().is_none())
        else {
            return Next::DONE;
        };
        if view != last {
            if let Some(seat) = view.gone.filter(|_| last.gone.is_none()) {
                context.feedback.say(format!("PLAYER {} HAS LEFT. THE GAME GOES ON", (seat & 1) + 1));
            }
            last.clone_from(view);
        }
        if peer.is_in_a_game() {
            if self.steer_the_pause(input, peer, &mut context.feedback) {
                context.feedback.silence();
                online::leave(context);
                return Next::DONE;
            }
            self.play(input, peer, &mut context.feedback);
        } else if peer.ending().is_none() || self.has_read_the_ending(input) {
            return Next::DONE;
        } else if self.over_frames == 1
            && matches!(peer.ending().map(|ending| &ending.cause), Some(Cause::Over { .. }))
            && let Some(game) = peer.confirmed()
        {
            let (replay, score) = (game.replay().clone().into(), game.rom().score(game.replay()));
            context.last_game = Some(LastGame { replay, score });
        }
        self.follow_the_cartridge(peer, &context.panel);
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let (Some(peer), Some(view)) = (&context.room, &self.view) else { return Ok(()) };
        peer.draw(screen);
        let cartridge = self.plugged.as_ref().map(|plugged| (plugged.rom.info(), plugged.mode.as_str()));
        match (peer.ending(), peer.hold()) {
            (Some(ending), _) => {
                let can_go_on = self.over_frames >= LEAST_OVER_FRAMES;
                game_view::draw_ending(context, peer, view, ending, can_go_on, age, screen);
            }
            (None, hold) if peer.stance().paused => {
                game_view::draw_pause(context, peer, hold, self.cursor, screen)
            }
            (None, Some(Hold::Countdown(frames))) if peer.shown_frames() == 0 => {
                game_view::draw_card(context, peer, view, cartridge, frames, screen);
            }
            (None, Some(hold)) if hold != Hold::Checking || self.held_frames >= QUIET_CHECK_FRAMES => {
                game_view::draw_hold(context, peer, hold, self.held_frames, screen);
            }
            (None, _) => {
                self.plugged.iter().for_each(|plugged| plugged.footer.draw(screen));
                game_view::draw_signs(peer, view, screen);
            }
        }
        Ok(())
    }

    fn panel_context(&self) -> PanelContext {
        self.panel_context
    }

    fn labels(&self) -> Option<&Panel> {
        let plugged = self
            .plugged
            .as_ref()
            .filter(|_| self.over_frames == 0 && !matches!(self.hold, Some(Hold::Paused(_))))?;
        Some(plugged.rom.info().panel_in(&plugged.mode))
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        let (Some(peer), Some(view)) = (&context.room, &self.view) else { return };
        words::describe(peer, status);
        status["frame"] = peer.shown_frames().into();
        status["hold"] =
            peer.hold().filter(|_| peer.is_in_a_game()).map(|hold| words::hold(peer, hold)).into();
        if let Some((verdict, news)) =
            peer.ending().map(|ending| words::ending(peer, ending, view.choice.rivals))
        {
            (status["verdict"], status["site"]) = (verdict.into(), news.into());
        }
    }
}
