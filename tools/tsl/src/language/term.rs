//! Terms: the values that cells take and predicates ask about. Two are the same if they read the same.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// A cell's value, or a value from outside.
    Signal(String),
    /// A function or predicate. A constant has no arguments.
    Apply(String, Vec<Term>),
    Truth(bool),
    /// Digits, with a point only if it was written with one.
    Number(String),
    Minus(Box<Term>),
    Arithmetic(Box<Term>, char, Box<Term>),
}

impl Term {
    /// How tightly the outermost operator binds. An operand that binds less tightly needs parentheses.
    pub fn tightness(&self) -> u8 {
        match self {
            Self::Arithmetic(_, '+' | '-', _) => 0,
            Self::Arithmetic(..) => 1,
            Self::Minus(_) => 2,
            Self::Apply(_, arguments) if !arguments.is_empty() => 3,
            _ => 4,
        }
    }

    fn operand(&self, f: &mut fmt::Formatter, least_tightness: u8) -> fmt::Result {
        if self.tightness() < least_tightness { write!(f, "({self})") } else { write!(f, "{self}") }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tighter = self.tightness() + 1;
        match self {
            Self::Signal(text) | Self::Number(text) => f.write_str(text),
            Self::Truth(value) => write!(f, "{value}"),
            Self::Apply(name, arguments) if arguments.is_empty() => write!(f, "{name}()"),
            Self::Apply(name, arguments) => {
                f.write_str(name)?;
                arguments.iter().try_for_each(|argument| {
                    f.write_str(" ")?;
                    argument.operand(f, tighter)
                })
            }
            Self::Minus(operand) => {
                f.write_str("-")?;
                operand.operand(f, tighter)
            }
            Self::Arithmetic(left, sign, right) => {
                left.operand(f, self.tightness())?;
                write!(f, " {sign} ")?;
                right.operand(f, tighter)
            }
        }
    }
}
