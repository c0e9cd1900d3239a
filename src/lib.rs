//! Lianliankan: clear the board by joining equal tiles with a line of at most two turns.
//!
//! The library's one public item is [`run`]. The modules are exposed only for the project's own
//! tests and benchmarks, and may change in any release; `docs/architecture.md` describes them.

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod challenge;
mod cli;
#[doc(hidden)]
pub mod deal;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod i18n;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod outbox;
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod screens;
mod shell;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod versus;
#[doc(hidden)]
pub mod widgets;

pub use cli::run;
