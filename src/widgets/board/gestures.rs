//! What a mouse or a finger does on the board besides pressing a tile: dragging, holding, and the wheel.

use crate::rules::{Board, Pos};
use crate::widgets::Geometry;
use crate::widgets::board::CellInput;
use crate::widgets::board::camera::CameraInput;
use iced::advanced::widget::{Tree, Widget, tree};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, renderer};
use iced::{
    Event, Fill, Length, Point, Rectangle, Renderer, Size, Theme, Vector, keyboard, touch, window,
};
use std::time::{Duration, Instant};

const LONG_PRESS: Duration = Duration::from_millis(500);
/// What a notch of the wheel is worth, where a touchpad counts in pixels.
const NOTCH: f32 = 60.0;

/// It draws nothing, and lets every press through to the tiles.
pub struct Gestures<'a, M> {
    pub board: &'a Board,
    pub geometry: Geometry,
    pub on_cell: Option<fn(CellInput) -> M>,
    pub on_camera: fn(CameraInput) -> M,
}

#[derive(Default)]
struct State {
    held: Option<Held>,
    modifiers: keyboard::Modifiers,
    /// The part of a notch that has not yet made a step of zoom.
    notches: f32,
}

#[derive(Clone, Copy)]
enum Held {
    /// With the moment at which it becomes a long press, while it still can.
    Tile(Pos, Option<Instant>),
    /// The table, which follows from this point.
    Table(Point),
}

impl<M> Gestures<'_, M> {
    fn on_pointer(&self, state: &mut State, event: &Event, at: Point) -> Option<M> {
        use mouse::Button::*;
        use mouse::Event as Mouse;
        use touch::Event as Touch;
        let cell = self.geometry.cell_at(at);
        match (event, state.held) {
            (Event::Mouse(Mouse::ButtonPressed(Middle)), _) => state.held = Some(Held::Table(at)),
            (
                Event::Mouse(Mouse::ButtonPressed(Left))
                | Event::Touch(Touch::FingerPressed { .. }),
                _,
            ) => {
                state.held = match cell.filter(|&pos| self.board.kind(pos).is_some()) {
                    Some(pos) => Some(Held::Tile(pos, Some(Instant::now() + LONG_PRESS))),
                    None => self.geometry.area.contains(at).then_some(Held::Table(at)),
                };
            }
            (
                Event::Mouse(Mouse::CursorMoved { .. }) | Event::Touch(Touch::FingerMoved { .. }),
                Some(held),
            ) => match held {
                Held::Tile(pos, _) if cell != Some(pos) => state.held = Some(Held::Tile(pos, None)),
                Held::Table(from)
                    if !self
                        .geometry
                        .with_ring()
                        .is_within(&self.geometry.area.expand(1)) =>
                {
                    state.held = Some(Held::Table(at));
                    return Some((self.on_camera)(CameraInput::Pan(at - from)));
                }
                _ => {}
            },
            (
                Event::Mouse(Mouse::ButtonReleased(_)) | Event::Touch(Touch::FingerLifted { .. }),
                _,
            ) => {
                let Held::Tile(from, _) = state.held.take()? else {
                    return None;
                };
                return Some(self.on_cell?(CellInput::Drag(
                    from,
                    cell.filter(|&to| to != from)?,
                )));
            }
            (Event::Touch(Touch::FingerLost { .. }), _) => state.held = None,
            (&Event::Mouse(Mouse::WheelScrolled { delta }), _) => {
                return Some((self.on_camera)(state.wheel(delta, at)?));
            }
            _ => {}
        }
        None
    }
}

impl State {
    fn wheel(&mut self, delta: mouse::ScrollDelta, at: Point) -> Option<CameraInput> {
        let by = match delta {
            mouse::ScrollDelta::Lines { x, y } => Vector::new(x, y) * NOTCH,
            mouse::ScrollDelta::Pixels { x, y } => Vector::new(x, y),
        };
        if !self.modifiers.command() {
            let is_sideways = self.modifiers.shift() && by.x == 0.0;
            return Some(CameraInput::Pan(if is_sideways {
                Vector::new(by.y, 0.0)
            } else {
                by
            }));
        }
        self.notches += by.y / NOTCH;
        let steps = self.notches.trunc();
        self.notches -= steps;
        (steps != 0.0).then_some(CameraInput::Zoom(steps as i8, at))
    }
}

impl<M> Widget<M, Theme, Renderer> for Gestures<'_, M> {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Fill, Fill)
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        _: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        _: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        let message = match (event, state.held) {
            (Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)), _) => {
                return state.modifiers = *modifiers;
            }
            (
                Event::Window(window::Event::RedrawRequested(now)),
                Some(Held::Tile(pos, Some(due))),
            ) if *now >= due => {
                state.held = Some(Held::Tile(pos, None));
                self.on_cell.map(|message| message(CellInput::Hold(pos)))
            }
            _ => cursor
                .land()
                .position()
                .and_then(|at| self.on_pointer(state, event, at)),
        };
        message
            .into_iter()
            .for_each(|message| shell.publish(message));
        if let Some(Held::Tile(_, Some(due))) = state.held {
            shell.request_redraw_at(due);
        }
    }

    fn draw(
        &self,
        _: &Tree,
        _: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        _: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
    }
}
