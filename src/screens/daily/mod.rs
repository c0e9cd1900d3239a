//! The calendar of daily boards: a month to pick a day from, and that day's board and result.

mod medal;
mod month;
mod picked_day;

use super::replay_loader::ReplayLoader;
use super::route::day_of;
use super::{Action, Context, Elapsed, Element, Layers, Screen, Ui, World};
use crate::game::modes::{Daily, Race, daily};
use crate::game::{Category, Ghost};
use crate::i18n::t;
use crate::profile::Profile;
use iced::Center;
use iced::widget::{column, container, row};
use jiff::civil::Date;
use std::time::Instant;

#[derive(Debug, Clone)]
pub enum Message {
    /// Picks this day, or today if it is still to come.
    Pick(Date),
    /// Begins the picked day's board, or goes on with it.
    Play,
    /// Starts a race against the player's own win on the picked day's board.
    Race,
}

/// The screen from which a daily board is played.
pub struct Calendar {
    /// The picked day if it is in the past. `None` is today, whichever day that has become.
    past_day: Option<Date>,
    replay: ReplayLoader,
}

impl Calendar {
    /// Opens on `day`, or else on today.
    pub fn open(day: Option<Date>, world: World<'_>) -> Self {
        let mut calendar = Self {
            past_day: None,
            replay: ReplayLoader::default(),
        };
        if let Some(day) = day {
            calendar.pick(day, world.env.now.date());
        }
        calendar
    }

    fn pick(&mut self, day: Date, today: Date) {
        self.past_day = if day < today { Some(day) } else { None };
    }

    fn picked(&self, today: Date) -> Date {
        match self.past_day {
            // The system's clock may have been set back since the day was picked.
            Some(day) => day.min(today),
            None => today,
        }
    }
}

impl Screen for Calendar {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let picked = self.picked(ui.env().now.date());
        let heading = ui.heading(t!("mode-daily")).push(streak(ui));
        // The day is built first, so that the keyboard starts on its button and not in the month.
        let day = picked_day::view(ui, picked);
        let month = month::view(ui, picked);
        if ui.is_narrow() {
            return ui.page(heading, column![month, day].spacing(8));
        }
        ui.page(heading, row![container(month).width(420), day].spacing(20))
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::Daily(message) = message else {
            return None;
        };
        let today = cx.env.now.date();
        let picked = self.picked(today);
        match message {
            Message::Pick(day) => self.pick(day, today),
            Message::Race => self.replay.load(daily::number(picked), cx),
            Message::Play => return play(picked, today, cx.profile),
        }
        None
    }

    fn advance(&mut self, _elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        let game = self.replay.collect(cx.outbox)?;
        let ghost = Ghost::new(None, game);
        Some(Race::new_game(ghost).into())
    }

    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        Some(world.env.now.next_date_check())
    }
}

fn play(day: Date, today: Date, profile: &Profile) -> Option<Action> {
    if is_begun(day, profile) {
        return Some(Action::resume(Category::Daily));
    }
    Daily::new_game(day, today).map(Action::from)
}

/// Whether the unfinished daily game is on the board of `day`.
fn is_begun(day: Date, profile: &Profile) -> bool {
    let unfinished = profile.unfinished_game(Category::Daily);
    unfinished.and_then(day_of) == Some(day)
}

fn streak<'a>(ui: &Ui<'a>) -> Element<'a> {
    let days = ui.records().daily_streak(ui.env().now.date());
    let color = if days > 0 {
        ui.palette.accent
    } else {
        ui.palette.edge
    };
    let words = ui.text(t!("daily-streak", days = days), 26);
    row![ui.icon("flame", 36, color), words]
        .spacing(6)
        .align_y(Center)
        .into()
}
