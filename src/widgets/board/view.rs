//! The tiles: a button for every cell.

use crate::platform::skins::FaceChoice;
use crate::rules::{Board, Cell, Kind, Mark, Move, Pair, Pos, Slide};
use crate::widgets::accessibility::reading::Reading;
use crate::widgets::accessibility::speech;
use crate::widgets::art::marks::Piece;
use crate::widgets::art::sprites::Picture;
use crate::widgets::art::theme::{IVORY, JADE, Palette, hex};
use crate::widgets::art::tile::TileState;
use crate::widgets::board::arrows;
use crate::widgets::board::camera::CameraInput;
use crate::widgets::board::geometry::{Geometry, square_in};
use crate::widgets::board::gestures::Gestures;
use crate::widgets::board::motion::{self, Motion, progress};
use crate::widgets::ui::{Layers, Ui};
use crate::widgets::{Control, paint};
use iced::advanced::{Renderer as _, renderer};
use iced::widget::{button, column, container, mouse_area, pin, row};
use iced::{Color, Element, Fill, Rectangle, Vector};
use std::f32::consts::TAU;

/// How far a selected tile rises, as a share of its height.
const LIFT: f32 = 0.08;
const HOVER_LIFT: f32 = 0.05;
/// Below this width an outline is too easy to miss, so a hint gets a halo as well.
const SMALL_TILE: f32 = 40.0;

/// Which tiles stand out.
#[derive(Default)]
pub struct Highlights {
    pub selected: Option<Pair>,
    pub hinted: Option<Pair>,
    /// The next move of a review.
    pub upcoming: Option<Pair>,
    pub twins: Option<Kind>,
    pub cursor: Option<Pos>,
    /// Moves to choose from, or a hinted push. Each shows where it would put its tiles.
    pub ways: Vec<Move>,
    /// Every tile is shown as if it had a veil.
    pub is_blind: bool,
}

/// What a mouse or a finger did on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellInput {
    Press(Pos),
    ShowTwins(Pos),
    /// A press has lasted.
    Hold(Pos),
    /// A press on the first cell was let go on the second.
    Drag(Pos, Pos),
}

pub struct BoardView<'a, M> {
    pub board: &'a Board,
    pub geometry: Geometry,
    pub faces: FaceChoice,
    /// For each cell, which copy of its kind its tile is.
    pub copies: &'a [u8],
    pub highlights: Highlights,
    pub motion: &'a Motion,
    /// With `None` the board is only looked at.
    pub on_input: Option<fn(CellInput) -> M>,
    pub on_camera: fn(CameraInput) -> M,
}

