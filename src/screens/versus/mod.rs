//! Versus: its menus, a match in play, and what comes after one.
//!
//! | Where | What |
//! |---|---|
//! | `ladder`, `setup`, `map_picker`, `rating` | The menus |
//! | `new_match` | Starts a match, for all of them |
//! | `arena` | A match in play, its pause and its podium |
//! | `rooms` | Hosting and joining on the network, and the lobby |
//! | `replay` | A finished round again |
//! | `seats`, `seat_card`, `ranks` | Names, portraits, small boards and badges, which they share |

pub mod arena;
pub mod ladder;
pub mod map_picker;
pub mod new_match;
mod ranks;
pub mod rating;
pub mod replay;
pub mod rooms;
mod seat_card;
mod seats;
pub mod setup;

pub use arena::{Message, Versus};
