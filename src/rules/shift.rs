//! The thirteen shift rules.

use super::{Direction, Pos, Size, Walls};
use crate::i18n::{Phrase, excerpt, t};
use std::str::FromStr;
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

/// How tiles move after each pair. Its name is that in board text and on the command line.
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
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    SplitVertical,
    SplitHorizontal,
    JoinVertical,
    JoinHorizontal,
    ShearRows,
    ShearColumns,
    Outward,
    Inward,
}

/// One tile's move under a shift rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slide {
    pub from: Pos,
    pub to: Pos,
}

/// Anything that holds tiles for a shift rule to move.
pub trait Sliding {
    fn walls(&self) -> &Walls;
    /// Asked only of cells that are not empty.
    fn is_stone(&self, pos: Pos) -> bool;
    /// Moves a tile to an empty cell, in the walls too.
    fn slide(&mut self, slide: Slide);
}

/// Whether a pass moves tiles within rows or within columns.
#[derive(Clone, Copy, PartialEq)]
enum Lines {
    Rows,
    Columns,
}

#[derive(Clone, Copy)]
enum Flow {
    ToStart,
    ToEnd,
    Split,
    Join,
    Shear,
}

#[derive(Clone, Copy)]
struct Pass(Lines, Flow);

impl Shift {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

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
        use Flow::*;
        use Lines::*;
        match self {
            Self::None => &[],
            Self::Down => &[Pass(Columns, ToEnd)],
            Self::Up => &[Pass(Columns, ToStart)],
            Self::Left => &[Pass(Rows, ToStart)],
            Self::Right => &[Pass(Rows, ToEnd)],
            Self::SplitVertical => &[Pass(Columns, Split)],
            Self::SplitHorizontal => &[Pass(Rows, Split)],
            Self::JoinVertical => &[Pass(Columns, Join)],
            Self::JoinHorizontal => &[Pass(Rows, Join)],
            Self::ShearRows => &[Pass(Rows, Shear)],
            Self::ShearColumns => &[Pass(Columns, Shear)],
            Self::Outward => &[Pass(Columns, Split), Pass(Rows, Split)],
            Self::Inward => &[Pass(Columns, Join), Pass(Rows, Join)],
        }
    }

    /// Runs the rule once over every row or column.
    #[inline]
    pub fn apply(self, tiles: &mut impl Sliding) {
        for &pass in self.passes() {
            (1..=pass.line_count(tiles.walls().size())).for_each(|line| pass.settle(tiles, line));
        }
    }

    /// Whether the rule moves tiles within rows and also within columns.
    pub fn has_two_passes(self) -> bool {
        self.passes().len() == 2
    }

    /// The ways in which a tile in this cell is pulled.
    pub fn pulls(self, pos: Pos, size: Size) -> impl Iterator<Item = Direction> {
        self.passes().iter().map(move |pass| {
            let (line, place, start, end) = match pass.0 {
                Lines::Rows => (pos.row, pos.col, Direction::Left, Direction::Right),
                Lines::Columns => (pos.col, pos.row, Direction::Up, Direction::Down),
            };
            if pass.stretches(line, size).0 >> place & 1 == 1 {
                start
            } else {
                end
            }
        })
    }
}

impl Pass {
    fn line_count(self, size: Size) -> u8 {
        if self.0 == Lines::Rows {
            size.rows()
        } else {
            size.cols()
        }
    }

    /// The cells of a line whose tiles move to its start, and those whose tiles move to its end.
    #[inline]
    fn stretches(self, line: u8, size: Size) -> (u64, u64) {
        let len = if self.0 == Lines::Rows {
            size.cols()
        } else {
            size.rows()
        };
        let (whole, first_half) = ((2u64 << len) - 2, (2u64 << (len / 2)) - 2);
        let to_start = match self.1 {
            Flow::ToStart => whole,
            Flow::ToEnd => 0,
            Flow::Split => first_half,
            Flow::Join => whole ^ first_half,
            Flow::Shear if (line <= self.line_count(size) / 2) == (self.0 == Lines::Rows) => whole,
            Flow::Shear => 0,
        };
        (to_start, whole ^ to_start)
    }

    #[inline(always)]
    fn settle(self, tiles: &mut impl Sliding, line: u8) {
        let (to_start, to_end) = self.stretches(line, tiles.walls().size());
        self.pack::<true>(tiles, line, to_start);
        self.pack::<false>(tiles, line, to_end);
    }

    #[inline(always)]
    fn pack<const TO_START: bool>(self, tiles: &mut impl Sliding, line: u8, stretch: u64) {
        let blocked = stretch
            & match self.0 {
                Lines::Rows => tiles.walls().row(line),
                Lines::Columns => tiles.walls().col(line),
            };
        let gaps = stretch ^ blocked;
        if blocked & if TO_START { gaps << 1 } else { gaps >> 1 } == 0 {
            return;
        }
        let cell = |place: u32| match self.0 {
            Lines::Rows => Pos::new(line, place as u8),
            Lines::Columns => Pos::new(place as u8, line),
        };
        let foremost = |bits: u64| {
            if TO_START {
                bits.trailing_zeros()
            } else {
                bits.ilog2()
            }
        };
        let behind = |place: u32| if TO_START { place + 1 } else { place - 1 };
        let mut free = foremost(gaps);
        let mut waiting = blocked & if TO_START { !0 << free } else { !(!0 << free) };
        while waiting != 0 {
            let place = foremost(waiting);
            waiting ^= 1 << place;
            if tiles.is_stone(cell(place)) {
                free = place;
            } else if place != free {
                tiles.slide(Slide {
                    from: cell(place),
                    to: cell(free),
                });
            }
            free = behind(free);
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub struct UnknownShift(pub String);

impl From<UnknownShift> for Phrase {
    fn from(UnknownShift(rule): UnknownShift) -> Self {
        t!(
            "error-rule",
            rule = rule,
            rules = <Shift as VariantNames>::VARIANTS.join(", ")
        )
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
