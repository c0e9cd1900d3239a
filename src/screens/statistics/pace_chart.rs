//! The chart of how many seconds a pair took, on each day with a win.

use crate::i18n::t;
use crate::screens::{Element, Ui};
use crate::widgets::art::chart::{self, Sample, Scale};
use iced::widget::center;

/// The chart shows this many of the latest days with a win.
const MOST_DAYS: usize = 60;

pub fn view<'a>(ui: &Ui<'a>) -> Element<'a> {
    let mut days = Vec::new();
    for (date, value) in ui.records().pace().rev().take(MOST_DAYS) {
        days.push(Sample { date, value });
    }
    days.reverse();

    let slowest = days.iter().map(|day| day.value).fold(0.1, f32::max);
    // The top is even, so that the middle is a whole number too.
    let scale = Scale {
        bottom: 0.0,
        top: (slowest / 2.0).ceil() * 2.0,
    };
    chart::view(ui, &days, scale).unwrap_or_else(|| center(ui.note(t!("stats-no-pace"))).into())
}
