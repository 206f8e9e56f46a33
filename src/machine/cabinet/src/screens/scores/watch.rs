//! A replay, with whose it is, the sticks as they were held, and controls to pause, wind and jump.

use upright_board::{Controls, Font, Pen, Point, Rect, SECOND, Screen, Status};
use upright_panel::Command;
use upright_rack::{Fault, Playback};
use upright_store::Records;

use crate::context::standings::PILOT;
use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::order;
use crate::game::replay_controls::ReplayControls;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::status_bar::{Clock, PRACTICE_TAG, StatusBar, TEXT_Y};
use crate::ui::widgets;

/// How long the hints stay after a touch of the controls.
const HINT_FRAMES: u32 = 4 * SECOND;
/// Paused or at its end.
const IDLE_FRAMES: u32 = 120 * SECOND;
/// There is nothing to play at the very end, so taking over there goes this far back.
const LAST_CHANCE_FRAMES: u32 = 5 * SECOND;

pub struct Watch {
    cartridge: usize,
    /// None once the game has been taken over.
    controls: Option<ReplayControls>,
    /// Whose game it is, if that is known.
    initials: Option<String>,
    /// Whether the player chose it from a table, so that it goes back there if it is left standing.
    is_from_a_table: bool,
    untouched_frames: u32,
    standing_frames: u32,
}

impl Watch {
    /// A replay that was not chosen from a table has its player's initials if it is on one.
    pub fn new(records: &Records, cartridge: usize, playback: Playback, initials: Option<String>) -> Self {
        Self {
            cartridge,
            is_from_a_table: initials.is_some(),
            initials: initials.or_else(|| records.initials_of(playback.replay())),
            controls: Some(ReplayControls::new(playback)),
            untouched_frames: 0,
            standing_frames: 0,
        }
    }

    fn advance(&mut self, input: &Input, context: &mut Context) -> Result<Next, Fault> {
        let Some(controls) = &mut self.controls else { return Ok(Next::DONE) };
        if input.pressed.has(Controls::A) {
            return self.take_over(input.chooser(), context);
        }
        if input.any_start() || input.has(Command::Pause) {
            context.feedback.silence();
            if controls.is_at_the_end() { controls.restart()? } else { controls.toggle_pause() }
        } else if controls.is_paused && input.right() != 0 {
            controls.step_by(input.right())?;
        } else if input.nudge() != 0 {
            controls.change_speed(input.right());
        } else if input.down() != 0 {
            context.feedback.silence();
            context.feedback.play(Sfx::Move);
            if input.down() < 0 { controls.jump_on() } else { controls.jump_back()? }
        }
        controls.run(&mut context.feedback)?;

        self.untouched_frames = input.steady;
        let is_standing = input.steady > 0 && (controls.is_paused || controls.is_at_the_end());
        self.standing_frames = if is_standing { self.standing_frames.saturating_add(1) } else { 0 };
        Ok(if self.is_from_a_table && self.standing_frames >= IDLE_FRAMES { Next::Home } else { Next::Stay })
    }

    fn take_over(&mut self, seat: u8, context: &mut Context) -> Result<Next, Fault> {
        let Some(controls) = &mut self.controls else { return Ok(Next::DONE) };
        let mode = &controls.playback.replay().setup.mode;
        let price = order::price_of_practice(context, self.cartridge, mode);
        let Ok(price) = price.map_err(|reason| context.feedback.refuse(reason)) else {
            return Ok(Next::Stay);
        };
        if controls.is_at_the_end() {
            controls.step_by(-(LAST_CHANCE_FRAMES as i32))?;
        }
        Ok(self.controls.take().map_or(Next::DONE, |controls| {
            Next::Replace(Route::TakeOver {
                cartridge: self.cartridge,
                playback: controls.playback,
                seat: Some(seat),
                price,
            })
        }))
    }
}

