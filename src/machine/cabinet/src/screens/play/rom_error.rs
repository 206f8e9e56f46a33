//! ROM ERROR: a cartridge has broken down, and the cabinet goes on without it.

use upright_board::{Font, Ink, SECOND, Screen, Status};
use upright_rack::Fault;

use crate::context::{Context, Feedback, Library, Sfx};
use crate::effect::Effect;
use crate::game::author_tools;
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
        feedback.unsay(author_tools::RELOADED);
        feedback.play(Sfx::Alarm);
        feedback.emit(Effect::Fault(info.id.clone(), breakdown.fault.clone(), breakdown.game));
        Self { title: info.title.clone(), fault: breakdown.fault }
    }
}

impl Scene for RomError {
    fn kind(&self) -> Kind {
        Kind::RomError
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let dismissed = input.age >= IGNORED_FRAMES && (input.any_button() || input.backs_out());
        // An author needs it on the screen while mending the mistake.
        let times_out = input.age >= FRAMES && context.author.is_none();
        if dismissed || times_out { Next::Home } else { Next::Stay }
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        fault_card::draw(screen, &self.title, &self.fault);
        let outlook = match context.author {
            Some(_) => "MEND IT, AND THE GAME WILL CARRY ON",
            None => "THE CABINET WILL CARRY ON",
        };
        screen.caption(fault_card::bottom(&self.fault) + 12, Font::Normal, Ink::GREY, outlook);
        Ok(())
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        status["cause"] = self.fault.0.as_str().into();
    }
}
