//! `window.json`, in format 1.

use super::{Decoded, Format, json};
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 1;

/// How the window was last shown, in logical pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Placement {
    /// When it is neither maximised nor full screen.
    pub size: (f32, f32),
    /// The monitor that it had that size on.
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
        let [size, monitor] = [self.size, self.monitor]
            .map(|(width, height)| [width.round() as u16, height.round() as u16]);
        json::encode(
            VERSION,
            WindowV1 {
                size,
                monitor,
                maximized: self.is_maximized,
                full_screen: self.is_full_screen,
            },
        )
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        /// A larger window than this could not be drawn.
        const LONGEST: u16 = 8192;
        json::decode(bytes, VERSION, |file| {
            let WindowV1 {
                size,
                monitor,
                maximized,
                full_screen,
            } = file.data()?;
            let [size, monitor] = [size, monitor]
                .map(|[width, height]| (width.min(LONGEST).into(), height.min(LONGEST).into()));
            Some(Self {
                size,
                monitor,
                is_maximized: maximized,
                is_full_screen: full_screen,
            })
        })
    }
}
