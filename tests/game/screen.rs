//! A window in memory that builds, lays out and repaints a frame the way iced's own loop does.

use crate::player::Player;
use iced::advanced::graphics::Viewport;
use iced::advanced::{clipboard, mouse, renderer};
use iced::{Event, Rectangle, Size, window};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use lianliankan::app::App;
use lianliankan::render::{self, Renderer};
use lianliankan::widgets::{FONT, Input, Sprites};
use resvg::tiny_skia::{Mask, Pixmap};

pub struct FrameBuffer {
    pub pixels: Vec<u32>,
    /// How many frames old the pixels are said to be. With 0, all of them are repainted.
    pub age: u8,
    sprites: Sprites,
    renderer: Renderer,
    painter: render::FramePainter,
    cache: Cache,
    viewport: Viewport,
}

impl FrameBuffer {
    /// Of 1280x800 logical pixels.
    pub fn open(player: &mut Player, scale: f32) -> Self {
        player.update(Input::Resized(1280.0, 800.0));
        player.update(Input::Rescaled(scale));
        let size = Size::new((1280.0 * scale) as u32, (800.0 * scale) as u32);
        Self {
            pixels: vec![0; (size.width * size.height) as usize],
            age: 1,
            sprites: Sprites::default(),
            renderer: Renderer::with_font(FONT, 16.into()),
            painter: render::FramePainter::default(),
            cache: Cache::new(),
            viewport: Viewport::with_physical_size(size, scale * player.app.shared().window.zoom()),
        }
    }

    pub fn draw(&mut self, app: &App) {
        let (size, style, cursor) = (
            self.viewport.logical_size(),
            app.style(),
            mouse::Cursor::Unavailable,
        );
        let mut ui = UserInterface::build(
            app.view(&self.sprites),
            size,
            std::mem::take(&mut self.cache),
            &mut self.renderer,
        );
        // A wake-up passes the event through the old view and through the new one.
        let redraw = Event::Window(window::Event::RedrawRequested(app.shared().now.instant));
        ui.update(
            &[redraw.clone(), redraw],
            cursor,
            &mut self.renderer,
            &mut clipboard::Null,
            &mut Vec::new(),
        );
        ui.draw(
            &mut self.renderer,
            &iced::Theme::Light,
            &renderer::Style {
                text_color: style.text_color,
            },
            cursor,
        );
        self.painter.paint(
            self.renderer.0.layers(),
            style.background_color,
            &self.viewport,
            &mut self.pixels,
            self.age,
        );
        self.cache = ui.into_cache();
    }

    /// All of the last frame, from iced's own painter.
    pub fn as_iced_paints_it(&mut self, app: &App) -> Pixmap {
        let Size { width, height } = self.viewport.physical_size();
        let (mut pixels, mut mask) = Pixmap::new(width, height)
            .zip(Mask::new(width, height))
            .expect("a size");
        let whole = [Rectangle::with_size(self.viewport.logical_size())];
        self.renderer.0.draw(
            &mut pixels.as_mut(),
            &mut mask,
            &self.viewport,
            &whole,
            app.style().background_color,
        );
        pixels
    }
}
