//! The parts that screens are made of. None knows a screen, or what the messages are.
//!
//! Start with [`Ui`], which a screen builds its view with. [`Root`] wraps that view, and takes all
//! the window's input.

pub mod accessibility;
pub mod art;
pub mod board;
pub mod controls;
mod root;
mod ui;

pub use art::drawing::drawing;
pub use art::paint::paint;
pub use art::sprites::{Mood, Picture, Sprites};
pub use board::geometry::Geometry;
pub use controls::buttons::Tone;
pub use controls::fields::{FIELD_GAP, FIELDS_WIDTH, neighbours};
pub use controls::focus::{Control, Keys};
pub use controls::frames::{BAR_HEIGHT, meter, pinned};
pub use controls::keys::Key;
pub use root::{Input, Root};
pub use ui::{Layers, Ui, is_narrow};

/// The font that is compiled into the program.
pub const FONT: iced::Font = iced::Font::with_name("Fira Sans");
