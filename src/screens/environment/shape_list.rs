//! The boards that can be chosen: the game's shapes, and the shapes and puzzles of the player.

use crate::game::shapes::{self, Shape};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::outbox::Outbox;
use crate::store::{OwnBoards, Store};

pub struct ShapeList {
    store: Store,
    /// The game's shapes, and after them the player's own boards.
    all: Vec<Shape>,
    scanning: Option<Pending<OwnBoards>>,
    /// Whether the player is to be told of the files that the present scan leaves out.
    tells_errors: bool,
}

impl ShapeList {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            all: shapes::all_built_in(),
            scanning: None,
            tells_errors: false,
        }
    }

    pub fn all(&self) -> &[Shape] {
        &self.all
    }

    pub fn find(&self, id: &str) -> Option<&Shape> {
        self.all.iter().find(|shape| shape.id == id)
    }

    pub fn is_scanning(&self) -> bool {
        self.scanning.is_some()
    }

    /// Reads the player's boards again, in the background.
    pub fn scan(&mut self, outbox: &mut Outbox) {
        let store = self.store.clone();
        self.scanning = Some(outbox.load(move |_| store.load_own_boards()));
    }

    /// Does the same for a screen that lists them, where a missing board needs a reason.
    pub(super) fn scan_and_tell(&mut self, outbox: &mut Outbox) {
        self.tells_errors = true;
        self.scan(outbox);
    }

    pub(super) fn collect(&mut self, outbox: &mut Outbox) {
        let Some(own) = outbox.answer(&mut self.scanning) else {
            return;
        };
        // Only the player's boards have a title.
        self.all.retain(|shape| shape.title.is_none());
        self.all.extend(own.boards);
        if self.tells_errors && !own.errors.is_empty() {
            let reasons = own.errors.into_iter().map(Phrase::from);
            outbox.tell(t!("notice-boards-skipped"), reasons);
        }
        self.tells_errors = false;
    }
}
