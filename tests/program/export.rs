//! `upright export`, with a small web folder. tests/browser plays real exports.

use std::process::Command;

use serde_json::json;
use upright_testkit::program::Desk;

use crate::cartridge::Wat;

const SCRIPT: &str = "main.0123456789abcdef.js";
const MODULE: &str = "later.0123456789abcdef.wasm";

fn desk() -> Desk {
    let (desk, mut wat) = (Desk::new(), Wat::new("mine"));
    wat.info["title"] = json!("</TITLE> & \"ME\"");
    desk.write("mine.wasm", wat.bytes())
        .write("web/index.html", format!(r#""./{SCRIPT}" "./site.json""#))
        .write(&format!("web/{SCRIPT}"), format!(r#"exported-game "./{MODULE}""#))
        .write(&format!("web/{MODULE}"), b"\xff")
        .write("web/unused.0123456789abcdef.js", "");
    desk
}

#[test]
fn the_page_and_its_zip_are_the_same_each_time() {
    let desk = desk();
    desk.succeeds("export mine.wasm --web web --html game.html --zip");
    let page = String::from_utf8(desk.read("game.html")).unwrap();
    assert!(page.contains("<title>&lt;/TITLE&gt; &amp; &quot;ME&quot;</title>"));
    let names =
        Vec::from_iter(page.split("data-name=\"").skip(1).map(|rest| rest.split('"').next().unwrap()));
    assert_eq!(names, ["cartridge.wasm", MODULE, SCRIPT, "index.html"]);

    desk.succeeds("export mine.wasm --web web --zip");
    assert!(!desk.path("mine.html").exists());
    desk.succeeds("export mine.wasm --web web");
    assert!(desk.read("mine.html") == page.as_bytes() && desk.read("mine.zip") == desk.read("game.zip"));

    let mut unzip = Command::new("python3");
    assert!(
        unzip
            .args(["-m", "zipfile", "--extract", "game.zip", "out"])
            .current_dir(desk.path(""))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(desk.names("out"), ["index.html"]);
    assert!(desk.read("out/index.html") == page.as_bytes());
}

#[test]
fn it_refuses_to_overwrite_its_input_and_says_what_it_lacks() {
    let desk = desk();
    let cartridge = desk.read("mine.wasm");
    std::fs::hard_link(desk.path("mine.wasm"), desk.path("link.html")).unwrap();
    for output in ["--html mine.wasm", "--zip web/../mine.wasm", "--html link.html", "--html web/index.html"]
    {
        desk.refuses(&format!("export mine.wasm --web web {output}"), &["choose another name"]);
    }
    assert_eq!(desk.read("mine.wasm"), cartridge);

    desk.write("junk.wasm", "junk").write("twin.wasm", Wat::new("snake").bytes()).write("old/index.html", "");
    for (args, words) in [
        ("mine.wasm --web web --html it --zip ./it", "the same file"),
        ("mine.wasm --web web --html no/such.html", "cannot write no/such.html"),
        ("junk.wasm --web web", "ROM ERROR in junk.wasm"),
        ("twin.wasm --web web", "in use by a built-in"),
        ("mine.wasm", "tools/play export"),
        ("mine.wasm --web .", "has no index.html"),
        ("mine.wasm --web old", "from an older Upright"),
    ] {
        desk.refuses(&format!("export {args}"), &[words]);
    }
}

#[test]
fn a_package_finds_its_own_web_folder() {
    let desk = desk();
    std::fs::create_dir_all(desk.path("share/upright")).unwrap();
    std::fs::rename(desk.path("web"), desk.path("share/upright/web")).unwrap();
    let (built, installed) = (desk.command("").get_program().to_owned(), desk.path("bin/upright"));
    std::fs::create_dir(desk.path("bin")).unwrap();
    std::fs::hard_link(&built, &installed).or_else(|_| std::fs::copy(&built, &installed).map(drop)).unwrap();
    let mut export = Command::new(installed);
    export
        .args(["export", "mine.wasm"])
        .current_dir(desk.path(""))
        .env("HOME", desk.path(""))
        .env_remove("XDG_CACHE_HOME");
    assert!(export.output().unwrap().status.success() && desk.path("mine.html").exists());
}
