//! ROM ERROR: a cartridge has broken down, and the cabinet goes on without it.

use upright_board::{Font, Ink, SECOND, Screen, Status};
use upright_rack::Fault;

use crate::context::{Context, Feedback, Library, Sfx};
use crate::effect::Effect;
use crate::game::breakdown::Breakdown;
use crate::nav::{Kind, Next, Scene};
use crate::ui::fault_card;
use crate::ui::input::Input;

const FRAMES: u32 = 8 * SECOND;
/// Whoever was playing is still pressing buttons for a moment.
const IGNORED_FRAMES: u32 = SECOND;

pub struct RomError {
    title: String,
    fault: Fault,
}

impl RomError {
    pub fn new(breakdown: Breakdown, library: &Library, feedback: &mut Feedback) -> Self {
        let info = library.info(breakdown.cartridge);
        feedback.silence();
        feedback.play(Sfx::Alarm);
        feedback.emit(Effect::Fault(info.id.clone(), breakdown.fault.clone(), breakdown.game));
        Self { title: info.title.clone(), fault: breakdown.fault }
    }
}

impl Scene for RomError {
    fn kind(&self) -> Kind {
        Kind::RomError
    }

    fn step(&mut self, input: &Input, _: &mut Context) -> Next {
        let dismissed = input.age >= IGNORED_FRAMES && (input.any_button() || input.backs_out());
        if dismissed || input.age >= FRAMES { Next::Home } else { Next::Stay }
    }

    fn draw(&mut self, _: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        fault_card::draw(screen, &self.title, &self.fault);
        screen.caption(208, Font::Normal, Ink::GREY, "THE CABINET WILL CARRY ON");
        Ok(())
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        status["cause"] = self.fault.0.as_str().into();
    }
}
