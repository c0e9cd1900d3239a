//! Hands painted frames to the window system.

use super::damage::Area;
use super::{FramePainter, Handover, Renderer};
use iced::Color;
use iced::advanced::graphics::compositor::{self, Display, Information, SurfaceError, Window};
use iced::advanced::graphics::{Error, Settings, Shell, Viewport};
use std::num::NonZeroU32;

/// The connection to the window system, which iced asks for renderers and surfaces.
pub struct Compositor {
    context: softbuffer::Context<Box<dyn Display>>,
    settings: Settings,
}

/// One window's buffers, and the painter that knows what is in them.
pub struct Surface {
    /// `None` if the system refused one.
    window: Option<softbuffer::Surface<Box<dyn Display>, Box<dyn Window>>>,
    painter: FramePainter,
}

impl compositor::Default for Renderer {
    type Compositor = Compositor;
}

impl compositor::Compositor for Compositor {
    type Renderer = Renderer;
    type Surface = Surface;

    async fn with_backend(
        settings: Settings,
        display: impl Display,
        _: impl Window,
        _: Shell,
        _: Option<&str>,
    ) -> Result<Self, Error> {
        let display: Box<dyn Display> = Box::new(display);
        let context = softbuffer::Context::new(display)
            .map_err(|error| Error::BackendError(error.to_string()))?;
        Ok(Self { context, settings })
    }

    fn create_renderer(&self) -> Renderer {
        Renderer::with_font(self.settings.default_font, self.settings.default_text_size)
    }

    fn create_surface<W: Window>(&mut self, window: W, width: u32, height: u32) -> Surface {
        let window: Box<dyn Window> = Box::new(window);
        let mut surface = Surface {
            window: softbuffer::Surface::new(&self.context, window).ok(),
            painter: FramePainter::default(),
        };
        self.configure_surface(&mut surface, width, height);
        surface
    }

    fn configure_surface(&mut self, surface: &mut Surface, width: u32, height: u32) {
        if let Some(window) = &mut surface.window
            && let Some(width) = NonZeroU32::new(width)
            && let Some(height) = NonZeroU32::new(height)
        {
            // If this fails, so does the next frame, and iced then asks for a new surface.
            _ = window.resize(width, height);
            surface.painter = FramePainter::default();
        }
    }

    fn information(&self) -> Information {
        Information {
            adapter: "CPU".into(),
            backend: "softbuffer".into(),
        }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        surface: &mut Surface,
        viewport: &Viewport,
        background: Color,
        on_pre_present: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        let window = surface.window.as_mut().ok_or(SurfaceError::Lost)?;
        let mut buffer = window.buffer_mut().map_err(|_| SurfaceError::Lost)?;
        let age = buffer.age();
        let Renderer(recorder, handover) = renderer;
        let layers = recorder.layers();
        let painted = surface
            .painter
            .paint(layers, background, viewport, &mut buffer, age);
        on_pre_present();
        let presented = match handover {
            Handover::Whole => buffer.present(),
            Handover::Changes => {
                let damage: Vec<_> = painted.into_iter().filter_map(softbuffer_rect).collect();
                buffer.present_with_damage(&damage)
            }
        };
        presented.map_err(|_| SurfaceError::Lost)
    }

    fn screenshot(
        &mut self,
        renderer: &mut Renderer,
        viewport: &Viewport,
        background: Color,
    ) -> Vec<u8> {
        renderer.rgba(viewport, background)
    }
}

fn softbuffer_rect(area: Area) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: area.left.try_into().ok()?,
        y: area.top.try_into().ok()?,
        width: NonZeroU32::new(area.width())?,
        height: NonZeroU32::new(area.height())?,
    })
}
