//! The tiles: a button for every cell.

use super::arrows;
use super::geometry::{Geometry, square_in};
use super::gestures::Gestures;
use super::intent::{Intent, IntentKind};
use super::motion::{self, Motion, progress};
use super::over_tiles::{OverTiles, PushedTile};
use crate::i18n::{Phrase, t};
use crate::platform::skins::FaceChoice;
use crate::player::PlayerId;
use crate::rules::{Board, Cell, Kind, Mark, Move, Pair, Pos};
use crate::widgets::accessibility::reading::Reading;
use crate::widgets::accessibility::speech;
use crate::widgets::art::marks::Piece;
use crate::widgets::art::theme::{Palette, hex};
use crate::widgets::art::tile::TileState;
use crate::widgets::{Control, Layers, Picture, Ui, paint};
use iced::widget::{button, column, container, mouse_area, pin, row};
use iced::{Element, Fill, Vector};
use std::f32::consts::TAU;
use std::time::Instant;

/// How far a selected tile rises, as a share of its height.
const LIFT: f32 = 0.08;
const HOVER_LIFT: f32 = 0.05;
/// How solid a tile is outside a spotlight.
pub const DIMMED: f32 = 0.35;

/// Which tiles stand out.
#[derive(Default)]
pub struct Highlights {
    pub selected: Option<Pair>,
    pub hinted: Option<Pair>,
    /// The next move of a review, or the blocked pair of a lesson.
    pub upcoming: Option<Pair>,
    pub twins: Option<Kind>,
    /// The keyboard's cell. A screen reader is told of it even while it is not shown.
    pub cursor: Option<Pos>,
    pub is_cursor_shown: bool,
    /// Moves to choose from, or a hinted push. Each shows where it would put its tiles.
    pub ways: Vec<Move>,
    /// Every tile is shown as if it had a veil.
    pub is_blind: bool,
}

/// A board on screen. What is done on it goes out as an [`Intent`].
pub struct BoardView<'a> {
    pub board: &'a Board,
    pub geometry: Geometry,
    pub faces: FaceChoice,
    /// For each cell, which copy of its kind its tile is.
    pub copies: &'a [u8],
    pub highlights: Highlights,
    pub motion: &'a Motion,
    /// The player whose board it is.
    pub player: PlayerId,
    /// Without this, the board can only be looked at, zoomed and panned.
    pub takes_presses: bool,
}

