//! Tells when the mouse comes to rest over a widget and when it leaves, for tooltips.

use iced::widget::canvas::{self, Action};
use iced::widget::stack;
use iced::{Element, Event, Fill, Rectangle, Renderer, Theme, mouse};

/// `on_hover` is given the bounds of `content`, and whether the mouse is now over it.
pub fn hoverable<'a, M: 'a>(
    content: Element<'a, M>,
    on_hover: impl Fn(Rectangle, bool) -> M + 'a,
) -> Element<'a, M> {
    let sensor = canvas::Canvas::new(Sensor { on_hover })
        .width(Fill)
        .height(Fill);
    stack![content, sensor].into()
}

struct Sensor<F> {
    on_hover: F,
}

impl<M, F: Fn(Rectangle, bool) -> M> canvas::Program<M> for Sensor<F> {
    /// Whether the mouse is over the widget.
    type State = bool;

    fn update(
        &self,
        was_over: &mut bool,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<M>> {
        let is_over = match event {
            Event::Mouse(mouse::Event::CursorMoved { .. }) => cursor.is_over(bounds),
            Event::Mouse(mouse::Event::CursorLeft) => false,
            _ => return None,
        };
        if is_over == std::mem::replace(was_over, is_over) {
            return None;
        }
        Some(Action::publish((self.on_hover)(bounds, is_over)))
    }

    fn draw(
        &self,
        _: &bool,
        _: &Renderer,
        _: &Theme,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<canvas::Geometry> {
        Vec::new()
    }
}
