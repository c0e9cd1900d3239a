//! Input that waits for its turn.
//!
//! iced hands a whole batch of events to the view from before the batch, and gives each of them the
//! latest position of the mouse. So each event is queued with the position that the mouse had at
//! the time, and after a change of menu it waits until the view has been rebuilt. No click is lost
//! or misplaced, however slow a frame is.

use crate::widgets::controls::typing;
use iced::{Event, Point, keyboard, mouse, touch};
use std::collections::VecDeque;
use std::time::Instant;

/// An event, with where the mouse was and when it arrived.
pub struct QueuedInput {
    pub event: Event,
    pub cursor: mouse::Cursor,
    pub time: Instant,
}

/// The input that has not been delivered yet, oldest first.
#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<QueuedInput>,
    /// Where the mouse or the finger was at the newest event.
    pointer: Option<Point>,
}

impl InputQueue {
    /// Adds an event. iced's `latest_cursor` stands in while no event has said where the mouse is.
    pub fn push(&mut self, event: &Event, latest_cursor: mouse::Cursor) {
        self.follow_pointer(event);
        // Of several moves in a row, only the last matters.
        if is_mouse_move(event) && self.ends_with_mouse_move() {
            self.waiting.pop_back();
        }
        let cursor = match self.pointer {
            Some(position) => mouse::Cursor::Available(position),
            None => latest_cursor,
        };
        self.waiting.push_back(QueuedInput {
            event: typing::cleaned(event.clone()),
            cursor,
            time: Instant::now(),
        });
    }

    pub fn pop(&mut self) -> Option<QueuedInput> {
        self.waiting.pop_front()
    }

    /// Makes an input the next one again.
    pub fn put_back(&mut self, input: QueuedInput) {
        self.waiting.push_front(input);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn follow_pointer(&mut self, event: &Event) {
        match event {
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(
                touch::Event::FingerPressed { position, .. }
                | touch::Event::FingerMoved { position, .. }
                | touch::Event::FingerLifted { position, .. },
            ) => self.pointer = Some(*position),
            Event::Mouse(mouse::Event::CursorLeft) => self.pointer = None,
            _ => {}
        }
    }

    fn ends_with_mouse_move(&self) -> bool {
        let last = self.waiting.back();
        last.is_some_and(|input| is_mouse_move(&input.event))
    }
}

/// Whether an event comes from the player's hands, and so belongs in the queue.
pub fn is_input(event: &Event) -> bool {
    matches!(
        event,
        Event::Mouse(_) | Event::Touch(_) | Event::Keyboard(_) | Event::InputMethod(_)
    )
}

/// Whether a mouse button or a finger has gone down.
pub fn is_pointer_press(event: &Event) -> bool {
    matches!(
        event,
        Event::Mouse(mouse::Event::ButtonPressed(_))
            | Event::Touch(touch::Event::FingerPressed { .. })
    )
}

pub fn is_key_press(event: &Event) -> bool {
    matches!(event, Event::Keyboard(keyboard::Event::KeyPressed { .. }))
}

fn is_mouse_move(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse::Event::CursorMoved { .. }))
}
