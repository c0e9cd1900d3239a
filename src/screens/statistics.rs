//! Games, wins and streaks by mode, and a chart of pace.

use super::{Element, Layers, Screen, Ui};
use crate::game::Category;
use crate::i18n::t;
use crate::widgets::art::theme::{GOLD, hex};
use crate::widgets::{Picture, paint};
use iced::widget::{center, column, row, space};
use iced::{Center, Fill, FillPortion, Right};
use jiff::civil::Date;

/// The chart shows this many of the latest days with a win.
const DAYS: usize = 60;

pub struct Statistics;

impl Screen for Statistics {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("statistics"));
        let titles = [
            t!("stats-games"),
            t!("stats-wins"),
            t!("stats-streak"),
            t!("stats-best-streak"),
        ]
        .into_iter()
        .zip(SHARES)
        .map(|(title, share)| {
            ui.note(title)
                .width(FillPortion(share))
                .align_x(Right)
                .into()
        });
        let table = column![row![space().width(name_width(ui))].extend(titles)]
            .extend(Category::ALL.iter().map(|&category| tally(ui, category)))
            .spacing(8);
        let mut days: Vec<(Date, f32)> = ui.shared.records().pace().rev().take(DAYS).collect();
        days.reverse();
        let body = if days.is_empty() {
            center(ui.note(t!("stats-no-pace"))).into()
        } else {
            chart(ui, days)
        };
        let pace = ui
            .well(column![ui.text(t!("stats-pace"), 17), body].spacing(8))
            .height(Fill);
        ui.page(heading, column![ui.well(table), pace].spacing(12))
    }
}

/// Of the width, for each column of counts. The last has the longest title.
const SHARES: [u16; 4] = [3, 3, 3, 4];

fn name_width(ui: &Ui<'_>) -> u32 {
    if ui.is_narrow() { 110 } else { 180 }
}

fn tally<'a>(ui: &Ui<'a>, category: Category) -> Element<'a> {
    let ((icon, name), tally) = (
        category.icon_and_title(),
        ui.shared
            .records()
            .tallies
            .get(&category)
            .copied()
            .unwrap_or_default(),
    );
    let name = row![ui.icon(icon, 20, ui.palette.accent), ui.text(name, 17)]
        .spacing(10)
        .align_y(Center)
        .width(name_width(ui));
    let counts = [tally.games, tally.wins, tally.streak, tally.best_streak];
    row![name]
        .extend(counts.into_iter().zip(SHARES).map(|(count, share)| {
            ui.text(count, 18)
                .width(FillPortion(share))
                .align_x(Right)
                .into()
        }))
        .align_y(Center)
        .into()
}

fn chart<'a>(ui: &Ui<'a>, days: Vec<(Date, f32)>) -> Element<'a> {
    let top = (days.iter().map(|day| day.1).fold(0.1, f32::max) / 2.0).ceil() * 2.0;
    let label = |words: String| ui.aside(words, 12);
    let scale = column![
        label(top.to_string()),
        space::vertical(),
        label((top / 2.0).to_string()),
        space::vertical(),
        label("0".into())
    ];
    let span = days.first().zip(days.last()).map(|(first, last)| {
        label(if first.0 == last.0 {
            first.0.to_string()
        } else {
            format!("{} – {}", first.0, last.0)
        })
    });
    let (painter, grid, line) = (ui.painter, hex(ui.palette.edge), hex(ui.palette.accent));
    let plot = paint(Fill, Fill, move |renderer, bounds, _| {
        const MARGIN: f32 = 8.0;
        let y = |seconds: f32| MARGIN + (bounds.height - 2.0 * MARGIN) * (1.0 - seconds / top);
        let x = |nth: usize| bounds.width * (nth as f32 + 0.5) / days.len() as f32;
        let points: Vec<(f32, f32)> = days
            .iter()
            .enumerate()
            .map(|(nth, day)| (x(nth), y(day.1)))
            .collect();
        let list: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        let rules = [0.0, top / 2.0, top].map(|seconds| {
            format!(
                r#"<path d="M0 {}h{}" stroke="{grid}"/>"#,
                y(seconds),
                bounds.width
            )
        });
        let area = format!(
            r#"<polygon points="{3},{0} {list}{1},{0}" fill="{2}" opacity=".2"/>"#,
            y(0.0),
            x(days.len() - 1),
            hex(GOLD),
            x(0)
        );
        let curve = format!(
            r#"<polyline points="{list}" fill="none" stroke="{line}" stroke-width="2.5" stroke-linejoin="round"/>"#
        );
        let dots: String = points
            .iter()
            .map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="3.5" fill="{line}"/>"#))
            .collect();
        let chart = Picture::shapes(
            bounds.width,
            bounds.height,
            &[rules.concat(), area, curve, dots].concat(),
        );
        painter.draw(renderer, chart, bounds);
    });
    column![
        row![scale.width(26).align_x(Right), plot].spacing(8),
        row![space().width(34), span]
    ]
    .align_x(Center)
    .into()
}
