//! A proxy on loopback that delays all that goes through it, and can be cut.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use upright_board::Dice;

/// A way to a site, for both players of an online game. Its threads last until the test's process ends.
pub struct SlowLink {
    address: SocketAddr,
    connections: Arc<Mutex<Vec<TcpStream>>>,
}

impl SlowLink {
    /// `round_trip_ms` is between two players who both use it. Controls take up to `jitter_ms` more or less than half
    /// of that. `site` begins with `http://`.
    pub fn to(site: &str, round_trip_ms: i32, jitter_ms: i32) -> Self {
        let (site, listener) = (site.replace("http://", ""), TcpListener::bind("127.0.0.1:0").unwrap());
        let link = Self { address: listener.local_addr().unwrap(), connections: Arc::default() };
        let connections = link.connections.clone();
        thread::spawn(move || {
            for (seed, near) in (0..).step_by(2).zip(listener.incoming().flatten()) {
                let Ok(far) = TcpStream::connect(&site) else { continue };
                for (mut dice, from, to) in
                    [(Dice::new(seed), &near, &far), (Dice::new(seed + 1), &far, &near)]
                {
                    let delay =
                        move || 250 * (round_trip_ms + 2 * dice.range(-jitter_ms..=jitter_ms)).max(0) as u64;
                    carry(from.try_clone().unwrap(), to.try_clone().unwrap(), delay);
                }
                connections.lock().unwrap().extend([near, far]);
            }
        });
        link
    }

    /// To be used in place of the site's.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Breaks every connection that is open. New ones can still be made.
    pub fn cut(&self) {
        self.connections.lock().unwrap().drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, mut delay_us: impl FnMut() -> u64 + Send + 'static) {
    let _ = to.set_nodelay(true);
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let _ =
                sender.send((Instant::now() + Duration::from_micros(delay_us()), buffer[..count].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in receiver {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Write);
    });
}
