//! The Journey's map: the levels of a chapter, along its main road and its side path.

mod stop;

use super::star_count::StarCount;
use super::trail::Trail;
use super::{Action, Activity, Context, Element, Layers, Screen, Ui, World, new_games};
use crate::game::{levels, names};
use crate::i18n::t;
use crate::widgets::art::scenery;
use crate::widgets::art::theme::{GOLD, INK, IVORY, surface};
use crate::widgets::board::motion;
use crate::widgets::{BAR_HEIGHT, Picture, Tone, pinned};
use iced::widget::{column, container, row};
use iced::{Center, Fill, Point, Vector, padding};
use std::f32::consts::PI;
use std::ops::Range;
use std::time::Instant;

/// When the traveller walks, in milliseconds from the opening of the map.
const WALK: Range<u64> = 100..900;
/// How often the traveller hops on that walk.
const HOPS: f32 = 4.0;
const HOP_HEIGHT: f32 = 7.0;
const TRAVELLER_WIDTH: f32 = 44.0;
const TRAVELLER_HEIGHT: f32 = 55.0;

#[derive(Debug, Clone)]
pub enum Message {
    ShowChapter(u8),
    /// Begins this level, or goes on with it.
    Play(u8),
}

/// The screen on which a level is chosen.
pub struct JourneyMap {
    chapter: u8,
    /// When the map was opened, which sets the traveller walking.
    opened_at: Instant,
}

impl JourneyMap {
    /// Opens on the chapter of the level that is next.
    pub fn open(world: World<'_>) -> Self {
        Self::at(levels::chapter_of(world.records().level_to_play()), world)
    }

    pub fn at(chapter: u8, world: World<'_>) -> Self {
        Self {
            chapter: nearest_chapter(chapter),
            opened_at: world.env.now.instant,
        }
    }

    fn title<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let stars = StarCount::of_chapter(self.chapter, ui.records());
        let progress = t!(
            "journey-chapter",
            chapter = self.chapter,
            last = levels::last_chapter(),
            stars = stars.won,
            most = stars.most
        );
        let title = column![
            ui.text(names::chapter(self.chapter), 22),
            ui.aside(progress, 13)
        ];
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

    /// The name of the chapter's side path, if it has one.
    fn signpost<'a>(&self, ui: &Ui<'a>, trail: &Trail) -> Option<Element<'a>> {
        let name = ui.text(
            names::side_path(self.chapter)?,
            if trail.is_roomy { 18 } else { 13 },
        );
        let icon = ui.icon(levels::taught_beside(self.chapter)?.name(), 18, GOLD);
        let content = row![icon, name.color(IVORY).line_height(1.1)]
            .spacing(6)
            .align_y(Center);
        let sign = container(content)
            .padding([5, 10])
            .style(surface(INK, 10.0, Some(GOLD)));
        let width = if ui.is_narrow() { 150.0 } else { 300.0 };
        Some(pinned(sign, trail.signpost(), width))
    }

    /// The traveller, who walks from the stop before up to the next level, if that is on show.
    fn traveller<'a>(&self, ui: &Ui<'a>, trail: &Trail) -> Option<Element<'a>> {
        let next_level = ui.records().level_to_play();
        let to = trail.place_of(next_level)?;
        let has_led_here = |&(level, _): &(u8, Point)| {
            ui.records().has_cleared(level) && levels::all_after(level).contains(&next_level)
        };
        let from = trail
            .stops()
            .into_iter()
            .find(has_led_here)
            .map_or(to, |(_, place)| place);
        let walked = if ui.is_still {
            1.0
        } else {
            motion::progress(self.opened_at, ui.now, WALK)
        };
        let scale = if trail.is_roomy { 1.0 } else { 0.75 };
        let hop = HOP_HEIGHT * (walked * HOPS * PI).sin().abs();
        let beside_stop = Vector::new(-54.0, -28.0 - hop) * scale;
        let width = TRAVELLER_WIDTH * scale;
        let picture = ui.picture(
            Picture::Emblem("traveller"),
            width,
            TRAVELLER_HEIGHT * scale,
        );
        Some(pinned(
            picture,
            from + (to - from) * walked + beside_stop,
            width,
        ))
    }
}

impl Screen for JourneyMap {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let trail = Trail::of(self.chapter, ui.size);
        let painting =
            container(scenery::painting(ui, self.chapter)).padding(padding::top(BAR_HEIGHT));
        let roads = trail.picture(ui.size, |level| ui.records().has_cleared(level));
        let mut layers = vec![
            painting.into(),
            ui.picture(roads, Fill, Fill),
            self.top_bar(ui),
        ];

        let next_level = ui.records().level_to_play();
        for (level, middle) in trail.stops() {
            layers.push(stop::view(ui, level, level == next_level, &trail, middle));
        }
        layers.extend(self.signpost(ui, &trail));
        layers.extend(self.traveller(ui, &trail));
        layers
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::Journey(message) = message else {
            return None;
        };
        match message {
            Message::ShowChapter(chapter) => self.chapter = nearest_chapter(chapter),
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
