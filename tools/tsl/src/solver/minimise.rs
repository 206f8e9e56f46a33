//! Merges the states of a strategy that no run of allowed inputs can tell apart.

use std::collections::BTreeMap;

use biodivine_lib_bdd::Bdd;
use indexmap::IndexSet;

use super::arena::Arena;
use super::game::{Plan, START};
use crate::error::Result;

/// The smallest machine that answers as `strategy` does, numbered breadth first from its start.
pub fn minimise(arena: &Arena, strategy: &[Option<Plan>]) -> Result<Vec<Plan>> {
    let later = strategy.iter().enumerate().filter(|&(state, _)| state != START);
    let later: Vec<(usize, &Plan)> =
        later.filter_map(|(state, plan)| Some((state, plan.as_ref()?))).collect();
    let mut class_of = vec![0; strategy.len()];
    let mut answers = IndexSet::new();
    for &(state, plan) in &later {
        class_of[state] = answers.insert_full(&plan.answers).0;
    }
    // Split classes by where their inputs lead, until none splits.
    let mut count = answers.len();
    loop {
        let mut signatures = IndexSet::new();
        let mut refined = class_of.clone();
        for &(state, plan) in &later {
            refined[state] =
                signatures.insert_full((class_of[state], merged_edges(arena, plan, &class_of)?)).0;
        }
        class_of = refined;
        if std::mem::replace(&mut count, signatures.len()) == signatures.len() {
            break;
        }
    }
    let merged = |plan: &Plan| {
        Ok(Plan { answers: plan.answers.clone(), edges: merged_edges(arena, plan, &class_of)? })
    };
    let mut classes = Vec::new();
    for &(state, plan) in &later {
        if class_of[state] == classes.len() {
            classes.push(merged(plan)?);
        }
    }
    let opening = merged(strategy[START].as_ref().expect("a won game has a first step"))?;
    let start = stand_in(arena, &opening, &classes)?.unwrap_or(classes.len());
    classes.push(opening);
    Ok(renumbered(&classes, start))
}

/// A plan's edges, with one for each class of next states.
fn merged_edges(arena: &Arena, plan: &Plan, class_of: &[usize]) -> Result<Vec<(usize, Bdd)>> {
    let mut by_class: BTreeMap<usize, Vec<Bdd>> = BTreeMap::new();
    for (next, inputs) in &plan.edges {
        by_class.entry(class_of[*next]).or_default().push(inputs.clone());
    }
    by_class.into_iter().map(|(class, inputs)| Ok((class, arena.bdds.any(&inputs)?))).collect()
}

/// A later state that can serve as the start too. It only has to agree on what the first step allows.
fn stand_in(arena: &Arena, opening: &Plan, classes: &[Plan]) -> Result<Option<usize>> {
    let covers = |whole: &Bdd, part: &Bdd| Ok(arena.bdds.and_not(part, whole)?.is_false());
    'classes: for (class, plan) in classes.iter().enumerate() {
        for (next, inputs) in &opening.edges {
            match plan.edges.iter().find(|(other, _)| other == next) {
                Some((_, others)) if covers(others, inputs)? => {}
                _ => continue 'classes,
            }
        }
        if covers(&plan.answers, &opening.answers)? {
            return Ok(Some(class));
        }
    }
    Ok(None)
}

fn renumbered(plans: &[Plan], start: usize) -> Vec<Plan> {
    let mut order = IndexSet::from([start]);
    let mut numbered = Vec::new();
    while let Some(&state) = order.get_index(numbered.len()) {
        let mut plan = plans[state].clone();
        for (next, _) in &mut plan.edges {
            *next = order.insert_full(*next).0;
        }
        numbered.push(plan);
    }
    numbered
}
