//! Calls into Lua, and its calls of the natives.
//!
//! Lua throws its errors past any Rust that is on the stack. So a native is given only what cannot throw, and its
//! own mistake is raised after it has returned.

use std::borrow::Cow;
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::{ptr, slice};

use crate::heap;
use crate::machine::{Machine, with_machine};

/// A picture or the pilot may allocate this much before Lua collects.
const UNCOLLECTED_BYTES: usize = 256 << 10;

const NIL: c_int = 0;
const STRING: c_int = 4;
const TABLE: c_int = 5;

pub type Thread = *mut c_void;

/// Lua's `luaL_Reg`.
#[repr(C)]
pub struct Native(pub *const c_char, pub Option<extern "C" fn(Thread) -> c_int>);

type Allocate = unsafe extern "C" fn(*mut c_void, *mut u8, usize, usize) -> *mut u8;

// Each is safe with the thread that Lua gave, and an index of its stack.
unsafe extern "C" {
    safe fn upright_boot(
        allocate: Allocate,
        natives: *const Native,
        boot: *const u8,
        length: usize,
    ) -> Thread;
    safe fn upright_call(thread: Thread, hook: *const c_char, first: i64, second: i64);
    safe fn upright_postpone_collection(thread: Thread, bytes: usize);
    safe fn upright_fault_text() -> *const c_char;
    safe fn upright_out_of_memory() -> !;

    safe fn lua_type(thread: Thread, index: c_int) -> c_int;
    safe fn lua_typename(thread: Thread, kind: c_int) -> *const c_char;
    safe fn lua_toboolean(thread: Thread, index: c_int) -> c_int;
    safe fn lua_tonumberx(thread: Thread, index: c_int, fits: &mut c_int) -> f64;
    safe fn lua_tointegerx(thread: Thread, index: c_int, fits: &mut c_int) -> i64;
    safe fn lua_tolstring(thread: Thread, index: c_int, length: &mut usize) -> *const u8;
    safe fn lua_rawgeti(thread: Thread, index: c_int, key: i64) -> c_int;
    safe fn lua_settop(thread: Thread, index: c_int);
    safe fn lua_pushnil(thread: Thread);
    safe fn lua_pushboolean(thread: Thread, value: c_int);
    safe fn lua_pushinteger(thread: Thread, value: i64);
    safe fn lua_pushnumber(thread: Thread, value: f64);
    safe fn lua_pushlstring(thread: Thread, bytes: *const u8, length: usize) -> *const u8;
    safe fn lua_error(thread: Thread) -> c_int;
}

thread_local! {
    static MAIN: Cell<Thread> = const { Cell::new(ptr::null_mut()) };
}

/// `natives` ends with one that is null.
pub fn boot(natives: &[Native], source: &str) {
    MAIN.set(upright_boot(heap::for_lua, natives.as_ptr(), source.as_ptr(), source.len()));
}

/// Calls one of the kit's hooks. An error ends the game.
pub fn call(hook: &CStr, first: u32, second: u32) -> Answer {
    upright_call(MAIN.get(), hook.as_ptr(), first.into(), second.into());
    Answer(MAIN.get())
}

pub fn postpone_collection() {
    upright_postpone_collection(MAIN.get(), UNCOLLECTED_BYTES);
}

pub fn fault_text() -> *const c_char {
    upright_fault_text()
}

pub fn out_of_memory() -> ! {
    upright_out_of_memory()
}

/// What a hook gave. It lasts until the next call.
pub struct Answer(Thread);

impl Answer {
    pub fn integer(&self) -> i64 {
        lua_tointegerx(self.0, -1, &mut 0)
    }

    pub fn text(&self) -> Option<&CStr> {
        // SAFETY: Lua ends each string with a zero.
        (lua_type(self.0, -1) == STRING)
            .then(|| unsafe { CStr::from_ptr(lua_tolstring(self.0, -1, &mut 0).cast()) })
    }
}

