//! The controls for the tools, the brushes and the board's own settings.

use super::painting::BRUSH_COUNT;
use super::tooltip::explained;
use super::{Edit, Editor, EditorCard, Message};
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

/// The gap between brushes where they all share one row.
const TIGHT_GAP: u32 = 3;

/// The tools, and the two ways to mirror.
pub fn tools<'a>(ui: &Ui<'a>, editor: &Editor) -> Row<'a, screens::Message> {
    let button = |icon: &'static str, name: Phrase, tone: Tone, message: Message| {
        let icon = ui.icon(icon, 22, ui.ink_on(tone, true));
        picture_button(ui, &name, icon, tone, message)
    };
    let tools = Tool::ALL.map(|tool| {
        let tone = tone_of(tool == editor.tool);
        button(tool_icon(tool), tool_name(tool), tone, Message::Tool(tool))
    });
    let mirror = |icon, name, along| button(icon, name, Tone::Plain, Message::Mirror(along));
    row(tools)
        .push(mirror("mirror", t!("tool-mirror-across"), Along::Row))
        .push(mirror("mirror-down", t!("tool-mirror-down"), Along::Column))
        .spacing(FIELD_GAP)
}

/// The brushes in rows of `per_row`, and under them a line on the chosen one.
pub fn brushes<'a>(ui: &Ui<'a>, editor: &Editor, per_row: usize) -> Column<'a, screens::Message> {
    let gap = if per_row == BRUSH_COUNT {
        TIGHT_GAP
    } else {
        FIELD_GAP
    };
    let mut rows = column![].spacing(FIELD_GAP);
    for first in (0..BRUSH_COUNT).step_by(per_row) {
        let buttons = (first..first + per_row).map(|index| brush_button(ui, editor, index));
        rows = rows.push(row(buttons).spacing(gap));
    }
    rows.push(brush_detail(ui, editor))
}

/// The board's size, its shift rule, and whether tiles can be pushed.
pub fn rules<'a>(ui: &Ui<'a>) -> Column<'a, screens::Message> {
    let board = &ui.profile().draft().layout.board;
    let cols = board.size().cols();
    let rows = board.size().rows();
    let col_steps = [resize(cols - 1, rows), resize(cols + 1, rows)];
    let row_steps = [resize(cols, rows - 1), resize(cols, rows + 1)];
    let shift_steps =
        neighbours(Shift::ALL, &board.shift()).map(|shift| Some(Message::Shift(shift?).into()));
    let toggle_pushing = Message::TogglePushing.into();
    column![
        ui.small_stepper(t!("free-columns"), cols.into(), col_steps),
        ui.small_stepper(t!("free-rows"), rows.into(), row_steps),
        ui.stepper(t!("free-shift"), names::shift(board.shift()), shift_steps),
        ui.switch(
            names::mechanic(Mechanic::Push),
            board.has_pushing(),
            toggle_pushing
        ),
    ]
    .spacing(FIELD_GAP)
}

/// The message that gives the board this size, if a board can have it.
fn resize(cols: u8, rows: u8) -> Option<screens::Message> {
    let size = Size::new(cols.into(), rows.into()).ok()?;
    Some(Message::Resize(size).into())
}

fn brush_button<'a>(ui: &Ui<'a>, editor: &Editor, index: usize) -> Element<'a> {
    let brush = editor.brushes.all()[index];
    let tone = tone_of(index == editor.brushes.chosen_index());
    let picture = match brush {
        Brush::Slot => Picture::Blank(TileState::Plain),
        Brush::Tile(kind) => Picture::Tile(kind, TileState::Plain),
        Brush::Stone => Picture::Stone,
        Brush::Crate => Picture::Piece(Piece::Crate),
        Brush::Eraser => Picture::icon("eraser", ui.ink_on(tone, true)),
        Brush::Mark(mark) => Picture::Marked(None, TileState::Plain, mark),
    };
    let picture = ui.picture(picture, 29, 34);
    picture_button(ui, &brush_name(brush), picture, tone, Message::Brush(index))
}

/// A stepper for the chosen brush if it can be varied, or else the names of the tool and the brush.
fn brush_detail<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    if editor.tool == Tool::Select {
        return selection_buttons(ui, editor);
    }
    let steps = [-1, 1].map(|by| Some(Message::Vary(by).into()));
    match editor.brushes.chosen() {
        Brush::Tile(kind) => {
            let stepper = ui.small_stepper(t!("brush-kind"), kind.index() as u32 + 1, steps);
            let faces = ui.icon_button("editor-faces", "grid", Some(EditorCard::Faces.show()));
            row![stepper, explained(faces, t!("editor-faces"))]
                .spacing(FIELD_GAP)
                .into()
        }
        Brush::Mark(Mark::Fuse(length)) => {
            ui.small_stepper(t!("brush-fuse-length"), length.into(), steps)
        }
        brush => {
            let words = Phrase::List(vec![tool_name(editor.tool), brush_name(brush)]);
            let well = ui.well(ui.text(words, 15).line_height(1.1));
            well.padding([0, 14]).center_y(42).width(Fill).into()
        }
    }
}

/// What can be done to the selection, or while there is none, how to make one.
fn selection_buttons<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    if editor.selection.is_none() {
        let well = ui.well(ui.text(t!("editor-select-note"), 13).line_height(1.1));
        return well.padding([0, 14]).center_y(42).width(Fill).into();
    }
    let button = |icon: &'static str, name: Phrase, edit: Edit| {
        let tone = tone_of(edit == Edit::Copy && editor.is_copying);
        let icon = ui.icon(icon, 22, ui.ink_on(tone, true));
        picture_button(ui, &name, icon, tone, Message::Selection(edit))
    };
    row![
        button("copy", t!("selection-copy"), Edit::Copy),
        button("flip", t!("selection-flip-across"), Edit::Flip(Along::Row)),
        button(
            "flip-down",
            t!("selection-flip-down"),
            Edit::Flip(Along::Column)
        ),
        button("trash", t!("selection-erase"), Edit::Erase),
    ]
    .spacing(FIELD_GAP)
    .into()
}

/// A button with only a picture on it. The id of `name` is the control's.
fn picture_button<'a>(
    ui: &Ui<'a>,
    name: &Phrase,
    picture: Element<'a>,
    tone: Tone,
    message: Message,
) -> Element<'a> {
    let content = container(picture).center_x(Fill).center_y(41);
    let button = ui.pressable(name.id(), content, tone, Some(message.into()));
    ui.select_control(name.id(), tone == Tone::Done);
    explained(button.into(), name.clone())
}

fn tone_of(is_chosen: bool) -> Tone {
    if is_chosen { Tone::Done } else { Tone::Plain }
}

fn tool_icon(tool: Tool) -> &'static str {
    match tool {
        Tool::Pencil => "pencil",
        Tool::Line => "line",
        Tool::Rectangle => "rectangle",
        Tool::Fill => "fill",
        Tool::Select => "select",
    }
}

fn tool_name(tool: Tool) -> Phrase {
    match tool {
        Tool::Pencil => t!("tool-pencil"),
        Tool::Line => t!("tool-line"),
        Tool::Rectangle => t!("tool-rectangle"),
        Tool::Fill => t!("tool-fill"),
        Tool::Select => t!("tool-select"),
    }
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
