//! Saves, renames, duplicates and deletes the player's own boards.
//!
//! A change that fails is reported and not tried again, since the player has just asked for it and
//! can ask once more. The editor's draft is saved all the same.

use crate::editor::Lineage;
use crate::import::{self, NamedLayout, ParsedBoard};
use crate::rules::Layout;
use crate::store::boards::{
    BoardFile, FiledBoard, MADE_BY_EDITOR, MOST_IN_A_FOLDER, Shelf, is_replaced_by,
};
use crate::store::file::Files;
use crate::store::{BoardChange, BoardFileError, BoardReport, Folders, Report};
use std::collections::{BTreeSet, HashMap};
use std::hash::BuildHasher;
use std::path::PathBuf;

/// The folder, within that of the boards, that another game's file goes to once it is unpacked.
const ORIGINALS: &str = "originals";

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
                proof,
                replacing,
                lineage,
            } => {
                let replacing = self.saved_ids.get(&lineage).or(replacing.as_ref());
                let text = file_text(&name, &layout) + &import::proof_line(&proof);
                let id = boards.save(&text, &layout, replacing.map(String::as_str))?;
                self.saved_ids.insert(lineage, id.clone());
                return Ok(BoardReport::Saved { lineage, id });
            }
            BoardChange::Add(layouts) => return Ok(boards.add_all(&layouts)),
            BoardChange::Rename { id, name } => boards.rename(&id, &name)?,
            BoardChange::Duplicate { id, name } => boards.duplicate(&id, &name)?,
            BoardChange::Delete { id } => boards.delete(&id)?,
        }
        Ok(BoardReport::Changed)
    }
}

/// How many boards have been added, and how many were there already.
#[derive(Default)]
struct Added {
    new: usize,
    known: usize,
}

fn file_text(name: &str, layout: &Layout) -> String {
    let version = if layout.board.is_special() {
        ""
    } else {
        "format: 1\n"
    };
    format!("{}\n{version}{layout}", import::name_line(name))
}

struct BoardWriter<'a> {
    files: &'a Files,
    folders: &'a Folders,
}

