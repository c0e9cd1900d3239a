//! The editor's model: a draft board, what can be done to it, and what can be proved of it.
//!
//! A [`Draft`] is changed with a [`Brush`] and a [`Tool`], judged by [`check()`], made winnable
//! by [`mend()`] and easier or harder by [`tune()`].
//! There is no I/O and no view here; `screens::editor` has those.

mod check;
mod draft;
mod mend;
mod paint;
mod region;
pub mod silhouette;
mod tracing;
mod tune;

pub use check::{Check, Fault, check, request};
pub use draft::{Draft, Drafts, Lineage};
pub use mend::{Mended, mend};
pub use paint::{Brush, Tool, mirrored, resized};
pub use region::Region;
pub use tracing::{Tracing, ways_to_break};
pub use tune::{Tuned, Tuning, tune};
