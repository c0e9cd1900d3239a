//! The version, the credits, and where the player's files are.

use super::{Action, Element, Layers, Screen, Ui};
use crate::i18n::{Phrase, t};
use crate::widgets::{Picture, Tone};
use iced::widget::{column, row};
use iced::{Center, Fill, Shrink};

/// The page about the program.
pub struct About;

impl Screen for About {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("about"));
        let show_help = Some(Action::ShowHelp.into());
        let help = ui.button_sized("help", t!("how-to-play"), Tone::Plain, show_help, Shrink);
        let body = column![introduction(ui), credits(ui), files(ui)];
        ui.page(
            heading.push(help),
            body.spacing(if ui.is_narrow() { 8 } else { 12 }),
        )
    }
}

/// The program's icon, beside its name, its version and what it is.
fn introduction<'a>(ui: &Ui<'a>) -> Element<'a> {
    let side = if ui.is_narrow() { 80 } else { 128 };
    let icon = ui.picture(Picture::Emblem("icon"), side, side);
    let version = env!("CARGO_PKG_VERSION").to_owned();
    let words = column![
        ui.text(t!("title"), 32),
        ui.note(t!("about-version", version = version)),
        ui.text(t!("about-game"), if ui.is_narrow() { 13 } else { 16 }),
    ];
    row![icon, words.spacing(4)]
        .spacing(20)
        .align_y(Center)
        .into()
}

fn credits<'a>(ui: &Ui<'a>) -> Element<'a> {
    let lines = vec![
        t!("about-twemoji"),
        t!("about-font"),
        t!("about-own"),
        t!("about-translations"),
        t!("about-licence"),
    ];
    section(ui, t!("about-credits"), lines)
}

fn files<'a>(ui: &Ui<'a>) -> Element<'a> {
    let folder = ui.env().store.folders.data().display().to_string();
    section(
        ui,
        t!("about-files"),
        vec![t!("about-folder", folder = folder)],
    )
}

fn section<'a>(ui: &Ui<'a>, title: Phrase, lines: Vec<Phrase>) -> Element<'a> {
    let text_size = if ui.is_narrow() { 12 } else { 14 };
    let mut content = column![ui.text(title, 17)].spacing(5);
    for line in lines {
        content = content.push(ui.aside(line, text_size).line_height(1.2));
    }
    ui.well(content).width(Fill).into()
}
