//! The version, the credits, and where the player's files are.

use super::{Action, Layers, Screen, Ui};
use crate::i18n::{Phrase, t};
use crate::widgets::{Picture, Tone};
use iced::widget::{column, row};
use iced::{Center, Fill, Shrink};

pub struct About;

impl Screen for About {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("about")).push(ui.button_sized(
            "help",
            t!("how-to-play"),
            Tone::Plain,
            Some(Action::ShowHelp.into()),
            Shrink,
        ));
        let name = column![
            ui.text(t!("title"), 32),
            ui.note(t!(
                "about-version",
                version = env!("CARGO_PKG_VERSION").to_owned()
            )),
            ui.text(t!("about-game"), if ui.is_narrow() { 13 } else { 16 })
        ];
        let section = |title: Phrase, lines: Vec<Phrase>| {
            ui.well(
                column![ui.text(title, 17)]
                    .extend(lines.into_iter().map(|line| {
                        ui.aside(line, if ui.is_narrow() { 12 } else { 14 })
                            .line_height(1.2)
                            .into()
                    }))
                    .spacing(5),
            )
            .width(Fill)
        };
        let side = if ui.is_narrow() { 80 } else { 128 };
        let body = column![
            row![
                ui.picture(Picture::Emblem("icon"), side, side),
                name.spacing(4)
            ]
            .spacing(20)
            .align_y(Center),
            section(
                t!("about-credits"),
                [
                    t!("about-twemoji"),
                    t!("about-font"),
                    t!("about-own"),
                    t!("about-translations"),
                    t!("about-licence")
                ]
                .into()
            ),
            section(
                t!("about-files"),
                vec![t!(
                    "about-folder",
                    folder = ui.shared.store.folders.data().display().to_string()
                )]
            ),
        ];
        ui.page(heading, body.spacing(if ui.is_narrow() { 8 } else { 12 }))
    }
}
