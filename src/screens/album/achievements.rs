//! The achievements, each with its progress.

use super::Message;
use crate::game::rewards::achievements::{ALL, Achievement};
use crate::i18n::t;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{GOLD, INK, JADE, surface};
use iced::widget::{column, container, progress_bar, row};
use iced::{Center, Fill, border};

const ROWS: usize = 6;

pub fn view<'a>(ui: &Ui<'a>, progress: &[usize], page: usize) -> Element<'a> {
    let all: Vec<(&Achievement, usize)> = ALL.iter().zip(progress.iter().copied()).collect();
    let across = if ui.is_narrow() { 1 } else { 2 };
    let pages = all.len().div_ceil(ROWS * across);
    let page = page.min(pages - 1);
    let rows = all
        .chunks(across)
        .skip(page * ROWS)
        .take(ROWS)
        .map(|entries| {
            row(entries.iter().map(|&(it, done)| entry(ui, it, done)))
                .spacing(8)
                .height(Fill)
                .into()
        });
    let earned = all.iter().filter(|(it, done)| *done == it.goal).count();
    let foot = row![
        ui.text(t!("album-earned", count = earned, all = all.len()), 15)
            .width(Fill),
        ui.pager(page, pages, |page| Message::ShowPage(page).into())
    ];
    column(rows).push(foot.align_y(Center)).spacing(8).into()
}

fn entry<'a>(ui: &Ui<'a>, achievement: &Achievement, done: usize) -> Element<'a> {
    let (palette, goal) = (ui.palette, achievement.goal);
    let (fill, ink) = if done == goal {
        (GOLD, INK)
    } else {
        (palette.panel, palette.soft_ink)
    };
    let badge = container(ui.icon(achievement.icon, 24, ink))
        .center(44)
        .style(surface(fill, 22.0, None));
    let bar = progress_bar(0.0..=goal as f32, done as f32)
        .length(74)
        .girth(6)
        .style(move |_| progress_bar::Style {
            background: palette.edge.into(),
            bar: JADE.into(),
            border: border::rounded(3),
        });
    let state: Element<'a> = if done == goal {
        container(ui.icon("check", 22, palette.good))
            .center_x(74)
            .into()
    } else {
        column![ui.aside(format!("{done} / {goal}"), 12), bar]
            .spacing(3)
            .align_x(Center)
            .into()
    };
    let words = column![
        ui.text(achievement.name(), 16).line_height(1.15),
        ui.aside(achievement.task(), 13).line_height(1.1)
    ];
    let content = row![badge, words.width(Fill), state]
        .spacing(10)
        .align_y(Center);
    ui.well(content).padding([0, 10]).center_y(Fill).into()
}
