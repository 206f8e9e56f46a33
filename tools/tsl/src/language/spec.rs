//! A specification as the solver sees it: inputs, cells, and safety formulas over them.

use indexmap::{IndexMap, IndexSet};

use super::{Signature, Term};

/// An index into [`Spec::nodes`]. Equal formulas have the same one, and operands have lower ones.
pub type Formula = usize;

/// A formula with negations pushed in. `G` and `R` are written with `W`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Node {
    Truth(bool),
    Input { input: usize, holds: bool },
    Update { cell: usize, update: usize, holds: bool },
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Next(Formula),
    WeakUntil([Formula; 2]),
}

impl Node {
    pub fn operands(&self) -> &[Formula] {
        match self {
            Self::And(operands) | Self::Or(operands) => operands,
            Self::Next(operand) => std::slice::from_ref(operand),
            Self::WeakUntil(operands) => operands,
            Self::Truth(_) | Self::Input { .. } | Self::Update { .. } => &[],
        }
    }
}

/// A cell's updates in order of preference: keeping its value, then as first written.
pub type Cell = IndexSet<Term>;

/// An assumption or a guarantee.
pub struct Rule {
    pub formula: Formula,
    /// It holds at every step, not only the first.
    pub always: bool,
    pub line: usize,
    /// As written, on one line.
    pub text: String,
}

pub struct Spec {
    pub inputs: IndexSet<Term>,
    pub cells: IndexMap<String, Cell>,
    pub signature: Signature,
    pub nodes: IndexSet<Node>,
    /// These speak of one step's inputs only.
    pub assumptions: Vec<Rule>,
    pub guarantees: Vec<Rule>,
}

impl Spec {
    /// The inputs and updates in `formulas`, left to right.
    pub fn atoms(&self, formulas: &[Formula]) -> impl Iterator<Item = &Node> {
        let mut seen = IndexSet::new();
        let mut stack: Vec<_> = formulas.iter().rev().copied().collect();
        while let Some(formula) = stack.pop() {
            if seen.insert(formula) {
                stack.extend(self.nodes[formula].operands().iter().rev());
            }
        }
        let nodes = seen.into_iter().map(|formula| &self.nodes[formula]);
        nodes.filter(|node| matches!(node, Node::Input { .. } | Node::Update { .. }))
    }
}
