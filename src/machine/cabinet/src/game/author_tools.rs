//! What an author gets under `--game FILE`: a meter, and single frames.

use std::time::Duration;

use upright_board::{Font, Pen, Rect, Screen, WIDTH};
use upright_panel::Command;
use upright_rack::{SLOW_FRAME_FUEL, Session};

use crate::context::{AuthorState, Context};
use crate::ui::input::Input;
use crate::ui::status_bar::{StatusBar, TEXT_Y};

pub const RELOADED: &str = "CARTRIDGE RELOADED";
const METER: Rect = Rect::new(0, 0, WIDTH, 12);

pub fn is_holding(context: &Context) -> bool {
    context.author.as_ref().is_some_and(|author| author.is_holding)
}

/// Holds a game that has been re-run, and says if the new build has ended it sooner.
pub fn hold_after_a_reload(game: &Session, context: &mut Context) {
    let Some(author) = &mut context.author else { return };
    let frame = game.frame();
    (author.is_holding, author.reloaded_at) = (true, Some(frame));
    context.feedback.say(
        match author.controls_so_far.as_ref().is_some_and(|before| before.frames() > frame) {
            true => format!("{RELOADED}\nTHE GAME NOW ENDS AT FRAME {frame}"),
            false => format!("{RELOADED}. F5 PLAYS ON"),
        },
    );
}

/// Takes the author's keys, and says whether the game plays this frame.
pub fn lets_a_frame_pass(author: &mut AuthorState, input: &Input) -> bool {
    author.shows_meter ^= input.has(Command::Meter);
    if input.has(Command::StepOne) {
        return std::mem::replace(&mut author.is_holding, true);
    }
    author.is_holding &= !input.has(Command::PlayOn);
    !author.is_holding
}

pub fn draw(author: &AuthorState, frame: u32, picture_fuel: u64, frame_time: Duration, screen: &mut Screen) {
    if author.is_holding {
        let bar = StatusBar::clear(screen);
        let left = bar.tag(screen, &format!("FRAME {frame}"));
        screen.text((left, TEXT_Y), Pen::new(Font::Normal, bar.white), "F3 METER  F4 STEP  F5 PLAY ON");
    }
    if !author.shows_meter {
        return;
    }
    let inks = StatusBar::inks_of(screen);
    let (step_fuel, milliseconds) = (author.step_fuel, frame_time.as_secs_f32() * 1000.0);
    let fuel = step_fuel + picture_fuel;
    let ink = if fuel > SLOW_FRAME_FUEL { inks.red } else { inks.white };
    screen.fill(METER, inks.black);
    let line = format_args!("STEP {step_fuel:<8} PICTURE {picture_fuel:<8} {milliseconds:5.2} MS");
    screen.text((2, 1), Pen::new(Font::Normal, ink), line);
    let filled = fuel.min(SLOW_FRAME_FUEL) * WIDTH as u64 / SLOW_FRAME_FUEL;
    screen.fill(Rect::new(0, METER.bottom() - 1, WIDTH, 1), inks.grey);
    screen.fill(Rect::new(0, METER.bottom() - 3, filled as i32, 3), ink);
}
