//! Writes the part of deunicode's table that `letters.rs` uses. All of it would add 160 kB to the browser's
//! download, mostly for Asian scripts and emoji.

use std::path::Path;

fn main() -> std::io::Result<()> {
    // Latin, Greek and Cyrillic; then more Latin and Greek, punctuation and currencies.
    let letters = ('\u{a0}'..='\u{52f}').chain('\u{1e00}'..='\u{218f}');
    let spellings =
        Vec::from_iter(letters.filter_map(|letter| Some((letter, deunicode::deunicode_char(letter)?))));
    let folder = std::env::var_os("OUT_DIR").expect("cargo sets it");
    println!("cargo::rerun-if-changed=build.rs");
    std::fs::write(Path::new(&folder).join("spellings.rs"), format!("&{spellings:?}"))
}
