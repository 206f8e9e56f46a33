//! X11 tells of refreshes through its Present extension, to any client that asks, if the driver hands
//! its pictures over that way. Mesa does on a graphics chip. With any other driver no report comes.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::present::{CompleteKind, ConnectionExt, EventMask};

use super::Redraw;

/// A report that has not come by now may never come, as after a change of driver.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

pub(crate) struct Presents {
    /// Pictures that the listening thread has seen taken since this was last read.
    newly_taken: Arc<AtomicU32>,
    untaken: u32,
    /// Whether the driver is one that reports refreshes.
    has_heard: bool,
    given_at: Instant,
}

impl Presents {
    /// Has `window`, which the server knows as `id`, redrawn whenever one of its pictures is taken.
    pub(super) fn watch(window: &Arc<Window>, id: u32) -> Result<Self, Box<dyn Error>> {
        let (server, _) = x11rb::connect(None)?;
        server.present_select_input(server.generate_id()?, id, EventMask::COMPLETE_NOTIFY)?.check()?;
        let newly_taken = Arc::new(AtomicU32::new(0));
        let (count, window) = (newly_taken.clone(), Arc::downgrade(window));
        thread::Builder::new().name("refreshes".into()).spawn(move || {
            while let (Ok(event), Some(window)) = (server.wait_for_event(), window.upgrade()) {
                if matches!(event, Event::PresentCompleteNotify(taken) if taken.kind == CompleteKind::PIXMAP)
                {
                    count.fetch_add(1, Ordering::SeqCst);
                    window.request_redraw();
                }
            }
        })?;
        Ok(Self { newly_taken, untaken: 0, has_heard: false, given_at: Instant::now() })
    }

    pub(super) fn note_picture_given(&mut self) {
        self.untaken = self.untaken.saturating_add(1);
        self.given_at = Instant::now();
    }

    pub(super) fn is_awaited(&mut self) -> bool {
        if self.untaken > 0 && self.given_at.elapsed() > LONGEST_WAIT {
            self.untaken = 0;
            self.has_heard = false;
        }
        self.has_heard && self.untaken > 0
    }

    pub(super) fn note_redraw(&mut self) -> Redraw {
        let taken = self.newly_taken.swap(0, Ordering::SeqCst);
        if taken == 0 {
            return Redraw::Damaged;
        }
        self.has_heard = true;
        self.untaken = self.untaken.saturating_sub(taken);
        if self.untaken == 0 { Redraw::Refreshed } else { Redraw::CatchingUp }
    }
}
