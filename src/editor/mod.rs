//! The editor's model: a draft board, what can be done to it, and what can be proved of it.
//!
//! A [`Draft`] is changed with a [`Brush`] and a [`Tool`], judged by [`check()`], and made winnable
//! by [`mend()`]. There is no I/O and no view here; `screens::editor` has those.

mod check;
mod draft;
mod mend;
mod paint;
pub mod silhouette;

pub use check::{Check, Fault, check, request};
pub use draft::{Draft, Drafts, Lineage};
pub use mend::mend;
pub use paint::{Brush, Tool, mirrored, resized};
