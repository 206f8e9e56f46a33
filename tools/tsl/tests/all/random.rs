//! Synthesizes random specifications, and holds the results to a direct reading of their formulas.

use std::collections::BTreeSet;

use fastrand::Rng;
use upright_tsl::{Failure, Machine, synthesize};

use crate::formula::{INPUTS, Moment, Specification, UPDATES};

fn specifications(count: u64) -> impl Iterator<Item = (Specification, Result<Machine, Failure>)> {
    (0..count).map(|seed| {
        let specification = Specification::random(&mut Rng::with_seed(seed));
        let outcome = synthesize(&specification.text());
        assert!(!matches!(outcome, Err(Failure::Refused(_))), "{outcome:?}\n{}", specification.text());
        (specification, outcome)
    })
}

pub fn machines(count: u64) -> impl Iterator<Item = (Specification, Machine)> {
    specifications(count).filter_map(|(specification, outcome)| Some((specification, outcome.ok()?)))
}

pub fn step(machine: &Machine, state: usize, inputs: usize) -> (Moment, usize) {
    let answer =
        machine.step(state, |term| inputs >> INPUTS.iter().position(|each| *each == term).unwrap() & 1 == 1);
    let updates =
        [0, 1].map(|cell| UPDATES[cell].iter().position(|each| *each == answer.updates[cell]).unwrap());
    (Moment { inputs, updates }, answer.next)
}

/// An endless run, as its steps and the one from which they repeat: random inputs, then a random cycle of them.
fn endless_run(specification: &Specification, machine: &Machine, rng: &mut Rng) -> (Vec<Moment>, usize) {
    let mut inputs = |count, first| {
        (0..rng.usize(1..=count)).map(|_| rng.choice(specification.allowed(first)).unwrap()).collect()
    };
    let [first, opening, cycle]: [Vec<_>; 3] = [inputs(1, true), inputs(8, false), inputs(4, false)];
    let (mut run, mut state, mut laps) = (Vec::new(), 0, Vec::new());
    let mut stretch = [first, opening].concat();
    loop {
        for inputs in stretch {
            let moment;
            (moment, state) = step(machine, state, inputs);
            run.push(moment);
        }
        if let Some(&(_, again)) = laps.iter().find(|(earlier, _)| *earlier == state) {
            return (run, again);
        }
        laps.push((state, run.len()));
        stretch = cycle.clone();
    }
}

#[test]
fn machines_keep_their_guarantees_on_random_inputs() {
    let (mut rng, mut with_memory) = (Rng::with_seed(1), 0);
    for (specification, machine) in machines(2000) {
        with_memory += usize::from(machine.states() > 1);
        for _ in 0..25 {
            let (run, again) = endless_run(&specification, &machine, &mut rng);
            assert!(
                specification.holds_on(&run, again),
                "{}{run:?} again from {again}",
                specification.text()
            );
        }
    }
    assert!(with_memory > 300, "only {with_memory} machines have more than one state");
}

#[test]
fn no_two_states_behave_alike() {
    for (specification, machine) in machines(1000) {
        let states = 0..machine.states();
        let mut classes = vec![0; states.len()];
        for _ in states.clone() {
            let behaviour = |state| -> Vec<_> {
                let steps =
                    specification.allowed(false).into_iter().map(|inputs| step(&machine, state, inputs));
                steps.map(|(moment, next)| (moment.updates, classes[next])).collect()
            };
            let behaviours: Vec<_> = states.clone().map(behaviour).collect();
            classes = behaviours
                .iter()
                .map(|one| behaviours.iter().position(|other| one == other).unwrap())
                .collect();
        }
        assert_eq!(BTreeSet::from_iter(classes).len(), states.len(), "{}", specification.text());
    }
}

/// Makes the first step fixed: `inputs` are assumed, and `updates` demanded.
fn can_open_with(specification: &Specification, inputs: usize, updates: [usize; 2]) -> bool {
    let literal = |(bit, term)| format!("{}{term};", if inputs >> bit & 1 == 1 { "" } else { "!" });
    let assumed: String = INPUTS.iter().enumerate().map(literal).collect();
    let (c, d) = (UPDATES[0][updates[0]], UPDATES[1][updates[1]]);
    synthesize(&format!("{} assume {{ {assumed} }} guarantee {{ {c}; {d}; }}", specification.text())).is_ok()
}

#[test]
fn the_first_answer_is_the_most_preferred_that_wins() {
    for (specification, machine) in machines(200) {
        for inputs in specification.allowed(true) {
            let mut in_order = (0..UPDATES[0].len()).flat_map(|c| (0..UPDATES[1].len()).map(move |d| [c, d]));
            let preferred = in_order.find(|&updates| can_open_with(&specification, inputs, updates));
            assert_eq!(preferred, Some(step(&machine, 0, inputs).0.updates), "{}", specification.text());
        }
    }
}

#[test]
fn a_clash_names_guarantees_that_are_enough_and_all_needed() {
    let mut several = 0;
    for (specification, outcome) in specifications(1000) {
        let Err(Failure::Unrealizable(clash)) = outcome else { continue };
        let named: Vec<_> =
            clash.guarantees.iter().map(|each| each.line - Specification::FIRST_LINE).collect();
        let realizable_without = |dropped| {
            synthesize(&specification.text_of(|index| named.contains(&index) && Some(index) != dropped))
                .is_ok()
        };
        assert!(!realizable_without(None), "{}", specification.text());
        assert!(named.iter().all(|&index| realizable_without(Some(index))), "{}", specification.text());
        several += usize::from(named.len() > 1);
    }
    assert!(several > 30, "only {several} clashes are between guarantees");
}
