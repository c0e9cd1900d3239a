//! Lianliankan.

#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod solver;
