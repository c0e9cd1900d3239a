//! What the editor's controls ask for, and what comes of it.

use super::{Editor, EditorCard};
use crate::editor::{self, Draft, Fault, Tool};
use crate::game::modes::Trial;
use crate::game::{NewGame, Source};
use crate::i18n::{board_name, t};
use crate::outbox::Effect;
use crate::platform::picker::Wanted;
use crate::rules::{Along, Layout, Shift, Size};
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

/// A layout that has been made winnable.
pub struct Mended {
    layout: Layout,
    cells_changed: usize,
}

impl Editor {
    pub(super) fn handle(&mut self, message: Message, cx: &mut Context<'_>) -> Option<Action> {
        if !matches!(message, Message::Stroke(_)) {
            self.stroke = None;
        }
        match message {
            Message::Stroke(stroke) => self.draw_by_pointer(stroke, cx),
            Message::Tool(tool) => self.tool = tool,
            Message::Brush(index) => self.brushes.choose(index),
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
            Message::Show(card) => self.card = card,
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
            Message::FillIn => self.fill_in(cx),
            Message::Watch => return self.watch_solution(cx),
            Message::Try => return self.try_draft(cx),
            Message::Save { as_shape } => return self.save_or_ask(as_shape, cx),
            Message::SaveOver { as_shape } => self.save_over(as_shape, cx),
            Message::SaveBeside { as_shape } => self.save_beside(as_shape, cx),
        }
        None
    }

    /// Makes a change to the whole layout, as one step of undo.
    fn transform(&mut self, change: impl FnOnce(&Layout) -> Layout, cx: &mut Context<'_>) {
        let layout = change(&cx.profile.draft().layout);
        self.redraw(layout, false, cx);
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

    fn start_mending(&mut self, cx: &mut Context<'_>) {
        let layout = cx.profile.draft().layout.clone();
        let mending = cx.outbox.solve(move |limits| {
            let (layout, cells_changed) = editor::mend(&layout, &limits.at_once())?;
            Some(Mended {
                layout,
                cells_changed,
            })
        });
        self.mending = Some(mending);
    }

    /// Takes over the mended layout, if it has come.
    pub(super) fn collect_mended(&mut self, cx: &mut Context<'_>) {
        let Some(answer) = cx.outbox.answer(&mut self.mending) else {
            return;
        };
        let Some(mended) = answer else {
            cx.outbox
                .tell(t!("notice-draft-unchanged"), [t!("editor-cannot-mend")]);
            return;
        };
        self.stroke = None;
        self.redraw(mended.layout, false, cx);
        cx.outbox
            .warn(t!("editor-mended", count = mended.cells_changed));
    }

    fn fill_in(&mut self, cx: &mut Context<'_>) {
        self.card = None;
        if let Some(deal) = self.proof() {
            let layout = Layout::from(deal.board.clone());
            self.redraw(layout, false, cx);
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
            NewGame::written(Trial, layout.board)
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
