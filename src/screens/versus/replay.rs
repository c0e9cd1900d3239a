//! A finished round again, with every board, and a mark on its timeline for every prop.

use super::seat_card::SeatCard;
use super::seats;
use crate::game::{Game, Timeline};
use crate::i18n::{Phrase, t};
use crate::screens::{self, Action, Context, Elapsed, Element, Layers, Screen, Ui, World};
use crate::versus::{self, Match, Prop, SeatId};
use crate::widgets::art::theme::VERMILION;
use crate::widgets::board::preview;
use crate::widgets::{Control, Mood, Picture, paint};
use iced::widget::{column, container, row, slider};
use iced::{Center, Fill, Point, Rectangle, Size};
use std::time::{Duration, Instant};

/// How many times faster than life it plays.
const SPEED: u32 = 3;
/// How far an arrow key moves along the match.
const STEP: Duration = Duration::from_secs(2);
const FRAME: Duration = Duration::from_millis(80);
/// A prop is marked on the cards for this long.
const MARK_TIME: Duration = Duration::from_secs(4);
const MARK_SIDE: f32 = 16.0;
/// The radius of the slider's handle, by which its travel is shorter at each end.
const HANDLE_RADIUS: f32 = 9.0;
const WIDEST_PAGE: f32 = 1040.0;
/// The height of all that is on the page besides the cards.
const HEIGHT_BESIDES_CARDS: f32 = 224.0;
const GAP: f32 = 8.0;

#[derive(Debug, Clone, Copy)]
pub enum Message {
    GoTo(Duration),
    PlayPause,
}

/// A prop that was used, given or sent.
#[derive(Clone, Copy)]
struct PropMark {
    at: Duration,
    prop: Prop,
    from: SeatId,
    to: SeatId,
}

/// The screen that plays a round back.
pub struct MatchReplay {
    game: Match,
    /// Each seat's board through time.
    timelines: Vec<Timeline>,
    marks: Vec<PropMark>,
    time: Duration,
    is_playing: bool,
}

fn prop_marks(game: &Match) -> Vec<PropMark> {
    let mut marks = Vec::new();
    for entry in game.log() {
        let from = entry.numbered.seat;
        let (prop, to) = match entry.numbered.action {
            versus::Action::Use(prop) => (prop, from),
            versus::Action::Send { prop, to } => (prop, to),
            versus::Action::Take(_) | versus::Action::Hold(_) | versus::Action::Attend(_) => {
                continue;
            }
        };
        marks.push(PropMark {
            at: entry.at,
            prop,
            from,
            to,
        });
    }
    marks
}

impl MatchReplay {
    pub fn of(game: &Match) -> Self {
        let timeline_of = |id: SeatId| Timeline::by(&game.seat(id).game, Game::played);
        Self {
            game: game.clone(),
            timelines: game.seat_ids().map(timeline_of).collect(),
            marks: prop_marks(game),
            time: Duration::ZERO,
            is_playing: true,
        }
    }

    /// The props of the last few seconds, the latest first.
    fn recent_marks(&self) -> impl Iterator<Item = &PropMark> {
        let is_recent = |mark: &&PropMark| (mark.at..mark.at + MARK_TIME).contains(&self.time);
        self.marks.iter().rev().filter(is_recent)
    }

    /// Every board, or in co-op the only one.
    fn cards<'a>(&'a self, ui: &Ui<'a>) -> Element<'a> {
        if self.game.setup().is_coop() {
            let board = self.timelines[0].board_at(self.time);
            return ui
                .well(preview::live(ui, board, seats::faces(&self.game, ui.env())))
                .into();
        }
        let ids: Vec<SeatId> = self.game.seat_ids().collect();
        let cols = if ids.len() > 4 && !ui.is_narrow() {
            3
        } else {
            2
        };
        let rows = ids.len().div_ceil(cols);
        let margins = if ui.is_narrow() { 44.0 } else { 64.0 };
        let width = ui.size.width.min(WIDEST_PAGE) - margins;
        let height = ui.size.height - HEIGHT_BESIDES_CARDS;
        let size = Size::new(
            (width + GAP) / cols as f32 - GAP,
            (height + GAP) / rows as f32 - GAP,
        );

        let mut grid = column![].spacing(GAP);
        for ids_in_row in ids.chunks(cols) {
            let cards = ids_in_row.iter().map(|&id| self.card(ui, id, size));
            grid = grid.push(row(cards).spacing(GAP));
        }
        container(grid).center(Fill).into()
    }

