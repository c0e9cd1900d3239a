//! Writes a pack as one zip, which opens as that same pack anywhere.

use super::files::{check_limits, check_packed_size};
use super::manifest::VERSION;
use super::{Pack, PackLevel};
use crate::i18n::{Phrase, t};
use crate::import::proof_line;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const SKIN_FOLDER: &str = "skin";

/// How a pack's skin travels.
pub enum PackedSkin {
    None,
    /// One of the game's own, by its id.
    BuiltIn(String),
    /// The name and the bytes of each of its files.
    Files(Vec<(String, Vec<u8>)>),
}

#[derive(Serialize)]
struct PackKeys<'a> {
    version: u32,
    id: String,
    name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    author: &'a str,
    scene: u8,
    skin: Option<&'a str>,
    level: Vec<LevelKeys<'a>>,
}

#[derive(Serialize)]
struct LevelKeys<'a> {
    id: String,
    name: &'a str,
    board: String,
    kinds: Option<usize>,
    difficulty: Option<String>,
    par: u32,
    limit: Option<u32>,
}

/// Refuses to write what could not be opened.
pub fn zip_of(pack: &Pack, skin: &PackedSkin) -> Result<Vec<u8>, Phrase> {
    let mut files = Vec::new();
    let mut keys = PackKeys {
        version: VERSION,
        id: format!("{:016x}", pack.id),
        name: &pack.name,
        author: &pack.author,
        scene: pack.scene,
        skin: None,
        level: Vec::new(),
    };
    for (number, level) in (1..).zip(&pack.levels) {
        let path = format!("boards/{number:03}.txt");
        let text = level.request.layout.to_string() + &proof_line(&level.proof);
        keys.level.push(keys_of(level, path.clone()));
        files.push((path, text.into_bytes()));
    }
    match skin {
        PackedSkin::None => {}
        PackedSkin::BuiltIn(id) => keys.skin = Some(id),
        PackedSkin::Files(skin_files) => {
            keys.skin = Some(SKIN_FOLDER);
            for (name, bytes) in skin_files {
                files.push((format!("{SKIN_FOLDER}/{name}"), bytes.clone()));
            }
        }
    }
    let manifest = toml::to_string(&keys).map_err(cannot_write)?;
    files.insert(0, ("pack.toml".into(), manifest.into_bytes()));
    let zip = zip_of_files(&files).map_err(cannot_write)?;
    let unpacked_size: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
    check_limits(files.len(), unpacked_size as u64)?;
    check_packed_size(zip.len() as u64)?;
    Ok(zip)
}

fn cannot_write(error: impl Display) -> Phrase {
    t!("error-cannot-write", reason = error.to_string())
}

fn keys_of(level: &PackLevel, board: String) -> LevelKeys<'_> {
    let request = &level.request;
    let is_dealt = !request.layout.slots.is_empty();
    let kinds = request.variety.kinds(request.layout.tile_count()).ok();
    LevelKeys {
        id: format!("{:016x}", level.id),
        name: &level.name,
        board,
        kinds: kinds.filter(|_| is_dealt),
        difficulty: is_dealt.then(|| request.difficulty.to_string()),
        par: level.par,
        limit: level.limit,
    }
}

/// A zip of files, each given by its path and its bytes.
pub fn zip_of_files(files: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
