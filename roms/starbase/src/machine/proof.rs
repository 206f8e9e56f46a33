//! Model-checks the machine with stateright.
//!
//! No operation reads the route, and routes multiply without end in sight, so states that differ in
//! nothing else are explored once. The invariants are still tested on the whole machine after every
//! operation, and their verdict is part of a state's identity, so that no breach is merged away.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::sync::Mutex;

use stateright::{Checker, Model, Property};

use super::*;

type Rule = fn(&mut Machine, Operation) -> Option<Report>;

struct Flight {
    power: u32,
    rule: Rule,
    /// The pairs of position and power that the checker has come to.
    reached: Mutex<BTreeSet<(Square, u32)>>,
}

#[derive(Clone, Debug)]
struct State {
    machine: Machine,
    report: Option<Report>,
    /// The way that the last operation went, if it was a successful move.
    moved: Option<Direction>,
    /// One bit for each of `INVARIANTS` that does not hold.
    breaches: u8,
}

impl State {
    fn new(machine: Machine, report: Option<Report>, moved: Option<Direction>) -> Self {
        let breaches = (0..).zip(INVARIANTS).map(|(n, (_, holds))| u8::from(!holds(&machine)) << n).sum();
        Self { machine, report, moved, breaches }
    }

    fn identity(&self) -> impl Hash + Eq {
        let Machine { ship, power, collisions, .. } = self.machine;
        (ship, power, collisions, self.report, self.moved, self.breaches)
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

/// Every operation, with some that no precondition allows.
fn operations() -> impl Iterator<Item = Operation> {
    let targets = Square::all().chain([Square::new(0, 1), Square::new(12, 8)]);
    Direction::ALL.map(Operation::Move).into_iter().chain(targets.map(Operation::Warp))
}

fn keeps<const N: usize>() -> Property<Flight> {
    Property::always(INVARIANTS[N].0, |_, state: &State| state.breaches & 1 << N == 0)
}

/// Whether the operation is carried out and changes something.
fn has_effect(flight: &Flight, machine: &Machine, operation: Operation) -> bool {
    let mut after = machine.clone();
    (flight.rule)(&mut after, operation);
    after != *machine
}

impl Model for Flight {
    type State = State;
    type Action = Operation;

    fn init_states(&self) -> Vec<State> {
        vec![State::new(Machine::new(Chart::classic(), self.power), None, None)]
    }

    fn actions(&self, state: &State, actions: &mut Vec<Operation>) {
        self.reached.lock().unwrap().insert((state.machine.ship, state.machine.power));
        if state.breaches == 0 {
            actions.extend(operations().filter(|&operation| state.machine.allows(operation)));
        }
    }

    fn next_state(&self, state: &State, operation: Operation) -> Option<State> {
        let mut machine = state.machine.clone();
        let report = (self.rule)(&mut machine, operation);
        let moved = match (operation, report) {
            (Operation::Move(direction), Some(Report::Moved)) => Some(direction),
            _ => None,
        };
        Some(State::new(machine, report, moved))
    }

    fn properties(&self) -> Vec<Property<Self>> {
        type P = Property<Flight>;
        let invariants: [fn() -> P; INVARIANTS.len()] =
            [keeps::<0>, keeps::<1>, keeps::<2>, keeps::<3>, keeps::<4>, keeps::<5>, keeps::<6>, keeps::<7>];
        let others = [
            P::always("stuck exactly when over", |flight, State { machine, .. }| {
                let live = operations().any(|operation| has_effect(flight, machine, operation));
                live == (machine.mission() == Mission::NotOver)
            }),
            P::sometimes("move up", |_, state| state.moved == Some(Direction::Up)),
            P::sometimes("move down", |_, state| state.moved == Some(Direction::Down)),
            P::sometimes("move left", |_, state| state.moved == Some(Direction::Left)),
            P::sometimes("move right", |_, state| state.moved == Some(Direction::Right)),
            P::sometimes("moved", |_, state| state.report == Some(Report::Moved)),
            P::sometimes("warped", |_, state| state.report == Some(Report::Warped)),
            P::sometimes("out of bounds", |_, state| state.report == Some(Report::OutOfBounds)),
            P::sometimes("asteroid hit", |_, state| state.report == Some(Report::AsteroidHit)),
            P::sometimes("asteroid present", |_, state| state.report == Some(Report::AsteroidPresent)),
            P::sometimes("insufficient power", |_, state| state.report == Some(Report::InsufficientPower)),
            P::sometimes("lost", |_, state| state.machine.mission() == Mission::Lost),
            P::sometimes("won with no move left", |_, State { machine, .. }| {
                machine.mission() == Mission::Won && machine.power < MOVE_COST
            }),
        ];
        invariants.map(|property| property()).into_iter().chain(others).collect()
    }
}

/// Proves every property at one starting power; returns the reachable pairs of position and power.
fn prove(power: u32) -> BTreeSet<(Square, u32)> {
    let flight = Flight { power, rule: Machine::operate, reached: Mutex::default() };
    let checker = flight.checker().spawn_bfs().join();
    checker.assert_properties();
    checker.model().reached.lock().unwrap().clone()
}

fn won(pairs: &BTreeSet<(Square, u32)>) -> usize {
    pairs.iter().filter(|(ship, _)| *ship == Chart::classic().starbase).count()
}

#[test]
fn at_power_100_there_are_1253_pairs_and_17_are_won() {
    let pairs = prove(100);
    assert_eq!((pairs.len(), won(&pairs)), (1253, 17));
}

#[test]
fn at_power_200_there_are_2713_pairs_and_37_are_won() {
    let pairs = prove(200);
    assert_eq!((pairs.len(), won(&pairs)), (2713, 37));
}

#[test]
fn powers_that_five_does_not_divide_are_as_sound() {
    for power in 101..=104 {
        // More than at 100, since a last crash leaves 0 where every other way leaves the remainder.
        assert_eq!(prove(power).len(), 1289, "at power {power}");
    }
}

/// A state that `rule` reaches and that breaks the property.
fn counterexample(property: &'static str, rule: Rule) -> State {
    let checker = Flight { power: 100, rule, reached: Mutex::default() }.checker().spawn_bfs().join();
    checker.discovery(property).expect("the broken rule is caught").last_state().clone()
}

#[test]
fn a_warp_that_lands_on_asteroids_is_caught() {
    let state = counterexample("ship_clear_of_asteroids", |machine, operation| match operation {
        _ if machine.broken_invariant().is_some() => None,
        Operation::Warp(target) if machine.allows(operation) && machine.power >= WARP_COST => {
            machine.arrive(target, WARP_COST);
            Some(Report::Warped)
        }
        _ => machine.operate(operation),
    });
    assert_eq!(state.report, Some(Report::Warped));
}

#[test]
fn a_crash_that_costs_nothing_is_caught() {
    let state = counterexample("all_is_paid_for", |machine, operation| {
        machine.broken_invariant().is_none().then_some(())?;
        let power = machine.power;
        let report = machine.operate(operation);
        if report == Some(Report::AsteroidHit) {
            machine.power = power;
        }
        report
    });
    assert_eq!(state.report, Some(Report::AsteroidHit));
}

#[test]
fn a_ship_that_cannot_spend_its_last_power_is_caught() {
    let State { machine, .. } = counterexample("stuck exactly when over", |machine, operation| {
        if machine.power > MOVE_COST { machine.operate(operation) } else { None }
    });

    assert_eq!((machine.power, machine.mission()), (MOVE_COST, Mission::NotOver));
}
