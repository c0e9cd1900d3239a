//! The people at this computer.

/// One of the people who play at this computer. Input names its player, and so do the board and the
/// seat that answer to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// The only player, unless two share the computer. The records are this player's.
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
}
