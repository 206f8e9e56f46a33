//! The rules of the game as BDDs.
//!
//! The variables are the inputs and each cell's update number in binary, and below all of those one
//! *obligation* per temporal subformula, meaning "this must hold from the next step". A BDD of *moves* is over
//! all three kinds, so following it through inputs and updates arrives at a BDD of obligations: the next state.

use std::collections::HashMap;

use biodivine_lib_bdd::{Bdd, BddPointer, BddVariable};
use indexmap::IndexSet;

use super::bdds::Bdds;
use super::order::{Subject, order};
use crate::error::{Fault, Result};
use crate::language::{Formula, Node, Rule, Spec};
use crate::limits;

pub struct Arena<'s> {
    pub spec: &'s Spec,
    pub bdds: Bdds,
    /// The inputs that the assumptions allow at any step.
    pub assumed: Bdd,
    /// The inputs that they allow at the first step.
    pub assumed_first: Bdd,
    /// What each variable above the obligations stands for.
    subjects: Vec<Subject>,
    variables: HashMap<Subject, Vec<BddVariable>>,
    obligations: IndexSet<Formula>,
    /// For each formula, the moves that keep it.
    unfolded: HashMap<Formula, Bdd>,
    /// The moves in which the inputs are as assumed and every cell takes an update that it has.
    legal: Bdd,
}

impl<'s> Arena<'s> {
    pub fn new(spec: &'s Spec) -> Result<Self> {
        let width = |updates: usize| updates.next_power_of_two().ilog2() as usize;
        let obligation = |(formula, node): (Formula, &Node)| match node {
            Node::Next(operand) => Some(*operand),
            Node::WeakUntil(_) => Some(formula),
            _ => None,
        };
        let obligations: IndexSet<_> = spec.nodes.iter().enumerate().filter_map(obligation).collect();
        let cell_bits: usize = spec.cells.values().map(|cell| width(cell.len()).max(1)).sum();
        let count = spec.inputs.len() + cell_bits + obligations.len();
        if count > limits::VARIABLES {
            return Err(Fault::whole(format!(
                "its inputs, updates and temporal operators need {count} variables, past the limit of {}",
                limits::VARIABLES
            )));
        }
        let (mut subjects, mut variables) = (Vec::new(), HashMap::new());
        for subject in order(spec) {
            let bits = if let Subject::Cell(cell) = subject { width(spec.cells[cell].len()) } else { 1 };
            let range = subjects.len()..subjects.len() + bits;
            subjects.resize(range.end, subject);
            variables.insert(subject, range.map(BddVariable::from_index).collect());
        }
        let bdds = Bdds::new(count as u16);
        let [assumed, assumed_first, legal] = [true; 3].map(|value| bdds.constant(value));
        let unfolded = HashMap::new();
        let mut arena =
            Self { spec, bdds, assumed, assumed_first, subjects, variables, obligations, unfolded, legal };
        arena.unfold_rules()?;
        Ok(arena)
    }

    fn unfold_rules(&mut self) -> Result<()> {
        let spec = self.spec;
        let formulas = |rules: &[Rule], always_only: bool| -> Vec<Formula> {
            rules.iter().filter(|rule| rule.always || !always_only).map(|rule| rule.formula).collect()
        };
        let always = self.unfold_each(&formulas(&spec.assumptions, true))?;
        let first = self.unfold_each(&formulas(&spec.assumptions, false))?;
        self.assumed = self.bdds.all(&always)?;
        self.assumed_first = self.bdds.all(&first)?;
        let mut legal = vec![self.assumed.clone()];
        for (cell, updates) in spec.cells.values().enumerate() {
            legal.push(
                self.bdds.any(&(0..updates.len()).map(|each| self.takes(cell, each)).collect::<Vec<_>>())?,
            );
        }
        self.legal = self.bdds.all(&legal)?;
        self.unfold_each(&formulas(&spec.guarantees, false))?;
        self.unfold_each(&self.obligations.iter().copied().collect::<Vec<_>>()).map(drop)
    }

    fn unfold_each(&mut self, formulas: &[Formula]) -> Result<Vec<Bdd>> {
        formulas.iter().map(|&formula| self.unfold(formula)).collect()
    }

    fn unfold(&mut self, formula: Formula) -> Result<Bdd> {
        if let Some(moves) = self.unfolded.get(&formula) {
            self.bdds.spend(moves.size())?;
            return Ok(moves.clone());
        }
        let node = &self.spec.nodes[formula];
        let operands = if let Node::Next(_) = node { Vec::new() } else { self.unfold_each(node.operands())? };
        let moves = match *node {
            Node::Truth(value) => self.bdds.constant(value),
            Node::Input { input, holds } => {
                self.bdds.literal(self.variables(Subject::Input(input))[0], holds)
            }
            Node::Update { cell, update, holds: true } => self.takes(cell, update),
            Node::Update { cell, update, holds: false } => self.takes(cell, update).not(),
            Node::And(_) => self.bdds.all(&operands)?,
            Node::Or(_) => self.bdds.any(&operands)?,
            Node::Next(operand) => self.owes(operand)?,
            Node::WeakUntil(_) => {
                self.bdds.or(&operands[1], &self.bdds.and(&operands[0], &self.owes(formula)?)?)?
            }
        };
        self.unfolded.insert(formula, moves.clone());
        Ok(moves)
    }

