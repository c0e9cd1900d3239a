//! Small pictures of a board, which take no input.

use crate::deal::sprinkled;
use crate::platform::skins::FaceChoice;
use crate::rules::{Board, Cell, Kind, Layout, Mark, Pos};
use crate::widgets::art::marks::Piece;
use crate::widgets::art::sprites::Picture;
use crate::widgets::art::theme::{GOLD, IVORY, VERMILION, hex, mix, surface};
use crate::widgets::art::tile::TileState;
use crate::widgets::board::arrows;
use crate::widgets::ui::Ui;
use crate::widgets::{Geometry, paint};
use iced::widget::container;
use iced::{Color, Element, Fill};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// A fixed seed, so that a preview looks the same in every frame.
const PREVIEW_SEED: u64 = 7;
/// The colour of a frozen cell in a silhouette.
const ICE: Color = iced::color!(0x7cc4ee);
const SHADOW_OPACITY: f32 = 0.3;
/// The size of a cell in a silhouette's drawing, with the gap to the next.
const SILHOUETTE_CELL_WIDTH: u32 = 9;
const SILHOUETTE_CELL_HEIGHT: u32 = 10;

/// A layout on a table, filled with `kinds` faces of the skin, or with blank tiles if that is 0.
pub fn on_table<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    layout: Layout,
    kinds: usize,
) -> Element<'a, M> {
    let painter = ui.painter;
    let palette = ui.palette;
    let dealt = example_board(&layout, kinds.max(1));
    // A shift collapses a shape after the first pair, so the shape itself is only a shadow here.
    let settled = dealt.clone().settled();
    let tiles = paint(Fill, Fill, move |renderer, bounds, _| {
        let geometry = Geometry::fit(bounds, painter.scale, settled.size());
        arrows::draw(renderer, painter, palette, geometry, settled.shift());
        for pos in settled.size().positions() {
            let cell_bounds = geometry.bounds(pos);
            let picture = picture_of(settled.cell(pos), |kind| {
                if kinds == 0 {
                    Picture::Blank(TileState::Hovered)
                } else {
                    Picture::tile(kind, TileState::Plain, settled.mark(pos))
                }
            });
            if let Some(picture) = picture {
                painter.draw(renderer, picture, cell_bounds);
            } else if dealt.cell(pos) != Cell::Empty {
                let shadow = Picture::Blank(TileState::Plain);
                painter.draw_with(renderer, shadow, cell_bounds, SHADOW_OPACITY, 1.0);
            }
        }
    });
    container(tiles)
        .padding(4)
        .style(surface(palette.table, 14.0, None))
        .into()
}

/// Fills a layout with pairs of `kinds` faces. The board is only for show, and may not be winnable.
fn example_board(layout: &Layout, kinds: usize) -> Board {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(PREVIEW_SEED);
    let layout = sprinkled(layout, &mut rng);
    let mut faces: Vec<usize> = (0..layout.slots.len()).map(|i| i / 2 % kinds).collect();
    faces.shuffle(&mut rng);

    let mut board = layout.board;
    for (&pos, face) in layout.slots.iter().zip(faces) {
        board.set(pos, Cell::Tile(Kind::nth(face)));
    }
    board
}

/// The picture of a cell, or `None` if it is empty.
pub(super) fn picture_of(
    cell: Cell,
    picture_of_tile: impl FnOnce(Kind) -> Picture,
) -> Option<Picture> {
    match cell {
        Cell::Empty => None,
        Cell::Stone => Some(Picture::Stone),
        Cell::Crate => Some(Picture::Piece(Piece::Crate)),
        Cell::Tile(kind) => Some(picture_of_tile(kind)),
    }
}

/// A layout in flat colour, which is clearer than tiles when it is very small.
pub fn silhouette<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    layout: &Layout,
    is_chosen: bool,
) -> Element<'a, M> {
    let tile_color = if is_chosen {
        IVORY
    } else {
        mix(GOLD, VERMILION, 0.4)
    };
    let obstacle_color = if is_chosen { GOLD } else { ui.palette.soft_ink };
    let board = &layout.board;
    let size = board.size();

    let mut shapes = String::new();
    for &pos in &layout.slots {
        let is_frozen = board.mark(pos) == Some(Mark::Ice);
        shapes += &silhouette_cell(pos, if is_frozen { ICE } else { tile_color });
    }
    for (pos, _) in board.tiles() {
        shapes += &silhouette_cell(pos, tile_color);
    }
    for pos in size.positions() {
        if matches!(board.cell(pos), Cell::Stone | Cell::Crate) {
            shapes += &silhouette_cell(pos, obstacle_color);
        }
    }

    let width = u32::from(size.cols()) * SILHOUETTE_CELL_WIDTH;
    let height = u32::from(size.rows()) * SILHOUETTE_CELL_HEIGHT;
    let picture = Picture::shapes(width as f32, height as f32, &shapes);
    ui.picture(picture, Fill, Fill)
}

/// The SVG for one cell of a silhouette.
fn silhouette_cell(pos: Pos, color: Color) -> String {
    let x = u32::from(pos.col - 1) * SILHOUETTE_CELL_WIDTH;
    let y = u32::from(pos.row - 1) * SILHOUETTE_CELL_HEIGHT;
    let fill = hex(color);
    format!(r#"<rect x="{x}" y="{y}" width="8" height="9" rx="2" fill="{fill}"/>"#)
}

/// A board that someone else is playing, as large as fits.
pub fn live<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    board: &'a Board,
    faces: FaceChoice,
) -> Element<'a, M> {
    let painter = ui.painter;
    paint(Fill, Fill, move |renderer, bounds, _| {
        let geometry = Geometry::fit(bounds, painter.scale, board.size());
        for pos in board.size().positions() {
            let picture = picture_of(board.cell(pos), |kind| {
                let face = faces.face_of(kind, 0);
                Picture::tile(face, TileState::Plain, board.mark(pos))
            });
            if let Some(picture) = picture {
                painter.draw(renderer, picture, geometry.bounds(pos));
            }
        }
    })
}
