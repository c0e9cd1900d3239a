//! The thirteen shift rules and their names. `slide.rs` moves the tiles.

use super::slide::Pass;
use super::{Direction, Pos, Size, Sliding};
use crate::i18n::{Phrase, excerpt, t};
use std::str::FromStr;
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

/// How tiles move after each pair.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Default,
    Display,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Shift {
    /// Tiles stay where they are.
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    /// The upper half goes up, and the lower half down.
    SplitVertical,
    /// The left half goes left, and the right half right.
    SplitHorizontal,
    /// The upper and lower halves go to the middle.
    JoinVertical,
    /// The left and right halves go to the middle.
    JoinHorizontal,
    /// The upper rows go left, and the lower rows right.
    ShearRows,
    /// The left columns go down, and the right columns up.
    ShearColumns,
    /// Tiles split vertically, and then horizontally.
    Outward,
    /// Tiles join vertically, and then horizontally.
    Inward,
}

impl Shift {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The rule's name in board text and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What the rule looks like on a board that is turned a quarter clockwise.
    pub fn clockwise(self) -> Self {
        match self {
            Self::None | Self::Outward | Self::Inward => self,
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
            Self::SplitVertical => Self::SplitHorizontal,
            Self::SplitHorizontal => Self::SplitVertical,
            Self::JoinVertical => Self::JoinHorizontal,
            Self::JoinHorizontal => Self::JoinVertical,
            Self::ShearRows => Self::ShearColumns,
            Self::ShearColumns => Self::ShearRows,
        }
    }

    fn passes(self) -> &'static [Pass] {
        match self {
            Self::None => &[],
            Self::Down => &[Pass::DOWN],
            Self::Up => &[Pass::UP],
            Self::Left => &[Pass::LEFT],
            Self::Right => &[Pass::RIGHT],
            Self::SplitVertical => &[Pass::SPLIT_COLUMNS],
            Self::SplitHorizontal => &[Pass::SPLIT_ROWS],
            Self::JoinVertical => &[Pass::JOIN_COLUMNS],
            Self::JoinHorizontal => &[Pass::JOIN_ROWS],
            Self::ShearRows => &[Pass::SHEAR_ROWS],
            Self::ShearColumns => &[Pass::SHEAR_COLUMNS],
            Self::Outward => &[Pass::SPLIT_COLUMNS, Pass::SPLIT_ROWS],
            Self::Inward => &[Pass::JOIN_COLUMNS, Pass::JOIN_ROWS],
        }
    }

    /// Runs the rule once over every row or column.
    #[inline]
    pub fn apply(self, tiles: &mut impl Sliding) {
        for pass in self.passes() {
            pass.apply(tiles);
        }
    }

    /// Whether the rule moves tiles within rows and also within columns.
    pub fn has_two_passes(self) -> bool {
        self.passes().len() == 2
    }

    /// The directions in which the rule pulls a tile at `pos`, one for each pass.
    pub fn pulls(self, pos: Pos, size: Size) -> impl Iterator<Item = Direction> {
        self.passes().iter().map(move |pass| pass.pull(pos, size))
    }
}

/// The error for a word that names no shift rule. It holds an excerpt of the word.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub struct UnknownShift(pub String);

impl From<UnknownShift> for Phrase {
    fn from(UnknownShift(rule): UnknownShift) -> Self {
        let rules = <Shift as VariantNames>::VARIANTS.join(", ");
        t!("error-rule", rule = rule, rules = rules)
    }
}

impl FromStr for Shift {
    type Err = UnknownShift;

    fn from_str(text: &str) -> Result<Self, UnknownShift> {
        let name = text.trim().to_lowercase().replace([' ', '_', '–'], "-");
        let found = Self::ALL.iter().find(|shift| shift.name() == name);
        found.copied().ok_or_else(|| UnknownShift(excerpt(text)))
    }
}
