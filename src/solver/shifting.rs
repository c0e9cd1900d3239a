//! Plain boards that shift, as the deep search sees them.

use super::position::{Costs, Position};
use super::quick::{FastBoard, Scanner};
use super::{Limits, Verdict, deep};
use crate::rules::{Board, Move};

#[derive(Clone)]
struct Shifting(Scanner);

pub fn search(board: &Board, limits: &Limits) -> Verdict {
    deep::search(&Shifting(Scanner::new(FastBoard::new(board))), limits)
}

impl Position for Shifting {
    /// Under a rule of two passes, even a sweep has to play each move to know where it leads.
    fn costs(&self) -> Costs {
        let judged = self.0.fast.weight().max(64);
        Costs {
            judged,
            swept: if self.0.fast.shift().has_two_passes() {
                2 * judged
            } else {
                judged / 2
            },
        }
    }

    fn list_moves(&mut self, moves: &mut Vec<Move>) {
        self.0.scan();
        moves.clear();
        moves.extend(
            self.0
                .finder
                .pairs
                .iter()
                .map(|&(pair, _)| Move::from(pair)),
        );
    }

    fn harmless(&self, _: &[Move]) -> Option<Move> {
        self.0
            .finder
            .pairs
            .iter()
            .find(|&&(pair, group)| self.0.is_harmless(pair, group))
            .map(|it| it.0.into())
    }

    /// The weights were tuned on shuffles of 18x8 under `left`, `join-horizontal` and `inward`. Twins
    /// that stand corner to corner are one slide from touching.
    fn promise(&self, moves: &[Move]) -> i32 {
        let Scanner { fast, finder, .. } = &self.0;
        let kinds = finder
            .pairs
            .iter()
            .fold(0u64, |kinds, pair| kinds | 1 << pair.1)
            .count_ones() as usize;
        let (faces, stride) = (&fast.faces()[..fast.cell_count()], fast.stride());
        let equal = |apart: usize| {
            faces
                .iter()
                .zip(&faces[apart..])
                .map(|(a, b)| u16::from((a == b) & (*a != u8::MAX)))
                .sum::<u16>()
        };
        let diagonal = usize::from(equal(stride - 1) + equal(stride + 1));
        (22 * kinds
            + 2 * moves.len()
            + 10 * finder.exposed
            + 13 * fast.twin_count() as usize
            + 4 * diagonal) as i32
    }

    fn name_of(&self, play: Move) -> u32 {
        super::position::name(play, self.0.fast.group_at(play.pair.0).unwrap_or(0))
    }

    fn is_hopeless(&self) -> bool {
        false
    }

    fn key_after(&self, play: Move) -> Option<u64> {
        self.0.key_after(play.pair)
    }

    fn key(&self) -> u64 {
        self.0.fast.cells_key()
    }

    fn is_won(&self) -> bool {
        self.tiles_left() == 0
    }

    fn tiles_left(&self) -> usize {
        self.0.fast.tiles_left()
    }

    fn play(&mut self, play: Move) {
        self.0.take(play.pair);
    }

    fn rewind(&mut self, depth: usize) {
        self.0.rewind(depth);
    }
}
