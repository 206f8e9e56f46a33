//! The panel's press-each-control wizard as a screen. The panel runs it, since only that sees raw inputs.

use upright_board::Screen;

use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::nav::{Kind, Next, Scene};
use crate::ui::input::Input;

pub struct Wizard;

impl Wizard {
    pub fn open(panel: &mut upright_panel::Panel) -> Self {
        panel.open_wizard();
        Self
    }
}

impl Scene for Wizard {
    fn kind(&self) -> Kind {
        Kind::Wizard
    }

    fn step(&mut self, _: &Input, context: &mut Context) -> Next {
        if context.panel.wizard_open() { Next::Stay } else { Next::DONE }
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        context.panel.draw_wizard(screen);
        Ok(())
    }

    fn leave(&mut self, context: &mut Context) {
        context.panel.close_wizard();
    }
}
