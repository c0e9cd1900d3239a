//! Colours, pictures and the widgets that only draw.

pub mod chart;
pub mod confetti;
pub(super) mod drawing;
pub mod halo;
pub(super) mod landscape;
pub mod marks;
pub(super) mod paint;
mod picture;
pub mod scenery;
pub mod sprites;
pub mod theme;
pub mod tile;
