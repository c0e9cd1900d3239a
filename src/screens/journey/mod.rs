//! The level map: a chapter's ten levels along a trail, or the five of its side path.

mod stop;
mod trail;

use super::album::{Album, Tab};
use super::{Action, Activity, Element, Layers, Screen, Shared, Ui, go, push};
use crate::game::rewards::styles;
use crate::game::{Category, Game, Records, levels, modes, names};
use crate::i18n::t;
use crate::widgets::art::scenery;
use crate::widgets::board::motion::{end_of, progress};
use crate::widgets::{BAR_HEIGHT, Picture, Tone, pinned};
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill, Point, Shrink, Vector};
use std::f32::consts::PI;
use std::ops::{Range, RangeInclusive};
use std::time::Instant;
use stop::STOP;
use trail::Trail;

const WALK: Range<u64> = 100..900;

#[derive(Debug, Clone)]
pub enum Message {
    ShowChapter(u8),
    ShowSide(bool),
    Play(u8),
}

pub struct Journey {
    chapter: u8,
    is_on_side: bool,
    /// The traveller walks up to the open level from then.
    opened_at: Instant,
}

impl Journey {
    /// At the chapter of the furthest open level.
    pub fn open(shared: &mut Shared) -> Self {
        Self::at(levels::chapter_of(shared.records().open_level()), shared)
    }

    pub fn at(chapter: u8, shared: &Shared) -> Self {
        Self {
            chapter,
            is_on_side: false,
            opened_at: shared.now.instant,
        }
    }

    fn side(&self) -> Option<RangeInclusive<u8>> {
        levels::beside(self.chapter).filter(|_| self.is_on_side)
    }

    /// The level that is next on the road or path on show.
    fn open_level(&self, records: &Records) -> Option<u8> {
        match self.side() {
            Some(mut side) => side
                .find(|level| !records.stars.contains_key(level))
                .filter(|&level| records.is_open(level)),
            None => Some(records.open_level()),
        }
    }

    /// Between the main road and the side path.
    fn turning<'a>(&self, ui: &Ui<'a>) -> Option<Element<'a>> {
        let (side, path) = (
            levels::beside(self.chapter)?,
            names::side_path(self.chapter)?,
        );
        let (records, icon) = (
            ui.shared.records(),
            levels::taught_beside(self.chapter)?.name(),
        );
        let is_open = records.is_open(*side.start());
        let (icon, label) = match (self.is_on_side, is_open) {
            (true, _) => ("map", t!("journey-main-road")),
            (false, true) => (
                icon,
                t!(
                    "journey-side",
                    path = path,
                    stars = records.stars_in(side.clone()),
                    most = 3 * side.len()
                ),
            ),
            (false, false) => (
                "lock",
                t!(
                    "journey-side-locked",
                    path = path,
                    level = levels::fork_of(self.chapter)
                ),
            ),
        };
        let tone = if is_open && !self.is_on_side {
            Tone::Done
        } else {
            Tone::Plain
        };
        Some(ui.button_sized(
            icon,
            label,
            tone,
            Some(Message::ShowSide(!self.is_on_side).into()),
            Shrink,
        ))
    }

    /// Under the map, as many as there is room for.
    fn buttons<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let (turning, is_tall) = (self.turning(ui), ui.size.height >= 760.0);
        let next = styles::next(ui.shared.records())
            .filter(|_| !ui.is_narrow() || is_tall || turning.is_none())
            .map(|next| {
                let album = push(|shared| Album::open(Tab::Styles, shared));
                ui.button_sized("star", next, Tone::Plain, Some(album.into()), Shrink)
            });
        if ui.is_narrow() {
            return column![turning, next].spacing(8).align_x(Center).into();
        }
        // It can be spared, since its level's own stop leads to an unfinished game too.
        let has_room = turning.is_none() || next.is_none() || ui.size.width >= 1000.0;
        let unfinished = ui.shared.progress.unfinished(Category::Journey);
        let resume = unfinished
            .filter(|game| game.has_progress() && has_room)
            .map(|game| {
                let name = game.presentation().name(game, ui.shared.shapes()).title;
                let action = Some(Action::Continue(Category::Journey).into());
                ui.button_sized(
                    "play",
                    t!("continue-game", game = name),
                    Tone::Done,
                    action,
                    Shrink,
                )
            });
        row![resume, turning, next].spacing(10).into()
    }

    /// On the way from the stop before to that of the open level, if that is in this chapter.
    fn traveller<'a>(&self, ui: &Ui<'a>, map: &Trail, corner: Point) -> Option<Element<'a>> {
        let open = self.open_level(ui.shared.records())?;
        let at = self
            .side()
            .unwrap_or(levels::of_chapter(self.chapter))
            .position(|level| level == open)?;
        let [from, to] =
            [at.saturating_sub(1), at].map(|at| Vector::new(map.stops[at].0, map.stops[at].1));
        let share = if ui.is_still {
            1.0
        } else {
            progress(self.opened_at, ui.now, WALK)
        };
        let hop = Vector::new(-STOP * 0.86, -28.0 - 7.0 * (share * 4.0 * PI).sin().abs());
        let place = corner + from + (to - from) * share + hop;
        Some(pinned(
            ui.picture(Picture::Emblem("traveller"), 44, 55),
            place,
            44.0,
        ))
    }
}

