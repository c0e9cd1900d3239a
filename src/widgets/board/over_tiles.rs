//! What is drawn over the tiles: the cursor, a hint's halos, scroll bars, and tiles that are going.

use super::geometry::{Geometry, square_in};
use super::motion::{self, Clear, Motion, progress};
use crate::rules::{Pair, Pos};
use crate::widgets::art::sprites::Painter;
use crate::widgets::art::theme::{IVORY, JADE, hex};
use crate::widgets::art::tile::TileState;
use crate::widgets::{Picture, Ui, paint};
use iced::advanced::Renderer as _;
use iced::advanced::renderer::Quad;
use iced::{Color, Element, Fill, Rectangle, Renderer};
use std::time::Instant;

/// Below this width an outline is too easy to miss, so a hint gets a halo as well.
const SMALL_TILE: f32 = 40.0;
const SCROLL_BAR_WIDTH: f32 = 5.0;
const SCROLL_BAR_MARGIN: f32 = 2.0;

/// A faint tile in the cell to which a push would move it.
pub struct PushedTile {
    pub picture: Picture,
    pub to: Pos,
}

pub struct OverTiles<'a> {
    pub geometry: Geometry,
    pub motion: &'a Motion,
    pub cursor: Option<Pos>,
    pub hinted: Option<Pair>,
    pub pushed: Vec<PushedTile>,
}

impl<'a> OverTiles<'a> {
    pub fn view<M: Clone + 'a, S>(self, ui: &Ui<'a, M, S>) -> Element<'a, M> {
        let painter = ui.painter;
        let now = ui.now;
        let is_still = ui.is_still;
        let accent = ui.palette.accent;
        paint(Fill, Fill, move |renderer, _, _| {
            self.draw_halos(renderer, painter);
            self.draw_scroll_bars(renderer, accent);
            for tile in &self.pushed {
                let bounds = self.geometry.bounds(tile.to);
                painter.draw_with(renderer, tile.picture.clone(), bounds, 0.6, 1.0);
            }
            self.draw_cursor(renderer, painter);
            if is_still {
                return;
            }
            for clear in &self.motion.clears {
                self.draw_popping_pair(renderer, painter, clear, now);
            }
            for burst in &self.motion.bursts {
                burst.draw(renderer, painter, self.geometry.bounds(burst.pos), now);
            }
        })
    }

    fn draw_halos(&self, renderer: &mut Renderer, painter: Painter<'_>) {
        let Some(Pair(first, second)) = self.hinted else {
            return;
        };
        if self.geometry.cell.width >= SMALL_TILE {
            return;
        }
        let halo = Picture::shapes(60.0, 60.0, &(ring(IVORY, 5) + &ring(JADE, 3)));
        let [first_cell, second_cell] = [first, second].map(|pos| self.geometry.bounds(pos));
        // The halo of one tile would lie on the face of a twin beside it, so those two share one.
        let places = if first.distance(second) == 1 {
            let both = first_cell.union(&second_cell);
            vec![first_cell + (both.center() - first_cell.center())]
        } else {
            vec![first_cell, second_cell]
        };
        for place in places {
            painter.draw(renderer, halo.clone(), square_in(place, 3.4));
        }
    }

    fn draw_cursor(&self, renderer: &mut Renderer, painter: Painter<'_>) {
        if let Some(pos) = self.cursor {
            let margin = (self.geometry.cell.width * 0.06).max(5.0);
            painter.draw(
                renderer,
                Picture::Cursor,
                self.geometry.bounds(pos).expand(margin),
            );
        }
    }

    /// The tiles of a pair swell, and then shrink and fade.
    fn draw_popping_pair(
        &self,
        renderer: &mut Renderer,
        painter: Painter<'_>,
        clear: &Clear,
        now: Instant,
    ) {
        let pop = progress(clear.at, now, motion::POP);
        if pop >= 1.0 {
            return;
        }
        let opacity = 1.0 - pop * pop;
        let scale = 1.0 + 0.6 * pop - 1.3 * pop * pop;
        let Pair(first, second) = clear.path.ends();
        for (pos, face) in [first, second].into_iter().zip(clear.faces) {
            let tile = Picture::Tile(face, TileState::Selected);
            painter.draw_with(renderer, tile, self.geometry.bounds(pos), opacity, scale);
        }
    }

    /// Bars along the bottom and the right show how much of a zoomed board is in sight.
    fn draw_scroll_bars(&self, renderer: &mut Renderer, color: Color) {
        let board = self.geometry.with_ring();
        let area = self.geometry.area;
        let inset = SCROLL_BAR_WIDTH + SCROLL_BAR_MARGIN;
        let mut draw = |bounds: Rectangle| {
            let bar = Quad {
                bounds,
                border: iced::border::rounded(3),
                ..Quad::default()
            };
            renderer.with_layer(bounds, |renderer| renderer.fill_quad(bar, color));
        };
        if board.width > area.width + 2.0 {
            draw(Rectangle {
                x: area.x + (area.x - board.x) / board.width * area.width,
                y: area.y + area.height - inset,
                width: area.width * area.width / board.width,
                height: SCROLL_BAR_WIDTH,
            });
        }
        if board.height > area.height + 2.0 {
            draw(Rectangle {
                x: area.x + area.width - inset,
                y: area.y + (area.y - board.y) / board.height * area.height,
                width: SCROLL_BAR_WIDTH,
                height: area.height * area.height / board.height,
            });
        }
    }
}

fn ring(color: Color, width: u8) -> String {
    let color = hex(color);
    format!(
        r#"<circle cx="30" cy="30" r="24" fill="none" stroke="{color}" stroke-width="{width}"/>"#
    )
}
