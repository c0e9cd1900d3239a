//! The draft on its table.

use super::{Editor, Message};
use crate::editor::Check;
use crate::i18n::t;
use crate::rules::{Cell, Pos};
use crate::screens::{Layers, Ui};
use crate::widgets::accessibility::speech;
use crate::widgets::art::marks::Piece;
use crate::widgets::art::theme::hex;
use crate::widgets::art::tile::TileState;
use crate::widgets::board::arrows;
use crate::widgets::board::strokes::{Stroke, strokes};
use crate::widgets::{Control, Geometry, Keys, Picture, paint};
use iced::widget::{pin, space};
use iced::{Fill, Rectangle};

pub fn layers<'a>(ui: &Ui<'a>, editor: &Editor, geometry: Geometry) -> Layers<'a> {
    let (layout, painter, palette) = (&ui.shared.drafts.now().layout, ui.painter, ui.palette);
    let blamed: &[Pos] = match editor.check() {
        Some(Check::Fault(fault)) => &fault.cells,
        Some(Check::Unwinnable(cells)) => cells,
        _ => &[],
    };
    let outline = format!(
        r#"<rect x="2" y="2" width="36" height="42" rx="6" fill="none" stroke="{}" opacity=".7"/>"#,
        hex(palette.etching)
    );
    let outline = Picture::shapes(40.0, 46.0, &outline);
    let picture = |pos: Pos| {
        let look = if blamed.contains(&pos) {
            TileState::Selected
        } else {
            TileState::Plain
        };
        match (layout.board.cell(pos), layout.board.mark(pos)) {
            (Cell::Tile(kind), mark) => Picture::tile(
                kind,
                if mark == Some(crate::rules::Mark::Veil) && look == TileState::Plain {
                    TileState::Twin
                } else {
                    look
                },
                mark,
            ),
            (Cell::Stone, _) => Picture::Stone,
            (Cell::Crate, _) => Picture::Piece(Piece::Crate),
            (Cell::Empty, Some(mark)) => Picture::Marked(None, look, mark),
            (Cell::Empty, None) if layout.slots.contains(&pos) => Picture::Blank(look),
            (Cell::Empty, None) => outline.clone(),
        }
    };
    let mut pictures: Vec<(Picture, Rectangle)> = geometry
        .size
        .positions()
        .map(|pos| (picture(pos), geometry.bounds(pos)))
        .collect();
    pictures.extend(
        ui.shared
            .shows_cursor
            .then(|| (Picture::Cursor, geometry.bounds(editor.cursor).expand(4))),
    );
    if let Some(reading) = &ui.reading {
        let (pos, reading) = (editor.cursor, &mut *reading.borrow_mut());
        let what = if layout.slots.contains(&pos) {
            t!("say-slot")
        } else {
            speech::contents(&layout.board, pos, |kind| painter.sprites.name_of(kind))
        };
        let id = reading.cursor.insert(format!("tile-{pos}")).clone();
        let press = Some(Message::Stroke(Stroke::Begin(pos)).into());
        reading.cells.push(Control {
            id,
            label: Some(speech::placed(what, pos)),
            press,
            bounds: geometry.bounds(pos),
            ..Default::default()
        });
    }
    let shift = layout.board.shift();
    let tiles = paint(Fill, Fill, move |renderer, _, _| {
        arrows::draw(renderer, painter, palette, geometry, shift);
        pictures
            .iter()
            .for_each(|(picture, bounds)| painter.draw(renderer, picture.clone(), *bounds));
    });
    let control = Control {
        id: "editor-board".into(),
        keys: Keys::Screen,
        is_default: true,
        ..Default::default()
    };
    let place = ui.control(
        control,
        space()
            .width(geometry.extent().width)
            .height(geometry.extent().height),
    );
    vec![
        tiles,
        pin(place).position(geometry.origin).into(),
        strokes(geometry, |stroke| Message::Stroke(stroke).into()),
    ]
}
