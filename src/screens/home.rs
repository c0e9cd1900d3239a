//! The first screen.

use super::about::About;
use super::album::{Album, Tab};
use super::best_times::BestTimes;
use super::editor::Editor;
use super::settings::SettingsScreen;
use super::statistics::Statistics;
use super::{Action, Element, Layers, Screen, Shared, Ui, go, journey};
use crate::game::{Category, levels, names};
use crate::i18n::{Phrase, t};
use crate::widgets::art::theme::{IVORY, VERMILION, mix};
use crate::widgets::{Picture, Tone};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill};
use std::time::Instant;

pub struct Home;

impl Screen for Home {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let records = ui.shared.records();
        let play = play_button(ui);
        let stars = records.all_stars();
        let today = if records.daily.contains_key(&ui.shared.now.date()) {
            t!("home-daily-done")
        } else {
            t!("home-daily")
        };
        let modes = row![
            mode_button(
                ui,
                Category::Journey,
                t!(
                    "home-journey",
                    stars = stars,
                    most = 3 * levels::all().count()
                )
            ),
            mode_button(ui, Category::Free, t!("home-free")),
            mode_button(ui, Category::Arcade, t!("home-arcade")),
            mode_button(ui, Category::Daily, today),
            mode_button(
                ui,
                Category::Versus,
                if ui.shared.unfinished_match.is_some() {
                    t!("continue")
                } else {
                    t!("home-versus")
                }
            ),
        ];

        let records = row([
            ui.button(
                "trophy",
                t!("best-times"),
                Tone::Plain,
                go(|_| BestTimes::default()),
            ),
            ui.button("chart", t!("statistics"), Tone::Plain, go(|_| Statistics)),
            ui.button(
                "postcard",
                t!("album"),
                Tone::Plain,
                go(|shared| Album::open(Tab::Postcards, shared)),
            ),
        ])
        .spacing(10);
        let others = row([
            ui.button("pencil", t!("editor"), Tone::Plain, go(Editor::open)),
            ui.button(
                "settings",
                t!("settings"),
                Tone::Plain,
                go(SettingsScreen::open),
            ),
            ui.button("about", t!("about"), Tone::Plain, go(|_| About)),
        ])
        .spacing(10);
        let more = column![records, others].spacing(10);
        let logo = if ui.translate(t!("language-logo")) == "traditional" {
            "logo-traditional"
        } else {
            "logo"
        };
        let title = column![
            ui.picture(Picture::Emblem(logo), 348, 145),
            ui.text(t!("tagline"), 17).color(ui.palette.soft_ink)
        ];
        let menu = column![
            title
                .spacing(2)
                .align_x(Center)
                .padding(iced::padding::bottom(14)),
            play,
            modes.spacing(if ui.is_narrow() { 6 } else { 10 }),
            more
        ];
        vec![
            ui.backdrop(),
            center(menu.spacing(14).width(690).align_x(Center))
                .padding(iced::padding::all(14).bottom(if ui.is_narrow() { 14 } else { 54 }))
                .into(),
        ]
    }

    fn next_wake(&self, shared: &Shared) -> Option<Instant> {
        Some(shared.now.next_look_at_date())
    }
}

/// Continue, or with nothing to continue, the Journey.
fn play_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let (label, category, detail, start) = match ui.shared.progress.latest() {
        Some((category, saved)) => {
            let name = saved
                .game
                .presentation()
                .name(&saved.game, ui.shared.shapes());
            let title = if name.title == category.icon_and_title().1 {
                name.detail
            } else {
                name.title
            };
            let left = t!("pairs-to-go", count = saved.game.board().pairs_left());
            (
                t!("continue"),
                category,
                Phrase::List(vec![title, left]),
                Some(Action::Continue(category)),
            )
        }
        None => {
            let level = ui.shared.records().level_to_play();
            (
                t!("play"),
                Category::Journey,
                names::level(level).title,
                journey::play(level, ui.shared),
            )
        }
    };
    let (id, detail) = (
        label.id().to_owned(),
        Phrase::List(vec![category.icon_and_title().1, detail]),
    );
    let detail = ui
        .text(detail, 14)
        .color(mix(IVORY, VERMILION, 0.08))
        .on_one_line();
    let content = row![
        ui.icon("play", 30, IVORY),
        column![ui.text(label, 25).color(IVORY).line_height(1.15), detail]
    ];
    let content = container(content.spacing(14).align_y(Center))
        .center_x(Fill)
        .center_y(76)
        .clip(true);
    ui.pressable(id, content, Tone::Primary, start.map(Into::into))
        .into()
}

fn mode_button<'a>(ui: &Ui<'a>, category: Category, note: Phrase) -> Element<'a> {
    let (icon, name) = category.icon_and_title();
    let id = name.id().to_owned();
    let content = column![
        ui.icon(icon, 36, ui.palette.accent),
        ui.text(name, if ui.is_narrow() { 15 } else { 19 })
            .align_x(Center),
        ui.note(note)
            .size(if ui.is_narrow() { 11 } else { 13 })
            .align_x(Center)
    ];
    let content = container(content.spacing(3).align_x(Center))
        .center_x(Fill)
        .center_y(118);
    ui.pressable(
        id,
        content,
        Tone::Plain,
        Some(super::menu(category, None).into()),
    )
    .into()
}
