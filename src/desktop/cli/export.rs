//! `upright export`: write a cartridge as one web page.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::is_same_file;

use crate::export::{self, WebFolder};
use crate::{authored, terminal};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The .wasm cartridge, or a folder of Lua
    file: PathBuf,
    /// Write one page that plays from a disk or any host [default: ID.html]
    #[arg(long, value_name = "FILE")]
    html: Option<Option<PathBuf>>,
    /// Write the page in a zip file, for itch.io [default: the page's name, with .zip]
    #[arg(long, value_name = "FILE")]
    zip: Option<Option<PathBuf>>,
    /// The cabinet for browsers [default: ../share/upright/web from this program]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let rom = authored::load(&args.file).with_context(|| format!("ROM ERROR in {}", args.file.display()))?;
    let web = args.web.clone().or_else(upright_files::installed_web_folder).context(
        "this copy of Upright lacks the cabinet for browsers. In a clone, run `tools/play export` instead. \
         Or unpack upright-VERSION-web.tar.gz from the release, and name its folder with --web",
    )?;

    let page_path = args.html.clone().flatten().unwrap_or_else(|| format!("{}.html", rom.info().id).into());
    let zip_path = args.zip.clone().map(|path| path.unwrap_or_else(|| page_path.with_extension("zip")));
    let page_path = (args.html.is_some() || zip_path.is_none()).then_some(page_path);
    for path in page_path.iter().chain(&zip_path) {
        ensure!(
            !is_an_input(path, authored::folder_of(&args.file).unwrap_or(&args.file), &web),
            "the export is made from {}; choose another name",
            path.display()
        );
    }
    if let (Some(page), Some(zip)) = (&page_path, &zip_path) {
        let are_one = std::path::absolute(page)? == std::path::absolute(zip)?
            || is_same_file(page, zip).unwrap_or(false);
        ensure!(!are_one, "--html and --zip name the same file");
    }

    let page = export::page(&rom, &WebFolder::read(&web)?)?;
    if let Some(path) = page_path {
        write(&path, page.as_bytes(), "Open it in a browser, or put it on any web host.")?;
    }
    if let Some(path) = zip_path {
        write(&path, &export::zip(&page)?, "On itch.io, upload it to a project of the kind HTML.")?;
    }
    Ok(())
}

/// Whether writing here would destroy the cartridge, a source file in its folder, or a part of the web folder.
fn is_an_input(path: &Path, cartridge: &Path, web: &Path) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let is_in = |folder: &Path| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder));
    let is_an_export = path.extension().is_some_and(|ending| ending == "html" || ending == "zip");
    is_same_file(&path, cartridge).unwrap_or(false) || is_in(web) || (is_in(cartridge) && !is_an_export)
}

fn write(path: &Path, bytes: &[u8], advice: &str) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(terminal::print(&format!("Wrote {} ({} kB). {advice}\n", path.display(), bytes.len().div_ceil(1000)))?)
}
