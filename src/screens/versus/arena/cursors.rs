//! On a shared board, where each seat is reaching, in its colour and with its portrait.

use super::Versus;
use crate::i18n::t;
use crate::player::PlayerId;
use crate::rules::Pos;
use crate::screens::controller::BoardInPlay;
use crate::screens::versus::seats;
use crate::screens::{Element, Ui};
use crate::versus::{Match, SeatId};
use crate::widgets::art::theme::hex;
use crate::widgets::art::tile::TileState;
use crate::widgets::{Geometry, Mood, Picture, paint};
use iced::{Color, Fill, Point, Rectangle, Size};

/// A ring round a cell.
struct Ring {
    seat: SeatId,
    pos: Pos,
    /// Whether the seat has picked the tile there, and does not only point at the cell.
    is_picked: bool,
}

fn rings(versus: &Versus, game: &Match) -> Vec<Ring> {
    let mut rings = Vec::new();
    for seat in game.seat_ids() {
        let (cursor, picked) = match versus.players.iter().find(|player| player.seat == seat) {
            Some(player) => {
                let selection = player.controller.selection();
                // The board itself shows the first player's cursor.
                let cursor = (player.id() != PlayerId::FIRST).then_some(selection.cursor);
                (cursor, selection.picked)
            }
            None => (
                game.seat(seat).cursor,
                game.seat(seat).hold.map(|hold| hold.pos),
            ),
        };
        if let Some(pos) = picked {
            rings.push(Ring {
                seat,
                pos,
                is_picked: true,
            });
        }
        if cursor != picked
            && let Some(pos) = cursor
        {
            rings.push(Ring {
                seat,
                pos,
                is_picked: false,
            });
        }
    }
    rings
}

/// A layer with the cursor and the picked tile of every seat.
pub fn view<'a>(
    ui: &Ui<'a>,
    versus: &Versus,
    game: &Match,
    in_play: &BoardInPlay<'_>,
    geometry: Geometry,
) -> Element<'a> {
    let mut pictures = Vec::new();
    for Ring {
        seat,
        pos,
        is_picked,
    } in rings(versus, game)
    {
        let cell = geometry.bounds(pos);
        if is_picked && seat != versus.first().seat {
            ui.add_to_cell(cell, t!("versus-held-by", name = seats::name(game, seat)));
            // A veiled tile shows its face to whoever picks it.
            if let Some(kind) = in_play.board().kind(pos) {
                let face = in_play.faces.face_of(kind, 0);
                pictures.push((
                    Picture::tile(face, TileState::Selected, in_play.board().mark(pos)),
                    cell,
                ));
            }
        }
        let bounds = cell.expand(3.0);
        pictures.push((
            ring(seats::own_color(seat), bounds.size(), is_picked),
            bounds,
        ));
        let side = (cell.width * 0.45).clamp(16.0, 30.0);
        let corner = Point::new(cell.x - side * 0.35, cell.y - side * 0.35);
        let portrait = seats::portrait_of(ui.world, game.setup().seat(seat).driver, Mood::Calm);
        pictures.push((portrait, Rectangle::new(corner, Size::new(side, side))));
    }
    let painter = ui.painter;
    paint(Fill, Fill, move |renderer, _, _| {
        for (picture, bounds) in &pictures {
            painter.draw(renderer, picture.clone(), *bounds);
        }
    })
}

/// A whole ring for a picked tile, and a broken one for a cursor.
fn ring(color: Color, Size { width, height }: Size, is_picked: bool) -> Picture {
    let thickness = (width * 0.09).max(3.0);
    let inset = thickness / 2.0 + 1.0;
    let outline = format!(
        r#"x="{inset}" y="{inset}" width="{}" height="{}" rx="{}" fill="none""#,
        width - 2.0 * inset,
        height - 2.0 * inset,
        width * 0.16
    );
    let dashes = if is_picked {
        "none".to_owned()
    } else {
        format!("{} {}", width * 0.2, width * 0.1)
    };
    let color = hex(color);
    let white_width = thickness + 2.0;
    let shapes = format!(
        r##"<rect {outline} stroke="#fff" stroke-width="{white_width}"/><rect {outline} stroke="{color}" stroke-width="{thickness}" stroke-dasharray="{dashes}"/>"##
    );
    Picture::shapes(width, height, &shapes)
}
