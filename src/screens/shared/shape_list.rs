//! The shapes that Free play can deal on: the game's, and those in the player's folder.

use super::{Effects, Notices};
use crate::game::shapes::{self, Shape};
use crate::platform::{ReadError, own_shapes};
use crate::{jobs::Pending, store::Folders};

pub struct ShapeList {
    folders: Folders,
    all: Vec<Shape>,
    /// The files that the latest scan left out.
    errors: Vec<ReadError>,
    scanning: Option<Pending<(Vec<Shape>, Vec<ReadError>)>>,
}

impl ShapeList {
    pub fn new(folders: Folders) -> Self {
        Self { folders, all: shapes::all_built_in(), errors: Vec::new(), scanning: None }
    }

    pub fn all(&self) -> &[Shape] {
        &self.all
    }

    pub fn scan(&mut self, effects: &mut Effects) {
        let folders = self.folders.clone();
        self.errors.clear();
        self.scanning = Some(effects.load(move |_| own_shapes(&folders)));
    }

    pub fn is_scanning(&self) -> bool {
        self.scanning.is_some()
    }

    pub fn take_errors(&mut self) -> Vec<ReadError> {
        std::mem::take(&mut self.errors)
    }

    pub(super) fn collect(&mut self, notices: &mut Notices) {
        if let Some((own, errors)) = notices.answer(&mut self.scanning) {
            self.all.retain(|shape| shape.title.is_none());
            self.all.extend(own);
            self.errors = errors;
        }
    }
}
