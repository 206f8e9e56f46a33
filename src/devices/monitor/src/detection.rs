//! What there is of display and graphics driver, found without opening a window.

use pixels::wgpu;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::WindowId;

use crate::error::guarded;
use crate::{Error, driver, placement};

/// Lines for `upright doctor`.
#[derive(Debug)]
pub struct Detection {
    /// One for each monitor, such as `HDMI-1: 1920x1080 at 59.94 Hz`.
    pub monitors: Result<Vec<String>, Error>,
    /// One for each graphics adapter and driver, such as `V3D 4.2 (gl)`.
    pub adapters: Result<Vec<String>, Error>,
}

impl Detection {
    /// Looks for them. This uses up the one event loop that a process can have.
    pub fn run() -> Self {
        Self { monitors: monitors(), adapters: adapters() }
    }
}

struct Lister(Vec<String>);

impl ApplicationHandler for Lister {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = event_loop.available_monitors().map(|monitor| describe_monitor(&monitor)).collect();
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

fn monitors() -> Result<Vec<String>, Error> {
    let (event_loop, mut lister) = (crate::event_loop()?, Lister(Vec::new()));
    guarded(|| event_loop.run_app(&mut lister)).map_err(Error::NoDisplay)?;
    Ok(lister.0)
}

fn describe_monitor(monitor: &MonitorHandle) -> String {
    let rate = monitor.refresh_rate_millihertz().filter(|&rate| rate > 0);
    let rate = rate.map_or_else(String::new, |rate| format!(" at {:.2} Hz", f64::from(rate) / 1000.0));
    format!("{}: {}x{}{rate}", placement::name(monitor), monitor.size().width, monitor.size().height)
}

fn adapters() -> Result<Vec<String>, Error> {
    let backends = driver::backends().into_iter().collect();
    let list = || {
        let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor { backends, ..Default::default() });
        let found: Vec<_> = instance.enumerate_adapters(backends).iter().map(describe_adapter).collect();
        if found.is_empty() { Err("no adapter was found") } else { Ok(found) }
    };
    guarded(list).map_err(Error::NoDriver)
}

fn describe_adapter(adapter: &wgpu::Adapter) -> String {
    let info = adapter.get_info();
    let software = if info.device_type == wgpu::DeviceType::Cpu { ", in software" } else { "" };
    format!("{} ({}{software})", info.name, info.backend)
}
