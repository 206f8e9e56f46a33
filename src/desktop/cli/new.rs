//! `upright new`: write the project of a new cartridge.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::project::{self, Language, Names};
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to create, whose name is the cartridge's id
    name: PathBuf,
    /// The language to write it in
    #[arg(long, value_enum, ignore_case = true, default_value = "rust")]
    lang: Language,
}

pub fn run(Args { name: folder, lang }: &Args) -> Result<()> {
    let full_path = std::path::absolute(folder)?;
    let names = Names::new(&full_path.file_name().unwrap_or_default().to_string_lossy())?;
    project::write(folder, &project::files(&names, *lang))?;
    let readme = fs::read_to_string(folder.join("README.md"))?;
    let commands =
        readme.lines().skip_while(|&line| line != "```sh").skip(1).take_while(|&line| line != "```");
    let commands: String = commands.map(|command| format!("    {command}\n")).collect();
    Ok(terminal::print(&format!(
        "Wrote {}. Its README says what it needs. In that folder, run:\n{commands}",
        folder.display()
    ))?)
}
