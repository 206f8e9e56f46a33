//! The front end's RetroPads, as pads on the cabinet's panel.

use std::ffi::c_uint;

use upright_board::{Direction, SECOND};
use upright_cabinet::Cabinet;
use upright_panel::{Command, Event, Make, Pad, PadName, Panel, Role, Switch};

use crate::abi::*;
use crate::front_end::{FrontEnd, PORTS};

/// Each button's id, and what it is.
pub const BUTTONS: [(c_uint, Role); 10] = [
    (DEVICE_ID_JOYPAD_UP, Role::Move(Direction::Up)),
    (DEVICE_ID_JOYPAD_DOWN, Role::Move(Direction::Down)),
    (DEVICE_ID_JOYPAD_LEFT, Role::Move(Direction::Left)),
    (DEVICE_ID_JOYPAD_RIGHT, Role::Move(Direction::Right)),
    (DEVICE_ID_JOYPAD_B, Role::Face(Direction::Down)),
    (DEVICE_ID_JOYPAD_A, Role::Face(Direction::Right)),
    (DEVICE_ID_JOYPAD_Y, Role::Face(Direction::Left)),
    (DEVICE_ID_JOYPAD_X, Role::Face(Direction::Up)),
    (DEVICE_ID_JOYPAD_SELECT, Role::Back),
    (DEVICE_ID_JOYPAD_START, Role::Start),
];
/// Each axis's stick and id. Its place here is its number on the panel.
const AXES: [(c_uint, c_uint); 4] = [
    (DEVICE_INDEX_ANALOG_LEFT, DEVICE_ID_ANALOG_X),
    (DEVICE_INDEX_ANALOG_LEFT, DEVICE_ID_ANALOG_Y),
    (DEVICE_INDEX_ANALOG_RIGHT, DEVICE_ID_ANALOG_X),
    (DEVICE_INDEX_ANALOG_RIGHT, DEVICE_ID_ANALOG_Y),
];
/// Held together on the first pad, these are the service button.
pub const SERVICE_BUTTONS: [c_uint; 2] = [DEVICE_ID_JOYPAD_L, DEVICE_ID_JOYPAD_R];
const SERVICE_FRAMES: u32 = 2 * SECOND;

pub fn name_of(port: usize) -> PadName {
    PadName::new(&format!("RetroPad @ {}", port + 1))
}

fn pad_in(port: usize) -> Pad {
    let mut pad = Pad::new(name_of(port), "RetroPad", Make::RetroPad);
    pad.has_motor = true;
    pad.lay_out_stick([0, 1], Role::Move);
    pad.lay_out_stick([2, 3], Role::Aim);
    // The panel counts buttons from 1.
    BUTTONS.into_iter().for_each(|(id, role)| pad.lay_out(Switch::Button(id + 1), role));
    pad
}

/// What the panel was last told of a pad.
struct Reported {
    name: PadName,
    buttons: [bool; BUTTONS.len()],
    axes: [i16; AXES.len()],
}

#[derive(Default)]
pub struct Pads {
    ports: [Option<Reported>; PORTS],
    /// For how long the service buttons have been held.
    service_frames: u32,
}

impl Pads {
    /// Plugs in and pulls out pads, to match the front end's ports.
    pub fn plug(&mut self, has_pad: [bool; PORTS], cabinet: &mut Cabinet) {
        for (port, reported) in self.ports.iter_mut().enumerate() {
            if has_pad[port] == reported.is_some() {
                continue;
            }
            let name = name_of(port);
            let event = if has_pad[port] {
                Event::Plugged(vec![pad_in(port)])
            } else {
                Event::Unplugged(name.clone())
            };
            *reported = has_pad[port].then(|| Reported {
                name,
                buttons: Default::default(),
                axes: Default::default(),
            });
            cabinet.panel().handle(event);
            cabinet.host_status().controls = match cabinet.panel().pads().len() {
                0 => Err("the front end has no RetroPad on ports 1 and 2".into()),
                1 => Ok("1 RetroPad".into()),
                pads => Ok(format!("{pads} RetroPads")),
            };
        }
    }

    /// Tells the panel what has changed since the last frame.
    pub fn read(&mut self, front_end: &FrontEnd, panel: &mut Panel) {
        let is_held = |port, id| front_end.input(port, DEVICE_JOYPAD, 0, id) != 0;
        for (port, reported) in self.ports.iter_mut().enumerate() {
            let Some(Reported { name, buttons, axes }) = reported else { continue };
            for (was_held, (id, _)) in buttons.iter_mut().zip(BUTTONS) {
                let held = is_held(port, id);
                if std::mem::replace(was_held, held) != held {
                    panel.handle(Event::Button(name.clone(), id + 1, held));
                }
            }
            for (number, (last, (stick, id))) in (0..).zip(axes.iter_mut().zip(AXES)) {
                let value = front_end.input(port, DEVICE_ANALOG, stick, id);
                if std::mem::replace(last, value) != value {
                    panel.handle(Event::Axis(name.clone(), number, f32::from(value) / -f32::from(i16::MIN)));
                }
            }
        }
        let wants_service = SERVICE_BUTTONS.into_iter().all(|id| is_held(0, id));
        self.service_frames = if wants_service { self.service_frames.saturating_add(1) } else { 0 };
        if self.service_frames == SERVICE_FRAMES {
            panel.handle(Event::Command(Command::Service));
        }
    }
}
