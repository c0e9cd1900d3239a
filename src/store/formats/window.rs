//! `window.json`, in format 1.

use super::{Decoded, Format, json};
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 1;
/// A window with a longer side than this could not be drawn.
const LONGEST_SIDE: u16 = 8192;

/// How the window was last shown, in logical pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Placement {
    /// The window's width and height when it is neither maximised nor full screen.
    pub size: (f32, f32),
    /// The width and height of the monitor on which it had that size.
    pub monitor: (f32, f32),
    pub is_maximized: bool,
    pub is_full_screen: bool,
}

#[derive(Serialize, Deserialize)]
struct WindowV1 {
    size: [u16; 2],
    monitor: [u16; 2],
    maximized: bool,
    full_screen: bool,
}

impl Format for Placement {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let data = WindowV1 {
            size: encode_size(self.size),
            monitor: encode_size(self.monitor),
            maximized: self.is_maximized,
            full_screen: self.is_full_screen,
        };
        json::encode(VERSION, data)
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| {
            let data: WindowV1 = file.data()?;
            Some(Self {
                size: decode_size(data.size),
                monitor: decode_size(data.monitor),
                is_maximized: data.maximized,
                is_full_screen: data.full_screen,
            })
        })
    }
}

fn encode_size((width, height): (f32, f32)) -> [u16; 2] {
    [width.round() as u16, height.round() as u16]
}

fn decode_size([width, height]: [u16; 2]) -> (f32, f32) {
    let width = width.min(LONGEST_SIDE);
    let height = height.min(LONGEST_SIDE);
    (width.into(), height.into())
}
