//! The files of a skin, whether it is a folder, a zip or one file.
//!
//! A zip is only ever read into memory, and the names in it are never used as paths, so none can
//! lead anywhere.

use super::atlas::Atlas;
use super::error::{MAX_FILE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_FILES};
use super::{SkinError, SkipReason, atlas, kde};
use crate::import::zip_names;
use crate::platform::files::{entries, read_at_most};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

const READABLE_ENDINGS: [&str; 10] = [
    "png", "jpg", "jpeg", "jfif", "jpe", "webp", "gif", "bmp", "svg", "svgz",
];
/// Pictures with these endings are listed only to say that their format cannot be read.
const UNREADABLE_ENDINGS: [&str; 16] = [
    "heic", "heif", "avif", "jxl", "tif", "tiff", "psd", "tga", "ico", "dds", "pvr", "ccz", "dng",
    "cr2", "nef", "arw",
];

/// A skin's files. Each is known by its index in `names`.
pub struct Files {
    /// The files' names without their folders. Those of a folder or a zip are sorted character by
    /// character.
    pub names: Vec<String>,
    storage: Storage,
}

enum Storage {
    /// The path of each file.
    Disk(Vec<PathBuf>),
    Zip {
        archive: ZipArchive<BufReader<File>>,
        /// The index in the archive of each file.
        indexes: Vec<usize>,
        /// The names as the zip standard reads them, which is right for those from Western Windows.
        standard_names: Vec<String>,
    },
}

/// A file in a zip. These sort by name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ZipEntry {
    name: String,
    index: usize,
    standard_name: String,
}

impl Files {
    /// Lists the files of a folder or a zip, or else one file and those that belong with it.
    pub fn open(path: &Path) -> Result<Self, SkinError> {
        let metadata = fs::metadata(path).map_err(cannot_read)?;
        if metadata.is_dir() {
            // `entries` would take a folder that cannot be read for an empty one.
            fs::read_dir(path).map_err(cannot_read)?;
            Ok(Self::on_disk(entries(path)))
        } else if metadata.is_file() && is_zip(path) {
            let file = File::open(path).map_err(cannot_read)?;
            Self::in_zip(file, metadata.len())
        } else {
            Ok(Self::on_disk(with_companions(path)))
        }
    }

    fn on_disk(paths: Vec<PathBuf>) -> Self {
        Self {
            names: paths.iter().map(|path| file_name(path)).collect(),
            storage: Storage::Disk(paths),
        }
    }

    fn in_zip(file: File, packed_size: u64) -> Result<Self, SkinError> {
        if packed_size > MAX_ZIP_BYTES as u64 {
            return Err(SkinError::ZipTooLarge);
        }
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(cannot_read)?;
        let listed = list_zip(&mut archive)?;
        let indexes = listed.iter().map(|entry| entry.index).collect();
        let standard_names = listed
            .iter()
            .map(|entry| entry.standard_name.clone())
            .collect();
        Ok(Self {
            names: listed.into_iter().map(|entry| entry.name).collect(),
            storage: Storage::Zip {
                archive,
                indexes,
                standard_names,
            },
        })
    }

    /// The index of the file with this name. Letter case, the form of accents and any folders before
    /// the name may differ, as they do between systems.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        let wanted = without_folders(wanted);
        if let Some(exact) = self.names.iter().position(|name| name == wanted) {
            return Some(exact);
        }
        let wanted = folded(wanted);
        let has_name = |name: &String| folded(name) == wanted;
        let found = self.names.iter().position(has_name);
        match &self.storage {
            Storage::Zip { standard_names, .. } => {
                found.or_else(|| standard_names.iter().position(has_name))
            }
            Storage::Disk(_) => found,
        }
    }

    /// The index of the picture that an atlas names, or else of one that is called as its file is.
    pub fn picture_of(&self, atlas: &Atlas, atlas_name: &str) -> Option<usize> {
        let named = atlas
            .picture_name
            .as_deref()
            .and_then(|name| self.find(name));
        if let Some(index) = named
            && has_ending(&self.names[index], &READABLE_ENDINGS)
        {
            return Some(index);
        }
        let stem = lowercase_stem(atlas_name);
        let is_namesake = |name: &String| is_picture(name) && lowercase_stem(name) == stem;
        self.names.iter().position(is_namesake).or(named)
    }

    pub fn read(&mut self, index: usize) -> Result<Vec<u8>, SkipReason> {
        match &mut self.storage {
            Storage::Disk(paths) => read_file(&paths[index]),
            Storage::Zip {
                archive, indexes, ..
            } => {
                let file = archive.by_index(indexes[index]).map_err(broken)?;
                let claimed_size = file.size();
                read_within_limit(file, claimed_size)
            }
        }
    }

    /// Reads the first file with this name. One that is missing counts as broken.
    pub fn read_named(&mut self, name: &str) -> Result<Vec<u8>, SkipReason> {
        let index = self.find(name).ok_or(SkipReason::Broken)?;
        self.read(index)
    }
}

