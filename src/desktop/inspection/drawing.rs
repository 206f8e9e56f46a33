//! Draws every frame both ways, calm and not, and watches for flashing and for slow frames.

use upright_board::Screen;
use upright_picture::{Breach, FlashChecker, Picture};
use upright_rack::{Fault, SLOW_FRAME_FUEL, Session};

use super::finding::{Findings, Kind};

/// So few slow frames in a game are hitches, as when art is decoded.
const MAX_HITCHES: u32 = 5;

#[derive(Default)]
struct View {
    screen: Screen,
    picture: Picture,
    checker: FlashChecker,
    breach: Option<(u32, Breach)>,
}

#[derive(Default)]
pub struct DrawingCheck {
    calm: View,
    normal: View,
    slow_frames: u32,
    /// The fuel of the heaviest frame, and its number.
    heaviest: (u64, u32),
}

impl DrawingCheck {
    /// Draws a frame, whose step took `step_fuel`.
    pub fn watch(
        &mut self,
        game: &mut Session,
        frame: u32,
        step_fuel: u64,
        draw: impl Fn(&mut Session, &mut Screen) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut picture_fuel = 0;
        for (view, calm) in [(&mut self.calm, true), (&mut self.normal, false)] {
            let before = game.work();
            view.screen.calm = calm;
            draw(game, &mut view.screen)?;
            picture_fuel = picture_fuel.max(game.work() - before);
            // The limiter would hide what the cartridge does.
            view.screen.calm = false;
            if view.breach.is_none() {
                view.picture.update(&view.screen);
                view.breach = view.checker.check(&view.picture.to_rgb()).err().map(|breach| (frame, breach));
            }
        }
        // The first frame is allowed to load the art.
        if frame > 1 {
            let fuel = step_fuel + picture_fuel;
            self.slow_frames += u32::from(fuel > SLOW_FRAME_FUEL);
            if fuel > self.heaviest.0 {
                self.heaviest = (fuel, frame);
            }
        }
        Ok(())
    }

    /// The last picture that was not calm.
    pub fn screen(&self) -> &Screen {
        &self.normal.screen
    }

    pub fn most_fuel(&self) -> u64 {
        self.heaviest.0
    }

    pub fn conclude(&self, findings: &mut Findings) {
        let area = |Breach { window, flashing, .. }: Breach| {
            format!(
                "{flashing} pixels round ({}, {}) flash over three times a second",
                window.centre().x,
                window.centre().y
            )
        };
        match (self.calm.breach, self.normal.breach) {
            (Some((frame, breach)), _) => {
                let text = format!(
                    "{}, even under reduced flashing; heed `calm`. Bright patterns that scroll count too",
                    area(breach)
                );
                findings.add(Kind::FlashesWhenCalm, frame, text);
            }
            (None, Some((frame, breach))) => {
                findings.add(
                    Kind::Flashes,
                    frame,
                    format!("{}, but not under reduced flashing", area(breach)),
                );
            }
            (None, None) => {}
        }
        if self.slow_frames > 0 {
            let (fuel, frame) = self.heaviest;
            let text = format!(
                "slow: its step and picture take {fuel} fuel; frames over {SLOW_FRAME_FUEL}, which may miss 60 a second on a phone: {}",
                self.slow_frames
            );
            findings.add(if self.slow_frames > MAX_HITCHES { Kind::Slow } else { Kind::Hitch }, frame, text);
        }
    }
}
