//! Gives an expanded tree its meaning: finds inputs and cells, pushes negations in, and refuses liveness.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::syntax::{Expr, Op, Statement};
use super::types::{Inference, Unknown};
use super::{Cell, Formula, Node, Rule, Spec, Term, Type};
use crate::error::{Fault, Result};

pub fn lower(source: &str, statements: &[Statement]) -> Result<Spec> {
    let newlines: Vec<usize> = source.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_of = |offset: usize| newlines.partition_point(|&newline| newline < offset) + 1;
    let mut lowering = Lowering {
        inputs: IndexSet::new(),
        cells: IndexMap::new(),
        types: Inference::new(),
        nodes: IndexSet::new(),
        lowered: HashMap::new(),
    };
    let (mut assumptions, mut guarantees) = (Vec::new(), Vec::new());
    for Statement { section, formula, span } in statements {
        let line = line_of(span.start);
        let parts = if section.assume {
            lowering.assumption(formula, section.always)
        } else {
            lowering.formula(formula, true).map(|formula| vec![(formula, section.always)])
        };
        let parts = parts.map_err(|mut fault| {
            if fault.at.is_some_and(|at| !span.contains(&at)) {
                fault.message += &format!(" (as used on line {line})");
            }
            fault
        })?;
        let text = one_line(&source[span.clone()]);
        let rules = if section.assume { &mut assumptions } else { &mut guarantees };
        rules.extend(parts.into_iter().map(|(formula, always)| Rule {
            formula,
            always,
            line,
            text: text.clone(),
        }));
    }
    let Lowering { inputs, cells, types, nodes, .. } = lowering;
    Ok(Spec { inputs, cells, signature: types.finish(), nodes, assumptions, guarantees })
}

fn one_line(formula: &str) -> String {
    let uncommented = formula.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code));
    uncommented.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

struct Lowering<'a> {
    inputs: IndexSet<Term>,
    cells: IndexMap<String, Cell>,
    types: Inference,
    nodes: IndexSet<Node>,
    /// `<->` reads its operands both ways, which without this would double the work at every level.
    lowered: HashMap<(*const Expr<'a>, bool), Formula>,
}

impl<'a> Lowering<'a> {
    /// What an assumption asks of the first step and, through `always` or an outer `G`, of every step.
    fn assumption(&mut self, expr: &Expr<'a>, always: bool) -> Result<Vec<(Formula, bool)>> {
        let mut conditions = [Vec::new(), Vec::new()];
        let mut stack = vec![(expr, always)];
        while let Some((expr, always)) = stack.pop() {
            if let Op::And | Op::Always = expr.op {
                let always = always || expr.op == Op::Always;
                stack.extend(expr.operands.iter().rev().map(|operand| (&**operand, always)));
            } else {
                require_one_step(expr)?;
                conditions[usize::from(always)].push(self.formula(expr, true)?);
            }
        }
        let present = conditions.into_iter().zip([false, true]).filter(|(parts, _)| !parts.is_empty());
        Ok(present.map(|(parts, always)| (self.node(Node::And(parts)), always)).collect())
    }

    /// The formula for `expr` if `holds`, else for its negation.
    fn formula(&mut self, expr: &Expr<'a>, holds: bool) -> Result<Formula> {
        let key = (std::ptr::from_ref(expr), holds);
        if let Some(&formula) = self.lowered.get(&key) {
            return Ok(formula);
        }
        let operands = &expr.operands;
        let both = |all: bool, parts: Vec<Formula>| if all { Node::And(parts) } else { Node::Or(parts) };
        let node = match (expr.op, holds) {
            (Op::Not, _) => return self.formula(&operands[0], !holds),
            (Op::Name(_) | Op::Constant(_), _) => self.input(expr, holds)?,
            (Op::Update, _) => self.update(&operands[0], &operands[1], holds)?,
            (Op::And | Op::Or, _) => {
                let parts = operands.iter().map(|operand| self.formula(operand, holds));
                both((expr.op == Op::And) == holds, parts.collect::<Result<_>>()?)
            }
            (Op::Implies, _) => both(!holds, self.pair(expr, !holds, holds)?.into()),
            (Op::Iff, _) => {
                let cases = [self.pair(expr, true, holds)?, self.pair(expr, false, !holds)?];
                Node::Or(cases.map(|case| self.node(Node::And(case.into()))).into())
            }
            (Op::Next, _) => Node::Next(self.formula(&operands[0], holds)?),
            (Op::Always, true) | (Op::Eventually, false) => {
                Node::WeakUntil([self.formula(&operands[0], holds)?, self.node(Node::Truth(false))])
            }
            (Op::WeakUntil, true) => Node::WeakUntil(self.pair(expr, true, true)?),
            (Op::Release, true) | (Op::Until, false) => {
                let [releaser, held] = self.pair(expr, holds, holds)?;
                Node::WeakUntil([held, self.node(Node::And(vec![releaser, held]))])
            }
            (Op::Eventually, true) => return Err(liveness(expr, "`F`")),
            (Op::Until, true) => return Err(liveness(expr, "`U` (unlike `W`)")),
            (Op::Always, false) => return Err(liveness(expr, "this `G` is negated, which makes it `F` and")),
            (Op::WeakUntil, false) => {
                return Err(liveness(expr, "this `W` is negated, which makes it `U` and"));
            }
            (Op::Release, false) => {
                return Err(liveness(expr, "this `R` is negated, which makes it `U` and"));
            }
            (Op::Number(_) | Op::Arithmetic(_), _) => {
                return Err(Fault::at(
                    expr.at,
                    "a number is not a formula: put it in an update or a predicate",
                ));
            }
        };
        let formula = self.node(node);
        self.lowered.insert(key, formula);
        Ok(formula)
    }

