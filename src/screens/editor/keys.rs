//! The editor's keys, and the list of them in the help.

use super::painting::BRUSH_COUNT;
use super::{Edit, Editor, Message};
use crate::editor::Tool;
use crate::i18n::t;
use crate::outbox::Request;
use crate::screens::help::KeyHelp;
use crate::screens::{Action, Context};
use crate::widgets::Key;
use crate::widgets::board::strokes::Stroke;

/// The keys that the help lists in the editor.
pub fn help() -> Vec<KeyHelp> {
    let mut keys = vec![
        KeyHelp {
            keys: t!("key-arrows"),
            meaning: t!("help-move"),
        },
        KeyHelp {
            keys: t!("key-pick"),
            meaning: t!("help-paint"),
        },
        KeyHelp {
            keys: t!("key-delete"),
            meaning: t!("help-erase"),
        },
        KeyHelp::new("1 – 4, 9", t!("help-tools")),
        KeyHelp::new("5 / 6", t!("help-brushes")),
        KeyHelp::new("7 / 8", t!("help-kinds")),
        KeyHelp::new("Tab", t!("help-leave-board")),
        KeyHelp::command("Z", t!("help-undo")),
        KeyHelp::command_and_shift("Z", t!("help-redo")),
        KeyHelp::command("C", t!("help-copy")),
        KeyHelp::command("V", t!("help-paste-draft")),
    ];
    keys.extend(KeyHelp::everywhere());
    keys
}

impl Editor {
    pub(super) fn handle_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        if key == Key::Escape {
            return self.escape(cx);
        }
        if self.card.is_some() || self.tracing.is_some() {
            return None;
        }
        let brush = self.brushes.chosen_index();
        let message = match key {
            Key::Arrow(_) | Key::Pick | Key::Delete => {
                self.draw_by_key(key, cx);
                return None;
            }
            Key::Copy if self.selection.is_some() => Message::Selection(Edit::Copy),
            Key::Copy => return Some(Action::Copy(cx.profile.draft().text().into())),
            Key::Digit(digit @ 1..=4) => Message::Tool(Tool::ALL[usize::from(digit) - 1]),
            Key::Digit(5) => Message::Brush(brush + BRUSH_COUNT - 1),
            Key::Digit(6) => Message::Brush(brush + 1),
            Key::Digit(7) => Message::Vary(-1),
            Key::Digit(8) => Message::Vary(1),
            Key::Digit(9) => Message::Tool(Tool::Select),
            Key::Undo => Message::Undo,
            Key::Redo => Message::Redo,
            _ => return None,
        };
        self.handle(message, cx)
    }

    /// Closes the card, or else takes back the open stroke, or else the selection, or else leaves the editor.
    fn escape(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        if self.card.is_some() || self.tracing.is_some() {
            return self.handle(Message::Show(None), cx);
        }
        let Some(stroke) = self.stroke.take() else {
            return self.selection.take().is_none().then_some(Action::Back);
        };
        if stroke.has_changed {
            return self.handle(Message::Undo, cx);
        }
        None
    }

    /// Moves the cursor, or paints there. A line or a rectangle takes one press for each end.
    fn draw_by_key(&mut self, key: Key, cx: &mut Context<'_>) {
        cx.outbox.request(Request::ShowCursor(true));
        let stroke = if let Key::Arrow(direction) = key {
            let size = cx.profile.draft().layout.board.size();
            self.cursor = size.step_round(self.cursor, direction);
            Stroke::Reach(self.cursor)
        } else if self.stroke.is_some() {
            Stroke::End
        } else if key == Key::Delete {
            Stroke::BeginErasing(self.cursor)
        } else {
            Stroke::Begin(self.cursor)
        };
        self.draw(stroke, cx);
        let has_two_ends = matches!(self.tool, Tool::Line | Tool::Rectangle | Tool::Select);
        if !has_two_ends {
            self.stroke = None;
        }
    }
}