impl<'a, M: Clone + 'a> BoardView<'a, M> {
    /// The tiles, and over them what is left of those just taken.
    pub fn layers<S>(&self, ui: &Ui<'a, M, S>) -> Layers<'a, M> {
        let ([rows, cols], dot) = (self.geometry.in_sight(), dot(ui.palette));
        let corner = self
            .geometry
            .bounds(self.geometry.cell_shown_at(*rows.start(), *cols.start()));
        let cells = |at: u8| {
            row(cols
                .clone()
                .map(|col| self.cell(ui, self.geometry.cell_shown_at(at, col), &dot)))
            .into()
        };
        let grid = pin(column(rows.map(cells))).position(corner.position());
        let (painter, palette, geometry, shift) =
            (ui.painter, ui.palette, self.geometry, self.board.shift());
        let arrows = paint(Fill, Fill, move |renderer, _, _| {
            arrows::draw(renderer, painter, palette, geometry, shift)
        });
        let gestures = Gestures {
            board: self.board,
            geometry,
            on_cell: self.on_input,
            on_camera: self.on_camera,
        };
        if let Some(reading) = &ui.reading {
            self.describe(ui, &mut reading.borrow_mut());
        }
        vec![arrows, grid.into(), self.pops(ui), Element::new(gestures)]
    }

    fn describe<S>(&self, ui: &Ui<'a, M, S>, reading: &mut Reading<M>) {
        let (size, id) = (self.board.size(), |pos: Pos| format!("tile-{pos}"));
        reading.cursor = self.highlights.cursor.map(id);
        reading.cells.extend(size.positions().map(|pos| {
            let face = |kind: Kind| match self.tile(pos, kind, self.look(pos, kind)) {
                Picture::Marked(_, TileState::Plain, Mark::Veil) => None,
                Picture::Marked(Some(face), ..) | Picture::Tile(face, _) => {
                    ui.painter.sprites.name_of(face)
                }
                _ => None,
            };
            Control {
                id: id(pos),
                label: Some(speech::placed(
                    speech::contents(self.board, pos, face),
                    self.geometry.shown(pos),
                )),
                press: self.on_input.map(|message| message(CellInput::Press(pos))),
                is_selected: self
                    .highlights
                    .selected
                    .is_some_and(|pair| pair.contains(pos)),
                bounds: self.geometry.bounds(pos),
                ..Default::default()
            }
        }));
    }

    fn look(&self, pos: Pos, kind: Kind) -> TileState {
        let is_in = |pair: Option<Pair>| pair.is_some_and(|pair| pair.contains(pos));
        let looks = [
            (is_in(self.highlights.selected), TileState::Selected),
            (
                is_in(self.motion.refusal.map(|(_, pair, _)| pair)),
                TileState::Refused,
            ),
            (is_in(self.highlights.hinted), TileState::Hinted),
            (
                self.highlights.twins == Some(kind) && self.board.mark(pos) != Some(Mark::Veil)
                    || is_in(self.highlights.upcoming),
                TileState::Twin,
            ),
        ];
        looks
            .into_iter()
            .find(|look| look.0)
            .map_or(TileState::Plain, |look| look.1)
    }

    fn tile(&self, pos: Pos, kind: Kind, look: TileState) -> Picture {
        let copy = self
            .copies
            .get(self.board.size().index(pos))
            .copied()
            .unwrap_or(0);
        Picture::tile(
            self.faces.face_of(kind, copy),
            look,
            self.highlights
                .is_blind
                .then_some(Mark::Veil)
                .or(self.board.mark(pos)),
        )
    }

    /// Each tile that a push on show would move into an empty cell.
    fn ghosts(&self) -> Vec<(Picture, Pos)> {
        let slides = self
            .highlights
            .ways
            .iter()
            .filter_map(|&way| self.board.pushed(way))
            .flatten();
        let ghost = |Slide { from, to }: Slide| {
            Some((self.tile(from, self.board.kind(from)?, TileState::Twin), to))
        };
        slides
            .filter(|slide| self.board.cell(slide.to) == Cell::Empty)
            .filter_map(ghost)
            .collect()
    }

    /// How far a tile is drawn from its cell, and how solid it is.
    fn displacement<S>(&self, ui: &Ui<'_, M, S>, pos: Pos) -> (Vector, f32) {
        let (now, cell) = (ui.now, self.geometry.cell);
        let (mut offset, mut opacity) = (Vector::ZERO, 1.0);
        if ui.is_still {
            return (offset, opacity);
        }
        if let Some((at, slides)) = &self.motion.slides
            && let Some(slide) = slides.iter().find(|slide| slide.to == pos)
        {
            let left = (1.0 - progress(*at, now, motion::SLIDE)).powi(2);
            offset = (self.geometry.centre(slide.from) - self.geometry.centre(pos)) * left;
        }
        if let Some((at, ..)) = self
            .motion
            .refusal
            .filter(|(_, pair, _)| pair.contains(pos))
        {
            let shake = progress(at, now, motion::SHAKE);
            offset.x += (2.5 * TAU * shake).sin() * (1.0 - shake) * cell.width * 0.12;
        }
        if let Some(at) = self.motion.shuffled {
            let size = self.board.size();
            let lag = f32::from(pos.row + pos.col) / f32::from(size.rows() + size.cols());
            opacity = (2.0 * progress(at, now, motion::DEAL) - lag + 0.15).clamp(0.0, 1.0);
        }
        (offset, opacity)
    }

    fn cell<S>(&self, ui: &Ui<'a, M, S>, pos: Pos, dot: &Picture) -> Element<'a, M> {
        let (painter, place, takes_presses) = (
            ui.painter,
            self.geometry.bounds(pos),
            self.on_input.is_some(),
        );
        let (picture, bounds, opacity) = match self.board.cell(pos) {
            Cell::Stone => (Picture::Stone, place, 1.0),
            Cell::Crate => (Picture::Piece(Piece::Crate), place, 1.0),
            Cell::Empty => (dot.clone(), square_in(place, 0.1), 1.0),
            Cell::Tile(kind) => {
                let (look, (offset, opacity)) = (self.look(pos, kind), self.displacement(ui, pos));
                let lift = Vector::new(
                    0.0,
                    if look == TileState::Selected {
                        -LIFT * place.height
                    } else {
                        0.0
                    },
                );
                (self.tile(pos, kind, look), place + offset + lift, opacity)
            }
        };
        let face = paint(place.width, place.height, move |renderer, _, is_hovered| {
            let (picture, bounds) = match picture {
                Picture::Tile(kind, TileState::Plain) if is_hovered && takes_presses => (
                    Picture::Tile(kind, TileState::Hovered),
                    bounds - Vector::new(0.0, HOVER_LIFT * place.height),
                ),
                Picture::Marked(kind, TileState::Plain, mark)
                    if is_hovered && takes_presses && !mark.prevents_picking() =>
                {
                    (
                        Picture::Marked(kind, TileState::Hovered, mark),
                        bounds - Vector::new(0.0, HOVER_LIFT * place.height),
                    )
                }
                _ => (picture.clone(), bounds),
            };
            painter.draw_with(renderer, picture, bounds, opacity, 1.0);
        });
        let Some(message) = self.on_input else {
            return face;
        };
        // A button fires on release. The area inside it takes the press, and the right button.
        let area = mouse_area(face)
            .on_press(message(CellInput::Press(pos)))
            .on_right_press(message(CellInput::ShowTwins(pos)));
        let tile = button(area)
            .padding(0)
            .style(|_, _| button::Style::default());
        container(tile.on_press_maybe(self.board.kind(pos).map(|_| message(CellInput::Press(pos)))))
            .id(format!("tile-{pos}"))
            .into()
    }

    /// The tiles of a pair swell and fade. Cursor and halos are drawn here too, over the tiles.
    fn pops<S>(&self, ui: &Ui<'a, M, S>) -> Element<'a, M> {
        let (painter, geometry, motion) = (ui.painter, self.geometry, self.motion);
        let (now, is_still, ink, ghosts) = (ui.now, ui.is_still, ui.palette.accent, self.ghosts());
        let around = |pos: Pos| {
            geometry
                .bounds(pos)
                .expand((geometry.cell.width * 0.06).max(5.0))
        };
        let cursor = self.highlights.cursor.map(around);
        let halos = self
            .highlights
            .hinted
            .filter(|_| geometry.cell.width < SMALL_TILE)
            .map(|Pair(a, b)| (halo(), [a, b]));
        paint(Fill, Fill, move |renderer, _, _| {
            if let Some((halo, cells)) = &halos {
                cells.iter().for_each(|&pos| {
                    painter.draw(renderer, halo.clone(), square_in(geometry.bounds(pos), 3.0))
                });
            }
            scroll_marks(geometry).for_each(|bounds| {
                let quad = renderer::Quad {
                    bounds,
                    border: iced::border::rounded(3),
                    ..Default::default()
                };
                renderer.with_layer(bounds, |renderer| renderer.fill_quad(quad, ink));
            });
            for (ghost, pos) in &ghosts {
                painter.draw_with(renderer, ghost.clone(), geometry.bounds(*pos), 0.6, 1.0);
            }
            cursor
                .into_iter()
                .for_each(|bounds| painter.draw(renderer, Picture::Cursor, bounds));
            for clear in motion.clears.iter().filter(|_| !is_still) {
                let (pop, Pair(a, b)) = (progress(clear.at, now, motion::POP), clear.path.ends());
                for (pos, face) in [a, b].into_iter().zip(clear.faces).filter(|_| pop < 1.0) {
                    let picture = Picture::Tile(face, TileState::Selected);
                    painter.draw_with(
                        renderer,
                        picture,
                        geometry.bounds(pos),
                        1.0 - pop * pop,
                        1.0 + 0.6 * pop - 1.3 * pop * pop,
                    );
                }
            }
            for burst in motion.bursts.iter().filter(|_| !is_still) {
                burst.draw(renderer, painter, geometry.bounds(burst.pos), now);
            }
        })
    }
}

/// Bars along the bottom and the right, which show how much of a zoomed board is in sight.
fn scroll_marks(geometry: Geometry) -> impl Iterator<Item = Rectangle> {
    const THICKNESS: f32 = 5.0;
    let (board, area) = (geometry.with_ring(), geometry.area);
    let along = |start: f32, length: f32, from: f32, room: f32| {
        (length > room + 2.0).then(|| (from + (from - start) / length * room, room * room / length))
    };
    let across = along(board.x, board.width, area.x, area.width).map(|(x, width)| Rectangle {
        x,
        y: area.y + area.height - THICKNESS - 2.0,
        width,
        height: THICKNESS,
    });
    let down = along(board.y, board.height, area.y, area.height).map(|(y, height)| Rectangle {
        x: area.x + area.width - THICKNESS - 2.0,
        y,
        width: THICKNESS,
        height,
    });
    across.into_iter().chain(down)
}

fn halo() -> Picture {
    let ring = |color: Color, width: u8| {
        format!(
            r#"<circle cx="30" cy="30" r="24" fill="none" stroke="{}" stroke-width="{width}"/>"#,
            hex(color)
        )
    };
    Picture::shapes(60.0, 60.0, &(ring(IVORY, 11) + &ring(JADE, 7)))
}

fn dot(palette: &Palette) -> Picture {
    let fill = hex(palette.etching);
    Picture::shapes(
        2.0,
        2.0,
        &format!(r#"<circle cx="1" cy="1" r=".8" fill="{fill}" opacity=".4"/>"#),
    )
}
