//! A cartridge and the cabinet for browsers, packed into one page that fetches nothing.

mod web_folder;

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use maud::{DOCTYPE, PreEscaped, html};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::json;
use upright_rack::Rom;

pub use self::web_folder::WebFolder;
use self::web_folder::{GAME_ELEMENT, PAGE};

const UNPACKER: &str = include_str!("unpack.js");
/// The browser holds the page to its own contents.
const POLICY: &str = "default-src blob: data:; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; \
                      style-src 'unsafe-inline' blob:; base-uri 'none'; form-action 'none'";
/// The start of 2000. A zip file with the real date would differ each time.
const ZIP_DATE: i64 = 946_684_800;
const CARTRIDGE: &str = "cartridge.wasm";

/// It depends on nothing but the two arguments.
pub fn page(rom: &Rom, web: &WebFolder) -> Result<String> {
    let info = rom.info();
    let mut files = vec![(CARTRIDGE, packed(&rom.file()?)?)];
    for (name, content) in &web.0 {
        files.push((name, packed(content)?));
    }
    // It names the game's store, so it leaves out whatever a new version changes.
    let identity = json!([info.id, info.title, info.author]).to_string();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                title { (info.title) }
                meta name="description" content=(info.tagline);
                meta name="author" content=(info.author);
                meta name="generator" content={ "Upright " (env!("CARGO_PKG_VERSION")) ", " (env!("CARGO_PKG_LICENSE")) };
                meta name="theme-color" content="#000";
                link id=(GAME_ELEMENT) data-file=(CARTRIDGE) data-identity=(identity) data-hash=[rom.hash()];
            }
            body style="background: #000; color: #ffe01a; font-family: monospace; text-align: center" {
                p #trouble role="alert" { "LOADING..." }
                noscript { p { "This game needs JavaScript, which is turned off in this browser." } }
                @for (name, content) in &files {
                    script type="application/gzip" data-name=(name) { (PreEscaped(content)) }
                }
                script { (PreEscaped(UNPACKER)) }
            }
        }
    };
    Ok(page.into_string() + "\n")
}

fn packed(content: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(content)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}

/// The page as `index.html`, at the root.
pub fn zip(page: &str) -> Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let (mut entry, config) = archive
        .new_file(PAGE)
        .compression_method(CompressionMethod::DEFLATE)
        .last_modified(UtcDateTime::from_unix(ZIP_DATE))
        .unix_permissions(0o644)
        .start()?;
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(page.as_bytes())?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor)?;
    Ok(archive.finish()?)
}
