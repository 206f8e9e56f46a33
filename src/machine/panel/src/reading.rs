//! What the closed switches mean in one frame: bindings first, then each device's usual layout.

use keyboard_types::Code;
use upright_board::{Controls, Direction, Point};

use crate::control::Control;
use crate::input::{Input, MouseButton, Switch};
use crate::keys::{self, Layout};
use crate::plan::Plan;
use crate::seats::SEATS;
use crate::station::Station;
use crate::{Aiming, Command, Frame, Make, Panel, Players, Preset, Stroke};

/// The switches that belong to neither seat.
const NOBODYS: [Controls; 2] = [Controls::COIN, Controls::START2];

/// A closed switch or chord that means something.
struct Closed {
    /// The first, of a chord.
    input: Input,
    station: Station,
    controls: Controls,
    /// Whether it closed in this frame.
    is_fresh: bool,
}

impl Panel {
    /// Turns keystrokes into text and commands.
    pub(crate) fn read_strokes(&mut self, strokes: &[Stroke], frame: &mut Frame) {
        let is_text = |input: &Input| match input {
            _ if self.panel_types && self.wiring.binds(input) => false,
            Input::Key(key) if self.context.initials => {
                !self.wiring.binds(input) && keys::serves_initials(*key)
            }
            Input::Key(key) => self.context.typing && keys::serves_text(*key),
            _ => false,
        };
        // Muted, so that the Enter that ends the text does not go on to be Start.
        self.switches.mute(is_text);
        let mut keyboard_used = false;
        for stroke in strokes {
            if stroke.key.map_or(self.context.typing, |key| is_text(&Input::Key(key))) {
                if !stroke.repeat {
                    self.keyboard.typing_key = stroke.key;
                }
                frame.typed.extend(stroke.typed.iter().filter(|_| stroke.key == self.keyboard.typing_key));
                keyboard_used |= !stroke.typed.is_empty();
            } else if let Some(command) = self.command(stroke) {
                frame.commands.push(command);
                keyboard_used |= matches!(command, Command::Pause | Command::Back);
            }
        }
        if !self.context.typing && !self.context.initials {
            self.keyboard.typing_key = None;
        }
        if keyboard_used {
            self.last_used = Some(Station::Keyboard);
        }
    }

    pub(crate) fn command(&self, stroke: &Stroke) -> Option<Command> {
        let key = stroke.key.filter(|key| !self.wiring.binds(&Input::Key(*key)))?;
        let command = keys::command(key)?;
        let may_repeat = matches!(command, Command::VolumeUp | Command::VolumeDown | Command::StepOne);
        (may_repeat || !stroke.repeat).then_some(command)
    }

    /// Gives each closed switch to its seat.
    pub(crate) fn read_switches(&mut self, players_changed: bool, frame: &mut Frame) {
        for (_, chord) in self.wiring.chords().filter(|(control, _)| *control == Control::Service) {
            if self.switches.frames_closed(chord) == 1 {
                frame.commands.push(Command::Service);
                self.switches.mute(|input| chord.contains(input));
            }
        }
        for input in self.switches.pressed() {
            if let Input::Pad(name, Switch::Button(_)) = input
                && let Some(pad) = self.pads.iter_mut().find(|pad| pad.name == *name)
            {
                pad.proven = true;
            }
        }
        self.follow_players(players_changed);
        let plan = self.plan(self.context.players);

        let mut fires = [None; SEATS];
        for Closed { input, station, controls, is_fresh } in self.closed_controls(&plan) {
            // A Start that is still held may have changed seats, where it would pass for a new press.
            if controls == Controls::START && players_changed && !is_fresh {
                self.switches.mute(|other| *other == input);
                continue;
            }
            let seat = match controls {
                Controls::START => self.seat_of_start(&station, &plan),
                _ if NOBODYS.contains(&controls) => 0,
                _ => plan.seat_of(&station),
            };
            if controls == Controls::A
                && self.context.twin_stick
                && self.aiming(&station, &plan) == Aiming::Button
            {
                fires[usize::from(seat)] = Some(Aiming::Button);
            } else {
                frame.seats[usize::from(seat)] |= controls;
            }
            self.note_use(&station, seat, controls, is_fresh);
            // A friend may put in a coin without taking over the prompts of a game.
            if is_fresh && (controls != Controls::COIN || plan.players == Players::Anyone) {
                self.last_used_a_key = matches!(input, Input::Key(_));
                self.last_used = Some(station);
            }
        }
        if self.context.twin_stick {
            self.aim_with_one_stick(&plan, fires, frame);
        }
        if !self.context.typing {
            self.panel_types = matches!(self.last_used, Some(Station::Wired(_)));
        }
    }

