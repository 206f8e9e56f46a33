//! Runs cartridge files on wasmtime, for the desktop program and the site.

mod cache;
mod instance;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::LazyLock;

use upright_rack::engine::{Engine, Module};
use upright_rewrite::InitialMemory;
use upright_rewrite::limits::MAX_STACK_BYTES;
use wasmtime::Config;

use self::cache::Cache;
use self::instance::Compiled;

/// A module stops itself well before this. A thread has 2 MiB, which leaves room for its caller.
const STACK_BYTES: usize = MAX_STACK_BYTES + MAX_STACK_BYTES / 4;

/// It is made when the first file is compiled, so a cabinet with none pays nothing for it.
static ENGINE: LazyLock<Result<wasmtime::Engine, String>> = LazyLock::new(|| {
    let mut config = Config::new();
    config.max_wasm_stack(STACK_BYTES);
    // A fault names only its export.
    config.wasm_backtrace_max_frames(None::<NonZeroUsize>).generate_address_map(false);
    // Otherwise each module holds a file open, and each indirect call takes a test and a branch.
    config.memory_init_cow(false).table_lazy_init(false);
    wasmtime::Engine::new(&config)
        .map_err(|error| format!("this computer cannot run cartridge files: {error}"))
});

/// The engine.
#[derive(Clone, Debug)]
pub struct Wasmtime {
    cache: Option<Cache>,
}

impl Wasmtime {
    /// Compiles each file every time.
    pub const UNCACHED: Self = Self { cache: None };

    /// Keeps compiled code in the user's cache folder. It never goes in a data folder, because people pass those
    /// on, and whoever writes a cache decides what machine code runs.
    pub fn with_the_users_cache() -> Self {
        let folders = directories::ProjectDirs::from("", "", "upright");
        folders.map_or(Self::UNCACHED, |folders| Self::with_cache(folders.cache_dir().join("compiled")))
    }

    /// Keeps compiled code in this folder, which only the user may be able to write to.
    pub fn with_cache(folder: PathBuf) -> Self {
        Self { cache: Some(Cache::new(folder)) }
    }
}

impl Engine for Wasmtime {
    fn compile(&self, file: &[u8]) -> Result<Box<dyn Module>, String> {
        // Files that differ only in their data then share compiled code, as all Lua games do.
        let (rewritten, memory) = InitialMemory::take_from(upright_rewrite::rewrite(file)?);
        let engine = ENGINE.as_ref().map_err(String::clone)?;
        let compile = || {
            let compiled = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                wasmtime::Module::new(engine, &rewritten)
                    .map_err(|error| format!("it cannot be compiled: {error:#}"))
            }));
            compiled.unwrap_or_else(|_| Err("it cannot be compiled".into()))
        };
        let module = match &self.cache {
            Some(cache) => cache.get_or_compile(engine, &rewritten, compile)?,
            None => compile()?,
        };
        Ok(Box::new(Compiled { module, memory }))
    }
}
