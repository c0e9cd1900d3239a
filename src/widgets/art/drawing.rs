//! A canvas that lets the mouse through.

use iced::widget::canvas::{self, Frame};
use iced::{Element, Fill, Rectangle, Renderer, Theme, mouse};

struct Drawing<F> {
    draw: F,
}

/// A layer that `draw` paints on. It may only fill paths, because the painter knows no strokes.
pub fn drawing<'a, M: 'a>(draw: impl Fn(&mut Frame) + 'a) -> Element<'a, M> {
    canvas::Canvas::new(Drawing { draw })
        .width(Fill)
        .height(Fill)
        .into()
}

impl<M, F: Fn(&mut Frame)> canvas::Program<M> for Drawing<F> {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<canvas::Geometry> {
        let mut frame = Frame::new(renderer, bounds.size());
        (self.draw)(&mut frame);
        vec![frame.into_geometry()]
    }
}
