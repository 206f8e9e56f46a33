//! Reads the manual's pages, for the tests that check its links and commands.

use std::fs;
use std::mem::take;
use std::path::{Path, PathBuf};

/// One Markdown file.
pub struct Page {
    /// Its full path.
    pub path: PathBuf,
    /// Its lines outside fenced blocks.
    pub prose: Vec<String>,
    /// The text of each `sh` block.
    pub scripts: Vec<String>,
}

/// One command of an `sh` block.
#[derive(Debug)]
pub struct Example {
    /// The page that shows it.
    pub page: PathBuf,
    /// The program and its arguments. There is at least one word.
    pub words: Vec<String>,
}

impl Example {
    /// Whether its program is one of these, in any folder.
    pub fn runs_any_of(&self, programs: &[&str]) -> bool {
        programs.iter().any(|program| Path::new(&self.words[0]).ends_with(program))
    }

    /// The value of each `FLAG VALUE` and `FLAG=VALUE` that comes before any `--`.
    pub fn values_of(&self, flag: &str) -> Vec<&str> {
        let mut values = Vec::new();
        let mut words = self.words.iter().map(String::as_str).take_while(|word| *word != "--");
        while let Some(word) = words.next() {
            if word == flag {
                values.extend(words.next());
            } else {
                values.extend(word.strip_prefix(flag).and_then(|rest| rest.strip_prefix('=')));
            }
        }
        values
    }
}

/// The top folder of the repository.
pub fn root() -> PathBuf {
    let package = std::env::current_dir().unwrap().canonicalize().unwrap();
    let root = package.ancestors().find(|folder| folder.join("docs/README.md").is_file());
    root.expect("tests run inside the repository").to_path_buf()
}

/// The README, the changelog, everything in docs/, and each game's README.
pub fn pages() -> Vec<Page> {
    let root = root();
    let mut paths = vec![root.join("README.md"), root.join("CHANGELOG.md")];
    add_markdown_files(&root.join("docs"), &mut paths);
    let games = fs::read_dir(root.join("roms")).unwrap();
    paths.extend(games.map(|game| game.unwrap().path().join("README.md")).filter(|path| path.is_file()));
    paths.sort();
    paths.into_iter().map(read_page).collect()
}

/// Every command that the manual shows. Fails if there is none.
pub fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for page in pages() {
        for words in page.scripts.iter().flat_map(|script| commands_in(script)) {
            examples.push(Example { page: page.path.clone(), words });
        }
    }
    assert!(!examples.is_empty(), "the manual shows no commands");
    examples
}

/// The commands that run one of these programs. Fails if there is none.
pub fn examples_of(programs: &[&str]) -> Vec<Example> {
    let mut examples = examples();
    examples.retain(|example| example.runs_any_of(programs));
    assert!(!examples.is_empty(), "the manual never runs {programs:?}");
    examples
}

/// The words of each command in a script, without comments, redirections, variable settings or `sudo`.
pub fn commands_in(script: &str) -> Vec<Vec<String>> {
    let script = script.replace("\\\n", " ");
    script.lines().flat_map(split_line).map(program_and_arguments).filter(|words| !words.is_empty()).collect()
}

fn add_markdown_files(folder: &Path, paths: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            add_markdown_files(&path, paths);
        } else if path.extension().is_some_and(|extension| extension == "md") {
            paths.push(path);
        }
    }
}

fn read_page(path: PathBuf) -> Page {
    let text = fs::read_to_string(&path).unwrap();
    let mut page = Page { path, prose: Vec::new(), scripts: Vec::new() };
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        let Some(language) = line.trim().strip_prefix("```") else {
            page.prose.push(line.to_string());
            continue;
        };
        let block: Vec<&str> = lines.by_ref().take_while(|line| line.trim() != "```").collect();
        if language == "sh" {
            page.scripts.push(block.join("\n"));
        }
    }
    page
}

/// Splits a line into commands at `|`, `;` and `&`, and each command into words. Whatever is in quotes or
/// parentheses stays in one word.
fn split_line(line: &str) -> Vec<Vec<String>> {
    let mut commands: Vec<Vec<String>> = Vec::new();
    let mut words: Vec<String> = Vec::new();
    let mut word = String::new();
    let mut quote: Option<char> = None;
    let mut depth: i32 = 0;
    for letter in line.chars().chain([' ']) {
        match (quote, letter) {
            (Some(open), _) if letter == open => quote = None,
            (None, '"' | '\'') => quote = Some(letter),
            (None, '(' | ')') => {
                depth += if letter == '(' { 1 } else { -1 };
                word.push(letter);
            }
            (None, '#') if word.is_empty() => break,
            (None, ' ' | '\t' | '|' | ';' | '&') if depth == 0 => {
                if !word.is_empty() {
                    words.push(take(&mut word));
                }
                if !letter.is_whitespace() {
                    commands.push(take(&mut words));
                }
            }
            _ => word.push(letter),
        }
    }
    commands.push(words);
    commands
}

fn program_and_arguments(words: Vec<String>) -> Vec<String> {
    let mut rest = words.as_slice();
    while let Some(first) = rest.first() {
        let skipped = match first.as_str() {
            "sudo" if rest.get(1).is_some_and(|flag| flag == "-u") => 3,
            "sudo" => 1,
            word if word.contains('=') => 1,
            _ => break,
        };
        rest = &rest[skipped..];
    }
    rest.iter().take_while(|word| !is_redirection(word)).cloned().collect()
}

/// `>(command)` is not one: it gives the program a file name.
fn is_redirection(word: &str) -> bool {
    let operator = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    operator.strip_prefix(['<', '>']).is_some_and(|target| !target.starts_with('('))
}
