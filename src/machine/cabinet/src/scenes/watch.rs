//! A replay, with whose it is, the sticks as they were held, and the controls of a tape deck.

use upright_board::{Controls, Font, Pen, Point, Rect, SECOND, Screen, Seating, Status, WIDTH};
use upright_panel::Command;
use upright_rack::{Fault, Playback};

use super::practice::{self, Practice};
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::strip::{Clock, Strip, TEXT_Y};
use crate::transport::Transport;
use crate::widgets;

/// How long the hints stay after a touch of the controls.
const HINT_FRAMES: u32 = 4 * SECOND;
/// Paused or at its end.
const IDLE_FRAMES: u32 = 120 * SECOND;
/// There is nothing to play at the very end, so taking over there goes this far back.
const LAST_CHANCE_FRAMES: u32 = 5 * SECOND;

pub struct Watch {
    cartridge: usize,
    /// None once the game has been taken over.
    transport: Option<Transport>,
    /// Whose game it is, if that is known.
    initials: Option<String>,
    /// Whether the player chose it from a table, so that it goes back there if it is left standing.
    is_from_a_table: bool,
    untouched_frames: u32,
    standing_frames: u32,
}

impl Watch {
    /// A replay from a file. It has its player's initials if it is on a table.
    pub fn new(shared: &Shared, cartridge: usize, playback: Playback) -> Self {
        let initials = shared.records().initials_of(&upright_store::ReplayFile::of(playback.replay()).name);
        Self { initials, is_from_a_table: false, ..Self::of_score(cartridge, playback, "") }
    }

    pub fn of_score(cartridge: usize, playback: Playback, initials: &str) -> Self {
        Self {
            cartridge,
            transport: Some(Transport::new(playback)),
            initials: Some(initials.into()),
            is_from_a_table: true,
            untouched_frames: 0,
            standing_frames: 0,
        }
    }

    fn advance(&mut self, input: &Input, shared: &mut Shared) -> Result<Next, Fault> {
        let Some(transport) = &mut self.transport else { return Ok(Next::Close) };
        if input.pressed.has(Controls::A) {
            return self.take_over(input.chooser(), shared);
        }
        if input.any_start() || input.has(Command::Pause) {
            shared.out.silence();
            if transport.is_at_the_end() { transport.restart()? } else { transport.toggle_pause() }
        } else if transport.is_paused && input.right() != 0 {
            transport.step_by(input.right())?;
        } else if input.nudge() != 0 {
            transport.change_speed(input.right());
        } else if input.down() != 0 {
            shared.out.silence();
            shared.out.play(Sfx::Move);
            if input.down() < 0 { transport.jump_on() } else { transport.jump_back()? }
        }
        transport.run(&mut shared.out)?;

        self.untouched_frames = input.steady;
        let is_standing = input.steady > 0 && (transport.is_paused || transport.is_at_the_end());
        self.standing_frames = if is_standing { self.standing_frames.saturating_add(1) } else { 0 };
        Ok(if self.is_from_a_table && self.standing_frames >= IDLE_FRAMES { Next::Home } else { Next::Stay })
    }

    fn take_over(&mut self, seat: u8, shared: &mut Shared) -> Result<Next, Fault> {
        let Some(transport) = &mut self.transport else { return Ok(Next::Close) };
        let mode = &transport.playback.replay().setup.mode;
        let Some(price) = practice::price(shared, self.cartridge, mode) else { return Ok(Next::Stay) };
        if transport.is_at_the_end() {
            transport.step_by(-(LAST_CHANCE_FRAMES as i32))?;
        }
        Ok(self.transport.take().map_or(Next::Close, |transport| {
            Next::replace(Practice::taking_over(shared, self.cartridge, transport.playback, seat, price))
        }))
    }
}

/// The strip under a replay that is playing: its `tag`, and the controls as they were held. Gives where
/// the room between the two begins and ends.
pub fn draw_sticks(
    shared: &Shared,
    cartridge: usize,
    playback: &mut Playback,
    tag: &str,
    screen: &mut Screen,
) -> (Strip, i32, i32) {
    let strip = Strip::clear(screen);
    let [first, second] = playback.held();
    let replay = playback.recording().replay();
    let (info, mode) = (shared.info(cartridge), &replay.setup.mode);
    let is_twin_stick = info.panel_in(mode).aim.is_some();
    let right = if info.seating_in(mode) == Seating::Together && replay.players() > 1 {
        let left_of_second = strip.controls(screen, WIDTH, second, is_twin_stick);
        strip.controls(screen, left_of_second, first, is_twin_stick)
    } else {
        strip.controls(screen, WIDTH, first | second, is_twin_stick)
    };
    let left = strip.tag(screen, tag);
    (strip, left, right)
}

