//! The ways in which a board can differ from a plain one, as a player would list them.

use super::{Board, Mark};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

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

    /// Those that a board has now.
    pub fn on(board: &Board) -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(|&mechanic| match mechanic {
                Self::Crate => board.has_crates(),
                Self::Push => board.has_pushing(),
                _ => board
                    .marks()
                    .any(|(_, mark)| Self::of_mark(mark) == mechanic),
            })
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A mechanic for the dealer to add to a layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Extra {
    pub mechanic: Mechanic,
    /// Never for pushing, which has no dose.
    pub is_heavy: bool,
}

impl Extra {
    pub fn new(mechanic: Mechanic, is_heavy: bool) -> Self {
        Self {
            mechanic,
            is_heavy: is_heavy && mechanic != Mechanic::Push,
        }
    }

    /// How many of so many slots it takes. Seeds depend on these shares.
    pub fn count(self, slots: usize) -> usize {
        let [light, heavy] = match self.mechanic {
            Mechanic::Ice | Mechanic::Lock => [10, 25],
            Mechanic::Crate => [8, 20],
            Mechanic::Veil => [15, 40],
            Mechanic::Clock => [4, 10],
            Mechanic::Fuse | Mechanic::Goal => [2, 6],
            Mechanic::Push => return 0,
        };
        let count = (slots * if self.is_heavy { heavy } else { light })
            .div_ceil(100)
            .min(slots / 3);
        // Crates take the place of tiles, which must still pair off.
        if self.mechanic == Mechanic::Crate {
            count / 2 * 2
        } else {
            count
        }
    }
}
