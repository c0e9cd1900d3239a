//! What a screen reader is told.
//!
//! While a screen reader runs, the root widget makes a [`reading::Description`] of each view from
//! its controls and labels, so a screen needs no code for that. `shell/reader` hands the description
//! to the system. A screen has only these things to see to:
//!
//! - A control is named by the labels on it. One with only an icon needs an id that is a message's
//!   id, or that begins with one and a hyphen. Otherwise, name it with `Ui::name_control`.
//! - `Ui::add_unseen` adds words for what only a picture shows.
//! - `Outbox::say` tells what has just happened. The words for a board are in
//!   `screens/controller/speech.rs`.

mod narrator;
pub mod reading;
pub mod speech;
pub mod voice;
