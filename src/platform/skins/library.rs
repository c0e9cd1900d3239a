//! The skins that are not built in: listing them, loading one, adding one and removing one.

use super::files::{has_ending, is_picture, read_file};
use super::kde::{self, TileSet};
use super::manifest::{self, Manifest};
use super::scan::{Purpose, scan_for};
use super::{Found, Progress, Skin, SkinError, SkipReason, decode};
use crate::i18n::Phrase;
use crate::platform::files::{entries, name_of, own_id};
use crate::platform::sound::Recording;
use crate::solver::Cancel;
use crate::store::Folders;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, io};

/// Where skins are, and what draws them.
#[derive(Debug, Clone)]
pub struct Library {
    pub own: PathBuf,
    pub kde: Vec<PathBuf>,
    pub program: PathBuf,
}

/// As Settings lists it.
#[derive(Debug, Clone, PartialEq)]
pub struct ListedSkin {
    pub id: String,
    pub title: String,
    /// Whether it is in the player's folder, and so can be removed.
    pub is_own: bool,
    path: PathBuf,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Loaded {
    pub skin: Skin,
    pub title: String,
    /// What was left out, and why.
    pub complaints: Vec<Phrase>,
}

impl Library {
    pub fn of_user(folders: &Folders) -> Self {
        Self {
            own: folders.skins(),
            kde: kde::folders(),
            program: decode::this_program(),
        }
    }

    /// Whether a path that was dropped on the window is meant as a skin, and not as a board.
    pub fn takes(path: &Path) -> bool {
        path.is_dir() || is_picture(path) || has_ending(path, &["zip", "desktop"])
    }

    pub fn list(&self) -> Vec<ListedSkin> {
        let own = entries(&self.own)
            .into_iter()
            .filter(|path| path.is_dir())
            .map(|path| {
                let title = Manifest::in_folder(&path).and_then(|manifest| manifest.title());
                ListedSkin {
                    id: own_id(&path),
                    title: title.unwrap_or_else(|| name_of(&path)),
                    is_own: true,
                    path,
                }
            });
        let mut all: Vec<ListedSkin> = own.collect();
        for path in self
            .kde
            .iter()
            .flat_map(|folder| entries(folder))
            .filter(|path| has_ending(path, &["desktop"]))
        {
            let id = format!("kde/{}", path.file_stem().unwrap_or_default().display());
            let set = read_file(&path)
                .ok()
                .and_then(|bytes| TileSet::parse(&bytes));
            if let Some(set) = set.filter(|_| all.iter().all(|earlier| earlier.id != id)) {
                all.push(ListedSkin {
                    id,
                    title: format!("KDE {}", set.name),
                    is_own: false,
                    path,
                });
            }
        }
        all
    }

    /// `None` if there is no such skin. One with no usable picture has no faces of its own.
    pub fn load(&self, id: &str, cancel: &Cancel) -> Option<Loaded> {
        let ListedSkin {
            id,
            title,
            is_own,
            path,
        } = self.list().into_iter().find(|skin| skin.id == id)?;
        let (found, failure) = match scan_for(
            Purpose::Loading,
            &path,
            &self.program,
            &Progress::default(),
            cancel,
        ) {
            Ok(found) => (found, None),
            Err(error) => (Found::default(), Some(error.into())),
        };
        // It is in the nature of sheets and tile sets to have pictures to spare.
        let is_news = |reason: &SkipReason| {
            is_own && found.sheet.is_none()
                || matches!(reason, SkipReason::Broken | SkipReason::TooCostly)
        };
        let left_out = found
            .candidates
            .iter()
            .filter(|it| it.reason.as_ref().is_some_and(is_news));
        let complaints = left_out
            .filter_map(|it| it.complaint())
            .chain(failure)
            .collect();
        let families = kde::families(
            found
                .candidates
                .iter()
                .filter(|it| it.is_kept())
                .map(|it| it.name.as_str()),
        );
        Some(Loaded {
            skin: Skin {
                families,
                ..Skin::of_pictures(id, found.faces(), found.recordings)
            },
            title,
            complaints,
        })
    }

    /// Copies the ticked pictures as they were fitted, so that the skin loads quickly and outlives
    /// what it came from. Returns its id.
    ///
    /// A hidden folder is filled and then renamed, so that no half-copied skin is ever listed.
    pub fn add(&self, found: &Found) -> Result<String, SkinError> {
        let draft = self.hidden_folder("adding");
        let add = || {
            fs::create_dir_all(&draft)?;
            write(found, &draft)?;
            self.move_in(&draft, &found.title)
        };
        add().map(|home| own_id(&home)).map_err(|error| {
            _ = fs::remove_dir_all(&draft);
            SkinError::CannotCopy(error.to_string())
        })
    }

    /// It is hidden first, so that half a skin is never left.
    pub fn remove(&self, id: &str) -> Result<(), SkinError> {
        let Some(skin) = self
            .list()
            .into_iter()
            .find(|skin| skin.id == id && skin.is_own)
        else {
            return Ok(());
        };
        let hidden = self.hidden_folder("removing");
        let removed = fs::rename(&skin.path, &hidden).and_then(|()| fs::remove_dir_all(&hidden));
        removed.map_err(|error| SkinError::CannotRemove(error.to_string()))
    }

    /// A name that no other work, in this copy of the game or another, is using.
    fn hidden_folder(&self, why: &str) -> PathBuf {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let path = self.own.join(format!(
            ".{why}-{}-{}",
            std::process::id(),
            COUNT.fetch_add(1, Relaxed)
        ));
        // A game that was killed, and had the same process id, may have left it.
        _ = fs::remove_dir_all(&path);
        path
    }

    fn move_in(&self, draft: &Path, title: &str) -> io::Result<PathBuf> {
        let name: String = title
            .chars()
            .filter(|&c| c.is_alphanumeric() || " -_".contains(c))
            .collect();
        let name = Some(name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or("skin");
        let mut number = 1u64;
        loop {
            let home = self.own.join(if number == 1 {
                name.into()
            } else {
                format!("{name} {number}")
            });
            // Another import may take the name between the look and the move.
            match (!home.exists()).then(|| fs::rename(draft, &home)) {
                Some(Ok(())) => return Ok(home),
                Some(Err(error)) if !home.exists() => return Err(error),
                _ => number += 1,
            }
        }
    }
}

/// Every name written here is the game's own.
fn write(found: &Found, folder: &Path) -> io::Result<()> {
    for (face, number) in found.faces().iter().zip(1u8..) {
        fs::write(
            folder.join(format!("{number:02}.png")),
            face.pixmap().encode_png()?,
        )?;
    }
    let keep = |name: &str, recording: &Recording| {
        let file = format!("{name}.sound");
        fs::write(folder.join(&file), recording.bytes()).map(|()| file)
    };
    let cues = found
        .recordings
        .cues
        .iter()
        .map(|(cue, recording)| Ok((cue.clone(), keep(cue, recording)?)));
    let manifest = Manifest {
        version: manifest::VERSION,
        name: Some(found.title.clone()),
        music: found
            .recordings
            .music
            .as_ref()
            .map(|music| keep("music", music))
            .transpose()?,
        sounds: cues.collect::<io::Result<_>>()?,
    };
    fs::write(
        folder.join(manifest::FILE_NAME),
        toml::to_string(&manifest).map_err(io::Error::other)?,
    )
}
