//! Turns what happens to the window into an [`Input`], and asks for the next frame.
//!
//! The game has no timer. The app names the next moment at which its picture changes, and the root
//! widget asks to be redrawn then.

use super::{Context, Input, Root, State};
use iced::advanced::{Shell, mouse};
use iced::{Event, Size, window};
use std::time::Instant;

/// A difference in size up to this is only rounding.
const SIZE_TOLERANCE: f32 = 0.1;

impl<M> Root<'_, M> {
    /// Passes an event of the window straight to the content, without queueing it.
    pub(super) fn forward_window_event<Out: From<M>>(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        context: &mut Context<'_>,
        shell: &mut Shell<'_, Out>,
    ) {
        let mut messages = Vec::new();
        let mut content_shell = Shell::new(&mut messages);
        self.content.as_widget_mut().update(
            context.tree,
            event,
            context.layout,
            cursor,
            context.renderer,
            context.clipboard,
            &mut content_shell,
            context.viewport,
        );
        shell.merge(content_shell, Out::from);
    }

    /// What the app needs to know of an event, in a window that is laid out at `size`.
    pub(super) fn input_for(&self, event: &window::Event, size: Size) -> Option<Input> {
        match event {
            window::Event::RedrawRequested(now) => self.input_for_redraw(*now, size),
            window::Event::FileDropped(path) => Some(Input::Dropped(path.clone())),
            window::Event::Rescaled(scale) => Some(Input::Rescaled(*scale)),
            // Only a screen reader needs to know.
            window::Event::Moved(_) if self.narrator.is_some() => Some(Input::Moved),
            window::Event::Focused => Some(Input::Focused(true)),
            window::Event::Unfocused => Some(Input::Focused(false)),
            window::Event::CloseRequested => Some(Input::Closing),
            _ => None,
        }
    }

    fn input_for_redraw(&self, now: Instant, size: Size) -> Option<Input> {
        if self.is_stale {
            return None;
        }
        let width_change = (size.width - self.size.width).abs();
        let height_change = (size.height - self.size.height).abs();
        if width_change > SIZE_TOLERANCE || height_change > SIZE_TOLERANCE {
            let unzoomed = size * self.zoom;
            return Some(Input::Resized(unzoomed.width, unzoomed.height));
        }
        let is_due = self.wake.is_some_and(|wake| wake <= now);
        is_due.then_some(Input::Tick)
    }

    /// Asks for a frame as soon as a hurry ends, input waits, or the app wants to be woken.
    pub(super) fn request_next_frame<Out>(
        &self,
        event: &window::Event,
        state: &mut State,
        shell: &mut Shell<'_, Out>,
    ) {
        if let window::Event::RedrawRequested(now) = event {
            state.hurry.end_if_due(*now);
        }
        if let Some(end_of_hurry) = state.hurry.ends_at() {
            shell.request_redraw_at(end_of_hurry);
        }
        if !state.queue.is_empty() {
            shell.request_redraw();
        } else if let Some(wake) = self.wake {
            shell.request_redraw_at(wake);
        }
    }
}
