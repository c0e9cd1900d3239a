//! The tile sets of KShisen and KMahjongg, which are read where they lie and never shipped.
//!
//! A set is a `.desktop` file and an SVG drawing, in which each face is an element with a known id.

use super::bitmap::FACE_SIDE;
use super::choice::Families;
use super::decode::{Decoder, Request};
use super::files::has_ending;
use super::plate::{self, Colour};
use super::{Bitmap, SkipReason};
use crate::i18n::excerpt;
use crate::import::to_text;
use std::env;
use std::path::{Path, PathBuf};

/// The size of a face in a set that gives none.
const DEFAULT_FACE_SIZE: FaceSize = FaceSize {
    width: 69.0,
    height: 89.0,
};
/// The id of the element that is a tile without a face.
const BARE_TILE_ID: &str = "TILE_1";
/// The size at which the bare tile is drawn to see its colour.
const SAMPLE_SIDE: u32 = 9;
/// A tile whose red, green and blue all reach this level is much like the game's own.
const IVORY_LEVEL: u8 = 190;

/// The faces whose ids are a prefix and then a rank, counted from 1.
struct Suit {
    prefix: &'static str,
    ranks: u8,
}

const HIGHEST_RANK: u8 = 9;
const ORDINARY_SUITS: [Suit; 5] = [
    Suit {
        prefix: "CHARACTER_",
        ranks: 9,
    },
    Suit {
        prefix: "BAMBOO_",
        ranks: 9,
    },
    Suit {
        prefix: "ROD_",
        ranks: 9,
    },
    Suit {
        prefix: "DRAGON_",
        ranks: 3,
    },
    Suit {
        prefix: "WIND_",
        ranks: 4,
    },
];
const SEASONS: Suit = Suit {
    prefix: "SEASON_",
    ranks: 4,
};
const FLOWERS: Suit = Suit {
    prefix: "FLOWER_",
    ranks: 4,
};

/// What the `.desktop` file of a tile set says.
pub struct TileSet {
    pub name: String,
    /// The name of the drawing, which lies beside the `.desktop` file.
    pub drawing_file: String,
    face_size: FaceSize,
}

/// The proportions of a face, in any unit.
struct FaceSize {
    width: f32,
    height: f32,
}

pub fn is_desktop_file(path: impl AsRef<Path>) -> bool {
    has_ending(path, &["desktop"])
}

/// The folders where the system keeps tile sets, with the player's own first.
pub fn folders() -> Vec<PathBuf> {
    let mut data_folders = Vec::new();
    if let Some(user_folders) = directories::BaseDirs::new() {
        data_folders.push(user_folders.data_dir().to_owned());
    }
    let system_folders = env::var_os("XDG_DATA_DIRS")
        .filter(|folders| !folders.is_empty())
        .unwrap_or("/usr/local/share:/usr/share".into());
    data_folders.extend(env::split_paths(&system_folders));
    data_folders
        .iter()
        .map(|folder| folder.join("kmahjongglib/tilesets"))
        .collect()
}

/// The ids of a set's faces, in the order that the skin gives them.
pub fn face_ids() -> Vec<String> {
    let mut ids = ids_in_turn(&ORDINARY_SUITS);
    // Seasons and flowers come last, since some sets repeat a picture among them.
    ids.extend(ids_in_turn(&[SEASONS, FLOWERS]));
    ids
}

/// The ids of some suits, which take turns so that a small board has some of each.
fn ids_in_turn(suits: &[Suit]) -> Vec<String> {
    let mut ids = Vec::new();
    for rank in 1..=HIGHEST_RANK {
        for suit in suits {
            if rank <= suit.ranks {
                ids.push(format!("{}{rank}", suit.prefix));
            }
        }
    }
    ids
}

/// Finds the flowers and the seasons among the faces of a set, which have these ids.
pub fn families<'a>(ids: impl Iterator<Item = &'a str>) -> Families {
    let mut families = Families::default();
    for (face, id) in ids.enumerate() {
        if id.starts_with(FLOWERS.prefix) {
            families.flowers.push(face);
        } else if id.starts_with(SEASONS.prefix) {
            families.seasons.push(face);
        }
    }
    families
}

/// The colour of a set's tiles, to put under its faces. `None` if it is so like the game's own that
/// the faces need nothing under them.
pub fn plate_colour(drawing: &[u8], decoder: &mut Decoder<'_>) -> Option<Colour> {
    let request = Request::Element {
        id: BARE_TILE_ID.into(),
        width: SAMPLE_SIDE,
        height: SAMPLE_SIDE,
    };
    let tile = decoder.decode(request, drawing).ok()?.pixmap;
    let middle = tile.pixel(SAMPLE_SIDE / 2, SAMPLE_SIDE / 2)?.demultiply();
    let colour = [middle.red(), middle.green(), middle.blue()];
    let is_ivory = colour.iter().all(|&level| level >= IVORY_LEVEL);
    let needs_plate = plate::is_solid(middle.alpha()) && !is_ivory;
    needs_plate.then_some(colour)
}

impl TileSet {
    /// Reads a `.desktop` file. Returns `None` unless it describes a tile set in a known format.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let text = to_text(bytes)?;
        let (_, group) = text.split_once("[KMahjonggTileset]")?;
        if value_of(group, "VersionFormat").is_some_and(|version| version != "1") {
            return None;
        }
        let drawing_file = value_of(group, "FileName")?;
        let name = value_of(group, "Name").unwrap_or(drawing_file);
        Some(Self {
            name: excerpt(name),
            drawing_file: drawing_file.to_owned(),
            face_size: face_size_in(group).unwrap_or(DEFAULT_FACE_SIZE),
        })
    }

    /// Draws the face with this id, on a plate if a colour is given.
    ///
    /// A face that is wholly transparent is not left out: it is the white dragon.
    pub fn face(
        &self,
        id: &str,
        plate_colour: Option<Colour>,
        drawing: &[u8],
        decoder: &mut Decoder<'_>,
    ) -> Result<Bitmap, SkipReason> {
        let FaceSize { width, height } = self.face_size;
        let longer_side = width.max(height);
        let in_pixels = |length: f32| (length / longer_side * FACE_SIDE as f32).ceil() as u32;
        let request = Request::Element {
            id: id.into(),
            width: in_pixels(width),
            height: in_pixels(height),
        };
        let mut face = decoder.decode(request, drawing)?.pixmap;
        if let Some(colour) = plate_colour {
            face = plate::under(&face, colour, 0.0).unwrap_or(face);
        }
        Ok(Bitmap::new(face))
    }
}

/// The value of a key in a `.desktop` file. `group` is the text after a group's heading.
fn value_of<'a>(group: &'a str, wanted_key: &str) -> Option<&'a str> {
    for line in group.lines() {
        let is_next_heading = line.starts_with('[');
        if is_next_heading {
            break;
        }
        if let Some((key, value)) = line.split_once('=')
            && key.trim() == wanted_key
        {
            return Some(value.trim());
        }
    }
    None
}

fn face_size_in(group: &str) -> Option<FaceSize> {
    let length = |key: &str| {
        let length: f32 = value_of(group, key)?.parse().ok()?;
        let is_sensible = (1.0..1e5).contains(&length);
        is_sensible.then_some(length)
    };
    Some(FaceSize {
        width: length("TileFaceWidth")?,
        height: length("TileFaceHeight")?,
    })
}
