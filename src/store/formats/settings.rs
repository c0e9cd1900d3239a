//! `settings.toml`, in format 1: a key a line, for people to edit. The version comes last, so a
//! file without it was cut off. A key that is left out has its default.

use super::{Decoded, Format};
use crate::game::{Settings, line_up};
use crate::i18n::excerpt;
use crate::import::to_text;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;
use std::str::FromStr;
use toml::Value;

const VERSION: i64 = 1;

/// How one setting is written and read. A value of `None` is a key that is left out.
struct SettingKey {
    name: &'static str,
    get: fn(&Settings) -> Option<Value>,
    /// Returns whether the value would do.
    set: fn(&mut Settings, Option<Value>) -> bool,
}

/// Makes a [`SettingKey`] of each line `"name in the file": field_of_settings as Spelling`.
macro_rules! keys {
    ($($name:literal: $field:ident as $spelling:ident,)*) => {
        &[$(SettingKey {
            name: $name,
            get: |settings| $spelling::write(&settings.$field),
            set: |settings, value| {
                let Some(value) = $spelling::read(value) else {
                    return false;
                };
                settings.$field = value;
                true
            },
        }),*]
    };
}

/// Every setting, in the order of the file.
const KEYS: &[SettingKey] = keys! {
    "size": size as Word,
    "shape": shape as Optional,
    "copies": copies as Number,
    "shift": shift as Word,
    "difficulty": difficulty as Word,
    "countdown": countdown as Switch,
    "special": special as Optional,
    "heavy": is_heavy as Switch,
    "arcade_size": arcade_size as Word,
    "skin": skin as Word,
    "flowers_match": flowers_match as Switch,
    "only_my_pictures": only_my_pictures as Switch,
    "theme": theme as Word,
    "volume": volume as Number,
    "music": music as Number,
    "muted": muted as Switch,
    "reduced_motion": reduced_motion as Switch,
    "no_time_limits": no_time_limits as Switch,
    "large_text": large_text as Switch,
    "scenery": scenery as Switch,
    "own_background": has_own_background as Switch,
    "hide_clock": hides_clock as Switch,
    "mat": mat as Word,
    "tile_body": tile_body as Word,
    "line": line as Word,
    "open_pairs": shows_open_pairs as Switch,
    "coach": coach as Switch,
    "contest": contest as Word,
    "seats": seats as List,
    "rounds": rounds as Number,
    "maps": maps as List,
    "props": has_props as Switch,
    "name": player_name as Word,
    "portrait": portrait as Word,
    "second_player": second_player as Optional,
    "relay": relay as Optional,
    "language": language as Optional,
};

/// A key of earlier releases, which is read but never written. `seats` has taken its place.
const RIVAL_COUNT_KEY: SettingKey = SettingKey {
    name: "rivals",
    get: |_| None,
    set: |settings, value| {
        let Some(count @ 1..=5) = Number::read(value) else {
            return false;
        };
        settings.seats = line_up::against_rivals(count);
        true
    },
};

/// A way to write a `T` in TOML, and to read it back.
trait Spelling<T> {
    /// Returns `None` to leave the key out.
    fn write(value: &T) -> Option<Value>;
    /// Returns `None` if the value will not do.
    fn read(value: Option<Value>) -> Option<T>;
}

/// A string, as `Display` writes it and `FromStr` reads it.
struct Word;
/// A [`Word`], or no key at all for `None`.
struct Optional;
/// An array of [`Word`]s.
struct List;
/// An integer.
struct Number;
/// `true` or `false`.
struct Switch;

impl<T: Display + FromStr> Spelling<T> for Word {
    fn write(value: &T) -> Option<Value> {
        Some(value.to_string().into())
    }

    fn read(value: Option<Value>) -> Option<T> {
        value?.as_str()?.parse().ok()
    }
}

impl<T: Display + FromStr> Spelling<Option<T>> for Optional {
    fn write(value: &Option<T>) -> Option<Value> {
        Word::write(value.as_ref()?)
    }

    fn read(value: Option<Value>) -> Option<Option<T>> {
        if value.is_none() {
            return Some(None);
        }
        let word = Word::read(value)?;
        Some(Some(word))
    }
}

