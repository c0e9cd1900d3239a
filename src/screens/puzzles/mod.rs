//! The screens of puzzles: their menu, a theme's lesson, and the board on which they are solved.
//!
//! Start with `solving`. Each way to play puzzles is a file in `courses`.

mod courses;
pub mod lesson;
pub mod menu;
pub mod solving;
