//! A picture in memory that an X server shares. softbuffer would do this too, but its X11 half loads Xlib before
//! `main`, in every command.

use std::error::Error;

use memmap2::MmapMut;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::dri3;
use x11rb::protocol::shm::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{ConnectionExt as _, Gcontext, ImageFormat, ImageOrder, Window};
use x11rb::rust_connection::RustConnection;

const DEPTH: u8 = 24;
const XRGB_MASKS: [u32; 3] = [0xff_00_00, 0x00_ff_00, 0x00_00_ff];

pub(super) struct SharedImage {
    /// A connection of its own, whose end frees all the rest.
    server: RustConnection,
    window: Window,
    context: Gcontext,
    segment: Option<Segment>,
}

struct Segment {
    id: shm::Seg,
    size: [u16; 2],
    memory: MmapMut,
}

impl SharedImage {
    pub(super) fn open(window: Window) -> Result<Self, Box<dyn Error>> {
        let (server, _) = x11rb::connect(None)?;
        if server.extension_information(dri3::X11_EXTENSION_NAME)?.is_some() {
            return Err("with DRI3, even a software driver waits for a refresh, and does not tear".into());
        }
        if !takes_xrgb(&server, window)? {
            return Err("the window has another kind of pixel".into());
        }
        let context = server.generate_id()?;
        server.create_gc(context, window, &Default::default())?.check()?;
        Ok(Self { server, window, context, segment: None })
    }

    /// `paint` is told how many frames ago the pixels were shown, or 0 if they are new.
    pub(super) fn show(
        &mut self,
        size: [u32; 2],
        paint: impl FnOnce(&mut [u32], u8),
    ) -> Result<(), Box<dyn Error>> {
        let size @ [width, height] = [size[0].try_into()?, size[1].try_into()?];
        if let Some(old) = self.segment.take_if(|segment| segment.size != size) {
            self.server.shm_detach(old.id)?;
        }
        let (segment, age) = match &mut self.segment {
            Some(segment) => (segment, 1),
            None => (self.segment.insert(Segment::create(&self.server, size)?), 0),
        };
        paint(bytemuck::cast_slice_mut(&mut segment.memory), age);
        let request = shm::PutImageRequest {
            drawable: self.window,
            gc: self.context,
            total_width: width,
            total_height: height,
            src_width: width,
            src_height: height,
            depth: DEPTH,
            format: ImageFormat::Z_PIXMAP.into(),
            shmseg: segment.id,
            ..Default::default()
        };
        // This waits until the server has copied the pixels, so the next frame cannot spoil them.
        Ok(self.server.send_trait_request_without_reply(request)?.check()?)
    }
}

impl Segment {
    #[expect(unsafe_code, reason = "memory that another program can reach cannot be checked")]
    fn create(server: &RustConnection, size: [u16; 2]) -> Result<Self, Box<dyn Error>> {
        let (id, bytes) = (server.generate_id()?, u64::from(size[0]) * u64::from(size[1]) * 4);
        let file = server.shm_create_segment(id, bytes.try_into()?, false)?.reply()?.shm_fd;
        // SAFETY: only the server has this file too. It reads it during `show`, and never writes or shortens it.
        let memory = unsafe { MmapMut::map_mut(&file) }?;
        Ok(Self { id, size, memory })
    }
}

fn takes_xrgb(server: &RustConnection, window: Window) -> Result<bool, Box<dyn Error>> {
    let (setup, visual) = (server.setup(), server.get_window_attributes(window)?.reply()?.visual);
    let depths = setup.roots.iter().flat_map(|screen| &screen.allowed_depths);
    let mut visuals = depths.filter(|depth| depth.depth == DEPTH).flat_map(|depth| &depth.visuals);
    Ok(visuals.any(|it| it.visual_id == visual && [it.red_mask, it.green_mask, it.blue_mask] == XRGB_MASKS)
        && setup.pixmap_formats.iter().any(|format| format.depth == DEPTH && format.bits_per_pixel == 32)
        && setup.image_byte_order == ImageOrder::LSB_FIRST)
}
