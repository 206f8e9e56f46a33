//! The cache of compiled code saves time, and can never change a game.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use upright_board::Setup;
use upright_engine::Wasmtime;
use upright_rack::{Rom, Tick};

use crate::cartridge::{Wat, add_to_score};

/// Loads a cartridge whose step scores `points`, and checks that it does.
fn play(cache: &Path, points: u32) {
    let file = Wat::new("it").with("step", &add_to_score(&format!("(i32.const {points})"))).bytes();
    let rom = Rom::from_wasm(&file, &Wasmtime::with_cache(cache.into())).unwrap();
    let mut game = rom.start(&Setup::new(rom.info(), 1)).unwrap();
    game.step(Tick::default()).unwrap();
    assert_eq!(game.progress().scores[0], points);
}

fn entries(cache: &Path) -> Vec<PathBuf> {
    fs::read_dir(cache).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_whole_entry_is_used_and_not_written_again() {
    let folder = TempDir::new().unwrap();
    let (cache, link) = (folder.path().join("new/cache"), folder.path().join("link"));
    play(&cache, 1);
    let [entry] = &entries(&cache)[..] else { panic!("there is not one entry") };
    fs::hard_link(entry, &link).unwrap();
    play(&cache, 1);
    fs::write(&link, "still the same file").unwrap();
    assert_eq!(fs::read(entry).unwrap(), b"still the same file");
}

#[test]
fn files_that_differ_only_in_their_memory_share_an_entry() {
    let cache = TempDir::new().unwrap();
    for (id, pages) in [("one", 3), ("another", 5)] {
        let mut wat = Wat::new(id).with("step", &add_to_score("(memory.size)"));
        wat.pages = pages;
        let rom = Rom::from_wasm(&wat.bytes(), &Wasmtime::with_cache(cache.path().into())).unwrap();
        let mut game = rom.start(&Setup::new(rom.info(), 1)).unwrap();
        game.step(Tick::default()).unwrap();
        assert_eq!((rom.info().id.as_str(), game.progress().scores[0]), (id, pages));
    }
    assert_eq!(entries(cache.path()).len(), 1);
}

#[test]
fn an_entry_that_is_damaged_or_of_other_code_is_replaced() {
    let (cache, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    play(cache.path(), 1);
    play(other.path(), 2);
    let entry = &entries(cache.path())[0];
    let (whole, of_other_code) = (fs::read(entry).unwrap(), fs::read(&entries(other.path())[0]).unwrap());
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for bytes in [&[], &whole[..whole.len() - 1], &flipped, &of_other_code] {
        fs::write(entry, bytes).unwrap();
        play(cache.path(), 1);
        assert!(fs::read(entry).unwrap() == whole);
    }
}

#[test]
fn a_cache_that_cannot_be_written_costs_only_time() {
    let file = tempfile::NamedTempFile::new().unwrap();
    play(&file.path().join("cache"), 1);
}

#[test]
fn a_full_cache_loses_its_oldest_entry_and_nothing_that_it_did_not_write() {
    let cache = TempDir::new().unwrap();
    for (name, days_old) in [("old.compiled", 2), ("newer.compiled", 1), ("notes.txt", 3)] {
        let file = fs::File::create(cache.path().join(name)).unwrap();
        file.set_len(300 << 20).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(days_old * 24 * 60 * 60)).unwrap();
    }
    play(cache.path(), 1);
    let exists = ["old.compiled", "newer.compiled", "notes.txt"].map(|name| cache.path().join(name).exists());
    assert_eq!((exists, entries(cache.path()).len()), ([false, true, true], 3));
}
