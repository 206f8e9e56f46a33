//! Synthesizes controllers from the safety fragment of Temporal Stream Logic. The language is in docs/make/tsl.md.
//!
//! A build script calls [`build`] and includes the result. Other programs call [`synthesize`]:
//!
//! ```
//! let machine = upright_tsl::synthesize("always guarantee { coin -> X [credits <- credits + 1]; }")?;
//! assert_eq!(machine.states(), 2);
//! let after_coin = machine.step(0, |input| input == "coin").next;
//! assert_eq!(machine.step(after_coin, |_| false).updates, ["[credits <- credits + 1]"]);
//! # Ok::<(), upright_tsl::Failure>(())
//! ```

mod error;
mod files;
mod guard;
mod language;
pub mod limits;
mod machine;
mod output;
mod solver;
mod terminal;

pub use error::{Error, Failure, Place};
pub use files::{build, read};
pub use machine::{Answer, Machine};
pub use solver::{Clash, Guarantee, Step};
#[doc(hidden)]
pub use terminal::shown;

use error::Fault;

/// Enough for the deepest nesting and the most variables that [`limits`] allows, even unoptimised.
const STACK_BYTES: usize = 32 << 20;

/// Finds the minimal controller for the specification in `source`, or says why there is none.
pub fn synthesize(source: &str) -> Result<Machine, Failure> {
    if source.len() > limits::SOURCE_BYTES {
        let message = format!("the specification is longer than the limit of {} bytes", limits::SOURCE_BYTES);
        return Err(Fault::whole(message).locate(source).into());
    }
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // On a thread of its own, so that the limits do not depend on the caller's stack.
    let outcome = std::thread::scope(|scope| {
        let solve = || solver::solve(&language::read(&source)?);
        let solver = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, solve);
        let solver = solver.map_err(|error| Fault::whole(format!("cannot start the solver: {error}")))?;
        solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    Ok(outcome.map_err(|fault| fault.locate(&source))??)
}
