//! Draws a machine for Graphviz. An edge shows its condition, then the updates that change a cell.

use std::fmt;

use crate::machine::{Choice, KEEP, Machine};

pub struct Dot<'m>(pub &'m Machine);

impl fmt::Display for Dot<'_> {
    // The language has no quotes or backslashes, so terms need no escaping.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let machine = self.0;
        let names = machine.input_texts();
        writeln!(f, "digraph controller {{")?;
        writeln!(f, "    rankdir=LR;")?;
        writeln!(f, "    node [shape=circle, fontname=monospace];")?;
        writeln!(f, "    edge [fontname=monospace, fontsize=10];")?;
        writeln!(f, "    start [shape=point];")?;
        writeln!(f, "    start -> S0;")?;
        for (state, edges) in machine.states.iter().enumerate() {
            for edge in edges {
                write!(f, "    S{state} -> S{} [label=\"{} /\\l", edge.next, edge.guard.label(&names))?;
                for (cell, Choice { cases, otherwise }) in edge.choices.iter().enumerate() {
                    let mut lead = "";
                    for (guard, update) in cases {
                        write!(
                            f,
                            "  {lead}{} if {}\\l",
                            machine.update_text(cell, *update),
                            guard.label(&names)
                        )?;
                        lead = "  else ";
                    }
                    if *otherwise != KEEP {
                        write!(f, "  {lead}{}\\l", machine.update_text(cell, *otherwise))?;
                    }
                }
                writeln!(f, "\"];")?;
            }
        }
        writeln!(f, "}}")
    }
}
