//! Which of a skin's faces each tile of a board shows.

use super::{Skin, built_in};
use crate::rules::{Board, Kind, MAX_KINDS};
use std::array::from_fn;

/// How much further along a skin's faces each board of a series begins. It is a prime, so that it
/// takes long to come round to the same choice.
const STRIDE: usize = 23;
/// The most faces that the tiles of one kind show: there are four flowers, and four seasons.
const FACES_PER_KIND: usize = 4;

/// For each kind, the faces that its tiles show in turn. No two kinds share a face.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FaceChoice {
    faces_by_kind: [[Kind; FACES_PER_KIND]; MAX_KINDS],
}

impl FaceChoice {
    /// The face of a tile, where `copy` says which of the tiles of its kind it is.
    pub fn face_of(&self, kind: Kind, copy: u8) -> Kind {
        self.faces_by_kind[kind.index()][usize::from(copy) % FACES_PER_KIND]
    }

    /// Gives each kind a single face. `face_of_kind` maps the index of one to that of the other.
    fn one_face_each(face_of_kind: impl Fn(usize) -> usize) -> Self {
        Self {
            faces_by_kind: from_fn(|kind| [Kind::nth(face_of_kind(kind)); FACES_PER_KIND]),
        }
    }
}

impl Default for FaceChoice {
    /// The skin's faces in their own order.
    fn default() -> Self {
        Self::one_face_each(|kind| kind)
    }
}

/// The faces of a Mahjong set that may match each other, as indexes among the skin's faces.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Families {
    pub flowers: Vec<usize>,
    pub seasons: Vec<usize>,
}

impl Families {
    /// The family that a face belongs to, if any.
    fn of(&self, face: usize) -> Option<&[usize]> {
        if self.flowers.contains(&face) {
            Some(&self.flowers)
        } else if self.seasons.contains(&face) {
            Some(&self.seasons)
        } else {
            None
        }
    }

    /// Whether a face is the first of its family, or in none.
    fn is_leader(&self, face: usize) -> bool {
        self.of(face).is_none_or(|family| family[0] == face)
    }

    /// The faces of the kind that has `leader` as its first.
    fn faces_led_by(&self, leader: usize) -> [Kind; FACES_PER_KIND] {
        match self.of(leader) {
            Some(family) => from_fn(|copy| Kind::nth(family[copy % family.len()])),
            None => [Kind::nth(leader); FACES_PER_KIND],
        }
    }
}

impl Skin {
    /// Chooses the faces for a game that starts with the board `start`.
    ///
    /// Each board of a series begins further along the skin's own faces. With `flowers_match`, the
    /// flowers of a Mahjong set are the faces of one kind, and its seasons those of another.
    pub fn choice_for(
        &self,
        start: &Board,
        place_in_series: u8,
        flowers_match: bool,
    ) -> FaceChoice {
        if flowers_match && self.has_flowers() {
            return self.choice_with_families(start).unwrap_or_default();
        }
        if built_in::IN_FIXED_ORDER.contains(&self.id.as_str()) {
            return FaceChoice::default();
        }
        let own_faces = self.face_count.min(MAX_KINDS);
        let offset = usize::from(place_in_series) * STRIDE;
        FaceChoice::one_face_each(|kind| {
            if kind < own_faces {
                (kind + offset) % own_faces
            } else {
                kind
            }
        })
    }

    /// Makes one kind of the flowers, and one of the seasons. Returns `None` if that leaves too few
    /// faces for the board.
    fn choice_with_families(&self, board: &Board) -> Option<FaceChoice> {
        let leaders: Vec<usize> = (0..MAX_KINDS)
            .filter(|&face| self.families.is_leader(face))
            .collect();
        if board.tiles().any(|(_, kind)| kind.index() >= leaders.len()) {
            return None;
        }
        let faces_by_kind = from_fn(|kind| {
            // The board has no tile of a kind past the last leader, so any face will do there.
            let leader = leaders.get(kind).copied().unwrap_or(0);
            self.families.faces_led_by(leader)
        });
        Some(FaceChoice { faces_by_kind })
    }
}
