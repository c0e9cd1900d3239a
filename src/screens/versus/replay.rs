//! A finished match again, with every board.

use super::seats;
use crate::game::{Game, Timeline};
use crate::i18n::t;
use crate::screens::{self, Action, Elapsed, Layers, Screen, Shared, Ui};
use crate::versus::Match;
use crate::widgets::Control;
use iced::widget::{column, row, slider};
use iced::{Center, Fill, Size};
use std::time::{Duration, Instant};

const SPEED: u32 = 3;
const STEP: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, Copy)]
pub enum Message {
    GoTo(Duration),
    PlayPause,
}

pub struct Replay {
    game: Match,
    boards: Vec<Timeline>,
    time: Duration,
    is_playing: bool,
}

impl Replay {
    pub fn of(game: &Match) -> Self {
        let boards = game
            .seats()
            .iter()
            .map(|seat| Timeline::by(&seat.game, Game::played))
            .collect();
        Self {
            game: game.clone(),
            boards,
            time: Duration::ZERO,
            is_playing: true,
        }
    }
}

impl Screen for Replay {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("review"));
        let card = |seat: usize| {
            seats::card(
                ui,
                &self.game,
                seat,
                (self.boards[seat].board_at(self.time), true),
                Vec::new(),
            )
        };
        let seats: Vec<usize> = (0..self.boards.len()).collect();
        let rows = seats.chunks(2).map(|two| {
            row(two.iter().copied().map(card))
                .spacing(8)
                .height(Fill)
                .into()
        });
        let play = ui.icon_button(
            "review-play",
            if self.is_playing { "pause" } else { "play" },
            Some(Message::PlayPause.into()),
        );
        let adjust = Some(
            [self.time.saturating_sub(STEP), self.time + STEP]
                .map(|to| Some(Message::GoTo(to).into())),
        );
        let control = Control {
            id: "timeline".into(),
            press: Some(Message::PlayPause.into()),
            adjust,
            is_default: true,
            ..Default::default()
        };
        let rail = slider(
            0..=self.game.time().as_millis().max(1) as u32,
            self.time.as_millis() as u32,
            |to| Message::GoTo(Duration::from_millis(to.into())).into(),
        );
        let foot = row![
            play,
            ui.control(control, rail.style(ui.slider_style()))
                .padding(8),
            ui.text(self.time, 18).width(50)
        ];
        ui.page_within(
            Size::new(960.0, ui.size.height),
            heading,
            column(rows)
                .push(foot.spacing(12).align_y(Center))
                .spacing(8),
        )
    }

    fn update(&mut self, message: screens::Message, _: &mut Shared) -> Option<Action> {
        let screens::Message::VersusReplay(message) = message else {
            return None;
        };
        (self.time, self.is_playing) = match message {
            Message::GoTo(time) => (time.min(self.game.time()), false),
            Message::PlayPause if self.time == self.game.time() => (Duration::ZERO, true),
            Message::PlayPause => (self.time, !self.is_playing),
        };
        None
    }

    fn advance(&mut self, elapsed: Elapsed, _: &mut Shared) -> Option<Action> {
        if self.is_playing {
            self.time = self.game.time().min(self.time + elapsed.time * SPEED);
            self.is_playing = self.time < self.game.time();
        }
        None
    }

    fn next_wake(&self, shared: &Shared) -> Option<Instant> {
        self.is_playing
            .then(|| shared.now.instant + Duration::from_millis(80))
    }
}
