//! What prompts call the controls: the real keys or buttons of the device that a player is using.

use keyboard_types::Code;
use upright_board::{Controls, Direction};

use crate::control::{Control, WAYS};
use crate::input::{Input, Switch};
use crate::keys::{self, ARROWS, Cluster, Layout};
use crate::pad::{Make, Pad, Role};
use crate::plan::Plan;
use crate::station::Station;
use crate::{Aiming, Panel, PanelContext, Players};

/// Short names in capitals, all in the board's font. None where the device has no such control.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    /// The move stick.
    pub stick: Option<String>,
    /// The aim stick, or the button that fires in its place.
    pub aim: Option<String>,
    /// How a twin-stick game is aimed. In any other [`PanelContext`] it is [`Aiming::Stick`].
    pub aiming: Aiming,
    /// The first button.
    pub a: Option<String>,
    /// The second button.
    pub b: Option<String>,
    /// One-player start.
    pub start: Option<String>,
    /// Two-player start.
    pub start2: Option<String>,
    /// The coin slot.
    pub coin: Option<String>,
    /// What pauses a game.
    pub pause: Option<String>,
    /// What goes back, and from the top quits.
    pub back: Option<String>,
    /// What opens the service menu.
    pub service: Option<String>,
}

/// An input as the switch test and the wizard show it; a pad is its place among `pads`.
pub(crate) fn raw_name(input: &Input, pads: &[Pad]) -> String {
    let numbered = input.renamed(|name| Some(pads.iter().position(|pad| pad.name == *name)? + 1));
    numbered.map_or("unplugged pad".into(), |input| input.to_string()).to_uppercase()
}

/// What is printed on a switch of a known pad.
fn printed_name(pad: &Pad, switch: Switch) -> Option<&'static str> {
    let names = match pad.make {
        Make::Xbox => ["Y", "A", "X", "B", "BACK", "START"],
        Make::Sony => ["TRIANGLE", "CROSS", "SQUARE", "CIRCLE", "SHARE", "OPTIONS"],
        Make::Nintendo => ["X", "B", "Y", "A", "MINUS", "PLUS"],
        Make::RetroPad => ["X", "B", "Y", "A", "SELECT", "START"],
        Make::Unknown => return None,
    };
    let mut roles = WAYS.map(Role::Face).into_iter().chain([Role::Back, Role::Start]);
    roles.position(|role| pad.roles.get(&switch) == Some(&role)).map(|place| names[place])
}

fn button_name(pad: &Pad, role: Role) -> Option<String> {
    let switch = pad.switch_with(role)?;
    Some(printed_name(pad, switch).map_or_else(|| switch.to_string().to_uppercase(), String::from))
}

fn touch_legend() -> Legend {
    let named = |name: &str| Some(name.to_owned());
    Legend {
        stick: named("LEFT THUMB"),
        aim: named("RIGHT THUMB"),
        a: named("A"),
        b: named("B"),
        start: named("START"),
        coin: named("COIN"),
        pause: named("START"),
        ..Legend::default()
    }
}

impl Panel {
    /// The names of the controls on the device that was last used. While one seat plays, it is one of that seat's.
    pub fn legend(&self, context: PanelContext) -> Legend {
        let plan = self.plan(context.players);
        let playing = context.players.seat();
        let is_heeded = |station: &&Station| {
            plan.has(station) && playing.is_none_or(|seat| plan.seat_of(station) == seat)
        };
        let last_used = self.last_used.as_ref().filter(is_heeded);
        let station = last_used.or_else(|| self.station_in(&plan, playing.unwrap_or(0)));
        self.legend_of(station.unwrap_or(&Station::Keyboard), &plan, context)
    }

    /// The names of one seat's controls: under [`Players::Both`] those that it is dealt, and else those of its turn.
    /// For a seat that may join they are those that it would get, and `start` is how it joins.
    pub fn seat_legend(&self, context: PanelContext, seat: u8) -> Legend {
        let plan = match context.players {
            Players::Joinable(playing) if playing != seat => {
                self.plan_for_both(self.dealt_on_joining(playing))
            }
            Players::Joinable(_) | Players::Both => self.plan(context.players),
            Players::Anyone | Players::One(_) => self.plan(Players::One(seat)),
        };
        match self.station_in(&plan, seat) {
            Some(station) => self.legend_of(station, &plan, context),
            None => Legend::default(),
        }
    }

    fn legend_of(&self, station: &Station, plan: &Plan, context: PanelContext) -> Legend {
        let mut legend = match station {
            Station::Wired(player) => self.wired_legend(*player, plan),
            Station::Pad(name) => self.pad(name).map(|pad| self.pad_legend(pad)).unwrap_or_default(),
            Station::Touch => touch_legend(),
            Station::Keyboard | Station::SecondKeys => self.keyboard_legend(station, plan, context),
        };
        if context.twin_stick {
            legend.aiming = self.aiming(station, plan);
            if legend.aiming == Aiming::Button {
                legend.aim = legend.a.take();
            }
        }
        legend
    }

    fn key_name(&self, key: Code) -> String {
        self.keyboard
            .letters
            .get(&key)
            .map_or_else(|| keys::name(key).unwrap_or("?").to_uppercase(), char::to_string)
    }

