//! Power-on: the RAM test's noise wipes across the screen, then the results of the self-test.

use std::hint::black_box;

use upright_board::{Dice, Font, HEIGHT, Ink, Pen, SECOND, Screen, WIDTH};
use upright_panel::Command;

use crate::context::{Catalogue, Check, Context, HostStatus, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::demo::Demo;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, LEFT, RIGHT};

const PASSES: u32 = 3;
const PASS_FRAMES: u32 = 45;
const WIPE_FRAMES: u32 = 36;
const NOISE_FRAMES: u32 = PASSES * PASS_FRAMES;
const LINE_FRAMES: u32 = 18;
const TESTS: usize = 5;
const CARTRIDGES: &str = "CARTRIDGES";
/// The second line of the results shows from this frame on.
const CARTRIDGES_AT: u32 = NOISE_FRAMES + 2 * LINE_FRAMES;
const VERDICT_AT: u32 = NOISE_FRAMES + (TESTS as u32 + 1) * LINE_FRAMES;
const VERDICT_FRAMES: u32 = 2 * SECOND;
/// A failure stays up longer, so that its cause can be read.
const FAILURE_FRAMES: u32 = 5 * SECOND;

#[derive(Default)]
pub struct Boot {
    frame: u32,
    /// The memory under test, which is also what the screen shows: a byte a pixel, column by column.
    memory: Vec<u8>,
    bad_bytes: usize,
    cartridges: Option<Check>,
    /// A button has been pressed. That ends it once the cartridges are there.
    is_skipped: bool,
}

impl Boot {
    /// Writes this frame's columns of the pass's pattern, and at its end reads the whole pattern back.
    fn test_memory(&mut self) {
        let (pass, frame) = (self.frame / PASS_FRAMES, self.frame % PASS_FRAMES);
        let pattern = |column: usize| {
            let mut dice = Dice::new(u64::from(pass) << 32 | column as u64);
            std::iter::repeat_with(move || dice.roll() as u8)
        };
        self.memory.resize((WIDTH * HEIGHT) as usize, 0);
        let reached = |frame: u32| (frame.min(WIPE_FRAMES) * WIDTH as u32 / WIPE_FRAMES) as usize;
        let columns = self.memory.chunks_mut(HEIGHT as usize).enumerate();
        for (x, column) in columns.take(reached(frame + 1)).skip(reached(frame)) {
            column.iter_mut().zip(pattern(x)).for_each(|(cell, byte)| *cell = byte);
        }
        if frame == PASS_FRAMES - 1 {
            for (x, column) in black_box(&self.memory).chunks(HEIGHT as usize).enumerate() {
                self.bad_bytes += column.iter().zip(pattern(x)).filter(|&(&cell, byte)| cell != byte).count();
            }
        }
    }

    fn hurry_to_the_cartridges(&mut self) {
        while self.frame < NOISE_FRAMES {
            self.test_memory();
            self.frame += 1;
        }
        self.frame = CARTRIDGES_AT;
    }

    fn results(&self, host: &HostStatus) -> [(&'static str, Check); TESTS] {
        let ram = match self.bad_bytes {
            0 => Ok(format!("{}K", self.memory.len() / 1024)),
            bad => Err(format!("{bad} bytes read back wrong")),
        };
        [
            ("RAM", ram),
            (CARTRIDGES, self.cartridges.clone().unwrap_or(Ok(String::new()))),
            ("SOUND", host.sound.clone()),
            ("CONTROLS", host.controls.clone()),
            ("STORED DATA", host.stored_data.clone()),
        ]
    }

    fn failures(&self, host: &HostStatus) -> Vec<&'static str> {
        self.results(host).into_iter().filter_map(|(name, check)| check.is_err().then_some(name)).collect()
    }

    fn draw_noise(&self, screen: &mut Screen) {
        for (x, column) in self.memory.chunks(HEIGHT as usize).enumerate() {
            for (y, byte) in column.iter().enumerate() {
                screen.slots_mut()[y * WIDTH as usize + x] = byte & 15;
            }
        }
        // The colour RAM is not set up yet either. Slot 0 stays black for what is not yet written.
        if !screen.calm {
            screen.palette.0[1..].rotate_left((self.frame / 3 * 4 % 15) as usize);
        }
    }

