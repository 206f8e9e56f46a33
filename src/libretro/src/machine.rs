//! The cabinet from power-on to power-off, joined to the front end's pads, picture and sound.

use upright_board::{HEIGHT, Panel, SECOND, WIDTH};
use upright_cabinet::{Cabinet, Output, Venue, stored_setup};
use upright_host::startup::{assemble, read_clock, system_seed};
use upright_host::store::Stored;
use upright_host::{EffectRunner, terminal};

use crate::content::Content;
use crate::descriptors;
use crate::front_end::{FrontEnd, PORTS, Pixels};
use crate::options::Choices;
use crate::outputs::{RetroOutputs, SAMPLE_RATE};
use crate::pads::Pads;

pub struct Machine {
    pub cabinet: Cabinet,
    runner: EffectRunner,
    outputs: RetroOutputs,
    pads: Pads,
    /// The core options, as they were last applied.
    choices: Choices,
    /// What the front end was last told that the controls do; none for the menus.
    described: Option<Panel>,
    pixels: Box<Pixels>,
    frames: u32,
    has_asked_to_close: bool,
}

impl Machine {
    pub fn switch_on(content: &Content, has_pad: [bool; PORTS], front_end: &mut FrontEnd) -> Self {
        let (rack, data) = (&content.rack, content.data.as_deref());
        let stored = data.map(|data| Stored::open(data, rack)).unwrap_or_default();
        stored.problems.iter().chain(&stored.remarks).for_each(terminal::warn);
        let chosen = content.chosen.clone().map(|rom| {
            let setup = stored_setup(&rom, stored.settings.options_of(&rom.info().id));
            (rom, setup)
        });
        let (mut startup, runner) = assemble(rack, chosen, data, stored, system_seed);
        startup.venue = Venue::FrontEnd;
        startup.host.sound = Ok(format!("{} kHz", SAMPLE_RATE / 1000));
        if data.is_none() {
            startup.host.stored_data = Err("the front end has no save folder, so nothing is saved".into());
        }
        let outputs = RetroOutputs::new(&startup.settings);
        let choices = Choices::read(front_end, &content.cartridges());
        // Before the first screen is chosen, since that depends on the flashing.
        choices.change_settings(&Choices::default(), &outputs.stored, &mut startup.settings);

        let mut cabinet = Cabinet::new(startup);
        choices.change_games(&Choices::default(), &content.cartridges(), &mut cabinet, front_end);
        cabinet.panel().do_without_keyboard();
        let mut pads = Pads::default();
        pads.plug(has_pad, &mut cabinet);
        front_end.describe_controls(&descriptors::of(None));
        Self {
            cabinet,
            runner,
            outputs,
            pads,
            choices,
            described: None,
            pixels: Box::new(Pixels([0; (WIDTH * HEIGHT * 4) as usize])),
            frames: 0,
            has_asked_to_close: false,
        }
    }

    /// Plays one frame.
    pub fn run(&mut self, content: &Content, has_pad: [bool; PORTS], front_end: &mut FrontEnd) {
        self.runner.deliver_results(&mut self.cabinet);
        if front_end.options_have_changed() {
            self.apply_options(content, front_end);
        }
        self.frames = self.frames.wrapping_add(1);
        if self.frames.is_multiple_of(SECOND) {
            read_clock(self.cabinet.host_status());
        }
        self.pads.plug(has_pad, &mut self.cabinet);
        self.pads.read(front_end, self.cabinet.panel());

        let controls = self.cabinet.read_panel();
        let Output { picture, effects } = self.cabinet.frame(&controls);
        picture.write_bgra(&mut self.pixels.0);
        self.runner.run(effects, &mut self.outputs);
        front_end.show(&self.pixels);
        self.outputs.send(self.cabinet.volume(), front_end);

        if self.cabinet.labels_in_play() != self.described.as_ref() {
            self.described = self.cabinet.labels_in_play().cloned();
            front_end.describe_controls(&descriptors::of(self.described.as_ref()));
        }
        if self.runner.is_switched_off() && !std::mem::replace(&mut self.has_asked_to_close, true) {
            front_end.ask_to_close();
        }
    }

    fn apply_options(&mut self, content: &Content, front_end: &FrontEnd) {
        let cartridges = content.cartridges();
        let before = std::mem::replace(&mut self.choices, Choices::read(front_end, &cartridges));
        let (choices, stored) = (&self.choices, &self.outputs.stored);
        self.cabinet.adjust_for_this_run(|settings| choices.change_settings(&before, stored, settings));
        choices.change_games(&before, &cartridges, &mut self.cabinet, front_end);
    }

    /// Returns once all is stored.
    pub fn switch_off(mut self, front_end: &FrontEnd) {
        self.runner.finish(&mut self.cabinet, &mut self.outputs);
        self.outputs.stop_the_motors(front_end);
    }
}
