//! Saves, renames, duplicates and deletes the player's own boards.
//!
//! A change that fails is reported and not tried again, since the player has just asked for it and
//! can ask once more. The editor's draft is saved all the same.

use crate::editor::Lineage;
use crate::rules::Layout;
use crate::rules::text::{self, ParsedBoard};
use crate::store::boards::{BoardFile, MADE_BY_EDITOR, MOST_IN_A_FOLDER, Shelf, is_replaced_by};
use crate::store::file::Files;
use crate::store::{BoardChange, BoardFileError, BoardReport, Folders, Report};
use std::collections::HashMap;
use std::hash::BuildHasher;

#[derive(Default)]
pub struct PendingBoards {
    changes: Vec<BoardChange>,
    /// The id that each lineage was last saved under. A draft may be saved again before the editor
    /// has heard it.
    saved_ids: HashMap<Lineage, String>,
}

impl PendingBoards {
    pub fn add(&mut self, change: BoardChange) {
        self.changes.push(change);
    }

    pub fn has_work(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Makes the changes in order, and reports on each.
    pub fn write(&mut self, files: &Files, folders: &Folders) -> Vec<Report> {
        let boards = BoardWriter { files, folders };
        let mut reports = Vec::new();
        for change in std::mem::take(&mut self.changes) {
            let report = self
                .make(change, &boards)
                .unwrap_or_else(BoardReport::Failed);
            reports.push(Report::Board(report));
        }
        reports
    }

    fn make(
        &mut self,
        change: BoardChange,
        boards: &BoardWriter<'_>,
    ) -> Result<BoardReport, BoardFileError> {
        match change {
            BoardChange::Save {
                name,
                layout,
                replacing,
                lineage,
            } => {
                let replacing = self.saved_ids.get(&lineage).or(replacing.as_ref());
                let id = boards.save(&name, &layout, replacing.map(String::as_str))?;
                self.saved_ids.insert(lineage, id.clone());
                return Ok(BoardReport::Saved { lineage, id });
            }
            BoardChange::Rename { id, name } => boards.rename(&id, &name)?,
            BoardChange::Duplicate { id, name } => boards.duplicate(&id, &name)?,
            BoardChange::Delete { id } => boards.delete(&id)?,
        }
        Ok(BoardReport::Changed)
    }
}

struct BoardWriter<'a> {
    files: &'a Files,
    folders: &'a Folders,
}

impl BoardWriter<'_> {
    /// Saves a board in place of the one with the id `replacing`, and returns its new id.
    fn save(
        &self,
        name: &str,
        layout: &Layout,
        replacing: Option<&str>,
    ) -> Result<String, BoardFileError> {
        let old = match replacing {
            Some(id) if is_replaced_by(id, layout) => self.find(id)?,
            _ => None,
        };
        let version = if layout.board.is_special() {
            ""
        } else {
            "format: 1\n"
        };
        let text = format!("{}\n{version}{layout}", text::name_line(name));
        if let Some(old) = &old
            && self.holds_grid(old, layout)?
        {
            self.write(old, &text)?;
            return Ok(old.id());
        }

        let new = self.unused_file(Shelf::for_layout(layout), layout, old.is_some())?;
        self.write(&new, &text)?;
        // The old file goes last, so that a kill in between loses neither.
        if let Some(old) = &old
            && let Err(error) = self.remove(old)
        {
            log::warn!("a board that was redrawn is still there: {error}");
        }
        Ok(new.id())
    }

    fn rename(&self, id: &str, name: &str) -> Result<(), BoardFileError> {
        let Some(file) = self.find(id)? else {
            return Ok(());
        };
        self.write(&file, &self.renamed_text(&file, name)?)
    }

    fn duplicate(&self, id: &str, name: &str) -> Result<(), BoardFileError> {
        let Some(original) = self.find(id)? else {
            return Ok(());
        };
        let layout = original.parse(self.files.disk())?.layout;
        let copy = self.unused_file(original.shelf, &layout, false)?;
        self.write(&copy, &self.renamed_text(&original, name)?)
    }

    fn delete(&self, id: &str) -> Result<(), BoardFileError> {
        match self.find(id)? {
            Some(file) => self.remove(&file),
            None => Ok(()),
        }
    }

    /// An id is looked up among the files, so that it cannot lead out of their folders.
    fn find(&self, id: &str) -> Result<Option<BoardFile>, BoardFileError> {
        let Some(shelf) = Shelf::of_id(id) else {
            return Ok(None);
        };
        let files = shelf.files(self.files.disk(), self.folders)?;
        Ok(files.into_iter().find(|file| file.id() == id))
    }

    /// Whether a file has this grid. One that is damaged or newer is an error, and so is left alone.
    fn holds_grid(&self, file: &BoardFile, layout: &Layout) -> Result<bool, BoardFileError> {
        Ok(file.parse(self.files.disk())?.layout == *layout)
    }

    fn renamed_text(&self, file: &BoardFile, name: &str) -> Result<String, BoardFileError> {
        let bytes = file.read(self.files.disk())?;
        text::renamed(&bytes, name).map_err(|error| file.text_error(error))
    }

    /// A free file, called after the grid. So best times stay with a board that is renamed, and not
    /// with one that is redrawn.
    fn unused_file(
        &self,
        shelf: Shelf,
        layout: &Layout,
        is_replacing: bool,
    ) -> Result<BoardFile, BoardFileError> {
        let used = shelf.files(self.files.disk(), self.folders)?;
        if used.len() >= MOST_IN_A_FOLDER && !is_replacing {
            return Err(BoardFileError::TooMany {
                left_out: 1,
                limit: MOST_IN_A_FOLDER,
            });
        }
        let hash = rustc_hash::FxBuildHasher.hash_one(layout.to_string()) as u32;
        let folder = shelf.folder(self.folders);
        let mut number = 1;
        loop {
            let path = folder.join(format!("{MADE_BY_EDITOR}{hash:08x}-{number}.txt"));
            if used.iter().all(|file| file.path != path) {
                return Ok(BoardFile { shelf, path });
            }
            number += 1;
        }
    }

    /// Writes a file whole or not at all, and only if it reads back as a board.
    fn write(&self, file: &BoardFile, text: &str) -> Result<(), BoardFileError> {
        ParsedBoard::first_of(text.as_bytes()).map_err(|error| file.text_error(error))?;
        // It is hidden, so that what a kill leaves behind is not listed as a board.
        let temporary = file.path.with_file_name(".board.new");
        let written = self
            .files
            .replace_through(&temporary, &file.path, text.as_bytes());
        written.map_err(|error| file.write_error(&error))
    }

    fn remove(&self, file: &BoardFile) -> Result<(), BoardFileError> {
        self.files
            .remove_alone(&file.path)
            .map_err(|error| file.write_error(&error))
    }
}
