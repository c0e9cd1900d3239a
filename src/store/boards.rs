//! The player's own boards: shapes to deal on, and fixed puzzles. Each is a file of board text.
//!
//! A board's id is made from its file's name. What the player calls it is only written inside.

use super::disk::{Disk, is_absent};
use super::{BoardFileError, Folders, is_clutter, name_of};
use crate::game::shapes::{OWN, PUZZLE, Shape};
use crate::rules::Layout;
use crate::rules::text::{ParsedBoard, TextError};
use std::io;
use std::path::PathBuf;

pub(super) const MOST_IN_A_FOLDER: usize = 200;
/// How the names of the editor's files begin. It replaces no other file.
pub(super) const MADE_BY_EDITOR: &str = "board-";

/// The boards in the player's folders, and why any files there were left out.
#[derive(Debug, Default)]
pub struct OwnBoards {
    pub boards: Vec<Shape>,
    pub errors: Vec<BoardFileError>,
}

/// One of the two folders of boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shelf {
    Shapes,
    Puzzles,
}

impl Shelf {
    const ALL: [Self; 2] = [Self::Shapes, Self::Puzzles];

    /// A layout with slots is a shape, and any other is a puzzle.
    pub fn for_layout(layout: &Layout) -> Self {
        if layout.slots.is_empty() {
            Self::Puzzles
        } else {
            Self::Shapes
        }
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|shelf| id.starts_with(shelf.id_prefix()))
    }

    pub fn folder(self, folders: &Folders) -> PathBuf {
        match self {
            Self::Shapes => folders.shapes(),
            Self::Puzzles => folders.puzzles(),
        }
    }

    /// The files here, in the order of their names.
    pub fn files(
        self,
        disk: &dyn Disk,
        folders: &Folders,
    ) -> Result<Vec<BoardFile>, BoardFileError> {
        let folder = self.folder(folders);
        let mut paths = match disk.list(&folder) {
            Ok(paths) => paths,
            Err(error) if is_absent(&error) => Vec::new(),
            Err(error) => {
                let reason = error.to_string();
                return Err(BoardFileError::CannotRead {
                    file: name_of(&folder),
                    reason,
                });
            }
        };
        paths.retain(|path| !is_clutter(path));
        paths.sort();
        Ok(paths
            .into_iter()
            .map(|path| BoardFile { shelf: self, path })
            .collect())
    }

    fn id_prefix(self) -> &'static str {
        match self {
            Self::Shapes => OWN,
            Self::Puzzles => PUZZLE,
        }
    }
}

/// A file in one of the folders of boards.
pub(super) struct BoardFile {
    pub shelf: Shelf,
    pub path: PathBuf,
}

impl BoardFile {
    pub fn id(&self) -> String {
        let file_name = self.path.file_name().unwrap_or_default();
        format!("{}{}", self.shelf.id_prefix(), file_name.display())
    }

    pub fn read(&self, disk: &dyn Disk) -> Result<Vec<u8>, BoardFileError> {
        disk.read(&self.path)
            .map_err(|error| BoardFileError::CannotRead {
                file: name_of(&self.path),
                reason: error.to_string(),
            })
    }

    /// The file's first board.
    pub fn parse(&self, disk: &dyn Disk) -> Result<ParsedBoard, BoardFileError> {
        let bytes = self.read(disk)?;
        ParsedBoard::first_of(&bytes).map_err(|error| self.text_error(error))
    }

    pub fn text_error(&self, error: TextError) -> BoardFileError {
        BoardFileError::Text {
            file: name_of(&self.path),
            error,
        }
    }

    pub fn write_error(&self, error: &io::Error) -> BoardFileError {
        BoardFileError::CannotWrite {
            file: name_of(&self.path),
            reason: error.to_string(),
        }
    }

    fn to_shape(&self, disk: &dyn Disk) -> Result<Shape, BoardFileError> {
        let ParsedBoard {
            name,
            layout,
            warnings,
            ..
        } = self.parse(disk)?;
        let title = name.unwrap_or_else(|| name_of(&self.path.with_extension("")));
        let layout = match self.shelf {
            Shelf::Shapes => layout.into_shape(),
            Shelf::Puzzles => layout,
        };
        Ok(Shape {
            id: self.id(),
            title: Some(title),
            layout,
            warnings,
        })
    }
}

/// Whether saving `layout` from a draft of the board with this id takes that board's place.
///
/// It does not if the player named that file, or if a shape has become a puzzle or the reverse.
pub fn is_replaced_by(id: &str, layout: &Layout) -> bool {
    let prefix = Shelf::for_layout(layout).id_prefix();
    id.strip_prefix(prefix)
        .is_some_and(|file_name| file_name.starts_with(MADE_BY_EDITOR))
}

pub(super) fn read_all(disk: &dyn Disk, folders: &Folders) -> OwnBoards {
    let mut own = OwnBoards::default();
    for shelf in Shelf::ALL {
        match shelf.files(disk, folders) {
            Ok(files) => own.add(&files, disk),
            Err(error) => own.errors.push(error),
        }
    }
    own
}

impl OwnBoards {
    fn add(&mut self, files: &[BoardFile], disk: &dyn Disk) {
        if files.len() > MOST_IN_A_FOLDER {
            let left_out = files.len() - MOST_IN_A_FOLDER;
            self.errors.push(BoardFileError::TooMany {
                left_out,
                limit: MOST_IN_A_FOLDER,
            });
        }
        for file in files.iter().take(MOST_IN_A_FOLDER) {
            match file.to_shape(disk) {
                Ok(shape) => self.boards.push(shape),
                Err(error) => self.errors.push(error),
            }
        }
    }
}
