//! The line of scores at the top of a game for one or two.

use crate::{Font, Ink, Pen, Point, Pose, Rect, SECOND, Screen, Sprite, WIDTH};

const MARGIN: i32 = 4;
const SECOND_ROW: i32 = 10;
/// More spare lives than this are shown as a number.
const MOST_ICONS: u32 = 5;

/// What the score line shows of one player.
#[derive(Clone, Copy, Debug)]
pub struct PlayerScore<'a> {
    score: u32,
    ink: Ink,
    lives: Option<(u32, &'a Sprite, Pose)>,
}

impl<'a> PlayerScore<'a> {
    /// A score in the player's colour.
    pub fn new(score: u32, ink: Ink) -> Self {
        Self { score, ink, lives: None }
    }

    /// Adds a row of icons, each up to 8 pixels high.
    pub fn lives(self, count: u32, icon: &'a Sprite, pose: Pose) -> Self {
        Self { lives: Some((count, icon, pose)), ..self }
    }
}

impl Screen {
    /// The part of the screen that [`Self::score_line`] takes.
    pub const SCORE_LINE: Rect = Rect::new(0, 0, WIDTH, 20);

    /// Draws the first player's score and lives on the left, and the second's on the right, or an invitation
    /// to join. Between them are the high score, which `counted` is measured against, and a short `middle`
    /// text such as the stage. `frame` times the invitation.
    pub fn score_line(
        &mut self,
        first: PlayerScore,
        second: Option<PlayerScore>,
        counted: u32,
        middle: impl std::fmt::Display,
        frame: u32,
    ) {
        self.fill(Self::SCORE_LINE, Ink::BLACK);
        self.player_score(first, MARGIN, 1);
        let white = Pen::new(Font::Normal, Ink::WHITE);
        match second {
            Some(second) => self.player_score(second, WIDTH - MARGIN, -1),
            None if frame % (2 * SECOND) < 3 * SECOND / 2 => {
                self.text((WIDTH - MARGIN, 1), white.right(), "PLAYER 2");
                self.text((WIDTH - MARGIN, SECOND_ROW + 1), white.right(), "JOIN IN");
            }
            None => {}
        }
        match self.record {
            Some(record) if record.is_news() => self.show_record((WIDTH / 2, 1), white.centred(), counted),
            Some(record) => {
                let best = record.score.max(counted);
                self.text((WIDTH / 2, 1), white.centred(), format_args!("HIGH SCORE {best}"));
            }
            None => {}
        }
        let row = if self.record.is_some() { SECOND_ROW + 1 } else { SECOND_ROW / 2 + 1 };
        self.text((WIDTH / 2, row), white.centred(), middle);
    }

    /// `inward` is 1 from the left edge and −1 from the right.
    fn player_score(&mut self, player: PlayerScore, edge: i32, inward: i32) {
        let pen =
            |font| if inward > 0 { Pen::new(font, player.ink) } else { Pen::new(font, player.ink).right() };
        self.text((edge, 1), pen(Font::Bold), player.score);
        let Some((count, icon, pose)) = player.lives else { return };
        let pitch = icon.width() + 2;
        for place in 0..if count > MOST_ICONS { 1 } else { count as i32 } {
            let x = edge + inward * (place * pitch + (icon.width() + 1) / 2);
            self.posed(icon, Point::new(x, SECOND_ROW + 4), pose);
        }
        if count > MOST_ICONS {
            self.text(
                (edge + inward * (pitch + 1), SECOND_ROW + 1),
                pen(Font::Normal),
                format_args!("×{count}"),
            );
        }
    }
}
