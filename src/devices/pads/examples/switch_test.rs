//! Prints what the pads do, with no window: `cargo run -p upright-pads --example switch_test`.
//! Pressing A shakes the pad.

use std::time::Duration;

use upright_board::{Controls, SECOND};
use upright_pads::Pads;
use upright_panel::{Panel, PanelContext};

fn main() {
    let mut pads = Pads::open();
    if let Some(error) = pads.error() {
        return eprintln!("Pads cannot be read: {error}");
    }
    for device in pads.unusable() {
        println!("not found: {device}\n{}", device.udev_rule().unwrap_or_default());
    }
    let mut panel = Panel::default();
    let mut shown_pads = None;
    let mut shown_closed = Vec::new();
    loop {
        pads.poll(&mut |event| panel.handle(event));
        let frame = panel.frame(PanelContext::default());
        if shown_pads != Some(panel.pads()) {
            println!("pads: {:?}", panel.pads());
            shown_pads = Some(panel.pads());
        }
        if shown_closed != panel.closed() {
            shown_closed = panel.closed();
            println!("closed: {shown_closed:?} is {:?}", frame.seats);
            for (seat, controls) in (0..).zip(frame.seats) {
                if controls.has(Controls::A) {
                    pads.rumble(&panel.pads_of(seat));
                }
            }
        }
        std::thread::sleep(Duration::from_secs(1) / SECOND);
    }
}
