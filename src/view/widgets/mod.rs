//! The parts that screens are made of.

mod buttons;
mod drawing;
mod fields;
mod focus;
mod frames;
mod paint;
mod root;

pub use buttons::Tone;
pub use drawing::drawing;
pub use fields::{FIELD_GAP, FIELDS_WIDTH};
pub use focus::Control;
pub use frames::{BAR_HEIGHT, pinned};
pub use paint::paint;
pub use root::root;
