//! The album's tab of mats, tile bodies and lines to choose from, with what each needs.

use super::Message;
use crate::game::rewards::achievements;
use crate::game::rewards::styles::{self, Requirement, Style};
use crate::i18n::{Phrase, t};
use crate::screens::paging::Paging;
use crate::screens::{Element, Ui};
use crate::widgets::art::scenery;
use crate::widgets::art::theme::GOLD;
use crate::widgets::board::overlay;
use crate::widgets::{Picture, Tone};
use iced::widget::{center, column, row};
use iced::{Center, Fill};

/// How many styles there are of each sort. Each sort gets a row, or in a narrow window a page.
const STYLES_A_SORT: usize = 8;

pub fn view<'a>(ui: &Ui<'a>, page: usize) -> Element<'a> {
    let (columns, on_a_page) = if ui.is_narrow() {
        (STYLES_A_SORT / 2, STYLES_A_SORT)
    } else {
        (STYLES_A_SORT, styles::ALL.len())
    };
    let paging = Paging::new(styles::ALL.len(), on_a_page, page);
    let grid = paging.grid(columns, 6, |index| {
        Some(style_button(ui, *styles::ALL.get(index)?))
    });
    let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
    let words = ui.text(what_is_left(ui), 15).width(Fill);
    let foot = row![ui.icon("star", 18, GOLD), words, pager];
    grid.push(foot.spacing(8).align_y(Center)).into()
}

fn what_is_left(ui: &Ui<'_>) -> Phrase {
    if let Some(next_style) = styles::next_by_stars(ui.records()) {
        return next_style.words;
    }
    if styles::ALL.iter().all(|style| style.is_open(ui.records())) {
        t!("reward-all")
    } else {
        t!("reward-by-others")
    }
}

fn style_button<'a>(ui: &Ui<'a>, style: Style) -> Element<'a> {
    let is_open = style.is_open(ui.records());
    let is_in_use = is_open && style.is_chosen(ui.settings());
    let tone = if is_in_use { Tone::Done } else { Tone::Plain };
    let ink = if is_open {
        ui.ink_on(tone, true)
    } else {
        ui.palette.soft_ink
    };
    let name = ui.text(style.name(), 13).line_height(1.1);
    let name = name.color(ink).align_x(Center);
    let mut content = column![center(sample(ui, style)), name]
        .spacing(2)
        .align_x(Center);
    if !is_open {
        content = content.push(requirement(ui, style));
    }
    let choose = is_open.then(|| ui.change(|settings| style.choose(settings)));
    let button = ui.pressable(style.name().id(), center(content).padding(6), tone, choose);
    ui.select_control(style.name().id(), is_in_use);
    button.into()
}

fn sample<'a>(ui: &Ui<'a>, style: Style) -> Element<'a> {
    match style {
        Style::Mat(mat) => scenery::sample(ui, mat),
        Style::Body(body) => ui.picture(Picture::Body(body), 54, 62),
        Style::Line(line) => ui.picture(overlay::sample(line), Fill, 56),
    }
}

fn requirement<'a>(ui: &Ui<'a>, style: Style) -> Element<'a> {
    let content = match style.requirement() {
        Requirement::Stars(stars) => row![
            ui.icon("lock", 14, ui.palette.soft_ink),
            ui.aside(stars, 13),
            ui.icon("star", 14, GOLD),
        ],
        Requirement::Rank(rank) => row![
            ui.icon("swords", 14, ui.palette.soft_ink),
            ui.aside(rank.name(), 13).on_one_line(),
        ],
        Requirement::Achievement(id) => {
            let name =
                achievements::named(id).map(|needed| ui.aside(needed.name(), 11).line_height(1.0));
            row![ui.icon("trophy", 14, ui.palette.soft_ink), name]
        }
    };
    content.spacing(4).align_y(Center).into()
}
