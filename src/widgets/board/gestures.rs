//! What a mouse or a finger does on the board besides pressing a tile: dragging, holding, and the wheel.

use super::camera::CameraInput;
use super::geometry::Geometry;
use super::intent::{Intent, IntentKind};
use crate::player::PlayerId;
use crate::rules::{Board, Pos};
use iced::advanced::widget::{Tree, Widget, tree};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, renderer};
use iced::{
    Event, Fill, Length, Point, Rectangle, Renderer, Size, Theme, Vector, keyboard, touch, window,
};
use std::time::{Duration, Instant};

const LONG_PRESS: Duration = Duration::from_millis(500);
/// What a notch of the wheel is worth, where a touchpad counts in pixels.
const NOTCH: f32 = 60.0;

/// A widget that lies over the board, draws nothing, and lets every press through to the tiles.
pub struct Gestures<'a> {
    pub board: &'a Board,
    pub geometry: Geometry,
    pub player: PlayerId,
    /// Without this, only zooming and panning are sent on.
    pub takes_presses: bool,
}

#[derive(Default)]
struct State {
    held: Option<Held>,
    modifiers: keyboard::Modifiers,
    /// The part of a notch that has not yet made a step of zoom.
    notches: f32,
}

/// What a button or a finger is down on.
#[derive(Clone, Copy)]
enum Held {
    Tile {
        pos: Pos,
        /// When it becomes a long press, while it still can.
        long_press_at: Option<Instant>,
    },
    /// The table, which follows the pointer from this point.
    Table(Point),
}

impl Gestures<'_> {
    fn on_pointer(&self, state: &mut State, event: &Event, at: Point) -> Option<IntentKind> {
        use mouse::{Button, Event as Mouse};
        use touch::Event as Touch;
        match event {
            Event::Mouse(Mouse::ButtonPressed(Button::Left))
            | Event::Touch(Touch::FingerPressed { .. }) => {
                state.held = self.tile_at(at).or(self.table_at(at));
                None
            }
            Event::Mouse(Mouse::ButtonPressed(Button::Middle)) => {
                state.held = self.table_at(at);
                None
            }
            Event::Mouse(Mouse::CursorMoved { .. }) | Event::Touch(Touch::FingerMoved { .. }) => {
                self.on_move(state, at)
            }
            Event::Mouse(Mouse::ButtonReleased(_)) | Event::Touch(Touch::FingerLifted { .. }) => {
                self.on_release(state, at)
            }
            Event::Touch(Touch::FingerLost { .. }) => {
                state.held = None;
                None
            }
            Event::Mouse(Mouse::WheelScrolled { delta }) if self.geometry.area.contains(at) => {
                state.on_wheel(*delta, at).map(IntentKind::Camera)
            }
            _ => None,
        }
    }

    fn tile_at(&self, at: Point) -> Option<Held> {
        let pos = self.geometry.cell_at(at)?;
        self.board.kind(pos)?;
        Some(Held::Tile {
            pos,
            long_press_at: Some(Instant::now() + LONG_PRESS),
        })
    }

    fn table_at(&self, at: Point) -> Option<Held> {
        self.geometry.area.contains(at).then_some(Held::Table(at))
    }

    fn on_move(&self, state: &mut State, at: Point) -> Option<IntentKind> {
        match state.held? {
            Held::Tile { pos, .. } => {
                if self.geometry.cell_at(at) != Some(pos) {
                    state.held = Some(Held::Tile {
                        pos,
                        long_press_at: None,
                    });
                }
                None
            }
            Held::Table(from) => {
                let is_all_in_sight = self
                    .geometry
                    .with_ring()
                    .is_within(&self.geometry.area.expand(1));
                if is_all_in_sight {
                    return None;
                }
                state.held = Some(Held::Table(at));
                Some(IntentKind::Camera(CameraInput::Pan(at - from)))
            }
        }
    }

    fn on_release(&self, state: &mut State, at: Point) -> Option<IntentKind> {
        let Held::Tile { pos: from, .. } = state.held.take()? else {
            return None;
        };
        let to = self.geometry.cell_at(at)?;
        (to != from).then_some(IntentKind::Drag { from, to })
    }
}

impl State {
    /// The wheel pans, and with Ctrl it zooms.
    fn on_wheel(&mut self, delta: mouse::ScrollDelta, at: Point) -> Option<CameraInput> {
        let distance = match delta {
            mouse::ScrollDelta::Lines { x, y } => Vector::new(x, y) * NOTCH,
            mouse::ScrollDelta::Pixels { x, y } => Vector::new(x, y),
        };
        if self.modifiers.command() {
            self.notches += distance.y / NOTCH;
            let steps = self.notches.trunc();
            self.notches -= steps;
            return (steps != 0.0).then_some(CameraInput::Zoom(steps as i8, at));
        }
        if self.modifiers.shift() && distance.x == 0.0 {
            return Some(CameraInput::Pan(Vector::new(distance.y, 0.0)));
        }
        Some(CameraInput::Pan(distance))
    }

    fn long_press_at(&self) -> Option<Instant> {
        match self.held? {
            Held::Tile { long_press_at, .. } => long_press_at,
            Held::Table(_) => None,
        }
    }

    /// Turns a press that has lasted into a long one.
    fn on_frame(&mut self, now: Instant) -> Option<IntentKind> {
        let Some(Held::Tile {
            pos,
            long_press_at: Some(due),
        }) = self.held
        else {
            return None;
        };
        if now < due {
            return None;
        }
        self.held = Some(Held::Tile {
            pos,
            long_press_at: None,
        });
        Some(IntentKind::Hold(pos))
    }
}

impl<M: From<Intent>> Widget<M, Theme, Renderer> for Gestures<'_> {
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
        let intent = match event {
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => {
                state.modifiers = *modifiers;
                None
            }
            Event::Window(window::Event::RedrawRequested(now)) => state.on_frame(*now),
            _ => match cursor.land().position() {
                Some(at) => self.on_pointer(state, event, at),
                None => None,
            },
        };
        if let Some(intent) = intent
            && (self.takes_presses || intent.is_camera())
        {
            shell.publish(intent.by(self.player).into());
        }
        if let Some(due) = state.long_press_at() {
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