impl<T: Display + FromStr> Spelling<Vec<T>> for List {
    fn write(values: &Vec<T>) -> Option<Value> {
        let words: Option<Vec<Value>> = values.iter().map(Word::write).collect();
        words.map(Value::Array)
    }

    fn read(value: Option<Value>) -> Option<Vec<T>> {
        let Value::Array(words) = value? else {
            return None;
        };
        words
            .into_iter()
            .map(|word| Word::read(Some(word)))
            .collect()
    }
}

impl Spelling<u8> for Number {
    fn write(&value: &u8) -> Option<Value> {
        Some(value.into())
    }

    fn read(value: Option<Value>) -> Option<u8> {
        value?.as_integer()?.try_into().ok()
    }
}

impl Spelling<bool> for Switch {
    fn write(&value: &bool) -> Option<Value> {
        Some(value.into())
    }

    fn read(value: Option<Value>) -> Option<bool> {
        value?.as_bool()
    }
}

/// The settings with one entry changed, or `None` if its key is unknown or its value will not do.
fn with_entry(settings: &Settings, name: &str, value: Option<Value>) -> Option<Settings> {
    let name = name.to_lowercase().replace('-', "_");
    let mut keys = KEYS.iter().chain([&RIVAL_COUNT_KEY]);
    let key = keys.find(|key| key.name == name)?;
    let mut changed = settings.clone();
    let was_read = (key.set)(&mut changed, value);
    if !was_read {
        return None;
    }
    let is_in_range = changed.clone().clamped() == changed;
    is_in_range.then_some(changed)
}

/// The settings that this copy of the game has changed.
#[derive(Default)]
pub struct SettingsChanges {
    /// The new value of each, by its key's name.
    values: BTreeMap<&'static str, Option<Value>>,
}

impl SettingsChanges {
    /// Notes each setting in which `to` differs from `from`.
    pub fn add(&mut self, from: &Settings, to: &Settings) {
        for key in KEYS {
            let value = (key.get)(to);
            if value != (key.get)(from) {
                self.values.insert(key.name, value);
            }
        }
    }

    /// Takes out the changes that belong to the computer, and so to the first profile's file.
    pub fn take_sound(&mut self) -> Self {
        let is_sound = |name: &&str, _: &mut _| ["volume", "music", "muted"].contains(name);
        Self {
            values: self.values.extract_if(.., is_sound).collect(),
        }
    }

    pub fn append(&mut self, mut later: Self) {
        self.values.append(&mut later.values);
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Makes these changes to `settings`, and leaves the rest as it is.
    pub fn applied_to(&self, mut settings: Settings) -> Settings {
        for (name, value) in &self.values {
            if let Some(changed) = with_entry(&settings, name, value.clone()) {
                settings = changed;
            }
        }
        settings
    }
}

impl Format for Settings {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let mut text = String::new();
        for key in KEYS {
            let Some(value) = (key.get)(self) else {
                continue;
            };
            // JSON's spelling never takes two lines. It is also TOML's, once DEL is escaped.
            let value = serde_json::to_string(&value)?.replace('\u{7f}', "\\u007f");
            text += &format!("{} = {value}\n", key.name);
        }
        text += &format!("version = {VERSION}\n");
        Ok(text.into_bytes())
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        let mut settings = Self::default();
        let mut version = None;
        let mut refused = Vec::new();
        // Each line is parsed alone, so that one slip of the pen costs one setting.
        for line in to_text(bytes).unwrap_or_default().lines() {
            let Ok(entries) = line.parse::<toml::Table>() else {
                let name = line.split('=').next().unwrap_or(line);
                refused.push(excerpt(name.trim()));
                continue;
            };
            for (name, value) in entries {
                if name == "version" {
                    version = value.as_integer();
                } else if let Some(changed) = with_entry(&settings, &name, Some(value)) {
                    settings = changed;
                } else {
                    refused.push(excerpt(&name));
                }
            }
        }
        match version {
            Some(VERSION) if refused.is_empty() => Decoded::Whole(settings),
            Some(VERSION) => Decoded::Partial(settings, refused),
            Some(version) if version > VERSION => Decoded::Newer,
            _ => Decoded::Damaged(Some(settings)),
        }
    }
}
