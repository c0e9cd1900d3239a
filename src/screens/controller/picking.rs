//! From presses and drags to a move.

use super::{BoardController, BoardInPlay, BoardRequest};
use crate::i18n::t;
use crate::outbox::{Effect, Outbox};
use crate::platform::sound::Cue;
use crate::rules::{Board, Direction, Mark, Mechanic, Move, Pair, PairError, Pos};
use crate::widgets::art::marks::{Burst, Piece};
use std::time::{Duration, Instant};

/// A second click on a tile within this time does not let go of it.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

/// Where and when a mouse button or a finger came down.
#[derive(Debug, Clone, Copy)]
pub(super) struct PointerPress {
    pos: Pos,
    at: Instant,
}

impl BoardController {
    pub(super) fn press_with_pointer(
        &mut self,
        pos: Pos,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) -> Option<BoardRequest> {
        let now = in_play.env.now.instant;
        let is_double_click = self
            .last_press
            .is_some_and(|last| last.pos == pos && now - last.at < DOUBLE_CLICK);
        self.last_press = Some(PointerPress { pos, at: now });
        self.show_cursor(false, outbox);
        if in_play.board().size().contains(pos) {
            self.selection.cursor = pos;
        }
        if is_double_click && self.selection.picked == Some(pos) {
            return None;
        }
        self.press(pos, in_play, outbox)
    }

    /// Presses the cell under the cursor. On a hinted tile, that takes the whole hint.
    pub(super) fn press_cursor(
        &mut self,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) -> Option<BoardRequest> {
        self.show_cursor(true, outbox);
        let cursor = self.selection.cursor;
        if let Some(hint) = in_play.hint
            && hint.pair.contains(cursor)
            && self.selection.ways.is_empty()
        {
            return Some(self.take(hint));
        }
        self.press(cursor, in_play, outbox)
    }

    /// Joins the two ends of a drag, or else pushes the tile that way. Any other drag was most likely
    /// a slip, and is passed over in silence.
    pub(super) fn drag(
        &mut self,
        from: Pos,
        to: Pos,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) -> Option<BoardRequest> {
        let board = in_play.board();
        if !self.is_held(from) {
            return None;
        }
        let ends_on_twin = board.kind(to) == board.kind(from);
        let is_open = board.ways(Pair(from, to)).is_ok();
        if !is_open && let Some(push) = dragged_push(board, from, to) {
            return Some(self.take(push));
        }
        if !ends_on_twin {
            return None;
        }
        self.join(Pair(from, to), in_play, outbox)
    }

    pub(super) fn hold(&mut self, pos: Pos, in_play: &BoardInPlay<'_>) {
        if self.is_held(pos) {
            self.selection.twins = self.selection.kind_in_sight(in_play, pos);
        }
    }

    /// Whether the tile at `pos` is still the one that the pointer came down on.
    fn is_held(&self, pos: Pos) -> bool {
        self.last_press.is_some_and(|press| press.pos == pos)
    }

    fn press(
        &mut self,
        pos: Pos,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) -> Option<BoardRequest> {
        outbox.push(Effect::Pan(self.geometry(in_play).pan(pos)));
        if !self.selection.ways.is_empty() {
            if let Some(&chosen) = self.selection.ways.iter().find(|way| way.corner == pos) {
                return Some(self.take(chosen.play));
            }
            self.selection.clear();
        }
        self.motion.settle();
        let kind = in_play.board().pick(pos);
        if self.selection.twins != kind.ok() {
            self.selection.twins = None;
        }
        match kind {
            Ok(_) => {
                let request = self.press_tile(pos, in_play, outbox);
                request.or(Some(BoardRequest::StartClock))
            }
            Err(error) => {
                self.show_refusal(Pair(pos, pos), error, in_play, outbox);
                None
            }
        }
    }

    /// Picks a tile, lets go of it, or joins it to the picked one.
    fn press_tile(
        &mut self,
        pos: Pos,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) -> Option<BoardRequest> {
        match self.selection.picked {
            None => self.pick(pos, in_play, outbox),
            Some(picked) if picked == pos => {
                self.let_go(outbox);
                outbox.sound(Cue::Select);
            }
            Some(picked) => {
                // If the pair is refused, the second tile stays picked.
                self.selection.picked = Some(pos);
                return self.join(Pair(picked, pos), in_play, outbox);
            }
        }
        None
    }

    fn pick(&mut self, pos: Pos, in_play: &BoardInPlay<'_>, outbox: &mut Outbox) {
        self.selection.picked = Some(pos);
        outbox.say(t!("say-picked", tile = self.spoken_cell(pos, in_play)));
        if in_play.board().mark(pos) == Some(Mark::Veil) {
            let at = in_play.env.now.instant;
            self.motion.bursts.push(Burst {
                at,
                pos,
                piece: Piece::Mark(Mark::Veil),
            });
            outbox.sound(Cue::Special(Mechanic::Veil));
        } else {
            outbox.sound(Cue::Select);
        }
    }

    /// Takes two tiles, or asks which way if there are two.
    fn join(
        &mut self,
        pair: Pair,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) -> Option<BoardRequest> {
        // A hinted pair is taken the hint's way without asking, since the other way may lose.
        if let Some(hint) = in_play.hint
            && hint.pair.same_cells(pair)
        {
            return Some(self.take(hint));
        }
        let ways = match in_play.board().ways(pair) {
            Ok(ways) => ways,
            Err(PairError::OtherPushes) => return self.join(pair.reversed(), in_play, outbox),
            Err(error) => {
                self.show_refusal(pair, error, in_play, outbox);
                return None;
            }
        };
        if let [only] = ways[..] {
            return Some(self.take(only));
        }
        self.selection.offer_ways(in_play.board(), &ways);
        outbox.say(self.spoken_ways(in_play));
        outbox.sound(Cue::Select);
        None
    }

    fn take(&mut self, play: Move) -> BoardRequest {
        self.motion.settle();
        BoardRequest::Take(play)
    }
}

/// The push that a drag along a row or a column means: the longest whose corner it has reached.
fn dragged_push(board: &Board, from: Pos, to: Pos) -> Option<Move> {
    let heading = Direction::between(from, to)?;
    let length = |push: &Move| push.corner().map(|corner| corner.distance(from));
    let is_reached =
        |way: &Move| way.heading() == Some(heading) && length(way) <= Some(to.distance(from));
    let ways = board
        .twins(from)
        .flat_map(|twin| board.ways_between(Pair(from, twin)));
    let mut pushes: Vec<Move> = ways.filter(is_reached).collect();
    pushes.sort_by_key(length);
    match pushes[..] {
        // With a twin on each side of the corner, the player has to press the one that is meant.
        [.., other, longest] if length(&other) == length(&longest) => None,
        _ => pushes.pop(),
    }
}
