//! The player's own boards: shapes to deal on, and fixed puzzles. Each is a file of board text.
//!
//! A name is only ever written inside a file. The file is called after its grid, so that best times
//! stay with a board that is renamed, and not with one that is redrawn.

use super::files::{ReadError, entries, name_of, read_first_board, read_text};
use crate::game::shapes::{OWN, PUZZLE, Shape};
use crate::i18n::one_line;
use crate::rules::Layout;
use crate::rules::text::ParsedBoard;
use crate::store::Folders;
use std::hash::BuildHasher;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

const MOST_IN_A_FOLDER: usize = 200;
/// How the editor's files begin. It replaces no other.
const MADE_HERE: &str = "board-";

fn folder(folders: &Folders, prefix: &str) -> PathBuf {
    if prefix == PUZZLE {
        folders.puzzles()
    } else {
        folders.shapes()
    }
}

fn id_of(prefix: &str, path: &Path) -> String {
    format!("{prefix}{}", path.file_name().unwrap_or_default().display())
}

/// An id is looked up among the files, so that it cannot lead out of them.
fn find(folders: &Folders, id: &str) -> Option<(&'static str, PathBuf)> {
    [OWN, PUZZLE].into_iter().find_map(|prefix| {
        Some((
            prefix,
            entries(&folder(folders, prefix))
                .into_iter()
                .find(|path| id_of(prefix, path) == id)?,
        ))
    })
}

fn failure(path: &Path, error: &io::Error) -> ReadError {
    ReadError::CannotWrite {
        file: name_of(path),
        reason: error.to_string(),
    }
}

/// The boards in the player's folders, and the files there that are none.
pub fn list(folders: &Folders) -> (Vec<Shape>, Vec<ReadError>) {
    let (mut shapes, mut errors) = (Vec::new(), Vec::new());
    for prefix in [OWN, PUZZLE] {
        let mut paths = entries(&folder(folders, prefix));
        paths.retain(|path| path.is_file());
        if paths.len() > MOST_IN_A_FOLDER {
            let left_out = paths.drain(MOST_IN_A_FOLDER..).count();
            errors.push(ReadError::TooManyShapes {
                left_out,
                limit: MOST_IN_A_FOLDER,
            });
        }
        for path in paths {
            match read_first_board(&path) {
                Ok(ParsedBoard {
                    name,
                    layout,
                    warnings,
                    ..
                }) => shapes.push(Shape {
                    id: id_of(prefix, &path),
                    title: name.or_else(|| Some(name_of(&path.with_extension("")))),
                    layout: if prefix == OWN {
                        layout.into_shape()
                    } else {
                        layout
                    },
                    warnings,
                }),
                // They are all in one folder, so its path would only be in the way.
                Err(error) => errors.push(error.in_file(name_of(&path))),
            }
        }
    }
    (shapes, errors)
}

/// Saves a shape if `layout` has slots, and else a puzzle. Returns its id.
pub fn save(
    folders: &Folders,
    name: &str,
    layout: &Layout,
    replacing: Option<&str>,
) -> Result<String, ReadError> {
    let prefix = if layout.slots.is_empty() { PUZZLE } else { OWN };
    let version = if layout.board.is_special() {
        ""
    } else {
        "format: 1\n"
    };
    let text = format!("{}{version}{layout}", name_line(name));
    let old = replacing
        .and_then(|id| find(folders, id))
        .filter(|(sort, path)| *sort == prefix && name_of(path).starts_with(MADE_HERE));
    let stem = format!(
        "{MADE_HERE}{:08x}",
        rustc_hash::FxBuildHasher.hash_one(layout.to_string()) as u32
    );
    let is_same_grid =
        |path: &PathBuf| read_first_board(path).is_ok_and(|old| old.layout == *layout);
    let path = match old.clone().map(|(_, path)| path).filter(is_same_grid) {
        Some(path) => path,
        None => unused(&folder(folders, prefix), &stem, old.is_some())?,
    };
    write(&path, &text)?;
    _ = old
        .filter(|(_, old)| *old != path)
        .map(|(_, old)| fs::remove_file(old));
    Ok(id_of(prefix, &path))
}

/// All else in the file stays as its author wrote it.
pub fn rename(folders: &Folders, id: &str, name: &str) -> Result<(), ReadError> {
    let Some((_, path)) = find(folders, id) else {
        return Ok(());
    };
    write(&path, &renamed(&path, name)?)
}

pub fn duplicate(folders: &Folders, id: &str, name: &str) -> Result<(), ReadError> {
    let Some((prefix, path)) = find(folders, id) else {
        return Ok(());
    };
    write(
        &unused(
            &folder(folders, prefix),
            &format!("{MADE_HERE}{:08x}", super::system::fresh_seed() as u32),
            false,
        )?,
        &renamed(&path, name)?,
    )
}

pub fn delete(folders: &Folders, id: &str) -> Result<(), ReadError> {
    find(folders, id).map_or(Ok(()), |(_, path)| {
        fs::remove_file(&path).map_err(|error| failure(&path, &error))
    })
}

fn name_line(name: &str) -> String {
    format!("name: {}\n", one_line(name.into()))
}

fn renamed(path: &Path, name: &str) -> Result<String, ReadError> {
    read_text(path, |text| {
        let mut lines: Vec<&str> = text.lines().collect();
        let is_name = |line: &&str| {
            line.split_once([':', '：'])
                .is_some_and(|(key, _)| key.trim_matches([' ', '"']).eq_ignore_ascii_case("name"))
        };
        let is_divider = |line: &&str| line.starts_with("---");
        let first = lines
            .iter()
            .take_while(|line| is_divider(line) || line.trim().is_empty())
            .count();
        let old = lines[first..]
            .iter()
            .take_while(|line| !is_divider(line))
            .position(is_name);
        _ = old.map(|at| lines.remove(first + at));
        let new = name_line(name);
        lines.insert(first, new.trim_end());
        Ok(lines.join("\n") + "\n")
    })
}

fn unused(folder: &Path, stem: &str, is_replacing: bool) -> Result<PathBuf, ReadError> {
    let has_room = is_replacing || entries(folder).len() < MOST_IN_A_FOLDER;
    let mut paths = (1..=MOST_IN_A_FOLDER + 1).map(|nth| folder.join(format!("{stem}-{nth}.txt")));
    paths
        .find(|path| has_room && !path.exists())
        .ok_or(ReadError::TooManyShapes {
            left_out: 1,
            limit: MOST_IN_A_FOLDER,
        })
}

/// Whole or not at all, and only what reads back as a board.
fn write(path: &Path, text: &str) -> Result<(), ReadError> {
    ParsedBoard::first_of(text.as_bytes()).map_err(|error| ReadError::Text {
        file: name_of(path),
        error,
    })?;
    let draft = path.with_file_name(format!(".{:x}.new", super::system::fresh_seed()));
    let replace = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = fs::File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        // Not every file system can.
        _ = file.sync_all();
        drop(file);
        fs::rename(&draft, path)
    };
    replace()
        .inspect_err(|_| _ = fs::remove_file(&draft))
        .map_err(|error| failure(path, &error))
}
