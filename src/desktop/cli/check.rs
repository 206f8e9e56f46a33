//! `upright check`: try a cartridge file in every way, and report what is wrong with it.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use upright_board::SECOND;
use upright_protocol::{MAX_GAME_HOURS, RERUN_SECONDS};
use upright_rack::{Replay, Rom, WORK_PER_SECOND};

use crate::host::roms;
use crate::inspection::{Finding, Kind, inspect};
use crate::{authored, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The .wasm cartridge, or a folder of Lua
    file: PathBuf,
    /// Play each game for this long at most
    #[arg(long, value_name = "N", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Replay::MAX_FRAMES / SECOND)))]
    seconds: u32,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Run only the game or page of this name in the report, and show what it logs
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let failed_to_load = || format!("ROM ERROR in {}", args.file.display());
    let file = authored::compile(&args.file).with_context(failed_to_load)?;
    let mistakes = file.label_mistakes().with_context(failed_to_load)?;
    let unknown_keys = file.unknown_label_keys().with_context(failed_to_load)?;

    let mut report = Report::default();
    let mut findings = Vec::new();
    if mistakes.is_empty() {
        let rom = roms::admit(file).with_context(failed_to_load)?;
        findings = run_trials(&rom, args, &mut report.text)?;
    }
    for mistake in mistakes {
        report.add(true, "label", &mistake)?;
    }
    for key in unknown_keys {
        report.add(
            true,
            "label",
            &format!("the key `{key}` means nothing to the cabinet; is it misspelt?"),
        )?;
    }

    let mut saved = 0;
    for (trial, finding) in &findings {
        let frame = finding.frame.map(|frame| format!(", frame {frame}")).unwrap_or_default();
        report.add(finding.kind.is_problem(), &format!("{trial}{frame}"), &finding.text)?;
        if finding.kind == Kind::Fault && args.only.is_none() {
            writeln!(report.text, "  see it again: {}", command_for(trial, args))?;
            if let Some(replay) = &finding.replay {
                saved += 1;
                writeln!(report.text, "  {}", save(replay, &args.file, saved))?;
            }
        }
    }
    if report.problems == 0 {
        report.text += "no problem was found\n";
    }
    terminal::print(&report.text)?;
    ensure!(report.problems == 0, "problems in {}: {}", args.file.display(), report.problems);
    Ok(())
}

#[derive(Default)]
struct Report {
    text: String,
    problems: usize,
}

impl Report {
    fn add(&mut self, is_problem: bool, place: &str, text: &str) -> std::fmt::Result {
        self.problems += usize::from(is_problem);
        writeln!(self.text, "{}: {place}: {text}", if is_problem { "problem" } else { "note" })
    }
}

/// Writes the table of trials, and gives each new finding with its trial's name.
fn run_trials(rom: &Rom, args: &Args, text: &mut String) -> Result<Vec<(String, Finding)>> {
    let verdicts = inspect(rom, args.seed, args.seconds * SECOND, args.only.as_deref());
    ensure!(!verdicts.is_empty(), "--only names no game or page; run it without to see their names");
    let mut findings: Vec<(String, Finding)> = Vec::new();
    writeln!(text, "{:36}{:>8}{:>12}", rom.info().id, "frames", "most fuel")?;
    let busiest = verdicts.iter().map(|verdict| verdict.fuel_per_step).max().unwrap_or(0);
    for verdict in verdicts {
        writeln!(text, "  {:34}{:>8}{:>12}", verdict.name, verdict.frames, verdict.most_fuel)?;
        if args.only.is_some() {
            verdict.log.lines().try_for_each(|(frame, line)| writeln!(text, "    frame {frame}: {line}"))?;
        }
        for finding in verdict.findings {
            if !findings.iter().any(|(_, earlier)| finding.repeats(earlier)) {
                findings.push((verdict.name.clone(), finding));
            }
        }
    }
    if busiest > 0 && findings.iter().all(|(_, finding)| finding.kind != Kind::Fault) {
        writeln!(text, "{}", longest_game(busiest))?;
    }
    Ok(findings)
}

/// Says how long a game can last before a site refuses it, if its steps take this much fuel on average.
fn longest_game(fuel_per_step: u64) -> String {
    let minutes = RERUN_SECONDS * WORK_PER_SECOND / fuel_per_step / u64::from(60 * SECOND);
    let length = match minutes {
        minutes if minutes >= u64::from(60 * MAX_GAME_HOURS) => format!("{MAX_GAME_HOURS} hours"),
        minutes => format!("{minutes} minutes"),
    };
    format!(
        "at {fuel_per_step} fuel a step on average, a high-score site accepts games of up to {length} by default"
    )
}

/// The command that makes a trial's calls again. A replay would not do: it holds only the steps.
fn command_for(trial: &str, Args { file, seconds, seed, .. }: &Args) -> String {
    let (file, trial) = (shell_word(&file.to_string_lossy()), shell_word(trial));
    format!("upright check {file} --seed {seed} --seconds {seconds} --only {trial}")
}

/// Writes a fault's replay beside the cartridge or in its folder, and says how that went.
fn save(replay: &Replay, cartridge: &Path, number: u32) -> String {
    let name = format!("fault-{number}.replay");
    let path = authored::folder_of(cartridge)
        .map_or_else(|| cartridge.with_extension(&name), |folder| folder.join(&name));
    let [game, file] = [cartridge, &path].map(|path| shell_word(&path.to_string_lossy()));
    match std::fs::write(&path, replay.to_bytes()) {
        Ok(()) => format!("play the game up to it: upright capture --game {game} --replay {file}"),
        Err(error) => format!("cannot write {}: {error}", path.display()),
    }
}

fn shell_word(text: &str) -> String {
    shlex::try_quote(text).expect("a path or a name holds no NUL").into_owned()
}
