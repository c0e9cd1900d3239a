//! The level map: a chapter's ten levels along a trail.

use super::{Action, Element, Layers, Screen, Shared, Ui};
use crate::game::levels::{self, CHAPTER_LENGTH};
use crate::game::{Category, modes, names};
use crate::i18n::t;
use crate::widgets::theme::{INK, IVORY, hex, mix, surface};
use crate::widgets::{BAR_HEIGHT, Picture, Tone, pinned, scenery};
use iced::widget::{center, column, container, row, space};
use iced::{Center, Color, Fill, Point, Shrink, Vector};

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
}

impl Journey {
    /// At the chapter of the furthest open level.
    pub fn open(shared: &mut Shared) -> Self {
        Self { chapter: levels::chapter_of(shared.records().open_level()) }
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
        let levels = (chapter - 1) * CHAPTER_LENGTH + 1
            ..=(chapter * CHAPTER_LENGTH).min(levels::last_level());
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
        let trail = center(ui.picture(trail(map), map.size.width, map.size.height))
            .padding(iced::padding::top(20));
        let frame = column![
            bar,
            space::vertical(),
            container(resume).padding(if ui.is_narrow() { 8 } else { 22 })
        ]
        .align_x(Center);
        let scene =
            container(scenery::painting(ui, chapter)).padding(iced::padding::top(BAR_HEIGHT));
        [scene.into(), trail.into(), frame.into()].into_iter().chain(stops).collect()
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
    let board = levels::level(level).map(|level| {
        level.size().map_or_else(|| names::shape(&level.board, ui.shared.shapes()), names::size)
    });
    let caption = column![
        stars.map(|stars| ui.stars(stars, 16, mix(INK, IVORY, 0.3))),
        board.map(|board| ui.text(board, 13).color(IVORY))
    ];
    let caption = container(caption.align_x(Center)).padding([3, 9]).style(surface(
        Color { a: 0.82, ..INK },
        10.0,
        None,
    ));
    column![button, caption].spacing(7).align_x(Center).into()
}
