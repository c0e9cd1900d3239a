//! A whole profile in one file, to take to another computer.
//!
//! It is a zip of the profile's saved files, each in its own format, beside a `profile.json` that
//! has the version of the whole. The names in it are only compared, and never used as paths.

use super::folders::id_in_name;
use super::formats::{Decoded, Format, ProfileMark, Replay};
use super::{SavedGame, SavedMatch};
use crate::editor::Draft;
use crate::game::{Game, Records, Settings};
use crate::i18n::{Phrase, excerpt, t};
use crate::pack::zip_of_files;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;
use zip::ZipArchive;

pub const PROFILE_ENDING: &str = "llkprofile";
const MARK: &str = "profile.json";
const MOST_FILES: usize = 50_000;
const MOST_MEBIBYTES: usize = 256;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ProfileFile {
    pub settings: Settings,
    pub records: Records,
    pub games: Vec<SavedGame>,
    pub versus: Option<SavedMatch>,
    pub draft: Option<Draft>,
    pub background: Option<Vec<u8>>,
    /// Each has the id under which it is kept.
    pub replays: Vec<Game>,
}

impl ProfileFile {
    /// Whether a file is meant as a profile, by its name or by what it has in it.
    pub fn is_at(path: &Path) -> bool {
        let has_ending = path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case(PROFILE_ENDING));
        has_ending || open_zip(path).is_ok_and(|archive| archive.index_for_name(MARK).is_some())
    }

    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut files = vec![
            (MARK.to_owned(), ProfileMark.encode()?),
            ("settings.toml".to_owned(), self.settings.encode()?),
            ("records.json".to_owned(), self.records.encode()?),
        ];
        for saved in &self.games {
            if let Some(category) = saved.game.rules().category() {
                files.push((format!("games/{category}.json"), saved.encode()?));
            }
        }
        if let Some(versus) = &self.versus {
            files.push(("match.json".to_owned(), versus.encode()?));
        }
        if let Some(draft) = &self.draft {
            files.push(("draft.json".to_owned(), draft.encode()?));
        }
        if let Some(png) = &self.background {
            files.push(("background.png".to_owned(), png.clone()));
        }
        for game in &self.replays {
            files.push((
                format!("replays/{:016x}.json", game.id),
                Replay(game.clone()).encode()?,
            ));
        }
        zip_of_files(&files)
    }

    /// Reads the whole file, or says why not. No part of a damaged one is used.
    pub fn read(path: &Path) -> Result<Self, Phrase> {
        let mut archive = open_zip(path).map_err(cannot_read)?;
        if archive.index_for_name(MARK).is_none() {
            return Err(t!("profile-file-damaged", file = MARK.to_owned()));
        }
        check_size(&mut archive)?;
        let mut profile = Self::default();
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(cannot_read)?;
            let name = file.name().map_err(cannot_read)?.into_owned();
            let claimed_size = file.size();
            let mut bytes = Vec::new();
            file.take(claimed_size)
                .read_to_end(&mut bytes)
                .map_err(cannot_read)?;
            profile.add(&name, bytes)?;
        }
        Ok(profile)
    }

    fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), Phrase> {
        match name {
            MARK => _ = decoded::<ProfileMark>(name, &bytes)?,
            "settings.toml" => self.settings = decoded(name, &bytes)?,
            "records.json" => self.records = decoded(name, &bytes)?,
            "match.json" => self.versus = Some(decoded(name, &bytes)?),
            "draft.json" => self.draft = Some(decoded(name, &bytes)?),
            "background.png" => self.background = Some(bytes),
            _ if name.starts_with("games/") && name.ends_with(".json") => {
                self.games.push(decoded(name, &bytes)?);
            }
            _ => {
                if let Some(id) = id_in_name(Path::new(name)) {
                    let Replay(mut game) = decoded(name, &bytes)?;
                    game.id = id;
                    self.replays.push(game);
                }
            }
        }
        Ok(())
    }
}

fn open_zip(path: &Path) -> io::Result<ZipArchive<BufReader<File>>> {
    // Opening a pipe would wait for ever.
    if !path.is_file() {
        return Err(io::ErrorKind::NotFound.into());
    }
    Ok(ZipArchive::new(BufReader::new(File::open(path)?))?)
}

fn check_size(archive: &mut ZipArchive<BufReader<File>>) -> Result<(), Phrase> {
    let mut size = 0u64;
    for index in 0..archive.len() {
        size = size.saturating_add(archive.by_index_raw(index).map_err(cannot_read)?.size());
        if index >= MOST_FILES || size > (MOST_MEBIBYTES as u64) << 20 {
            return Err(t!(
                "profile-file-too-large",
                files = MOST_FILES,
                size = MOST_MEBIBYTES
            ));
        }
    }
    Ok(())
}

fn decoded<T: Format>(name: &str, bytes: &[u8]) -> Result<T, Phrase> {
    match T::decode(bytes) {
        Decoded::Whole(value) | Decoded::Partial(value, _) => Ok(value),
        Decoded::Newer => Err(t!("profile-file-newer")),
        Decoded::Damaged(_) => Err(t!("profile-file-damaged", file = excerpt(name))),
    }
}

fn cannot_read(error: impl Display) -> Phrase {
    t!("error-cannot-read", reason = error.to_string())
}
