//! Hands painted frames to the window system.

use super::damage::Area;
use super::{FramePainter, Handover, Renderer};
use iced::Color;
use iced::advanced::graphics::compositor::{self, Display, Information, SurfaceError, Window};
use iced::advanced::graphics::{Error, Settings, Shell, Viewport};
use std::num::NonZeroU32;

pub struct Compositor {
    context: softbuffer::Context<Box<dyn Display>>,
    settings: Settings,
}

pub struct Surface {
    /// `None` if the system refused one.
    window: Option<softbuffer::Surface<Box<dyn Display>, Box<dyn Window>>>,
    screen: FramePainter,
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
        let context = softbuffer::Context::new(Box::new(display) as Box<dyn Display>);
        Ok(Self {
            context: context.map_err(|error| Error::BackendError(error.to_string()))?,
            settings,
        })
    }

    fn create_renderer(&self) -> Renderer {
        Renderer::with_font(self.settings.default_font, self.settings.default_text_size)
    }

    fn create_surface<W: Window>(&mut self, window: W, width: u32, height: u32) -> Surface {
        let window =
            softbuffer::Surface::new(&self.context, Box::new(window) as Box<dyn Window>).ok();
        let mut surface = Surface {
            window,
            screen: FramePainter::default(),
        };
        self.configure_surface(&mut surface, width, height);
        surface
    }

    fn configure_surface(&mut self, surface: &mut Surface, width: u32, height: u32) {
        if let (Some(window), Some(width), Some(height)) = (
            &mut surface.window,
            NonZeroU32::new(width),
            NonZeroU32::new(height),
        ) {
            // If this fails, so does the next frame, and iced then asks for a new surface.
            _ = window.resize(width, height);
            surface.screen = FramePainter::default();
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
        let painted =
            surface
                .screen
                .paint(renderer.0.layers(), background, viewport, &mut buffer, age);
        on_pre_present();
        match renderer.1 {
            Handover::Whole => buffer.present(),
            Handover::Changes => buffer
                .present_with_damage(&painted.into_iter().filter_map(rect).collect::<Vec<_>>()),
        }
        .map_err(|_| SurfaceError::Lost)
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

fn rect(
    Area {
        left,
        top,
        right,
        bottom,
    }: Area,
) -> Option<softbuffer::Rect> {
    let [width, height] = [right.abs_diff(left), bottom.abs_diff(top)].map(NonZeroU32::new);
    let (x, y) = (left.try_into().ok()?, top.try_into().ok()?);
    Some(softbuffer::Rect {
        x,
        y,
        width: width?,
        height: height?,
    })
}
