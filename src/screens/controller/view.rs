//! A board in play, as layers for its screen's view.

use super::speech::lesson_way;
use super::{BoardController, BoardInPlay};
use crate::game::modes::Guide;
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Move, Pair, Pos};
use crate::screens::{Element, Layers, Ui};
use crate::widgets::art::confetti;
use crate::widgets::art::theme::{IVORY, JADE, VERMILION, surface};
use crate::widgets::board::{BoardView, Highlights, arrows, overlay};
use crate::widgets::{Geometry, pinned};
use iced::widget::container;
use iced::{Point, Vector};

/// The parts of a board's picture, from the back to the front. A screen puts its own between them.
pub struct BoardLayers<'a> {
    pub tiles: Layers<'a>,
    /// The lines between tiles. A screen's bars come after these, since a zoomed board passes under them.
    pub lines: Element<'a>,
    /// Points, reasons for a refusal and the badges of two ways, which no bar may hide.
    pub labels: Layers<'a>,
}

impl BoardController {
    /// The board's layers. Without `takes_presses`, it can only be looked at.
    pub fn layers<'a>(
        &'a self,
        ui: &Ui<'a>,
        in_play: &BoardInPlay<'a>,
        takes_presses: bool,
    ) -> BoardLayers<'a> {
        let board = in_play.board();
        let geometry = self.geometry(in_play);
        let guide = in_play.game.presentation().guide(board);
        if guide.is_some() {
            ui.add_unseen(|| {
                Phrase::list([self.spoken_guide(in_play), Some(t!("settings-reader-note"))])
            });
        }
        let suggested_push = self.suggested_push(in_play, guide.as_ref());
        let mut ways: Vec<Move> = self.selection.ways.iter().map(|way| way.play).collect();
        ways.extend(suggested_push);

        let mut guide_lines = Vec::new();
        for &way in &ways {
            if let Some(points) = line_of(board, way) {
                guide_lines.push((points, JADE));
            }
        }
        if let Some(hint) = in_play.hint
            && ways.is_empty()
            && let Some(points) = line_of(board, hint)
        {
            guide_lines.push((points, JADE));
        }
        let mut highlights = self.highlights(in_play, ways, takes_presses);
        if let Some(guide) = guide {
            if guide.is_open {
                highlights.hinted.get_or_insert(guide.pair);
                guide_lines.push((guide.line, JADE));
            } else {
                highlights.upcoming = Some(guide.pair);
                guide_lines.push((guide.line, VERMILION));
            }
        }
        let view = BoardView {
            board,
            geometry,
            faces: in_play.faces,
            copies: in_play.copies(),
            highlights,
            motion: &self.motion,
            player: self.player,
            takes_presses,
        };
        let tiles = view.layers(ui);
        let (lines, mut labels) =
            overlay::layers(ui, geometry, &self.motion, ui.settings().line, guide_lines);
        for way in &self.selection.ways {
            labels.push(way_badge(
                ui,
                geometry,
                geometry.centre(way.corner),
                way.play,
            ));
        }
        if let Some(push) = suggested_push {
            labels.extend(push_arrow(ui, geometry, push));
        }
        BoardLayers {
            tiles,
            lines,
            labels,
        }
    }

    /// The confetti of a win, while it falls.
    pub fn confetti<'a>(&self, ui: &Ui<'a>) -> Option<Element<'a>> {
        if ui.is_still {
            return None;
        }
        let thrown_at = self.motion.confetti?;
        Some(confetti::view(ui, thrown_at))
    }

    fn highlights(
        &self,
        in_play: &BoardInPlay<'_>,
        ways: Vec<Move>,
        takes_presses: bool,
    ) -> Highlights {
        let selection = &self.selection;
        let selected = match selection.ways.first() {
            Some(way) => Some(way.play.pair),
            None => selection.picked.map(|pos| Pair(pos, pos)),
        };
        Highlights {
            selected,
            hinted: in_play.hint.map(|hint| hint.pair),
            upcoming: None,
            twins: selection.twins,
            cursor: takes_presses.then_some(selection.cursor),
            is_cursor_shown: self.is_cursor_shown(in_play.env),
            ways,
            is_blind: in_play.is_blind,
        }
    }

    /// The move that a hint or a lesson points at, if it is a push and no choice of ways is on show.
    fn suggested_push(&self, in_play: &BoardInPlay<'_>, guide: Option<&Guide>) -> Option<Move> {
        if !self.selection.ways.is_empty() {
            return None;
        }
        let suggested = match in_play.hint {
            Some(hint) => hint,
            None => lesson_way(in_play.board(), guide?.pair)?,
        };
        suggested.push.is_some().then_some(suggested)
    }
}

/// The line to draw for a move. The first leg of a push lies over tiles, so an arrow stands for it.
fn line_of(board: &Board, play: Move) -> Option<Vec<Pos>> {
    let mut points = board.path(play).ok()?.points().to_vec();
    if play.push.is_some() {
        points.remove(0);
    }
    Some(points)
}

/// An arrow at the edge of the tile that is to be pushed.
fn push_arrow<'a>(ui: &Ui<'a>, geometry: Geometry, push: Move) -> Option<Element<'a>> {
    let Pair(pushed, _) = push.pair;
    let from = geometry.centre(pushed);
    let to = geometry.centre(pushed.step(push.heading()?));
    Some(way_badge(ui, geometry, from + (to - from) * 0.5, push))
}

/// What to press for one of two ways: an arrow for a push, and a tick for a plain line.
fn way_badge<'a>(ui: &Ui<'a>, geometry: Geometry, centre: Point, way: Move) -> Element<'a> {
    let icon = match way.heading() {
        Some(heading) => arrows::icon(geometry.on_screen(heading)),
        None => "check",
    };
    let side = (geometry.cell.width * 0.5).clamp(20.0, 40.0);
    let icon = ui.icon(icon, (side * 0.7) as u32, IVORY);
    let badge = container(icon)
        .center(side)
        .style(surface(JADE, side / 2.0, Some(IVORY)));
    pinned(badge, centre - Vector::new(0.0, side / 2.0), side)
}
