//! Makes outside text fit to be shown: a file's name, or a part of a specification.

use std::fmt::Display;

use upright_printable::{printable, shortened};

/// The most characters that are shown of one message, name or line of a report.
const SHOWN_CHARS: usize = 1000;

/// `text` on one line, with what is unprintable escaped. A long text loses its middle.
pub fn shown(text: impl Display) -> String {
    shortened(&printable(&text.to_string()), SHOWN_CHARS)
}
