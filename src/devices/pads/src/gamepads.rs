//! Real pads, through the raw layer of gilrs: finds them, reports what they do, and makes them rumble.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use gilrs_core::{EventType, FfDevice, Gamepad, Gilrs};
use upright_panel::{Event, PadName};

use crate::identity;

const RUMBLE: Duration = Duration::from_millis(400);
const RUMBLE_STRENGTH: u16 = 0xc000;
/// From a plug or unplug until the pads are counted again.
const RECOUNT_DELAY: Duration = Duration::from_millis(500);

struct Connection {
    id: usize,
    name: PadName,
    node: String,
    motor: Option<FfDevice>,
    rumbles_until: Option<Instant>,
}

impl Connection {
    /// Linux stops the motor by itself when the time is up. Other systems must be told.
    fn run_motor(&mut self, strength: u16, length: Duration) {
        if let Some(motor) = &mut self.motor {
            motor.set_ff_state(strength, 0, length);
        }
        self.rumbles_until = (strength > 0).then(|| Instant::now() + length);
    }
}

pub(crate) struct Gamepads {
    gilrs: Gilrs,
    connections: Vec<Connection>,
    recount_at: Option<Instant>,
}

/// The ids of the pads that `gilrs` reports as plugged in, by their nodes.
fn connected(gilrs: &Gilrs) -> BTreeMap<String, usize> {
    let gamepads = (0..gilrs.last_gamepad_hint()).filter_map(|id| Some((id, gilrs.gamepad(id)?)));
    gamepads.filter(|(_, pad)| pad.is_connected()).map(|(id, pad)| (identity::node(id, pad), id)).collect()
}

impl Gamepads {
    pub fn open() -> Result<Self, String> {
        let gilrs = Gilrs::new().map_err(|error| error.to_string())?;
        Ok(Self { gilrs, connections: Vec::new(), recount_at: None })
    }

    pub fn has_node(&self, node: &str) -> bool {
        connected(&self.gilrs).contains_key(node)
    }

    /// Reports all that has happened since the last call.
    pub fn poll(&mut self, report: &mut impl FnMut(Event)) {
        // Of the pads that were there at the start, gilrs says nothing.
        if self.connections.is_empty() {
            self.follow_plugs(report);
        }
        while let Some(gilrs_core::Event { id, event, .. }) = self.gilrs.next_event() {
            if matches!(event, EventType::Connected | EventType::Disconnected) {
                self.follow_plugs(report);
                self.recount_at = cfg!(target_os = "linux").then(|| Instant::now() + RECOUNT_DELAY);
            } else if let Some(connection) = self.connections.iter().find(|connection| connection.id == id)
                && let Some(gamepad) = self.gilrs.gamepad(id)
                && let Some(event) = translate(gamepad, connection.name.clone(), event)
            {
                report(event);
            }
        }
        let now = Instant::now();
        if self.recount_at.take_if(|at| *at <= now).is_some() {
            self.recount(report);
        }
        for connection in &mut self.connections {
            if connection.rumbles_until.is_some_and(|until| until <= now) {
                connection.run_motor(0, Duration::ZERO);
            }
        }
    }

    /// Brings the connections into line with what gilrs reports as plugged in.
    fn follow_plugs(&mut self, report: &mut impl FnMut(Event)) {
        let mut ids = connected(&self.gilrs);
        self.connections.retain_mut(|connection| {
            let Some(id) = ids.remove(&connection.node) else {
                report(Event::Unplugged(connection.name.clone()));
                return false;
            };
            connection.id = id;
            true
        });
        let mut fresh: Vec<_> = ids.into_iter().collect();
        // The halves of a two-player encoder differ only in the order of their nodes.
        fresh.sort_by_key(|(node, _)| (node.len(), node.clone()));
        let mut pads = Vec::new();
        for (node, id) in fresh {
            let Some(gamepad) = self.gilrs.gamepad(id) else { continue };
            let name =
                identity::name(gamepad, |name| self.connections.iter().any(|known| known.name == *name));
            pads.push(identity::describe(gamepad, name.clone()));
            let motor = if gamepad.is_ff_supported() { gamepad.ff_device() } else { None };
            self.connections.push(Connection { id, name, node, motor, rumbles_until: None });
        }
        if !pads.is_empty() {
            report(Event::Plugged(pads));
        }
    }

    /// Of several plugs between two polls, gilrs on Linux reports one and keeps the rest until the
    /// next plug. So a second gilrs counts the pads, and takes over if the first is behind.
    fn recount(&mut self, report: &mut impl FnMut(Event)) {
        if let Ok(fresh) = Gilrs::new()
            && connected(&fresh).keys().ne(connected(&self.gilrs).keys())
        {
            self.gilrs = fresh;
            self.follow_plugs(report);
        }
    }

    /// Gives one jolt to those of `pads` that have a motor.
    pub fn rumble(&mut self, pads: &[PadName]) {
        for connection in self.connections.iter_mut().filter(|connection| pads.contains(&connection.name)) {
            connection.run_motor(RUMBLE_STRENGTH, RUMBLE);
        }
    }
}

fn translate(gamepad: &Gamepad, name: PadName, event: EventType) -> Option<Event> {
    match event {
        EventType::ButtonPressed(code) => Some(Event::Button(name, identity::button(code), true)),
        EventType::ButtonReleased(code) => Some(Event::Button(name, identity::button(code), false)),
        EventType::AxisValueChanged(value, code) => {
            let limits = gamepad.axis_info(code).filter(|limits| limits.min != limits.max)?;
            let travel = (value as f32 - limits.min as f32) / (limits.max as f32 - limits.min as f32);
            Some(Event::Axis(name, identity::number(code), travel.clamp(0.0, 1.0) * 2.0 - 1.0))
        }
        _ => None,
    }
}
