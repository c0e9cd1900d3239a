//! A picture that could become one of a skin's faces.

use super::decode::Decoded;
use super::files::has_ending;
use super::size::PixelSize;
use super::{Bitmap, Photo, SkipReason};
use crate::i18n::{Phrase, excerpt, t};

/// A picture that a scan has found, or a file that it could not use.
#[derive(Debug, Clone)]
pub struct Candidate {
    /// What the player is shown: the name of a file, a sheet's cell or a tile set's element.
    pub name: String,
    /// The picture, unless it is blank or could not be drawn.
    pub face: Option<Bitmap>,
    /// Why the picture is left out. `None` if it is kept.
    pub reason: Option<SkipReason>,
    /// All of the picture, if it is a photo. The face is then a square from it.
    pub photo: Option<Photo>,
    /// The size of the picture before it was fitted to a face. It is zero where there is none.
    pub(super) natural_size: PixelSize,
    /// Whether the picture was cut from a sheet.
    pub(super) is_cell: bool,
}

impl Candidate {
    /// A candidate with no natural size, which is kept if it has a face.
    pub(super) fn new(name: &str, face: Result<Bitmap, SkipReason>) -> Self {
        let reason = face.as_ref().err().cloned();
        Self {
            name: excerpt(name),
            face: face.ok(),
            reason,
            photo: None,
            natural_size: PixelSize::default(),
            is_cell: false,
        }
    }

    /// A candidate for a whole file of pixels. A photo is cut to a square.
    pub(super) fn of_file(name: &str, decoded: Result<Decoded, SkipReason>) -> Self {
        if let Ok(decoded) = &decoded
            && !has_ending(name, &["svg", "svgz"])
            && let Some(photo) = Photo::of(decoded)
        {
            return Self {
                natural_size: decoded.natural_size,
                photo: Some(photo.clone()),
                ..Self::new(name, photo.face().ok_or(SkipReason::Broken))
            };
        }
        Self::of_decoded(name, decoded)
    }

    /// A candidate for all of a picture.
    pub(super) fn of_decoded(name: &str, decoded: Result<Decoded, SkipReason>) -> Self {
        let Decoded {
            pixmap,
            natural_size,
        } = match decoded {
            Ok(decoded) => decoded,
            Err(reason) => return Self::new(name, Err(reason)),
        };
        let is_visible = pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0);
        let face = if is_visible {
            Ok(Bitmap::legible(pixmap))
        } else {
            Err(SkipReason::Blank)
        };
        Self {
            natural_size,
            ..Self::new(name, face)
        }
    }

    /// Whether the picture is ticked, to become a face.
    pub fn is_kept(&self) -> bool {
        self.reason.is_none()
    }

    /// A message that names the picture and says why it is left out. `None` if it is kept.
    pub fn complaint(&self) -> Option<Phrase> {
        let reason = self.reason.clone()?;
        Some(t!(
            "error-in-file",
            file = self.name.clone(),
            problem = reason
        ))
    }

    pub(super) fn looks_like(&self, other: &Self) -> bool {
        match (&self.face, &other.face) {
            (Some(ours), Some(theirs)) => ours.looks_like(theirs),
            _ => false,
        }
    }
}
