//! Picking a shape from thumbnails.

use super::names;
use crate::app::{Message, Screen};
use crate::rules::{Layout, Shift};
use crate::view::preview;
use crate::view::ui::{Element, Layers, Ui};
use crate::view::widgets::Tone;
use iced::widget::{column, container, row, space, text};
use iced::{Center, Fill};

const COLUMNS: usize = 6;
const ROWS: usize = 4;

pub fn view<'a>(ui: &Ui<'a>, page: usize) -> Layers<'a> {
    let (settings, shapes) = (&ui.app.settings, &ui.app.shapes);
    // The plain rectangle comes first.
    let pages = (shapes.len() + 1).div_ceil(COLUMNS * ROWS);
    let page = page.min(pages - 1);
    let mut heading = ui.heading("free-shapes-title");
    if pages > 1 {
        let turn = |to: Option<usize>| {
            to.filter(|&to| to < pages).map(|page| Message::from(Screen::Shapes { page }))
        };
        heading = heading
            .push(ui.icon_button("previous-page", "back", turn(page.checked_sub(1))))
            .push(ui.icon_button("next-page", "next", turn(Some(page + 1))));
    }
    let cell = |index: usize| match index.checked_sub(1).map(|at| shapes.get(at)) {
        None => thumbnail(
            ui,
            None,
            ui.say("shape-none"),
            &Layout::rectangle(settings.size, Shift::None),
        ),
        Some(Some(shape)) => {
            thumbnail(ui, Some(&shape.id), names::shape(ui, &shape.id), &shape.layout)
        }
        Some(None) => space::horizontal().into(),
    };
    let line = |at: usize| {
        row((0..COLUMNS).map(|col| cell((page * ROWS + at) * COLUMNS + col)))
            .spacing(9)
            .height(Fill)
            .into()
    };
    ui.page(heading, column((0..ROWS).map(line)).spacing(9))
}

fn thumbnail<'a>(ui: &Ui<'a>, id: Option<&String>, name: String, layout: &Layout) -> Element<'a> {
    let chosen = ui.app.settings.shape_among(&ui.app.shapes).map(|shape| &shape.id);
    let tone = if chosen == id { Tone::Primary } else { Tone::Plain };
    let name =
        container(ui.plain(name, 13).color(ui.ink_on(tone, true)).wrapping(text::Wrapping::None))
            .clip(true);
    let content = column![preview::silhouette(ui, layout, tone == Tone::Primary), name]
        .spacing(2)
        .align_x(Center)
        .padding(7)
        .height(Fill);
    let message = ui.change(|settings| settings.shape = id.cloned());
    ui.pressable(
        format!("shape-{}", id.map_or("none", String::as_str)),
        content,
        tone,
        Some(message),
    )
    .into()
}
