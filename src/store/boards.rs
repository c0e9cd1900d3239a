//! The player's own boards: shapes to deal on, and fixed puzzles. Each is a file of board text.
//!
//! A board's id is made from its file's name. What the player calls it is only written inside.
//!
//! A file of another game may hold several boards, and cannot be changed. Each of its boards has
//! the id of the file that it is unpacked to when one of them is first renamed or deleted.

use super::disk::{Disk, is_absent};
use super::{BoardFileError, Folders, is_clutter, name_of};
use crate::game::shapes::{OWN, PUZZLE, Shape};
use crate::import::{self, ParsedBoard, TextError};
use crate::rules::Layout;
use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

pub(super) const MOST_IN_A_FOLDER: usize = 5000;
/// How the names of the editor's files begin. It replaces no other file.
pub(super) const MADE_BY_EDITOR: &str = "board-";

/// The boards in the player's folders, with Map2 before Map10, and why any files there were left out.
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
#[derive(Clone)]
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

    /// The boards of the file, if it is another game's. Each comes with the file that it would be
    /// unpacked to.
    pub fn foreign_boards(&self, bytes: &[u8]) -> Option<Vec<Result<FiledBoard, BoardFileError>>> {
        let boards = import::foreign_boards(&import::decode(bytes).ok()?)?;
        let mut filed = Vec::new();
        for (number, board) in (1..).zip(boards) {
            let mut path = self.path.clone().into_os_string();
            path.push(format!("-{number}.txt"));
            let file = Self {
                shelf: self.shelf,
                path: path.into(),
            };
            filed.push(self.filed_as(file, board));
        }
        Some(filed)
    }

    /// Each board that the file gives to the list. Of board text, that is only the first.
    fn boards(&self, disk: &dyn Disk) -> Vec<Result<FiledBoard, BoardFileError>> {
        let bytes = match self.read(disk) {
            Ok(bytes) => bytes,
            Err(error) => return vec![Err(error)],
        };
        if let Some(boards) = self.foreign_boards(&bytes) {
            return boards;
        }
        let mut board = self.filed_as(self.clone(), ParsedBoard::first_of(&bytes));
        if let Ok(FiledBoard { shape, .. }) = &mut board {
            shape.proof = import::proof_in(&String::from_utf8_lossy(&bytes), &shape.layout.board);
        }
        vec![board]
    }

    fn filed_as(
        &self,
        file: Self,
        parsed: Result<ParsedBoard, TextError>,
    ) -> Result<FiledBoard, BoardFileError> {
        let parsed = parsed.map_err(|error| self.text_error(error))?;
        let title = parsed
            .name
            .unwrap_or_else(|| name_of(&self.path.with_extension("")));
        let layout = match self.shelf {
            Shelf::Shapes => parsed.layout.into_shape(),
            Shelf::Puzzles => parsed.layout,
        };
        let shape = Shape {
            id: file.id(),
            title: Some(title),
            layout,
            proof: Vec::new(),
            warnings: parsed.warnings,
        };
        Ok(FiledBoard { file, shape })
    }
}

/// A board, and the file that has or would have it alone.
pub(super) struct FiledBoard {
    pub file: BoardFile,
    pub shape: Shape,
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
    own.boards
        .sort_by(|one, other| natord::compare_ignore_case(title_of(one), title_of(other)));
    own
}

fn title_of(board: &Shape) -> &str {
    board.title.as_deref().unwrap_or_default()
}

impl OwnBoards {
    fn add(&mut self, files: &[BoardFile], disk: &dyn Disk) {
        let mut by_id = BTreeMap::new();
        let mut left_out = 0;
        for file in files {
            if by_id.len() >= MOST_IN_A_FOLDER {
                left_out += 1;
                continue;
            }
            for board in file.boards(disk) {
                match board {
                    // A file that was being unpacked at a kill gives way to those that follow it.
                    Ok(FiledBoard { shape, .. }) => _ = by_id.insert(shape.id.clone(), shape),
                    Err(error) => self.errors.push(error),
                }
            }
        }
        left_out += by_id.len().saturating_sub(MOST_IN_A_FOLDER);
        if left_out > 0 {
            let limit = MOST_IN_A_FOLDER;
            self.errors
                .insert(0, BoardFileError::TooMany { left_out, limit });
        }
        self.boards
            .extend(by_id.into_values().take(MOST_IN_A_FOLDER));
    }
}
