//! The messages between the game and the worker.
//!
//! A message is a line of JSON, which holds a header and a length, and then that many bytes. The
//! bytes of a request are a file, and those of a reply are premultiplied pixels.

use crate::platform::pixels::pixmap_from_bytes;
use crate::platform::skins::SkipReason;
use crate::platform::skins::size::PixelSize;
use resvg::tiny_skia::Pixmap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, Read, Write};

/// What the worker is asked to draw of a file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Request {
    /// The whole file, at about the size of a face.
    Face,
    /// The whole file, large enough to be cut into faces.
    Sheet,
    /// One element of an SVG file, stretched to this size. A request without bytes means the same
    /// file as before.
    Element { id: String, width: u32, height: u32 },
}

/// A picture that has been drawn.
pub struct Decoded {
    pub pixmap: Pixmap,
    /// The size that the file gives itself.
    pub natural_size: PixelSize,
}

/// The worker's answer to a request.
pub type Reply = Result<Decoded, SkipReason>;

/// A message that has been received.
pub struct Message<Header> {
    pub header: Header,
    pub bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Sizes {
    drawn: PixelSize,
    natural: PixelSize,
}

type ReplyHeader = Result<Sizes, SkipReason>;

pub fn send_request(pipe: &mut impl Write, request: &Request, file: &[u8]) -> io::Result<()> {
    send(pipe, request, file)
}

/// Waits for the next request. Returns `None` once the game has gone.
pub fn receive_request(pipe: &mut impl BufRead) -> Option<Message<Request>> {
    receive(pipe)
}

pub fn send_reply(pipe: &mut impl Write, reply: Reply) -> io::Result<()> {
    match reply {
        Ok(decoded) => {
            let sizes = Sizes {
                drawn: PixelSize::of(&decoded.pixmap),
                natural: decoded.natural_size,
            };
            send(pipe, &ReplyHeader::Ok(sizes), decoded.pixmap.data())
        }
        Err(reason) => send(pipe, &ReplyHeader::Err(reason), &[]),
    }
}

/// Waits for the next reply. Returns `None` once the worker has gone.
pub fn receive_reply(pipe: &mut impl BufRead) -> Option<Reply> {
    receive(pipe).map(unpack_reply)
}

fn unpack_reply(message: Message<ReplyHeader>) -> Reply {
    let Sizes { drawn, natural } = message.header?;
    let pixmap = pixmap_from_bytes(message.bytes, drawn.width, drawn.height);
    Ok(Decoded {
        pixmap: pixmap.ok_or(SkipReason::Broken)?,
        natural_size: natural,
    })
}

fn send(pipe: &mut impl Write, header: &impl Serialize, bytes: &[u8]) -> io::Result<()> {
    let line = serde_json::to_string(&(header, bytes.len()))?;
    writeln!(pipe, "{line}")?;
    pipe.write_all(bytes)?;
    pipe.flush()
}

fn receive<Header: DeserializeOwned>(pipe: &mut impl BufRead) -> Option<Message<Header>> {
    let mut line = String::new();
    pipe.read_line(&mut line).ok()?;
    let (header, length): (Header, u64) = serde_json::from_str(&line).ok()?;
    let mut bytes = Vec::new();
    pipe.take(length).read_to_end(&mut bytes).ok()?;
    let is_complete = bytes.len() as u64 == length;
    is_complete.then_some(Message { header, bytes })
}