/// The files at any depth of a zip, by name, without folders and hidden files.
fn list_zip(archive: &mut ZipArchive<BufReader<File>>) -> Result<Vec<ZipEntry>, SkinError> {
    if archive.len() > MAX_ZIP_FILES {
        return Err(SkinError::ZipTooLarge);
    }
    let mut listed = Vec::new();
    let mut unpacked_size = 0u64;
    for (index, path) in zip_names(archive).map_err(cannot_read)?.iter().enumerate() {
        let file = archive.by_index_raw(index).map_err(cannot_read)?;
        unpacked_size = unpacked_size.saturating_add(file.size());
        if unpacked_size > MAX_ZIP_BYTES as u64 {
            return Err(SkinError::ZipTooLarge);
        }
        let name = without_folders(path);
        if !name.is_empty() && !name.starts_with('.') {
            listed.push(ZipEntry {
                name: name.nfc().collect(),
                index,
                standard_name: without_folders(&file.name().unwrap_or_default()).to_owned(),
            });
        }
    }
    listed.sort();
    Ok(listed)
}

fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// The form in which two names are compared.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// A file, and then those beside it that it may need: a tile set's drawing, a sheet's mask, or the
/// other half of an atlas.
fn with_companions(path: &Path) -> Vec<PathBuf> {
    let folder = match path.parent() {
        Some(parent) if parent != "" => parent,
        _ => Path::new("."),
    };
    let mut beside = entries(folder);
    if atlas::may_describe(path) {
        let picture = atlas_picture(path, &beside);
        return [Some(path.to_owned()), picture]
            .into_iter()
            .flatten()
            .collect();
    }
    if kde::is_desktop_file(path) {
        beside.retain(|other| has_ending(other, &["svg", "svgz"]));
    } else {
        beside.retain(|other| {
            atlas::may_describe(other) || is_mask_of(&file_name(other), &file_name(path))
        });
    }
    beside.insert(0, path.to_owned());
    beside
}

/// The picture among `beside` that the atlas at `path` describes.
fn atlas_picture(path: &Path, beside: &[PathBuf]) -> Option<PathBuf> {
    let atlas = Atlas::parse(&read_file(path).ok()?)?;
    let index = Files::on_disk(beside.to_vec()).picture_of(&atlas, &file_name(path))?;
    Some(beside[index].clone())
}

/// Reads an ordinary file that is within the limit on size.
pub fn read_file(path: &Path) -> Result<Vec<u8>, SkipReason> {
    let metadata = fs::metadata(path).map_err(|_| SkipReason::Broken)?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(SkipReason::Broken);
    }
    let file = File::open(path).map_err(broken)?;
    read_within_limit(file, metadata.len())
}

/// Reads a file that says it has `claimed_size` bytes. One that turns out longer is broken.
fn read_within_limit(source: impl Read, claimed_size: u64) -> Result<Vec<u8>, SkipReason> {
    if claimed_size > MAX_FILE_BYTES as u64 {
        return Err(SkipReason::TooManyBytes);
    }
    let bytes = read_at_most(source, claimed_size as usize).map_err(broken)?;
    if bytes.len() as u64 > claimed_size {
        return Err(SkipReason::Broken);
    }
    Ok(bytes)
}

fn cannot_read(error: impl Display) -> SkinError {
    SkinError::CannotRead(error.to_string())
}

/// Logs why a file cannot be read, since the player is only told that it is broken.
fn broken(error: impl Display) -> SkipReason {
    log::debug!("cannot read one of a skin's files: {error}");
    SkipReason::Broken
}

/// Whether a file's extension is one of `endings`, in any letter case.
pub fn has_ending(name: impl AsRef<Path>, endings: &[&str]) -> bool {
    let Some(extension) = name.as_ref().extension() else {
        return false;
    };
    endings
        .iter()
        .any(|ending| extension.eq_ignore_ascii_case(ending))
}

/// Whether a file's name is that of a picture, whether or not the game reads its format.
pub fn is_picture(name: impl AsRef<Path>) -> bool {
    has_ending(&name, &READABLE_ENDINGS) || has_ending(&name, &UNREADABLE_ENDINGS)
}

pub fn picture_endings() -> impl Iterator<Item = &'static str> {
    READABLE_ENDINGS.into_iter().chain(UNREADABLE_ENDINGS)
}

/// Why a picture that would not decode is left out: its format, if that is known, and else damage.
pub fn why_unreadable(name: &str, bytes: &[u8]) -> SkipReason {
    // Phones and chat programs often give these the ending of a JPEG.
    let format = match bytes.get(4..12) {
        Some(b"ftypheic" | b"ftypheix" | b"ftypmif1") => Some("heic"),
        Some(b"ftypavif") => Some("avif"),
        _ => UNREADABLE_ENDINGS
            .into_iter()
            .find(|&ending| has_ending(name, &[ending])),
    };
    match format {
        Some(format) => SkipReason::Unsupported(format.to_uppercase()),
        None => SkipReason::Broken,
    }
}

pub fn is_zip(path: &Path) -> bool {
    has_ending(path, &["zip"])
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

/// A file's name in lower case, without its extension.
pub fn lowercase_stem(name: &str) -> String {
    match name.rsplit_once('.') {
        Some((stem, _extension)) => stem.to_lowercase(),
        None => name.to_lowercase(),
    }
}

/// Whether a file is named as a sheet's mask: `tiles_mask.bmp` or `mask.bmp` for `tiles.bmp`.
pub fn is_mask_of(mask_name: &str, sheet_name: &str) -> bool {
    let mask_stem = lowercase_stem(mask_name);
    if !is_picture(mask_name) || mask_name == sheet_name || !mask_stem.contains("mask") {
        return false;
    }
    let rest = mask_stem.replace("mask", "");
    let subject = rest.trim_matches(['_', '-', ' ', '.']);
    lowercase_stem(sheet_name).contains(subject)
}
