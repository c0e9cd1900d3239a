//! A board in words, for a screen reader. Rows, columns and sides are as they are on the screen.

use super::{BoardController, BoardInPlay};
use crate::game::names;
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Cell, Direction, Mark, Mechanic, Move, Pair, Pos, Shift, Taken};
use crate::widgets::accessibility::speech;

impl BoardController {
    /// How a board stands, after `about_game`, which is what only its screen knows.
    pub fn spoken_state(&self, about_game: Vec<Phrase>, in_play: &BoardInPlay<'_>) -> Phrase {
        let mut parts = about_game;
        parts.extend(self.spoken_guide(in_play));
        parts.extend(goals_left(in_play.board()));
        parts.extend(self.spoken_shortest_fuse(in_play));
        Phrase::List(parts)
    }

    /// The pair that a lesson points at.
    pub(super) fn spoken_guide(&self, in_play: &BoardInPlay<'_>) -> Option<Phrase> {
        let pair = in_play.game.presentation().guide(in_play.board())?.pair;
        let play = lesson_way(in_play.board(), pair).unwrap_or(pair.into());
        Some(self.spoken_hint(play, in_play))
    }

    pub(super) fn spoken_take(&self, taken: &Taken, in_play: &BoardInPlay<'_>) -> Phrase {
        let mut parts = vec![t!("say-taken", count = in_play.board().pairs_left())];
        if !taken.slides.is_empty() {
            parts.push(t!("say-shifted", count = taken.slides.len()));
        }
        if !taken.cleared.is_empty() {
            parts.push(t!("say-freed", count = taken.cleared.len()));
        }
        self.spoken_state(parts, in_play)
    }

    /// What is in a cell, and where that is.
    pub(super) fn spoken_cell(&self, pos: Pos, in_play: &BoardInPlay<'_>) -> Phrase {
        speech::placed(self.spoken_contents(pos, in_play), in_play.whole.shown(pos))
    }

    pub(super) fn spoken_hint(&self, hint: Move, in_play: &BoardInPlay<'_>) -> Phrase {
        let Pair(first, second) = hint.pair;
        let first = self.spoken_cell(first, in_play);
        let second = self.spoken_cell(second, in_play);
        let mut parts = vec![t!("say-hint", first = first, second = second)];
        parts.extend(spoken_push(hint, in_play));
        Phrase::List(parts)
    }

    pub(super) fn spoken_ways(&self, in_play: &BoardInPlay<'_>) -> Phrase {
        let mut parts = vec![t!("status-two-ways")];
        for way in &self.selection.ways {
            parts.push(self.spoken_cell(way.corner, in_play));
            parts.extend(spoken_push(way.play, in_play));
        }
        Phrase::List(parts)
    }

    pub(super) fn spoken_row(&self, in_play: &BoardInPlay<'_>) -> Phrase {
        let row = in_play.whole.shown(self.selection.cursor).row;
        t!(
            "say-row",
            number = row,
            cells = self.spoken_line(in_play, |shown| shown.row == row)
        )
    }

    pub(super) fn spoken_column(&self, in_play: &BoardInPlay<'_>) -> Phrase {
        let col = in_play.whole.shown(self.selection.cursor).col;
        t!(
            "say-column",
            number = col,
            cells = self.spoken_line(in_play, |shown| shown.col == col)
        )
    }

    /// The twins of the tile under the cursor, and the sides on which it is open.
    pub(super) fn spoken_surroundings(&self, in_play: &BoardInPlay<'_>) -> Phrase {
        let cursor = self.selection.cursor;
        let twins = self.selection.twins_in_sight(in_play, cursor);
        let twins = twins
            .into_iter()
            .map(|twin| self.spoken_cell(twin, in_play))
            .collect();
        let mut open_sides = Vec::new();
        for side in Direction::ALL {
            let neighbour = cursor.step(in_play.whole.on_board(side));
            if in_play.board().cell(neighbour) == Cell::Empty {
                open_sides.push(side_name(side));
            }
        }
        Phrase::List(vec![
            t!("say-twins", cells = list_or_none(twins)),
            t!("say-open-sides", sides = list_or_none(open_sides)),
        ])
    }

    /// The cells whose places on the screen are `in_line`, in reading order.
    fn spoken_line(&self, in_play: &BoardInPlay<'_>, in_line: impl Fn(Pos) -> bool) -> Phrase {
        let mut cells: Vec<Pos> = in_play.board().size().positions().collect();
        cells.retain(|&pos| in_line(in_play.whole.shown(pos)));
        cells.sort_by_key(|&pos| in_play.whole.shown(pos));
        list_or_none(
            cells
                .into_iter()
                .map(|pos| self.spoken_contents(pos, in_play))
                .collect(),
        )
    }

    fn spoken_shortest_fuse(&self, in_play: &BoardInPlay<'_>) -> Option<Phrase> {
        let fuses = in_play.board().marks().filter(|(_, mark)| mark.is_fuse());
        let (pos, _) = fuses.min_by_key(|&(_, mark)| mark)?;
        Some(self.spoken_cell(pos, in_play))
    }

    fn spoken_contents(&self, pos: Pos, in_play: &BoardInPlay<'_>) -> Phrase {
        let board = in_play.board();
        speech::contents(board, pos, |_| {
            let kind = self.selection.kind_in_sight(in_play, pos)?;
            let copy = in_play.copies()[board.size().index(pos)];
            let face = in_play.faces.face_of(kind, copy);
            Some(in_play.env.skins.current().name_of(face))
        })
    }
}

/// How many flags are left to take, on a board that has any.
pub fn goals_left(board: &Board) -> Option<Phrase> {
    let count = board.count_marks(Mark::Goal);
    (count > 0).then(|| t!("end-figure", label = t!("hud-goals-left"), value = count))
}

/// The way to take a pair that a lesson means: where there are two, the push.
pub(super) fn lesson_way(board: &Board, pair: Pair) -> Option<Move> {
    board.ways(pair).ok()?.pop()
}

fn spoken_push(play: Move, in_play: &BoardInPlay<'_>) -> Option<Phrase> {
    let heading = match in_play.whole.on_screen(play.heading()?) {
        Direction::Up => Shift::Up,
        Direction::Down => Shift::Down,
        Direction::Left => Shift::Left,
        Direction::Right => Shift::Right,
    };
    Some(Phrase::List(vec![
        names::mechanic(Mechanic::Push),
        names::shift(heading),
    ]))
}

fn side_name(side: Direction) -> Phrase {
    match side {
        Direction::Up => t!("say-up"),
        Direction::Down => t!("say-down"),
        Direction::Left => t!("say-left"),
        Direction::Right => t!("say-right"),
    }
}

fn list_or_none(items: Vec<Phrase>) -> Phrase {
    if items.is_empty() {
        t!("say-none")
    } else {
        Phrase::List(items)
    }
}
