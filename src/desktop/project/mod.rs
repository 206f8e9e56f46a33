//! The files of a new cartridge's project. All are built into the program, so no checkout is needed.

mod board;
mod logo;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use upright_rack::{Rack, quoted};

static LUA_ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/new/lua/art");
static STARTER_ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/roms/starter/art");

/// As many as a label's id and title hold.
const MAX_ID_LETTERS: usize = 24;
const MAX_TITLE_LETTERS: usize = 16;
/// Rust's keywords and own crates, and the board.
const NO_CRATE_NAMES: &str = "abstract alloc as async await become box break const continue core crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv proc_macro pub ref return \
    self static std struct super test trait true try type typeof unsafe unsized upright_board use virtual where while yield";

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    Lua,
    Rust,
    C,
}

/// Each file's path in the project, and its contents.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

/// What a project is called, in each place.
pub struct Names {
    id: String,
    title: String,
    crate_name: String,
}

impl Names {
    pub fn new(typed: &str) -> Result<Self> {
        let id = typed.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let is_plain = id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        ensure!(
            is_plain && id.len() <= MAX_ID_LETTERS && id.starts_with(|letter| letter != '-'),
            "the name {} must be 1 to {MAX_ID_LETTERS} of a-z, 0-9 and -, and begin with a letter or digit",
            quoted(typed)
        );
        ensure!(Rack::built_in().find(&id).is_err(), "{id} is a built-in game; choose another name");
        let mut title = id.to_ascii_uppercase().replace('-', " ");
        title.truncate(MAX_TITLE_LETTERS);
        let mut crate_name = id.replace('-', "_");
        if id.starts_with(|letter: char| letter.is_ascii_digit())
            || NO_CRATE_NAMES.split(' ').any(|name| name == crate_name)
        {
            crate_name.insert_str(0, "game_");
        }
        Ok(Self { id, title: title.trim_end().into(), crate_name })
    }

    fn fill_in(&self, template: &str) -> Vec<u8> {
        let text = template.replace("{{id}}", &self.id).replace("{{title}}", &self.title);
        text.replace("{{crate}}", &self.crate_name).replace("{{rust}}", env!("CARGO_PKG_RUST_VERSION")).into()
    }
}

macro_rules! source {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
    };
}
use source;

pub fn files(names: &Names, language: Language) -> Files {
    match language {
        Language::Lua => lua_files(names),
        Language::Rust => rust_files(names),
        Language::C => c_files(names),
    }
}

/// Creates the folder, or fills an empty one.
pub fn write(folder: &Path, files: &Files) -> Result<()> {
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_free,
        "{} is there already, and is not an empty folder; choose another name",
        folder.display()
    );
    for (path, contents) in files {
        let path = folder.join(path);
        let write =
            || fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, contents));
        write().with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn lua_files(names: &Names) -> Files {
    let mut files = vec![
        ("README.md".into(), names.fill_in(source!("assets/new/lua/README.md"))),
        ("main.lua".into(), names.fill_in(source!("assets/new/lua/main.lua"))),
        ("art/upright.gpl".into(), source!("roms/board/art/upright.gpl").into()),
    ];
    add_folder(&mut files, Path::new("art"), &LUA_ART);
    files.extend(files_for_lua_editors());
    files
}

/// They give completion in an editor that has the Lua language server.
pub fn files_for_lua_editors() -> Files {
    vec![
        (upright_lua::DEFINITIONS_FILE.into(), source!("src/lua/definitions.lua").into()),
        (".luarc.json".into(), source!("assets/new/lua/luarc.json").into()),
    ]
}

fn c_files(names: &Names) -> Files {
    let templates = [
        (".gitignore", source!("assets/new/c/gitignore")),
        ("Makefile", source!("assets/new/c/Makefile")),
        ("README.md", source!("assets/new/c/README.md")),
        ("builtins.c", source!("roms/board/include/builtins.c")),
        ("game.c", source!("assets/new/c/game.c")),
        ("upright.h", source!("roms/board/include/upright.h")),
    ];
    templates.into_iter().map(|(path, template)| (path.into(), names.fill_in(template))).collect()
}

/// The starter under the project's names, with a copy of the board.
fn rust_files(names: &Names) -> Files {
    let game = source!("roms/starter/src/lib.rs")
        .replace(r#""cave-run", "CAVE RUN""#, r#""{{id}}", "{{title}}""#)
        .replace(r#".author("UPRIGHT")"#, r#".author("YOU")"#)
        .replace("© 2026 UPRIGHT", "MADE WITH UPRIGHT");
    let tests = source!("roms/starter/tests/play.rs").replace("upright_starter", "{{crate}}");
    let templates = [
        (".gitignore", source!("assets/new/rust/gitignore")),
        ("Cargo.toml", source!("assets/new/rust/Cargo.toml.in")),
        // Cargo drops the crates that are not needed, and keeps the rest at the versions that were tested.
        ("Cargo.lock", source!("Cargo.lock")),
        ("README.md", source!("assets/new/rust/README.md")),
        ("src/lib.rs", &game),
        ("tests/play.rs", &tests),
        ("art/upright.gpl", source!("roms/board/art/upright.gpl")),
    ];
    let mut files: Files =
        templates.into_iter().map(|(path, template)| (path.into(), names.fill_in(template))).collect();
    add_folder(&mut files, Path::new("art"), &STARTER_ART);
    files.retain(|(path, _)| path != Path::new(logo::PATH));
    files.push((logo::PATH.into(), logo::png(&names.title)));
    board::add(&mut files, Path::new("board"));
    files
}

fn add_folder(files: &mut Files, place: &Path, folder: &Dir) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_folder(files, place, inner),
            DirEntry::File(file) => files.push((place.join(file.path()), file.contents().into())),
        }
    }
}