impl<'a> BoardView<'a> {
    /// The tiles, and over them what is left of those just taken.
    pub fn layers<M: Clone + From<Intent> + 'a, S>(&self, ui: &Ui<'a, M, S>) -> Layers<'a, M> {
        if let Some(reading) = &ui.reading {
            self.describe(ui, &mut reading.borrow_mut());
        }
        let mut cursor = None;
        if self.highlights.is_cursor_shown {
            cursor = self.highlights.cursor;
        }
        let over_tiles = OverTiles {
            geometry: self.geometry,
            motion: self.motion,
            cursor,
            hinted: self.highlights.hinted,
            pushed: self.pushed_tiles(),
        };
        let gestures = Gestures {
            board: self.board,
            geometry: self.geometry,
            player: self.player,
            takes_presses: self.takes_presses,
        };
        vec![
            self.shift_arrows(ui),
            self.grid(ui),
            over_tiles.view(ui),
            Element::new(gestures),
        ]
    }

    fn shift_arrows<M: Clone + 'a, S>(&self, ui: &Ui<'a, M, S>) -> Element<'a, M> {
        let painter = ui.painter;
        let palette = ui.palette;
        let geometry = self.geometry;
        let shift = self.board.shift();
        paint(Fill, Fill, move |renderer, _, _| {
            arrows::draw(renderer, painter, palette, geometry, shift);
        })
    }

    /// The cells that are in sight, which on a zoomed board are not all.
    fn grid<M: Clone + From<Intent> + 'a, S>(&self, ui: &Ui<'a, M, S>) -> Element<'a, M> {
        let [rows, cols] = self.geometry.in_sight();
        let first_cell = self.geometry.cell_shown_at(*rows.start(), *cols.start());
        let dot = empty_cell_dot(ui.palette);
        let grid = column(rows.map(|shown_row| {
            let cells = cols
                .clone()
                .map(|shown_col| self.geometry.cell_shown_at(shown_row, shown_col));
            row(cells.map(|pos| self.cell(ui, pos, &dot))).into()
        }));
        pin(grid)
            .position(self.geometry.bounds(first_cell).position())
            .into()
    }

    fn cell<M: Clone + From<Intent> + 'a, S>(
        &self,
        ui: &Ui<'a, M, S>,
        pos: Pos,
        dot: &Picture,
    ) -> Element<'a, M> {
        let face = self.cell_face(ui, pos, dot);
        if !self.takes_presses {
            return face;
        }
        let press: M = IntentKind::Press(pos).by(self.player).into();
        // A button fires on release. The area inside it takes the press, and the right button.
        let area = mouse_area(face)
            .on_press(press.clone())
            .on_right_press(IntentKind::ToggleTwins(pos).by(self.player).into());
        let mut tile = button(area)
            .padding(0)
            .style(|_, _| button::Style::default());
        if self.board.kind(pos).is_some() {
            tile = tile.on_press(press);
        }
        container(tile).id(self.cell_id(pos)).into()
    }

    fn cell_face<M: Clone + 'a, S>(
        &self,
        ui: &Ui<'a, M, S>,
        pos: Pos,
        dot: &Picture,
    ) -> Element<'a, M> {
        let place = self.geometry.bounds(pos);
        let mut bounds = place;
        let mut opacity = 1.0;
        let picture = match self.board.cell(pos) {
            Cell::Stone => Picture::Stone,
            Cell::Crate => Picture::Piece(Piece::Crate),
            Cell::Empty => {
                bounds = square_in(place, 0.1);
                dot.clone()
            }
            Cell::Tile(kind) => {
                let state = self.tile_state(pos, kind);
                if !ui.is_still {
                    bounds = bounds + self.displacement(pos, ui.now);
                    opacity = self.opacity(pos, ui.now);
                }
                if state == TileState::Plain {
                    opacity *= self.dimming(ui.now, ui.is_still);
                }
                if state == TileState::Selected {
                    bounds.y -= LIFT * place.height;
                }
                self.tile(pos, kind, state)
            }
        };
        let painter = ui.painter;
        let takes_presses = self.takes_presses;
        paint(place.width, place.height, move |renderer, _, is_hovered| {
            if is_hovered
                && takes_presses
                && let Some(hovered) = hovered(&picture)
            {
                let lifted = bounds - Vector::new(0.0, HOVER_LIFT * place.height);
                painter.draw_with(renderer, hovered, lifted, opacity, 1.0);
            } else {
                painter.draw_with(renderer, picture.clone(), bounds, opacity, 1.0);
            }
        })
    }

    /// The id of a cell's control. A second player's cells have ids of their own.
    fn cell_id(&self, pos: Pos) -> String {
        match self.player {
            PlayerId::FIRST => format!("tile-{pos}"),
            PlayerId(number) => format!("tile-{pos}-of-{number}"),
        }
    }

    /// Lists every cell for a screen reader, in sight or not.
    fn describe<M: Clone + From<Intent> + 'a, S>(
        &self,
        ui: &Ui<'a, M, S>,
        reading: &mut Reading<M>,
    ) {
        if let Some(cursor) = self.highlights.cursor {
            reading.cursor = Some(self.cell_id(cursor));
        }
        for pos in self.board.size().positions() {
            let mut contents =
                speech::contents(self.board, pos, |kind| self.face_name(ui, pos, kind));
            if self.motion.is_lit(pos) {
                contents = Phrase::List(vec![contents, t!("say-lit")]);
            }
            let press = IntentKind::Press(pos).by(self.player);
            reading.cells.push(Control {
                id: self.cell_id(pos),
                label: Some(speech::placed(contents, self.geometry.shown(pos))),
                press: self.takes_presses.then(|| press.into()),
                is_selected: self
                    .highlights
                    .selected
                    .is_some_and(|pair| pair.contains(pos)),
                bounds: self.geometry.bounds(pos),
                ..Control::default()
            });
        }
    }

    /// What a tile's picture is called, unless a veil hides it.
    fn face_name<M, S>(&self, ui: &Ui<'a, M, S>, pos: Pos, kind: Kind) -> Option<Phrase> {
        match self.tile(pos, kind, self.tile_state(pos, kind)) {
            Picture::Marked(_, TileState::Plain, Mark::Veil) => None,
            Picture::Marked(Some(face), ..) | Picture::Tile(face, _) => {
                ui.painter.sprites.name_of(face)
            }
            _ => None,
        }
    }

    fn tile_state(&self, pos: Pos, kind: Kind) -> TileState {
        let is_in = |pair: Option<Pair>| pair.is_some_and(|pair| pair.contains(pos));
        let is_marked_twin =
            self.highlights.twins == Some(kind) && self.mark(pos) != Some(Mark::Veil);
        if is_in(self.highlights.selected) {
            TileState::Selected
        } else if is_in(self.motion.refusal.map(|refusal| refusal.pair)) {
            TileState::Refused
        } else if is_in(self.highlights.hinted) {
            TileState::Hinted
        } else if self.motion.is_lit(pos) {
            TileState::Lit
        } else if is_marked_twin || is_in(self.highlights.upcoming) {
            TileState::Twin
        } else {
            TileState::Plain
        }
    }

    /// The mark that a tile is drawn with.
    fn mark(&self, pos: Pos) -> Option<Mark> {
        if self.highlights.is_blind {
            Some(Mark::Veil)
        } else {
            self.board.mark(pos)
        }
    }

    fn tile(&self, pos: Pos, kind: Kind, state: TileState) -> Picture {
        let index = self.board.size().index(pos);
        let copy = self.copies.get(index).copied().unwrap_or(0);
        Picture::tile(self.faces.face_of(kind, copy), state, self.mark(pos))
    }

    /// Each tile that a push on show would move into an empty cell.
    fn pushed_tiles(&self) -> Vec<PushedTile> {
        let mut tiles = Vec::new();
        for &way in &self.highlights.ways {
            for slide in self.board.pushed(way).unwrap_or_default() {
                if self.board.cell(slide.to) == Cell::Empty
                    && let Some(kind) = self.board.kind(slide.from)
                {
                    let picture = self.tile(slide.from, kind, TileState::Twin);
                    tiles.push(PushedTile {
                        picture,
                        to: slide.to,
                    });
                }
            }
        }
        tiles
    }

    /// How far from its cell a tile is drawn, while it slides or shakes.
    fn displacement(&self, pos: Pos, now: Instant) -> Vector {
        let mut offset = Vector::ZERO;
        if let Some(sliding) = &self.motion.sliding
            && let Some(slide) = sliding.slides.iter().find(|slide| slide.to == pos)
        {
            let share_left = (1.0 - progress(sliding.at, now, motion::SLIDE)).powi(2);
            offset = (self.geometry.centre(slide.from) - self.geometry.centre(pos)) * share_left;
        }
        if let Some(refusal) = self.motion.refusal
            && refusal.pair.contains(pos)
        {
            let shake = progress(refusal.at, now, motion::SHAKE);
            let swing = (2.5 * TAU * shake).sin() * (1.0 - shake);
            offset.x += swing * self.geometry.cell.width * 0.12;
        }
        offset
    }

    /// How solid a spotlight leaves the tiles that do not stand out.
    fn dimming(&self, now: Instant, is_still: bool) -> f32 {
        match &self.motion.spotlight {
            None => 1.0,
            Some(_) if is_still => DIMMED,
            Some(spotlight) => 1.0 - (1.0 - DIMMED) * progress(spotlight.at, now, motion::DIM),
        }
    }

    /// How solid a tile is. After a deal the tiles fade in, from the top left corner.
    fn opacity(&self, pos: Pos, now: Instant) -> f32 {
        let Some(dealt_at) = self.motion.shuffled else {
            return 1.0;
        };
        let size = self.board.size();
        let lag = f32::from(pos.row + pos.col) / f32::from(size.rows() + size.cols());
        (2.0 * progress(dealt_at, now, motion::DEAL) - lag + 0.15).clamp(0.0, 1.0)
    }
}

/// A tile's picture under the pointer, if it is one that answers to that.
fn hovered(picture: &Picture) -> Option<Picture> {
    match *picture {
        Picture::Tile(face, TileState::Plain) => Some(Picture::Tile(face, TileState::Hovered)),
        Picture::Marked(face, TileState::Plain, mark) if !mark.prevents_picking() => {
            Some(Picture::Marked(face, TileState::Hovered, mark))
        }
        _ => None,
    }
}

fn empty_cell_dot(palette: &Palette) -> Picture {
    let fill = hex(palette.etching);
    let circle = format!(r#"<circle cx="1" cy="1" r=".8" fill="{fill}" opacity=".4"/>"#);
    Picture::shapes(2.0, 2.0, &circle)
}
