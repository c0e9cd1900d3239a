//! The Journey's map: a chapter's ten levels along a trail, or the five of its side path.

mod buttons;
mod stop;
mod trail;

use super::star_count::StarCount;
use super::{Action, Activity, Context, Element, Layers, Screen, Ui, World, new_games};
use crate::game::{Records, levels, names};
use crate::i18n::{Phrase, t};
use crate::widgets::art::scenery;
use crate::widgets::board::motion;
use crate::widgets::{BAR_HEIGHT, Picture, Tone, pinned};
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill, Vector, padding};
use std::f32::consts::PI;
use std::ops::{Range, RangeInclusive};
use std::time::Instant;
use trail::Trail;

/// When the traveller walks, in milliseconds from the opening of the map.
const WALK: Range<u64> = 100..900;
/// How often the traveller hops on that walk.
const HOPS: f32 = 4.0;
const HOP_HEIGHT: f32 = 7.0;
/// Where the traveller stands, from the middle of a stop's button.
const BESIDE_STOP: Vector = Vector::new(-stop::BUTTON_SIDE * 0.86, -28.0);
const TRAVELLER_WIDTH: f32 = 44.0;
const TRAVELLER_HEIGHT: f32 = 55.0;

#[derive(Debug, Clone)]
pub enum Message {
    /// Shows the main road of this chapter.
    ShowChapter(u8),
    /// Shows the chapter's side path, or with `false` its main road.
    ShowSide(bool),
    /// Begins this level, or goes on with it.
    Play(u8),
}

/// The screen on which a level is chosen.
pub struct JourneyMap {
    chapter: u8,
    is_on_side: bool,
    /// When the map was opened, which sets the traveller walking.
    opened_at: Instant,
}

impl JourneyMap {
    /// Opens on the chapter of the furthest open level.
    pub fn open(world: World<'_>) -> Self {
        let chapter = levels::chapter_of(world.records().open_level());
        Self::at(chapter, false, world)
    }

    /// Opens on a chapter's main road, or on its side path.
    pub fn at(chapter: u8, is_on_side: bool, world: World<'_>) -> Self {
        Self {
            chapter: nearest_chapter(chapter),
            is_on_side,
            opened_at: world.env.now.instant,
        }
    }

    /// The levels of the side path, if that is on show.
    fn side_path(&self) -> Option<RangeInclusive<u8>> {
        if !self.is_on_side {
            return None;
        }
        levels::beside(self.chapter)
    }

    fn shown_levels(&self) -> RangeInclusive<u8> {
        self.side_path().unwrap_or(levels::of_chapter(self.chapter))
    }

    /// The level that is next on the side path on show, or else on the main road.
    fn next_level(&self, records: &Records) -> Option<u8> {
        let Some(mut side_path) = self.side_path() else {
            return Some(records.open_level());
        };
        let first_uncleared = side_path.find(|level| !records.stars.contains_key(level))?;
        records.is_open(first_uncleared).then_some(first_uncleared)
    }

    fn place_name(&self) -> Phrase {
        if self.is_on_side
            && let Some(name) = names::side_path(self.chapter)
        {
            return name;
        }
        names::chapter(self.chapter)
    }

