//! The people at this computer.

/// One of the people who play at this computer. Input names its player, and so do the board and the
/// seat that answer to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// The only player, unless a screen holds two boards.
    pub const FIRST: Self = Self(0);
}
