//! A chapter's postcard: at the chapter's end, and again from the album.

use super::star_count::StarCount;
use super::{Action, Activity, Context, Element, Layers, Route, Screen, Ui, World};
use crate::game::{levels, names};
use crate::i18n::{Phrase, t};
use crate::platform::sound::Cue;
use crate::widgets::Tone;
use crate::widgets::art::theme::{GOLD, INK, IVORY, VERMILION, mix, surface};
use crate::widgets::art::{confetti, scenery};
use crate::widgets::board::motion;
use iced::widget::{center, column, container, row};
use iced::{Center, Fill, Size};
use std::time::Instant;

/// The painting's width over its height.
const PAINTING_ASPECT: f32 = 2.0;
/// The paper that shows around the painting.
const PAPER_MARGIN: f32 = 14.0;
/// The height that the heading, the card's words and the button take from the painting.
const HEIGHT_BESIDES_PAINTING: f32 = 270.0;

/// The screen that shows one postcard.
pub struct Postcard {
    chapter: u8,
    way_on: WayOn,
    /// When the confetti of a chapter's end was thrown.
    celebrated_at: Option<Instant>,
}

/// Where the button under the postcard leads.
#[derive(Clone, Copy)]
enum WayOn {
    NextChapter(u8),
    /// The map, because the last chapter is done.
    Map,
    Album,
}

impl Postcard {
    /// The postcard of a chapter that has just been finished.
    pub fn at_chapters_end(chapter: u8, cx: &mut Context<'_>) -> Self {
        cx.outbox.sound(Cue::Fanfare);
        let way_on = if chapter < levels::last_chapter() {
            WayOn::NextChapter(chapter + 1)
        } else {
            WayOn::Map
        };
        Self {
            chapter,
            way_on,
            celebrated_at: Some(cx.env.now.instant),
        }
    }

    /// A postcard that has been opened from the album, and leads back there.
    pub fn in_album(chapter: u8) -> Self {
        Self {
            chapter,
            way_on: WayOn::Album,
            celebrated_at: None,
        }
    }

    /// When the confetti was thrown, while it falls.
    fn confetti_in_the_air(&self, world: World<'_>) -> Option<Instant> {
        let thrown_at = self.celebrated_at?;
        let has_landed = world.env.now.instant >= motion::end_of(thrown_at, motion::CONFETTI);
        (!has_landed && !world.settings().reduced_motion).then_some(thrown_at)
    }

    fn heading<'a>(&self, ui: &Ui<'a>) -> Option<Element<'a>> {
        let words = match self.way_on {
            WayOn::NextChapter(_) => t!("postcard-chapter-done", chapter = self.chapter),
            WayOn::Map => t!("end-journey"),
            WayOn::Album => return None,
        };
        Some(ui.pill(words, 24).padding([8, 24]).into())
    }

    /// The card itself. It is paper, and so the same in both themes.
    fn card<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let width = card_width(ui.size);
        let painting_height = (width - 2.0 * PAPER_MARGIN) / PAINTING_ASPECT;
        let painting = container(scenery::card(ui, self.chapter)).height(painting_height);
        let foot = row![self.greeting(ui), self.stamp(ui)]
            .spacing(12)
            .align_y(Center);
        let content = column![painting, foot].spacing(12);
        let paper = surface(IVORY, 8.0, Some(ui.palette.edge));
        container(content)
            .padding(PAPER_MARGIN)
            .width(width)
            .style(paper)
            .into()
    }

    fn greeting<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let title = t!("postcard-from", place = names::chapter(self.chapter));
        let words = Phrase::keyed(format!("postcard-{}", self.chapter));
        let lines = column![
            ui.text(title, 23).color(INK),
            ui.text(words, 15).color(mix(INK, IVORY, 0.25)),
        ];
        lines.spacing(2).width(Fill).into()
    }

    /// The stamp, which shows the chapter's stars.
    fn stamp<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let stars = StarCount::of_levels(levels::of_chapter(self.chapter), ui.records());
        let count = ui
            .text(format!("{} / {}", stars.won, stars.most), 14)
            .color(IVORY);
        let content = column![ui.icon("star", 24, GOLD), count].align_x(Center);
        container(content)
            .padding(8)
            .style(surface(VERMILION, 4.0, None))
            .into()
    }

    fn button<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        match self.way_on {
            WayOn::NextChapter(chapter) => {
                let label = t!("postcard-next", place = names::chapter(chapter));
                let route = Route::Chapter(chapter);
                ui.button("next", label, Tone::Primary, Action::Go(route))
            }
            WayOn::Map => {
                let open_map = Action::Go(Route::Journey);
                ui.button("map", t!("journey-map"), Tone::Primary, open_map)
            }
            WayOn::Album => ui.button("back", t!("album"), Tone::Primary, Action::Back),
        }
    }
}

impl Screen for Postcard {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let button = container(self.button(ui)).width(320);
        let content = column![self.heading(ui), self.card(ui), button]
            .spacing(16)
            .align_x(Center);
        let background = match self.way_on {
            // The chapter that comes next is already in sight behind the card.
            WayOn::NextChapter(chapter) => scenery::painting(ui, chapter),
            WayOn::Map | WayOn::Album => ui.backdrop(),
        };
        let mut layers = vec![background, center(content).into()];
        if let Some(thrown_at) = self.confetti_in_the_air(ui.world) {
            layers.push(confetti::view(ui, thrown_at));
        }
        layers
    }

    fn activity(&self, world: World<'_>) -> Activity {
        Activity {
            is_moving: self.confetti_in_the_air(world).is_some(),
            has_music: true,
            scene: Some(self.chapter),
            ..Activity::default()
        }
    }
}

fn card_width(window: Size) -> f32 {
    let most_by_width = window.width - 32.0;
    let most_by_height = PAINTING_ASPECT * (window.height - HEIGHT_BESIDES_PAINTING);
    most_by_width.min(most_by_height).clamp(320.0, 760.0)
}
