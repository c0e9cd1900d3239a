//! The tools, the brushes, and the board's own settings.

use super::{Editor, Message};
use crate::editor::{Brush, Tool};
use crate::game::names;
use crate::i18n::{Phrase, t};
use crate::rules::{Along, Mark, Mechanic, Shift, Size};
use crate::screens::{self, Element, Ui};
use crate::widgets::art::marks::Piece;
use crate::widgets::art::tile::TileState;
use crate::widgets::{FIELD_GAP, Picture, Tone, neighbours};
use iced::Fill;
use iced::widget::{Column, Row, column, container, row};

fn choice<'a>(
    ui: &Ui<'a>,
    name: &Phrase,
    picture: Element<'a>,
    is_chosen: bool,
    message: Message,
) -> Element<'a> {
    let tone = if is_chosen { Tone::Done } else { Tone::Plain };
    ui.pressable(
        name.id(),
        container(picture).center_x(Fill).center_y(41),
        tone,
        Some(message.into()),
    )
    .into()
}

fn tool_name(tool: Tool) -> (&'static str, Phrase) {
    match tool {
        Tool::Pencil => ("pencil", t!("tool-pencil")),
        Tool::Line => ("line", t!("tool-line")),
        Tool::Rectangle => ("rectangle", t!("tool-rectangle")),
        Tool::Fill => ("fill", t!("tool-fill")),
    }
}

pub fn tools<'a>(ui: &Ui<'a>, editor: &Editor) -> Row<'a, screens::Message> {
    let button = |(icon, name): (&'static str, Phrase), is_chosen: bool, message: Message| {
        let ink = ui.ink_on(if is_chosen { Tone::Done } else { Tone::Plain }, true);
        choice(ui, &name, ui.icon(icon, 22, ink), is_chosen, message)
    };
    let tools =
        Tool::ALL.map(|tool| button(tool_name(tool), tool == editor.tool, Message::Tool(tool)));
    row(tools)
        .push(button(
            ("mirror", t!("tool-mirror-across")),
            false,
            Message::Mirror(Along::Row),
        ))
        .push(button(
            ("mirror-down", t!("tool-mirror-down")),
            false,
            Message::Mirror(Along::Column),
        ))
        .spacing(FIELD_GAP)
}

fn brush_name(brush: Brush) -> Phrase {
    match brush {
        Brush::Slot => t!("brush-slot"),
        Brush::Tile(_) => t!("brush-tile"),
        Brush::Stone => t!("brush-stone"),
        Brush::Crate => names::mechanic(Mechanic::Crate),
        Brush::Eraser => t!("brush-eraser"),
        Brush::Mark(Mark::Key) => t!("brush-key"),
        Brush::Mark(mark) => names::mechanic(Mechanic::of_mark(mark)),
    }
}

/// In rows of `across`, and under them what the chosen one is.
pub fn brushes<'a>(ui: &Ui<'a>, editor: &Editor, across: usize) -> Column<'a, screens::Message> {
    let (all, chosen) = (editor.brushes(), editor.brushes()[editor.brush]);
    let button = |index: usize| {
        let picture = match all[index] {
            Brush::Slot => Picture::Blank(TileState::Plain),
            Brush::Tile(kind) => Picture::Tile(kind, TileState::Plain),
            Brush::Stone => Picture::Stone,
            Brush::Crate => Picture::Piece(Piece::Crate),
            Brush::Eraser => Picture::icon(
                "eraser",
                ui.ink_on(
                    if index == editor.brush {
                        Tone::Done
                    } else {
                        Tone::Plain
                    },
                    true,
                ),
            ),
            Brush::Mark(mark) => Picture::Marked(None, TileState::Plain, mark),
        };
        choice(
            ui,
            &brush_name(all[index]),
            ui.picture(picture, 29, 34),
            index == editor.brush,
            Message::Brush(index),
        )
    };
    let gap = if across > 6 { 3 } else { FIELD_GAP };
    let rows = (0..all.len())
        .step_by(across)
        .map(|first| row((first..first + across).map(button)).spacing(gap).into());
    let rows = column(rows.collect::<Vec<_>>());
    let steps = [-1, 1].map(|by| Some(Message::Vary(by).into()));
    let detail = match chosen {
        Brush::Tile(kind) => ui.small_stepper(t!("brush-kind"), kind.index() as u32 + 1, steps),
        Brush::Mark(Mark::Fuse(count)) => {
            ui.small_stepper(t!("brush-fuse-length"), count.into(), steps)
        }
        brush => {
            let words = Phrase::List(vec![tool_name(editor.tool).1, brush_name(brush)]);
            ui.well(ui.text(words, 15).line_height(1.1))
                .padding([0, 14])
                .center_y(42)
                .width(Fill)
                .into()
        }
    };
    rows.push(detail).spacing(FIELD_GAP)
}

pub fn rules<'a>(ui: &Ui<'a>) -> Column<'a, screens::Message> {
    let board = &ui.shared.drafts.now().layout.board;
    let (cols, rows) = (board.size().cols(), board.size().rows());
    let resize = |cols: u8, rows: u8| {
        Size::new(cols.into(), rows.into())
            .ok()
            .map(|size| Message::Resize(size).into())
    };
    let shifts = neighbours(Shift::ALL, &board.shift())
        .map(|shift| shift.map(|shift| Message::Shift(shift).into()));
    column![
        ui.small_stepper(
            t!("free-columns"),
            cols.into(),
            [resize(cols - 1, rows), resize(cols + 1, rows)]
        ),
        ui.small_stepper(
            t!("free-rows"),
            rows.into(),
            [resize(cols, rows - 1), resize(cols, rows + 1)]
        ),
        ui.stepper(t!("free-shift"), names::shift(board.shift()), shifts),
        ui.switch(
            names::mechanic(Mechanic::Push),
            board.has_pushing(),
            Message::TogglePushing.into()
        ),
    ]
    .spacing(FIELD_GAP)
}
