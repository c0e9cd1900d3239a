//! The album's tab of achievements, each with its progress.

use super::Message;
use crate::game::Records;
use crate::game::rewards::achievements::{self, Achievement};
use crate::i18n::t;
use crate::screens::paging::Paging;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{GOLD, INK, JADE, surface};
use iced::widget::{column, container, progress_bar, row, space};
use iced::{Center, Fill, border};

const ROWS_A_PAGE: usize = 6;
/// The width of a progress bar, and of the tick that takes its place.
const BAR_WIDTH: u32 = 74;

/// An achievement, and how far the player has come towards its goal.
pub struct AchievementProgress {
    achievement: &'static Achievement,
    reached: usize,
}

impl AchievementProgress {
    fn is_earned(&self) -> bool {
        self.reached == self.achievement.goal
    }
}

/// Measures the records against every achievement.
pub fn measure(records: &Records) -> Vec<AchievementProgress> {
    let mut all = Vec::new();
    for achievement in &achievements::ALL {
        all.push(AchievementProgress {
            achievement,
            reached: achievement.progress(records),
        });
    }
    all
}

pub fn view<'a>(ui: &Ui<'a>, all: &[AchievementProgress], page: usize) -> Element<'a> {
    let columns = if ui.is_narrow() { 1 } else { 2 };
    let paging = Paging::new(all.len(), ROWS_A_PAGE * columns, page);
    let mut rows = column![].spacing(8);
    let from_page_on = &all[paging.indices().start..];
    for in_row in from_page_on.chunks(columns).take(ROWS_A_PAGE) {
        let entries = in_row.iter().map(|progress| entry(ui, progress));
        rows = rows.push(row(entries).spacing(8).height(Fill));
    }
    // A short last page keeps the height of the others' rows.
    for _ in from_page_on.len().div_ceil(columns)..ROWS_A_PAGE {
        rows = rows.push(space::vertical());
    }
    let earned = all.iter().filter(|progress| progress.is_earned()).count();
    let count = ui.text(t!("album-earned", count = earned, all = all.len()), 15);
    let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
    rows.push(row![count.width(Fill), pager].align_y(Center))
        .into()
}

fn entry<'a>(ui: &Ui<'a>, progress: &AchievementProgress) -> Element<'a> {
    let achievement = progress.achievement;
    let words = column![
        ui.text(achievement.name(), 16).line_height(1.15),
        ui.aside(achievement.task(), 13).line_height(1.1),
    ];
    let state = if progress.is_earned() {
        tick(ui)
    } else {
        count_and_bar(ui, progress)
    };
    let content = row![badge(ui, progress), words.width(Fill), state]
        .spacing(10)
        .align_y(Center);
    ui.well(content).padding([0, 10]).center_y(Fill).into()
}

/// The achievement's icon on a disc, which is gold once it is earned.
fn badge<'a>(ui: &Ui<'a>, progress: &AchievementProgress) -> Element<'a> {
    let fill = if progress.is_earned() {
        GOLD
    } else {
        ui.palette.panel
    };
    let ink = if progress.is_earned() {
        INK
    } else {
        ui.palette.soft_ink
    };
    let icon = ui.icon(progress.achievement.icon, 24, ink);
    container(icon)
        .center(44)
        .style(surface(fill, 22.0, None))
        .into()
}

fn tick<'a>(ui: &Ui<'a>) -> Element<'a> {
    container(ui.icon("check", 22, ui.palette.good))
        .center_x(BAR_WIDTH)
        .into()
}

fn count_and_bar<'a>(ui: &Ui<'a>, progress: &AchievementProgress) -> Element<'a> {
    let reached = progress.reached;
    let goal = progress.achievement.goal;
    let style = progress_bar::Style {
        background: ui.palette.edge.into(),
        bar: JADE.into(),
        border: border::rounded(3),
    };
    let bar = progress_bar(0.0..=goal as f32, reached as f32);
    let bar = bar.length(BAR_WIDTH).girth(6).style(move |_| style);
    let count = ui.aside(format!("{reached} / {goal}"), 12);
    column![count, bar].spacing(3).align_x(Center).into()
}
