//! One file for each screen, and for each card or bar that is a part of one.

pub mod about;
pub mod arcade;
pub mod best_times;
pub mod daily;
pub mod dialog;
mod ending;
pub mod free_play;
mod help;
pub mod home;
mod hud;
mod interruption;
pub mod journey;
mod names;
mod parts;
pub mod play;
pub mod review;
pub mod settings;
pub mod shapes;
pub mod statistics;
mod status;
mod tools;
