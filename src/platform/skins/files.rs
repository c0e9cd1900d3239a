//! The files of a skin, whether it is a folder, a zip or one file.
//!
//! A zip is only ever read into memory, and its names are only shown, so none can lead anywhere.

use super::error::{MAX_FILE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_FILES};
use super::{SkinError, SkipReason};
use crate::platform::files::{entries, read_at_most};
use crate::rules::text::unicode;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use zip::ZipArchive;

const PICTURE_ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "webp", "gif", "bmp", "svg", "svgz"];

pub struct Files {
    /// Without their folders, character by character.
    pub names: Vec<String>,
    place: Place,
}

enum Place {
    Paths(Vec<PathBuf>),
    /// With the index of each name.
    Zip(ZipArchive<BufReader<File>>, Vec<usize>),
}

pub fn has_ending(name: impl AsRef<Path>, endings: &[&str]) -> bool {
    name.as_ref()
        .extension()
        .is_some_and(|own| endings.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

pub fn is_picture(name: impl AsRef<Path>) -> bool {
    has_ending(name, &PICTURE_ENDINGS)
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, SkipReason> {
    // Opening a pipe would wait for ever.
    let size = fs::metadata(path)
        .ok()
        .filter(fs::Metadata::is_file)
        .ok_or(SkipReason::Broken)?
        .len();
    read(File::open(path).map_err(|_| SkipReason::Broken)?, size)
}

/// `size` is only what the file says of itself.
fn read(source: impl Read, size: u64) -> Result<Vec<u8>, SkipReason> {
    if size > MAX_FILE_BYTES as u64 {
        return Err(SkipReason::TooManyBytes);
    }
    let bytes = read_at_most(source, size as usize).map_err(|_| SkipReason::Broken)?;
    Some(bytes)
        .filter(|bytes| bytes.len() as u64 <= size)
        .ok_or(SkipReason::Broken)
}

impl Files {
    pub fn open(path: &Path) -> Result<Self, SkinError> {
        let cannot_read = |error: io::Error| SkinError::CannotRead(error.to_string());
        let facts = fs::metadata(path).map_err(cannot_read)?;
        if facts.is_dir() {
            fs::read_dir(path).map_err(cannot_read)?;
            Ok(Self::of_paths(entries(path)))
        } else if facts.is_file() && has_ending(path, &["zip"]) {
            Self::of_zip(File::open(path).map_err(cannot_read)?, facts.len())
        } else {
            // A sheet's mask and a tile set's drawing lie beside it.
            let beside = entries(path.parent().filter(|it| *it != "").unwrap_or(".".as_ref()));
            let is_tile_set = has_ending(path, &["desktop"]);
            let belongs = |other: &PathBuf| match is_tile_set {
                true => has_ending(other, &["svg", "svgz"]),
                false => is_mask_of(&name(other), &name(path)),
            };
            Ok(Self::of_paths(
                [path.into()]
                    .into_iter()
                    .chain(beside.into_iter().filter(belongs))
                    .collect(),
            ))
        }
    }

    fn of_paths(paths: Vec<PathBuf>) -> Self {
        Self {
            names: paths.iter().map(|path| name(path)).collect(),
            place: Place::Paths(paths),
        }
    }

    fn of_zip(file: File, size: u64) -> Result<Self, SkinError> {
        let cannot_read = |error: zip::result::ZipError| SkinError::CannotRead(error.to_string());
        let file = Some(file)
            .filter(|_| size <= MAX_ZIP_BYTES as u64)
            .ok_or(SkinError::ZipTooLarge)?;
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(cannot_read)?;
        let (mut files, mut unpacked) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(cannot_read)?;
            unpacked = unpacked.saturating_add(file.size());
            if index >= MAX_ZIP_FILES || unpacked > MAX_ZIP_BYTES as u64 {
                return Err(SkinError::ZipTooLarge);
            }
            // Zips made on Chinese Windows have their names in GB18030.
            let path = unicode(file.name_raw()).unwrap_or_default();
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            if !name.is_empty() && !name.starts_with('.') {
                files.push((name.to_owned(), index));
            }
        }
        files.sort();
        let (names, indices) = files.into_iter().unzip();
        Ok(Self {
            names,
            place: Place::Zip(zip, indices),
        })
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| own == name)
    }

    pub fn read(&mut self, index: usize) -> Result<Vec<u8>, SkipReason> {
        match &mut self.place {
            Place::Paths(paths) => read_file(&paths[index]),
            Place::Zip(zip, indices) => {
                let file = zip
                    .by_index(indices[index])
                    .map_err(|_| SkipReason::Broken)?;
                let size = file.size();
                read(file, size)
            }
        }
    }
}

fn name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

pub fn stem(name: &str) -> String {
    name.rsplit_once('.')
        .map_or(name, |(stem, _)| stem)
        .to_lowercase()
}

/// `tiles_mask.bmp` or `mask.bmp`, for `tiles.bmp`.
pub fn is_mask_of(mask: &str, sheet: &str) -> bool {
    let rest = stem(mask).replace("mask", "");
    is_picture(mask)
        && mask != sheet
        && rest != stem(mask)
        && stem(sheet).contains(rest.trim_matches(['_', '-', ' ', '.']))
}
