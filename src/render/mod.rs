//! Turns what iced has recorded of a frame into pixels, repainting only what changed.
//!
//! Frames are painted in software, without wgpu. That starts sooner, takes a fraction of the
//! memory, and needs no graphics driver. iced's own software painter is too slow to repaint scenery
//! within a frame: it clears a mask of the whole window for each layer of each change, and sends
//! every picture through a general sampler.
//!
//! # How a frame is painted
//!
//! Start reading at [`FramePainter::paint`].
//!
//! 1. Widgets draw on iced's tiny-skia renderer, which only records what they ask for.
//! 2. `flatten` turns that record into one list of figures.
//! 3. `damage` compares the list with the last frame's, and finds the squares that differ.
//! 4. `pixels` repaints those squares.
//! 5. `compositor` hands the buffer to the window system, through softbuffer or `x11_depth`.
//!
//! The frame after a press hands over only what changed, because a part of a window shows sooner.
//! A whole frame follows, because a window that has been uncovered needs one. See [`Handover`].
//!
//! # What can be painted
//!
//! The painter knows quads and filled paths in one flat colour, RGBA pictures, and paragraphs. It
//! knows no shadow, gradient or stroke: put those into an SVG `Picture`. A debug build panics on
//! what it cannot paint, and a release build leaves that out.
//!
//! `tests/game/painting.rs` compares this painter with iced's own.

mod color;
mod compositor;
mod damage;
mod figure;
mod flatten;
mod glyphs;
mod pixels;
mod renderer;
mod rounded_box;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11_depth;

pub use renderer::{Handover, Renderer};

use damage::{Area, Damage, Trace};
use figure::PlacedFigure;
use flatten::flatten;
use glyphs::GlyphCache;
use iced::Color;
use iced::advanced::graphics::Viewport;
use iced_tiny_skia::Layer;
use pixels::Pixels;
use std::collections::VecDeque;

/// How many frames' changes are remembered. No window system takes turns with as many buffers.
const REMEMBERED_FRAMES: usize = 4;

/// Paints a window's frames, and remembers enough of them to repaint only what changed.
#[derive(Default)]
pub struct FramePainter {
    glyphs: GlyphCache,
    last_frame: Vec<Trace>,
    /// What each of the latest frames changed, the newest first.
    changes: VecDeque<Damage>,
}

impl FramePainter {
    /// Paints a frame into `buffer`, and returns the areas that were painted.
    ///
    /// `buffer` holds `0x00RRGGBB` for each pixel of the frame that was `age` frames ago. With an
    /// age of 0 it holds nothing.
    pub fn paint(
        &mut self,
        layers: &[Layer],
        background: Color,
        viewport: &Viewport,
        buffer: &mut [u32],
        age: u8,
    ) -> Vec<Area> {
        let size = viewport.physical_size();
        let window = Area::sized(0, 0, size.width, size.height);
        let scale = viewport.scale_factor();
        let figures = flatten(layers, background, scale, window, &mut self.glyphs);
        self.remember(&figures, window);

        let regions = self.outdated_regions(usize::from(age), window);
        let mut pixels = Pixels::new(buffer, size.width as usize);
        for &region in &regions {
            for placed in &figures {
                if let Some(area) = placed.area.intersection(region) {
                    placed.figure.paint(&mut pixels, area);
                }
            }
        }
        regions
    }

    /// Notes how a new frame differs from the last one.
    fn remember(&mut self, figures: &[PlacedFigure<'_>], window: Area) {
        let frame: Vec<Trace> = figures.iter().map(PlacedFigure::trace).collect();
        let change = Damage::between(&self.last_frame, &frame, window);
        self.changes.retain(|earlier| earlier.window() == window);
        self.changes.push_front(change);
        self.changes.truncate(REMEMBERED_FRAMES);
        self.last_frame = frame;
    }

    /// What must be repainted in a buffer that is `age` frames old.
    fn outdated_regions(&self, age: usize, window: Area) -> Vec<Area> {
        if age == 0 || age > self.changes.len() {
            return vec![window];
        }
        Damage::union(self.changes.iter().take(age), window).regions()
    }
}
