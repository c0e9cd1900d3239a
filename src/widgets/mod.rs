//! The parts that screens are made of. None knows a screen, or what the messages are.

pub mod arrows;
pub mod board;
mod buttons;
pub mod camera;
pub mod chain;
pub mod confetti;
mod drawing;
mod fields;
mod focus;
mod frames;
pub mod geometry;
mod gestures;
pub mod keys;
mod label;
mod landscape;
pub mod marks;
pub mod motion;
pub mod overlay;
mod paint;
pub mod preview;
pub mod reading;
mod root;
pub mod scenery;
pub mod speech;
pub mod sprites;
pub mod strokes;
pub mod theme;
pub mod tile;
mod typing;
mod ui;
pub mod voice;

pub use buttons::Tone;
pub use drawing::drawing;
pub use fields::{FIELD_GAP, FIELDS_WIDTH, neighbours};
pub use focus::{Control, Keys};
pub use frames::{BAR_HEIGHT, meter, pinned};
pub use geometry::Geometry;
pub use keys::Key;
pub use paint::paint;
pub use root::{Input, Root};
pub use sprites::{Picture, Sprites};
pub use ui::{Layers, Ui, is_narrow};

pub const FONT: iced::Font = iced::Font::with_name("Fira Sans");
