//! Outside opening hours: a black picture, which a host does not draw again, and no sound.

use upright_board::Screen;

use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::nav::{Kind, Next, Scene};
use crate::ui::input::Input;

pub struct Closed;

impl Scene for Closed {
    fn kind(&self) -> Kind {
        Kind::Closed
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let is_touched = input.steady == 0;
        if is_touched || context.is_open() { Next::Home } else { Next::Stay }
    }

    fn draw(&mut self, _: &Context, _: u32, _: &mut Screen) -> Result<(), Breakdown> {
        Ok(())
    }
}
