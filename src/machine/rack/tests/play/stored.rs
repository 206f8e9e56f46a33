//! Files that people may have kept, which must go on giving the results that lie beside them.

use std::fs;
use std::path::{Path, PathBuf};

use upright_board::Status;
use upright_engine::Wasmtime;
use upright_rack::{Rack, Replay, Rom};

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests").join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

#[test]
fn every_kept_replay_gives_its_result_and_is_written_back_byte_for_byte() {
    let mut formats = Vec::new();
    for folder in ["games", "stores/1", "stores/2"] {
        let mut rack = Rack::built_in();
        for path in files(folder, "wasm") {
            rack.insert(Rom::from_wasm(&fs::read(path).unwrap(), &Wasmtime::UNCACHED).unwrap());
        }
        for path in files(folder, "replay").into_iter().filter(|path| path.with_extension("json").exists()) {
            let bytes = fs::read(&path).unwrap();
            let replay = Replay::from_bytes(&bytes).unwrap();
            assert!(replay.to_bytes() == bytes, "{}", path.display());
            formats.push(replay.format());

            // Both sides go through text, which can change a fraction's last bit.
            let found: Status =
                serde_json::to_string(&rack.verify(&replay).unwrap()).unwrap().parse().unwrap();
            let kept: Status = fs::read_to_string(path.with_extension("json")).unwrap().parse().unwrap();
            for (key, value) in kept.as_object().unwrap() {
                assert_eq!(found[key], *value, "{key} of {}", path.display());
            }
        }
    }
    assert!(formats.len() >= 14 && formats.contains(&1) && formats.contains(&2));
}
