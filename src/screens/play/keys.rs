//! The keys of a game. Those that act on the board go to its controller.

use super::{Message, Phase, Play};
use crate::screens::{Action, Context};
use crate::widgets::Key;
use crate::widgets::board::intent::IntentKind;

impl Play {
    pub(super) fn handle_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        if let Some(intent) = IntentKind::of_key(key) {
            self.handle_intent(intent.by(self.controller.player()), cx);
            return None;
        }
        if key == Key::Hint && self.phase() == Phase::Playing {
            self.controller.show_cursor(true, cx.outbox);
        }
        let message = match key {
            Key::Escape => return self.escape(cx),
            Key::Copy => return self.copy_position(),
            Key::Pause => self.pause_or_resume(),
            Key::Challenge => Message::Challenge,
            Key::Hint => Message::Hint,
            Key::Shuffle => Message::Shuffle,
            Key::Undo => Message::Undo,
            Key::Redo => Message::Redo,
            Key::GoBack => Message::GoBack,
            Key::Restart => Message::Restart,
            _ => return None,
        };
        self.handle(message, cx)
    }

    /// Escape leaves a game that is over. Before that it lets go of a tile, or else pauses.
    fn escape(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        match self.phase() {
            Phase::Ended => match self.game.presentation().way_back() {
                Some(offer) => Some(self.accept(offer)),
                None => Some(Action::Back),
            },
            Phase::Playing if !self.selection().is_empty() => {
                self.handle_intent(IntentKind::LetGo.by(self.controller.player()), cx);
                None
            }
            _ => self.handle(self.pause_or_resume(), cx),
        }
    }

    fn pause_or_resume(&self) -> Message {
        if self.phase() == Phase::Paused {
            Message::Resume
        } else {
            Message::Pause
        }
    }

    /// A paused board is hidden, so it cannot be copied either.
    fn copy_position(&self) -> Option<Action> {
        if self.phase() == Phase::Paused {
            return None;
        }
        Some(Action::copy_position(
            self.game.board(),
            self.game.history(),
        ))
    }
}
