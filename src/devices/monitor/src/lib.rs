//! The cabinet's picture: window, scaling, CRT pass and pacing.
//!
//! A [`Picture`](upright_picture::Picture) takes each frame's screen, a [`Pacer`] says when frames are due, and a
//! [`Monitor`] shows them. For the least delay and CPU, drive them from winit like this:
//!
//! - Take a turn in `about_to_wait`, which comes after all the key events that were waiting: read the
//!   pads, run the frames and show the picture. Then sleep until the next turn; never poll.
//! - Tell the pacer of each refresh that the monitor learns of, so that turns end just before them.
//!
//! ```no_run
//! # use std::time::Instant;
//! # use upright_board::Screen;
//! # use upright_monitor::{Error, Monitor, Pacer};
//! # use upright_picture::Picture;
//! # use winit::{event::WindowEvent, event_loop::{ActiveEventLoop, ControlFlow}};
//! # struct App { monitor: Monitor, pacer: Pacer, picture: Picture, screen: Screen }
//! # impl App {
//! # fn run_one_frame(&mut self) {}
//! # fn read_pads(&mut self) -> bool { false }
//! fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
//!     self.pacer.set_display(self.monitor.refresh_millihertz());
//!     if Instant::now() >= self.pacer.next_turn() {
//!         let was_pressed = self.read_pads();
//!         for _ in 0..self.pacer.take_turn(Instant::now(), was_pressed) {
//!             self.run_one_frame();
//!             self.picture.update(&self.screen);
//!         }
//!         if self.monitor.show(&self.picture)? {
//!             self.pacer.presented(Instant::now());
//!         }
//!     }
//!     event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacer.next_turn()));
//!     Ok(())
//! }
//!
//! fn window_event(&mut self, event: &WindowEvent) {
//!     if self.monitor.window_event(event) {
//!         self.pacer.refreshed(Instant::now());
//!     }
//! }
//! # }
//! ```
//!
//! Make the pacer after the window has opened, and drop the monitor in `exiting`, while the display
//! is still connected.

mod bezel_art;
#[cfg(target_os = "linux")]
mod canvas;
mod detection;
mod driver;
mod error;
mod lead_time;
mod monitor;
mod pacer;
mod painter;
mod passes;
mod placement;
mod refreshes;
mod slow_frames;

pub use bezel_art::{Art, BezelArt};
pub use detection::Detection;
pub use error::Error;
pub use monitor::{Monitor, event_loop};
pub use pacer::Pacer;
