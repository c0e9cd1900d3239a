//! Delivers queued input. A key goes to the menu, and to the app if the menu has no use for it.
//! The mouse, fingers and typing go to the content.

use super::double_click::Click;
use super::queue::{self, QueuedInput};
use super::{Context, Input, Root, State};
use crate::widgets::controls::focus::{KeyOutcome, Keys};
use crate::widgets::controls::keys::Key;
use crate::widgets::controls::shared_keys;
use crate::widgets::controls::typing::{self, CleanClipboard};
use iced::advanced::Shell;
use iced::{Event, Point, keyboard};

impl<M: Clone + Send> Root<'_, M> {
    /// Delivers input in order, until it runs out or a message may have changed the view.
    pub(super) fn deliver_queued_input<Out: From<M> + From<Input>>(
        &mut self,
        state: &mut State,
        context: &mut Context<'_>,
        shell: &mut Shell<'_, Out>,
    ) {
        while !self.is_stale {
            let Some(mut input) = state.queue.pop() else {
                break;
            };
            self.sync_text_field(state, context);
            let is_typing = state.typing_in.is_some();
            if let Some(commit) = state.composing.commit()
                && self.leaves_field(&input, context)
            {
                let committing = QueuedInput {
                    event: commit,
                    ..input
                };
                state.queue.put_back(input);
                input = committing;
            }
            state.composing.follow(&input.event, self.font);
            if let Some(key_press) = as_command(&input.event, is_typing) {
                self.deliver_key(key_press, state, context, shell);
            } else if queue::is_pointer_press(&input.event) {
                self.deliver_pointer_press(&input, state, context, shell);
            } else {
                self.deliver_to_content(&input, context, shell);
            }
        }
    }

    /// Whether this input takes the keyboard away from a text field.
    fn leaves_field(&mut self, input: &QueuedInput, context: &mut Context<'_>) -> bool {
        if let Event::Keyboard(key) = &input.event {
            return typing::leaves_field(key);
        }
        if !queue::is_pointer_press(&input.event) {
            return false;
        }
        self.locate_controls(context);
        let mut fields = self
            .controls
            .iter()
            .filter(|control| control.keys == Keys::Text);
        !fields.any(|field| input.cursor.is_over(field.bounds))
    }

    fn deliver_key<Out: From<M> + From<Input>>(
        &mut self,
        key_press: &keyboard::Event,
        state: &mut State,
        context: &mut Context<'_>,
        shell: &mut Shell<'_, Out>,
    ) {
        let key = if self.is_keyboard_shared {
            shared_keys::key_of(key_press)
        } else {
            Key::of(key_press)
        };
        let Some(key) = key else {
            return;
        };
        self.locate_controls(context);
        // Someone who plays with the keys finds the ring showing in the next menu.
        if self.menu.is_none() {
            state.focus.is_shown = true;
        }
        match state.focus.press(key, &self.controls) {
            KeyOutcome::Used => {}
            KeyOutcome::Message(message) => self.publish(message, shell),
            KeyOutcome::Unused => {
                shell.publish(Input::Key(key).into());
                self.is_stale = true;
            }
        }
        shell.request_redraw();
    }

    fn deliver_pointer_press<Out: From<M> + From<Input>>(
        &mut self,
        input: &QueuedInput,
        state: &mut State,
        context: &mut Context<'_>,
        shell: &mut Shell<'_, Out>,
    ) {
        if state.focus.is_shown {
            state.focus.is_shown = false;
            shell.request_redraw();
        }
        if let Some(position) = input.cursor.position() {
            let click = Click {
                time: input.time,
                position,
                menu: self.menu,
            };
            let is_stray = state.double_clicks.is_stray(click);
            state.double_clicks.record(click);
            if is_stray {
                return;
            }
            self.focus_clicked_control(position, state, context);
        }
        self.deliver_to_content(input, context, shell);
    }

    /// Moves the keyboard to a text field or a board, if one is at `position`.
    fn focus_clicked_control(
        &mut self,
        position: Point,
        state: &mut State,
        context: &mut Context<'_>,
    ) {
        if self.controls.iter().any(|control| control.takes_keys()) {
            self.locate_controls(context);
            state.focus.click(position, &self.controls);
        }
    }

    fn deliver_to_content<Out: From<M> + From<Input>>(
        &mut self,
        input: &QueuedInput,
        context: &mut Context<'_>,
        shell: &mut Shell<'_, Out>,
    ) {
        // Each event gets a shell of its own. One that has captured an event would keep the next
        // from buttons.
        let mut messages = Vec::new();
        let mut content_shell = Shell::new(&mut messages);
        let mut clipboard = CleanClipboard::new(context.clipboard, self.font);
        self.content.as_widget_mut().update(
            context.tree,
            &input.event,
            context.layout,
            input.cursor,
            context.renderer,
            &mut clipboard,
            &mut content_shell,
            context.viewport,
        );
        shell.request_redraw_at(content_shell.redraw_request());
        for message in messages {
            self.publish(message, shell);
        }
        if clipboard.has_invitation.get() {
            shell.publish(Input::Key(Key::Paste).into());
        }
    }

    /// Publishes a message, and notes whether later input must wait for a new view.
    fn publish<Out: From<M>>(&mut self, message: M, shell: &mut Shell<'_, Out>) {
        if !(self.keeps_view)(&message) {
            self.is_stale = true;
        }
        shell.publish(message.into());
    }
}

/// The key press in `event`, unless it belongs to a text field that is being typed in.
fn as_command(event: &Event, is_typing: bool) -> Option<&keyboard::Event> {
    let Event::Keyboard(key_press @ keyboard::Event::KeyPressed { .. }) = event else {
        return None;
    };
    if is_typing && !typing::leaves_field(key_press) {
        return None;
    }
    Some(key_press)
}
