//! The album's tab of postcards: one for each chapter, which is locked until that is finished.

use crate::game::{levels, names, rewards};
use crate::i18n::t;
use crate::screens::star_count::StarCount;
use crate::screens::{Action, Element, Route, Ui};
use crate::widgets::Tone;
use crate::widgets::art::scenery;
use crate::widgets::art::theme::surface;
use iced::widget::{center, column, row, stack};
use iced::{Center, Color, Fill};

pub fn view<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chapters: Vec<u8> = (1..=levels::last_chapter()).collect();
    let columns = if ui.is_narrow() { 2 } else { 4 };
    let mut rows = column![].spacing(12);
    for in_row in chapters.chunks(columns) {
        let buttons = in_row.iter().map(|&chapter| postcard_button(ui, chapter));
        rows = rows.push(row(buttons).spacing(12).height(Fill));
    }
    rows.into()
}

fn postcard_button<'a>(ui: &Ui<'a>, chapter: u8) -> Element<'a> {
    let is_earned = rewards::has_postcard(ui.records(), chapter);
    let painting = scenery::card(ui, chapter);
    let picture = if is_earned {
        painting
    } else {
        behind_lock(ui, painting)
    };
    let chapter_levels = levels::of_chapter(chapter);
    let note = if is_earned {
        StarCount::of_levels(chapter_levels, ui.records()).in_words()
    } else {
        t!("album-postcard-locked", level = *chapter_levels.end())
    };
    let content = column![
        picture,
        ui.text(names::chapter(chapter), 17),
        ui.aside(note, 13)
    ];
    let content = center(content.spacing(3).align_x(Center)).padding(8);
    let open = is_earned.then(|| Action::Push(Route::Postcard { chapter }).into());
    ui.pressable(format!("postcard-{chapter}"), content, Tone::Plain, open)
        .into()
}

/// Covers a painting with mist and a lock.
fn behind_lock<'a>(ui: &Ui<'a>, painting: Element<'a>) -> Element<'a> {
    let mist = surface(
        Color {
            a: 0.72,
            ..ui.palette.well
        },
        0.0,
        None,
    );
    let lock = center(ui.icon("lock", 34, ui.palette.soft_ink)).style(mist);
    stack![painting, lock].into()
}
