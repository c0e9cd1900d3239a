//! A canvas that lets the mouse through.

use crate::app::Message;
use crate::view::ui::Element;
use iced::widget::canvas::{self, Frame};
use iced::{Fill, Rectangle, Renderer, Theme, mouse};

struct Drawing<F>(F);

pub fn drawing<'a>(draw: impl Fn(&mut Frame) + 'a) -> Element<'a> {
    canvas::Canvas::new(Drawing(draw)).width(Fill).height(Fill).into()
}

impl<F: Fn(&mut Frame)> canvas::Program<Message> for Drawing<F> {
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
        self.0(&mut frame);
        vec![frame.into_geometry()]
    }
}
