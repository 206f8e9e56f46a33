//! Follows the calls, to find which half each function goes in.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use wasmparser::{FunctionBody, Operator};

use super::linked::Deferred;
use super::module::Module;

/// Each list has the numbers that its functions have in the whole module.
pub struct Functions {
    /// They are in both halves: machine.wasm has a stub for each.
    pub entries: Vec<u32>,
    pub of_machine: Vec<u32>,
    pub of_games: Vec<u32>,
    /// Those of machine.wasm, or its imports, that games.wasm calls.
    pub shared: Vec<u32>,
}

impl Functions {
    pub fn of(module: &Module, deferred: &Deferred) -> Result<Self> {
        let entries = module.entries()?;
        let mut calls = BTreeMap::new();
        for (&function, body) in &module.bodies {
            calls.insert(function, callees(body)?);
        }
        let in_slots = |is_deferred: bool| {
            let slots = module.slots.iter().filter(move |&(&slot, _)| deferred.has_slot(slot) == is_deferred);
            slots.map(|(_, &function)| function)
        };

        let roots = module.exported_functions().chain(in_slots(false)).chain(entries.clone());
        let of_machine = reach(roots, &calls, |function| entries.contains(&function));
        let is_shared = |function: u32| {
            !calls.contains_key(&function) || (of_machine.contains(&function) && !entries.contains(&function))
        };
        let from_games = reach(in_slots(true).chain(entries.clone()), &calls, is_shared);
        let (shared, of_games) = from_games.into_iter().partition(|&function| is_shared(function));
        let of_machine = of_machine.into_iter().filter(|function| calls.contains_key(function)).collect();
        Ok(Self {
            entries,
            of_machine: by_name(of_machine, module),
            of_games: by_name(of_games, module),
            shared,
        })
    }
}

fn callees(body: &FunctionBody) -> Result<Vec<u32>> {
    let mut callees = Vec::new();
    for operator in body.get_operators_reader()? {
        if let Operator::Call { function_index } | Operator::ReturnCall { function_index } = operator? {
            callees.push(function_index);
        }
    }
    Ok(callees)
}

/// The roots and all that they call. The calls of a function that `is_last` are not followed.
fn reach(
    roots: impl Iterator<Item = u32>,
    calls: &BTreeMap<u32, Vec<u32>>,
    is_last: impl Fn(u32) -> bool,
) -> BTreeSet<u32> {
    let (mut pending, mut reached) = (Vec::from_iter(roots), BTreeSet::new());
    while let Some(function) = pending.pop() {
        if reached.insert(function) && !is_last(function) {
            pending.extend(calls.get(&function).into_iter().flatten());
        }
    }
    reached
}

/// The copies of a generic function are much alike, and gzip finds that only if they are close together.
fn by_name(mut functions: Vec<u32>, module: &Module) -> Vec<u32> {
    functions.sort_by_key(|function| module.names.get(function));
    functions
}
