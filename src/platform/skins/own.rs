//! The player's skins: listing them, loading one, and adding one.

use super::{Face, OwnSkin, Skin, Skipped, contents::Contents, manifest::Manifest};
use crate::i18n::{Phrase, t};
use crate::platform::files::{entries, name_of, own_id};
use crate::store::Folders;
use std::path::{Path, PathBuf};
use std::{fs, io, sync::Arc};

#[derive(Debug, Clone, PartialEq)]
pub struct Loaded {
    pub skin: Skin,
    pub title: String,
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum ImportError {
    NoPictures(Vec<Skipped>),
    CannotCopy(String),
}

impl From<ImportError> for Phrase {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::NoPictures(_) => t!("error-no-pictures"),
            ImportError::CannotCopy(reason) => t!("error-cannot-copy", reason = reason),
        }
    }
}

fn homes(folders: &Folders) -> impl Iterator<Item = PathBuf> {
    entries(&folders.skins()).into_iter().filter(|path| path.is_dir())
}

fn title(home: &Path) -> String {
    Manifest::of(home).ok().and_then(|manifest| manifest.title()).unwrap_or_else(|| name_of(home))
}

fn loaded(Contents { pictures, recordings, skipped, .. }: Contents, home: &Path) -> Loaded {
    let faces = pictures.into_iter().map(|picture| Face::Picture(Arc::new(picture))).collect();
    Loaded { skin: Skin { id: own_id(home), faces, recordings }, title: title(home), skipped }
}

pub fn list(folders: &Folders) -> Vec<OwnSkin> {
    homes(folders).map(|home| OwnSkin { id: own_id(&home), title: title(&home) }).collect()
}

/// `None` if there is no such skin, or no usable picture in it.
pub fn load(folders: &Folders, id: &str) -> Option<Loaded> {
    let home = homes(folders).find(|home| own_id(home) == id)?;
    let contents = Contents::of(&home);
    (!contents.pictures.is_empty()).then(|| loaded(contents, &home))
}

/// Copies a folder's usable files among the player's skins. Pictures are copied as fitted, so the
/// skin loads quickly and outlives the folder that it came from.
pub fn import(folders: &Folders, source: &Path) -> Result<Loaded, ImportError> {
    let contents = Contents::of(source);
    if contents.pictures.is_empty() {
        return Err(ImportError::NoPictures(contents.skipped));
    } else if source.parent() == Some(&folders.skins()) {
        return Ok(loaded(contents, source));
    }
    let home = free_home(&folders.skins(), &name_of(source));
    copy(&contents, &home).map_err(|error| ImportError::CannotCopy(error.to_string()))?;
    Ok(loaded(contents, &home))
}

fn free_home(skins: &Path, name: &str) -> PathBuf {
    let name = Some(name.trim_matches(['.', '/', '\\', ':'])).filter(|name| !name.is_empty());
    let name = name.unwrap_or("skin");
    let numbered = (2..).map(|number: u64| skins.join(format!("{name} {number}")));
    std::iter::once(skins.join(name))
        .chain(numbered)
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// Fills a hidden folder and then renames it, so that no half-copied skin is ever listed.
fn copy(contents: &Contents, home: &Path) -> io::Result<()> {
    let draft = home.with_file_name(format!(".adding-{}", std::process::id()));
    let fill = || {
        fs::create_dir_all(&draft)?;
        for (picture, number) in contents.pictures.iter().zip(1u8..) {
            picture.save(draft.join(format!("{number:02}.png"))).map_err(io::Error::other)?;
        }
        for path in &contents.extras {
            fs::write(draft.join(path.file_name().unwrap_or_default()), fs::read(path)?)?;
        }
        fs::rename(&draft, home)
    };
    fill().inspect_err(|_| _ = fs::remove_dir_all(&draft))
}
