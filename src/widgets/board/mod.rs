//! A board on screen: where its cells are, what moves on it, and what a mouse does there.

pub mod arrows;
pub mod camera;
pub mod chain;
pub mod diagram;
pub mod geometry;
pub(super) mod gestures;
pub mod intent;
pub mod motion;
mod over_tiles;
pub mod overlay;
pub mod preview;
pub mod strokes;
mod view;

pub use view::{BoardView, Highlights};
