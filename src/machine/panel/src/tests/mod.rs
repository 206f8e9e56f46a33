//! The panel's behaviour, driven by the events that devices would send.

mod bindings;
mod keyboard;
mod leaving;
mod pads;
mod settings;
mod two_players;
mod wizard;

use keyboard_types::Code;
use upright_board::{Controls, Direction::*, Seats};

use crate::input::Input;
use crate::{Event, Make, Pad, PadName, Panel, PanelContext, Players, Role, Settings, Switch, Typed, keys};

const MENU: PanelContext = PanelContext {
    twin_stick: false,
    typing: false,
    initials: false,
    aim_from: None,
    players: Players::Anyone,
};
const TWIN: PanelContext = PanelContext { twin_stick: true, ..MENU };
const TYPING: PanelContext = PanelContext { typing: true, ..MENU };

const fn turn_of(seat: u8) -> PanelContext {
    PanelContext { players: Players::One(seat), ..TWIN }
}

/// The buttons of [`xbox`].
const SOUTH: u32 = 17;
const EAST: u32 = 18;
const NORTH: u32 = 20;
const WEST: u32 = 21;
const BACK: u32 = 27;
const START: u32 = 28;

fn pad(model: &str, port: u8, make: Make, sticks: &[([u32; 2], bool)]) -> Pad {
    let mut pad = Pad::new(PadName::new(&format!("{model} @ usb-{port}")), model, make);
    for &(axes, aims) in sticks {
        pad.lay_out_stick(axes, if aims { Role::Aim } else { Role::Move });
    }
    pad
}

fn xbox(port: u8) -> Pad {
    let mut pad = pad("Xbox pad", port, Make::Xbox, &[([0, 1], false), ([16, 17], false), ([3, 4], true)]);
    let roles = [Down, Right, Up, Left].map(Role::Face).into_iter().chain([Role::Back, Role::Start]);
    pad.roles.extend([SOUTH, EAST, NORTH, WEST, BACK, START].map(Switch::Button).into_iter().zip(roles));
    pad.lay_out_trigger(2);
    pad.lay_out_trigger(5);
    pad
}

fn encoder(port: u8) -> Pad {
    let mut pad = pad("Generic  USB Joystick", port, Make::Unknown, &[([0, 1], false), ([16, 17], false)]);
    pad.lay_out_numbered_buttons();
    pad
}

fn settings(text: &str) -> Settings {
    toml::from_str(text).unwrap()
}

fn panel_with(text: &str, pads: &[&Pad]) -> Panel {
    let mut panel = Panel::new(settings(text));
    panel.plug(pads);
    panel
}

impl Panel {
    fn plug(&mut self, pads: &[&Pad]) {
        self.handle(Event::Plugged(pads.iter().map(|&pad| pad.clone()).collect()));
    }

    fn unplug(&mut self, pad: &Pad) {
        self.handle(Event::Unplugged(pad.name.clone()));
    }

    /// Presses or releases a key of a US keyboard.
    fn key(&mut self, key: Code, down: bool) {
        let code = key.to_string();
        let letter = keys::name(key).filter(|name| name.len() == 1);
        self.handle(match down {
            true => Event::key_down(&code, letter.unwrap_or(&code), false),
            false => Event::key_up(&code),
        });
    }

    fn tap_key(&mut self, key: Code) {
        self.key(key, true);
        self.key(key, false);
    }

    fn button(&mut self, pad: &Pad, number: u32, down: bool) {
        self.handle(Event::Button(pad.name.clone(), number, down));
    }

    fn tap(&mut self, pad: &Pad, number: u32) {
        self.button(pad, number, true);
        self.button(pad, number, false);
    }

    fn axis(&mut self, pad: &Pad, axis: u32, value: f32) {
        self.handle(Event::Axis(pad.name.clone(), axis, value));
    }

    /// Runs a frame, and gives what a cabinet would heed: the seat that plays, or both, and the coins.
    fn controls(&mut self, context: PanelContext) -> Controls {
        let seats = self.frame(context).seats;
        match context.players.seat() {
            Some(seat) => seats[usize::from(seat)] | seats[0] & Controls::COIN,
            None => seats[0] | seats[1],
        }
    }

    /// What a tap of `key` gives.
    fn meaning_of_key(&mut self, key: Code, context: PanelContext) -> Controls {
        self.frame(context);
        self.tap_key(key);
        self.controls(context)
    }

    /// What a tap of a pad's button gives.
    fn meaning(&mut self, pad: &Pad, number: u32, context: PanelContext) -> Controls {
        self.frame(context);
        self.tap(pad, number);
        self.controls(context)
    }

    /// What a tap of a pad's button gives to each seat.
    fn seats_after_tap(&mut self, pad: &Pad, number: u32, context: PanelContext) -> Seats {
        self.frame(context);
        self.tap(pad, number);
        self.frame(context).seats
    }

    /// What a flick of an axis gives.
    fn meaning_of_axis(&mut self, pad: &Pad, axis: u32, value: f32, context: PanelContext) -> Controls {
        self.frame(context);
        self.axis(pad, axis, value);
        self.axis(pad, axis, 0.0);
        self.controls(context)
    }

    fn seat_of(&self, pad: &Pad) -> Option<u8> {
        self.pads().iter().find(|info| info.id == pad.name.as_str()).unwrap().seat
    }
}
