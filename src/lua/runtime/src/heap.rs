//! The memory that Lua and the natives share, and the snapshots of it.
//!
//! ```text
//! stack | statics | payload | screen | the game's heap | a snapshot's copy | what is allocated on the snapshot
//! ```
//!
//! After a restore, each allocation has the address and the cost that it would have had with no snapshot.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::{Cell, UnsafeCell};
use std::ffi::{CStr, c_char, c_void};
use std::mem::ManuallyDrop;
use std::ptr;

use dlmalloc::{Allocator, Dlmalloc};

pub const PAGE_BYTES: usize = 1 << 16;
/// Twice this, a payload and a text fit in the cabinet's 32 MiB. c/errors.h names the figure.
const LIMIT_BYTES: usize = 12 << 20;
/// Each of Lua's blocks comes after this many bytes, of which the last four are its key number.
const PREFIX_BYTES: usize = 8;

/// All of the allocator's state that is not in the heap itself.
struct Books {
    blocks: Dlmalloc<Pages>,
    /// How many objects have been a table's key.
    keys: u32,
}

thread_local! {
    static BOOKS: UnsafeCell<ManuallyDrop<Books>> =
        const { UnsafeCell::new(ManuallyDrop::new(Books { blocks: Dlmalloc::new_with_allocator(Pages), keys: 0 })) };
    /// The address at which a snapshot begins.
    static START: Cell<usize> = const { Cell::new(0) };
    static END: Cell<usize> = const { Cell::new(0) };
    static LIMIT: Cell<usize> = const { Cell::new(0) };
}

fn books() -> *mut Books {
    BOOKS.with(|books| books.get().cast())
}

/// Puts the heap at this address, before anything is allocated.
pub fn open(address: usize) {
    END.set(address.next_multiple_of(PREFIX_BYTES));
    LIMIT.set(END.get() + LIMIT_BYTES);
}

/// Leaves the first block, which must never be freed, out of all snapshots.
pub fn leave_out_of_snapshots(first_block: &[u8]) {
    START.set(first_block.as_ptr_range().end.addr());
}

/// Copies a text to where a restore leaves it alone.
pub fn keep_until_the_next_call(text: &CStr) -> *const c_char {
    let bytes = text.to_bytes_with_nul();
    let copy = take(bytes.len());
    // SAFETY: nothing else has those addresses.
    unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), copy, bytes.len()) };
    copy.cast()
}

/// Addresses past the heap's end, which a restore gives back.
fn take(bytes: usize) -> *mut u8 {
    let start = END.replace((END.get() + bytes).next_multiple_of(PREFIX_BYTES));
    if END.get() > memory::pages() * PAGE_BYTES {
        grow_to(END.get());
    }
    ptr::with_exposed_provenance_mut(start)
}

/// It has no branch, so that a step costs the same whether or not a picture has grown the memory already.
fn grow_to(end: usize) {
    memory::grow(end.div_ceil(PAGE_BYTES).saturating_sub(memory::pages()));
}

pub struct Snapshot {
    books: ManuallyDrop<Books>,
    copy: *const u8,
    end: usize,
    limit: usize,
}

impl Snapshot {
    pub fn take() -> Self {
        let (start, end, limit) = (START.get(), END.get(), LIMIT.get());
        let copy = take(end - start);
        LIMIT.set(limit + end - start);
        // SAFETY: the copy is past the heap, and the books' copy is only ever written back.
        unsafe {
            ptr::copy_nonoverlapping(ptr::with_exposed_provenance(start), copy, end - start);
            Self { books: ManuallyDrop::new(books().read()), copy, end, limit }
        }
    }

    /// # Safety
    /// Nothing outside the heap may hold a block that was allocated since, nor borrow one that has changed.
    pub unsafe fn restore(self) {
        let start = START.get();
        // SAFETY: the caller's.
        unsafe {
            ptr::copy_nonoverlapping(self.copy, ptr::with_exposed_provenance_mut(start), self.end - start);
            books().write(ManuallyDrop::into_inner(self.books));
        }
        END.set(self.end);
        LIMIT.set(self.limit);
    }
}

