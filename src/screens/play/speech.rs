//! What a screen reader hears of play.

use super::{Play, status};
use crate::game::modes::Clock;
use crate::game::{Event, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Cell, Direction, Mark, Mechanic, Move, Pos, Shift};
use crate::screens::Shared;
use crate::widgets::accessibility::speech;
use crate::widgets::controls::keys::Topic;

/// The seconds left that are announced.
const WARNINGS: [u64; 4] = [60, 30, 10, 5];

impl Play {
    fn contents(&self, pos: Pos, shared: &Shared) -> Phrase {
        let (board, history) = (self.game.board(), self.game.history());
        let copy = history.copies(history.steps().len())[board.size().index(pos)];
        speech::contents(board, pos, |_| {
            let kind = self.selection.face_in_sight(board, pos)?;
            Some(
                shared
                    .skins
                    .current()
                    .name_of(self.faces(shared).face_of(kind, copy)),
            )
        })
    }

    pub(super) fn spoken_cell(&self, pos: Pos, shared: &Shared) -> Phrase {
        speech::placed(self.contents(pos, shared), self.geometry(shared).shown(pos))
    }

    fn spoken_push(&self, way: Move, shared: &Shared) -> Option<Phrase> {
        let heading = match self.geometry(shared).on_screen(way.heading()?) {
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

    fn spoken_hint(&self, way: Move, shared: &Shared) -> Phrase {
        let [first, second] = [way.pair.0, way.pair.1].map(|pos| self.spoken_cell(pos, shared));
        Phrase::list([
            Some(t!("say-hint", first = first, second = second)),
            self.spoken_push(way, shared),
        ])
    }

    pub(super) fn spoken_ways(&self, shared: &Shared) -> Phrase {
        let ways = self.selection.ways.iter().flat_map(|&(corner, way)| {
            [
                Some(self.spoken_cell(corner, shared)),
                self.spoken_push(way, shared),
            ]
        });
        Phrase::list([Some(t!("status-two-ways"))].into_iter().chain(ways))
    }

    /// The flags that are left, and the shortest fuse with its place.
    fn spoken_marks(&self, shared: &Shared) -> [Option<Phrase>; 2] {
        let (board, goals) = (self.game.board(), self.game.board().count_marks(Mark::Goal));
        let fuse = board
            .marks()
            .filter(|(_, mark)| mark.is_fuse())
            .min_by_key(|&(_, mark)| mark);
        [
            (goals > 0).then(|| t!("end-figure", label = t!("hud-goals-left"), value = goals)),
            fuse.map(|(pos, _)| self.spoken_cell(pos, shared)),
        ]
    }

    /// The pair that a lesson points at.
    pub(super) fn spoken_guide(&self, shared: &Shared) -> Option<Phrase> {
        let (board, pair) = (
            self.game.board(),
            self.game.presentation().guide(self.game.board())?.pair,
        );
        Some(
            self.spoken_hint(
                board
                    .ways(pair)
                    .ok()
                    .and_then(|mut ways| ways.pop())
                    .unwrap_or(pair.into()),
                shared,
            ),
        )
    }

    pub(super) fn announce(&self, event: &Event, shared: &Shared) {
        let count = self.game.board().pairs_left();
        let words = match event {
            _ if shared.listener.is_none() => return,
            Event::Took { taken, .. } => Phrase::list(
                [
                    Some(t!("say-taken", count = count)),
                    (!taken.slides.is_empty())
                        .then(|| t!("say-shifted", count = taken.slides.len())),
                    (!taken.cleared.is_empty())
                        .then(|| t!("say-freed", count = taken.cleared.len())),
                    self.spoken_guide(shared),
                ]
                .into_iter()
                .chain(self.spoken_marks(shared)),
            ),
            Event::Shuffled { .. } => t!("say-shuffled"),
            Event::Stepped | Event::WentBack => t!("say-stepped", count = count),
            Event::Hinted(play) => self.spoken_hint(*play, shared),
            Event::Stuck => status::dead_end(self),
            Event::Ticked
                if self.game.limit().is_some()
                    && WARNINGS.contains(&self.game.shown_time().as_secs()) =>
            {
                t!("time-left", time = self.game.shown_time())
            }
            _ => return,
        };

        shared.say(|_| words);
    }

    pub(super) fn read(&self, topic: Topic, shared: &Shared) -> Phrase {
        let (board, geometry, cursor) = (
            self.game.board(),
            self.geometry(shared),
            self.selection.cursor,
        );
        let or_none = |list: Vec<Phrase>| {
            if list.is_empty() {
                t!("say-none")
            } else {
                Phrase::List(list)
            }
        };
        let line = |is_in: &dyn Fn(Pos) -> bool| {
            let mut cells: Vec<Pos> = board
                .size()
                .positions()
                .filter(|&pos| is_in(geometry.shown(pos)))
                .collect();
            cells.sort_by_key(|&pos| geometry.shown(pos));
            or_none(
                cells
                    .into_iter()
                    .map(|pos| self.contents(pos, shared))
                    .collect(),
            )
        };
        let at = geometry.shown(cursor);
        match topic {
            Topic::Row => t!(
                "say-row",
                number = at.row,
                cells = line(&|pos| pos.row == at.row)
            ),
            Topic::Column => {
                t!(
                    "say-column",
                    number = at.col,
                    cells = line(&|pos| pos.col == at.col)
                )
            }
            Topic::Tile => {
                let twins = self.selection.twins_in_sight(board, cursor);
                let sides = Direction::ALL.into_iter().zip([
                    t!("say-up"),
                    t!("say-down"),
                    t!("say-left"),
                    t!("say-right"),
                ]);
                let open = sides.filter(|&(way, _)| {
                    board.cell(cursor.step(geometry.on_board(way))) == Cell::Empty
                });
                let twins = t!(
                    "say-twins",
                    cells = or_none(twins.map(|twin| self.spoken_cell(twin, shared)).collect())
                );
                Phrase::List(vec![
                    twins,
                    t!(
                        "say-open-sides",
                        sides = or_none(open.map(|side| side.1).collect())
                    ),
                ])
            }
            Topic::Game => Phrase::list(
                [
                    Some(
                        self.game
                            .presentation()
                            .name(&self.game, shared.shapes())
                            .title,
                    ),
                    Some(t!("pairs-to-go", count = board.pairs_left())),
                    Some(t!(
                        "end-figure",
                        label = t!("hud-pairs-open"),
                        value = self.game.open_pairs()
                    )),
                    match self.game.clock() {
                        Clock::Hidden => None,
                        Clock::Up => Some(t!("time-played", time = self.game.shown_time())),
                        Clock::Down { .. } => Some(t!("time-left", time = self.game.shown_time())),
                    },
                    self.game
                        .presentation()
                        .remark(&self.game)
                        .map(|remark| remark.1),
                    self.spoken_guide(shared),
                ]
                .into_iter()
                .chain(self.spoken_marks(shared)),
            ),
        }
    }
}
