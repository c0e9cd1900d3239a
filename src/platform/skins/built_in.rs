//! The skins that come with the game. Each lists its most distinct faces first, for small boards.

use super::Face;
use super::choice::Families;
use crate::i18n::{Phrase, t};
use crate::rules::MAX_KINDS;
use include_dir::{Dir, include_dir};
use twemoji_assets::svg::SvgTwemojiAsset;

/// The skin that is used where the settings name none.
pub const DEFAULT_ID: &str = "garden";

/// The ids of the skins that come with the game.
pub const IDS: [&str; 5] = [DEFAULT_ID, "animals", "food", "mahjong", "contrast"];

/// The skins whose boards always use their first faces, which are the standard Mahjong set and the
/// plainest shapes.
pub const IN_FIXED_ORDER: [&str; 2] = ["mahjong", "contrast"];

/// The skins that are not emoji: a folder each, with files named like `01-lantern.svg`.
static DRAWN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/skins");

macro_rules! emoji {
    ($($emoji:tt)*) => { [$(twemoji_assets::svg_twemoji_asset!($emoji)),*] };
}

static ANIMALS: [&SvgTwemojiAsset; MAX_KINDS] = emoji! {
    "🐸" "🦊" "🐳" "🐷" "🐼" "🐙" "🐥" "🐞" "🦉" "🐘" "🦋" "🐢" "🦩" "🐝" "🦀" "🦄"
    "🐠" "🐧" "🦜" "🦁" "🐌" "🐰" "🦚" "🐵" "🦒" "🪼" "🦇" "🐛" "🦕" "🐿" "🦓" "🦐"
    "🐬" "🐶" "🦆" "🐜" "🐯" "🦑" "🐍" "🐨" "🐦" "🐴" "🦔" "🐊" "🐄" "🐱" "🐪" "🦈"
    "🦃" "🦌" "🪲" "🐡" "🦞" "🦥" "🦍" "🐲" "🦨" "🦘" "🪱" "🦧" "🦭" "🦂" "🐟" "🦝"
};

static FOOD: [&SvgTwemojiAsset; 48] = emoji! {
    "🍎" "🥦" "🍇" "🧀" "🍩" "🥕" "🍉" "🫐" "🍍" "🍄" "🍆" "🍔" "🥑" "🍒" "🧁" "🍳"
    "🍊" "🍫" "🌽" "🍡" "🍕" "🥥" "🍐" "🌶" "🥨" "🍧" "🍓" "🍌" "🍗" "🍋" "🍣" "🧋"
    "🍭" "🥝" "🍟" "🍑" "🍵" "🍪" "🍬" "🥐" "🫛" "🍮" "🍠" "🍜" "🌭" "🥮" "🍿" "🍤"
};

fn emoji_face(emoji: &'static SvgTwemojiAsset) -> Face {
    Face::Drawing(emoji.as_bytes())
}

/// The faces that make up the number where a skin has too few.
pub fn fillers() -> impl Iterator<Item = Face> {
    ANIMALS.into_iter().chain(FOOD).map(emoji_face)
}

/// The faces of a built-in skin, or `None` if no such skin has this id.
pub fn faces(id: &str) -> Option<Vec<Face>> {
    match id {
        "animals" => Some(ANIMALS.map(emoji_face).into()),
        "food" => Some(FOOD.map(emoji_face).into()),
        _ => drawn_faces(id),
    }
}

fn drawn_faces(id: &str) -> Option<Vec<Face>> {
    let folder = DRAWN.dirs().find(|folder| folder.path() == id)?;
    let mut files: Vec<_> = folder.files().collect();
    files.sort_by_key(|file| file.path());
    let faces = files.into_iter().map(|file| Face::Drawing(file.contents()));
    Some(faces.collect())
}

/// Which faces of a built-in skin are flowers and seasons.
pub fn families(id: &str) -> Families {
    if id != "mahjong" {
        return Families::default();
    }
    Families {
        flowers: vec![4, 36, 37, 40],
        seasons: vec![14, 38, 39, 41],
    }
}

/// What a screen reader calls a face of a built-in skin, if the face has a name.
pub fn name(id: &str, index: usize) -> Option<Phrase> {
    match id {
        "animals" => emoji_name(&ANIMALS, index),
        "food" => emoji_name(&FOOD, index),
        "garden" | "mahjong" => subject_of_file(id, index).map(subject_name),
        _ => None,
    }
}

/// An emoji is its own name, since a screen reader knows it in every language.
fn emoji_name(faces: &[&SvgTwemojiAsset], index: usize) -> Option<Phrase> {
    let face = faces.get(index)?;
    Some(face.emoji.to_owned().into())
}

/// What a face's file is called after its number: `dots-3` for `08-dots-3.svg`.
fn subject_of_file(id: &str, index: usize) -> Option<&'static str> {
    let number_prefix = format!("{:02}-", index + 1);
    DRAWN.get_dir(id)?.files().find_map(|file| {
        let stem = file.path().file_stem()?.to_str()?;
        stem.strip_prefix(&number_prefix)
    })
}

/// The name of a subject. The numbered tiles of a Mahjong suit share one message.
fn subject_name(subject: &str) -> Phrase {
    if let Some((suit, number)) = subject.rsplit_once('-')
        && let Ok(number) = number.parse::<u8>()
    {
        return match suit {
            "dots" => t!("face-dots", number = number),
            "bamboo" => t!("face-bamboos", number = number),
            _ => t!("face-characters", number = number),
        };
    }
    Phrase::keyed(format!("face-{subject}"))
}
