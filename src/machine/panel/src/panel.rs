//! The panel's state, and the events that change it. What the closed switches mean is in `reading.rs`.

use upright_board::{Controls, Direction, Ink, Point, Screen};

use crate::firing::Facing;
use crate::input::{Input, MouseButton, Switch};
use crate::keyboard::Keyboard;
use crate::legend::raw_name;
use crate::seats::{self, SEATS};
use crate::sharing::Sharing;
use crate::station::Station;
use crate::switches::Switches;
use crate::wiring::Wiring;
use crate::wizard::Wizard;
use crate::{Command, Event, Frame, Make, Pad, PadInfo, PadName, PanelContext, Settings};

/// Keyboard, mouse, touch and pads, read as one control panel with two seats.
#[derive(Default)]
pub struct Panel {
    pub(crate) settings: Settings,
    /// Whether the panel itself has changed `settings` since the host last asked.
    pub(crate) settings_changed: bool,
    pub(crate) wiring: Wiring,
    /// By seat, then in the order in which they came.
    pub(crate) pads: Vec<Pad>,
    pub(crate) keyboard: Keyboard,
    pub(crate) has_touch: bool,
    /// Whether the host has said that it never reports a key.
    pub(crate) lacks_keyboard: bool,
    /// For how long Select and Start have been held together.
    pub(crate) frames_leaving: u32,
    pub(crate) pointer: Option<Point>,
    /// Where the left button went down, until the next frame.
    tap: Option<Point>,
    pub(crate) switches: Switches,
    pub(crate) sharing: Sharing,
    pub(crate) facings: [Facing; SEATS],
    pub(crate) wizard: Option<Wizard>,
    /// Where a control was last worked.
    pub(crate) last_used: Option<Station>,
    pub(crate) last_used_a_key: bool,
    /// Whether text entry was opened from the bound panel. Its keys then stay sticks and buttons,
    /// or a keyboard encoder could not work the keyboard on the screen.
    pub(crate) panel_types: bool,
    /// That of the latest frame.
    pub(crate) context: PanelContext,
    /// Seated pads that have been plugged in since power-on.
    seen: Vec<PadName>,
    focused: bool,
    commands: Vec<Command>,
}

impl Panel {
    /// A panel with a keyboard, and no pad until one is [plugged in](Event::Plugged).
    pub fn new(settings: Settings) -> Self {
        let mut panel = Self::default();
        panel.apply(settings);
        panel
    }

