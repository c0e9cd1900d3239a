//! The shapes that Free play can deal on: the game's, and those in the player's folder.

use super::{Effects, Notices};
use crate::game::shapes::{self, Shape};
use crate::i18n::t;
use crate::jobs::Pending;
use crate::platform::{ReadError, own_boards};
use crate::store::Folders;

/// With the id of a board that was saved.
type Changed = Result<Option<String>, ReadError>;

pub struct ShapeList {
    folders: Folders,
    all: Vec<Shape>,
    /// The files that the latest scan left out.
    errors: Vec<ReadError>,
    scanning: Option<Pending<(Vec<Shape>, Vec<ReadError>)>>,
    changing: Vec<Option<Pending<Changed>>>,
    /// The id of the board that the editor has just saved, until it takes note.
    pub saved: Option<String>,
}

impl ShapeList {
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            all: shapes::all_built_in(),
            errors: Vec::new(),
            scanning: None,
            changing: Vec::new(),
            saved: None,
        }
    }

    pub fn all(&self) -> &[Shape] {
        &self.all
    }

    pub fn scan(&mut self, effects: &mut Effects) {
        let folders = self.folders.clone();
        self.errors.clear();
        self.scanning = Some(effects.load(move |_| own_boards::list(&folders)));
    }

    /// Changes a file. It is kept here, so that leaving the screen does not call it off.
    pub fn change(
        &mut self,
        effects: &mut Effects,
        work: impl FnOnce(&Folders) -> Result<Option<String>, ReadError> + Send + 'static,
    ) {
        let folders = self.folders.clone();
        self.changing
            .push(Some(effects.load(move |_| work(&folders))));
    }

    pub fn is_scanning(&self) -> bool {
        self.scanning.is_some()
    }

    pub fn take_errors(&mut self) -> Vec<ReadError> {
        std::mem::take(&mut self.errors)
    }

    pub(super) fn collect(&mut self, effects: &mut Effects, notices: &mut Notices) {
        for result in self
            .changing
            .iter_mut()
            .filter_map(|job| notices.answer(job))
            .collect::<Vec<_>>()
        {
            match result {
                Ok(saved) => self.saved = saved,
                Err(error) => notices.tell(t!("notice-board-not-saved"), [error.into()]),
            }
            self.scan(effects);
        }
        self.changing.retain(Option::is_some);
        if let Some((own, errors)) = notices.answer(&mut self.scanning) {
            self.all.retain(|shape| shape.title.is_none());
            self.all.extend(own);
            self.errors = errors;
        }
    }
}
