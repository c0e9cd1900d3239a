//! The first screen: the logo, a button that plays at once, six ways to play, and the next reward.

use super::star_count::StarCount;
use super::{
    Action, AlbumTab, Choice, Element, Layers, Route, Screen, Ui, World, new_games, portraits,
};
use crate::game::rating::Rank;
use crate::game::{Category, Game, names};
use crate::i18n::{Phrase, t};
use crate::widgets::art::theme::{GOLD, IVORY, VERMILION, mix};
use crate::widgets::{Mood, Picture, Tone, meter};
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
        let mut layers = vec![ui.backdrop(), center(menu).padding(margin).into()];
        if ui.world.household.is_shared() {
            layers.push(
                container(player_button(ui))
                    .align_right(Fill)
                    .padding(8)
                    .into(),
            );
        }
        layers
    }

    /// The button of the daily board changes at midnight.
    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        Some(world.env.now.next_date_check())
    }
}

/// Who is playing. It leads to the others.
fn player_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let name = ui.world.name_of(ui.profile());
    let portrait = ui.picture(portraits::of_profile(ui.profile(), Mood::Glad), 40, 40);
    let label =
        (!ui.is_narrow()).then(|| container(ui.line(name.clone(), 16, 130.0)).padding([0, 8]));
    let content = container(row![portrait, label].align_y(Center)).padding(5);
    let button = ui.pressable(
        "household",
        content,
        Tone::Plain,
        Some(Action::Go(Route::Household).into()),
    );
    ui.name_control("household", || {
        Phrase::List(vec![t!("household"), name.into()])
    });
    button.into()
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
        Self {
            label: t!("continue"),
            category,
            detail: Phrase::List(vec![name, names::left_to_play(game)]),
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
    let of_category = |category: Category| {
        let (icon, name) = category.icon_and_title();
        mode_button(
            ui,
            icon,
            name,
            mode_note(category, ui.world),
            Route::menu(category, None),
        )
    };
    let mut buttons = vec![
        of_category(Category::Journey),
        of_category(Category::Expedition),
        mode_button(
            ui,
            "puzzle",
            t!("mode-puzzles"),
            puzzles_note(ui.world),
            Route::Puzzles,
        ),
        of_category(Category::Daily),
        of_category(Category::Versus),
        of_category(Category::Free),
    ];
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
        Category::Expedition if world.profile.unfinished_game(category).is_some() => t!("continue"),
        Category::Expedition if records.expeditions.highest_rank_won() == 0 => {
            t!("home-expedition")
        }
        Category::Expedition => t!("expedition-rank-is", rank = records.expeditions.open_rank()),
        Category::Free | Category::Arcade | Category::Pack => t!("home-free"),
        Category::Daily if records.daily.contains_key(&today) => t!("home-daily-done"),
        Category::Daily => t!("home-daily"),
        Category::Versus if world.profile.unfinished_match().is_some() => t!("continue"),
        Category::Versus if records.versus.rating.is_none() => t!("home-versus"),
        Category::Versus => Rank::of(records.rating().whole_points()).name(),
    }
}

fn puzzles_note(world: World<'_>) -> Phrase {
    let Some(rating) = world.records().puzzles.rating else {
        return t!("home-puzzles");
    };
    t!(
        "home-puzzles-rating",
        points = u32::from(rating.whole_points())
    )
}

fn other_buttons<'a>(ui: &Ui<'a>) -> Element<'a> {
    let choice = |icon, label: Phrase, route| Choice::new(icon, label, Action::Go(route));
    let more = Action::ShowMore(vec![
        choice("trophy", t!("best-times"), Route::BestTimes(None)),
        choice("chart", t!("statistics"), Route::Statistics),
        choice("send", t!("challenges"), Route::Challenges(None)),
        choice("pack", t!("packs"), Route::Packs),
        choice("grid", t!("my-boards"), Route::MyBoards),
        choice("pencil", t!("editor"), Route::Editor),
        choice("people", t!("household"), Route::Household),
        choice("about", t!("about"), Route::About),
    ]);
    let settings = Action::Go(Route::Settings);
    row![
        album_button(ui),
        ui.shrinking_button("settings", t!("settings"), Tone::Plain, settings.into()),
        ui.shrinking_button("more", t!("more"), Tone::Plain, more.into()),
    ]
    .spacing(8)
    .into()
}

/// The button for the album, which shows how near the next reward is.
fn album_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let Some(next) = ui.profile().next_reward() else {
        let open = Action::Go(Route::Album(AlbumTab::Postcards));
        return ui.button("postcard", t!("album"), Tone::Plain, open);
    };
    let words = ui.text(next.words.clone(), if ui.is_narrow() { 12 } else { 14 });
    let bar = meter(next.share, 4.0, [GOLD, ui.palette.well]);
    let progress = column![words.on_one_line(), bar].spacing(2).width(Fill);
    let content = row![
        ui.icon("postcard", 20, ui.palette.ink),
        ui.text(t!("album"), 16),
        progress
    ];
    let face = container(content.spacing(10).align_y(Center))
        .padding([0, 12])
        .width(Fill)
        .center_y(41);
    let tab = if next.is_style {
        AlbumTab::Styles
    } else {
        AlbumTab::Achievements
    };
    ui.pressable(
        "album",
        face,
        Tone::Plain,
        Some(Action::Go(Route::Album(tab)).into()),
    )
    .into()
}
