//! A list that never allocates, for shots, enemies and anything else that comes and goes.

use std::ops::{Deref, DerefMut};

/// Up to `N` items in the order in which they came. Use it as a slice. Unlike a `Vec`, a copy of it has
/// room for all `N` too, so a game that is rewound or forked still allocates nothing.
///
/// ```
/// let mut shots = upright_board::Pool::<i32, 2>::default();
/// assert!(shots.push(5) && shots.push(9) && !shots.push(7));
/// shots.retain(|height| { *height -= 5; *height > 0 });
/// assert_eq!(*shots, [4]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Pool<T, const N: usize> {
    items: [T; N],
    len: usize,
}

impl<T: Copy + Default, const N: usize> Default for Pool<T, N> {
    fn default() -> Self {
        Self { items: [T::default(); N], len: 0 }
    }
}

impl<T: Copy, const N: usize> Pool<T, N> {
    /// Adds an item at the end, and says whether there was room.
    pub fn push(&mut self, item: T) -> bool {
        let Some(place) = self.items.get_mut(self.len) else { return false };
        *place = item;
        self.len += 1;
        true
    }

    /// Keeps, in order, the items for which `keep` is true. It may change them as it goes.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let count = std::mem::take(&mut self.len);
        for place in 0..count {
            let mut item = self.items[place];
            if keep(&mut item) {
                self.push(item);
            }
        }
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T, const N: usize> Deref for Pool<T, N> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T, const N: usize> DerefMut for Pool<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}

impl<T: PartialEq, const N: usize> PartialEq for Pool<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq, const N: usize> Eq for Pool<T, N> {}
