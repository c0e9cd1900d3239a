//! The first screen.

use super::names;
use crate::app::{Message, Screen, Start};
use crate::game::{Mode, journey};
use crate::view::art::Picture;
use crate::view::theme::{IVORY, VERMILION, mix};
use crate::view::ui::{Element, Layers, Ui};
use crate::view::widgets::Tone;
use crate::words::{Phrase, phrase};
use iced::widget::{center, column, container, row, text};
use iced::{Center, Fill};

pub fn view<'a>(ui: &Ui<'a>) -> Layers<'a> {
    let (app, records) = (ui.app, &ui.app.records);
    let play = play_button(ui);
    let stars = records.stars_in(1..=journey::last_level());
    let today =
        if records.daily.contains_key(&app.now.date) { "home-daily-done" } else { "home-daily" };
    let modes = row![
        mode_button(
            ui,
            Mode::Journey,
            phrase!("home-journey", stars = stars, most = 3 * journey::levels().len()),
            app.journey_map()
        ),
        mode_button(ui, Mode::Free, "home-free".into(), Screen::FreePlay),
        mode_button(ui, Mode::Arcade, "home-arcade".into(), Screen::Arcade),
        mode_button(ui, Mode::Daily, today.into(), Screen::Daily(app.now.date)),
    ];
    let more = row![
        ui.button("trophy", "best-times", Tone::Plain, app.best_times()),
        ui.button("chart", "statistics", Tone::Plain, Screen::Statistics),
        ui.button("settings", "settings", Tone::Plain, Screen::Settings),
        ui.button("about", "about", Tone::Plain, Screen::About),
    ];
    let title = column![
        ui.picture(Picture::Emblem("logo"), 348, 145),
        ui.text("tagline", 17).color(ui.palette.soft_ink)
    ];
    let menu = column![
        title.spacing(2).align_x(Center).padding(iced::padding::bottom(14)),
        play,
        modes.spacing(10),
        more.spacing(10)
    ];
    vec![
        ui.backdrop(),
        center(menu.spacing(14).width(560).align_x(Center))
            .padding(iced::padding::bottom(40))
            .into(),
    ]
}

/// Continue, or with nothing to continue, the Journey.
fn play_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let latest = ui.app.latest_game().and_then(|game| Some((game, game.contest.mode()?)));
    let (label, mode, detail, start) = match latest {
        Some((game, mode)) => {
            let left = ui.say(phrase!("pairs-to-go", count = game.round.board().pairs_left()));
            let name = names::game(ui, game);
            let title = if mode == Mode::Daily { name.detail } else { name.title };
            ("continue", mode, format!("{title} · {left}"), Start::Continue(mode))
        }
        None => (
            "play",
            Mode::Journey,
            ui.say(phrase!("level", level = ui.app.records.open_level())),
            Start::Journey,
        ),
    };
    let detail = format!("{} · {detail}", ui.say(names::mode(mode).1));
    let detail =
        ui.plain(detail, 14).color(mix(IVORY, VERMILION, 0.08)).wrapping(text::Wrapping::None);
    let content = row![
        ui.icon("play", 30, IVORY),
        column![ui.text(label, 25).color(IVORY).line_height(1.15), detail]
    ];
    let content =
        container(content.spacing(14).align_y(Center)).center_x(Fill).center_y(76).clip(true);
    ui.pressable(label, content, Tone::Primary, Some(start.into())).into()
}

fn mode_button<'a>(ui: &Ui<'a>, mode: Mode, note: Phrase, screen: Screen) -> Element<'a> {
    let (icon, name) = names::mode(mode);
    let id = name.id.clone();
    let content =
        column![ui.icon(icon, 36, ui.palette.accent), ui.text(name, 19), ui.note(note).size(13)];
    let content = container(content.spacing(3).align_x(Center)).center_x(Fill).center_y(118);
    ui.pressable(id, content, Tone::Plain, Some(Message::from(screen))).into()
}
