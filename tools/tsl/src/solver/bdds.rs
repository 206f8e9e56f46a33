//! BDD operations that count their steps, so that a hopeless specification is refused instead of awaited.

use std::cell::Cell;
use std::collections::HashMap;

use biodivine_lib_bdd::{Bdd, BddNode, BddPointer, BddVariable, BddVariableSet, op_function};

use crate::error::{Fault, Result};
use crate::limits;

/// What an operation's allocations cost, in steps, however small its operands.
const SETUP_STEPS: usize = 16;

/// A Boolean operator that answers as soon as enough of its operands are known.
type Operator = fn(Option<bool>, Option<bool>) -> Option<bool>;

pub struct Bdds {
    variables: BddVariableSet,
    steps: Cell<u64>,
}

impl Bdds {
    pub fn new(variables: u16) -> Self {
        Self { variables: BddVariableSet::new_anonymous(variables), steps: Cell::new(0) }
    }

    /// Starts the count again, for a new job.
    pub fn refill(&self) {
        self.steps.set(0);
    }

    pub fn spend(&self, steps: usize) -> Result<()> {
        self.steps.set(self.steps.get() + steps as u64);
        if self.steps.get() > limits::STEPS { Err(too_hard(limits::STEPS, "in all")) } else { Ok(()) }
    }

    pub fn constant(&self, value: bool) -> Bdd {
        if value { self.variables.mk_true() } else { self.variables.mk_false() }
    }

    pub fn literal(&self, variable: BddVariable, value: bool) -> Bdd {
        self.variables.mk_literal(variable, value)
    }

    pub fn cube(&self, literals: &[(BddVariable, bool)]) -> Bdd {
        self.variables.mk_conjunctive_clause(&biodivine_lib_bdd::BddPartialValuation::from_values(literals))
    }

    pub fn and(&self, left: &Bdd, right: &Bdd) -> Result<Bdd> {
        self.apply(left, right, op_function::and)
    }

    pub fn or(&self, left: &Bdd, right: &Bdd) -> Result<Bdd> {
        self.apply(left, right, op_function::or)
    }

    pub fn and_not(&self, left: &Bdd, right: &Bdd) -> Result<Bdd> {
        self.apply(left, right, op_function::and_not)
    }

    pub fn all(&self, parts: &[Bdd]) -> Result<Bdd> {
        self.combine(parts, true, op_function::and)
    }

    pub fn any(&self, parts: &[Bdd]) -> Result<Bdd> {
        self.combine(parts, false, op_function::or)
    }

    /// By halves, since one after another would copy the growing result once per part.
    fn combine(&self, parts: &[Bdd], neutral: bool, operator: Operator) -> Result<Bdd> {
        match parts {
            [] => Ok(self.constant(neutral)),
            [only] => self.spend(only.size()).map(|()| only.clone()),
            _ => {
                let (left, right) = parts.split_at(parts.len() / 2);
                self.apply(
                    &self.combine(left, neutral, operator)?,
                    &self.combine(right, neutral, operator)?,
                    operator,
                )
            }
        }
    }

    /// `left` and `right`, with the `hidden` variables existentially quantified.
    pub fn and_exists(&self, left: &Bdd, right: &Bdd, hidden: impl Fn(BddVariable) -> bool) -> Result<Bdd> {
        self.metered(|meter| {
            let (and, or) = (meter.counting(op_function::and), meter.counting(op_function::or));
            Bdd::binary_op_nested(left, right, hidden, and, or)
        })
    }

    pub fn exists(&self, bdd: &Bdd, hidden: impl Fn(BddVariable) -> bool) -> Result<Bdd> {
        self.and_exists(bdd, &self.constant(true), hidden)
    }

    fn apply(&self, left: &Bdd, right: &Bdd, operator: Operator) -> Result<Bdd> {
        self.metered(|meter| Bdd::binary_op(left, right, meter.counting(operator)))
    }

    fn metered(&self, operation: impl FnOnce(&Meter) -> Bdd) -> Result<Bdd> {
        let meter = Meter(Cell::new(0));
        let result = operation(&meter);
        if meter.0.get() > limits::STEPS_PER_OPERATION {
            return Err(too_hard(limits::STEPS_PER_OPERATION, "in one operation"));
        }
        self.spend(SETUP_STEPS + meter.0.get() as usize)?;
        Ok(result)
    }

    /// Copies the part of `bdd` under `root`. A node for which `leaf` gives a value becomes that constant.
    pub fn copy(
        &self,
        bdd: &Bdd,
        root: BddPointer,
        leaf: impl Fn(BddPointer) -> Option<bool>,
    ) -> Result<Bdd> {
        let mut copier =
            Copier { nodes: self.constant(true).to_nodes(), unique: HashMap::new(), copied: HashMap::new() };
        let root = copier.copy(bdd, root, &leaf);
        self.spend(SETUP_STEPS + 4 * copier.copied.len())?;
        Ok(match root.as_bool() {
            Some(value) => self.constant(value),
            None => Bdd::from_nodes(&copier.nodes).expect("a copy keeps the order of the variables"),
        })
    }
}

/// The values along one path to true, taking false wherever there is a choice. `bdd` must be satisfiable.
pub fn first_path(bdd: &Bdd) -> Vec<(BddVariable, bool)> {
    let mut path = Vec::new();
    let mut node = bdd.root_pointer();
    while !node.is_terminal() {
        let value = bdd.low_link_of(node).is_zero();
        path.push((bdd.var_of(node), value));
        node = if value { bdd.high_link_of(node) } else { bdd.low_link_of(node) };
    }
    path
}

fn too_hard(limit: u64, scope: &str) -> Fault {
    Fault::whole(format!(
        "solving this takes more than the limit of {limit} BDD steps {scope}: split it into smaller specifications"
    ))
}

struct Meter(Cell<u64>);

impl Meter {
    /// The BDD crate consults the operator at every step. Past the limit it is told "false" for everything,
    /// which unwinds the operation at once.
    fn counting(&self, operator: Operator) -> impl Fn(Option<bool>, Option<bool>) -> Option<bool> {
        move |left, right| {
            self.0.set(self.0.get() + 1);
            if self.0.get() > limits::STEPS_PER_OPERATION { Some(false) } else { operator(left, right) }
        }
    }
}

struct Copier {
    nodes: Vec<BddNode>,
    unique: HashMap<BddNode, BddPointer>,
    copied: HashMap<BddPointer, BddPointer>,
}

impl Copier {
    fn copy(
        &mut self,
        bdd: &Bdd,
        node: BddPointer,
        leaf: &impl Fn(BddPointer) -> Option<bool>,
    ) -> BddPointer {
        if let Some(value) = leaf(node).or(node.as_bool()) {
            return BddPointer::from_bool(value);
        }
        if let Some(&copy) = self.copied.get(&node) {
            return copy;
        }
        // High before low is the crate's own order, so equal functions stay equal as values.
        let high = self.copy(bdd, bdd.high_link_of(node), leaf);
        let low = self.copy(bdd, bdd.low_link_of(node), leaf);
        let copy = if low == high {
            low
        } else {
            *self.unique.entry(BddNode::mk_node(bdd.var_of(node), low, high)).or_insert_with_key(|&new| {
                self.nodes.push(new);
                BddPointer::from_index(self.nodes.len() - 1)
            })
        };
        self.copied.insert(node, copy);
        copy
    }
}
