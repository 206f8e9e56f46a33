//! ROM ERROR: a cartridge has broken down, and the cabinet goes on without it.

use upright_board::{Font, Ink, Rect, SECOND, Screen, Status};
use upright_rack::Fault;
use upright_store::ReplayFile;

use crate::effect::Effect;
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::widgets;

const FRAMES: u32 = 8 * SECOND;
/// Whoever was playing is still pressing buttons for a moment.
const DEAF_FRAMES: u32 = SECOND;

pub struct RomError {
    title: String,
    fault: Fault,
}

impl RomError {
    pub fn new(shared: &mut Shared, cartridge: usize, fault: Fault, game: Option<ReplayFile>) -> Self {
        shared.cartridges[cartridge].broken = true;
        shared.out.silence();
        shared.out.play(Sfx::Alarm);
        shared.out.emit(Effect::Fault(shared.info(cartridge).id.clone(), fault.clone(), game));
        Self { title: shared.info(cartridge).title.clone(), fault }
    }
}

/// The ROM ERROR screen.
pub fn draw_fault(screen: &mut Screen, title: &str, fault: &Fault) {
    screen.clear();
    let plate = Rect::new(6, 36, 280, 160);
    screen.outline(plate, 2, Ink::RED);
    for top in [plate.y + 4, plate.bottom() - 12] {
        screen.clipped(Rect::new(plate.x + 4, top, plate.width - 8, 8), |screen| {
            for x in (0..plate.right() + 16).filter(|x| x / 8 % 2 == 0) {
                screen.line((x, top), (x - 7, top + 7), Ink::YELLOW);
            }
        });
    }
    screen.caption(62, Font::Large, Ink::RED, "ROM ERROR");
    screen.caption(88, Font::Bold, Ink::WHITE, title);
    widgets::paragraph(screen, 110, 7, Ink::ORANGE, &fault.0);
}

impl Scene for RomError {
    fn kind(&self) -> Kind {
        Kind::RomError
    }

    fn step(&mut self, input: &Input, _: &mut Shared) -> Next {
        let dismissed = input.age >= DEAF_FRAMES && (input.any_button() || input.backs_out());
        if dismissed || input.age >= FRAMES { Next::Home } else { Next::Stay }
    }

    fn draw(&mut self, _: &Shared, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        draw_fault(screen, &self.title, &self.fault);
        screen.caption(208, Font::Normal, Ink::GREY, "THE CABINET WILL CARRY ON");
        Ok(())
    }

    fn describe(&mut self, _: &Shared, status: &mut Status) {
        status["cause"] = self.fault.0.as_str().into();
    }
}
