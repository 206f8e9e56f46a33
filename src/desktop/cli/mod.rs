//! The command line: one file to a command.

mod books;
mod capture;
mod capture_online;
mod check;
mod doctor;
mod export;
mod front_end;
mod launch;
mod list;
mod new;
mod pack;
mod play;
mod verify;
mod watch;

use std::io::Write;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::terminal;

/// An 80s arcade cabinet in one program
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    #[command(flatten)]
    folders: launch::Folders,
}

#[derive(Subcommand)]
enum Command {
    /// List the cartridges, with their modes and options
    List(list::Args),
    /// Run with no window or sound device, as fast as possible
    Capture(Box<capture::Args>),
    /// Re-run a replay, and print its result
    Verify(verify::Args),
    /// Show a replay on the cabinet
    Watch(watch::Args),
    /// Write the project of a new cartridge
    New(new::Args),
    /// Write a folder of Lua as one .wasm cartridge
    Pack(pack::PackArgs),
    /// Write out the folder that a Lua cartridge was packed from
    Unpack(pack::UnpackArgs),
    /// Play, draw and fork a cartridge file or a folder of Lua, and report what is wrong with it
    Check(check::Args),
    /// Write a cartridge as one web page, or as a zip file for itch.io
    Export(export::Args),
    /// Write a folder of the games for EmulationStation
    FrontEnd(front_end::Args),
    /// Print the takings by day, as CSV
    Books,
    /// Say what was found of display, sound and pads, and how to fix what is missing
    Doctor,
    /// Print the completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

pub fn run() -> Result<()> {
    let Cli { command, play, folders } = Cli::parse();
    let Some(command) = command else { return play::run(&play, &folders) };
    if play != play::Args::default() {
        Cli::command().error(ErrorKind::ArgumentConflict, "a command's options go after its name").exit();
    }
    match command {
        Command::List(args) => list::run(&args, &folders),
        Command::Capture(args) => capture::run(&args, &folders),
        Command::Verify(args) => verify::run(&args, &folders),
        Command::Watch(args) => watch::run(&args, &folders),
        Command::New(args) => new::run(&args),
        Command::Pack(args) => pack::pack(&args),
        Command::Unpack(args) => pack::unpack(&args),
        Command::Check(args) => check::run(&args),
        Command::Export(args) => export::run(&args),
        Command::FrontEnd(args) => front_end::run(&args, &folders),
        Command::Books => books::run(&folders),
        Command::Doctor => doctor::run(&folders),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "upright", &mut script);
            Ok(terminal::print_unescaped(&script)?)
        }
        Command::Man => Ok(terminal::print_unescaped(&man_page()?)?),
    }
}

/// The command that a word may be a slip for.
fn command_like(word: &std::ffi::OsStr) -> Option<String> {
    // Clap suggests one only where no other word is allowed.
    let commands = Command::augment_subcommands(clap::Command::new("upright").no_binary_name(true));
    match commands.try_get_matches_from([word]).err()?.get(ContextKind::SuggestedSubcommand)? {
        ContextValue::Strings(names) => names.last().cloned(),
        _ => None,
    }
}

/// One page, with each command's options under its own heading.
fn man_page() -> Result<Vec<u8>> {
    let (mut page, cli) = (Vec::new(), Cli::command().disable_help_subcommand(true));
    let man = clap_mangen::Man::new(cli.clone()).section("6");
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in cli.get_subcommands() {
        let about = command.get_about().unwrap_or_default();
        writeln!(page, ".SH \"UPRIGHT {}\"\n{about}.", command.get_name().to_uppercase())?;
        let mut options = Vec::new();
        clap_mangen::Man::new(command.clone()).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).replace(".SH ", ".SS ").bytes());
    }
    page.extend(include_bytes!("../../../assets/man-end.roff"));
    Ok(page)
}

#[cfg(test)]
mod tests {
    use upright_testkit::manual::examples_of;

    use super::*;

    #[test]
    fn every_command_in_the_manual_parses() {
        for example in examples_of(&["upright", "tools/play"]) {
            match Cli::try_parse_from(&example.words) {
                Ok(cli) => assert!(
                    cli.command.is_none() || cli.play == play::Args::default(),
                    "{example:?}: a command's options go after its name"
                ),
                // Clap reports `--help` and `--version` as errors that go to standard output.
                Err(error) => assert!(!error.use_stderr(), "{example:?}: {error}"),
            }
        }
    }
}
