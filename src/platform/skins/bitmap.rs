//! A face in pixels.

use super::plate;
use super::thumbnail::{Thumbnail, Tolerance, is_darker_on_tile};
use crate::platform::{pixels, svg};
use resvg::tiny_skia::{IntRect, Pixmap};
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

/// The most pixels along the longer side of a face.
pub const FACE_SIDE: u32 = 256;
/// The size at which the game's own faces are drawn in order to be compared.
const COMPARISON_SIDE: u32 = 64;
/// A pixel that shows darker than this on a tile belongs to the subject, and not to the margin.
const SUBJECT_LEVEL: f32 = 215.0;

/// A face, or a picture of about that size. It is cheap to clone and to compare.
#[derive(Clone)]
pub struct Bitmap {
    shared: Arc<Contents>,
}

struct Contents {
    pixmap: Pixmap,
    thumbnail: Thumbnail,
    /// Stands for the pixels when bitmaps are compared or hashed.
    hash: u64,
}

impl Bitmap {
    /// Makes a face of a picture, which is shrunk if it is too large.
    pub(super) fn new(pixmap: Pixmap) -> Self {
        Self::unshrunk(pixels::shrunk(pixmap, FACE_SIDE))
    }

    pub(super) fn unshrunk(pixmap: Pixmap) -> Self {
        let thumbnail = Thumbnail::of(&pixmap);
        let hash = rustc_hash::FxBuildHasher.hash_one((pixmap.width(), pixmap.data()));
        let contents = Contents {
            pixmap,
            thumbnail,
            hash,
        };
        Self {
            shared: Arc::new(contents),
        }
    }

    /// Makes a face of a picture, on a dark plate if it would vanish on an ivory tile.
    pub(super) fn legible(pixmap: Pixmap) -> Self {
        Self::new(plate::under_pale_art(pixmap))
    }

    /// Draws one of the game's own faces, only well enough to be compared.
    pub(super) fn of_drawing(source: &[u8]) -> Option<Self> {
        let source = str::from_utf8(source).ok()?;
        let pixmap = svg::render(source, COMPARISON_SIDE, COMPARISON_SIDE, f32::min)?;
        Some(Self::new(pixmap))
    }

    pub fn pixmap(&self) -> &Pixmap {
        &self.shared.pixmap
    }

    /// The picture without its margin, whether that is transparent or white.
    pub(super) fn cropped_to_subject(&self) -> Self {
        let pixmap = self.pixmap();
        match subject_bounds(pixmap).and_then(|bounds| pixmap.clone_rect(bounds)) {
            Some(subject) => Self::new(subject),
            None => self.clone(),
        }
    }

    /// Whether the two could not be told apart on small tiles, being the same but for noise or
    /// brightness.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.is_within(
            Tolerance {
                levels: 32.0,
                outliers: 3,
            },
            other,
        )
    }

    /// Whether the two are roughly alike. This is looser than [`Self::looks_like`], for where
    /// leaving a picture out costs nothing.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        self.is_within(
            Tolerance {
                levels: 56.0,
                outliers: 100,
            },
            other,
        )
    }

    fn is_within(&self, tolerance: Tolerance, other: &Self) -> bool {
        self.shared
            .thumbnail
            .matches(&other.shared.thumbnail, tolerance)
    }
}

/// The smallest rectangle that holds all of a picture's subject, or `None` if it has none.
fn subject_bounds(pixmap: &Pixmap) -> Option<IntRect> {
    let width = pixmap.width() as i32;
    let mut left = i32::MAX;
    let mut top = i32::MAX;
    let mut right = 0;
    let mut bottom = 0;
    for (i, &pixel) in pixels::of(pixmap).iter().enumerate() {
        if is_darker_on_tile(pixel, SUBJECT_LEVEL) {
            let x = i as i32 % width;
            let y = i as i32 / width;
            left = left.min(x);
            top = top.min(y);
            right = right.max(x + 1);
            bottom = bottom.max(y + 1);
        }
    }
    IntRect::from_ltrb(left, top, right, bottom)
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        self.shared.hash == other.shared.hash
    }
}

impl Eq for Bitmap {}

impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shared.hash.hash(state);
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pixmap = self.pixmap();
        write!(formatter, "Bitmap({}x{})", pixmap.width(), pixmap.height())
    }
}
