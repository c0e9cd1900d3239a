//! The card on which the tile brush gets its face.

use super::{Editor, Message};
use crate::i18n::{Phrase, t};
use crate::rules::{Kind, MAX_KINDS};
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{INK, IVORY, VERMILION, surface};
use crate::widgets::art::tile::TileState;
use crate::widgets::{Picture, Tone};
use iced::Fill;
use iced::widget::{column, container, row, stack};

const FACES_IN_A_ROW: usize = 8;

/// Every face, with the number of its tiles on the board. An odd number is red.
pub fn grid<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    let counts = ui.profile().draft().layout.board.kind_counts();
    let chosen = editor.brushes.kind();
    let mut rows = column![].spacing(3);
    for first in (0..MAX_KINDS).step_by(FACES_IN_A_ROW) {
        let kinds = (first..first + FACES_IN_A_ROW).map(Kind::nth);
        let buttons = kinds.map(|kind| face(ui, kind, counts[kind.index()], kind == chosen));
        rows = rows.push(row(buttons).spacing(3));
    }
    ui.start_keyboard_at(chosen.index());
    rows.into()
}

fn face<'a>(ui: &Ui<'a>, kind: Kind, count: usize, is_chosen: bool) -> Element<'a> {
    let tile = ui.picture(Picture::Tile(kind, TileState::Plain), 42, 48);
    let mut content = stack![container(tile).center_x(Fill).center_y(52)];
    if count > 0 {
        let fill = if count.is_multiple_of(2) {
            INK
        } else {
            VERMILION
        };
        let badge = container(ui.text(count, 11).color(IVORY).line_height(1.1))
            .padding([0, 4])
            .style(surface(fill, 6.0, None));
        content = content.push(container(badge).align_right(Fill).align_bottom(Fill));
    }
    let id = format!("face-{}", kind.index() + 1);
    let tone = if is_chosen { Tone::Done } else { Tone::Ghost };
    let button = ui.pressable(&id, content, tone, Some(Message::Face(kind).into()));
    ui.name_control(&id, || {
        Phrase::list([
            ui.painter.sprites.name_of(kind),
            Some(t!("editor-face-count", count = count)),
        ])
    });
    ui.select_control(&id, is_chosen);
    button.into()
}
