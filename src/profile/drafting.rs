//! The editor's draft, which is saved with each change, and the boards that are made from it.

use super::Profile;
use crate::editor::{Draft, Drafts, Lineage};
use crate::outbox::Outbox;
use crate::rules::{Layout, Move};
use crate::store::{BoardChange, Save};

impl Profile {
    pub fn drafts(&self) -> &Drafts {
        &self.drafts
    }

    /// The board being edited.
    pub fn draft(&self) -> &Draft {
        self.drafts.now()
    }

    /// Changes the draft. With `is_same_step`, undo takes this back with the change before it.
    pub fn change_draft(&mut self, draft: Draft, is_same_step: bool, outbox: &mut Outbox) {
        self.drafts.change(draft, is_same_step);
        self.save_draft(outbox);
    }

    /// Puts another board in the draft's place. Undo brings the old one back.
    pub fn replace_draft(&mut self, draft: Draft, outbox: &mut Outbox) {
        self.drafts.replace(draft);
        self.save_draft(outbox);
    }

    pub fn undo_draft(&mut self, outbox: &mut Outbox) {
        if self.drafts.can_undo() {
            self.drafts.undo();
            self.save_draft(outbox);
        }
    }

    pub fn redo_draft(&mut self, outbox: &mut Outbox) {
        if self.drafts.can_redo() {
            self.drafts.redo();
            self.save_draft(outbox);
        }
    }

    /// Parts the draft from the saved board that it came from, so that saving makes another.
    pub fn detach_draft(&mut self, outbox: &mut Outbox) {
        self.drafts.detach();
        self.save_draft(outbox);
    }

    /// Saves `layout` in My boards, in place of the board that the draft came from, if any.
    pub fn save_draft_as_board(
        &mut self,
        name: String,
        layout: Layout,
        proof: Vec<Move>,
        outbox: &mut Outbox,
    ) {
        self.drafts.note_saving();
        outbox.save(Save::Board(BoardChange::Save {
            name,
            layout: Box::new(layout),
            proof,
            replacing: self.draft().source.clone(),
            lineage: self.drafts.lineage(),
        }));
    }

    /// Notes the id under which the writer has saved a draft.
    pub fn note_board_saved(&mut self, lineage: Lineage, id: &str, outbox: &mut Outbox) {
        self.drafts.note_saved(lineage, id);
        self.save_draft(outbox);
    }

    fn save_draft(&self, outbox: &mut Outbox) {
        outbox.save(Save::Draft(Box::new(self.draft().clone())));
    }
}
