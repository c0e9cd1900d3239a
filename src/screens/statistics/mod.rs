//! Games, wins and streaks by mode, and a chart of the player's pace.

mod pace_chart;

use super::{Element, Layers, Screen, Ui};
use crate::game::Category;
use crate::i18n::{Phrase, t};
use iced::widget::{column, row, space};
use iced::{Center, Fill, FillPortion, Right};

/// How the columns of counts share the table's width. The last has the longest title.
const COLUMN_SHARES: [u16; 4] = [3, 3, 3, 4];

/// The page of statistics.
pub struct Statistics;

impl Screen for Statistics {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("statistics"));
        let mut table = column![title_row(ui)].spacing(5);
        for &category in Category::ALL {
            table = table.push(tally_row(ui, category));
        }
        let pace = column![ui.text(t!("stats-pace"), 17), pace_chart::view(ui)].spacing(8);
        let body = column![ui.well(table), ui.well(pace).height(Fill)].spacing(12);
        ui.page(heading, body)
    }
}

/// The width of the first column, which names the modes.
fn name_width(ui: &Ui<'_>) -> u32 {
    if ui.is_narrow() { 110 } else { 180 }
}

fn title_row<'a>(ui: &Ui<'a>) -> Element<'a> {
    let titles: [Phrase; 4] = [
        t!("stats-games"),
        t!("stats-wins"),
        t!("stats-streak"),
        t!("stats-best-streak"),
    ];
    let mut cells = row![space().width(name_width(ui))];
    for (title, share) in titles.into_iter().zip(COLUMN_SHARES) {
        cells = cells.push(ui.note(title).width(FillPortion(share)).align_x(Right));
    }
    cells.into()
}

fn tally_row<'a>(ui: &Ui<'a>, category: Category) -> Element<'a> {
    let (icon, title) = category.icon_and_title();
    let name = row![ui.icon(icon, 20, ui.palette.accent), ui.text(title, 17)];
    let name = name.spacing(10).align_y(Center).width(name_width(ui));
    let tally = ui
        .records()
        .tallies
        .get(&category)
        .copied()
        .unwrap_or_default();
    let counts = [tally.games, tally.wins, tally.streak, tally.best_streak];
    let mut cells = row![name].align_y(Center);
    for (count, share) in counts.into_iter().zip(COLUMN_SHARES) {
        cells = cells.push(ui.text(count, 18).width(FillPortion(share)).align_x(Right));
    }
    cells.into()
}