/// Gives dlmalloc the addresses at the heap's end, and takes none back.
struct Pages;

// SAFETY: each range is given out once, until a restore makes dlmalloc forget it.
unsafe impl Allocator for Pages {
    fn alloc(&self, size: usize) -> (*mut u8, usize, u32) {
        if size > LIMIT.get().saturating_sub(END.get()) {
            return (ptr::null_mut(), 0, 0);
        }
        let start = END.replace(END.get() + size);
        grow_to(END.get());
        (ptr::with_exposed_provenance_mut(start), size, 0)
    }

    fn remap(&self, _: *mut u8, _: usize, _: usize, _: bool) -> *mut u8 {
        ptr::null_mut()
    }

    fn free_part(&self, _: *mut u8, _: usize, _: usize) -> bool {
        false
    }

    fn free(&self, _: *mut u8, _: usize) -> bool {
        false
    }

    fn can_release_part(&self, _: u32) -> bool {
        false
    }

    fn allocates_zeros(&self) -> bool {
        false
    }

    fn page_size(&self) -> usize {
        PAGE_BYTES
    }
}

struct ForRust;

#[global_allocator]
static FOR_RUST: ForRust = ForRust;

// SAFETY: there is one thread, and dlmalloc calls nothing that allocates.
unsafe impl GlobalAlloc for ForRust {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = unsafe { (*books()).blocks.malloc(layout.size(), layout.align()) };
        if block.is_null() { crate::lua::out_of_memory() } else { block }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { (*books()).blocks.free(block, layout.size(), layout.align()) }
    }
}

/// Lua's `lua_Alloc`.
pub unsafe extern "C" fn for_lua(_: *mut c_void, block: *mut u8, _: usize, size: usize) -> *mut u8 {
    // SAFETY: Lua passes only blocks that it got here.
    unsafe {
        let blocks = &mut (*books()).blocks;
        let new = match (block.is_null(), size) {
            (true, 0) => ptr::null_mut(),
            (false, 0) => {
                blocks.c_free(block.sub(PREFIX_BYTES));
                ptr::null_mut()
            }
            (true, _) => blocks.c_malloc(size.saturating_add(PREFIX_BYTES)),
            (false, _) => blocks.c_realloc(block.sub(PREFIX_BYTES), size.saturating_add(PREFIX_BYTES)),
        };
        if new.is_null() {
            return new;
        }
        new.write_bytes(0, PREFIX_BYTES);
        new.add(PREFIX_BYTES)
    }
}

/// What Lua hashes in place of an object's address. Objects are numbered as they are first used as keys, so other
/// art, or other code that makes other objects, leaves the order of `pairs` as it was.
#[unsafe(no_mangle)]
unsafe extern "C" fn upright_key_number(object: *mut u32) -> u32 {
    // A function of C's has a small number for an address.
    if object.addr() < START.get() {
        return object.addr() as u32;
    }
    // SAFETY: it is one of Lua's blocks, or a thread, which has four spare bytes before it.
    unsafe {
        let number = object.sub(1);
        if *number == 0 {
            (*books()).keys += 1;
            *number = (*books()).keys;
        }
        *number
    }
}

#[cfg(target_family = "wasm")]
mod memory {
    pub fn pages() -> usize {
        std::arch::wasm32::memory_size(0)
    }

    /// The cabinet ends a game whose memory cannot grow.
    pub fn grow(pages: usize) {
        std::arch::wasm32::memory_grow(0, pages);
    }
}

/// So that clippy can check the rest on any target.
#[cfg(not(target_family = "wasm"))]
mod memory {
    pub fn pages() -> usize {
        0
    }

    pub fn grow(_: usize) {}
}
