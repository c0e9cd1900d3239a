//! The page of the pack's levels, in their order.

use super::{Card, Message, PackMaker};
use crate::game::names;
use crate::i18n::{Phrase, t};
use crate::pack::PackLevel;
use crate::screens::paging::Paging;
use crate::screens::{Action, Element, Export, Layers, Route, Ui};
use crate::widgets::Tone;
use crate::widgets::art::scenery;
use crate::widgets::board::preview;
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill};

const LEVELS_A_PAGE: usize = 6;

pub fn page<'a>(ui: &Ui<'a>, maker: &PackMaker) -> Layers<'a> {
    let levels = &maker.pack.levels;
    let paging = Paging::new(levels.len(), LEVELS_A_PAGE, maker.page);
    let back = ui.icon_button("back", "back", Some(Action::Back.into()));
    let heading = row![back, name_button(ui, maker)]
        .spacing(10)
        .align_y(Center);
    let mut body = column![].spacing(5);
    for index in paging.indices() {
        body = body.push(
            levels
                .get(index)
                .map(|level| entry(ui, level, index, levels.len())),
        );
    }
    if levels.is_empty() {
        body = body.push(center(
            ui.note(t!("pack-empty"))
                .size(16)
                .align_x(Center)
                .width(400),
        ));
    } else {
        body = body.push(space::vertical());
    }
    let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
    let mut layers = ui.page(
        heading,
        body.push(container(pager).center_x(Fill))
            .push(buttons(ui, maker)),
    );
    // The pack's painting lies behind the page, so that choosing a scene shows it at once.
    layers[0] = scenery::painting(ui, maker.pack.scene);
    layers
}

fn name_button<'a>(ui: &Ui<'a>, maker: &PackMaker) -> Element<'a> {
    let name = ui.line(
        maker.name(ui.world),
        24,
        if ui.is_narrow() { 320.0 } else { 640.0 },
    );
    let label = row![name, ui.icon("pencil", 18, ui.palette.soft_ink)]
        .spacing(8)
        .align_y(Center);
    let show = Some(Message::Show(Some(Card::Pack)).into());
    ui.pressable(
        "pack-details",
        container(label).padding([4, 10]),
        Tone::Ghost,
        show,
    )
    .into()
}

fn buttons<'a>(ui: &Ui<'a>, maker: &PackMaker) -> Element<'a> {
    let id = maker.pack.id;
    let has_levels = !maker.pack.levels.is_empty();
    let if_ready = |action: Action| has_levels.then(|| action.into());
    let add_tone = if has_levels {
        Tone::Plain
    } else {
        Tone::Primary
    };
    row![
        ui.button(
            "plus",
            t!("my-boards-add"),
            add_tone,
            Message::Show(Some(Card::Boards { page: 0 }))
        ),
        ui.button_sized(
            "play",
            t!("play"),
            Tone::Plain,
            if_ready(Action::Go(Route::Pack(id))),
            Fill
        ),
        ui.button_sized(
            "export",
            t!("pack-export"),
            Tone::Primary,
            if_ready(Action::Export(Export::Pack(id))),
            Fill
        ),
    ]
    .spacing(8)
    .into()
}

fn entry<'a>(ui: &Ui<'a>, level: &PackLevel, index: usize, count: usize) -> Element<'a> {
    let number = index + 1;
    let room = if ui.is_narrow() { 190.0 } else { 480.0 };
    let name = if level.name.is_empty() {
        ui.translate(t!("level", level = number))
    } else {
        level.name.clone()
    };
    let countdown = level
        .countdown()
        .map(|time| t!("pack-countdown-is", time = time));
    let size = (!ui.is_narrow()).then(|| names::size(level.request.layout.board.size()));
    let facts = Phrase::list([
        size,
        Some(t!("pack-par-is", time = level.star_times().three)),
        countdown,
    ]);
    let words = column![
        ui.line(name.clone(), 17, room),
        ui.line(facts, 12, room).color(ui.palette.soft_ink)
    ];
    let button = |icon, label, message: Option<Message>| {
        ui.row_button(icon, label, (number, &name), message)
    };
    let content = row![
        ui.aside(number, 15).width(26).align_x(Center),
        container(preview::silhouette(ui, &level.request.layout, false))
            .width(52)
            .height(42),
        words.width(Fill),
        button(
            "arrow-up",
            t!("pack-earlier"),
            (index > 0).then_some(Message::MoveUp(index))
        ),
        button(
            "arrow-down",
            t!("pack-later"),
            (number < count).then_some(Message::MoveUp(index + 1))
        ),
        button(
            "pencil",
            t!("my-boards-edit"),
            Some(Message::Show(Some(Card::Level(index))))
        ),
    ];
    ui.well(content.spacing(5).align_y(Center))
        .padding([6, 6])
        .into()
}