/// The map of the side path that `game` is on, or else at the furthest open level.
pub fn open_at(game: Option<&Game>) -> Action {
    match game.and_then(|game| game.rules().level()) {
        Some(level) if levels::step_on_side(level).is_some() => {
            let is_on_side = levels::after(level).is_some();
            go(move |shared| Journey {
                is_on_side,
                ..Journey::at(levels::chapter_of(level), shared)
            })
        }
        _ => go(Journey::open),
    }
}

/// Begins a level or goes on with it. A newcomer gets the lesson first.
pub fn play(level: u8, shared: &Shared) -> Option<Action> {
    let (records, unfinished) = (
        shared.records(),
        shared.progress.unfinished(Category::Journey),
    );
    if unfinished.is_some_and(|game| game.rules().level() == Some(level)) {
        Some(Action::Continue(Category::Journey))
    } else if level == 1 && !records.taught && records.stars.is_empty() {
        lesson()
    } else {
        modes::Journey::begin(level, records)
            .filter(|_| records.is_open(level))
            .map(Action::from)
    }
}

fn lesson() -> Option<Action> {
    modes::Lesson { step: 1 }.new_game().map(Action::from)
}

impl Screen for Journey {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let last_chapter = levels::last_chapter();
        let chapter = self.chapter.clamp(1, last_chapter);
        let levels = self.side().unwrap_or(levels::of_chapter(chapter));
        let turn = |to: u8| {
            (1..=last_chapter)
                .contains(&to)
                .then(|| Message::ShowChapter(to).into())
        };
        let stars = ui.shared.records().stars_in(levels.clone());
        let progress = t!(
            "journey-chapter",
            chapter = chapter,
            last = last_chapter,
            stars = stars,
            most = 3 * levels.len()
        );
        let name = self
            .side()
            .and(names::side_path(chapter))
            .unwrap_or(names::chapter(chapter));
        let title = column![ui.text(name, 22), ui.note(progress).size(13)]
            .align_x(Center)
            .width(if ui.is_narrow() { 220 } else { 250 });
        let bar = ui.bar(row![
            container(ui.icon_button("back", "home", Some(Action::Back.into()))).width(Fill),
            ui.icon_button("previous-chapter", "back", turn(chapter - 1)),
            title,
            ui.icon_button("next-chapter", "next", turn(chapter + 1)),
            container(lesson().map(|lesson| ui.shrinking_button(
                "book",
                t!("lesson"),
                Tone::Plain,
                lesson.into()
            )))
            .align_right(Fill),
        ]);
        let (map, open) = (
            trail::of(ui.is_narrow(), self.side().is_some()),
            self.open_level(ui.shared.records()),
        );
        let corner = Point::new(
            (ui.size.width - map.size.width) / 2.0,
            (ui.size.height - map.size.height) / 2.0 + 10.0,
        );
        let stops = levels.zip(map.stops).map(|(level, &(x, y))| {
            pinned(
                stop::view(ui, level, open),
                corner + Vector::new(x, y - STOP / 2.0),
                130.0,
            )
        });
        let stops: Layers<'a> = stops.collect();
        let trail = center(ui.picture(trail::picture(map), map.size.width, map.size.height))
            .padding(iced::padding::top(20));
        let frame = column![
            bar,
            space::vertical(),
            container(self.buttons(ui)).padding(if ui.size.height < 700.0 { 8 } else { 22 })
        ]
        .align_x(Center);
        let scene =
            container(scenery::painting(ui, chapter)).padding(iced::padding::top(BAR_HEIGHT));
        [scene.into(), trail.into(), frame.into()]
            .into_iter()
            .chain(stops)
            .chain(self.traveller(ui, map, corner))
            .collect()
    }

    fn activity(&self, shared: &Shared) -> Activity {
        Activity {
            is_moving: shared.now.instant < end_of(self.opened_at, WALK),
            ..Activity::default()
        }
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::Journey(message) = message else {
            return None;
        };
        match message {
            Message::ShowChapter(chapter) => (self.chapter, self.is_on_side) = (chapter, false),
            Message::ShowSide(is_on_side) => self.is_on_side = is_on_side,
            Message::Play(level) => return play(level, shared),
        }
        None
    }
}
