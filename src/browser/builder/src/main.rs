//! Puts the web folder together: the page's own files, the WebAssembly modules, shaders and fonts.
//!
//! `upright-web-builder PAGE MODULES GENERATED OUT`. The scripts that it generates are also left in
//! GENERATED, with their types, for `tsc`.

mod folder;
#[path = "../../../../tools/scoreboard/src/pages/font.rs"]
mod font;
mod shaders;
mod split;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use upright_board::Font;
use wasm_bindgen_cli_support::Bindgen;

use crate::folder::Files;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [page, modules, generated, out] = &arguments[..] else {
        bail!("usage: upright-web-builder PAGE MODULES GENERATED OUT");
    };
    let linked = modules.join("upright_browser.wasm");
    Bindgen::new()
        .input_path(&linked)
        .out_name("machine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .demangle(false)
        .generate(generated)?;
    fs::write(generated.join("shaders.js"), shaders::as_script()?)?;
    let halves = split::split(&read(&linked)?, &read(&generated.join("machine_bg.wasm"))?)?;

    let mut files = Files::from([
        ("machine.js".into(), read(&generated.join("machine.js"))?),
        ("machine.wasm".into(), halves.machine),
        ("games.wasm".into(), halves.games),
        ("rewriter.wasm".into(), read(&modules.join("upright_browser_rewriter.wasm"))?),
        ("shaders.js".into(), read(&generated.join("shaders.js"))?),
        ("voice.wasm".into(), read(&modules.join("upright_browser_voice.wasm"))?),
        ("normal.ttf".into(), font::truetype(Font::Normal, "UprightNormal")),
        ("bold.ttf".into(), font::truetype(Font::Bold, "UprightBold")),
    ]);
    for file in fs::read_dir(page).with_context(|| format!("cannot list {}", page.display()))? {
        let file = file?;
        files.insert(file.file_name().to_string_lossy().into(), read(&file.path())?);
    }
    folder::write(&folder::with_hashed_names(&files)?, out)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
