//! Packs of levels: the list of them, opening one from a file, its map, and making one.

pub mod maker;
pub mod map;
pub mod opening;
pub mod shelf;
