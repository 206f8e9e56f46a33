//! GAME OVER, over the game's last picture.

use upright_board::{Cycle, Font, Info, Ink, Pen, Rect, SECOND, Screen, Status, Summary, WIDTH};
use upright_panel::PanelContext;

use crate::context::Context;
use crate::context::standings::Standings;
use crate::game::breakdown::Breakdown;
use crate::game::finished::Finished;
use crate::game::score_to_beat;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, GLOW};

const FRAMES: u32 = 5 * SECOND / 2;
/// Two have more to read.
const FRAMES_FOR_TWO: u32 = 4 * SECOND;
/// With a summary it stays until a control is pressed, or for this long.
const READING_FRAMES: u32 = 7 * SECOND;
const LINE_HEIGHT: i32 = 12;
/// The lines of the summary come up one by one.
const FRAMES_PER_LINE: u32 = 10;

pub struct GameOver {
    game: Finished,
    /// The cartridge's own, as labels and values.
    summary: Summary,
    /// How far it is from the next place.
    distance: Option<String>,
    still: Box<Screen>,
}

impl GameOver {
    pub fn new(standings: Standings, game: Finished, summary: Summary, mut still: Box<Screen>) -> Self {
        widgets::dim(&mut still);
        let distance =
            score_to_beat::distance(standings, &game).filter(|_| game.is_scored && game.event().is_none());
        let distance = distance.or_else(|| score_to_beat::distance_to_challenge(&game));
        Self { game, summary, distance, still }
    }

    /// It ignores the controls for this long, since the players may still be pressing them.
    fn least_frames(&self) -> u32 {
        if self.game.is_for_two() { FRAMES_FOR_TWO } else { FRAMES }
    }

    fn lines(&self) -> u32 {
        self.summary.len() as u32 + u32::from(self.distance.is_some())
    }

    fn draw_summary(&self, plate: Rect, top: i32, age: u32, screen: &mut Screen) {
        let (left, right) = (plate.x + 14, plate.right() - 14);
        let shown = (age / FRAMES_PER_LINE) as usize;
        let mut y = top;
        for (label, value) in self.summary.iter().take(shown) {
            let leader_start = left + Font::Normal.width(label.chars().count()) + 4;
            let leader_end = right - Font::Bold.width(value.chars().count()) - 4;
            for x in (leader_start..leader_end).filter(|x| x % 4 == 0) {
                screen.plot((x, y + 6), Ink::SLATE);
            }
            screen.text((left, y), Pen::new(Font::Normal, Ink::CYAN), label);
            screen.text((right, y), Pen::new(Font::Bold, Ink::WHITE).right(), value);
            y += LINE_HEIGHT;
        }
        if let Some(distance) = self.distance.as_ref().filter(|_| shown > self.summary.len()) {
            screen.caption(y + 4, Font::Bold, GLOW, distance);
        }
    }

    fn draw_both_scores(&self, info: &Info, top: i32, verdict: &str, screen: &mut Screen) {
        let best = self.game.scores.iter().max();
        for (player, (score, ink)) in
            (0..).zip(self.game.scores.iter().zip(widgets::player_inks(info, screen)))
        {
            let card = Rect::new(WIDTH / 2 - 112 + 116 * player, top + 38, 108, 32);
            let centred = |ink| Pen::new(Font::Bold, ink).centred();
            screen.outline(card, 1, if Some(score) == best { ink } else { Ink::SLATE });
            screen.text((card.centre().x, card.y + 6), centred(ink), format_args!("PLAYER {}", player + 1));
            screen.text((card.centre().x, card.y + 19), centred(Ink::WHITE), score);
        }
        if self.game.is_team {
            screen.caption(top + 80, Font::Large, Ink::YELLOW, format_args!("TEAM {}", self.game.score));
            screen.caption(top + 104, Font::Bold, GLOW, verdict);
        } else {
            widgets::shadowed(screen, top + 88, Ink::YELLOW, verdict);
        }
    }
}

impl Scene for GameOver {
    fn kind(&self) -> Kind {
        Kind::GameOver
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let is_read =
            (self.summary.is_empty() && self.game.challenged.is_none()) || input.age >= READING_FRAMES;
        if input.age < self.least_frames()
            || !(is_read || !input.pressed.is_empty() || input.tap.is_some() || input.backs_out())
        {
            return Next::Stay;
        }
        if let Some(order) = self.game.challenged.as_ref().filter(|_| input.any_start()) {
            Route::for_order(order.once_more(context), &mut context.feedback)
                .map_or(Next::DONE, Next::Replace)
        } else if !self.game.entries.is_empty() {
            Next::Replace(Route::Initials(self.game.clone()))
        } else if self.game.is_scored {
            Next::Replace(Route::Results(self.game.clone()))
        } else {
            Next::DONE
        }
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::copy(&self.still, screen);
        screen.cycle(GLOW, Cycle::RAINBOW, age);
        let scores_height = if self.game.is_for_two() { 124 } else { 60 };
        let height =
            scores_height + if self.lines() > 0 { LINE_HEIGHT * self.lines() as i32 + 10 } else { 0 };
        let plate = Rect::new(20, 122 - height / 2, 252, height);
        screen.fill(plate.inset(-3), Ink::BLACK);
        screen.outline(plate, 2, GLOW);
        widgets::shadowed(screen, plate.y + 11, Ink::WHITE, "GAME OVER");
        match self.game.verdict() {
            Some(verdict) => {
                self.draw_both_scores(context.library.info(self.game.cartridge), plate.y, &verdict, screen)
            }
            None => screen.caption(plate.y + 35, Font::Large, Ink::YELLOW, self.game.score),
        }
        self.draw_summary(plate, plate.y + scores_height, age, screen);
        if age >= self.least_frames() && self.game.challenged.is_some() {
            screen.fill(Rect::new(WIDTH / 2 - 70, plate.bottom() - 5, 140, 9), Ink::BLACK);
            widgets::hints(screen, plate.bottom() - 4, &[(context.legend().start.as_deref(), "TRY AGAIN")]);
        } else if age >= self.least_frames() && !self.summary.is_empty() {
            screen.fill(Rect::new(WIDTH / 2 - 70, plate.bottom() - 5, 140, 9), Ink::BLACK);
            widgets::hints(
                screen,
                plate.bottom() - 4,
                &[(widgets::choose_key(&context.legend()), "CONTINUE")],
            );
        }
        Ok(())
    }

    fn panel_context(&self) -> PanelContext {
        self.game.panel_context()
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        self.game.describe(status);
        status["summary"] = self.summary.iter().cloned().collect::<Status>();
        status["distance"] = self.distance.as_deref().into();
    }
}
