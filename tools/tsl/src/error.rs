//! What can go wrong, and how it is shown to the author of a specification.

use std::fmt;

use crate::Clash;
use upright_printable::is_unprintable;

use crate::terminal::shown;

/// Characters of a source line that are quoted on each side of an error.
const QUOTED_CHARS: usize = 100;

/// Why a specification gave no machine.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// It is well formed, but no controller can keep it.
    #[error(transparent)]
    Unrealizable(#[from] Clash),
    /// It is malformed, outside the safety fragment, or past a limit.
    #[error(transparent)]
    Refused(#[from] Error),
}

/// A reason to refuse a specification.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Error {
    /// The cause.
    pub message: String,
    /// Where it is, unless it concerns the whole specification.
    pub place: Option<Place>,
}

/// A position in the source text.
#[derive(Clone, Debug)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The whole line.
    pub text: String,
}

/// An error inside the crate, where positions are byte offsets.
#[derive(Debug)]
pub(crate) struct Fault {
    pub at: Option<usize>,
    pub message: String,
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    pub fn at(offset: usize, message: impl Into<String>) -> Self {
        Self { at: Some(offset), message: message.into() }
    }

    pub fn whole(message: impl Into<String>) -> Self {
        Self { at: None, message: message.into() }
    }

    pub fn locate(self, source: &str) -> Error {
        let place = self.at.map(|offset| {
            let before = &source[..offset];
            let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
            Place {
                line: before.matches('\n').count() + 1,
                column: before[line_start..].chars().count() + 1,
                text: source[line_start..].lines().next().unwrap_or_default().to_owned(),
            }
        });
        Error { message: self.message, place }
    }
}

impl Failure {
    /// The report for a terminal, naming the file that the specification came from.
    pub fn in_file(&self, file: &std::path::Path) -> String {
        let file = shown(file.display());
        match self {
            Self::Refused(error @ Error { place: Some(_), .. }) => format!("{file}:{error}"),
            _ => format!("{file}: {self}"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let message = shown(&self.message);
        let Some(Place { line, column, text }) = &self.place else { return f.write_str(&message) };
        let skipped = (column - 1).saturating_sub(QUOTED_CHARS);
        // A space for each, so that the mark below stays under its character.
        let printable = |c: char| if is_unprintable(c) { ' ' } else { c };
        let quoted: String = text.chars().skip(skipped).take(2 * QUOTED_CHARS).map(printable).collect();
        let (margin, indent) = (line.to_string().len(), column - 1 - skipped);
        writeln!(f, "{line}:{column}: {message}")?;
        writeln!(f, " {line} | {quoted}")?;
        write!(f, " {:margin$} | {:indent$}^", "", "")
    }
}
