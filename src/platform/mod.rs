//! The machine: files that players bring, skins, drawings, sound and fonts.

mod files;
mod import;
pub mod lettering;
pub mod picker;
pub mod pixels;
pub mod shaping;
pub mod skins;
pub mod sound;
pub mod svg;
pub mod system;
#[cfg(not(any(windows, target_os = "macos")))]
pub mod x11;

pub use files::{ReadError, read_first_board, read_text};
pub use import::Playable;
