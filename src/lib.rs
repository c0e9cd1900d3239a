//! Lianliankan.

#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod words;
