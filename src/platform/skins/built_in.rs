//! The skins that come with the game. Each lists its most distinct faces first, for small boards.

use super::Face;
use crate::i18n::{Phrase, t};
use crate::rules::MAX_KINDS;
use include_dir::{Dir, include_dir};
use twemoji_assets::svg::SvgTwemojiAsset;

pub const IDS: [&str; 5] = ["garden", "animals", "food", "mahjong", "contrast"];

/// These always begin with their first faces: the standard set, and the plainest shapes.
pub const IN_FIXED_ORDER: [&str; 2] = ["mahjong", "contrast"];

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

/// What makes up the number where a skin runs short.
pub fn fillers() -> impl Iterator<Item = Face> {
    ANIMALS.into_iter().chain(FOOD).map(emoji_face)
}

pub fn faces(id: &str) -> Option<Vec<Face>> {
    match id {
        "animals" => Some(ANIMALS.map(emoji_face).into()),
        "food" => Some(FOOD.map(emoji_face).into()),
        _ => {
            let mut files: Vec<_> = DRAWN
                .dirs()
                .find(|folder| folder.path() == id)?
                .files()
                .collect();
            files.sort_by_key(|file| file.path());
            Some(
                files
                    .into_iter()
                    .map(|file| Face::Drawing(file.contents()))
                    .collect(),
            )
        }
    }
}

/// The places of the flowers and of the seasons among a skin's faces.
pub fn families(id: &str) -> [Vec<usize>; 2] {
    if id == "mahjong" {
        [vec![4, 36, 37, 40], vec![14, 38, 39, 41]]
    } else {
        Default::default()
    }
}

/// An emoji stands for itself, since a screen reader knows it in every language.
pub fn name(id: &str, index: usize) -> Option<Phrase> {
    let emoji =
        |faces: &[&SvgTwemojiAsset]| faces.get(index).map(|face| face.emoji.to_owned().into());
    match id {
        "animals" => emoji(&ANIMALS),
        "food" => emoji(&FOOD),
        "garden" | "mahjong" => {
            let prefix = format!("{:02}-", index + 1);
            let stem = DRAWN
                .get_dir(id)?
                .files()
                .find_map(|file| file.path().file_stem()?.to_str()?.strip_prefix(&prefix))?;
            Some(
                match stem
                    .rsplit_once('-')
                    .and_then(|(suit, number)| Some((suit, number.parse::<u8>().ok()?)))
                {
                    Some(("dots", number)) => t!("face-dots", number = number),
                    Some(("bamboo", number)) => t!("face-bamboos", number = number),
                    Some((_, number)) => t!("face-characters", number = number),
                    None => Phrase::keyed(format!("face-{stem}")),
                },
            )
        }
        _ => None,
    }
}
