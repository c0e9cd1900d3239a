//! One board in the list of My boards.

use super::{Message, name_of};
use crate::game::shapes::Shape;
use crate::game::{Records, names};
use crate::i18n::{Phrase, t};
use crate::screens::{Element, Ui};
use crate::widgets::board::preview;
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use std::time::Duration;

/// The board's picture, its name and its buttons.
pub fn view<'a>(ui: &Ui<'a>, board: &Shape) -> Element<'a> {
    let picture_width = if ui.is_narrow() { 44 } else { 80 };
    let name_width = if ui.is_narrow() { 130.0 } else { 400.0 };
    let spacing = if ui.is_narrow() { 5 } else { 10 };

    let picture = preview::silhouette(ui, &board.layout, false);
    let name = ui.line(name_of(board), 17, name_width);
    let facts = ui.note(facts(ui, board)).size(13);
    let button = |label: Phrase, icon, message: fn(String) -> Message| {
        ui.row_button(
            icon,
            label,
            (&board.id, &name_of(board)),
            Some(message(board.id.clone())),
        )
    };
    let content = row![
        container(picture).width(picture_width).height(52),
        column![name, facts].width(Fill),
        button(t!("play"), "play", Message::Play),
        button(t!("my-boards-edit"), "pencil", Message::Edit),
        button(t!("editor-rename"), "text", Message::AskForName),
        button(t!("my-boards-duplicate"), "copy", Message::Duplicate),
        button(t!("my-boards-delete"), "trash", Message::AskToDelete),
    ];
    ui.well(content.spacing(spacing).align_y(Center))
        .padding([8, 10])
        .into()
}

/// The line under a board's name: what sort it is, its size if there is room, and its best time.
fn facts(ui: &Ui<'_>, board: &Shape) -> Phrase {
    let sort = if board.is_puzzle() {
        t!("level-puzzle")
    } else {
        t!("my-boards-shape")
    };
    let size = if ui.is_narrow() {
        None
    } else {
        Some(names::size(board.layout.board.size()))
    };
    let best = best_time(ui.records(), &board.id).map(|time| t!("best-is", time = time));
    Phrase::list([Some(sort), size, best])
}

/// The best time in any of a board's tables. A shape has one for each setup that it was played with.
fn best_time(records: &Records, id: &str) -> Option<Duration> {
    records
        .tables
        .iter()
        .filter(|(ranking, _)| ranking.shape().as_deref() == Some(id))
        .filter_map(|(_, times)| times.first())
        .map(|best| best.time)
        .min()
}
