//! A face in pixels, and whether two of them look alike.

use crate::platform::{pixels, svg};
use resvg::tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

/// The longer side of a face.
pub const SIDE: u32 = 256;
/// Faces are compared at about the size of the smallest tiles.
const THUMBNAIL: u32 = 32;
const TILE_COLOUR: [f32; 3] = [253.0, 248.0, 235.0];
/// What pale art is put on.
const SLATE: [u8; 3] = [0x2f, 0x43, 0x5a];

/// Cheap to clone and to compare.
#[derive(Clone)]
pub struct Bitmap(Arc<Inner>);

struct Inner {
    pixmap: Pixmap,
    thumbnail: Vec<[u8; 4]>,
    hash: u64,
}

impl Bitmap {
    /// Art that would vanish on an ivory tile is put on a dark plate.
    pub(super) fn legible(pixmap: Pixmap) -> Self {
        let plated = is_pale(&pixmap)
            .then(|| on_plate(&pixmap, SLATE, 0.1))
            .flatten();
        Self::new(plated.unwrap_or(pixmap))
    }

    pub(super) fn new(pixmap: Pixmap) -> Self {
        let pixmap = pixels::shrunk(pixmap, SIDE);
        let mut thumbnail = vec![[0; 4]; (THUMBNAIL * THUMBNAIL) as usize];
        if let Some(small) = pixels::fitted(&pixmap, THUMBNAIL, THUMBNAIL) {
            let (left, top) = (
                (THUMBNAIL - small.width()) / 2,
                (THUMBNAIL - small.height()) / 2,
            );
            for (at, pixel) in (0..).zip(small.data().as_chunks().0) {
                thumbnail[((top + at / small.width()) * THUMBNAIL + left + at % small.width())
                    as usize] = *pixel;
            }
        }
        let hash = rustc_hash::FxBuildHasher.hash_one((pixmap.width(), pixmap.data()));
        Self(Arc::new(Inner {
            pixmap,
            thumbnail,
            hash,
        }))
    }

    /// One of the game's own faces, drawn only well enough to be compared.
    pub(super) fn of_drawing(source: &[u8]) -> Option<Self> {
        svg::render(str::from_utf8(source).ok()?, 64, 64, f32::min).map(Self::new)
    }

    pub fn pixmap(&self) -> &Pixmap {
        &self.0.pixmap
    }

    /// Without its margin, whether that is transparent or white.
    pub(super) fn cropped_to_subject(&self) -> Self {
        let (pixmap, width) = (self.pixmap(), self.pixmap().width() as i32);
        let is_subject = |pixel: &[u8; 4]| on_tile(*pixel, 1.0).iter().any(|&level| level < 215.0);
        let subject = (0..)
            .zip(pixmap.data().as_chunks().0)
            .filter(|(_, pixel)| is_subject(pixel));
        let [left, top, right, bottom] =
            subject.fold([i32::MAX, i32::MAX, 0, 0], |[l, t, r, b], (at, _)| {
                [
                    l.min(at % width),
                    t.min(at / width),
                    r.max(at % width + 1),
                    b.max(at / width + 1),
                ]
            });
        let part =
            IntRect::from_ltrb(left, top, right, bottom).and_then(|part| pixmap.clone_rect(part));
        part.map_or_else(|| self.clone(), Self::new)
    }

    /// Whether the two could not be told apart on small tiles: the same but for noise or brightness.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.differs_at_most(other, 32.0, 3)
    }

    /// A wider net, for where leaving a picture out costs nothing.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        self.differs_at_most(other, 56.0, 100)
    }

    /// In at most `pixels` of the thumbnail by more than `levels`.
    fn differs_at_most(&self, other: &Self, levels: f32, pixels: usize) -> bool {
        let (ours, theirs) = (&self.0.thumbnail, &other.0.thumbnail);
        let agree = |gain: f32, levels: f32| {
            let is_far = |(a, b): &(&[u8; 4], &[u8; 4])| {
                on_tile(**a, gain)
                    .iter()
                    .zip(on_tile(**b, 1.0))
                    .any(|(a, b)| (a - b).abs() > levels)
            };
            ours.iter().zip(theirs).filter(is_far).nth(pixels).is_none()
        };
        let light = |pixels: &[[u8; 4]]| {
            pixels
                .iter()
                .flat_map(|pixel| &pixel[..3])
                .map(|&level| u32::from(level))
                .sum::<u32>() as f32
                + 1.0
        };
        // Another brightness must explain the difference well, or it would pass for another hue.
        agree(1.0, levels) || agree((light(theirs) / light(ours)).clamp(0.8, 1.25), 0.6 * levels)
    }
}

/// A premultiplied pixel, made brighter by `gain`, as it shows on a tile.
fn on_tile(pixel: [u8; 4], gain: f32) -> [f32; 3] {
    let alpha = f32::from(pixel[3]);
    std::array::from_fn(|at| {
        (f32::from(pixel[at]) * gain).min(alpha) + TILE_COLOUR[at] * (1.0 - alpha / 255.0)
    })
}

/// Whether a cut-out has next to nothing that stands out against a tile.
fn is_pale(pixmap: &Pixmap) -> bool {
    let (pixels, _) = pixmap.data().as_chunks::<4>();
    let solid = pixels.iter().filter(|pixel| pixel[3] > 127);
    let stands_out = |pixel: &&[u8; 4]| on_tile(**pixel, 1.0).iter().any(|&level| level < 185.0);
    let (count, dark) = (solid.clone().count(), solid.filter(stands_out).count());
    count > 0 && count * 20 < pixels.len() * 19 && dark * 14 < count
}

/// On a rounded plate, with `margin` of its width free on each side.
pub(super) fn on_plate(art: &Pixmap, [r, g, b]: [u8; 3], margin: f32) -> Option<Pixmap> {
    let art = pixels::fitted(art, SIDE, SIDE)?;
    let pad = (art.width().max(art.height()) as f32 * margin) as u32;
    let (width, height) = (art.width() + 2 * pad, art.height() + 2 * pad);
    let plate =
        format!(r#"<rect width="{width}" height="{height}" rx="28" fill="rgb({r},{g},{b})"/>"#);
    let mut plate = svg::render(
        &svg::document(width as f32, height as f32, &plate),
        width,
        height,
        f32::min,
    )?;
    plate.draw_pixmap(
        pad as i32,
        pad as i32,
        art.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
    Some(plate)
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        self.0.hash == other.0.hash
    }
}

impl Eq for Bitmap {}

impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash.hash(state);
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Bitmap({}x{})",
            self.pixmap().width(),
            self.pixmap().height()
        )
    }
}
