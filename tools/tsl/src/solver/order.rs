//! Orders the inputs and cells for the BDDs, so that those which a rule relates lie next to each other.
//!
//! With all inputs before all cells, n rules such as `p1 <-> [c1 <- f c1]` would take 2^n nodes.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use crate::language::{Formula, Node, Spec};

/// What a rule of this many inputs and cells brings is kept together. A larger one is woven into the order.
const SMALL_RULE_SUBJECTS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Input(usize),
    Cell(usize),
}

/// The inputs and cells that `formulas` mention, left to right.
pub fn subjects(spec: &Spec, formulas: &[Formula]) -> IndexSet<Subject> {
    let subject = |node: &Node| match *node {
        Node::Input { input, .. } => Some(Subject::Input(input)),
        Node::Update { cell, .. } => Some(Subject::Cell(cell)),
        _ => None,
    };
    spec.atoms(formulas).filter_map(subject).collect()
}

pub fn order(spec: &Spec) -> Vec<Subject> {
    let mut groups: Vec<_> = conjuncts(spec).into_iter().map(|part| subjects(spec, &[part])).collect();
    // A small rule about a cell says the most about what belongs together.
    groups.sort_by_cached_key(|group| {
        (!group.iter().any(|each| matches!(each, Subject::Cell(_))), group.len())
    });
    let mut mentions: HashMap<Subject, usize> = HashMap::new();
    for &subject in groups.iter().flatten() {
        *mentions.entry(subject).or_default() += 1;
    }
    let mut order: IndexSet<Subject> = IndexSet::new();
    for group in groups {
        // New subjects follow the placed ones that the fewest other rules mention, as those are most their own.
        let fewest = group.iter().filter(|each| order.contains(*each)).map(|each| mentions[each]).min();
        let after = |order: &IndexSet<Subject>, each: &Subject| {
            order.get_index_of(each).filter(|_| Some(mentions[each]) == fewest).map(|index| index + 1)
        };
        let mut position = group.iter().find_map(|each| after(&order, each)).unwrap_or(order.len());
        let spread = group.len() > SMALL_RULE_SUBJECTS;
        for subject in group {
            if !order.contains(&subject) {
                order.shift_insert(position, subject);
                position += 1;
            } else if spread {
                position = after(&order, &subject).unwrap_or(position);
            }
        }
    }
    order.into_iter().collect()
}

/// The smallest parts into which `&&`, `X` and `G` divide the rules.
fn conjuncts(spec: &Spec) -> Vec<Formula> {
    let mut stack: Vec<_> =
        spec.guarantees.iter().chain(&spec.assumptions).map(|rule| rule.formula).rev().collect();
    let (mut seen, mut parts) = (HashSet::new(), Vec::new());
    while let Some(formula) = stack.pop() {
        match &spec.nodes[formula] {
            _ if !seen.insert(formula) => {}
            Node::And(operands) => stack.extend(operands.iter().rev()),
            Node::Next(operand) => stack.push(*operand),
            Node::WeakUntil([held, until]) if spec.nodes[*until] == Node::Truth(false) => stack.push(*held),
            _ => parts.push(formula),
        }
    }
    parts
}