    fn draw_results(&self, context: &Context, screen: &mut Screen) {
        screen.caption(18, Font::Bold, Ink::WHITE, "UPRIGHT SELF-TEST");
        let results = self.results(&context.host);
        let failures = self.failures(&context.host);
        let room_for_causes = 9 / failures.len().max(1);
        let mut y = if failures.is_empty() { 62 } else { 38 };
        for (name, check) in results.iter().take(((self.frame - NOISE_FRAMES) / LINE_FRAMES) as usize) {
            screen.text((LEFT, y), Pen::new(Font::Bold, Ink::WHITE), name);
            let (verdict, ink) = match check {
                Ok(_) if *name == CARTRIDGES && self.cartridges.is_none() => ("LOADING...", Ink::YELLOW),
                Ok(_) => ("OK", Ink::GREEN),
                Err(_) => ("FAILED", Ink::RED),
            };
            screen.text((RIGHT, y), Pen::new(Font::Bold, ink).right(), verdict);
            match check {
                Ok(found) => {
                    screen.text((112, y), Pen::new(Font::Normal, Ink::GREY), widgets::fitted(found, 23))
                }
                Err(cause) => {
                    for line in textwrap::wrap(cause, widgets::COLUMNS - 1).iter().take(room_for_causes) {
                        y += 9;
                        screen.text((LEFT + 6, y + 1), Pen::new(Font::Normal, Ink::ORANGE), line);
                    }
                }
            }
            y += if failures.is_empty() { 18 } else { 15 };
        }
        if self.frame < VERDICT_AT {
            return;
        }
        if failures.is_empty() {
            screen.caption(178, Font::Large, Ink::GREEN, "ALL TESTS PASSED");
        } else {
            widgets::paragraph(screen, 200, 2, Ink::RED, &format!("DID NOT PASS: {}", failures.join(", ")));
            let help = if context.policy.is_on_a_desktop() { ". FOR HELP: UPRIGHT DOCTOR" } else { "" };
            screen.caption(222, Font::Normal, Ink::WHITE, format_args!("STARTING ANYWAY{help}"));
        }
    }
}

/// Starts each cartridge and plays a frame of it, but for those that would first have to be compiled.
fn test_cartridges(context: &mut Context) -> Check {
    let file_name = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
    let rejects = context.host.rejects.iter();
    let mut faults: Vec<_> =
        rejects.map(|reject| format!("{}: {}", file_name(&reject.name), reject.reason)).collect();
    for cartridge in 0..context.library.count() {
        if !context.library.rom(cartridge).is_ready() {
            continue;
        }
        if let Err(breakdown) =
            Demo::plain(&context.library, cartridge, context.seeds.fresh()).and_then(|mut demo| demo.step())
        {
            faults.push(format!("{}: {}", context.library.info(cartridge).id, breakdown.fault));
        }
    }
    if faults.is_empty() { Ok(format!("{} FOUND", context.library.count())) } else { Err(faults.join("\n")) }
}

/// The cartridge of a game that has been saved since the last power-on.
fn game_to_offer(catalogue: Catalogue) -> Option<usize> {
    catalogue.saved_games().find(|(_, saved)| !saved.was_offered).map(|(cartridge, _)| cartridge)
}

impl Scene for Boot {
    fn kind(&self) -> Kind {
        if self.frame <= NOISE_FRAMES { Kind::Boot } else { Kind::SelfTest }
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.has(Command::Back) {
            return Next::BACK;
        }
        self.is_skipped |= input.any_button();
        if context.host.is_loading_cartridges {
            if self.is_skipped {
                self.hurry_to_the_cartridges();
            }
            if self.frame == CARTRIDGES_AT {
                return Next::Stay;
            }
        } else if self.is_skipped {
            context.feedback.silence();
            if let Some(cartridge) = game_to_offer(context.catalogue()) {
                let title = &context.library.info(cartridge).title;
                context.feedback.say(format!("{title} HAS A SAVED GAME: CHOOSE IT, THEN RESUME"));
            }
            return Next::Home;
        } else if self.frame >= NOISE_FRAMES && self.cartridges.is_none() {
            self.cartridges = Some(test_cartridges(context));
        }
        let passed = self.failures(&context.host).is_empty();
        match self.frame {
            0 => context.feedback.play(Sfx::PowerOn),
            NOISE_FRAMES => {}
            VERDICT_AT => context.feedback.play(if passed { Sfx::TestsPassed } else { Sfx::Alarm }),
            frame @ NOISE_FRAMES..VERDICT_AT if (frame - NOISE_FRAMES).is_multiple_of(LINE_FRAMES) => {
                context.feedback.play(Sfx::TestLine);
            }
            _ => {}
        }
        if self.frame < NOISE_FRAMES {
            self.test_memory();
        }
        self.frame += 1;
        if self.frame > VERDICT_AT + if passed { VERDICT_FRAMES } else { FAILURE_FRAMES } {
            if game_to_offer(context.catalogue()).is_some() {
                Next::Replace(Route::ResumeOffer)
            } else {
                Next::Home
            }
        } else {
            Next::Stay
        }
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        if self.frame <= NOISE_FRAMES {
            self.draw_noise(screen)
        } else {
            self.draw_results(context, screen)
        }
        Ok(())
    }

    fn describe(&mut self, context: &Context, status: &mut upright_board::Status) {
        status["failed"] = self.failures(&context.host).into();
    }
}
