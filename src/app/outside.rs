//! News from the shell: what an effect brought back.

use super::{App, Outside, Screen, Start};
use crate::game::shapes::{self, Shape};
use crate::platform::{Trouble, Unreadable, store::Report};
use crate::rules::text::Sheet;
use crate::words::Phrase;

impl App {
    pub(super) fn hear(&mut self, news: Outside) {
        match news {
            // Records that lack a change still on its way to the disk would undo that change.
            Outside::Saver(Report::Records(records, changes)) if changes == self.changes_sent => {
                self.records = *records
            }
            Outside::Saver(Report::Records(..)) => {}
            Outside::Saver(Report::Trouble(trouble)) => {
                self.tell_trouble(trouble, !self.takes_presses())
            }
            Outside::Pasted(text) => match text.filter(|text| !text.trim().is_empty()) {
                Some(text) => self.open_sheet(Sheet::first_of(text.as_bytes())),
                None => self.show_toast("toast-clipboard-empty"),
            },
            Outside::Dropped(sheet) => self.open_sheet(sheet.map(|sheet| *sheet)),
            Outside::Folders { shapes, unreadable, skins } => {
                self.own_skins = skins;
                self.found_shapes(shapes, unreadable);
            }
            Outside::Skin(id, loaded) if id == self.settings.skin => self.skin_loaded(loaded),
            Outside::Skin(..) => {}
            Outside::Imported(result) => self.skin_imported(result),
            Outside::NoFolderChosen if self.machine.takes_drops => {
                self.show_toast("toast-drop-folder")
            }
            Outside::NoFolderChosen => self.show_toast("toast-copy-folder"),
            Outside::Replay(Some(round)) if matches!(self.screen, Screen::BestTimes { .. }) => {
                self.open_review(round)
            }
            Outside::Replay(Some(_)) => {}
            Outside::Replay(None) => self.show_toast("toast-no-replay"),
        }
    }

    fn open_sheet(&mut self, sheet: Result<Sheet, impl Into<Phrase>>) {
        match sheet {
            Ok(sheet) => self.bring(sheet),
            Err(error) => self.tell("notice-not-a-board", [error.into()]),
        }
    }

    fn found_shapes(&mut self, own: Vec<Shape>, unreadable: Vec<Unreadable>) {
        self.shapes = [shapes::all_built_in(), own].concat();
        if !unreadable.is_empty() && matches!(self.screen, Screen::Shapes { .. }) {
            self.tell("notice-shapes-skipped", unreadable.into_iter().map(Phrase::from));
        }
        if std::mem::take(&mut self.deals_once_shapes_are_read) {
            self.start(Start::Free);
        }
    }

    /// Each trouble is told once. A failure to save never interrupts.
    pub(super) fn tell_trouble(&mut self, trouble: Trouble, may_interrupt: bool) {
        let cannot_save = |trouble: &Trouble| matches!(trouble, Trouble::CannotSave { .. });
        let is_same =
            |told: &Trouble| *told == trouble || (cannot_save(told) && cannot_save(&trouble));
        if self.told.iter().any(is_same) {
            return;
        }
        self.told.push(trouble.clone());
        if may_interrupt && !cannot_save(&trouble) {
            self.tell("notice-saved-data", [trouble.into()]);
        } else {
            self.show_warning(trouble);
        }
    }
}
