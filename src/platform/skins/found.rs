//! The result of a scan, and the changes that the player can make to it before adding the skin.

use super::{Bitmap, Candidate, Crop, Grid, Sheet, SkipReason, judge};
use crate::platform::sound::Recordings;
use crate::rules::MAX_KINDS;

/// Everything in a folder, a zip or a file that could go into a skin.
#[derive(Debug, Clone, Default)]
pub struct Found {
    pub title: String,
    pub candidates: Vec<Candidate>,
    /// The picture that has been cut into cells, or could be.
    pub sheet: Option<Sheet>,
    pub recordings: Recordings,
}

impl Found {
    /// The pictures that are kept, in order.
    pub fn faces(&self) -> Vec<Bitmap> {
        self.kept()
            .filter_map(|candidate| candidate.face.clone())
            .collect()
    }

    pub(super) fn kept(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates
            .iter()
            .filter(|candidate| candidate.is_kept())
    }

    /// Ticks a picture in or out. Ticking one in ticks out those that look like it.
    pub fn toggle(&mut self, index: usize) {
        let Some(candidate) = self.candidates.get_mut(index) else {
            return;
        };
        if candidate.face.is_none() {
            return;
        }
        if candidate.is_kept() {
            candidate.reason = Some(SkipReason::Unticked);
        } else {
            self.tick_in(index);
        }
    }

    fn tick_in(&mut self, index: usize) {
        let chosen = self.candidates[index].clone();
        for other in &mut self.candidates {
            if other.is_kept() && other.looks_like(&chosen) {
                other.reason = Some(SkipReason::Repeats(chosen.name.clone()));
            }
        }
        let is_full = self.faces().len() == MAX_KINDS;
        self.candidates[index].reason = is_full.then_some(SkipReason::TooMany);
    }

    /// Takes another square from a photo.
    pub fn crop(&mut self, index: usize, crop: Crop) {
        if let Some(candidate) = self.candidates.get_mut(index)
            && let Some(photo) = &mut candidate.photo
        {
            photo.crop = crop;
            candidate.face = photo.face();
        }
    }

    /// Ends the cropping of a photo, which is then kept in place of any that it now looks like.
    pub fn keep_cropped(&mut self, index: usize) {
        if let Some(candidate) = self.candidates.get_mut(index)
            && candidate.face.is_some()
        {
            candidate.reason = Some(SkipReason::Unticked);
            self.tick_in(index);
        }
    }

    /// The name of the only picture, if that is kept in one piece though it could be cut.
    pub fn uncut_picture(&self) -> Option<&str> {
        let first = self.candidates.first()?;
        let is_uncut = self.sheet.as_ref()?.is_uncut() && first.is_kept();
        is_uncut.then_some(&first.name)
    }

    /// Cuts the sheet by another grid, and judges the pictures again.
    pub fn cut(&mut self, grid: Grid) {
        let Some(sheet) = &mut self.sheet else {
            return;
        };
        sheet.grid = grid;
        self.put_cells_first();
        judge::leave_out_clutter(&mut self.candidates);
        judge::leave_out_repeats(&mut self.candidates);
    }

    /// Puts the sheet's cells before the other candidates, in place of any earlier cells.
    pub(super) fn put_cells_first(&mut self) {
        if let Some(sheet) = &self.sheet {
            self.candidates.retain(|candidate| !candidate.is_cell);
            self.candidates.splice(..0, sheet.cells());
        }
    }
}
