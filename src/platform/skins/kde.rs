//! The tile sets of KShisen and KMahjongg. They are read where the system has them, and never shipped.

use super::bitmap::{SIDE, on_plate};
use super::decode::{Decoder, Request};
use super::{Bitmap, SkipReason};
use crate::i18n::excerpt;
use crate::rules::text::unicode;
use resvg::tiny_skia::Pixmap;
use std::env;
use std::path::PathBuf;

/// A `.desktop` file.
pub struct TileSet {
    pub name: String,
    /// The drawing beside it.
    pub file: String,
    face_size: (f32, f32),
}

/// Where the system keeps them, the player's own first.
pub fn folders() -> Vec<PathBuf> {
    let own = directories::BaseDirs::new().map(|dirs| dirs.data_dir().to_owned());
    let shared = env::var_os("XDG_DATA_DIRS").filter(|dirs| !dirs.is_empty());
    let shared = shared.unwrap_or("/usr/local/share:/usr/share".into());
    own.into_iter()
        .chain(env::split_paths(&shared))
        .map(|data| data.join("kmahjongglib/tilesets"))
        .collect()
}

/// The ids of the faces. The suits take turns, so that a small board has some of each, and seasons
/// and flowers come last, since some sets repeat a picture among them.
pub fn elements() -> Vec<String> {
    let in_turn = |suits: &'static [(&str, u8)]| {
        let ranks =
            (1..=9).flat_map(move |rank| suits.iter().map(move |&(suit, most)| (suit, rank, most)));
        ranks
            .filter(|(_, rank, most)| rank <= most)
            .map(|(suit, rank, _)| format!("{suit}_{rank}"))
    };
    let suits = in_turn(&[
        ("CHARACTER", 9),
        ("BAMBOO", 9),
        ("ROD", 9),
        ("DRAGON", 3),
        ("WIND", 4),
    ]);
    suits
        .chain(in_turn(&[("SEASON", 4), ("FLOWER", 4)]))
        .collect()
}

impl TileSet {
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let text = unicode(bytes)?;
        let (_, group) = text.split_once("[KMahjonggTileset]")?;
        let entries = || {
            group
                .lines()
                .take_while(|line| !line.starts_with('['))
                .filter_map(|line| line.split_once('='))
        };
        let value = |key: &str| {
            entries()
                .find(|entry| entry.0.trim() == key)
                .map(|entry| entry.1.trim())
        };
        let length = |key: &str| {
            value(key)?
                .parse::<f32>()
                .ok()
                .filter(|length| (1.0..1e5).contains(length))
        };
        value("VersionFormat")
            .is_none_or(|version| version == "1")
            .then_some(())?;
        let file = value("FileName")?.to_owned();
        let face_size = length("TileFaceWidth")
            .zip(length("TileFaceHeight"))
            .unwrap_or((69.0, 89.0));
        Some(Self {
            name: excerpt(value("Name").unwrap_or(&file)),
            file,
            face_size,
        })
    }

    /// The colour of the set's tiles, unless it is so like ours that the faces need nothing under them.
    pub fn plate(&self, drawing: &[u8], decoder: &mut Decoder<'_>) -> Option<[u8; 3]> {
        let request = Request::Element {
            id: "TILE_1".into(),
            width: 9,
            height: 9,
        };
        let middle = decoder
            .decode(request, drawing)
            .ok()?
            .pixmap
            .pixel(4, 4)?
            .demultiply();
        let colour = [middle.red(), middle.green(), middle.blue()];
        (middle.alpha() > 127 && colour.iter().any(|&level| level < 190)).then_some(colour)
    }

    /// A face that is wholly transparent is a tile all the same: the white dragon.
    pub fn face(
        &self,
        id: &str,
        plate: Option<[u8; 3]>,
        drawing: &[u8],
        decoder: &mut Decoder<'_>,
    ) -> Result<Bitmap, SkipReason> {
        let (width, height) = self.face_size;
        let pixels = |length: f32| (length / width.max(height) * SIDE as f32).ceil() as u32;
        let request = Request::Element {
            id: id.into(),
            width: pixels(width),
            height: pixels(height),
        };
        let face: Pixmap = decoder.decode(request, drawing)?.pixmap;
        Ok(Bitmap::new(
            plate
                .and_then(|colour| on_plate(&face, colour, 0.0))
                .unwrap_or(face),
        ))
    }
}

/// The places of the flowers and of the seasons among the faces of a set, which have these ids.
pub fn families<'a>(ids: impl Iterator<Item = &'a str> + Clone) -> [Vec<usize>; 2] {
    ["FLOWER_", "SEASON_"].map(|suit| {
        ids.clone()
            .enumerate()
            .filter(|(_, id)| id.starts_with(suit))
            .map(|(at, _)| at)
            .collect()
    })
}
