//! A still picture of a board for a lesson: a wrong move beside a right one, or some tiles lit.

use super::preview::picture_of;
use super::view::DIMMED;
use super::{arrows, overlay};
use crate::rules::{Board, Cell, Move, Pos};
use crate::widgets::art::theme::{IVORY, JADE, VERMILION};
use crate::widgets::art::tile::TileState;
use crate::widgets::{Geometry, Picture, Ui, drawing, paint};
use iced::widget::canvas::Frame;
use iced::widget::stack;
use iced::{Element, Fill, Rectangle};

#[derive(Clone, Copy)]
pub struct Diagram<'a> {
    pub board: &'a Board,
    pub wrong: Option<Move>,
    pub right: Option<Move>,
    /// If any tiles are lit, the others are faint.
    pub lit: &'a [Pos],
}

impl<'a> Diagram<'a> {
    pub fn view<M: Clone + 'a, S>(self, ui: &Ui<'a, M, S>) -> Element<'a, M> {
        let board = self.board;
        let painter = ui.painter;
        let palette = ui.palette;
        let fit = move |bounds| Geometry::fit(bounds, painter.scale, board.size());
        let tiles = paint(Fill, Fill, move |renderer, bounds, _| {
            let geometry = fit(bounds);
            arrows::draw(renderer, painter, palette, geometry, board.shift());
            for pos in board.size().positions() {
                let tile = |kind| Picture::tile(kind, self.state(pos), board.mark(pos));
                if let Some(picture) = picture_of(board.cell(pos), tile) {
                    painter.draw_with(
                        renderer,
                        picture,
                        geometry.bounds(pos),
                        self.opacity(pos),
                        1.0,
                    );
                }
            }
        });
        let lines = drawing(move |frame: &mut Frame| {
            self.draw_lines(frame, fit(Rectangle::with_size(frame.size())));
        });
        stack![tiles, lines].into()
    }

    /// A tile that is in both moves stays plain.
    fn state(self, pos: Pos) -> TileState {
        let is_in = |play: Option<Move>| play.is_some_and(|play| play.pair.contains(pos));
        match (is_in(self.wrong), is_in(self.right)) {
            (true, false) => TileState::Selected,
            (false, true) => TileState::Hinted,
            _ if self.lit.contains(&pos) => TileState::Lit,
            _ => TileState::Plain,
        }
    }

    fn opacity(self, pos: Pos) -> f32 {
        let stays_solid =
            self.lit.is_empty() || self.lit.contains(&pos) || self.board.cell(pos) == Cell::Stone;
        if stays_solid { 1.0 } else { DIMMED }
    }

    fn draw_lines(self, frame: &mut Frame, geometry: Geometry) {
        let thickness = (geometry.cell.width * 0.14).max(4.0);
        for (play, color) in [(self.wrong, VERMILION), (self.right, JADE)] {
            if let Some(play) = play
                && let Ok(path) = self.board.path(play)
            {
                let line = overlay::between_faces(geometry, path.points(), thickness);
                overlay::draw_line(frame, &line, 1.0, thickness + 4.0, [IVORY, IVORY]);
                overlay::draw_line(frame, &line, 1.0, thickness, [color, color]);
            }
        }
    }
}
