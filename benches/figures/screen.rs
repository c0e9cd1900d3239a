//! A window in memory that builds, lays out and repaints a frame the way iced's own loop does.

use iced::advanced::graphics::{Viewport, damage};
use iced::advanced::{clipboard, mouse, renderer};
use iced::{Color, Event, Rectangle, Size, window};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use iced_tiny_skia::{Layer, Renderer};
use lianliankan::app::App;
use lianliankan::widgets::{FONT, Input, Sprites};
use resvg::tiny_skia::{Mask, Pixmap};

pub struct Screen {
    sprites: Sprites,
    renderer: Renderer,
    cache: Cache,
    viewport: Viewport,
    pixels: Pixmap,
    mask: Mask,
    last: Option<(Color, Vec<Layer>)>,
}

impl Screen {
    /// Of 1280x800 logical pixels.
    pub fn open(player: &mut crate::player::Player, scale: u32) -> Self {
        player.update(Input::Resized(1280.0, 800.0));
        player.update(Input::Rescaled(scale as f32));
        let (width, height) = (1280 * scale, 800 * scale);
        Self {
            sprites: Sprites::default(),
            renderer: Renderer::new(FONT, 16.into()),
            cache: Cache::new(),
            viewport: Viewport::with_physical_size(
                Size::new(width, height),
                scale as f32 * player.app.shared().window.zoom(),
            ),
            pixels: Pixmap::new(width, height).expect("a size"),
            mask: Mask::new(width, height).expect("a size"),
            last: None,
        }
    }

    /// Makes the next frame repaint everything.
    pub fn expose(&mut self) {
        self.last = None;
    }

    pub fn draw(&mut self, app: &App) {
        let (size, style, cursor) =
            (self.viewport.logical_size(), app.style(), mouse::Cursor::Unavailable);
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
            &renderer::Style { text_color: style.text_color },
            cursor,
        );
        let whole = Rectangle::with_size(size);
        let changed: Vec<Rectangle> = match &self.last {
            Some((background, layers)) if *background == style.background_color => damage::diff(
                layers,
                self.renderer.layers(),
                |layer| vec![layer.bounds],
                Layer::damage,
            ),
            _ => vec![whole],
        };
        self.last = Some((style.background_color, self.renderer.layers().to_vec()));
        let regions: Vec<Rectangle> = damage::group(changed, whole);
        self.renderer.draw(
            &mut self.pixels.as_mut(),
            &mut self.mask,
            &self.viewport,
            &regions,
            style.background_color,
        );
        self.cache = ui.into_cache();
    }
}
