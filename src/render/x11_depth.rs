//! Shows frames on an X11 display whose pixels have 16 or 30 bits, which softbuffer refuses.

use super::Handover;
use super::damage::Area;
use crate::platform::x11;
use iced::Size;
use iced::window::raw_window_handle::HasWindowHandle;
use std::error::Error;
use x11rb::connection::Connection;
use x11rb::image::{Image, PixelLayout};
use x11rb::protocol::xproto::{self, ConnectionExt, CreateGCAux, Visualid, Visualtype};
use x11rb::rust_connection::RustConnection;

type Failure = Box<dyn Error>;

/// A window whose frames are converted to the display's own sort of pixel.
pub struct ConvertingWindow {
    connection: RustConnection,
    window: xproto::Window,
    graphics: xproto::Gcontext,
    layout: PixelLayout,
    /// The latest frame, as it was painted.
    frame: Vec<u32>,
    /// The same frame, converted.
    image: Image<'static>,
}

impl ConvertingWindow {
    pub fn new(handle: &dyn HasWindowHandle) -> Result<Self, Failure> {
        let window = x11::window_id(handle).ok_or("the window is not on X11")?;
        let (connection, _) = x11rb::connect(None)?;
        let visual_id = connection.get_window_attributes(window)?.reply()?.visual;
        let visual = find_visual(&connection, visual_id).ok_or("the window has no visual")?;
        let depth = connection.get_geometry(window)?.reply()?.depth;
        let graphics = connection.generate_id()?;
        connection.create_gc(graphics, window, &CreateGCAux::new())?;
        Ok(Self {
            window,
            graphics,
            layout: PixelLayout::from_visual_type(visual)?,
            frame: Vec::new(),
            image: Image::allocate_native(0, 0, depth, connection.setup())?,
            connection,
        })
    }

    /// Shows a frame. `paint` is given the pixels and their age, and returns what it has painted.
    pub fn present(
        &mut self,
        size: Size<u32>,
        handover: Handover,
        paint: impl FnOnce(&mut [u32], u8) -> Vec<Area>,
    ) -> Result<(), Failure> {
        let width = u16::try_from(size.width)?;
        let height = u16::try_from(size.height)?;
        let mut age = 1;
        if self.image.width() != width || self.image.height() != height {
            let depth = self.image.depth();
            self.image = Image::allocate_native(width, height, depth, self.connection.setup())?;
            self.frame = vec![0; usize::from(width) * usize::from(height)];
            age = 0;
        }
        let painted = paint(&mut self.frame, age);
        if painted.is_empty() && handover == Handover::Changes {
            return Ok(());
        }
        for area in painted {
            self.convert(area);
        }
        self.image
            .put(&self.connection, self.window, self.graphics, 0, 0)?;
        Ok(self.connection.flush()?)
    }

    fn convert(&mut self, area: Area) {
        let width = usize::from(self.image.width());
        for y in area.top..area.bottom {
            for x in area.left..area.right {
                let pixel = self.frame[y as usize * width + x as usize];
                // Repeating a byte stretches it to the 16 bits that a channel has in X11.
                let stretch = |level: u8| u16::from_be_bytes([level, level]);
                let [_, red, green, blue] = pixel.to_be_bytes().map(stretch);
                let converted = self.layout.encode((red, green, blue));
                self.image.put_pixel(x as u16, y as u16, converted);
            }
        }
    }
}

fn find_visual(connection: &RustConnection, id: Visualid) -> Option<Visualtype> {
    let screens = connection.setup().roots.iter();
    let depths = screens.flat_map(|screen| &screen.allowed_depths);
    let mut visuals = depths.flat_map(|depth| &depth.visuals);
    visuals.find(|visual| visual.visual_id == id).copied()
}
