//! A board in the making: what can be done to it, and what can be proved of it. No I/O and no view.

mod check;
mod draft;
mod mend;
mod paint;
pub mod silhouette;

pub use check::{Check, Fault, check, request};
pub use draft::{Draft, Drafts};
pub use mend::mend;
pub use paint::{Brush, Tool, mirrored, resized};
