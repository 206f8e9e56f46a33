//! One pad: what its switches do until the wizard says otherwise, and when an axis closes one.

use std::collections::BTreeMap;

use upright_board::{Controls, Direction};

use crate::axis::Axis;
use crate::control::WAYS;
use crate::hat;
use crate::input::{Input, PadName, Switch};
use crate::switches::Switches;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// A stick opens again at this part of the push that closed it.
const OPENS_AT: f32 = 0.8;
/// An axis's share of the push at which its switch closes and opens. They lie either side of
/// sin 22.5°, which gives the eight directions equal slices.
const SHARE_CLOSES_AT: f32 = 0.41;
const SHARE_OPENS_AT: f32 = 0.35;

/// What a switch is on a pad of the usual shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The left stick or the d-pad.
    Move(Direction),
    /// The right stick.
    Aim(Direction),
    /// A face button, by its place in the diamond.
    Face(Direction),
    /// Back, Share or Minus.
    Back,
    /// Start, Options or Plus.
    Start,
}

impl Role {
    pub(crate) fn controls(self, faces_aim: bool) -> Controls {
        match self {
            Self::Move(way) => Controls::moving(way),
            Self::Aim(way) => Controls::aiming(way),
            Self::Face(way) if faces_aim => Controls::aiming(way),
            Self::Face(Direction::Down) => Controls::A,
            Self::Face(Direction::Right) => Controls::B,
            Self::Face(_) => Controls::NONE,
            Self::Back => Controls::COIN,
            Self::Start => Controls::START,
        }
    }
}

/// Whose names are printed on the buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Make {
    /// A, B, X and Y from the bottom, which most other makers copy.
    Xbox,
    /// Cross, circle, square and triangle.
    Sony,
    /// B, A, Y and X from the bottom.
    Nintendo,
    /// A libretro front end's pad: B, A, Y and X from the bottom, with Select and Start.
    RetroPad,
    /// Its layout is a guess.
    Unknown,
}

impl Make {
    /// That of a pad with a known layout, by its maker's USB id.
    pub fn of_vendor(vendor: Option<u16>) -> Self {
        match vendor {
            Some(SONY) => Self::Sony,
            Some(NINTENDO) => Self::Nintendo,
            _ => Self::Xbox,
        }
    }
}

/// A pad or an arcade encoder: a host describes it once, in [`Event::Plugged`](crate::Event::Plugged).
#[derive(Clone, Debug)]
pub struct Pad {
    pub(crate) name: PadName,
    /// The model, as the system spells it.
    pub(crate) title: String,
    pub(crate) make: Make,
    /// Whether it can rumble.
    pub has_motor: bool,
    pub(crate) roles: BTreeMap<Switch, Role>,
    /// The pairs of axes that are one stick.
    sticks: Vec<[u32; 2]>,
    /// Axes that rest at their minus end.
    triggers: Vec<u32>,
    /// Whether its host may report a hat as one axis, and the axis that has shown itself to be one.
    may_have_hat_axis: bool,
    hat_axis: Option<u32>,
    pub(crate) seat: Option<u8>,
    /// Whether the wizard has been offered since it was plugged in.
    pub(crate) offered: bool,
    /// Whether it is surely something that a person plays with. Some keyboards, lamps and sensors
    /// pass for unknown pads, and must not take a player's turn or name the prompts.
    pub(crate) proven: bool,
    /// Those that have moved.
    axes: BTreeMap<u32, Axis>,
}

impl Pad {
    /// A pad with no layout yet.
    pub fn new(name: PadName, title: &str, make: Make) -> Self {
        Self {
            name,
            title: title.split_whitespace().collect::<Vec<_>>().join(" "),
            make,
            has_motor: false,
            roles: BTreeMap::new(),
            sticks: Vec::new(),
            triggers: Vec::new(),
            may_have_hat_axis: false,
            hat_axis: None,
            seat: None,
            offered: false,
            proven: make != Make::Unknown,
            axes: BTreeMap::new(),
        }
    }

    /// A pad of the web's Gamepad API, from its `id` and `index`, and whether its `mapping` is
    /// `"standard"`. Report `axes[i]` as axis `i`, and `buttons[i]` as button `i + 1`.
    pub fn from_gamepad_api(id: &str, index: u32, is_standard: bool) -> Self {
        const FIRST_DPAD_BUTTON: u32 = 13;
        // Chromium writes "Name (Vendor: 054c Product: 09cc)", and Firefox "054c-09cc-Name".
        let is_by = |vendor: &u16| {
            id.contains(&format!("Vendor: {vendor:04x}")) || id.starts_with(&format!("{vendor:04x}-"))
        };
        let make = if is_standard {
            Make::of_vendor([SONY, NINTENDO].into_iter().find(is_by))
        } else {
            Make::Unknown
        };
        let mut pad = Self::new(PadName::new(&format!("{id} @ {index}")), id, make);
        pad.lay_out_stick([0, 1], Role::Move);
        pad.lay_out_numbered_buttons();
        if is_standard {
            pad.lay_out_stick([2, 3], Role::Aim);
            for (number, way) in (FIRST_DPAD_BUTTON..).zip(WAYS) {
                pad.lay_out(Switch::Button(number), Role::Move(way));
            }
        } else {
            pad.may_have_hat_axis = true;
            pad.lay_out_stick(hat::AXES, Role::Move);
        }
        pad
    }

    /// What its events call it.
    pub fn name(&self) -> &PadName {
        &self.name
    }

    /// Gives a switch its role.
    pub fn lay_out(&mut self, switch: Switch, role: Role) {
        self.roles.insert(switch, role);
    }

