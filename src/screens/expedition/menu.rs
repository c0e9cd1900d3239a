//! The menu of Expeditions: the rules, the ranks, and the run of the week.

use super::{chart, unfinished};
use crate::game::expedition::{BOARDS, HIGHEST_RANK, Rank, Run, monday_of};
use crate::game::modes::expedition::share;
use crate::game::{Category, Finish};
use crate::i18n::{Phrase, t};
use crate::screens::{self, Action, Context, Element, Layers, Route, Screen, Ui, World, parts};
use crate::widgets::Tone;
use iced::widget::{column, row};
use iced::{Center, Fill};
use std::time::Instant;

#[derive(Debug, Clone)]
pub enum Message {
    ChooseRank(u8),
    /// Begins a run of the chosen rank, with a fresh seed.
    Start,
}

/// The screen from which a run is begun or taken up again.
pub struct ExpeditionMenu {
    rank: Rank,
}

impl ExpeditionMenu {
    /// Opens on the highest rank that may be played.
    pub fn open(world: World<'_>) -> Self {
        Self {
            rank: Rank::nearest(world.records().expeditions.open_rank()),
        }
    }

    /// The field for the rank, over what that rank gives.
    fn rank_field<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let records = &ui.records().expeditions;
        let number = self.rank.number();
        let step_to = |rank: u8| {
            let is_open = (1..=records.open_rank()).contains(&rank);
            is_open.then(|| Message::ChooseRank(rank).into())
        };
        let steps = [step_to(number - 1), step_to(number + 1)];
        let field = ui.stepper(
            t!("expedition-rank"),
            format!("{number} / {HIGHEST_RANK}"),
            steps,
        );
        let terms = t!(
            "expedition-terms",
            percent = self.rank.time_percent(),
            lives = self.rank.lives()
        );
        let standing = match records.best_times.get(&number) {
            Some(&best) => Some(t!("best-is", time = best)),
            None => (number < HIGHEST_RANK).then(|| t!("expedition-win-to-open")),
        };
        column![field, ui.aside(Phrase::list([Some(terms), standing]), 13)]
            .spacing(4)
            .into()
    }

    fn buttons<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let resume = resume_button(ui);
        let tone = if resume.is_some() {
            Tone::Plain
        } else {
            Tone::Primary
        };
        let start = ui.button("tent", t!("new-run"), tone, Message::Start);
        column![self.rank_field(ui), row![resume, start].spacing(10)]
            .spacing(8)
            .into()
    }
}

impl Screen for ExpeditionMenu {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("mode-expedition"));
        let chart = match unfinished(ui.world) {
            Some((_, run)) => chart::view(ui, run, false),
            None => chart::view(ui, &Run::weekly(ui.env().now.date()), false),
        };
        if ui.is_narrow() {
            return ui.page(
                heading,
                column![chart, rules(ui), self.buttons(ui), weekly(ui)].spacing(8),
            );
        }
        let choices = column![self.buttons(ui), weekly(ui)].spacing(18).width(380);
        let foot = row![rules(ui), choices].spacing(20);
        ui.page(heading, column![chart, foot].spacing(14))
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        let screens::Message::Expedition(message) = message else {
            return None;
        };
        match message {
            Message::ChooseRank(rank) => {
                self.rank = Rank::nearest(rank.min(cx.profile.records().expeditions.open_rank()));
                None
            }
            Message::Start => Run::new(cx.outbox.fresh_seed(), self.rank)
                .new_game()
                .map(Action::from),
        }
    }

    /// The weekly run changes at a midnight.
    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        Some(world.env.now.next_date_check())
    }
}

fn rules<'a>(ui: &Ui<'a>) -> Element<'a> {
    let rules = column![
        parts::rule_line(ui, "map", t!("expedition-rule-map")),
        parts::rule_line(ui, "gift", t!("expedition-rule-charms")),
        parts::rule_line(ui, "clock", t!("expedition-rule-time")),
        parts::rule_line(ui, "heart", t!("expedition-rule-lives")),
    ];
    rules
        .spacing(if ui.is_narrow() { 3 } else { 8 })
        .width(Fill)
        .into()
}

fn resume_button<'a>(ui: &Ui<'a>) -> Option<Element<'a>> {
    let (game, _) = unfinished(ui.world)?;
    let resume = if game.finish() == Some(Finish::StageCleared) {
        Action::Go(Route::Camp)
    } else {
        Action::resume(Category::Expedition)
    };
    Some(ui.button("play", t!("continue"), Tone::Primary, resume))
}

/// The run that everyone has this week, with the best try at it so far.
fn weekly<'a>(ui: &Ui<'a>) -> Element<'a> {
    let today = ui.env().now.date();
    let monday = monday_of(today);
    let start = Run::weekly(today)
        .new_game()
        .map(|game| Action::from(game).into());
    let mut buttons = row![ui.button_sized(
        "calendar",
        t!("expedition-weekly"),
        Tone::Plain,
        start,
        Fill
    )];
    if let Some(text) = share(monday, ui.records()) {
        buttons =
            buttons.push(ui.icon_button("daily-copy", "copy", Some(Action::Copy(text).into())));
    }
    let note = if let Some(best) = ui.records().expeditions.weeks.get(&monday) {
        t!(
            "expedition-weekly-best",
            boards = best.boards_cleared,
            last = BOARDS,
            time = best.time
        )
    } else {
        t!("expedition-weekly-note", rank = Rank::WEEKLY.number())
    };
    column![buttons.spacing(8), ui.aside(note, 13)]
        .spacing(4)
        .align_x(Center)
        .into()
}
