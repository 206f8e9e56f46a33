//! Turns a BDD over the inputs into a condition that a person can read.

use biodivine_lib_bdd::{Bdd, BddPointer, BddVariable};

use super::arena::Arena;
use super::bdds::first_path;
use super::order::Subject;
use crate::error::Result;
use crate::guard::{Decision, Guard, Literal};

/// A condition with more alternatives than this is unreadable anyway, and is kept as a diagram.
const MOST_ALTERNATIVES: usize = 32;

/// A condition that is true on `yes` and false on the rest of `care`. Elsewhere it is whatever is shortest.
pub fn guard(arena: &Arena, yes: &Bdd, care: &Bdd) -> Result<Guard> {
    let no = arena.bdds.and_not(care, yes)?;
    let direct = alternatives(arena, yes, &no)?;
    if let Some(short) = direct.as_ref().filter(|alternatives| alternatives.len() <= 2) {
        return Ok(Guard::AnyOf(short.clone()));
    }
    let length = |alternatives: &[Vec<Literal>]| alternatives.iter().map(Vec::len).sum::<usize>();
    Ok(match (direct, alternatives(arena, &no, yes)?) {
        (Some(direct), Some(negated)) if length(&negated) < length(&direct) => Guard::NoneOf(negated),
        (Some(direct), _) => Guard::AnyOf(direct),
        (None, Some(negated)) => Guard::NoneOf(negated),
        (None, None) => diagram(arena, yes),
    })
}

/// Conjunctions that between them cover `yes` and touch nothing of `no`, each as short as it can be made.
fn alternatives(arena: &Arena, yes: &Bdd, no: &Bdd) -> Result<Option<Vec<Vec<Literal>>>> {
    let mut alternatives: Vec<Vec<Literal>> = Vec::new();
    let mut uncovered = yes.clone();
    while !uncovered.is_false() {
        if alternatives.len() == MOST_ALTERNATIVES {
            return Ok(None);
        }
        let cube = widened(arena, first_path(&uncovered), no)?;
        uncovered = arena.bdds.and_not(&uncovered, &arena.bdds.cube(&cube))?;
        let mut literals: Vec<_> =
            cube.iter().map(|&(variable, value)| (input(arena, variable), value)).collect();
        literals.sort_unstable();
        alternatives.push(literals);
    }
    alternatives.sort_unstable();
    Ok(Some(alternatives))
}

/// Drops every literal that `cube` does not need to stay clear of `no`. Negative ones go first, so that
/// "left" is preferred to "neither right nor up nor down".
fn widened(arena: &Arena, mut cube: Vec<(BddVariable, bool)>, no: &Bdd) -> Result<Vec<(BddVariable, bool)>> {
    let mut values = vec![None; no.num_vars().into()];
    for &(variable, value) in &cube {
        values[variable.to_index()] = Some(value);
    }
    // A node here costs about an eighth of a step of a BDD operation.
    arena.bdds.spend(cube.len() * no.size() / 8)?;
    cube.sort_by_key(|&(_, value)| value);
    cube.retain(|&(variable, value)| {
        values[variable.to_index()] = None;
        let needed = touches(no, &values);
        values[variable.to_index()] = needed.then_some(value);
        needed
    });
    Ok(cube)
}

/// Whether `bdd` is true for some completion of `values`.
fn touches(bdd: &Bdd, values: &[Option<bool>]) -> bool {
    let mut reaches_true = vec![false, true];
    for node in bdd.pointers().skip(reaches_true.len()) {
        let value = values[bdd.var_of(node).to_index()];
        let low = value != Some(true) && reaches_true[bdd.low_link_of(node).to_index()];
        let high = value != Some(false) && reaches_true[bdd.high_link_of(node).to_index()];
        reaches_true.push(low || high);
    }
    reaches_true[bdd.root_pointer().to_index()]
}

fn diagram(arena: &Arena, bdd: &Bdd) -> Guard {
    let decision = |node: BddPointer| Decision {
        input: input(arena, bdd.var_of(node)),
        if_false: bdd.low_link_of(node).to_index(),
        if_true: bdd.high_link_of(node).to_index(),
    };
    Guard::Diagram(bdd.pointers().filter(|node| !node.is_terminal()).map(decision).collect())
}

fn input(arena: &Arena, variable: BddVariable) -> usize {
    match arena.subject(variable) {
        Some(Subject::Input(input)) => input,
        _ => unreachable!("a guard speaks of inputs only"),
    }
}