    /// Says that two axes are one stick, which then has a round dead zone and eight equal slices.
    pub fn pair_axes(&mut self, stick: [u32; 2]) {
        self.sticks.push(stick);
    }

    /// Makes one stick of an axis that grows to the right and one that grows downwards.
    pub fn lay_out_stick(&mut self, [x, y]: [u32; 2], role: fn(Direction) -> Role) {
        let halves = [Switch::Minus(y), Switch::Plus(y), Switch::Minus(x), Switch::Plus(x)];
        self.roles.extend(halves.into_iter().zip(WAYS.map(role)));
        self.pair_axes([x, y]);
    }

    /// Says that `axis` rests at its minus end.
    pub fn lay_out_trigger(&mut self, axis: u32) {
        self.triggers.push(axis);
    }

    /// Makes buttons 1 to 4 the face buttons, 9 Back and 10 Start, as encoders most often print them.
    pub fn lay_out_numbered_buttons(&mut self) {
        use Direction::{Down, Left, Right, Up};
        for (number, way) in (1..).zip([Down, Right, Left, Up]) {
            self.lay_out(Switch::Button(number), Role::Face(way));
        }
        self.lay_out(Switch::Button(9), Role::Back);
        self.lay_out(Switch::Button(10), Role::Start);
    }

    /// The first switch that has this role.
    pub fn switch_with(&self, role: Role) -> Option<Switch> {
        self.roles.iter().find(|(_, other)| **other == role).map(|(switch, _)| *switch)
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        self.switch_with(role).is_some()
    }

    /// Whether it has a right stick, or all four face buttons to stand in for one.
    pub(crate) fn can_aim(&self) -> bool {
        self.has(Role::Aim(Direction::Up)) || WAYS.into_iter().all(|way| self.has(Role::Face(way)))
    }

    /// Runs one frame.
    pub(crate) fn advance(&mut self) {
        self.axes.values_mut().for_each(Axis::advance);
    }

    /// The axes of which the layout says nothing.
    fn loose_axes(&self) -> impl Iterator<Item = (u32, &Axis)> {
        let is_loose = |number: &u32| {
            !self.triggers.contains(number) && !self.roles.contains_key(&Switch::Plus(*number))
        };
        self.axes.iter().map(|(number, axis)| (*number, axis)).filter(move |(number, _)| is_loose(number))
    }

    /// The halves of axes that have been seen to be closed at rest.
    pub(crate) fn resting_inputs(&self) -> impl Iterator<Item = Input> {
        self.loose_axes().filter_map(|(number, axis)| {
            let half = if axis.rests_at()? < 0.0 { Switch::Minus(number) } else { Switch::Plus(number) };
            Some(Input::Pad(self.name.clone(), half))
        })
    }

    pub(crate) fn may_be_pulling_a_trigger(&self) -> bool {
        self.loose_axes().any(|(_, axis)| axis.may_be_crossing())
    }

    fn push_of(&self, stick: &[u32]) -> f32 {
        stick.iter().filter_map(|axis| self.axes.get(axis)).map(|axis| axis.value.powi(2)).sum::<f32>().sqrt()
    }

    pub(crate) fn furthest_push(&self) -> u8 {
        let furthest = self.sticks.iter().map(|stick| self.push_of(stick)).fold(0.0, f32::max);
        (furthest.min(1.0) * 100.0).round() as u8
    }

    /// Takes an axis's new value, as its host reports it.
    pub(crate) fn report_axis(&mut self, axis: u32, value: f32, dead_zone: u8, switches: &mut Switches) {
        if self.may_have_hat_axis && self.hat_axis.is_none() && hat::is_at_rest(value) {
            // A hat that was held as the pad appeared has passed for a plain axis until now.
            self.move_axis(axis, 0.0, dead_zone, switches);
            self.axes.remove(&axis);
            self.hat_axis = Some(axis);
        }
        if self.hat_axis != Some(axis) {
            return self.move_axis(axis, value, dead_zone, switches);
        }
        for (axis, value) in hat::AXES.into_iter().zip(hat::push(value)) {
            self.move_axis(axis, value, dead_zone, switches);
        }
    }

    /// Opens and closes the switches of an axis that has moved, and of the other axis of its stick.
    fn move_axis(&mut self, axis: u32, value: f32, dead_zone: u8, switches: &mut Switches) {
        let value = if self.triggers.contains(&axis) { (value + 1.0) / 2.0 } else { value };
        self.axes.entry(axis).or_insert(Axis::first_seen_at(value)).move_to(value);
        let alone = [axis];
        let stick = self.sticks.iter().find(|stick| stick.contains(&axis)).map_or(&alone[..], |stick| stick);
        let value = |axis: &u32| self.axes.get(axis).map_or(0.0, |axis| axis.value);
        let input = |switch| Input::Pad(self.name.clone(), switch);
        let halves = stick
            .iter()
            .flat_map(|axis| [(Switch::Plus(*axis), value(axis)), (Switch::Minus(*axis), -value(axis))]);

        let (push, closes_at) = (self.push_of(stick), f32::from(dead_zone) / 100.0);
        let was_pushed = halves.clone().any(|(switch, _)| switches.is_held(&input(switch)));
        let pushed = push >= if was_pushed { closes_at * OPENS_AT } else { closes_at };
        for (switch, along) in halves {
            let share = if switches.is_held(&input(switch)) { SHARE_OPENS_AT } else { SHARE_CLOSES_AT };
            switches.set(input(switch), pushed && along >= share * push);
        }
    }
}