fn draw_motion(strip: &Strip, transport: &mut Transport, x: i32, screen: &mut Screen) {
    let pen = Pen::new(Font::Normal, strip.white);
    if transport.is_at_the_end() {
        screen.text((x, TEXT_Y), pen, "END");
    } else if transport.is_paused {
        screen.fill(Rect::new(x, TEXT_Y, 2, 7), strip.white);
        screen.fill(Rect::new(x + 4, TEXT_Y, 2, 7), strip.white);
        let frame = transport.playback.frame() % SECOND;
        screen.text((x + 9, TEXT_Y), pen, format_args!("+{frame:02}"));
    } else {
        strip.arrow(screen, Point::new(x, TEXT_Y), transport.is_reversed());
        screen.text((x + 9, TEXT_Y), pen, transport.speed_name());
    }
}

fn draw_hints(strip: &Strip, transport: &mut Transport, jump: &str, shared: &Shared, screen: &mut Screen) {
    let legend = shared.legend();
    let start_does = match (transport.is_at_the_end(), transport.is_paused) {
        (true, _) => "AGAIN",
        (false, true) => "PLAY",
        (false, false) => "PAUSE",
    };
    let across = if transport.is_paused { "FRAME" } else { "SPEED" };
    let start = legend.start.as_deref().unwrap_or("START");
    strip.hints(screen, 1, &[("← →", &across), ("↑ ↓", &jump), (start, &start_does)]);
    let back = (widgets::back_key(&legend).unwrap_or("B"), &"BACK" as _);
    if shared.settings().practice.enabled {
        let take_over = if shared.settings().coins.free_play { "TAKE OVER" } else { "TAKE OVER, 1 CREDIT" };
        strip.hints(screen, 0, &[(legend.a.as_deref().unwrap_or("AIM UP"), &take_over), back]);
    } else {
        strip.hints(screen, 0, &[back]);
    }
}

impl Scene for Watch {
    fn kind(&self) -> Kind {
        Kind::Replay
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        if input.backs_out() {
            shared.out.silence();
            return Next::Back;
        }
        let next = self.advance(input, shared).map_err(Breakdown::of(self.cartridge));
        next.unwrap_or_else(|breakdown| breakdown.show(shared))
    }

    fn draw(&mut self, shared: &Shared, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let Some(transport) = &mut self.transport else { return Ok(()) };
        transport.playback.recording().game().draw(screen).map_err(Breakdown::of(self.cartridge))?;
        let replay = transport.playback.replay();
        let tag = match &self.initials {
            _ if replay.practice => practice::TAG,
            Some(initials) => initials,
            None if replay.bot => crate::standings::PILOT,
            None => "REPLAY",
        };
        let chapter_name =
            practice::chapters_of(shared, self.cartridge, &replay.setup.mode).map(|it| &it.name);
        let (strip, left, right) = draw_sticks(shared, self.cartridge, &mut transport.playback, tag, screen);
        if self.untouched_frames < HINT_FRAMES || transport.is_paused || transport.is_at_the_end() {
            draw_hints(&strip, transport, chapter_name.map_or("JUMP", String::as_str), shared, screen);
        }
        let (frame, frames) = (transport.playback.frame(), transport.playback.frames());
        strip.progress(
            screen,
            frame,
            frames,
            transport.playback.chapter_starts().iter().map(|start| start.0),
        );
        let time = format!("{}/{}", Clock(frame), Clock(frames));
        screen.text((left, TEXT_Y), Pen::new(Font::Normal, strip.white), &time);
        draw_motion(&strip, transport, left + Font::Normal.width(time.len()) + 8, screen);
        if let (Some(name), chapter @ 1..) = (chapter_name, transport.chapter()) {
            let pen = Pen::new(Font::Normal, strip.white).right();
            screen.text((right, TEXT_Y), pen, format_args!("{name:.8} {chapter}"));
        }
        Ok(())
    }

    fn game(&self, _: &Shared) -> Option<(usize, String)> {
        Some((self.cartridge, self.transport.as_ref()?.playback.replay().setup.mode.clone()))
    }

    fn describe(&mut self, _: &Shared, status: &mut Status) {
        let Some(transport) = &mut self.transport else { return };
        status["initials"] = self.initials.as_deref().into();
        status["frame"] = transport.playback.frame().into();
        status["chapter"] = transport.chapter().into();
        status["speed"] = if transport.is_paused { 0.0 } else { transport.speed() }.into();
        if let Ok(outcome) = transport.playback.recording().outcome() {
            status["cartridge"] = outcome.game.into();
            status["score"] = outcome.score.into();
        }
    }
}
