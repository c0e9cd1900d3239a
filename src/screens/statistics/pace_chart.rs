//! The chart of how many seconds a pair took, on each day with a win.

use crate::game::Records;
use crate::i18n::t;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{GOLD, Palette, hex};
use crate::widgets::{Picture, paint};
use iced::widget::{center, column, row, space};
use iced::{Center, Fill, Point, Right, Size};
use jiff::civil::Date;

/// The chart shows this many of the latest days with a win.
const MOST_DAYS: usize = 60;
/// The room above and below the plot, so that no dot is cut off.
const MARGIN: f32 = 8.0;
const SCALE_WIDTH: u32 = 26;
/// The gap between the scale and the plot.
const SCALE_GAP: u32 = 8;

struct DayPace {
    date: Date,
    seconds_a_pair: f32,
}

pub fn view<'a>(ui: &Ui<'a>) -> Element<'a> {
    let days = latest_days(ui.records());
    let Some(dates) = date_range(&days) else {
        return center(ui.note(t!("stats-no-pace"))).into();
    };
    let top_seconds = top_of_scale(&days);
    let painter = ui.painter;
    let palette = ui.palette;
    let plot = paint(Fill, Fill, move |renderer, bounds, _| {
        let plot = Plot {
            days: &days,
            top_seconds,
            size: bounds.size(),
        };
        painter.draw(renderer, plot.picture(palette), bounds);
    });
    let chart = row![scale(ui, top_seconds), plot].spacing(SCALE_GAP);
    let caption = row![space().width(SCALE_WIDTH + SCALE_GAP), ui.aside(dates, 12)];
    column![chart, caption].align_x(Center).into()
}

/// The days that the chart shows, the earliest first.
fn latest_days(records: &Records) -> Vec<DayPace> {
    let mut days = Vec::new();
    for (date, seconds_a_pair) in records.pace().rev().take(MOST_DAYS) {
        days.push(DayPace {
            date,
            seconds_a_pair,
        });
    }
    days.reverse();
    days
}

/// The first and the last date as a caption, unless there are no days.
fn date_range(days: &[DayPace]) -> Option<String> {
    let first = days.first()?.date;
    let last = days.last()?.date;
    if first == last {
        return Some(first.to_string());
    }
    Some(format!("{first} – {last}"))
}

/// The seconds at the top of the scale. They are even, so that the middle is a whole number too.
fn top_of_scale(days: &[DayPace]) -> f32 {
    let slowest = days
        .iter()
        .map(|day| day.seconds_a_pair)
        .fold(0.1, f32::max);
    (slowest / 2.0).ceil() * 2.0
}

fn scale<'a>(ui: &Ui<'a>, top_seconds: f32) -> Element<'a> {
    let label = |seconds: f32| ui.aside(seconds.to_string(), 12);
    let labels = column![
        label(top_seconds),
        space::vertical(),
        label(top_seconds / 2.0),
        space::vertical(),
        label(0.0),
    ];
    labels.width(SCALE_WIDTH).align_x(Right).into()
}

/// The days laid out in a box, to be drawn as SVG.
struct Plot<'a> {
    /// There is at least one.
    days: &'a [DayPace],
    top_seconds: f32,
    size: Size,
}

impl Plot<'_> {
    fn picture(&self, palette: &Palette) -> Picture {
        let line_color = hex(palette.accent);
        let shapes = [
            self.grid_lines(&hex(palette.edge)),
            self.area_under_curve(&hex(GOLD)),
            self.curve(&line_color),
            self.dots(&line_color),
        ];
        Picture::shapes(self.size.width, self.size.height, &shapes.concat())
    }

    fn x_of(&self, day_index: usize) -> f32 {
        self.size.width * (day_index as f32 + 0.5) / self.days.len() as f32
    }

    fn y_of(&self, seconds: f32) -> f32 {
        MARGIN + (self.size.height - 2.0 * MARGIN) * (1.0 - seconds / self.top_seconds)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let days = self.days.iter().enumerate();
        days.map(|(index, day)| Point::new(self.x_of(index), self.y_of(day.seconds_a_pair)))
    }

    /// The points as SVG lists them, each with a space after it.
    fn point_list(&self) -> String {
        self.points()
            .map(|Point { x, y }| format!("{x},{y} "))
            .collect()
    }

    fn grid_lines(&self, color: &str) -> String {
        let width = self.size.width;
        let lines = [0.0, self.top_seconds / 2.0, self.top_seconds].map(|seconds| {
            let y = self.y_of(seconds);
            format!(r#"<path d="M0 {y}h{width}" stroke="{color}"/>"#)
        });
        lines.concat()
    }

    fn area_under_curve(&self, color: &str) -> String {
        let left = self.x_of(0);
        let right = self.x_of(self.days.len() - 1);
        let bottom = self.y_of(0.0);
        let outline = format!("{left},{bottom} {}{right},{bottom}", self.point_list());
        format!(r#"<polygon points="{outline}" fill="{color}" opacity=".2"/>"#)
    }

    fn curve(&self, color: &str) -> String {
        let points = self.point_list();
        let stroke = format!(r#"stroke="{color}" stroke-width="2.5" stroke-linejoin="round""#);
        format!(r#"<polyline points="{points}" fill="none" {stroke}/>"#)
    }

    fn dots(&self, color: &str) -> String {
        let dot = |Point { x, y }| format!(r#"<circle cx="{x}" cy="{y}" r="3.5" fill="{color}"/>"#);
        self.points().map(dot).collect()
    }
}
