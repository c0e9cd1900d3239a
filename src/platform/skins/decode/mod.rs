//! Draws a player's pictures in a second process, so that no file can crash the game, hang it or
//! use up its memory.
//!
//! A small file can take any amount of time or memory to draw, and a thread cannot be stopped. So a
//! `Decoder` starts a second copy of the program, the *worker*, with the hidden subcommand
//! `decode-pictures`. The two talk through the worker's standard input and output. Each message is
//! a line of JSON, followed by the bytes that it announces.
//!
//! The game kills the worker when the job is dropped. The worker ends itself at the limits on time
//! and memory, and when the game has gone. The game starts another for the next picture.
//! The section "Limits" of `docs/skins.md` gives both limits.
//!
//! | Module | Runs in | Job |
//! |---|---|---|
//! | `decoder` | The game | Starts the worker, asks it for pictures, and stops it |
//! | `protocol` | Both | The messages |
//! | `worker` | The worker | Answers requests, and watches its time and memory |
//! | `raster`, `vector` | The worker | Draw the two sorts of picture |

mod decoder;
mod protocol;
mod raster;
mod vector;
mod worker;

pub(super) use decoder::Decoder;
pub(super) use protocol::{Decoded, Request};
pub use worker::serve;

use super::SkipReason;
use super::files::read_file;
use crate::i18n::{Phrase, t};
use crate::platform::svg;
use crate::solver::Cancel;
use crate::store::name_of;
use image::RgbaImage;
use std::path::{Path, PathBuf};

/// The hidden subcommand that calls [`serve`].
pub const SUBCOMMAND: &str = "decode-pictures";

/// The path of the running program, by which a worker can be started.
pub fn this_program() -> PathBuf {
    // This name still works after an upgrade has replaced the file.
    let by_process = Path::new("/proc/self/exe");
    if by_process.exists() {
        return by_process.into();
    }
    std::env::current_exe()
        .inspect_err(|error| log::warn!("cannot find the running program: {error}"))
        .unwrap_or_default()
}

/// Reads one of the player's pictures, at about the size of a face. `program` is the game's own
/// executable.
pub fn picture(path: &Path, program: &Path, cancel: &Cancel) -> Result<RgbaImage, Phrase> {
    let refusal = |reason: SkipReason| t!("error-in-file", file = name_of(path), problem = reason);
    let bytes = read_file(path).map_err(refusal)?;
    let mut decoder = Decoder::new(program, cancel)?;
    let pixmap = decoder
        .decode_file(Request::Face, &name_of(path), &bytes)
        .map_err(refusal)?
        .pixmap;
    RgbaImage::from_raw(pixmap.width(), pixmap.height(), svg::rgba(&pixmap))
        .ok_or_else(|| refusal(SkipReason::Broken))
}