    fn pair(&mut self, expr: &Expr<'a>, left_holds: bool, right_holds: bool) -> Result<[Formula; 2]> {
        Ok([self.formula(&expr.operands[0], left_holds)?, self.formula(&expr.operands[1], right_holds)?])
    }

    fn node(&mut self, node: Node) -> Formula {
        self.nodes.insert_full(node).0
    }

    fn input(&mut self, expr: &Expr, holds: bool) -> Result<Node> {
        let boolean = self.types.known(Type::Bool);
        Ok(match self.term(expr, boolean)? {
            Term::Truth(value) => Node::Truth(value == holds),
            term => Node::Input { input: self.inputs.insert_full(term).0, holds },
        })
    }

    fn update(&mut self, cell: &Expr, value: &Expr, holds: bool) -> Result<Node> {
        let name = cell.bare_name().filter(|name| truth(name).is_none());
        let name = name.ok_or_else(|| Fault::at(cell.at, "only a cell's name can stand before `<-`"))?;
        let cell_type = self.types.signal(name);
        let value = self.term(value, cell_type)?;
        let entry = self.cells.entry(name.to_owned());
        let cell = entry.index();
        let updates = entry.or_insert_with(|| Cell::from([Term::Signal(name.to_owned())]));
        Ok(Node::Update { cell, update: updates.insert_full(value).0, holds })
    }

    fn term(&mut self, expr: &Expr, wanted: Unknown) -> Result<Term> {
        let (term, found) = match (expr.op, &expr.operands[..]) {
            (Op::Name(name) | Op::Constant(name), arguments) if truth(name).is_some() => {
                if let Some(argument) = arguments.first() {
                    return Err(Fault::at(argument.at, format!("`{name}` takes no arguments")));
                }
                (Term::Truth(truth(name) == Some(true)), self.types.known(Type::Bool))
            }
            (Op::Name(name), []) => (Term::Signal(name.to_owned()), self.types.signal(name)),
            (Op::Name(name) | Op::Constant(name), arguments) => {
                let (parameters, result) = self.types.function(name, arguments.len(), expr.at)?;
                let arguments =
                    arguments.iter().zip(parameters).map(|(each, wanted)| self.term(each, wanted));
                (Term::Apply(name.to_owned(), arguments.collect::<Result<_>>()?), result)
            }
            (Op::Number(digits), _) => {
                let unreadable =
                    || Fault::at(expr.at, format!("`{digits}` is not a number that fits 64 bits"));
                let (digits, kind) = number(digits).ok_or_else(unreadable)?;
                (Term::Number(digits), self.types.known(kind))
            }
            (Op::Arithmetic(sign), operands) => {
                let number = self.types.known(Type::Integer);
                let first = Box::new(self.term(&operands[0], number)?);
                match operands.get(1) {
                    Some(second) => {
                        (Term::Arithmetic(first, sign, Box::new(self.term(second, number)?)), number)
                    }
                    None => (Term::Minus(first), number),
                }
            }
            _ => return Err(Fault::at(expr.at, "a formula cannot be an argument or the value of a cell")),
        };
        self.types.unify(found, wanted, expr.at)?;
        Ok(term)
    }
}

/// Any letter case will do, or `True` would quietly become an input.
fn truth(name: &str) -> Option<bool> {
    name.to_ascii_lowercase().parse().ok()
}

/// A number's usual spelling, and its type.
fn number(digits: &str) -> Option<(String, Type)> {
    if digits.contains('.') {
        let real = digits.parse::<f64>().ok().filter(|real| real.is_finite())?;
        Some((format!("{real}{}", if real.fract() == 0.0 { ".0" } else { "" }), Type::Real))
    } else {
        Some((digits.parse::<i64>().ok()?.to_string(), Type::Integer))
    }
}

fn liveness(expr: &Expr, what: &str) -> Fault {
    let reason = "asks for something to happen eventually: that is liveness, and only safety is solved";
    Fault::at(expr.at, format!("{what} {reason}"))
}

fn require_one_step(expr: &Expr) -> Result<()> {
    let offender = match expr.op {
        Op::Update => "an update",
        Op::Next => "`X`",
        Op::Always => "an inner `G`",
        Op::WeakUntil => "`W`",
        Op::Release => "`R`",
        Op::Eventually => "`F`, which is liveness",
        Op::Until => "`U`, which is liveness",
        _ => return expr.operands.iter().try_for_each(|operand| require_one_step(operand)),
    };
    let rule = "an assumption must be a condition on one step's predicates";
    Err(Fault::at(expr.at, format!("{rule}, so it cannot contain {offender}")))
}
