//! The memory of a cabinet left in its attract loop for a simulated day, beside its first hour's.
//! Linux only: it reads the high-water mark from /proc.

use std::process::{Command, Stdio};
use std::time::Duration;

const HOUR_FRAMES: u32 = 60 * 60 * 60;

fn peak_kib(hours: u32) -> u64 {
    let mut capture = Command::new(env!("CARGO_BIN_EXE_upright"));
    capture.args(["capture", "--frames", &(hours * HOUR_FRAMES).to_string()]).stdout(Stdio::null());
    let (mut capture, mut peak) = (capture.spawn().expect("upright starts"), 0);
    loop {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", capture.id())).expect("/proc is there");
        let mark = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        peak = mark.unwrap_or(peak);
        if let Some(exit) = capture.try_wait().expect("upright can be waited for") {
            assert!(exit.success());
            return peak;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}

fn main() {
    for hours in [1, 24] {
        println!("{hours:2} h of attract loop: peak {} KiB", peak_kib(hours));
    }
}
