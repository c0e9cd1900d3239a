//! Turns what iced has recorded of a frame into pixels, repainting only what changed.
//!
//! iced's own software painter clears a mask of the whole window for each layer of each change, and
//! sends every picture through a general sampler. That cannot repaint scenery within a frame.

mod compositor;
mod damage;
mod paint;
mod renderer;
mod shapes;

pub use renderer::{Handover, Renderer};

use damage::{Area, Damage, Trace};
use iced::Color;
use iced::advanced::graphics::Viewport;
use iced_tiny_skia::Layer;
use paint::Pixels;
use shapes::{Glyphs, Shape};
use std::collections::VecDeque;

/// More buffers than any window system takes turns with.
const OLDEST_BUFFER: usize = 4;

/// What is remembered of a window between frames.
#[derive(Default)]
pub struct FramePainter {
    glyphs: Glyphs,
    shown: Vec<Trace>,
    /// What each of the latest frames changed, the newest first.
    changes: VecDeque<Damage>,
}

impl FramePainter {
    /// `buffer` holds `0x00RRGGBB` for each pixel of the frame that was `age` frames ago. With an age
    /// of 0 it holds nothing. Returns the areas that were painted.
    pub fn paint(
        &mut self,
        layers: &[Layer],
        background: Color,
        viewport: &Viewport,
        buffer: &mut [u32],
        age: u8,
    ) -> Vec<Area> {
        let size = viewport.physical_size();
        let window = Area {
            left: 0,
            top: 0,
            right: size.width as i32,
            bottom: size.height as i32,
        };
        let mut shapes = vec![(window, Shape::Background(background))];
        shapes::gather(
            layers,
            viewport.scale_factor(),
            window,
            &mut self.glyphs,
            &mut shapes,
        );

        let traces: Vec<Trace> = shapes
            .iter()
            .map(|(area, shape)| (*area, shape.key()))
            .collect();
        self.changes.retain(|change| change.window() == window);
        self.changes
            .push_front(Damage::between(&self.shown, &traces, window));
        self.changes.truncate(OLDEST_BUFFER);
        self.shown = traces;

        let regions = match usize::from(age) {
            age if age == 0 || age > self.changes.len() => vec![window],
            age => Damage::regions(self.changes.iter().take(age), window),
        };
        let mut pixels = Pixels::new(buffer, size.width as usize);
        for &region in &regions {
            for (area, shape) in &shapes {
                area.within(region)
                    .into_iter()
                    .for_each(|area| shape.paint(&mut pixels, area));
            }
        }
        regions
    }
}
