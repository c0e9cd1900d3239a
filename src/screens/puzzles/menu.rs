//! The menu of puzzles: the rating with its graph, the ways to play, and the strength in each theme.

use crate::game::{ThemeScore, names};
use crate::i18n::{Phrase, t};
use crate::puzzles::Theme;
use crate::screens::{Action, Element, Layers, PuzzleSource, Route, Screen, Ui, World, parts};
use crate::widgets::art::theme::GOLD;
use crate::widgets::{Tone, meter};
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use std::time::Instant;

pub struct PuzzleMenu;

impl Screen for PuzzleMenu {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("mode-puzzles")).push(rating(ui));
        let history = &ui.records().puzzles.history;
        let graph = parts::rating_graph(ui, history, t!("puzzle-rating-explained"));
        let graph = ui.well(graph).padding(10).height(Fill);
        let solve = Action::Go(Route::Solve(PuzzleSource::Rated(None)));
        let solve = ui.button("play", t!("puzzle-solve"), Tone::Primary, solve);
        let [streak, storm, daily, mistakes] = courses(ui);
        if ui.is_narrow() {
            let courses = row![streak, storm, daily, mistakes].spacing(6);
            return ui.page(
                heading,
                column![graph, solve, courses, themes(ui, 2)].spacing(8),
            );
        }
        let courses =
            [row![streak, storm], row![daily, mistakes]].map(|two| two.spacing(10).into());
        let left = column![graph, solve].extend(courses).spacing(10);
        ui.page(
            heading,
            row![left, container(themes(ui, 1)).width(300)].spacing(20),
        )
    }

    /// The button of the daily puzzle changes at midnight.
    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        Some(world.env.now.next_date_check())
    }
}

fn rating<'a>(ui: &Ui<'a>) -> Element<'a> {
    let points = u32::from(ui.records().puzzles.rating().whole_points());
    let figure = ui.figure(points, 26, ui.palette.ink, t!("puzzle-your-rating"));
    row![ui.icon("puzzle", 36, GOLD), figure]
        .spacing(8)
        .align_y(Center)
        .into()
}

/// The buttons for a streak, a storm, the daily puzzle and the player's mistakes.
fn courses<'a>(ui: &Ui<'a>) -> [Element<'a>; 4] {
    let records = &ui.records().puzzles;
    let today = ui.env().now.date();
    let open = |source| Action::Push(Route::Solve(source));
    let best = |count: u16| {
        if count == 0 {
            t!("puzzle-untried")
        } else {
            t!("puzzle-best", count = u32::from(count))
        }
    };
    let streak = match records.open_streak() {
        Some(run) => t!("streak-so-far", count = u32::from(run.solved)),
        None => best(records.best_streak),
    };
    let daily = names::daily_puzzle(records.daily.get(&today));
    let (mistakes, open_mistakes) = match records.mistakes.len() {
        0 => (
            t!("mistakes-none"),
            Action::Tell(t!("mistakes"), t!("mistakes-explained")),
        ),
        count => (
            t!("mistakes-left", count = count),
            open(PuzzleSource::Mistakes),
        ),
    };
    [
        course(
            ui,
            "flame",
            t!("streak"),
            streak,
            open(PuzzleSource::Streak),
        ),
        course(
            ui,
            "bolt",
            t!("storm"),
            best(records.best_storm),
            open(PuzzleSource::Storm),
        ),
        course(
            ui,
            "calendar",
            t!("puzzle-daily"),
            daily,
            open(PuzzleSource::Daily(today)),
        ),
        course(ui, "review", t!("mistakes"), mistakes, open_mistakes),
    ]
}

fn course<'a>(
    ui: &Ui<'a>,
    icon: &'static str,
    name: Phrase,
    note: Phrase,
    open: Action,
) -> Element<'a> {
    let id = name.id().to_owned();
    let content = if ui.is_narrow() {
        let icon = ui.icon(icon, 22, ui.palette.accent);
        let name = ui.text(name, 14).on_one_line().align_x(Center);
        let note = ui.aside(note, 11).line_height(1.05).align_x(Center);
        let words = column![icon, name, note].align_x(Center);
        container(words).padding([0, 3]).center_x(Fill).center_y(74)
    } else {
        let words = column![
            ui.text(name, 18).on_one_line(),
            ui.aside(note, 13).on_one_line()
        ];
        let content = row![ui.icon(icon, 32, ui.palette.accent), words].spacing(12);
        container(content.align_y(Center))
            .padding([0, 14])
            .width(Fill)
            .center_y(66)
    };
    ui.pressable(id, content, Tone::Plain, Some(open.into()))
        .into()
}

fn themes<'a>(ui: &Ui<'a>, in_a_row: usize) -> Element<'a> {
    let rows = Theme::ALL.chunks(in_a_row).map(|themes| {
        let buttons = themes.iter().map(|&theme| theme_button(ui, theme));
        row(buttons).spacing(6).into()
    });
    column(rows).spacing(4).into()
}

/// A theme with the share of its puzzles that were solved. It leads to the theme's lesson.
fn theme_button<'a>(ui: &Ui<'a>, theme: Theme) -> Element<'a> {
    let ThemeScore { solved, tried } = ui.records().puzzles.score_in(theme);
    let name = ui.text(theme.name(), if ui.is_narrow() { 13 } else { 15 });
    let mut words = row![name.on_one_line().width(Fill)]
        .spacing(4)
        .align_y(Center);
    if tried > 0 {
        words = words.push(ui.aside(format!("{solved}/{tried}"), 12));
    }
    let share = solved as f32 / tried.max(1) as f32;
    let strength = meter(share, 4.0, [ui.palette.good, ui.palette.well]);
    let icon = ui.icon(theme.icon(), 20, ui.palette.accent);
    let content = row![icon, column![words, strength].spacing(2)].spacing(10);
    let face = container(content.align_y(Center))
        .padding([0, 10])
        .width(Fill)
        .center_y(if ui.is_narrow() { 33 } else { 41 });
    let id = theme.name().id().to_owned();
    let open = Action::Push(Route::PuzzleLesson(theme));
    let button = ui.pressable(id.clone(), face, Tone::Plain, Some(open.into()));
    ui.name_control(&id, || {
        Phrase::List(vec![theme.name(), strength_in(ui, theme)])
    });
    button.into()
}

/// The player's score in a theme, in words.
pub(super) fn strength_in(ui: &Ui<'_>, theme: Theme) -> Phrase {
    match ui.records().puzzles.score_in(theme) {
        ThemeScore { tried: 0, .. } => t!("puzzle-untried"),
        ThemeScore { solved, tried } => t!("puzzle-strength", solved = solved, tried = tried),
    }
}