    /// Four keys as players say them: up, left, down, right, as in WASD.
    fn cluster_name(&self, cluster: Cluster) -> String {
        use Code::{KeyM, KeyX};
        let [up, down, left, right] = cluster;
        // A diamond is read row by row, as in ESDX.
        let order =
            if matches!(down, KeyX | KeyM) { [up, left, right, down] } else { [up, left, down, right] };
        match order.map(|key| self.key_name(key)) {
            _ if cluster == ARROWS => "ARROWS".into(),
            names if names.iter().all(|name| name.len() == 1) => names.concat(),
            names if names.iter().all(|name| name.starts_with("NUMPAD")) => "NUMPAD".into(),
            _ => "KEYS".into(),
        }
    }

    /// Where a key has been bound to another job, the panel's control for the old job is named.
    fn keyboard_legend(&self, station: &Station, plan: &Plan, context: PanelContext) -> Legend {
        let is_free = |key: &Code| !self.wiring.binds(&Input::Key(*key));
        let key = |keys: &[Code]| keys.iter().copied().find(is_free).map(|key| self.key_name(key));
        let cluster = |clusters: &[Cluster]| {
            clusters.iter().find(|keys| keys.iter().all(is_free)).map(|keys| self.cluster_name(*keys))
        };
        let preset = self.settings.preset;
        let (layout, wired) = match station {
            Station::SecondKeys => (Layout::second(), self.wired_legend(1, plan)),
            _ => {
                (Layout::first(preset, context.twin_stick, plan.splits_keyboard), self.wired_legend(0, plan))
            }
        };
        let stick =
            if context.typing || context.initials { cluster(&[ARROWS]) } else { cluster(&layout.moving) };
        let mouse_aims = self.mouse_aims(plan) && *station == Station::Keyboard;
        let aim = if mouse_aims { Some("MOUSE".into()) } else { cluster(&layout.aiming) };
        Legend {
            stick: stick.or(wired.stick),
            aim: aim.or(wired.aim),
            aiming: Aiming::Stick,
            a: key(layout.a).or(wired.a),
            b: key(layout.b).or(wired.b),
            start: key(layout.start).or(wired.start),
            start2: key(&[keys::START2]).or(wired.start2),
            coin: key(&keys::COINS).or(wired.coin),
            pause: key(&[Code::KeyP, Code::Pause]),
            back: key(&[Code::Escape]),
            service: key(&[Code::F2]).or(wired.service),
        }
    }

    fn pad_legend(&self, pad: &Pad) -> Legend {
        let two_sticks = pad.has(Role::Aim(Direction::Up));
        let second = self.pad_in_seat(1).filter(|_| self.seat_is_filled(0));
        let start = button_name(pad, Role::Start);
        Legend {
            stick: pad
                .has(Role::Move(Direction::Up))
                .then(|| if two_sticks { "LEFT STICK" } else { "STICK" }.into()),
            aim: Some(if two_sticks { "RIGHT STICK" } else { "BUTTONS" }.into()),
            aiming: Aiming::Stick,
            a: button_name(pad, Role::Face(Direction::Down)),
            b: button_name(pad, Role::Face(Direction::Right)),
            start2: second
                .and_then(|second| button_name(second, Role::Start))
                .map(|start| format!("{start} ON PAD 2")),
            coin: button_name(pad, Role::Back),
            pause: start.clone(),
            start,
            back: None,
            service: self.bound_name(Control::Service, "SERVICE"),
        }
    }

    fn bound_name(&self, control: Control, job: &str) -> Option<String> {
        self.wiring.first_chord(control).map(|chord| self.chord_name(chord, job))
    }

    /// A bound key or a known pad's button by its own name. An encoder's is called by its `job`,
    /// which is what a cabinet has printed beside it.
    fn chord_name(&self, chord: &[Input], job: &str) -> String {
        let name = |input: &Input| match input {
            Input::Key(key) => Some(self.key_name(*key)),
            Input::Mouse(button) => Some(format!("{} CLICK", button.name().to_uppercase())),
            Input::Pad(pad, switch) => printed_name(self.pad(pad)?, *switch).map(String::from),
            Input::Touch(_) => None,
        };
        let names: Option<Vec<_>> = chord.iter().map(name).collect();
        names.map_or(job.into(), |names| names.join("+"))
    }

    fn wired_legend(&self, player: u8, plan: &Plan) -> Legend {
        let chord_of = |switch| {
            let mut kept = self.wiring.kept_by(player, plan.favoured);
            kept.find(|(control, _)| control.switch() == switch).map(|(_, chord)| chord.as_slice())
        };
        let button = |switch, job| chord_of(switch).map(|chord| self.chord_name(chord, job));
        let stick = |switch: fn(Direction) -> Controls, job: &str| match WAYS.map(|way| chord_of(switch(way)))
        {
            [None, None, None, None] => None,
            [
                Some([Input::Key(up)]),
                Some([Input::Key(down)]),
                Some([Input::Key(left)]),
                Some([Input::Key(right)]),
            ] => Some(self.cluster_name([*up, *down, *left, *right])),
            _ => Some(job.into()),
        };
        let pause = self.bound_name(Control::START, "START");
        let start2 = self.bound_name(Control::first(Controls::START2), "2P START");
        let is_beside_the_first = player == 1 && plan.players == Players::Both;
        Legend {
            stick: stick(Controls::moving, "STICK"),
            aim: stick(Controls::aiming, "AIM STICK"),
            aiming: Aiming::Stick,
            a: button(Controls::A, "BUTTON A"),
            b: button(Controls::B, "BUTTON B"),
            start: if is_beside_the_first { start2.clone() } else { pause.clone() },
            start2,
            coin: self.bound_name(Control::first(Controls::COIN), "COIN"),
            pause,
            back: self.last_used_a_key.then(|| "ESC".into()),
            service: self.bound_name(Control::Service, "SERVICE"),
        }
    }
}
