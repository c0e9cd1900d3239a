//! Challenges between friends: the list of them, the card of one, and the name that they are signed with.

mod card;
pub mod list;
pub mod signing;
