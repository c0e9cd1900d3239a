//! The page that comes once, when the player first beats Dragon.

use super::Message;
use crate::game::line_up::RIVAL_COUNT;
use crate::i18n::t;
use crate::screens::{Element, Ui};
use crate::versus::rivals::{self, TOP_OF_LADDER};
use crate::widgets::art::halo;
use crate::widgets::{Mood, Picture, Tone};
use iced::widget::{center, column, row, stack};
use iced::{Center, Fill};

const HALO_SIDE: u32 = 220;

pub fn view<'a>(ui: &Ui<'a>) -> Element<'a> {
    ui.modal("triumph", 460, false, || {
        let dragon = Picture::Portrait(rivals::of_rank(TOP_OF_LADDER).id, Mood::Upset);
        let portrait = stack![
            ui.picture(halo::round(), HALO_SIDE, HALO_SIDE),
            center(ui.picture(dragon, 136, 136))
        ];
        let legends = (TOP_OF_LADDER + 1..RIVAL_COUNT).map(|rank| legend(ui, rank));
        let beyond = column![ui.note(t!("triumph-legends")).align_x(Center), row(legends)];
        column![
            portrait,
            ui.text(t!("triumph"), 28)
                .color(ui.palette.accent)
                .line_height(1.1)
                .align_x(Center),
            ui.well(beyond.spacing(8).align_x(Center)).padding(10),
            ui.button("trophy", t!("next"), Tone::Primary, Message::ShowPodium),
        ]
        .spacing(10)
        .align_x(Center)
        .into()
    })
}

fn legend<'a>(ui: &Ui<'a>, rank: u8) -> Element<'a> {
    let rival = rivals::of_rank(rank);
    let portrait = ui.picture(Picture::Portrait(rival.id, Mood::Calm), 56, 56);
    column![portrait, ui.text(rival.name(), 13).on_one_line()]
        .width(Fill)
        .align_x(Center)
        .into()
}
