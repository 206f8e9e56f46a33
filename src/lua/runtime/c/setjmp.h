/* Lua includes this, and WebAssembly's C library lacks it. The imports try_call and throw take its place. */
