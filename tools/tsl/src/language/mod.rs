//! From text to a [`Spec`]: tokens, a syntax tree, expanded definitions, then typed terms and formulas.

mod expand;
mod lexer;
mod lower;
mod parser;
mod spec;
mod syntax;
mod term;
mod types;

pub use spec::{Cell, Formula, Node, Rule, Spec};
pub use term::Term;
pub use types::{Signature, Type};

use crate::error::Result;

/// Reads a specification whose lines end in `\n`.
pub fn read(source: &str) -> Result<Spec> {
    let document = parser::parse(&lexer::tokens(source)?)?;
    lower::lower(source, &expand::expand(&document)?)
}