    fn aim_with_one_stick(&mut self, plan: &Plan, by_button: [Option<Aiming>; SEATS], frame: &mut Frame) {
        for (seat, controls) in (0..).zip(&mut frame.seats) {
            let aiming = self.station_in(plan, seat).map(|station| self.aiming(station, plan));
            let fires = by_button[usize::from(seat)].or(aiming.filter(|aiming| *aiming == Aiming::Automatic));
            let aim = self.facings[usize::from(seat)].aim(controls.movement(), fires);
            if !controls.has(Controls::AIM) {
                *controls |= aim;
            }
        }
    }

    fn closed_controls(&self, plan: &Plan) -> Vec<Closed> {
        let mut closed = Vec::new();
        for (control, chord) in self.wiring.chords() {
            let frames = self.switches.frames_closed(chord);
            if frames > 0 && !self.wiring.yields(control, chord, plan.favoured) {
                let station = Station::Wired(control.seat().unwrap_or(0));
                closed.push(Closed {
                    input: chord[0].clone(),
                    station,
                    controls: control.switch(),
                    is_fresh: frames == 1,
                });
            }
        }
        for (input, frames) in self.switches.closed() {
            if let Some((station, controls)) = self.usual_meaning(input, plan) {
                closed.push(Closed { input: input.clone(), station, controls, is_fresh: frames == 1 });
            }
        }
        closed.retain(|closed| !closed.controls.is_empty());
        closed
    }

    /// Whether a coin switch has closed in this frame. An unknown pad's is only a guess, and does not count.
    pub(crate) fn coin_dropped(&self) -> bool {
        let is_a_guess = |station: &Station| match station {
            Station::Pad(name) => self.pad(name).is_some_and(|pad| pad.make == Make::Unknown),
            _ => false,
        };
        let closed = self.closed_controls(&self.plan(Players::Anyone));
        closed.iter().any(|closed| {
            closed.is_fresh && closed.controls == Controls::COIN && !is_a_guess(&closed.station)
        })
    }

    fn usual_meaning(&self, input: &Input, plan: &Plan) -> Option<(Station, Controls)> {
        match input {
            _ if self.wiring.binds(input) => None,
            Input::Key(key) => Some(self.key_meaning(*key, plan)),
            Input::Mouse(button) => Some((Station::Keyboard, self.mouse_meaning(*button, plan))),
            Input::Touch(place) => Some((Station::Touch, Controls::NAMED[*place].0)),
            Input::Pad(name, _) if self.wiring.takes_over(name) => None,
            Input::Pad(name, switch) => {
                let pad = self.pad(name)?;
                let faces_aim = self.context.twin_stick && pad.can_aim();
                Some((Station::Pad(name.clone()), pad.roles.get(switch)?.controls(faces_aim)))
            }
        }
    }

    fn key_meaning(&self, key: Code, plan: &Plan) -> (Station, Controls) {
        let first = Layout::first(self.settings.preset, self.context.twin_stick, plan.splits_keyboard);
        let controls = first.controls(key);
        if controls.is_empty() && plan.splits_keyboard {
            return (Station::SecondKeys, Layout::second().controls(key));
        }
        // Whoever has bound a stick and no Start has only the keyboard's, and it must not make them a second player.
        let lends_start = controls == Controls::START
            && self.wiring.first_chord(Control::START).is_none()
            && self.wiring.keeps(0, Controls::MOVE, plan.favoured);
        (if lends_start { Station::Wired(0) } else { Station::Keyboard }, controls)
    }

    fn mouse_meaning(&self, button: MouseButton, plan: &Plan) -> Controls {
        match button {
            _ if self.settings.preset != Preset::Mouse => Controls::NONE,
            MouseButton::Left if self.context.twin_stick => {
                let (Some(from), Some(to)) = (self.context.aim_from, self.sight(plan)) else {
                    return Controls::NONE;
                };
                Direction::nearest(to.x - from.x, to.y - from.y).map_or(Controls::NONE, Controls::aiming)
            }
            MouseButton::Left => Controls::A,
            MouseButton::Right => Controls::B,
            MouseButton::Middle => Controls::NONE,
        }
    }

    /// Of two who play at once, a game says only where the first stands.
    pub(crate) fn mouse_aims(&self, plan: &Plan) -> bool {
        let is_the_seconds = plan.players == Players::Both && plan.seat_of(&Station::Keyboard) == 1;
        self.settings.preset == Preset::Mouse && !is_the_seconds
    }

    /// Where the mouse points, while it aims.
    pub(crate) fn sight(&self, plan: &Plan) -> Option<Point> {
        let is_aiming = self.context.twin_stick && self.context.aim_from.is_some() && self.mouse_aims(plan);
        self.pointer.filter(|_| is_aiming)
    }
}
