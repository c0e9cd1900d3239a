//! A canvas that lets the mouse through.

use iced::Element;
use iced::widget::canvas::{self, Frame};
use iced::{Fill, Rectangle, Renderer, Size, Theme, mouse};

struct Drawing<F>(Option<F>);

/// With `None` it keeps its layer, whose coming or going would repaint the whole window.
pub fn drawing<'a, M: 'a>(draw: Option<impl Fn(&mut Frame) + 'a>) -> Element<'a, M> {
    canvas::Canvas::new(Drawing(draw)).width(Fill).height(Fill).into()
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
        // Even an empty frame costs two masks of the whole window in each repaint that touches it.
        let mut frame =
            Frame::new(renderer, if self.0.is_some() { bounds.size() } else { Size::ZERO });
        self.0.iter().for_each(|draw| draw(&mut frame));
        vec![frame.into_geometry()]
    }
}
