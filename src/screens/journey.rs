//! The level map: a chapter's ten levels along a trail.

use super::album::{Album, Tab};
use super::{Action, Activity, Element, Layers, Screen, Shared, Ui, push};
use crate::game::levels::{self, CHAPTER_LENGTH};
use crate::game::{Category, Ranking, modes, names, rewards::styles};
use crate::i18n::{Phrase, t};
use crate::rules::Shift;
use crate::widgets::motion::{end_of, progress};
use crate::widgets::theme::{GOLD, INK, IVORY, hex, mix, surface};
use crate::widgets::{BAR_HEIGHT, Picture, Tone, pinned, scenery};
use iced::widget::{center, column, container, row, space, text::Wrapping};
use iced::{Center, Color, Fill, Point, Shrink, Vector};
use std::{
    f32::consts::PI,
    ops::Range,
    time::{Duration, Instant},
};

const WALK: Range<u64> = 100..900;
const STOP: f32 = 66.0;

/// The levels of a chapter, in a box of this size.
struct Trail {
    size: iced::Size,
    stops: [(f32, f32); CHAPTER_LENGTH as usize],
}

/// Right along the top, and back along the bottom.
#[rustfmt::skip]
const WIDE: Trail = Trail {
    size: iced::Size::new(720.0, 380.0),
    stops: [
        (70.0, 70.0), (212.0, 96.0), (354.0, 60.0), (496.0, 92.0), (640.0, 76.0),
        (650.0, 262.0), (506.0, 288.0), (364.0, 254.0), (222.0, 286.0), (78.0, 264.0),
    ],
};
#[rustfmt::skip]
const NARROW: Trail = Trail {
    size: iced::Size::new(470.0, 460.0),
    stops: [
        (62.0, 56.0), (172.0, 66.0), (282.0, 50.0), (392.0, 62.0), (378.0, 208.0),
        (240.0, 200.0), (104.0, 212.0), (92.0, 358.0), (232.0, 352.0), (372.0, 360.0),
    ],
};

#[derive(Debug, Clone)]
pub enum Message {
    ShowChapter(u8),
    Play(u8),
}

pub struct Journey {
    chapter: u8,
    /// The traveller walks up to the open level from then.
    opened_at: Instant,
}

impl Journey {
    /// At the chapter of the furthest open level.
    pub fn open(shared: &mut Shared) -> Self {
        Self::at(levels::chapter_of(shared.records().open_level()), shared)
    }

    pub fn at(chapter: u8, shared: &Shared) -> Self {
        Self { chapter, opened_at: shared.now.instant }
    }

    /// On the way from the stop before to that of the open level, if that is in this chapter.
    fn traveller<'a>(&self, ui: &Ui<'a>, map: &Trail, corner: Point) -> Option<Element<'a>> {
        let open = ui.shared.records().open_level();
        let at = levels::of_chapter(self.chapter).position(|level| level == open)?;
        let [from, to] =
            [at.saturating_sub(1), at].map(|at| Vector::new(map.stops[at].0, map.stops[at].1));
        let share = if ui.is_still { 1.0 } else { progress(self.opened_at, ui.now, WALK) };
        let hop = Vector::new(-STOP * 0.68, -28.0 - 7.0 * (share * 4.0 * PI).sin().abs());
        let place = corner + from + (to - from) * share + hop;
        Some(pinned(ui.picture(Picture::Emblem("traveller"), 44, 55), place, 44.0))
    }
}

/// Begins a level or goes on with it. A newcomer gets the lesson first.
pub fn play(level: u8, shared: &Shared) -> Option<Action> {
    let (records, unfinished) = (shared.records(), shared.progress.unfinished(Category::Journey));
    if unfinished.is_some_and(|game| *game.mode() == modes::Journey { level }.into()) {
        Some(Action::Continue(Category::Journey))
    } else if level == 1 && !records.taught && records.stars.is_empty() {
        lesson()
    } else {
        modes::Journey::new_game(level).filter(|_| level <= records.open_level()).map(Action::from)
    }
}

fn lesson() -> Option<Action> {
    modes::Lesson { step: 1 }.new_game().map(Action::from)
}