impl BoardWriter<'_> {
    /// Saves a board in place of the one with the id `replacing`, and returns its new id.
    fn save(
        &self,
        text: &str,
        layout: &Layout,
        replacing: Option<&str>,
    ) -> Result<String, BoardFileError> {
        let old = match replacing {
            Some(id) if is_replaced_by(id, layout) => self.find(id)?,
            _ => None,
        };
        if let Some(old) = &old
            && self.holds_grid(old, layout)?
        {
            self.write(old, text)?;
            return Ok(old.id());
        }

        let new = self.unused_file(Shelf::for_layout(layout), layout, old.is_some())?;
        self.write(&new, text)?;
        // The old file goes last, so that a kill in between loses neither.
        if let Some(old) = &old
            && let Err(error) = self.remove(old)
        {
            log::warn!("a board that was redrawn is still there: {error}");
        }
        Ok(new.id())
    }

    fn add_all(&self, layouts: &[NamedLayout]) -> BoardReport {
        let mut added = Added::default();
        let mut error = None;
        for shelf in [Shelf::Shapes, Shelf::Puzzles] {
            let for_shelf = layouts
                .iter()
                .filter(|named| Shelf::for_layout(&named.layout) == shelf);
            if let Err(failure) = self.add_to_shelf(shelf, for_shelf, &mut added) {
                error = Some(failure);
            }
        }
        BoardReport::Added {
            new: added.new,
            known: added.known,
            error,
        }
    }

    fn add_to_shelf<'a>(
        &self,
        shelf: Shelf,
        layouts: impl Iterator<Item = &'a NamedLayout>,
        added: &mut Added,
    ) -> Result<(), BoardFileError> {
        let mut used = self.used_paths(shelf)?;
        let mut left_out = 0;
        for NamedLayout { name, layout } in layouts {
            let text = file_text(name, layout);
            let holds_text = |file: BoardFile| {
                file.read(self.files.disk())
                    .is_ok_and(|bytes| bytes == text.as_bytes())
            };
            let mut same_grid = self
                .files_for(shelf, layout)
                .take_while(|file| used.contains(&file.path));
            if same_grid.any(holds_text) {
                added.known += 1;
            } else if used.len() >= MOST_IN_A_FOLDER {
                left_out += 1;
            } else {
                let file = self.first_unused(shelf, layout, &used);
                self.write(&file, &text)?;
                used.insert(file.path);
                added.new += 1;
            }
        }
        if left_out > 0 {
            return Err(BoardFileError::TooMany {
                left_out,
                limit: MOST_IN_A_FOLDER,
            });
        }
        Ok(())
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
        // Another game's file is unpacked first, so that none of its boards comes back from it.
        for file in &files {
            let may_hold_board = id
                .strip_prefix(&file.id())
                .is_some_and(|rest| rest.starts_with('-'));
            if may_hold_board {
                self.unpack(file, &files)?;
            }
        }
        let files = shelf.files(self.files.disk(), self.folders)?;
        Ok(files.into_iter().find(|file| file.id() == id))
    }

    /// Gives each board of another game's file a file of its own, and moves the original aside.
    fn unpack(&self, original: &BoardFile, present: &[BoardFile]) -> Result<(), BoardFileError> {
        let disk = self.files.disk();
        let Some(boards) = original.foreign_boards(&original.read(disk)?) else {
            return Ok(());
        };
        for FiledBoard { file, shape } in boards.into_iter().flatten() {
            if present.iter().all(|other| other.path != file.path) {
                let name = shape.title.unwrap_or_default();
                self.write(&file, &file_text(&name, &shape.layout))?;
            }
        }
        let folder = original.shelf.folder(self.folders).join(ORIGINALS);
        let aside = folder.join(original.path.file_name().unwrap_or_default());
        let moved = disk
            .create_folder(&folder)
            .and_then(|()| disk.rename(&original.path, &aside));
        moved.map_err(|error| original.write_error(&error))
    }

    /// Whether a file has this grid. One that is damaged or newer is an error, and so is left alone.
    fn holds_grid(&self, file: &BoardFile, layout: &Layout) -> Result<bool, BoardFileError> {
        Ok(file.parse(self.files.disk())?.layout == *layout)
    }

    fn renamed_text(&self, file: &BoardFile, name: &str) -> Result<String, BoardFileError> {
        let bytes = file.read(self.files.disk())?;
        import::renamed(&bytes, name).map_err(|error| file.text_error(error))
    }

    /// A free file for a grid, unless the folder is full.
    fn unused_file(
        &self,
        shelf: Shelf,
        layout: &Layout,
        is_replacing: bool,
    ) -> Result<BoardFile, BoardFileError> {
        let used = self.used_paths(shelf)?;
        if used.len() >= MOST_IN_A_FOLDER && !is_replacing {
            return Err(BoardFileError::TooMany {
                left_out: 1,
                limit: MOST_IN_A_FOLDER,
            });
        }
        Ok(self.first_unused(shelf, layout, &used))
    }

    fn used_paths(&self, shelf: Shelf) -> Result<BTreeSet<PathBuf>, BoardFileError> {
        let files = shelf.files(self.files.disk(), self.folders)?;
        Ok(files.into_iter().map(|file| file.path).collect())
    }

    fn first_unused(&self, shelf: Shelf, layout: &Layout, used: &BTreeSet<PathBuf>) -> BoardFile {
        let mut files = self.files_for(shelf, layout);
        let unused = files.find(|file| !used.contains(&file.path));
        unused.expect("the numbers have no end")
    }

    /// The files that a grid may have, without end. They are called after the grid, so best times
    /// stay with a board that is renamed, and not with one that is redrawn.
    fn files_for(&self, shelf: Shelf, layout: &Layout) -> impl Iterator<Item = BoardFile> {
        let hash = rustc_hash::FxBuildHasher.hash_one(layout.to_string()) as u32;
        let folder = shelf.folder(self.folders);
        (1_u64..).map(move |number| BoardFile {
            shelf,
            path: folder.join(format!("{MADE_BY_EDITOR}{hash:08x}-{number}.txt")),
        })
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
