//! A window in memory that builds, lays out and repaints a frame the way iced's own loop does.

use crate::player::Player;
use iced::advanced::graphics::Viewport;
use iced::advanced::{clipboard, mouse, renderer};
use iced::{Event, Rectangle, Size, Theme, window};
use iced_test::runtime::user_interface::{Cache, State, UserInterface};
use lianliankan::app::{App, Message};
use lianliankan::render::{FramePainter, Renderer};
use lianliankan::widgets::{FONT, Input, Sprites};
use resvg::tiny_skia::{Mask, Pixmap};
use std::time::Instant;

/// The size of a [`FrameBuffer`], in logical pixels.
pub const WINDOW: Size = Size::new(1280.0, 800.0);

/// A view that has been laid out.
pub type LaidOut<'a> = UserInterface<'a, Message, Theme, Renderer>;

pub fn new_renderer() -> Renderer {
    Renderer::with_font(FONT, 16.into())
}

/// The event that comes before the frame of this moment.
pub fn redraw_at(moment: Instant) -> Event {
    Event::Window(window::Event::RedrawRequested(moment))
}

/// Passes events through a view, and drops the messages that they cause.
pub fn deliver(events: &[Event], ui: &mut LaidOut<'_>, renderer: &mut Renderer) -> State {
    let cursor = mouse::Cursor::Unavailable;
    let mut messages = Vec::new();
    let (state, _) = ui.update(
        events,
        cursor,
        renderer,
        &mut clipboard::Null,
        &mut messages,
    );
    state
}

/// Has a view's widgets draw on the renderer, which only records them.
pub fn record(ui: &mut LaidOut<'_>, app: &App, renderer: &mut Renderer) {
    let style = renderer::Style {
        text_color: app.style().text_color,
    };
    ui.draw(renderer, &Theme::Light, &style, mouse::Cursor::Unavailable);
}

/// The pixels of a window, and all that is kept from one frame to the next.
pub struct FrameBuffer {
    pub pixels: Vec<u32>,
    /// How many frames old the pixels are said to be. With 0, all of them are repainted.
    pub age: u8,
    sprites: Sprites,
    renderer: Renderer,
    painter: FramePainter,
    cache: Cache,
    viewport: Viewport,
}

impl FrameBuffer {
    /// Gives the player a window of the size [`WINDOW`], with `scale` pixels to a logical one.
    pub fn open(player: &mut Player, scale: f32) -> Self {
        player.update(Input::Resized(WINDOW.width, WINDOW.height));
        player.update(Input::Rescaled(scale));
        let width = (WINDOW.width * scale) as u32;
        let height = (WINDOW.height * scale) as u32;
        let zoom = player.app.env().window.zoom();
        Self {
            pixels: vec![0; (width * height) as usize],
            age: 1,
            sprites: Sprites::default(),
            renderer: new_renderer(),
            painter: FramePainter::default(),
            cache: Cache::new(),
            viewport: Viewport::with_physical_size(Size::new(width, height), scale * zoom),
        }
    }

    pub fn draw(&mut self, app: &App) {
        let view = app.view(&self.sprites);
        let size = self.viewport.logical_size();
        let cache = std::mem::take(&mut self.cache);
        let mut ui = UserInterface::build(view, size, cache, &mut self.renderer);

        // A wake-up passes the event through the old view and through the new one.
        let redraw = redraw_at(app.env().now.instant);
        deliver(&[redraw.clone(), redraw], &mut ui, &mut self.renderer);
        record(&mut ui, app, &mut self.renderer);

        let Renderer(recorder, _) = &mut self.renderer;
        let background = app.style().background_color;
        self.painter.paint(
            recorder.layers(),
            background,
            &self.viewport,
            &mut self.pixels,
            self.age,
        );
        self.cache = ui.into_cache();
    }

    /// All of the last frame, from iced's own painter.
    pub fn as_iced_paints_it(&mut self, app: &App) -> Pixmap {
        let Size { width, height } = self.viewport.physical_size();
        let mut pixels = Pixmap::new(width, height).expect("a size");
        let mut mask = Mask::new(width, height).expect("a size");
        let whole = [Rectangle::with_size(self.viewport.logical_size())];
        let background = app.style().background_color;
        let Renderer(recorder, _) = &mut self.renderer;
        recorder.draw(
            &mut pixels.as_mut(),
            &mut mask,
            &self.viewport,
            &whole,
            background,
        );
        pixels
    }
}