impl Screen for Journey {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let last_chapter = levels::last_chapter();
        let chapter = self.chapter.clamp(1, last_chapter);
        let levels = levels::of_chapter(chapter);
        let turn =
            |to: u8| (1..=last_chapter).contains(&to).then(|| Message::ShowChapter(to).into());
        let stars = ui.shared.records().stars_in(levels.clone());
        let progress = t!(
            "journey-chapter",
            chapter = chapter,
            last = last_chapter,
            stars = stars,
            most = 3 * levels.len()
        );
        let title = column![ui.text(names::chapter(chapter), 22), ui.note(progress).size(13)]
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
        let map = if ui.is_narrow() { &NARROW } else { &WIDE };
        let corner = Point::new(
            (ui.size.width - map.size.width) / 2.0,
            (ui.size.height - map.size.height) / 2.0 + 10.0,
        );
        let stops = levels.zip(map.stops).map(|(level, (x, y))| {
            pinned(stop(ui, level), corner + Vector::new(x, y - STOP / 2.0), 130.0)
        });
        let stops: Layers<'a> = stops.collect();
        let resume = ui
            .shared
            .progress
            .unfinished(Category::Journey)
            .filter(|game| game.has_progress())
            .map(|game| {
                let label =
                    t!("continue-game", game = game.rules().name(game, ui.shared.shapes()).title);
                ui.button_sized(
                    "play",
                    label,
                    Tone::Done,
                    Some(Action::Continue(Category::Journey).into()),
                    Shrink,
                )
            });
        let next =
            styles::next(ui.shared.records()).filter(|_| resume.is_none() || !ui.is_narrow());
        let next = next.map(|next| {
            let album = push(|shared| Album::open(Tab::Styles, shared));
            ui.button_sized("star", next, Tone::Plain, Some(album.into()), Shrink)
        });
        let trail = center(ui.picture(trail(map), map.size.width, map.size.height))
            .padding(iced::padding::top(20));
        let frame = column![
            bar,
            space::vertical(),
            row![resume, next].spacing(10).padding(if ui.size.height < 700.0 { 8 } else { 22 })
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
        let super::Message::Journey(message) = message else { return None };
        match message {
            Message::ShowChapter(chapter) => self.chapter = chapter,
            Message::Play(level) => return play(level, shared),
        }
        None
    }
}

fn trail(map: &Trail) -> Picture {
    let mut line = format!("M{} {}", map.stops[0].0, map.stops[0].1);
    for leg in map.stops.windows(2) {
        let ((x0, y0), (x1, y1)) = (leg[0], leg[1]);
        let (pull0, pull1) = if y1 - y0 > 100.0 {
            let bulge = if x0 > map.size.width / 2.0 { 80.0 } else { -80.0 };
            (x0 + bulge, x1 + bulge)
        } else {
            (x0.midpoint(x1), x0.midpoint(x1))
        };
        line += &format!("C{pull0} {y0} {pull1} {y1} {x1} {y1}");
    }
    let dots = |color: Color, width: u32, opacity: f32| {
        format!(
            r#"<path d="{line}" fill="none" stroke="{}" stroke-width="{width}" opacity="{opacity}" stroke-linecap="round" stroke-dasharray=".1 17"/>"#,
            hex(color)
        )
    };
    Picture::shapes(map.size.width, map.size.height, &(dots(INK, 11, 0.4) + &dots(IVORY, 7, 1.0)))
}

fn stop<'a>(ui: &Ui<'a>, level: u8) -> Element<'a> {
    let (stars, open) =
        (ui.shared.records().stars.get(&level).copied(), ui.shared.records().open_level());
    let button = if level <= open {
        let tone = if level == open { Tone::Primary } else { Tone::Done };
        let face = container(ui.text(level, 28).color(IVORY)).center(STOP);
        ui.pressable(format!("level-{level}"), face, tone, Some(Message::Play(level).into()))
    } else {
        // A pale stop reads on the scene in both themes.
        let ink = mix(INK, IVORY, 0.3);
        let face = column![ui.icon("lock", 20, ink), ui.text(level, 14).color(ink)];
        container(face.align_x(Center)).center(STOP).style(surface(
            mix(IVORY, INK, 0.08),
            12.0,
            None,
        ))
    };
    let small = |words: Phrase| {
        ui.text(words, 12).color(mix(IVORY, INK, 0.12)).line_height(1.15).wrapping(Wrapping::None)
    };
    let best = ui.shared.records().times(&Ranking::Level(level)).first();
    let facts = levels::level(level).map(|it| {
        let board =
            it.size().map_or_else(|| names::shape(&it.board, ui.shared.shapes()), names::size);
        let rule = (it.shift != Shift::None).then(|| small(names::shift(it.shift)));
        // A narrow map has room for the times only on the level that is next.
        let has_room = level == open || level < open && !ui.is_narrow();
        let times = (has_room && stars != Some(3)).then(|| {
            let mark = |(count, time): (u8, Duration)| {
                let stars = row((0..count).map(|_| ui.icon("star", 9, GOLD)));
                row![stars, small(time.into())].spacing(2).align_y(Center).into()
            };
            row([2, 3].into_iter().zip(it.star_times()).map(mark)).spacing(5)
        });
        column![ui.text(board, 13).color(IVORY), rule, times].align_x(Center)
    });
    let caption = column![
        stars.map(|stars| ui.stars(stars, 16, mix(INK, IVORY, 0.3))),
        facts,
        best.map(|best| small(t!("best-is", time = best.time)))
    ];
    let caption = container(caption.align_x(Center)).padding([3, 6]).style(surface(
        Color { a: 0.82, ..INK },
        10.0,
        None,
    ));
    column![button, caption].spacing(7).align_x(Center).into()
}
