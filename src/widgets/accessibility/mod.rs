//! What a screen reader is told.

pub mod reading;
pub mod speech;
pub mod voice;
