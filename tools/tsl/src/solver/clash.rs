//! Explains a lost game: the fewest guarantees that cannot be kept together, and inputs that show it.

use std::fmt;

use super::arena::Arena;
use super::game::{self, Exchange, Outcome};
use super::order::{Subject, subjects};
use crate::language::Rule;

/// Why a specification is unrealizable.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Clash {
    /// Guarantees that cannot all be kept. Without any one of them, the rest can.
    pub guarantees: Vec<Guarantee>,
    /// Inputs that defeat the controller's best answers. The last step has no answer.
    pub run: Vec<Step>,
}

/// A guarantee as it was written.
#[derive(Clone, Debug)]
pub struct Guarantee {
    /// The line on which it starts.
    pub line: usize,
    /// Its formula, on one line.
    pub text: String,
}

/// One step of a run. It shows only the inputs and cells that the clashing guarantees mention.
#[derive(Clone, Debug)]
pub struct Step {
    /// Each predicate term and its value.
    pub inputs: Vec<(String, bool)>,
    /// The updates with which the controller holds out longest.
    pub answer: Vec<String>,
}

pub fn explain(arena: &Arena, mut guarantees: Vec<&Rule>, mut run: Vec<Exchange>) -> Clash {
    arena.bdds.refill();
    // Drop halves, then quarters, and so on: a few culprits among n guarantees take about log n games.
    let mut stride = guarantees.len();
    while stride > 1 {
        stride = stride.div_ceil(2);
        let mut end = guarantees.len();
        while end > 0 {
            let start = end.saturating_sub(stride);
            let rest = [&guarantees[..start], &guarantees[end..]].concat();
            // A trial that runs past a limit proves nothing, so its guarantees stay.
            if let Ok(Outcome::Lost(shorter)) = game::play(arena, &rest) {
                (guarantees, run) = (rest, shorter);
            }
            end = start;
        }
    }
    let formulas: Vec<_> = guarantees.iter().map(|rule| rule.formula).collect();
    let mentioned: Vec<_> = subjects(arena.spec, &formulas).into_iter().collect();
    let mut run: Vec<_> = run.iter().map(|exchange| step(arena, &mentioned, exchange)).collect();
    if let Some(last) = run.last_mut() {
        last.answer.clear();
    }
    let guarantees = guarantees.iter().map(|rule| Guarantee { line: rule.line, text: rule.text.clone() });
    Clash { guarantees: guarantees.collect(), run }
}

fn step(arena: &Arena, mentioned: &[Subject], exchange: &Exchange) -> Step {
    let mut step = Step { inputs: Vec::new(), answer: Vec::new() };
    for &subject in mentioned {
        let bits = arena.variables(subject).iter();
        let value = bits.fold(0, |value, bit| 2 * value + usize::from(exchange.contains(bit)));
        match subject {
            Subject::Input(input) => step.inputs.push((arena.spec.inputs[input].to_string(), value == 1)),
            Subject::Cell(cell) => {
                let (name, updates) =
                    arena.spec.cells.get_index(cell).expect("a subject is one of the cells");
                step.answer.push(format!("[{name} <- {}]", updates[value]));
            }
        }
    }
    step
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "unrealizable\n\nWith this run of inputs:")?;
        for (number, Step { inputs, answer }) in (1..).zip(&self.run) {
            let inputs: Vec<_> = inputs
                .iter()
                .map(|(term, value)| format!("{}{term}", if *value { "" } else { "!" }))
                .collect();
            writeln!(
                f,
                "  step {number}: {}",
                if inputs.is_empty() { "any inputs".into() } else { inputs.join(", ") }
            )?;
            if !answer.is_empty() {
                writeln!(f, "    the controller's best answer: {}", answer.join(" "))?;
            }
        }
        let these = if self.guarantees.len() == 1 { "this guarantee" } else { "these guarantees together" };
        write!(f, "no updates in step {} can keep {these}:", self.run.len())?;
        self.guarantees.iter().try_for_each(|Guarantee { line, text }| write!(f, "\n  line {line}: {text};"))
    }
}
