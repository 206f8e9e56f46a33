//! The manual's links lead somewhere, and its commands name things that exist.
//!
//! The flags of `upright` and `upright-scoreboard` are checked beside each program's own definition of them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use upright_board::Setup;
use upright_rack::{Choices, Rack};
use upright_testkit::manual::{Page, commands_in, examples, examples_of, pages, root};

/// The target of each link and picture that stays within the repository.
fn links(page: &Page) -> Vec<String> {
    let mut links = Vec::new();
    for line in &page.prose {
        let outside_code: String = line.split('`').step_by(2).collect();
        for rest in outside_code.split("](").skip(1) {
            links.push(rest.split_once(')').map_or(rest, |(target, _)| target).to_string());
        }
    }
    links.retain(|link| !link.contains("://"));
    links
}

/// The file that a link leads to, if it exists.
fn destination(page: &Page, link: &str) -> Option<PathBuf> {
    let file = link.split_once('#').map_or(link, |(file, _)| file);
    let path = if file.is_empty() { page.path.clone() } else { page.path.parent()?.join(file) };
    path.canonicalize().ok()
}

/// The anchor that GitHub gives a heading.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-' || letter == '_').collect()
}

fn has_anchor(page: &Page, anchor: &str) -> bool {
    page.prose.iter().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
}

#[track_caller]
fn assert_none(mistakes: &[String]) {
    assert!(mistakes.is_empty(), "\n{}", mistakes.join("\n"));
}

#[test]
fn every_link_picture_and_anchor_exists() {
    let pages = pages();
    let mut mistakes = Vec::new();
    for page in &pages {
        for link in links(page) {
            let exists = match (destination(page, &link), link.split_once('#')) {
                (None, _) => false,
                (Some(_), None) => true,
                (Some(path), Some((_, anchor))) => {
                    pages.iter().any(|other| other.path == path && has_anchor(other, anchor))
                }
            };
            if !exists {
                mistakes.push(format!("{}: {link} leads nowhere", page.path.display()));
            }
        }
    }
    assert_none(&mistakes);
}

#[test]
fn every_page_is_reached_from_the_contents() {
    let pages = pages();
    // The README comes before the contents, so nothing needs to lead to it.
    let mut reached = BTreeSet::from([root().join("README.md")]);
    let mut waiting = vec![root().join("docs/README.md")];
    while let Some(path) = waiting.pop() {
        let Some(page) = pages.iter().find(|page| page.path == path) else { continue };
        if reached.insert(path) {
            waiting.extend(links(page).iter().filter_map(|link| destination(page, link)));
        }
    }
    let missed = pages.iter().filter(|page| !reached.contains(&page.path));
    let mistakes: Vec<String> = missed.map(|page| format!("no link to {}", page.path.display())).collect();
    assert_none(&mistakes);
}

#[test]
fn a_script_is_read_as_the_shell_reads_it() {
    let script =
        "A=1 sudo -u me upright --game \"a b\" \\\n  --rgb >(ffmpeg -i -) 2>log | wc && ls # no\nB=$(x y)";
    let commands: Vec<String> = commands_in(script).iter().map(|words| words.join(",")).collect();
    assert_eq!(commands, ["upright,--game,a b,--rgb,>(ffmpeg -i -)", "wc", "ls"]);
}

#[test]
fn every_script_is_valid_bash() {
    let mut checked = 0;
    for page in pages() {
        for script in &page.scripts {
            let output = Command::new("bash").args(["-n", "-c", script.as_str()]).output().unwrap();
            let complaint = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "{}: {complaint}", page.path.display());
            checked += 1;
        }
    }
    assert!(checked > 0, "the manual has no sh blocks");
}

#[test]
fn every_game_takes_the_options_that_it_is_shown_with() {
    let rack = Rack::built_in();
    let mut checked = 0;
    for example in examples_of(&["upright", "tools/play", "upright-scoreboard"]) {
        // A file or a variable stands for the reader's own cartridge.
        for id in example.values_of("--game").into_iter().filter(|id| !id.contains(['.', '/', '$'])) {
            let rom = rack.find(id).unwrap_or_else(|error| panic!("{example:?}: {error}"));
            let mut choices = Choices::default();
            for mode in example.values_of("--mode") {
                choices.add("mode", mode, "--mode".to_string());
            }
            for set in example.values_of("--set") {
                let (key, value) =
                    set.split_once('=').unwrap_or_else(|| panic!("{example:?}: no = in {set}"));
                choices.add(key, value, "--set".to_string());
            }
            let applied = choices.apply(rom, Setup::new(rom.info(), 1));
            let setup = applied.unwrap_or_else(|error| panic!("{example:?}: {error}"));
            assert_eq!(choices.ignored(rom, &setup), None, "{example:?}");
            checked += 1;
        }
    }
    assert!(checked > 0, "the manual names no game");
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.is_file()
}

#[test]
fn every_tool_exists_and_can_be_run() {
    let root = root();
    let mut checked = 0;
    for example in examples() {
        for (place, word) in example.words.iter().enumerate() {
            if word.starts_with("tools/") || word.starts_with(".ci/") {
                let path = root.join(word);
                assert!(path.exists(), "{example:?}: there is no {word}");
                assert!(place > 0 || is_executable(&path), "{example:?}: {word} is not executable");
                checked += 1;
            }
        }
    }
    assert!(checked > 0, "the manual names no tool");
}

#[test]
fn every_cargo_package_and_target_exists() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version", "1"]).current_dir(root());
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();

    for example in examples_of(&["cargo", "tools/test"]) {
        let named = [example.values_of("-p"), example.values_of("--package")].concat();
        for &name in &named {
            assert!(packages.iter().any(|package| package["name"] == name), "{example:?}: no package {name}");
        }
        let targets: Vec<&Value> = packages
            .iter()
            .filter(|package| named.is_empty() || named.iter().any(|&name| package["name"] == name))
            .flat_map(|package| package["targets"].as_array().unwrap())
            .collect();
        for kind in ["bench", "example", "test"] {
            for name in example.values_of(&format!("--{kind}")) {
                let exists = targets.iter().any(|target| target["kind"][0] == kind && target["name"] == name);
                assert!(exists, "{example:?}: no {kind} {name}");
            }
        }
    }
}
