//! Saves the draft in My boards, as a shape or as a puzzle.
//!
//! A save replaces the board that the draft came from, which is known by its id and never by its
//! name. The app hears how the save went, and tells the player.

use super::{Editor, Message};
use crate::editor::Fault;
use crate::i18n::t;
use crate::rules::{Layout, Move};
use crate::screens::{Action, Context, Question, World};
use crate::store;

/// The draft as My boards is to keep it.
struct BoardToSave {
    name: String,
    layout: Layout,
    /// Moves that win a puzzle.
    proof: Vec<Move>,
    is_shape: bool,
}

impl Editor {
    /// Saves the draft, or returns a question if that would replace a quite different board.
    pub(super) fn save_or_ask(&mut self, as_shape: bool, cx: &mut Context<'_>) -> Option<Action> {
        let board = self.board_to_save(as_shape, cx.world())?;
        self.card = None;
        if let Some(old_name) = board.name_of_board_at_risk(cx.world()) {
            return Some(replace_question(old_name, as_shape).into());
        }
        self.save(board, cx);
        None
    }

    pub(super) fn save_over(&mut self, as_shape: bool, cx: &mut Context<'_>) {
        if let Some(board) = self.board_to_save(as_shape, cx.world()) {
            self.save(board, cx);
        }
    }

    pub(super) fn save_beside(&mut self, as_shape: bool, cx: &mut Context<'_>) {
        if let Some(board) = self.board_to_save(as_shape, cx.world()) {
            cx.profile.detach_draft(cx.outbox);
            self.save(board, cx);
        }
    }

    /// A puzzle that was dealt into slots takes their place in the draft, so that both are one board.
    fn save(&mut self, board: BoardToSave, cx: &mut Context<'_>) {
        if !board.is_shape {
            cx.profile.note_seen(&board.layout.board, cx.outbox);
            if !cx.profile.draft().layout.slots.is_empty() {
                self.fill_in(cx);
            }
        }
        cx.profile
            .save_draft_as_board(board.name, board.layout, board.proof, cx.outbox);
    }

    /// What saving would write. A faulty draft gives nothing, and so does an unproved puzzle.
    fn board_to_save(&self, as_shape: bool, world: World<'_>) -> Option<BoardToSave> {
        let draft = world.profile.draft();
        if Fault::of(&draft.layout).is_some() {
            return None;
        }
        let (layout, proof) = if as_shape {
            (draft.layout.clone().into_shape(), Vec::new())
        } else {
            let deal = self.proof()?.clone();
            (Layout::from(deal.board), deal.solution)
        };
        let name = if draft.name.is_empty() {
            world.env.translator.translate(t!("editor-untitled"))
        } else {
            draft.name.clone()
        };
        Some(BoardToSave {
            name,
            layout,
            proof,
            is_shape: as_shape,
        })
    }
}

impl BoardToSave {
    /// The name of the board that this would replace, if the two share neither name nor grid.
    ///
    /// The player may then think of the draft as a new board, and not expect to lose the old one.
    fn name_of_board_at_risk(&self, world: World<'_>) -> Option<String> {
        let id = world.profile.draft().source.as_deref()?;
        let old = world.env.shapes.find(id)?;
        let old_name = old.title.as_ref()?;
        let has_something_in_common = *old_name == self.name || old.layout == self.layout;
        if has_something_in_common || !store::is_replaced_by(id, &self.layout) {
            return None;
        }
        Some(old_name.clone())
    }
}

fn replace_question(old_name: String, as_shape: bool) -> Question {
    Question {
        title: t!("ask-replace-board", name = old_name),
        lines: vec![t!("ask-replace-board-note")],
        no: t!("ask-keep-both"),
        if_no: Some(Message::SaveBeside { as_shape }.into()),
        yes: t!("ask-replace-draft-yes"),
        yes_icon: "save",
        if_yes: Message::SaveOver { as_shape }.into(),
    }
}
