//! Turns a mouse or a finger on a grid into strokes from cell to cell.

use crate::rules::Pos;
use crate::widgets::Geometry;
use iced::widget::canvas::{self, Action};
use iced::{Element, Event, Fill, Rectangle, Renderer, Theme, mouse, touch};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Begin(Pos),
    /// With the right button.
    BeginErasing(Pos),
    Reach(Pos),
    End,
}

struct Strokes<M>(Geometry, fn(Stroke) -> M);

/// It draws nothing.
pub fn strokes<'a, M: 'a>(geometry: Geometry, message: fn(Stroke) -> M) -> Element<'a, M> {
    canvas::Canvas::new(Strokes(geometry, message))
        .width(Fill)
        .height(Fill)
        .into()
}

impl<M> canvas::Program<M> for Strokes<M> {
    /// The latest cell of the stroke that is under way.
    type State = Option<Pos>;

    fn update(
        &self,
        last: &mut Option<Pos>,
        event: &Event,
        _: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<M>> {
        use mouse::Button::*;
        use mouse::Event as Mouse;
        use touch::Event as Touch;
        let cell = cursor.position().and_then(|at| self.0.cell_at(at));
        let stroke = match event {
            Event::Mouse(Mouse::ButtonPressed(Left))
            | Event::Touch(Touch::FingerPressed { .. }) => Stroke::Begin(*last.insert(cell?)),
            Event::Mouse(Mouse::ButtonPressed(Right)) => Stroke::BeginErasing(*last.insert(cell?)),
            Event::Mouse(Mouse::CursorMoved { .. }) | Event::Touch(Touch::FingerMoved { .. })
                if last.is_some() && *last != cell =>
            {
                Stroke::Reach(*last.insert(cell?))
            }
            Event::Mouse(Mouse::ButtonReleased(_))
            | Event::Touch(Touch::FingerLifted { .. } | Touch::FingerLost { .. }) => {
                last.take().map(|_| Stroke::End)?
            }
            _ => return None,
        };
        Some(Action::publish(self.1(stroke)))
    }

    fn draw(
        &self,
        _: &Option<Pos>,
        _: &Renderer,
        _: &Theme,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<canvas::Geometry> {
        Vec::new()
    }
}