/// What the game did wrong in calling a native.
pub enum Mistake {
    /// The argument's place, and what it should be.
    Argument(c_int, &'static str),
    OnlyWhileDrawing,
    Other(String),
}

pub type Done = Result<(), Mistake>;

/// One call of a native: its arguments, counted from 1, and its results.
pub struct Call {
    thread: Thread,
    results: c_int,
    /// The last result. Lua may collect as it makes a string, and so run any code.
    text: Option<Cow<'static, [u8]>>,
}

#[inline(never)]
pub fn serve(thread: Thread, name: &str, native: fn(&mut Machine, &mut Call) -> Done) -> c_int {
    let mut call = Call { thread, results: 0, text: None };
    if let Err(mistake) = with_machine(|machine| native(machine, &mut call)) {
        push(thread, call.explain(name, mistake).into_bytes().into());
        return lua_error(thread);
    }
    let has_text = call.text.map(|text| push(thread, text)).is_some();
    call.results + c_int::from(has_text)
}

fn push(thread: Thread, text: Cow<[u8]>) {
    lua_pushlstring(thread, text.as_ptr(), text.len());
}

impl Call {
    pub fn lacks(&self, place: c_int) -> bool {
        lua_type(self.thread, place) <= NIL
    }

    pub fn flag(&self, place: c_int) -> bool {
        lua_toboolean(self.thread, place) != 0
    }

    pub fn number(&self, place: c_int) -> Result<f64, Mistake> {
        let mut fits = 0;
        let number = lua_tonumberx(self.thread, place, &mut fits);
        if fits == 0 { Err(Mistake::Argument(place, "a number")) } else { Ok(number) }
    }

    /// Rounded down.
    pub fn whole(&self, place: c_int) -> Result<i64, Mistake> {
        let mut fits = 0;
        let whole = lua_tointegerx(self.thread, place, &mut fits);
        if fits == 0 { Ok(self.number(place)?.floor() as i64) } else { Ok(whole) }
    }

    pub fn whole_or(&self, place: c_int, default: i64) -> Result<i64, Mistake> {
        if self.lacks(place) { Ok(default) } else { self.whole(place) }
    }

    pub fn bytes(&self, place: c_int) -> Result<&[u8], Mistake> {
        if lua_type(self.thread, place) != STRING {
            return Err(Mistake::Argument(place, "a string"));
        }
        let mut length = 0;
        let start = lua_tolstring(self.thread, place, &mut length);
        // SAFETY: an argument lasts as long as the call.
        Ok(unsafe { slice::from_raw_parts(start, length) })
    }

    pub fn text(&self, place: c_int) -> Result<Cow<'_, str>, Mistake> {
        self.bytes(place).map(String::from_utf8_lossy)
    }

    /// The number under a key of an argument that is a table. None if the key is not there.
    pub fn item(&self, place: c_int, key: i64) -> Result<Option<f64>, Mistake> {
        let mistake = Mistake::Argument(place, "a table of numbers");
        if lua_type(self.thread, place) != TABLE {
            return Err(mistake);
        }
        let item = (lua_rawgeti(self.thread, place, key) != NIL).then(|| self.number(-1));
        lua_settop(self.thread, -2);
        item.transpose().map_err(|_| mistake)
    }

    /// Adds a result. Read every argument first, since a result takes the place of one that was left out.
    pub fn give(&mut self, value: impl Value) -> Done {
        value.push(self.thread);
        self.results += 1;
        Ok(())
    }

    /// Sets the last result.
    pub fn give_text(&mut self, text: impl Into<Cow<'static, [u8]>>) -> Done {
        self.text = Some(text.into());
        Ok(())
    }

    fn explain(&self, name: &str, mistake: Mistake) -> String {
        match mistake {
            Mistake::Argument(place, wanted) => {
                // SAFETY: Lua's names for its types are static.
                let found = unsafe {
                    CStr::from_ptr(lua_typename(self.thread, lua_type(self.thread, place).max(NIL)))
                };
                format!("argument {place} of {name} must be {wanted}, and is {}", found.to_string_lossy())
            }
            Mistake::OnlyWhileDrawing => format!("{name} works only in draw, or on a page"),
            Mistake::Other(message) => message,
        }
    }
}

/// A result for which Lua allocates nothing.
pub trait Value {
    fn push(self, thread: Thread);
}

impl Value for bool {
    fn push(self, thread: Thread) {
        lua_pushboolean(thread, self.into());
    }
}

impl Value for i64 {
    fn push(self, thread: Thread) {
        lua_pushinteger(thread, self);
    }
}

impl Value for i32 {
    fn push(self, thread: Thread) {
        lua_pushinteger(thread, self.into());
    }
}

impl Value for f64 {
    fn push(self, thread: Thread) {
        lua_pushnumber(thread, self);
    }
}

impl<T: Value> Value for Option<T> {
    fn push(self, thread: Thread) {
        match self {
            Some(value) => value.push(thread),
            None => lua_pushnil(thread),
        }
    }
}
