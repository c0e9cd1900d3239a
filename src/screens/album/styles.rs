//! The mats, tile bodies and lines to choose from, and the stars that each needs.

use crate::game::rewards::styles::{self, Style};
use crate::i18n::t;
use crate::screens::{Element, Ui};
use crate::widgets::art::scenery;
use crate::widgets::art::theme::GOLD;
use crate::widgets::board::overlay;
use crate::widgets::{Picture, Tone};
use iced::widget::{center, column, row};
use iced::{Center, Fill};

pub fn view<'a>(ui: &Ui<'a>) -> Element<'a> {
    let rows = styles::ALL.chunks(4).map(|sort| {
        row(sort.iter().map(|&style| choice(ui, style)))
            .spacing(10)
            .height(Fill)
            .into()
    });
    let next = styles::next(ui.shared.records()).unwrap_or(t!("reward-all"));
    let next = row![ui.icon("star", 18, GOLD), ui.text(next, 15)]
        .spacing(8)
        .align_y(Center);
    column(rows).push(next).spacing(10).into()
}

fn choice<'a>(ui: &Ui<'a>, style: Style) -> Element<'a> {
    let is_open = style.is_open(ui.shared.records());
    let tone = if is_open && style.is_chosen(ui.shared.settings()) {
        Tone::Done
    } else {
        Tone::Plain
    };
    let sample = match style {
        Style::Mat(mat) => scenery::sample(ui, mat),
        Style::Body(body) => ui.picture(Picture::Body(body), 54, 62),
        Style::Line(line) => ui.picture(overlay::sample(line), 84, 56),
    };
    let (quiet, size) = (ui.palette.soft_ink, if ui.is_narrow() { 13 } else { 15 });
    let name = ui.text(style.name(), size).color(if is_open {
        ui.ink_on(tone, true)
    } else {
        quiet
    });
    let price = (!is_open).then(|| {
        row![
            ui.icon("lock", 14, quiet),
            ui.aside(style.stars(), 13),
            ui.icon("star", 14, GOLD)
        ]
        .spacing(4)
        .align_y(Center)
    });
    let content = column![center(sample), name.align_x(Center), price]
        .spacing(2)
        .align_x(Center);
    let choose = is_open.then(|| ui.change(|settings| style.choose(settings)));
    ui.pressable(style.name().id(), center(content).padding(6), tone, choose)
        .into()
}
