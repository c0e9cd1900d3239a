//! What the player presses, sets or types in, and how the keyboard reaches it.

pub(super) mod buttons;
pub(super) mod fields;
pub(super) mod focus;
pub(super) mod frames;
pub mod hover;
pub mod keys;
pub(super) mod label;
mod navigation;
pub mod shared_keys;
pub(super) mod typing;
