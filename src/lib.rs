//! Lianliankan.

#[doc(hidden)]
pub mod rules;
