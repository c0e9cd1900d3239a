//! A chapter's postcard: at the chapter's end, and again from the album.

use super::journey::Journey;
use super::{Action, Activity, Element, Layers, Screen, Shared, Ui, go};
use crate::game::{levels, names};
use crate::i18n::{Phrase, t};
use crate::widgets::Tone;
use crate::widgets::art::scenery;
use crate::widgets::art::theme::{GOLD, INK, IVORY, VERMILION, mix, surface};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill};

pub struct Postcard {
    chapter: u8,
    leads_on: bool,
}

impl Postcard {
    pub fn at_chapters_end(chapter: u8) -> Self {
        Self {
            chapter,
            leads_on: true,
        }
    }

    pub fn in_album(chapter: u8) -> Self {
        Self {
            chapter,
            leads_on: false,
        }
    }

    fn next_chapter(&self) -> Option<u8> {
        self.chapter
            .checked_add(1)
            .filter(|&next| self.leads_on && next <= levels::last_chapter())
    }

    /// It is paper, and so the same in both themes.
    fn card<'a>(&self, ui: &Ui<'a>, width: f32) -> Element<'a> {
        let levels = levels::of_chapter(self.chapter);
        let stars = format!(
            "{} / {}",
            ui.shared.records().stars_in(levels.clone()),
            3 * levels.len()
        );
        let stamp = column![ui.icon("star", 24, GOLD), ui.text(stars, 14).color(IVORY)];
        let stamp = container(stamp.align_x(Center))
            .padding(8)
            .style(surface(VERMILION, 4.0, None));
        let words = column![
            ui.text(
                t!("postcard-from", place = names::chapter(self.chapter)),
                23
            )
            .color(INK),
            ui.text(Phrase::keyed(format!("postcard-{}", self.chapter)), 15)
                .color(mix(INK, IVORY, 0.25))
        ];
        let content = column![
            container(scenery::painting(ui, self.chapter)).height((width - 28.0) / 2.0),
            row![words.spacing(2).width(Fill), stamp]
                .spacing(12)
                .align_y(Center)
        ];
        let paper = surface(IVORY, 8.0, Some(ui.palette.edge));
        container(content.spacing(12))
            .padding(14)
            .width(width)
            .style(paper)
            .into()
    }
}

impl Screen for Postcard {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let width = (ui.size.width - 32.0)
            .min(2.0 * (ui.size.height - 270.0))
            .clamp(320.0, 760.0);
        let (heading, button) = match (self.next_chapter(), self.leads_on) {
            (Some(next), _) => {
                let label = t!("postcard-next", place = names::chapter(next));
                let on = ui.button(
                    "next",
                    label,
                    Tone::Primary,
                    go(move |shared| Journey::at(next, shared)),
                );
                (
                    Some(t!("postcard-chapter-done", chapter = self.chapter)),
                    on,
                )
            }
            (None, true) => {
                let map = ui.button("map", t!("journey-map"), Tone::Primary, go(Journey::open));
                (Some(t!("end-journey")), map)
            }
            (None, false) => (
                None,
                ui.button("back", t!("album"), Tone::Primary, Action::Back),
            ),
        };
        let heading = heading.map(|heading| ui.pill(heading, 24).padding([8, 24]));
        let content = column![heading, self.card(ui, width), container(button).width(320)];
        // The chapter that comes next is already in sight behind the card.
        let behind = match self.next_chapter() {
            Some(next) => scenery::painting(ui, next),
            None => ui.backdrop(),
        };
        vec![behind, center(content.spacing(16).align_x(Center)).into()]
    }

    fn activity(&self, _: &Shared) -> Activity {
        Activity {
            has_music: true,
            scene: Some(self.chapter),
            ..Activity::default()
        }
    }
}