    /// The assumptions go in here, at the leaves, or n inputs that exclude each other would make 2^n states
    /// on the way to being ruled out.
    fn owes(&self, formula: Formula) -> Result<Bdd> {
        let index = self.obligations.get_index_of(&formula).expect("every temporal subformula is listed");
        let variable = BddVariable::from_index(self.subjects.len() + index);
        self.bdds.and(&self.assumed, &self.bdds.literal(variable, true))
    }

    /// The moves in which `cell` takes `update`.
    pub fn takes(&self, cell: usize, update: usize) -> Bdd {
        let bits = self.variables(Subject::Cell(cell)).iter().rev().enumerate();
        self.bdds.cube(&bits.map(|(place, &bit)| (bit, update >> place & 1 == 1)).collect::<Vec<_>>())
    }

    /// An input's variable, or a cell's bits with the most significant first.
    pub fn variables(&self, subject: Subject) -> &[BddVariable] {
        &self.variables[&subject]
    }

    /// What `variable` stands for, unless it is an obligation.
    pub fn subject(&self, variable: BddVariable) -> Option<Subject> {
        self.subjects.get(variable.to_index()).copied()
    }

    pub fn is_update(&self, variable: BddVariable) -> bool {
        matches!(self.subject(variable), Some(Subject::Cell(_)))
    }

    /// The legal moves that keep each of `rules` at this step.
    pub fn keeping<'r>(&self, rules: impl Iterator<Item = &'r Rule>) -> Result<Bdd> {
        let parts: Vec<_> = rules.map(|rule| self.unfolded[&rule.formula].clone()).collect();
        self.bdds.and(&self.legal, &self.bdds.all(&parts)?)
    }

    /// The moves that pay what `state` owes.
    pub fn paying(&self, state: &Bdd) -> Result<Bdd> {
        let paid =
            |node| &self.unfolded[&self.obligations[state.var_of(node).to_index() - self.subjects.len()]];
        // Most states are a plain conjunction, which is far cheaper by halves than node by node.
        let (mut parts, mut rest) = (Vec::new(), state.root_pointer());
        while !rest.is_terminal() && state.low_link_of(rest).is_zero() {
            parts.push(paid(rest).clone());
            rest = state.high_link_of(rest);
        }
        let mut moves = vec![self.bdds.constant(false), self.bdds.constant(true)];
        for node in state.pointers().take(rest.to_index() + 1).skip(moves.len()) {
            let [low, high] =
                [state.low_link_of(node), state.high_link_of(node)].map(|link| &moves[link.to_index()]);
            // No obligation is ever negated, so the low branch needs no condition.
            moves.push(self.bdds.or(low, &self.bdds.and(paid(node), high)?)?);
        }
        parts.push(moves.swap_remove(rest.to_index()));
        self.bdds.all(&parts)
    }

    /// The states that `moves` can lead to, each with the node at which it starts.
    pub fn successors(&self, moves: &Bdd) -> Result<Vec<(BddPointer, Bdd)>> {
        let decisions = moves.pointers().filter(|&node| !self.is_state(moves, node));
        let targets = decisions.flat_map(|node| [moves.low_link_of(node), moves.high_link_of(node)]);
        let starts: IndexSet<_> = targets
            .chain([moves.root_pointer()])
            .filter(|&node| self.is_state(moves, node) && !node.is_zero())
            .collect();
        starts.into_iter().map(|start| Ok((start, self.bdds.copy(moves, start, |_| None)?))).collect()
    }

    /// The inputs and updates with which `moves` leads to a `wanted` successor.
    pub fn leading_to(&self, moves: &Bdd, wanted: impl Fn(BddPointer) -> bool) -> Result<Bdd> {
        let leaf = |node: BddPointer| self.is_state(moves, node).then(|| !node.is_zero() && wanted(node));
        self.bdds.copy(moves, moves.root_pointer(), leaf)
    }

    fn is_state(&self, moves: &Bdd, node: BddPointer) -> bool {
        node.is_terminal() || self.subject(moves.var_of(node)).is_none()
    }

    /// Narrows `choices`, a relation of inputs to updates, to one answer per input: cell by cell in the order
    /// written, the lowest update number that can still be completed.
    pub fn preferred(&self, choices: &Bdd) -> Result<Bdd> {
        let bits = (0..self.spec.cells.len()).flat_map(|cell| self.variables(Subject::Cell(cell)));
        let mut narrowed = choices.clone();
        // Backwards, so that each bit is judged with the later ones free and the earlier ones given.
        let mut open = choices.clone();
        for &bit in bits.rev() {
            let [clear, set] = [false, true].map(|value| self.bdds.literal(bit, value));
            let can_clear = self.bdds.and_exists(&open, &clear, |variable| variable == bit)?;
            let can_set = self.bdds.and_exists(&open, &set, |variable| variable == bit)?;
            let has_choice = !self.bdds.and(&can_clear, &can_set)?.is_false();
            if has_choice {
                narrowed = self.bdds.and_not(&narrowed, &self.bdds.and(&set, &can_clear)?)?;
            }
            open = self.bdds.or(&can_clear, &can_set)?;
        }
        Ok(narrowed)
    }
}
