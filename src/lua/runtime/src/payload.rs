//! The game's files, as ../pack/src/payload.rs has converted them and describes them.

use std::{iter, ptr, slice};

use crate::heap::PAGE_BYTES;

unsafe extern "C" {
    /// The linker puts it after the statics.
    static __heap_base: u8;
}

/// It fills the pages that the packer has added to the memory.
pub fn bytes() -> &'static [u8] {
    let address = (&raw const __heap_base).addr().next_multiple_of(PAGE_BYTES);
    // SAFETY: the packer wrote a length there, and then that many bytes, which nothing changes.
    unsafe {
        let length = ptr::with_exposed_provenance::<u32>(address);
        slice::from_raw_parts(length.add(1).cast(), *length as usize)
    }
}

pub fn entry(name: &[u8]) -> Option<&'static [u8]> {
    let mut rest = bytes();
    let mut field = || {
        let (length, after) = rest.split_first_chunk()?;
        let field;
        (field, rest) = after.split_at(u32::from_le_bytes(*length) as usize);
        Some(field)
    };
    iter::from_fn(|| field().zip(field())).find(|&(own, _)| own == name).map(|(_, contents)| contents)
}

/// The columns, rows and cells of an entry that is a picture or a layer.
pub fn grid(name: &[u8]) -> Option<(i32, i32, Vec<u8>)> {
    let (columns, rest) = entry(name)?.split_first_chunk()?;
    let (rows, cells) = rest.split_first_chunk()?;
    let cells = miniz_oxide::inflate::decompress_to_vec(cells).ok()?;
    Some((i32::from_le_bytes(*columns), i32::from_le_bytes(*rows), cells))
}
