//! The first screen: the logo, a button that plays at once, and the ways to all the others.

use super::star_count::StarCount;
use super::{Action, AlbumTab, Element, Layers, Route, Screen, Ui, World, new_games};
use crate::game::rating::Rank;
use crate::game::{Category, Game, names};
use crate::i18n::{Phrase, t};
use crate::widgets::art::theme::{IVORY, VERMILION, mix};
use crate::widgets::{Picture, Tone};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill, padding};
use std::time::Instant;

/// The main menu.
pub struct Home;

impl Screen for Home {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let menu = column![
            title(ui),
            play_button(ui),
            mode_buttons(ui),
            other_buttons(ui)
        ];
        let menu = menu.spacing(14).width(750).align_x(Center);
        let margin = padding::all(14).bottom(if ui.is_narrow() { 14 } else { 54 });
        vec![ui.backdrop(), center(menu).padding(margin).into()]
    }

    /// The button of the daily board changes at midnight.
    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        Some(world.env.now.next_date_check())
    }
}

fn title<'a>(ui: &Ui<'a>) -> Element<'a> {
    let is_traditional = ui.translate(t!("language-logo")) == "traditional";
    let emblem = if is_traditional {
        "logo-traditional"
    } else {
        "logo"
    };
    let logo = ui.picture(Picture::Emblem(emblem), 348, 145);
    let tagline = ui.aside(t!("tagline"), 17);
    column![logo, tagline]
        .spacing(2)
        .align_x(Center)
        .padding(padding::bottom(14))
        .into()
}

/// The game that the large button leads to.
struct NextGame {
    label: Phrase,
    category: Category,
    detail: Phrase,
    action: Option<Action>,
}

impl NextGame {
    /// The unfinished game that was played last, or else the next level of the Journey.
    fn of(world: World<'_>) -> Self {
        match world.profile.latest_game() {
            Some((category, saved)) => Self::unfinished(category, &saved.game, world),
            None => Self::next_level(world),
        }
    }

    fn unfinished(category: Category, game: &Game, world: World<'_>) -> Self {
        let name = game.presentation().name(game, world.shapes());
        let (_, category_title) = category.icon_and_title();
        // The button names the category anyway, and is not to say it twice.
        let name = if name.title == category_title {
            name.detail
        } else {
            name.title
        };
        let pairs_left = t!("pairs-to-go", count = game.board().pairs_left());
        Self {
            label: t!("continue"),
            category,
            detail: Phrase::List(vec![name, pairs_left]),
            action: Some(Action::resume(category)),
        }
    }

    fn next_level(world: World<'_>) -> Self {
        let level = world.records().level_to_play();
        Self {
            label: t!("play"),
            category: Category::Journey,
            detail: names::level(level).title,
            action: new_games::start_level(level, world.profile),
        }
    }
}

fn play_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let next = NextGame::of(ui.world);
    let id = next.label.id().to_owned();
    let (_, category_title) = next.category.icon_and_title();
    let detail = Phrase::List(vec![category_title, next.detail]);
    let words = column![
        ui.text(next.label, 25).color(IVORY).line_height(1.15),
        ui.text(detail, 14)
            .color(mix(IVORY, VERMILION, 0.08))
            .on_one_line(),
    ];
    let content = row![ui.icon("play", 30, IVORY), words]
        .spacing(14)
        .align_y(Center);
    let content = container(content).center_x(Fill).center_y(76).clip(true);
    ui.pressable(id, content, Tone::Primary, next.action.map(Into::into))
        .into()
}

fn mode_buttons<'a>(ui: &Ui<'a>) -> Element<'a> {
    let mut buttons = Vec::new();
    for &category in Category::ALL {
        let (icon, name) = category.icon_and_title();
        let note = mode_note(category, ui.world);
        buttons.push(mode_button(
            ui,
            icon,
            name,
            note,
            Route::menu(category, None),
        ));
    }
    let note = if let Some(rating) = ui.records().puzzles.rating {
        t!(
            "home-puzzles-rating",
            points = u32::from(rating.whole_points())
        )
    } else {
        t!("home-puzzles")
    };
    buttons.push(mode_button(
        ui,
        "puzzle",
        t!("mode-puzzles"),
        note,
        Route::Puzzles,
    ));
    if !ui.is_narrow() {
        return row(buttons).spacing(8).into();
    }
    let second_row = row(buttons.split_off(buttons.len() / 2)).spacing(6);
    column![row(buttons).spacing(6), second_row]
        .spacing(6)
        .into()
}

fn mode_button<'a>(
    ui: &Ui<'a>,
    icon: &'static str,
    name: Phrase,
    note: Phrase,
    menu: Route,
) -> Element<'a> {
    let id = name.id().to_owned();
    let content = if ui.is_narrow() {
        let words = column![
            ui.text(name, 16).on_one_line(),
            ui.aside(note, 11).line_height(1.05)
        ];
        let content = row![ui.icon(icon, 26, ui.palette.accent), words].spacing(8);
        container(content.align_y(Center))
            .padding([0, 8])
            .width(Fill)
            .center_y(56)
    } else {
        let content = column![
            ui.icon(icon, 36, ui.palette.accent),
            ui.text(name, 19).align_x(Center),
            ui.aside(note, 13).align_x(Center),
        ];
        container(content.spacing(3).align_x(Center))
            .center_x(Fill)
            .center_y(118)
    };
    ui.pressable(id, content, Tone::Plain, Some(Action::Go(menu).into()))
        .into()
}

/// The line under a mode's name: what the mode is, or how the player stands in it.
fn mode_note(category: Category, world: World<'_>) -> Phrase {
    let records = world.records();
    let today = world.env.now.date();
    match category {
        Category::Journey => StarCount::of_journey(records).in_words(),
        Category::Free => t!("home-free"),
        Category::Arcade => t!("home-arcade"),
        Category::Daily if records.daily.contains_key(&today) => t!("home-daily-done"),
        Category::Daily => t!("home-daily"),
        Category::Versus if world.profile.unfinished_match().is_some() => t!("continue"),
        Category::Versus if records.versus.rating.is_none() => t!("home-versus"),
        Category::Versus => Rank::of(records.rating().whole_points()).name(),
    }
}

fn other_buttons<'a>(ui: &Ui<'a>) -> Element<'a> {
    let button =
        |icon, label: Phrase, route| ui.button(icon, label, Tone::Plain, Action::Go(route));
    let records = row![
        button("trophy", t!("best-times"), Route::BestTimes(None)),
        button("chart", t!("statistics"), Route::Statistics),
        button("postcard", t!("album"), Route::Album(AlbumTab::Postcards)),
    ];
    let others = row![
        button("pencil", t!("editor"), Route::Editor),
        button("settings", t!("settings"), Route::Settings),
        button("about", t!("about"), Route::About),
    ];
    column![records.spacing(10), others.spacing(10)]
        .spacing(10)
        .into()
}
