//! The version, the credits, and where the player's files are.

use crate::app::{Message, keys::Key};
use crate::view::art::Picture;
use crate::view::ui::{Layers, Ui};
use crate::view::widgets::Tone;
use crate::words::{Phrase, phrase};
use iced::widget::{column, row};
use iced::{Center, Fill, Shrink};

pub fn view<'a>(ui: &Ui<'a>) -> Layers<'a> {
    let heading = ui.heading("about").push(ui.button_sized(
        "help",
        "how-to-play",
        Tone::Plain,
        Some(Message::Key(Key::Help)),
        Shrink,
    ));
    let name = column![
        ui.text("title", 32),
        ui.note(phrase!("about-version", version = env!("CARGO_PKG_VERSION"))),
        ui.text("about-game", 16)
    ];
    let section = |title: &'static str, lines: Vec<Phrase>| {
        ui.well(
            column![ui.text(title, 17)]
                .extend(lines.into_iter().map(|line| ui.note(line).into()))
                .spacing(5),
        )
        .width(Fill)
    };
    let body = column![
        row![ui.picture(Picture::Emblem("icon"), 128, 128), name.spacing(4)]
            .spacing(20)
            .align_y(Center),
        section(
            "about-credits",
            ["about-twemoji", "about-font", "about-own", "about-licence"].map(Into::into).into()
        ),
        section(
            "about-files",
            vec![phrase!("about-folder", folder = ui.app.machine.data_folder.clone())]
        ),
    ];
    ui.page(heading, body.spacing(14))
}
