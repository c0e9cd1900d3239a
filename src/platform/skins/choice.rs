//! Which of a skin's faces each tile of a board wears.

use super::{Skin, built_in};
use crate::rules::{Board, Kind, MAX_KINDS};

/// A prime, so that it takes long to come round to the same choice.
const STRIDE: usize = 23;

/// For each kind, the faces that its tiles wear in turn. No two kinds share one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FaceChoice([[Kind; 4]; MAX_KINDS]);

impl FaceChoice {
    pub fn face_of(&self, kind: Kind, copy: u8) -> Kind {
        self.0[kind.index()][usize::from(copy % 4)]
    }
}

impl Default for FaceChoice {
    fn default() -> Self {
        Self(std::array::from_fn(|index| [Kind::nth(index); 4]))
    }
}

impl Skin {
    /// Each board of a series begins further along the skin's own faces.
    pub fn choice_for(
        &self,
        start: &Board,
        place_in_series: u8,
        flowers_match: bool,
    ) -> FaceChoice {
        let is_fixed = built_in::IN_FIXED_ORDER.contains(&self.id.as_str())
            || flowers_match && self.has_flowers();
        let (count, first) = (
            if is_fixed {
                0
            } else {
                self.face_count.min(MAX_KINDS)
            },
            usize::from(place_in_series) * STRIDE,
        );
        let face = |index: usize| {
            [Kind::nth(if index < count {
                (index + first) % count
            } else {
                index
            }); 4]
        };
        flowers_match
            .then(|| self.with_families(start))
            .flatten()
            .unwrap_or(FaceChoice(std::array::from_fn(face)))
    }

    /// The flowers are one kind, and so are the seasons. `None` if that leaves too few for the board.
    fn with_families(&self, board: &Board) -> Option<FaceChoice> {
        let family_of = |face: usize| self.families.iter().find(|family| family.contains(&face));
        let leaders: Vec<usize> = (0..MAX_KINDS)
            .filter(|&face| family_of(face).is_none_or(|family| family[0] == face))
            .collect();
        let faces = |index: usize| {
            let leader = leaders.get(index).copied().unwrap_or(0);
            std::array::from_fn(|copy| {
                Kind::nth(family_of(leader).map_or(leader, |family| family[copy % family.len()]))
            })
        };
        let has_enough = board.tiles().all(|(_, kind)| kind.index() < leaders.len());
        (self.has_flowers() && has_enough).then(|| FaceChoice(std::array::from_fn(faces)))
    }
}
