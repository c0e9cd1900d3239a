//! What is usable in a folder of pictures, and what had to be left out.

use super::manifest::{self, Manifest};
use super::{MAX_FILE_BYTES, SkipReason, Skipped, picture};
use crate::platform::files::{entries, name_of, read_at_most};
use crate::platform::sound::{Cue, Recording, Recordings};
use crate::{i18n::excerpt, rules::MAX_KINDS};
use image::RgbaImage;
use std::path::{Path, PathBuf};
use std::{fs, thread};

const PICTURE_ENDINGS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];
/// Room to draw the most deeply nested SVG that is let through. Only what is used takes memory.
const DECODER_STACK: usize = 64 << 20;

#[derive(Default)]
pub struct Contents {
    pub pictures: Vec<RgbaImage>,
    pub recordings: Recordings,
    /// The manifest and the recordings that it names.
    pub extras: Vec<PathBuf>,
    pub skipped: Vec<Skipped>,
}

pub fn read(path: &Path) -> Result<Vec<u8>, SkipReason> {
    let size =
        fs::metadata(path).ok().filter(fs::Metadata::is_file).ok_or(SkipReason::Broken)?.len();
    if size > MAX_FILE_BYTES as u64 {
        return Err(SkipReason::TooManyBytes);
    }
    fs::File::open(path)
        .and_then(|file| read_at_most(file, MAX_FILE_BYTES))
        .map_err(|_| SkipReason::Broken)
}

/// Decodes on a thread of its own, so that a decoder's panic costs that file and nothing more.
fn decoded<T: Send + 'static>(
    path: &Path,
    decode: fn(Vec<u8>) -> Result<T, SkipReason>,
) -> Result<T, SkipReason> {
    let bytes = read(path)?;
    let decoder = thread::Builder::new().stack_size(DECODER_STACK).spawn(move || decode(bytes));
    decoder.ok().and_then(|decoder| decoder.join().ok()).unwrap_or(Err(SkipReason::Broken))
}

impl Contents {
    pub fn of(folder: &Path) -> Self {
        let (mut contents, files) = (Self::default(), entries(folder));
        for path in &files {
            let ending = path.extension().unwrap_or_default();
            if PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
                let added = contents.add_picture(path);
                contents.note(name_of(path), added);
            } else if name_of(path) == manifest::FILE_NAME
                && let Some(manifest) = contents.note(name_of(path), Manifest::of(folder))
            {
                contents.add_sounds(manifest, &files);
                contents.extras.push(path.clone());
            }
        }
        contents
    }

    fn note<T>(&mut self, file: String, result: Result<T, SkipReason>) -> Option<T> {
        result.map_err(|reason| self.skipped.push(Skipped { file, reason })).ok()
    }

    fn add_picture(&mut self, path: &Path) -> Result<(), SkipReason> {
        if self.pictures.len() == MAX_KINDS {
            return Err(SkipReason::TooMany);
        }
        let picture = decoded(path, |bytes| picture::decode(&bytes))?;
        if self.pictures.iter().any(|known| looks_the_same(known, &picture)) {
            return Err(SkipReason::Repeated);
        }
        self.pictures.push(picture);
        Ok(())
    }

    fn add_sounds(&mut self, manifest: Manifest, files: &[PathBuf]) {
        self.recordings.music = manifest.music.and_then(|file| self.recording(&file, files));
        for (cue, file) in
            manifest.sounds.into_iter().filter(|(cue, _)| Cue::NAMES.contains(&cue.as_str()))
        {
            let recording = self.recording(&file, files);
            self.recordings.cues.extend(recording.map(|recording| (cue, recording)));
        }
    }

    /// The name is looked up among the folder's files, so that it cannot lead out of it.
    fn recording(&mut self, name: &str, files: &[PathBuf]) -> Option<Recording> {
        let path = files.iter().find(|path| path.file_name().is_some_and(|file| file == name));
        let decode = |bytes: Vec<u8>| Recording::new(bytes).ok_or(SkipReason::Broken);
        let recording = path.ok_or(SkipReason::Broken).and_then(|path| decoded(path, decode));
        self.note(excerpt(name), recording).inspect(|_| self.extras.extend(path.cloned()))
    }
}

/// Allows for the noise of saving one picture again in another format or size.
fn looks_the_same(a: &RgbaImage, b: &RgbaImage) -> bool {
    let mut far_apart = a.iter().zip(b.iter()).filter(|(a, b)| a.abs_diff(**b) > 24);
    a.dimensions() == b.dimensions() && far_apart.nth(a.len() / 400).is_none()
}