    fn title<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let stars = StarCount::of_levels(self.shown_levels(), ui.records());
        let progress = t!(
            "journey-chapter",
            chapter = self.chapter,
            last = levels::last_chapter(),
            stars = stars.won,
            most = stars.most
        );
        let title = column![ui.text(self.place_name(), 22), ui.aside(progress, 13)];
        title
            .align_x(Center)
            .width(if ui.is_narrow() { 220 } else { 250 })
            .into()
    }

    fn top_bar<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let home = ui.icon_button("back", "home", Some(Action::Back.into()));
        let previous = ui.icon_button("previous-chapter", "back", turn_to(self.chapter - 1));
        let next = ui.icon_button("next-chapter", "next", turn_to(self.chapter + 1));
        let lesson = new_games::start_lesson()
            .map(|start| ui.shrinking_button("book", t!("lesson"), Tone::Plain, start.into()));
        let content = row![
            container(home).width(Fill),
            previous,
            self.title(ui),
            next,
            container(lesson).align_right(Fill),
        ];
        ui.bar(content).into()
    }

    /// A layer for each level, with its stop in its place on the trail.
    fn stops<'a>(&self, ui: &Ui<'a>, trail: &Trail) -> Layers<'a> {
        let corner = trail.corner_in(ui.size);
        let next_level = self.next_level(ui.records());
        let mut layers = Vec::new();
        for (level, middle) in self.shown_levels().zip(trail.stops) {
            let stop = stop::view(ui, level, next_level == Some(level));
            let top = Vector::new(middle.x, middle.y - stop::BUTTON_SIDE / 2.0);
            layers.push(pinned(stop, corner + top, stop::WIDTH));
        }
        layers
    }

    /// The traveller, who walks from the stop before up to the next level, if that is on show.
    fn traveller<'a>(&self, ui: &Ui<'a>, trail: &Trail) -> Option<Element<'a>> {
        let next_level = self.next_level(ui.records())?;
        let index = self.shown_levels().position(|level| level == next_level)?;
        let from = *trail.stops.get(index.saturating_sub(1))?;
        let to = *trail.stops.get(index)?;
        let walked = if ui.is_still {
            1.0
        } else {
            motion::progress(self.opened_at, ui.now, WALK)
        };
        let hop = Vector::new(0.0, -HOP_HEIGHT * (walked * HOPS * PI).sin().abs());
        let on_trail = trail.corner_in(ui.size) + from + (to - from) * walked;
        let picture = ui.picture(
            Picture::Emblem("traveller"),
            TRAVELLER_WIDTH,
            TRAVELLER_HEIGHT,
        );
        Some(pinned(
            picture,
            on_trail + (BESIDE_STOP + hop),
            TRAVELLER_WIDTH,
        ))
    }
}

impl Screen for JourneyMap {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let trail = Trail::of(ui.is_narrow(), self.side_path().is_some());
        let top_bar = self.top_bar(ui);
        let stops = self.stops(ui, trail);
        let buttons = buttons::view(ui, self.chapter, self.is_on_side);

        let painting = scenery::painting(ui, self.chapter);
        let painting = container(painting).padding(padding::top(BAR_HEIGHT));
        let dots = ui.picture(trail.picture(), trail.size.width, trail.size.height);
        let dots = center(dots).padding(padding::top(trail::TOP_MARGIN));
        let frame = column![top_bar, space::vertical(), buttons].align_x(Center);

        let mut layers = vec![painting.into(), dots.into(), frame.into()];
        layers.extend(stops);
        if let Some(traveller) = self.traveller(ui, trail) {
            layers.push(traveller);
        }
        layers
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::Journey(message) = message else {
            return None;
        };
        match message {
            Message::ShowChapter(chapter) => {
                self.chapter = nearest_chapter(chapter);
                self.is_on_side = false;
            }
            Message::ShowSide(is_on_side) => self.is_on_side = is_on_side,
            Message::Play(level) => return new_games::start_level(level, cx.profile),
        }
        None
    }

    fn activity(&self, world: World<'_>) -> Activity {
        let is_walking = world.env.now.instant < motion::end_of(self.opened_at, WALK);
        Activity {
            is_moving: is_walking,
            ..Activity::default()
        }
    }
}

/// The chapter with this number, or the nearest one that exists.
fn nearest_chapter(chapter: u8) -> u8 {
    chapter.clamp(1, levels::last_chapter())
}

/// The message that shows a chapter, if there is one with this number.
fn turn_to(chapter: u8) -> Option<super::Message> {
    let exists = (1..=levels::last_chapter()).contains(&chapter);
    exists.then(|| Message::ShowChapter(chapter).into())
}
