//! What a `pack.toml` says. A level that cannot be read costs only itself.

use super::{Level, MOST_LEVELS, PackError, PackFiles};
use crate::i18n::{Phrase, board_name, one_line, t};
use crate::import;
use crate::rules::Shift;
use serde::Deserialize;
use toml::{Table, Value};

/// The version of the format that the game writes, and the latest that it reads.
pub const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 20;

#[derive(Debug, Default)]
pub struct Manifest {
    pub name: String,
    pub author: String,
    /// What every copy of the pack is known by. Without it, the name and the author serve.
    pub id: Option<String>,
    pub scene: Option<u8>,
    /// One of the game's skins, or a folder in the pack.
    pub skin: Option<String>,
    pub levels: Vec<Level>,
    /// The Journey's side paths. In any other pack, these follow the other levels.
    pub side: Vec<Level>,
    pub unread: Vec<BadLevel>,
}

/// A level that is left out.
#[derive(Debug, Clone, PartialEq)]
pub struct BadLevel {
    /// Its place among all the levels of the file, from 0.
    pub place: usize,
    pub name: String,
    pub reason: Phrase,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Keys {
    version: u32,
    name: String,
    author: String,
    id: Option<String>,
    scene: Option<u8>,
    skin: Option<String>,
    #[serde(alias = "levels", alias = "Level")]
    level: Vec<Table>,
    side: Vec<Table>,
}

impl Manifest {
    pub fn read(files: &PackFiles) -> Result<Self, PackError> {
        let keys = Keys::parse(files.manifest().ok_or(PackError::NoManifest)?)?;
        let mut manifest = Self {
            name: board_name(keys.name.trim()),
            author: board_name(keys.author.trim()),
            id: keys.id,
            scene: keys.scene,
            skin: keys.skin,
            ..Self::default()
        };
        let main_road_length = keys.level.len();
        for (place, table) in keys.level.into_iter().chain(keys.side).enumerate() {
            match read_level(place, table, files) {
                Ok(level) if place < main_road_length => manifest.levels.push(level),
                Ok(level) => manifest.side.push(level),
                Err(bad) => manifest.unread.push(bad),
            }
        }
        Ok(manifest)
    }
}

impl Keys {
    fn parse(bytes: &[u8]) -> Result<Self, PackError> {
        if bytes.len() > MOST_BYTES {
            return Err(PackError::TooLarge);
        }
        let text =
            import::to_text(bytes).ok_or(PackError::cannot_read(import::TextError::NotText))?;
        let lines: Vec<String> = text.lines().map(as_meant).collect();
        let text = lines.join("\n");
        let keys: Self = toml::from_str(&text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + text
                .bytes()
                .take(start)
                .filter(|&byte| byte == b'\n')
                .count();
            PackError::BadManifest {
                line,
                reason: shortened_reason(error.message()),
            }
        })?;
        let level_count = keys.level.len() + keys.side.len();
        if keys.version > VERSION {
            Err(PackError::Newer)
        } else if keys.name.trim().is_empty() {
            Err(PackError::NoName)
        } else if level_count == 0 {
            Err(PackError::NoLevels)
        } else if level_count > MOST_LEVELS {
            Err(PackError::TooManyLevels)
        } else {
            Ok(keys)
        }
    }
}

/// A line without the two slips that editors invite: curly quotes, and a path as Windows writes it.
fn as_meant(line: &str) -> String {
    let Some((key, value)) = line.split_once('=') else {
        return line.to_owned();
    };
    let mut value = value.to_owned();
    if value.trim_start().starts_with(['“', '”', '„']) {
        value = value.replace(['“', '”', '„'], "\"");
    }
    if matches!(key.trim(), "board" | "skin") {
        value = value.replace('\\', "/");
    }
    format!("{key}={value}")
}

fn read_level(place: usize, table: Table, files: &PackFiles) -> Result<Level, BadLevel> {
    let name = table
        .get("name")
        .or(table.get("board"))
        .and_then(Value::as_str);
    let name = name.map_or_else(|| (place + 1).to_string(), board_name);
    match parse_level(table) {
        Ok(mut level) => {
            level.file = files.get(&level.board).cloned();
            Ok(level)
        }
        Err(reason) => Err(BadLevel {
            place,
            name,
            reason,
        }),
    }
}

/// The two likeliest slips are told in the player's language, and any other in the parser's English.
fn parse_level(table: Table) -> Result<Level, Phrase> {
    if !table.contains_key("board") {
        return Err(t!("pack-level-without-board"));
    }
    if let Some(rule) = table.get("shift").and_then(Value::as_str) {
        rule.parse::<Shift>()?;
    }
    // With no place in a text to point at, the error names its key.
    table
        .try_into()
        .map_err(|error| shortened_reason(&error.to_string()).into())
}

/// The parser may quote any amount of the file.
fn shortened_reason(reason: &str) -> String {
    const LONGEST: usize = 300;
    one_line(reason.trim().chars().take(LONGEST).collect())
}
