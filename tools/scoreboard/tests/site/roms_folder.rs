//! Files that come and go in the roms folder while the site runs, and what the pages say of them.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use upright_engine::Wasmtime;
use upright_protocol::{Code, routes};
use upright_rack::Rom;

use crate::pages::assert_says;
use crate::rig::{Database, Site, played_on, wait_until};

on_both_databases!(files_are_taken_up_replaced_and_removed_with_no_restart);

/// The file of a cartridge whose games score 5, and the cartridge.
fn build(id: &str, revision: u32, is_scored: bool) -> (Vec<u8>, Rom) {
    let label = format!(r#"\"{id}\",\"title\":\"T\",\"author\":\"<i>Ada\",\"revision\":{revision}"#);
    let text = include_str!("rig/strobe.wat")
        .replace("(i32.const 600)", "(i32.const 10)")
        .replace(r#"\"strobe\",\"title\":\"T\",\"revision\":1"#, &label)
        .replace("true", &is_scored.to_string());
    let file = wat::parse_str(text).unwrap();
    (file.clone(), Rom::from_wasm(&file, &Wasmtime::UNCACHED).unwrap())
}

fn listed(site: &Site, id: &str) -> Value {
    let games = site.get(routes::GAMES).json(200)["games"].take();
    games.as_array().unwrap().iter().find(|game| game["id"] == id).cloned().unwrap_or_default()
}

fn files_are_taken_up_replaced_and_removed_with_no_restart(database: Database) {
    let [(first, first_rom), (second, second_rom)] = [1, 2].map(|revision| build("moon", revision, true));
    let [(toy, toy_rom), (other, _)] = ["toy", "other"].map(|id| build(id, 1, false));
    // The second copy of the site has a folder of its own, which is behind.
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let write =
        |copy: usize, name: &str, file: &[u8]| fs::write(folders[copy].path().join(name), file).unwrap();
    write(0, "toy.wasm", &toy);
    write(1, "moon.wasm", &first);
    let serve =
        |folder: &TempDir| Site::configured(&database, |config| config.add_roms(folder.path()).unwrap());
    let [site, behind] = folders.each_ref().map(serve);
    let download = |site: &Site, rom: &Rom| site.get(&routes::cartridge(rom.hash().unwrap()));
    let ada = site.join("Ada");

    assert_says(&site, "/games", 200, "T by &lt;i&gt;Ada Download");
    assert_eq!(download(&site, &toy_rom).body, toy);
    let waiting = played_on(&first_rom, 1, 0);
    assert_eq!(ada.upload(&waiting).problem(422, "not have"), Code::MissingCartridge);

    // Whatever the site has seen of the removal, it has seen of the earlier changes too.
    write(0, "moon.wasm", &first[..first.len() / 2]);
    write(0, "twin.wasm", &build("tally", 1, true).0);
    fs::remove_file(folders[0].path().join("toy.wasm")).unwrap();
    wait_until("the toy has gone", || listed(&site, "toy").is_null());
    download(&site, &toy_rom).problem(404, "no cartridge");
    assert_eq!([listed(&site, "moon"), listed(&site, "tally")["hash"].take()], [Value::Null, Value::Null]);

    write(0, "moon.wasm", &first);
    wait_until("the whole file is listed", || listed(&site, "moon")["hash"] == json!(first_rom.hash()));
    assert_eq!(listed(&site, "moon")["author"], "<i>Ada");
    assert_eq!(ada.upload(&waiting).json(201)["rank"], 1);
    for path in ["/", "/games/moon"] {
        assert_says(&site, path, 200, "T By &lt;i&gt;Ada Download");
        let link = format!(r#"href="{}" download="moon.wasm""#, routes::cartridge(first_rom.hash().unwrap()));
        assert!(site.get(path).text().contains(&link));
    }
    assert_says(&site, "/scores/1", 200, "Game by &lt;i&gt;Ada");

    write(0, "moon.wasm", &second);
    wait_until("the new version is listed", || listed(&site, "moon")["revision"] == 2);
    assert_eq!(site.table_of("moon", "archive=1"), ["1 Ada 5"]);
    let from_behind = download(&behind, &second_rom);
    assert_eq!(from_behind.headers["access-control-allow-origin"], "*");
    assert_eq!(from_behind.body, second);

    write(0, "moon.wasm", b"junk");
    for (copy, site) in [&site, &behind].into_iter().enumerate() {
        write(copy, "other.wasm", &other);
        wait_until("another file is listed", || !listed(site, "other").is_null());
    }
    assert_eq!(listed(&site, "moon")["hash"], json!(second_rom.hash()));
    assert!(site.table_of("moon", "").is_empty(), "the copy that is behind has brought back the old tables");
}
