//! A cartridge compiled into the program, with its panics turned into faults.

use std::panic::{AssertUnwindSafe, catch_unwind};

use upright_board::{
    Cartridge, Controls, Events, Info, Music, Objection, PAGE, Progress, Screen, Seats, Setup, Status,
    Summary,
};

use crate::game::Game;
use crate::rom::Backend;
use crate::seated::{Instance, Seated};
use crate::{Fault, Rom, WORK_PER_SECOND};

/// Five microseconds: above the average step of a long game of Robostorm.
const STEP_WORK: u64 = WORK_PER_SECOND / 200_000;
/// What a game is taken to keep on the heap, unless it can say.
const USUAL_HEAP_BYTES: usize = 16 * 1024;

impl Rom {
    /// A cartridge that is compiled into the program; the error says what is wrong with its `Info`.
    pub fn native<C: Cartridge>() -> Result<Self, Fault> {
        Self::native_with_heap::<C>(|_| USUAL_HEAP_BYTES)
    }

    /// As [`Self::native`], for a game that may be large: fewer of its snapshots are then kept.
    pub fn native_with_heap<C: Cartridge>(heap_bytes: fn(&C) -> usize) -> Result<Self, Fault> {
        Self::new(C::info(), None, NativeBackend { heap_bytes })
    }
}

struct NativeBackend<C> {
    heap_bytes: fn(&C) -> usize,
}

impl<C: Cartridge> Backend for NativeBackend<C> {
    fn check(&self, _: &Info, setup: &Setup) -> Result<Option<Objection>, Fault> {
        guarded(|| C::check(setup).err())
    }

    fn start(&self, info: &Info, setup: &Setup) -> Result<Box<dyn Game>, Fault> {
        let instance = guarded(|| Native {
            state: C::new(setup),
            pilots: Default::default(),
            steps: 0,
            heap_bytes: self.heap_bytes,
        })?;
        Seated::start(instance, info, setup)
    }
}

#[derive(Clone)]
struct Native<C: Cartridge> {
    state: C,
    pilots: [C::Pilot; 2],
    steps: u64,
    heap_bytes: fn(&C) -> usize,
}

impl<C: Cartridge> Native<C> {
    fn step_by(&mut self, step: impl FnOnce(&mut C, &mut Events)) -> Result<Events, Fault> {
        let mut events = Events::default();
        guarded(|| step(&mut self.state, &mut events))?;
        self.steps += 1;
        Ok(events)
    }
}

impl<C: Cartridge> Instance for Native<C> {
    fn step(&mut self, controls: Controls) -> Result<Events, Fault> {
        self.step_by(|state, events| state.step(controls, events))
    }

    fn step_together(&mut self, seats: Seats) -> Result<Events, Fault> {
        self.step_by(|state, events| state.step_together(seats, events))
    }

    fn join(&mut self) -> Result<(), Fault> {
        guarded(|| self.state.join())
    }

    fn progress(&mut self) -> Result<Progress, Fault> {
        guarded(|| self.state.progress())
    }

    fn music(&mut self) -> Result<Option<Music>, Fault> {
        guarded(|| self.state.music())
    }

    fn chapter(&mut self) -> Result<u32, Fault> {
        guarded(|| self.state.chapter())
    }

    fn draw(&mut self, screen: &mut Screen) -> Result<(), Fault> {
        guarded(|| self.state.draw(screen))
    }

    fn draw_page(&mut self, page: usize, frame: u32, screen: &mut Screen) -> Result<(), Fault> {
        guarded(|| screen.clipped(PAGE, |screen| self.state.draw_page(page, frame, screen)))
    }

    fn pilot(&mut self) -> Result<Controls, Fault> {
        guarded(|| self.state.pilot(&mut self.pilots[0]))
    }

    fn pilot_together(&mut self, seat: usize) -> Result<Controls, Fault> {
        guarded(|| self.state.pilot_together(seat, &mut self.pilots[seat]))
    }

    fn status(&mut self) -> Result<Status, Fault> {
        guarded(|| self.state.status())
    }

    fn summary(&mut self) -> Result<Summary, Fault> {
        guarded(|| self.state.summary())
    }

    fn fork(&self) -> Result<Self, Fault> {
        guarded(|| self.clone())
    }

    fn copy_from(&mut self, other: &Self) -> Result<bool, Fault> {
        guarded(|| {
            self.state.clone_from(&other.state);
            self.pilots.clone_from(&other.pilots);
        })?;
        (self.steps, self.heap_bytes) = (other.steps, other.heap_bytes);
        Ok(true)
    }

    fn fork_bytes(&self) -> Option<usize> {
        Some(size_of::<Self>() + (self.heap_bytes)(&self.state))
    }

    fn work(&self) -> u64 {
        self.steps * STEP_WORK
    }
}

fn guarded<T>(call: impl FnOnce() -> T) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no reason given");
        Fault(format!("the cartridge panicked: {message}"))
    })
}
