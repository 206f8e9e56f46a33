//! Keeps the computer from sleeping. Play on a pad alone looks idle to the system.

use std::sync::mpsc::{Sender, channel};
use std::thread;

pub struct Awake {
    wanted: bool,
    requests: Sender<bool>,
}

impl Awake {
    pub fn new() -> Self {
        let (requests, received) = channel();
        // On a thread, because the desktop is asked over a bus that can be slow or absent.
        thread::spawn(move || {
            let mut _hold = None;
            for wanted in received {
                let hold = || {
                    keepawake::Builder::default()
                        .display(true)
                        .idle(true)
                        .app_name("Upright")
                        .reason("Playing")
                        .create()
                };
                _hold = if wanted { hold().ok() } else { None };
            }
        });
        Self { wanted: false, requests }
    }

    pub fn hold(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            // A desktop that cannot be asked does not stop play.
            let _ = self.requests.send(wanted);
        }
    }
}
