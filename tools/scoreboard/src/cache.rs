//! A cache that is limited by the memory it takes.

use std::hash::Hash;

use axum::body::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

/// Roughly what a cache spends on an item besides its contents.
const ITEM_BYTES: usize = 256;

pub(crate) type SizedCache<K, V> = Cache<K, V, BySize>;

/// A value that can tell roughly how much memory it takes.
pub(crate) trait ByteSize {
    fn byte_size(&self) -> usize;
}

pub(crate) fn sized_cache<K: Eq + Hash, V: ByteSize + Clone>(
    expected_items: usize,
    max_bytes: u64,
) -> SizedCache<K, V> {
    Cache::with_weighter(expected_items, max_bytes, BySize)
}

#[derive(Clone)]
pub(crate) struct BySize;

impl<K, V: ByteSize> Weighter<K, V> for BySize {
    fn weight(&self, _: &K, value: &V) -> u64 {
        (ITEM_BYTES + value.byte_size()) as u64
    }
}

impl ByteSize for Bytes {
    fn byte_size(&self) -> usize {
        self.len()
    }
}
