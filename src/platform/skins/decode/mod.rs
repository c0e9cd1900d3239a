//! A player's pictures are drawn by a second copy of the program, which can be stopped. So no file,
//! whatever is in it, can crash the game, hang it or use up its memory.
//!
//! Each message either way is a line of JSON, and then the bytes that it announces.

mod raster;
mod vector;
mod worker;

pub use worker::serve;

use super::{SkinError, SkipReason};
use crate::solver::Cancel;
use resvg::tiny_skia::{IntSize, Pixmap};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The hidden subcommand that calls [`serve`].
pub const SUBCOMMAND: &str = "decode-pictures";
const TIME_LIMIT: Duration = Duration::from_millis(1800);
const LOOK_FOR_CANCEL_EVERY: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Request {
    /// The file, fitted to a face.
    Face,
    /// The file, large enough to be cut into faces.
    Sheet,
    /// One element of the file, stretched to this size. With no bytes, of the same file as before.
    Element { id: String, width: u32, height: u32 },
}

#[derive(Serialize, Deserialize)]
struct Sizes {
    drawn: (u32, u32),
    natural: (u32, u32),
}

pub(super) struct Decoded {
    pub pixmap: Pixmap,
    /// The size that the file gives itself.
    pub natural_size: (u32, u32),
}

type Reply = Result<Decoded, SkipReason>;

pub(super) struct Decoder<'a> {
    program: &'a Path,
    cancel: &'a Cancel,
    worker: Option<Worker>,
}

struct Worker {
    process: Child,
    requests: ChildStdin,
    replies: mpsc::Receiver<Reply>,
    /// Whether it still has the file of the last request for an element.
    has_file: bool,
}

/// The running program, for [`Decoder::new`].
pub fn this_program() -> PathBuf {
    // This name still works after an upgrade has replaced the file.
    let by_process = Path::new("/proc/self/exe");
    if by_process.exists() {
        by_process.into()
    } else {
        std::env::current_exe().unwrap_or_default()
    }
}

impl<'a> Decoder<'a> {
    pub fn new(program: &'a Path, cancel: &'a Cancel) -> Result<Self, SkinError> {
        let worker =
            Worker::start(program).map_err(|error| SkinError::NoDecoder(error.to_string()))?;
        Ok(Self {
            program,
            cancel,
            worker: Some(worker),
        })
    }

    pub fn decode(&mut self, request: Request, bytes: &[u8]) -> Reply {
        let deadline = Instant::now() + TIME_LIMIT;
        let worker = self
            .worker
            .take()
            .or_else(|| Worker::start(self.program).ok());
        let mut worker = worker.ok_or(SkipReason::Broken)?;
        let is_element = matches!(request, Request::Element { .. });
        let bytes = if std::mem::replace(&mut worker.has_file, is_element) && is_element {
            &[]
        } else {
            bytes
        };
        send(&mut worker.requests, &request, bytes).map_err(|_| SkipReason::Broken)?;
        while !self.cancel.is_set() && Instant::now() < deadline {
            match worker.replies.recv_timeout(LOOK_FOR_CANCEL_EVERY) {
                Ok(reply) => {
                    self.worker = Some(worker);
                    return reply;
                }
                Err(RecvTimeoutError::Timeout) => {}
                // It ran out of memory or of stack.
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Err(SkipReason::TooCostly)
    }
}

impl Worker {
    fn start(program: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        command
            .arg(SUBCOMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = command.spawn()?;
        let (requests, output) = process
            .stdin
            .take()
            .zip(process.stdout.take())
            .ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::channel();
        let worker = Self {
            process,
            requests,
            replies,
            has_file: false,
        };
        std::thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            while let Some((sizes, bytes)) = receive::<Result<Sizes, SkipReason>>(&mut output) {
                _ = sender.send(sizes.and_then(
                    |Sizes {
                         drawn: (width, height),
                         natural,
                     }| {
                        let pixmap = IntSize::from_wh(width, height)
                            .and_then(|size| Pixmap::from_vec(bytes, size));
                        Ok(Decoded {
                            pixmap: pixmap.ok_or(SkipReason::Broken)?,
                            natural_size: natural,
                        })
                    },
                ));
            }
        })?;
        Ok(worker)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn send(to: &mut impl Write, header: &impl Serialize, bytes: &[u8]) -> io::Result<()> {
    writeln!(to, "{}", serde_json::to_string(&(header, bytes.len()))?)?;
    to.write_all(bytes)?;
    to.flush()
}

/// `None` once the other side has gone.
fn receive<T: DeserializeOwned>(from: &mut impl BufRead) -> Option<(T, Vec<u8>)> {
    let (mut line, mut bytes) = (String::new(), Vec::new());
    from.read_line(&mut line).ok()?;
    let (header, length): (T, u64) = serde_json::from_str(&line).ok()?;
    (from.take(length).read_to_end(&mut bytes).ok()? as u64 == length).then_some((header, bytes))
}

/// One picture of the player's, no larger than a face.
pub fn picture(
    path: &Path,
    program: &Path,
    cancel: &Cancel,
) -> Result<image::RgbaImage, crate::i18n::Phrase> {
    let refusal = |reason: SkipReason| {
        crate::i18n::t!(
            "error-in-file",
            file = crate::platform::files::name_of(path),
            problem = reason
        )
    };
    let bytes = super::files::read_file(path).map_err(refusal)?;
    let pixmap = Decoder::new(program, cancel)?
        .decode(Request::Face, &bytes)
        .map_err(refusal)?
        .pixmap;
    image::RgbaImage::from_raw(
        pixmap.width(),
        pixmap.height(),
        crate::platform::svg::rgba(&pixmap),
    )
    .ok_or_else(|| refusal(SkipReason::Broken))
}
