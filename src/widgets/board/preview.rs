//! Small pictures of a board.

use crate::deal::sprinkled;
use crate::platform::skins::FaceChoice;
use crate::rules::{Board, Cell, Kind, Layout, Pos};
use crate::widgets::art::marks::Piece;
use crate::widgets::art::sprites::Picture;
use crate::widgets::art::theme::{GOLD, IVORY, VERMILION, hex, mix, surface};
use crate::widgets::art::tile::TileState;
use crate::widgets::board::arrows;
use crate::widgets::ui::Ui;
use crate::widgets::{Geometry, paint};
use iced::widget::container;
use iced::{Element, Fill};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// A layout filled with `kinds` faces of the skin, or with blank tiles if that is 0, on a table.
pub fn on_table<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    layout: Layout,
    kinds: usize,
) -> Element<'a, M> {
    let (painter, palette) = (ui.painter, ui.palette);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let layout = sprinkled(&layout, &mut rng);
    let mut faces: Vec<usize> = (0..layout.slots.len())
        .map(|nth| nth / 2 % kinds.max(1))
        .collect();
    faces.shuffle(&mut rng);
    let mut board = layout.board;
    for (&pos, face) in layout.slots.iter().zip(faces) {
        board.set(pos, Cell::Tile(Kind::nth(face)));
    }
    // A shift collapses a shape after the first pair, so the shape itself is only a shadow here.
    let (board, dealt) = (board.clone().settled(), board);
    let tiles = paint(Fill, Fill, move |renderer, bounds, _| {
        let geometry = Geometry::fit(bounds, painter.scale, board.size());
        arrows::draw(renderer, painter, palette, geometry, board.shift());
        for pos in board.size().positions() {
            let (picture, opacity) = match board.cell(pos) {
                Cell::Empty if dealt.cell(pos) == Cell::Empty => continue,
                Cell::Empty => (Picture::Blank(TileState::Plain), 0.3),
                Cell::Stone => (Picture::Stone, 1.0),
                Cell::Crate => (Picture::Piece(Piece::Crate), 1.0),
                Cell::Tile(_) if kinds == 0 => (Picture::Blank(TileState::Hovered), 1.0),
                Cell::Tile(kind) => (Picture::tile(kind, TileState::Plain, board.mark(pos)), 1.0),
            };
            painter.draw_with(renderer, picture, geometry.bounds(pos), opacity, 1.0);
        }
    });
    container(tiles)
        .padding(4)
        .style(surface(palette.table, 14.0, None))
        .into()
}

/// A shape in flat colour, which reads better than tiles when it is very small.
pub fn silhouette<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    layout: &Layout,
    is_chosen: bool,
) -> Element<'a, M> {
    let (board, size) = (&layout.board, layout.board.size());
    let (tile, stone) = if is_chosen {
        (IVORY, GOLD)
    } else {
        (mix(GOLD, VERMILION, 0.4), ui.palette.soft_ink)
    };
    let cell = |pos: Pos, color| {
        let (x, y) = (u32::from(pos.col - 1) * 9, u32::from(pos.row - 1) * 10);
        format!(
            r#"<rect x="{x}" y="{y}" width="8" height="9" rx="2" fill="{}"/>"#,
            hex(color)
        )
    };
    let tiles = layout
        .slots
        .iter()
        .copied()
        .chain(board.tiles().map(|(pos, _)| pos))
        .map(|pos| cell(pos, tile));
    let stones = size
        .positions()
        .filter(|&pos| matches!(board.cell(pos), Cell::Stone | Cell::Crate))
        .map(|pos| cell(pos, stone));
    let picture = Picture::shapes(
        f32::from(size.cols()) * 9.0,
        f32::from(size.rows()) * 10.0,
        &tiles.chain(stones).collect::<String>(),
    );
    ui.picture(picture, Fill, Fill)
}

/// A board in play, as large as fits.
pub fn live<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    board: &'a Board,
    faces: FaceChoice,
) -> Element<'a, M> {
    let painter = ui.painter;
    paint(Fill, Fill, move |renderer, bounds, _| {
        let geometry = Geometry::fit(bounds, painter.scale, board.size());
        for pos in board.size().positions() {
            let picture = match board.cell(pos) {
                Cell::Empty => continue,
                Cell::Stone => Picture::Stone,
                Cell::Crate => Picture::Piece(Piece::Crate),
                Cell::Tile(kind) => {
                    Picture::tile(faces.face_of(kind, 0), TileState::Plain, board.mark(pos))
                }
            };
            painter.draw(renderer, picture, geometry.bounds(pos));
        }
    })
}
