//! A finished match again, with every board.

use super::seats::SeatCard;
use crate::game::{Game, Timeline};
use crate::i18n::t;
use crate::screens::{self, Action, Context, Elapsed, Element, Layers, Screen, Ui, World};
use crate::versus::{Match, SeatId};
use crate::widgets::Control;
use iced::widget::{column, row, slider};
use iced::{Center, Fill, Size};
use std::time::{Duration, Instant};

/// How many times faster than life it plays.
const SPEED: u32 = 3;
/// How far an arrow key moves along the match.
const STEP: Duration = Duration::from_secs(2);
const FRAME: Duration = Duration::from_millis(80);
const CARDS_IN_A_ROW: usize = 2;

#[derive(Debug, Clone, Copy)]
pub enum Message {
    GoTo(Duration),
    PlayPause,
}

/// The screen that plays a match back.
pub struct MatchReplay {
    game: Match,
    /// Each seat's board through time.
    timelines: Vec<Timeline>,
    time: Duration,
    is_playing: bool,
}

impl MatchReplay {
    pub fn of(game: &Match) -> Self {
        let timeline_of = |id: SeatId| Timeline::by(&game.seat(id).game, Game::played);
        Self {
            game: game.clone(),
            timelines: game.seat_ids().map(timeline_of).collect(),
            time: Duration::ZERO,
            is_playing: true,
        }
    }

    fn card<'a>(&'a self, ui: &Ui<'a>, id: SeatId) -> Element<'a> {
        let board = self.timelines[id.index()].board_at(self.time);
        let card = SeatCard {
            id,
            board,
            shows_tiles: true,
            badges: Vec::new(),
        };
        card.view(ui, &self.game)
    }

    /// The button that plays or pauses, the slider and the time.
    fn controls<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let icon = if self.is_playing { "pause" } else { "play" };
        let play = ui.icon_button("review-play", icon, Some(Message::PlayPause.into()));

        let back = Message::GoTo(self.time.saturating_sub(STEP));
        let on = Message::GoTo(self.time + STEP);
        let control = Control {
            id: "timeline".into(),
            press: Some(Message::PlayPause.into()),
            adjust: Some([Some(back.into()), Some(on.into())]),
            is_default: true,
            ..Control::default()
        };
        let length = self.game.time().as_millis().max(1) as u32;
        let go_to = |millis: u32| Message::GoTo(Duration::from_millis(millis.into())).into();
        let rail = slider(0..=length, self.time.as_millis() as u32, go_to).style(ui.slider_style());
        let rail = ui.control(control, rail).padding(8);
        row![play, rail, ui.text(self.time, 18).width(50)]
            .spacing(12)
            .align_y(Center)
            .into()
    }
}

impl Screen for MatchReplay {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("review"));
        let ids: Vec<SeatId> = self.game.seat_ids().collect();
        let mut body = column![].spacing(8);
        for ids_in_row in ids.chunks(CARDS_IN_A_ROW) {
            let cards = ids_in_row.iter().map(|&id| self.card(ui, id));
            body = body.push(row(cards).spacing(8).height(Fill));
        }
        body = body.push(self.controls(ui));
        ui.page_within(Size::new(960.0, ui.size.height), heading, body)
    }

    fn update(&mut self, message: screens::Message, _: &mut Context<'_>) -> Option<Action> {
        let screens::Message::MatchReplay(message) = message else {
            return None;
        };
        match message {
            Message::GoTo(time) => {
                self.time = time.min(self.game.time());
                self.is_playing = false;
            }
            Message::PlayPause => {
                if self.time == self.game.time() {
                    self.time = Duration::ZERO;
                }
                self.is_playing = !self.is_playing;
            }
        }
        None
    }

    fn advance(&mut self, elapsed: Elapsed, _: &mut Context<'_>) -> Option<Action> {
        if self.is_playing {
            self.time = self.game.time().min(self.time + elapsed.time * SPEED);
            self.is_playing = self.time < self.game.time();
        }
        None
    }

    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        self.is_playing.then(|| world.env.now.instant + FRAME)
    }
}
