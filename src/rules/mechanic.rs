//! The ways in which a board can differ from a plain one, as a player would list them.

use super::{Board, Mark};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// One sort of special tile, or pushing. Locks and their keys are one mechanic.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mechanic {
    Ice,
    Crate,
    Lock,
    Veil,
    Clock,
    Fuse,
    Goal,
    Push,
}

impl Mechanic {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The mechanic that a mark belongs to.
    pub fn of_mark(mark: Mark) -> Self {
        match mark {
            Mark::Ice => Self::Ice,
            Mark::Lock | Mark::Key => Self::Lock,
            Mark::Fuse(_) => Self::Fuse,
            Mark::Goal => Self::Goal,
            Mark::Veil => Self::Veil,
            Mark::Clock => Self::Clock,
        }
    }

    /// The mechanics that a board has in its present position.
    pub fn on(board: &Board) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().copied();
        all.filter(|mechanic| mechanic.is_on(board))
    }

    fn is_on(self, board: &Board) -> bool {
        match self {
            Self::Crate => board.has_crates(),
            Self::Push => board.has_pushing(),
            _ => board.marks().any(|(_, mark)| Self::of_mark(mark) == self),
        }
    }

    /// The mechanic's name in lower case, as files and message ids have it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A mechanic for the dealer to add to a layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Extra {
    pub mechanic: Mechanic,
    /// Whether it takes the larger share of the slots. Pushing takes no slots, so it is never heavy.
    pub is_heavy: bool,
}

impl Extra {
    pub fn new(mechanic: Mechanic, is_heavy: bool) -> Self {
        Self {
            mechanic,
            is_heavy: is_heavy && mechanic != Mechanic::Push,
        }
    }

    /// How many of a layout's `slots` get this mechanic. It is never more than a third of them.
    pub fn count(self, slots: usize) -> usize {
        let share = (slots * self.percent()).div_ceil(100);
        let count = share.min(slots / 3);
        if self.mechanic == Mechanic::Crate {
            // Crates take the place of tiles, which must still pair off.
            count - count % 2
        } else {
            count
        }
    }

    /// The share of the slots that it takes. What board a seed gives depends on these numbers.
    fn percent(self) -> usize {
        let (light, heavy) = match self.mechanic {
            Mechanic::Ice | Mechanic::Lock => (10, 25),
            Mechanic::Crate => (8, 20),
            Mechanic::Veil => (15, 40),
            Mechanic::Clock => (4, 10),
            Mechanic::Fuse | Mechanic::Goal => (2, 6),
            Mechanic::Push => (0, 0),
        };
        if self.is_heavy { heavy } else { light }
    }
}
