//! All that the program writes to a terminal. Much of it quotes files, cartridges and servers, so it is escaped.

use std::fmt::Display;
use std::io::{self, Write, stderr, stdout};

use serde::Serialize;
use upright_printable::{printable_json, printable_lines, shortened};

const MAX_WARNING_LETTERS: usize = 2000;

/// Writes a message to standard error.
pub fn warn(message: impl Display) {
    let message = printable_lines(&shortened(&message.to_string(), MAX_WARNING_LETTERS));
    // On a full disk or a closed pipe there is nowhere left to report to, and play must go on.
    let _ = writeln!(stderr(), "upright: {message}");
}

/// Writes a line to standard error with nothing before it, for a script to read.
pub fn tell(line: impl Display) {
    let _ = writeln!(stderr(), "{}", printable_lines(&line.to_string()));
}

/// Writes text to standard output.
pub fn print(text: &str) -> io::Result<()> {
    print_unescaped(printable_lines(text).as_bytes())
}

/// Writes one line of JSON to standard output.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_unescaped((printable_json(&serde_json::to_string(value)?) + "\n").as_bytes())
}

/// Writes bytes that hold no outside text. A reader that stops early, such as `head`, is no error.
pub fn print_unescaped(bytes: &[u8]) -> io::Result<()> {
    match stdout().write_all(bytes) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
