//! The controls of a game under the names of the player's own keys, for a cartridge that leaves room for them.

use upright_board::{Font, HEIGHT, Panel, Pen, Screen, WIDTH};

use super::controls_card::{self, Control, GAP};

const TOP: i32 = HEIGHT - 7;
/// Beyond it, a game in turns says whose turn it is.
const RIGHT: i32 = 260;

/// Small letters that fit beside the mark of a practice game.
const PRACTICE_COLUMNS: usize = 42;

/// Empty if the cartridge leaves no room.
pub struct Footer {
    line: String,
    /// The same in shorter lines, for the status bar of practice to show in turn.
    pub parts: Vec<String>,
}

impl Footer {
    pub fn new(panel: &upright_panel::Panel, labels: &Panel) -> Self {
        let controls = if labels.footer { controls_card::controls(panel, labels) } else { Vec::new() };
        let parts = controls_card::in_lines(controls.iter().map(Control::in_words), PRACTICE_COLUMNS);
        Self { line: parts.join(GAP), parts }
    }

    pub fn draw(&self, screen: &mut Screen) {
        if !self.line.is_empty() {
            let width = Font::Small.width(self.line.chars().count());
            let left = ((WIDTH - width) / 2).min(RIGHT - width).max(0);
            screen.text((left, TOP), Pen::new(Font::Small, screen.palette.nearest([150; 3])), &self.line);
        }
    }
}
