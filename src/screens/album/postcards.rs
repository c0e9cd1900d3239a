//! A postcard for each chapter that has been finished.

use crate::game::{levels, names, rewards};
use crate::i18n::t;
use crate::screens::postcard::Postcard;
use crate::screens::{Element, Ui, push};
use crate::widgets::Tone;
use crate::widgets::art::scenery;
use crate::widgets::art::theme::surface;
use iced::widget::{center, column, row, stack};
use iced::{Center, Color, Fill};

pub fn view<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chapters: Vec<u8> = (1..=levels::last_chapter()).collect();
    let rows = chapters
        .chunks(if ui.is_narrow() { 2 } else { 4 })
        .map(|chapters| {
            row(chapters.iter().map(|&chapter| card(ui, chapter)))
                .spacing(12)
                .height(Fill)
                .into()
        });
    column(rows).spacing(12).into()
}

fn card<'a>(ui: &Ui<'a>, chapter: u8) -> Element<'a> {
    let (records, levels) = (ui.shared.records(), levels::of_chapter(chapter));
    let is_earned = rewards::has_postcard(records, chapter);
    let (picture, note) = if is_earned {
        let stars = records.stars_in(levels.clone());
        (
            scenery::painting(ui, chapter),
            t!("home-journey", stars = stars, most = 3 * levels.len()),
        )
    } else {
        let mist = surface(
            Color {
                a: 0.72,
                ..ui.palette.well
            },
            0.0,
            None,
        );
        let lock = center(ui.icon("lock", 34, ui.palette.soft_ink)).style(mist);
        (
            stack![scenery::painting(ui, chapter), lock].into(),
            t!("album-postcard-locked", level = *levels.end()),
        )
    };
    let content = column![
        picture,
        ui.text(names::chapter(chapter), 17),
        ui.note(note).size(13)
    ];
    let content = center(content.spacing(3).align_x(Center)).padding(8);
    let open = is_earned.then(|| push(move |_| Postcard::in_album(chapter)).into());
    ui.pressable(format!("postcard-{chapter}"), content, Tone::Plain, open)
        .into()
}
