//! A picture of the player's, to lie behind the boards. The game keeps a copy of its own, as a PNG.

use super::decode::{Decoder, Request};
use super::files::read_file;
use super::{Bitmap, SkipReason};
use crate::i18n::{Phrase, t};
use crate::platform::pixels;
use crate::solver::Cancel;
use crate::store::name_of;
use resvg::tiny_skia::Pixmap;
use std::path::Path;

/// The most pixels along the longer side of the copy, which bounds the memory that it takes.
const LONGEST_SIDE: u32 = 1920;

/// A picture that has been chosen, and the file to keep of it.
pub struct ChosenBackground {
    pub picture: Bitmap,
    pub png: Vec<u8>,
}

impl ChosenBackground {
    /// Reads a picture of any format. `program` is the game's own executable.
    pub fn read(path: &Path, program: &Path, cancel: &Cancel) -> Result<Self, Phrase> {
        let name = name_of(path);
        let refusal =
            |reason: SkipReason| t!("error-in-file", file = name.clone(), problem = reason);
        let bytes = read_file(path).map_err(refusal)?;
        let mut decoder = Decoder::new(program, cancel)?;
        let decoded = decoder
            .decode_file(Request::Sheet, &name, &bytes)
            .map_err(refusal)?;
        let pixmap = pixels::shrunk(decoded.pixmap, LONGEST_SIDE);
        let png = pixmap
            .encode_png()
            .map_err(|_| refusal(SkipReason::Broken))?;
        Ok(Self {
            picture: Bitmap::unshrunk(pixmap),
            png,
        })
    }
}

/// Reads the game's copy.
pub fn kept_background(png: &[u8]) -> Option<Bitmap> {
    let image = image::load_from_memory(png).ok()?.into_rgba8();
    let pixmap: Pixmap = pixels::premultiplied(image)?;
    Some(Bitmap::unshrunk(pixels::shrunk(pixmap, LONGEST_SIDE)))
}
