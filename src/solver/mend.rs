//! Turns a shuffle into a board that can be won, changing as little as it can.
//!
//! The shuffle is played out. When play is stuck, two tiles still on the board trade places so that
//! a pair opens. Until then both were only obstacles, so the earlier moves stay legal under any
//! shift rule, and the game that was played is the proof.
//!
//! Under a shift a win can be too rare for any search to find again. So there the game is the
//! solver's own greedy one, and trades use tiles that it has not yet seen where they can.

use super::position::{Position, Surveyed, greedy_pair};
use super::{Deal, Dice, Field};
use crate::rules::{Board, Cell, Pair, Pos, Shift, Sliding};
use rand::seq::SliceRandom;

struct Mender<'a> {
    board: Board,
    position: Surveyed,
    pairs: Vec<(Pair, usize)>,
    /// By its first cell, the move at which a tile first stood beside a gap.
    first_seen: Vec<usize>,
    /// The tiles of a layout that were given, and so must not be traded.
    given: &'a Board,
}

/// Which tiles a trade may use, from the most to the least discreet.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Those that were still buried this many moves ago.
    Fresh(usize),
    /// Any that do not start side by side, which would give the dealer's hand away.
    Apart,
    Any,
}

/// `None` if stones or given tiles left no trade that opens a pair.
pub fn mend(board: Board, given: &Board, dice: &mut Dice) -> Option<Deal> {
    let field = Field::new(&board);
    let is_greedy = board.shift() != Shift::None && !field.is_crowded();
    let first_seen = vec![usize::MAX; field.cell_count()];
    let mut mender =
        Mender { position: Surveyed::new(field), pairs: Vec::new(), first_seen, board, given };
    while mender.position.tiles_left() > 0 {
        let pair = if is_greedy { mender.greedy_pair(dice) } else { None };
        let pair = (pair.or_else(|| mender.position.field.any_pair(dice)))
            .or_else(|| mender.open_a_pair(Scope::Apart, dice))
            .or_else(|| mender.open_a_pair(Scope::Any, dice))?;
        mender.position.take(pair);
    }
    Some(Deal { solution: mender.position.field.moves(), board: mender.board })
}

impl Mender<'_> {
    fn greedy_pair(&mut self, dice: &mut Dice) -> Option<Pair> {
        self.position.list_pairs(&mut self.pairs);
        if greedy_pair(&self.position, &self.pairs).is_none() {
            [0, 1, 2, 4, 8, 16]
                .into_iter()
                .find_map(|age| self.open_a_pair(Scope::Fresh(age), dice));
            self.position.list_pairs(&mut self.pairs);
        }
        let Surveyed { field, survey } = &self.position;
        for pos in survey.exposed_cells().filter(|&pos| field.group_at(pos).is_some()) {
            let seen = &mut self.first_seen[field.index(field.origin(pos))];
            *seen = field.depth().min(*seen);
        }
        greedy_pair(&self.position, &self.pairs)
    }

    fn may_trade(&self, pos: Pos, scope: Scope) -> bool {
        let field = &self.position.field;
        let origin = field.origin(pos);
        let age = field.depth().saturating_sub(self.first_seen[field.index(origin)]);
        self.given.kind(origin).is_none() && !matches!(scope, Scope::Fresh(most) if age > most)
    }

    fn open_a_pair(&mut self, scope: Scope, dice: &mut Dice) -> Option<Pair> {
        let (pair, twin) = self.find_trade(scope, dice)?;
        let field = &mut self.position.field;
        field.exchange(pair.1, twin);
        for pos in [pair.1, twin] {
            self.board.set(field.origin(pos), Cell::Tile(field.kind_of(field.group_at(pos)?)));
        }
        Some(pair)
    }

    /// Two cells that a line joins, and a twin of the first to bring to the second.
    fn find_trade(&self, scope: Scope, dice: &mut Dice) -> Option<(Pair, Pos)> {
        let (field, walls) = (&self.position.field, self.position.field.walls());
        let mut tiles: Vec<Pos> =
            field.tiles().filter(|&pos| scope == Scope::Any || !walls.is_shut(pos)).collect();
        tiles.shuffle(dice);
        tiles.iter().filter(|&&target| self.may_trade(target, scope)).find_map(|&target| {
            tiles.iter().find_map(|&anchor| {
                let is_discreet =
                    scope == Scope::Any || field.origin(anchor).distance(field.origin(target)) > 1;
                if anchor == target || !is_discreet || !walls.joins(anchor, target) {
                    return None;
                }
                let twins = field.group(field.group_at(anchor)?);
                let &twin =
                    twins.iter().find(|&&twin| twin != anchor && self.may_trade(twin, scope))?;
                Some((Pair(anchor, target), twin))
            })
        })
    }
}
