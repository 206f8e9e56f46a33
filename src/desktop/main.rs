//! Upright on a desktop: the command line, and the host that joins the cabinet to the system.

// These panic when the output cannot be written. `terminal` does not.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod authored;
mod cli;
mod export;
mod front_end;
mod host;
mod inspection;
mod project;

use std::process::ExitCode;

use upright_host::terminal;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
