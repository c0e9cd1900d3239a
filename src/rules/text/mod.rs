//! Clean board text. `Display` writes a board or a layout, and `FromStr` reads it back.
//!
//! Nothing is guessed here, so saved games can rely on it. Text as people type or paste it, and the
//! files of other games, are read by `import`.

mod read;
mod write;

pub use read::NotBoardText;
