//! The rewriting of cartridge files as a module of its own, so that a visitor who plays only the built-in games
//! never fetches it. ../page/rewriter.js calls its exports.

#![expect(unsafe_code, reason = "`no_mangle` names the exports")]

use std::cell::RefCell;

thread_local! {
    /// The file, and then what came of it.
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a file of this length.
#[unsafe(no_mangle)]
pub extern "C" fn rewriter_resize(length: usize) {
    BYTES.set(vec![0; length]);
}

/// Where the bytes are.
#[unsafe(no_mangle)]
pub extern "C" fn rewriter_address() -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

/// How many there are.
#[unsafe(no_mangle)]
pub extern "C" fn rewriter_length() -> usize {
    BYTES.with_borrow(Vec::len)
}

/// Replaces the file with the rewritten module. False if the bytes are now the text of a refusal instead.
#[unsafe(no_mangle)]
pub extern "C" fn rewriter_run() -> bool {
    let result = upright_rewrite::rewrite(&BYTES.take());
    let is_rewritten = result.is_ok();
    BYTES.set(result.unwrap_or_else(String::into_bytes));
    is_rewritten
}