    /// Says that the host never reports a key, so that no player is offered the keyboard.
    pub fn do_without_keyboard(&mut self) {
        self.lacks_keyboard = true;
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Puts other settings in force. To change one, start from [`Self::settings`].
    pub fn apply(&mut self, settings: Settings) {
        if settings != self.settings {
            self.settings = settings;
            self.settings_changed = false;
            self.rewire();
        }
    }

    /// The settings to save, once, after the wizard or a new pad has changed them.
    pub fn take_changed_settings(&mut self) -> Option<Settings> {
        std::mem::take(&mut self.settings_changed).then(|| self.settings.clone())
    }

    /// Takes note of what a device did. It shows in the next [frame](Self::frame).
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::KeyDown(stroke) => self.press_key(stroke),
            Event::KeyUp(position) => self.release_key(position),
            Event::Mouse(button, held) => {
                if held && button == MouseButton::Left {
                    self.tap = self.pointer;
                }
                self.switches.set(Input::Mouse(button), held);
            }
            Event::Button(name, number, held) => {
                self.switches.set(Input::Pad(name, Switch::Button(number)), held)
            }
            Event::Axis(name, axis, value) => {
                if let Some(pad) = self.pads.iter_mut().find(|pad| pad.name == name) {
                    pad.report_axis(axis, value, self.settings.dead_zone(&name), &mut self.switches);
                }
            }
            Event::Plugged(pads) => self.plug_in(pads),
            Event::Unplugged(name) => self.pull_out(&name),
            Event::Touch(held) => {
                self.has_touch = true;
                for (place, (switch, _)) in Controls::NAMED.into_iter().enumerate() {
                    self.switches.set(Input::Touch(place), held.has(switch));
                }
            }
            Event::Command(command) => self.commands.push(command),
            Event::Focus(focused) => self.focus(focused),
        }
    }

    fn plug_in(&mut self, mut pads: Vec<Pad>) {
        pads.sort_by(|one, other| one.name.port().cmp(other.name.port()));
        for pad in pads {
            if !self.settings.seats.contains(&pad.name) {
                self.sharing.replace_lost_pad(&self.pads, &pad.name);
            }
            self.pads.push(pad);
        }
        self.rewire();
    }

    fn pull_out(&mut self, name: &PadName) {
        for seat in 0..SEATS as u8 {
            if self.pads_of(seat).contains(name) {
                self.commands.push(Command::PadLost(seat));
            }
        }
        self.switches.forget(|input| input.pad() == Some(name));
        self.pads.retain(|pad| pad.name != *name);
        self.rewire();
    }

    fn focus(&mut self, focused: bool) {
        // X11 reports a new window as unfocused, which is no loss.
        if self.focused && !focused {
            self.commands.push(Command::FocusLost);
            self.switches.mute(|_| true);
        }
        if !focused {
            self.switches.forget(|input| input.pad().is_none());
        }
        self.focused = focused;
    }

    /// Seats the pads that are there, and finds the bindings that they make possible.
    pub(crate) fn rewire(&mut self) {
        let before = self.settings.seats.clone();
        seats::assign(&mut self.pads, &mut self.settings.seats, &self.seen);
        self.settings_changed |= self.settings.seats != before;
        self.pads.sort_by_key(|pad| pad.seat.unwrap_or(u8::MAX));
        let is_seen = |name: &&PadName| self.seen.contains(name) || self.pad(name).is_some();
        self.seen = self.settings.seats.iter().filter(is_seen).cloned().collect();
        self.wiring = Wiring::new(&self.settings.bindings, &self.pads);
    }

    /// Says where the mouse is, in pixels of the picture. It may be outside.
    pub fn point_at(&mut self, pointer: Point) {
        self.pointer = Some(pointer);
    }

    /// Gives all that was done since the last call. While the wizard is open it advances that, and
    /// gives only F11, F12, and one frame of `COIN` for each coin dropped during its offer.
    pub fn frame(&mut self, context: PanelContext) -> Frame {
        let players_changed = context.players != self.context.players;
        self.context = context;
        self.switches.advance();
        self.pads.iter_mut().for_each(Pad::advance);
        let mut frame = Frame { commands: std::mem::take(&mut self.commands), ..Frame::default() };
        let strokes = std::mem::take(&mut self.keyboard.strokes);
        let tap = self.tap.take();
        if self.wizard.is_some() {
            self.run_wizard(&strokes, &mut frame);
        } else {
            frame.tap = tap;
            self.read_strokes(&strokes, &mut frame);
            self.read_leaving(&mut frame);
            self.read_switches(players_changed, &mut frame);
        }
        frame.seats_two = self.seats_two();
        frame
    }

    /// Whether a key, button or stick has been pressed that no frame has seen yet.
    pub fn has_a_press_waiting(&self) -> bool {
        self.switches.has_a_press_waiting()
    }

    pub(crate) fn pad(&self, name: &PadName) -> Option<&Pad> {
        self.pads.iter().find(|pad| pad.name == *name)
    }

    /// The pads that are plugged in, by seat.
    pub fn pads(&self) -> Vec<PadInfo> {
        let info = |pad: &Pad| {
            let bound = self.wiring.takes_over(&pad.name);
            let bound_seat = self.wiring.controls_on(&pad.name).filter_map(|control| control.seat()).min();
            PadInfo {
                name: pad.title.clone(),
                id: pad.name.as_str().into(),
                seat: if bound { bound_seat } else { pad.seat },
                known: pad.make != Make::Unknown,
                bound,
                rumble: pad.has_motor,
                push: pad.furthest_push(),
            }
        };
        self.pads.iter().map(info).collect()
    }

    /// The raw inputs that are held, such as `KEY W` or `PAD 1 BUTTON 3`, for the switch test.
    pub fn closed(&self) -> Vec<String> {
        let closed = self.switches.closed().map(|(input, _)| input);
        closed.chain(self.switches.muted()).map(|input| raw_name(input, &self.pads)).collect()
    }

    /// Draws a sight where the mouse points, if it aimed in the latest frame.
    pub fn draw_sight(&self, screen: &mut Screen) {
        if let Some(pointer) = self.sight(&self.plan(self.context.players)) {
            let centre = Screen::BOUNDS.clamp(pointer);
            for step in Direction::STRAIGHT.map(Direction::step) {
                screen.line(centre + step * 2, centre + step * 4, Ink::WHITE);
            }
        }
    }
}