fn draw_motion(bar: &StatusBar, controls: &mut ReplayControls, x: i32, screen: &mut Screen) {
    let pen = Pen::new(Font::Normal, bar.white);
    if controls.is_at_the_end() {
        screen.text((x, TEXT_Y), pen, "END");
    } else if controls.is_paused {
        screen.fill(Rect::new(x, TEXT_Y, 2, 7), bar.white);
        screen.fill(Rect::new(x + 4, TEXT_Y, 2, 7), bar.white);
        let frame = controls.playback.frame() % SECOND;
        screen.text((x + 9, TEXT_Y), pen, format_args!("+{frame:02}"));
    } else {
        bar.arrow(screen, Point::new(x, TEXT_Y), controls.is_reversed());
        screen.text((x + 9, TEXT_Y), pen, controls.speed_name());
    }
}

fn draw_hints(
    bar: &StatusBar,
    controls: &mut ReplayControls,
    jump: &str,
    context: &Context,
    screen: &mut Screen,
) {
    let legend = context.legend();
    let start_does = match (controls.is_at_the_end(), controls.is_paused) {
        (true, _) => "AGAIN",
        (false, true) => "PLAY",
        (false, false) => "PAUSE",
    };
    let across = if controls.is_paused { "FRAME" } else { "SPEED" };
    let start = legend.start.as_deref().unwrap_or("START");
    bar.hints(screen, 1, &[("← →", &across), ("↑ ↓", &jump), (start, &start_does)]);
    let back = (widgets::back_key(&legend).unwrap_or("B"), &"BACK" as _);
    if context.ledger.settings().practice.enabled {
        let take_over = if context.ledger.settings().coins.free_play {
            "PLAY FROM HERE"
        } else {
            "PLAY FROM HERE, 1 CREDIT"
        };
        bar.hints(screen, 0, &[(legend.a.as_deref().unwrap_or("AIM UP"), &take_over), back]);
    } else {
        bar.hints(screen, 0, &[back]);
    }
}

impl Scene for Watch {
    fn kind(&self) -> Kind {
        Kind::Replay
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.backs_out() {
            context.feedback.silence();
            return Next::BACK;
        }
        let next = self.advance(input, context).map_err(Breakdown::of(self.cartridge));
        next.unwrap_or_else(Next::Fail)
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let Some(controls) = &mut self.controls else { return Ok(()) };
        controls.playback.session().draw(screen).map_err(Breakdown::of(self.cartridge))?;
        let replay = controls.playback.replay();
        let tag = match &self.initials {
            _ if replay.practice => PRACTICE_TAG,
            Some(initials) => initials,
            None if replay.bot => PILOT,
            None => "REPLAY",
        };
        let chapter_name = context.library.chapters(self.cartridge, &replay.setup.mode).map(|it| &it.name);
        let bar = StatusBar::clear(screen);
        let (right, left) = (bar.held_controls(screen, controls.playback.session()), bar.tag(screen, tag));
        if self.untouched_frames < HINT_FRAMES || controls.is_paused || controls.is_at_the_end() {
            draw_hints(&bar, controls, chapter_name.map_or("JUMP", String::as_str), context, screen);
        }
        let (frame, frames) = (controls.playback.frame(), controls.playback.frames());
        bar.progress(screen, frame, frames, controls.playback.chapter_starts().iter().map(|start| start.0));
        let time = format!("{}/{}", Clock(frame), Clock(frames));
        screen.text((left, TEXT_Y), Pen::new(Font::Normal, bar.white), &time);
        draw_motion(&bar, controls, left + Font::Normal.width(time.len()) + 8, screen);
        if let (Some(name), chapter @ 1..) = (chapter_name, controls.chapter()) {
            let pen = Pen::new(Font::Normal, bar.white).right();
            screen.text((right, TEXT_Y), pen, format_args!("{name:.8} {chapter}"));
        }
        Ok(())
    }

    fn game(&self, _: &Context) -> Option<(usize, String)> {
        Some((self.cartridge, self.controls.as_ref()?.playback.replay().setup.mode.clone()))
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        let Some(controls) = &mut self.controls else { return };
        status["initials"] = self.initials.as_deref().into();
        status["frame"] = controls.playback.frame().into();
        status["chapter"] = controls.chapter().into();
        status["speed"] = if controls.is_paused { 0.0 } else { controls.speed() }.into();
        if let Ok(outcome) = controls.playback.session().outcome() {
            status["cartridge"] = outcome.game.into();
            status["score"] = outcome.score.into();
        }
    }
}
