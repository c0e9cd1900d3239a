//! What the editor's controls ask for, and what comes of it.

use super::tooltip::Tooltip;
use super::{Adjustment, Edit, Editor, EditorCard};
use crate::editor::{self, Draft, Fault, Tool, Tuning};
use crate::game::modes::Trial;
use crate::game::{NewGame, Source};
use crate::i18n::board_name;
use crate::outbox::Effect;
use crate::platform::picker::Wanted;
use crate::rules::{Along, Kind, Layout, Shift, Size};
use crate::screens::{Action, Context, Route};
use crate::widgets::board::strokes::Stroke;

/// What the player can do in the editor.
#[derive(Debug, Clone)]
pub enum Message {
    Stroke(Stroke),
    Tool(Tool),
    /// Chooses a brush by its place in the palette.
    Brush(usize),
    /// Steps back or on through the kinds of tile, or through the lengths of fuse.
    Vary(i8),
    /// Chooses the tile brush, with this face.
    Face(Kind),
    Selection(Edit),
    /// The mouse has come over a button, or has left it.
    Hover(Tooltip, bool),
    Adjust(Adjustment),
    /// Starts from the shape that has been traced.
    UseTracing,
    Tune(Tuning),
    Mirror(Along),
    Resize(Size),
    Shift(Shift),
    TogglePushing,
    Undo,
    Redo,
    /// Brings up a card, or closes the one that is up.
    Show(Option<EditorCard>),
    /// Sets the text in the card's field.
    Type(String),
    /// Accepts the text in the card's field.
    Submit,
    /// Puts another board in the draft's place, after a question if work would be lost.
    StartFrom(Box<Draft>),
    /// Puts another board in the draft's place, with no question.
    Replace(Box<Draft>),
    /// Opens the system's dialog for choosing a file to start from.
    Pick(Wanted),
    Paste,
    /// Changes a few cells so that the draft can be won.
    Mend,
    /// Gives each slot the tile of the deal that was checked.
    FillIn,
    /// Plays the draft's solution.
    Watch,
    /// Starts a game on the draft.
    Try,
    /// Saves the draft in My boards, after a question if a quite different board would be lost.
    Save {
        as_shape: bool,
    },
    /// Saves the draft in place of the board that it came from, with no question.
    SaveOver {
        as_shape: bool,
    },
    /// Saves the draft as a new board, and keeps the one that it came from.
    SaveBeside {
        as_shape: bool,
    },
}

impl Editor {
    pub(super) fn handle(&mut self, message: Message, cx: &mut Context<'_>) -> Option<Action> {
        if !matches!(message, Message::Stroke(_) | Message::Hover(..)) {
            self.stroke = None;
            self.tooltip = None;
        }
        match message {
            Message::Stroke(stroke) => self.draw_by_pointer(stroke, cx),
            Message::Tool(tool) => self.choose_tool(tool),
            Message::Face(kind) => {
                self.card = None;
                self.brushes.choose_face(kind);
                self.take_up_brush();
            }
            Message::Selection(edit) => self.edit_selection(edit, cx),
            Message::Hover(tooltip, is_over) => self.hover(tooltip, is_over),
            Message::Adjust(adjustment) => self.adjust_tracing(adjustment),
            Message::UseTracing => return self.use_tracing(cx),
            Message::Tune(tuning) => self.start_tuning(tuning, cx),
            Message::Brush(index) => {
                self.brushes.choose(index);
                self.take_up_brush();
            }
            Message::Vary(by) => self.brushes.vary(by),
            Message::Mirror(along) => self.transform(|old| editor::mirrored(old, along), cx),
            Message::Resize(size) => self.transform(|old| editor::resized(old, size), cx),
            Message::Shift(shift) => self.transform(|old| old.clone().with_shift(shift), cx),
            Message::TogglePushing => self.transform(with_pushing_toggled, cx),
            Message::Undo => {
                cx.profile.undo_draft(cx.outbox);
                self.follow_draft(cx);
            }
            Message::Redo => {
                cx.profile.redo_draft(cx.outbox);
                self.follow_draft(cx);
            }
            Message::Show(card) => {
                self.card = card;
                self.tracing = None;
            }
            Message::Type(text) => self.type_text(&text),
            Message::Submit => self.submit(cx),
            Message::StartFrom(draft) => {
                self.card = None;
                return self.start_from(*draft, cx);
            }
            Message::Replace(draft) => self.replace(*draft, cx),
            Message::Pick(wanted) => cx.outbox.push(Effect::Pick(wanted)),
            Message::Paste => cx.outbox.push(Effect::Paste),
            Message::Mend => self.start_mending(cx),
            Message::FillIn => {
                self.card = None;
                self.fill_in(cx);
            }
            Message::Watch => return self.watch_solution(cx),
            Message::Try => return self.try_draft(cx),
            Message::Save { as_shape } => return self.save_or_ask(as_shape, cx),
            Message::SaveOver { as_shape } => self.save_over(as_shape, cx),
            Message::SaveBeside { as_shape } => self.save_beside(as_shape, cx),
        }
        None
    }

    /// Whoever chooses a brush means to paint.
    fn take_up_brush(&mut self) {
        if self.tool == Tool::Select {
            self.choose_tool(Tool::Pencil);
        }
    }

    fn type_text(&mut self, text: &str) {
        if let Some(EditorCard::Name(typed) | EditorCard::Word(typed)) = &mut self.card {
            *typed = board_name(text);
        }
    }

    fn submit(&mut self, cx: &mut Context<'_>) {
        match self.card.take() {
            Some(EditorCard::Name(name)) => {
                let name = name.trim().to_owned();
                let draft = Draft {
                    name,
                    ..cx.profile.draft().clone()
                };
                self.change(draft, false, cx);
            }
            Some(EditorCard::Word(word)) => self.load_word(word, cx),
            _ => {}
        }
    }

    fn watch_solution(&self, cx: &mut Context<'_>) -> Option<Action> {
        let deal = self.proof()?.clone();
        cx.profile.note_seen(&deal.board, cx.outbox);
        Some(Action::Push(Route::Solution(Box::new(deal))))
    }

    fn try_draft(&self, cx: &mut Context<'_>) -> Option<Action> {
        let layout = cx.profile.draft().layout.clone();
        if Fault::of(&layout).is_some() {
            return None;
        }
        if let Some(deal) = self.proof() {
            cx.profile.note_seen(&deal.board, cx.outbox);
        }
        let game = if layout.slots.is_empty() {
            let solution = self
                .proof()
                .map(|deal| deal.solution.clone())
                .unwrap_or_default();
            NewGame::proved(Trial, layout.board, solution)
        } else {
            NewGame::new(Trial, Source::Random(editor::request(&layout)))
        };
        Some(game.into())
    }
}

fn with_pushing_toggled(layout: &Layout) -> Layout {
    let has_pushing = layout.board.has_pushing();
    let board = layout.board.clone().with_pushing(!has_pushing);
    Layout {
        board,
        ..layout.clone()
    }
}
