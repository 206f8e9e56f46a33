//! Writes a minimal strategy out as a [`Machine`], which holds plain conditions and no BDDs.

use std::ops::Range;

use biodivine_lib_bdd::Bdd;

use super::arena::Arena;
use super::cover::guard;
use super::game::Plan;
use super::order::Subject;
use crate::error::Result;
use crate::language::Rule;
use crate::machine::{Assumption, Choice, Edge, Machine};

/// The updates that a cell takes in one state, each with the inputs on which it does.
type Cases = Vec<(usize, Bdd)>;

pub fn machine(arena: &Arena, plans: &[Plan]) -> Result<Machine> {
    let spec = arena.spec;
    let states =
        plans.iter().enumerate().map(|(state, plan)| edges(arena, state, plan)).collect::<Result<_>>()?;
    let assumption = |rule: &Rule| Assumption { line: rule.line, text: rule.text.clone() };
    let assumed = guard(arena, &arena.assumed, &arena.bdds.constant(true))?;
    let warning = if spec.guarantees.is_empty() {
        Some("there are no guarantees, so the controller does nothing")
    } else {
        arena
            .assumed_first
            .is_false()
            .then_some("no inputs meet the assumptions, so the guarantees ask for nothing")
    };
    Ok(Machine {
        inputs: spec.inputs.iter().cloned().collect(),
        cells: spec.cells.clone(),
        signature: spec.signature.clone(),
        states,
        assumptions: spec.assumptions.iter().map(assumption).collect(),
        assumed,
        warning,
    })
}

fn edges(arena: &Arena, state: usize, plan: &Plan) -> Result<Vec<Edge>> {
    let allowed = arena.bdds.exists(&plan.answers, |variable| arena.is_update(variable))?;
    let mut cells = Vec::new();
    separate(arena, &plan.answers, 0..arena.spec.cells.len(), &mut cells)?;
    let edges = plan.edges.iter().map(|(next, inputs)| {
        let choices = cells.iter().map(|cases| choice(arena, cases, inputs)).collect::<Result<_>>()?;
        Ok(Edge { guard: guard(arena, inputs, &allowed)?, next: *next, choices })
    });
    let mut edges = edges.collect::<Result<Vec<_>>>()?;
    // Staying put reads best as the final `else`.
    edges.sort_by_key(|edge| (edge.next == state, edge.next));
    Ok(edges)
}

/// Splits `answers`, which speaks of `cells` only, into the cases of each. By halves, to project n log n times.
fn separate(arena: &Arena, answers: &Bdd, cells: Range<usize>, found: &mut Vec<Cases>) -> Result<()> {
    if cells.len() == 1 {
        let cases = (0..arena.spec.cells[cells.start].len()).map(|update| {
            let takes = arena.takes(cells.start, update);
            Ok((update, arena.bdds.and_exists(answers, &takes, |variable| arena.is_update(variable))?))
        });
        let mut cases = cases.collect::<Result<Cases>>()?;
        cases.retain(|(_, inputs)| !inputs.is_false());
        found.push(cases);
    } else if !cells.is_empty() {
        let middle = cells.start.midpoint(cells.end);
        for half in [cells.start..middle, middle..cells.end] {
            let other = |variable| matches!(arena.subject(variable), Some(Subject::Cell(cell)) if !half.contains(&cell));
            separate(arena, &arena.bdds.exists(answers, other)?, half.clone(), found)?;
        }
    }
    Ok(())
}

/// A cell's cases on the inputs of one edge, as a chain that ends with its most preferred update.
fn choice(arena: &Arena, cases: &Cases, edge: &Bdd) -> Result<Choice> {
    let mut possible = Vec::new();
    for (update, inputs) in cases {
        let inputs = arena.bdds.and(inputs, edge)?;
        if !inputs.is_false() {
            possible.push((*update, inputs));
        }
    }
    let mut chain = Vec::new();
    let mut undecided = edge.clone();
    for (update, inputs) in &possible[1..] {
        chain.push((guard(arena, inputs, &undecided)?, *update));
        undecided = arena.bdds.and_not(&undecided, inputs)?;
    }
    Ok(Choice { cases: chain, otherwise: possible[0].0 })
}
