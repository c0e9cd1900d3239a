//! The machine: saved data, files that players bring, skins, drawings, sound and fonts.

mod files;
mod folders;
pub mod skins;
pub mod sound;
pub mod store;
pub mod svg;
pub mod system;

pub use files::{Unreadable, own_shapes, read_sheet, read_text};
pub use folders::Folders;
pub use skins::{SkipReason, Skipped};
pub use store::Trouble;
