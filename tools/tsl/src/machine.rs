//! The synthesized controller: a minimal Mealy machine.

use indexmap::IndexMap;

use crate::guard::Guard;
use crate::language::{Cell, Signature, Term};
use crate::output;

/// A cell's first update is always `[c <- c]`.
pub(crate) const KEEP: usize = 0;

/// A controller that keeps a specification. It starts in state 0.
#[derive(Clone, Debug)]
pub struct Machine {
    pub(crate) inputs: Vec<Term>,
    pub(crate) cells: IndexMap<String, Cell>,
    pub(crate) signature: Signature,
    /// Each state's edges. The last also takes the inputs that the assumptions rule out.
    pub(crate) states: Vec<Vec<Edge>>,
    pub(crate) assumptions: Vec<Assumption>,
    /// The `always` assumptions, as one condition.
    pub(crate) assumed: Guard,
    pub(crate) warning: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub(crate) struct Edge {
    pub guard: Guard,
    pub next: usize,
    /// One for each cell.
    pub choices: Vec<Choice>,
}

/// Which update a cell takes: that of the first case to hold.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub cases: Vec<(Guard, usize)>,
    pub otherwise: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Assumption {
    pub line: usize,
    pub text: String,
}

/// What a [`Machine`] does in one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Each cell's update, such as `[x <- x + 1]`.
    pub updates: Vec<String>,
    /// The state for the next step.
    pub next: usize,
}

impl Machine {
    /// How many states it has.
    pub fn states(&self) -> usize {
        self.states.len()
    }

    /// Something that the author should know, although the specification is realizable.
    pub fn warning(&self) -> Option<&'static str> {
        self.warning
    }

    /// Runs one step from `state`. `holds` gives the value of a predicate term, such as `p x (f y)`.
    ///
    /// # Panics
    /// If there is no such state.
    pub fn step(&self, state: usize, holds: impl Fn(&str) -> bool) -> Answer {
        let inputs: Vec<bool> = self.input_texts().iter().map(|term| holds(term)).collect();
        let edges = &self.states[state];
        let edge = edges.iter().find(|edge| edge.guard.holds(&inputs)).or(edges.last());
        let update = |cell: usize| {
            let Some(Choice { cases, otherwise }) = edge.map(|edge| &edge.choices[cell]) else { return KEEP };
            cases.iter().find(|(guard, _)| guard.holds(&inputs)).map_or(*otherwise, |&(_, update)| update)
        };
        Answer {
            updates: (0..self.cells.len()).map(|cell| self.update_text(cell, update(cell))).collect(),
            next: edge.map_or(state, |edge| edge.next),
        }
    }

    /// The controller as Rust items, fit for a module of their own or for `include!`.
    pub fn to_rust(&self) -> String {
        output::Rust::new(self).to_string()
    }

    /// The controller as a Graphviz drawing.
    pub fn to_dot(&self) -> String {
        output::Dot(self).to_string()
    }

    pub(crate) fn input_texts(&self) -> Vec<String> {
        self.inputs.iter().map(Term::to_string).collect()
    }

    pub(crate) fn cell(&self, cell: usize) -> (&String, &Cell) {
        self.cells.get_index(cell).expect("there is one choice for each cell")
    }

    pub(crate) fn update_text(&self, cell: usize, update: usize) -> String {
        let (name, updates) = self.cell(cell);
        format!("[{name} <- {}]", updates[update])
    }
}
