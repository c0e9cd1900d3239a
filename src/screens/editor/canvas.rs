//! Draws the draft, and takes the pointer's strokes and the keyboard's focus on it.

use super::{Editor, Message};
use crate::editor::Check;
use crate::i18n::t;
use crate::rules::{Cell, Layout, Mark, Pos};
use crate::screens::{Element, Layers, Ui};
use crate::widgets::accessibility::speech;
use crate::widgets::art::marks::Piece;
use crate::widgets::art::theme::{GOLD, INK, hex};
use crate::widgets::art::tile::TileState;
use crate::widgets::board::arrows;
use crate::widgets::board::strokes::{Stroke, strokes};
use crate::widgets::{Control, Geometry, Keys, Picture, paint};
use iced::widget::{pin, space};
use iced::{Fill, Size};

pub fn layers<'a>(ui: &Ui<'a>, editor: &Editor, geometry: Geometry) -> Layers<'a> {
    describe_cursor(ui, editor, geometry);
    vec![
        cells(ui, editor, geometry),
        focus_target(ui, geometry),
        strokes(geometry, |stroke| Message::Stroke(stroke).into()),
    ]
}

/// The arrows of the shift rule, every cell, and the keyboard's cursor.
fn cells<'a>(ui: &Ui<'a>, editor: &Editor, geometry: Geometry) -> Element<'a> {
    let layout = &ui.profile().draft().layout;
    let blamed = blamed_cells(editor);
    let outline = empty_cell(ui);
    let mut pictures = Vec::new();
    for pos in geometry.size.positions() {
        let picture = cell_picture(layout, pos, blamed.contains(&pos));
        let picture = picture.unwrap_or_else(|| outline.clone());
        pictures.push((picture, geometry.bounds(pos)));
    }
    if let Some(region) = editor.selection {
        let bounds = geometry
            .bounds(region.top_left)
            .union(&geometry.bounds(region.bottom_right));
        let bounds = bounds.expand(3);
        pictures.push((selection_frame(bounds.size()), bounds));
    }
    if ui.env().shows_cursor() {
        pictures.push((Picture::Cursor, geometry.bounds(editor.cursor).expand(4)));
    }
    let painter = ui.painter;
    let palette = ui.palette;
    let shift = layout.board.shift();
    paint(Fill, Fill, move |renderer, _, _| {
        arrows::draw(renderer, painter, palette, geometry, shift);
        for (picture, bounds) in &pictures {
            painter.draw(renderer, picture.clone(), *bounds);
        }
    })
}

/// The cells that keep the draft from being a board, or from being won.
fn blamed_cells(editor: &Editor) -> &[Pos] {
    match editor.check() {
        Some(Check::Fault(fault)) => &fault.cells,
        Some(Check::Unwinnable(cells) | Check::Deadlocked(cells)) => cells,
        _ => &[],
    }
}

/// A dashed frame, which is light on dark so that it shows on any tile and any mat.
fn selection_frame(size: Size) -> Picture {
    let (width, height) = (size.width - 5.0, size.height - 5.0);
    let frame = format!(r#"<rect x="2.5" y="2.5" width="{width}" height="{height}" rx="6""#);
    let (ink, gold) = (hex(INK), hex(GOLD));
    let under =
        format!(r#"{frame} fill="{gold}" fill-opacity=".18" stroke="{ink}" stroke-width="4"/>"#);
    let over = format!(
        r#"{frame} fill="none" stroke="{gold}" stroke-width="2.5" stroke-dasharray="8 6"/>"#
    );
    Picture::shapes(size.width, size.height, &(under + &over))
}

/// The outline that shows where an empty cell is.
fn empty_cell(ui: &Ui<'_>) -> Picture {
    let color = hex(ui.palette.etching);
    let outline = format!(
        r#"<rect x="2" y="2" width="36" height="42" rx="6" fill="none" stroke="{color}" opacity=".7"/>"#
    );
    Picture::shapes(40.0, 46.0, &outline)
}

/// The picture of what a cell holds, or `None` if it holds nothing.
fn cell_picture(layout: &Layout, pos: Pos, is_blamed: bool) -> Option<Picture> {
    let state = if is_blamed {
        TileState::Selected
    } else {
        TileState::Plain
    };
    let mark = layout.board.mark(pos);
    match layout.board.cell(pos) {
        // A plain veiled tile hides its face, which the board's author needs to see.
        Cell::Tile(kind) if mark == Some(Mark::Veil) && !is_blamed => {
            Some(Picture::tile(kind, TileState::Twin, mark))
        }
        Cell::Tile(kind) => Some(Picture::tile(kind, state, mark)),
        Cell::Stone => Some(Picture::Stone),
        Cell::Crate => Some(Picture::Piece(Piece::Crate)),
        Cell::Empty => match mark {
            Some(mark) => Some(Picture::Marked(None, state, mark)),
            None if layout.slots.contains(&pos) => Some(Picture::Blank(state)),
            None => None,
        },
    }
}

/// Gives a screen reader the cell under the cursor, if one runs.
fn describe_cursor(ui: &Ui<'_>, editor: &Editor, geometry: Geometry) {
    let cursor = editor.cursor;
    let Some(reading) = &ui.reading else {
        return;
    };
    let layout = &ui.profile().draft().layout;
    let contents = if layout.slots.contains(&cursor) {
        t!("say-slot")
    } else {
        speech::contents(&layout.board, cursor, |kind| {
            ui.painter.sprites.name_of(kind)
        })
    };
    let id = format!("tile-{cursor}");
    let mut reading = reading.borrow_mut();
    reading.cursor = Some(id.clone());
    reading.cells.push(Control {
        id,
        label: Some(speech::placed(contents, cursor)),
        is_selected: editor
            .selection
            .is_some_and(|region| region.contains(cursor)),
        press: Some(Message::Stroke(Stroke::Begin(cursor)).into()),
        bounds: geometry.bounds(cursor),
        ..Control::default()
    });
}

/// An invisible control over the board. While it has the focus, keys go to the editor.
fn focus_target<'a>(ui: &Ui<'a>, geometry: Geometry) -> Element<'a> {
    let control = Control {
        id: "editor-board".into(),
        keys: Keys::Screen,
        is_default: true,
        ..Control::default()
    };
    let extent = geometry.extent();
    let area = space().width(extent.width).height(extent.height);
    pin(ui.control(control, area))
        .position(geometry.origin)
        .into()
}