    fn card<'a>(&'a self, ui: &Ui<'a>, id: SeatId, size: Size) -> Element<'a> {
        let board = self.timelines[id.index()].board_at(self.time);
        let mut card = SeatCard {
            id,
            size,
            board,
            shows_tiles: true,
            count: board.pairs_left(),
            mood: Mood::Calm,
            place: None,
            icons: Vec::new(),
            speech: None,
            speech_face: None,
            frame: None,
        };
        for mark in self.recent_marks() {
            if mark.to == id {
                card.icons.push(mark.prop.icon());
            }
            if mark.prop.is_attack() && mark.to == id {
                card.mood = Mood::Upset;
                card.frame = Some(VERMILION);
            } else if mark.from == id && card.mood == Mood::Calm {
                card.mood = Mood::Glad;
            }
        }
        card.view(ui, &self.game)
    }

    /// Who has just used which prop, and on whom.
    fn caption(&self) -> Option<Phrase> {
        let mark = self.recent_marks().next()?;
        let from = seats::name(&self.game, mark.from);
        let prop = mark.prop.name();
        if mark.from == mark.to {
            return Some(t!("replay-used", name = from, prop = prop));
        }
        let to = seats::name(&self.game, mark.to);
        Some(t!("replay-sent", name = from, target = to, prop = prop))
    }

    /// The icon of each prop, over its moment on the slider.
    fn marks_on_timeline<'a>(&'a self, ui: &Ui<'a>) -> Element<'a> {
        let painter = ui.painter;
        let palette = ui.palette;
        let length = self.game.time().max(Duration::from_millis(1));
        paint(Fill, MARK_SIDE, move |renderer, bounds, _| {
            let travel = bounds.width - 2.0 * HANDLE_RADIUS;
            for mark in &self.marks {
                let middle = bounds.x + HANDLE_RADIUS + travel * mark.at.div_duration_f32(length);
                let corner = Point::new(middle - MARK_SIDE / 2.0, bounds.y);
                let place = Rectangle::new(corner, Size::new(MARK_SIDE, MARK_SIDE));
                let color = if mark.prop.is_attack() {
                    palette.accent
                } else {
                    palette.good
                };
                painter.draw(renderer, Picture::icon(mark.prop.icon(), color), place);
            }
        })
    }

    /// The button that plays or pauses, the slider and the time.
    fn controls<'a>(&'a self, ui: &Ui<'a>) -> Element<'a> {
        let icon = if self.is_playing { "pause" } else { "play" };
        let play = ui.icon_button("review-play", icon, Some(Message::PlayPause.into()));

        let back = Message::GoTo(self.time.saturating_sub(STEP));
        let on = Message::GoTo(self.time + STEP);
        let control = Control {
            id: "timeline".into(),
            press: Some(Message::PlayPause.into()),
            adjust: Some([Some(back.into()), Some(on.into())]),
            value: Some(Phrase::list([Some(self.time.into()), self.caption()])),
            is_default: true,
            ..Control::default()
        };
        let length = self.game.time().as_millis().max(1) as u32;
        let go_to = |millis: u32| Message::GoTo(Duration::from_millis(millis.into())).into();
        let rail = slider(0..=length, self.time.as_millis() as u32, go_to).style(ui.slider_style());
        let rail = ui
            .control(
                control,
                column![self.marks_on_timeline(ui), rail].spacing(2),
            )
            .padding([4, 8]);
        row![play, rail, ui.text(self.time, 18).width(50)]
            .spacing(12)
            .align_y(Center)
            .into()
    }
}

impl Screen for MatchReplay {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("review"));
        let words = self.caption().unwrap_or(self.game.setup().map().name());
        let caption = container(ui.note(words).on_one_line())
            .center_x(Fill)
            .center_y(20);
        let body = column![self.cards(ui), caption, self.controls(ui)].spacing(GAP);
        ui.page_within(Size::new(WIDEST_PAGE, ui.size.height), heading, body)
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
