//! Hands painted frames to the window system.

use super::damage::Area;
#[cfg(not(any(windows, target_os = "macos")))]
use super::x11_depth::ConvertingWindow;
use super::{FramePainter, Handover, Renderer};
use crate::i18n::t;
use iced::Color;
use iced::advanced::graphics::compositor::{self, Display, Information, SurfaceError, Window};
use iced::advanced::graphics::{Error, Settings, Shell, Viewport};
use softbuffer::SoftBufferError;
use std::num::NonZeroU32;

/// The damage of a frame in which nothing has changed. With none at all, wlroots never asks for
/// another frame, and the window freezes.
const ONE_PIXEL: softbuffer::Rect = softbuffer::Rect {
    x: 0,
    y: 0,
    width: NonZeroU32::MIN,
    height: NonZeroU32::MIN,
};

type SoftSurface = softbuffer::Surface<Box<dyn Display>, Box<dyn Window>>;

/// The connection to the window system, which iced asks for renderers and surfaces.
pub struct Compositor {
    context: softbuffer::Context<Box<dyn Display>>,
    settings: Settings,
}

/// One window's buffers, and the painter that knows what is in them.
pub struct Surface {
    target: Target,
    painter: FramePainter,
}

/// Where a window's frames go.
enum Target {
    Soft(SoftSurface),
    #[cfg(not(any(windows, target_os = "macos")))]
    Converting(Box<ConvertingWindow>),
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

    fn create_surface<W: Window + Clone>(&mut self, window: W, width: u32, height: u32) -> Surface {
        let boxed: Box<dyn Window> = Box::new(window.clone());
        let target = match softbuffer::Surface::new(&self.context, boxed) {
            Ok(soft) => Target::Soft(soft),
            Err(error) => other_target(&window, &error),
        };
        let mut surface = Surface {
            target,
            painter: FramePainter::default(),
        };
        self.configure_surface(&mut surface, width, height);
        surface
    }

    fn configure_surface(&mut self, surface: &mut Surface, width: u32, height: u32) {
        surface.painter = FramePainter::default();
        if let Target::Soft(soft) = &mut surface.target
            && let Some(width) = NonZeroU32::new(width)
            && let Some(height) = NonZeroU32::new(height)
        {
            // If this fails, so does the next frame, and iced then asks for a new surface.
            _ = soft.resize(width, height);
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
        let Renderer(recorder, handover) = renderer;
        let paint = |pixels: &mut [u32], age: u8| {
            let layers = recorder.layers();
            let painted = surface
                .painter
                .paint(layers, background, viewport, pixels, age);
            on_pre_present();
            painted
        };
        match &mut surface.target {
            Target::Soft(soft) => present_soft(soft, *handover, paint).map_err(lost),
            #[cfg(not(any(windows, target_os = "macos")))]
            Target::Converting(window) => {
                let size = viewport.physical_size();
                window.present(size, *handover, paint).map_err(lost)
            }
        }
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

/// The target for a window that softbuffer has refused. If there is none, the program ends, since
/// iced would ask again without end.
#[cfg_attr(any(windows, target_os = "macos"), expect(unused_variables))]
fn other_target(window: &dyn Window, refusal: &SoftBufferError) -> Target {
    #[cfg(not(any(windows, target_os = "macos")))]
    match ConvertingWindow::new(window) {
        Ok(converting) => return Target::Converting(Box::new(converting)),
        Err(error) => log::warn!("cannot convert frames for this display: {error}"),
    }
    let message = t!("error-window", reason = refusal.to_string());
    eprintln!("lianliankan: {message}");
    std::process::exit(1)
}

fn present_soft(
    soft: &mut SoftSurface,
    handover: Handover,
    paint: impl FnOnce(&mut [u32], u8) -> Vec<Area>,
) -> Result<(), SoftBufferError> {
    let mut buffer = soft.buffer_mut()?;
    let age = buffer.age();
    let painted = paint(&mut buffer, age);
    if handover == Handover::Whole {
        return buffer.present();
    }
    let mut damage: Vec<_> = painted.into_iter().filter_map(softbuffer_rect).collect();
    if damage.is_empty() {
        damage.push(ONE_PIXEL);
    }
    buffer.present_with_damage(&damage)
}

fn lost(error: impl std::fmt::Display) -> SurfaceError {
    log::warn!("cannot show a frame: {error}");
    SurfaceError::Lost
}

fn softbuffer_rect(area: Area) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: area.left.try_into().ok()?,
        y: area.top.try_into().ok()?,
        width: NonZeroU32::new(area.width())?,
        height: NonZeroU32::new(area.height())?,
    })
}
