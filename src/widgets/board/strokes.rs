//! Turns a mouse or a finger on a grid into strokes from cell to cell, for painting in the editor.

use crate::rules::Pos;
use crate::widgets::Geometry;
use iced::widget::canvas::{self, Action};
use iced::{Element, Event, Fill, Rectangle, Renderer, Theme, mouse, touch};

/// A step in a stroke of the brush.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    /// The left button or a finger has gone down on this cell.
    Begin(Pos),
    /// The right button has gone down on this cell.
    BeginErasing(Pos),
    /// The stroke has moved on to this cell.
    Reach(Pos),
    End,
}

/// An invisible layer that sends a message for each step of a stroke.
pub fn strokes<'a, M: 'a>(geometry: Geometry, on_stroke: fn(Stroke) -> M) -> Element<'a, M> {
    let program = Strokes {
        geometry,
        on_stroke,
    };
    canvas::Canvas::new(program).width(Fill).height(Fill).into()
}

struct Strokes<M> {
    geometry: Geometry,
    on_stroke: fn(Stroke) -> M,
}

impl<M> canvas::Program<M> for Strokes<M> {
    /// The latest cell of the stroke that is under way.
    type State = Option<Pos>;

    fn update(
        &self,
        last_cell: &mut Option<Pos>,
        event: &Event,
        _: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<M>> {
        let position = cursor.position();
        let cell = position.and_then(|position| self.geometry.cell_at(position));
        let stroke = stroke_for(event, cell, *last_cell)?;
        *last_cell = match stroke {
            Stroke::Begin(pos) | Stroke::BeginErasing(pos) | Stroke::Reach(pos) => Some(pos),
            Stroke::End => None,
        };
        let message = (self.on_stroke)(stroke);
        Some(Action::publish(message))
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

/// The step that an event makes, with the mouse or the finger over `cell`.
fn stroke_for(event: &Event, cell: Option<Pos>, last_cell: Option<Pos>) -> Option<Stroke> {
    use mouse::Button::{Left, Right};
    use mouse::Event::{ButtonPressed, ButtonReleased, CursorMoved};
    use touch::Event::{FingerLifted, FingerLost, FingerMoved, FingerPressed};

    let is_under_way = last_cell.is_some();
    match event {
        Event::Mouse(ButtonPressed(Left)) | Event::Touch(FingerPressed { .. }) => {
            cell.map(Stroke::Begin)
        }
        Event::Mouse(ButtonPressed(Right)) => cell.map(Stroke::BeginErasing),
        Event::Mouse(CursorMoved { .. }) | Event::Touch(FingerMoved { .. })
            if is_under_way && cell != last_cell =>
        {
            cell.map(Stroke::Reach)
        }
        Event::Mouse(ButtonReleased(_)) | Event::Touch(FingerLifted { .. } | FingerLost { .. })
            if is_under_way =>
        {
            Some(Stroke::End)
        }
        _ => None,
    }
}
