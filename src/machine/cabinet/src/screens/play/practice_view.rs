//! What is drawn over a practice game: its mark, what Start does, the count of three and the time left.

use std::fmt::{self, Display};

use upright_board::{Font, Pen, Point, Rect, SECOND, Screen, WIDTH};

use super::practice_phase::Phase;
use crate::ui::status_bar::{Clock, PRACTICE_TAG, StatusBar, TEXT_Y};

const OVER_PLATE: Rect = Rect::new(46, 80, 200, 66);
const LAST_SECONDS: u32 = 15;

pub struct View<'a> {
    pub phase: Phase,
    /// What chapters are called, and the one in play.
    pub chapter: Option<(&'a str, u32)>,
    pub start_key: &'a str,
    /// The controls that the status bar names just now, in place of how to rewind.
    pub footer: Option<&'a str>,
    pub frame: u32,
    pub frames_left: Option<u32>,
    /// Whether a tap of Start tries the chapter again.
    pub is_offering: bool,
    pub is_over: bool,
    pub wants_to_quit: bool,
}

struct TryAgain<'a>(Option<(&'a str, u32)>);

impl Display for TryAgain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some((name, number)) => write!(f, "{name:.8} {number} AGAIN"),
            None => f.write_str("TRY AGAIN"),
        }
    }
}

impl View<'_> {
    pub fn try_again(&self) -> impl Display {
        TryAgain(self.chapter)
    }
}

pub fn draw(view: &View, screen: &mut Screen) {
    let bar = StatusBar::clear(screen);
    let left = bar.tag(screen, PRACTICE_TAG);
    let pen = Pen::new(Font::Normal, bar.white);
    if let Some(speed) = view.phase.rewind_speed() {
        bar.arrow(screen, Point::new(left, TEXT_Y), true);
        bar.arrow(screen, Point::new(left + 4, TEXT_Y), true);
        screen.text((left + 13, TEXT_Y), pen, format_args!("REWIND ×{speed}  {}", Clock(view.frame)));
    } else if let Some(controls) = view.footer {
        screen.text((left, TEXT_Y + 1), Pen::new(Font::Small, bar.white), controls);
    } else {
        screen.text((left, TEXT_Y), pen, format_args!("HOLD {:.13} TO REWIND", view.start_key));
    }
    if let Some(frames) = view.frames_left {
        let ink = if frames < LAST_SECONDS * SECOND { bar.red } else { bar.yellow };
        let pen = Pen::new(Font::Normal, ink).right();
        screen.text((WIDTH - 1, TEXT_Y), pen, format_args!("TIME {}", Clock(frames + SECOND - 1)));
    }
    match view.phase {
        Phase::CountIn(frames) => {
            draw_sign(&bar, format_args!("PLAY IN {}", frames.div_ceil(SECOND)), screen)
        }
        Phase::Ready(_) => draw_sign(&bar, "READY", screen),
        Phase::TimeUp(_) => draw_sign(&bar, "TIME UP", screen),
        _ if view.is_over => draw_game_over(&bar, view, screen),
        _ if view.is_offering => bar.hints(screen, 0, &[(view.start_key, &view.try_again())]),
        Phase::Playing | Phase::StartHeld(_) => {}
    }
}

/// Low down, so that it hides little of what the player is about to face.
fn draw_sign(bar: &StatusBar, text: impl Display, screen: &mut Screen) {
    let plate = Rect::new(WIDTH / 2 - 88, 202, 176, 24);
    screen.fill(plate, bar.black);
    screen.outline(plate, 1, bar.yellow);
    screen.caption(plate.y + 5, Font::Large, bar.white, text);
}

fn draw_game_over(bar: &StatusBar, view: &View, screen: &mut Screen) {
    screen.fill(OVER_PLATE.inset(-3), bar.black);
    screen.outline(OVER_PLATE, 2, bar.yellow);
    screen.caption(OVER_PLATE.y + 9, Font::Large, bar.yellow, "GAME OVER");
    let choices: [(&dyn Display, bool); 2] =
        [(&view.try_again(), !view.wants_to_quit), (&"QUIT", view.wants_to_quit)];
    for (y, (label, is_chosen)) in (OVER_PLATE.y + 34..).step_by(13).zip(choices) {
        if is_chosen {
            screen.caption(y, Font::Bold, bar.white, format_args!("→ {label} ←"));
        } else {
            screen.caption(y, Font::Bold, bar.grey, label);
        }
    }
}
