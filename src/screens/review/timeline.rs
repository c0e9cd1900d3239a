//! The bar below a review's board: a caption, the buttons that step, and a timeline on which the
//! losing move and the longest pauses are marked.

use super::{Message, Review};
use crate::i18n::{Phrase, t};
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{Palette, surface};
use crate::widgets::{Control, Picture, is_narrow, paint};
use iced::widget::{column, container, row, slider};
use iced::{Center, Color, Fill, Point, Rectangle, Size};

const HEIGHT: f32 = 108.0;
/// In a narrow window the timeline has a row of its own, which adds this much.
const EXTRA_ROW_HEIGHT: f32 = 48.0;
const MARK_SIDE: f32 = 18.0;

/// An icon over one step of the timeline.
struct StepMark {
    step: usize,
    picture: Picture,
}

/// The line of text over the timeline.
struct Caption {
    words: Phrase,
    color: Color,
}

impl Caption {
    fn new(words: Phrase, color: Color) -> Self {
        Self { words, color }
    }
}

/// The height of the whole bar.
pub fn height(window: Size) -> f32 {
    if is_narrow(window) {
        HEIGHT + EXTRA_ROW_HEIGHT
    } else {
        HEIGHT
    }
}

pub fn view<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let caption = caption(review, ui.palette);
    let words = ui
        .text(caption.words, 15)
        .color(caption.color)
        .line_height(1.15)
        .align_x(Center);
    let caption_row = container(words).center_x(Fill).center_y(44);
    container(column![caption_row, controls(ui, review)])
        .padding([4, 12])
        .height(height(ui.size))
        .style(surface(ui.palette.panel, 0.0, None))
        .into()
}

fn controls<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let buttons = step_buttons(ui, review);
    let timeline = timeline(ui, review);
    let count = format!("{} / {}", review.at, review.step_count());
    let count = ui.text(count, 16).width(76).align_x(Center);
    if ui.is_narrow() {
        let second_row = row![buttons, count].align_y(Center);
        column![timeline, second_row]
            .spacing(4)
            .align_x(Center)
            .into()
    } else {
        row![buttons, timeline, count]
            .spacing(12)
            .align_y(Center)
            .into()
    }
}

fn step_buttons<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let button = |id, icon, message: Message| ui.icon_button(id, icon, Some(message.into()));
    let is_playing = review.next_step_at.is_some();
    let play_icon = if is_playing { "pause" } else { "play" };
    let buttons = row![
        button("review-first", "first", Message::GoTo(0)),
        button("review-back", "back", Message::Step(-1)),
        button("review-play", play_icon, Message::PlayPause),
        button("review-next", "next", Message::Step(1)),
        button("review-last", "last", Message::GoTo(review.step_count())),
    ];
    buttons.spacing(6).into()
}

/// A slider through the steps, under its marks. The keyboard starts on it.
fn timeline<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let back = Message::Step(-1).into();
    let forwards = Message::Step(1).into();
    let control = Control {
        id: "timeline".into(),
        press: Some(Message::PlayPause.into()),
        adjust: Some([Some(back), Some(forwards)]),
        is_default: true,
        ..Control::default()
    };
    let last = review.step_count().max(1) as u32;
    let go_to = |step: u32| Message::GoTo(step as usize).into();
    let rail = slider(0..=last, review.at as u32, go_to)
        .height(22)
        .style(ui.slider_style());
    let content = column![marks_row(ui, review), rail];
    ui.control(control, content).padding([2, 8]).into()
}

fn marks_row<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let marks = step_marks(review, ui.palette);
    let last = review.step_count().max(1) as f32;
    let painter = ui.painter;
    paint(Fill, MARK_SIDE, move |renderer, bounds, _| {
        for mark in &marks {
            let x = bounds.x + (bounds.width - MARK_SIDE) * mark.step as f32 / last;
            let place = Rectangle::new(Point::new(x, bounds.y), Size::new(MARK_SIDE, MARK_SIDE));
            painter.draw(renderer, mark.picture.clone(), place);
        }
    })
}

/// The marks, with those that matter most last. Of two on one step, only the later is kept.
fn step_marks(review: &Review, palette: &Palette) -> Vec<StepMark> {
    let mut marks: Vec<StepMark> = Vec::new();
    let mut add = |step: usize, icon: &'static str, color: Color| {
        marks.retain(|mark| mark.step != step);
        let picture = Picture::icon(icon, color);
        marks.push(StepMark { step, picture });
    };
    for step in review.longest_pauses() {
        add(step, "clock", palette.soft_ink);
    }
    for (index, step) in review.history().steps().iter().enumerate() {
        if step.play.is_none() {
            add(index, "shuffle", palette.soft_ink);
        }
    }
    if let Some(start) = review.solution_start() {
        add(start, "hint", palette.good);
    }
    for blunder in review.blunders() {
        add(blunder.index, "warning", palette.accent);
    }
    marks
}

/// What there is to say of the step on show, or else of the whole game.
fn caption(review: &Review, palette: &Palette) -> Caption {
    if let Some(start) = review.solution_start() {
        return Caption::new(t!("review-solution-from", step = start + 1), palette.good);
    }
    let number = review.at + 1;
    let shows_deadlock = !review.lit_cells().is_empty();
    if review.blunder_here().is_some() {
        let words = if shows_deadlock {
            t!("review-deadlock-here", step = number)
        } else {
            t!("review-blunder-here", step = number)
        };
        return Caption::new(words, palette.accent);
    }
    if shows_deadlock {
        return Caption::new(t!("advice-deadlock"), palette.accent);
    }
    if let Some(step) = review.history().steps().get(review.at) {
        if review.longest_pauses().contains(&review.at) {
            let words = t!("review-pause", step = number, time = step.pause);
            return Caption::new(words, palette.ink);
        }
        if step.play.is_none() {
            return Caption::new(t!("review-shuffle"), palette.ink);
        }
    }
    caption_of_game(review, palette)
}

fn caption_of_game(review: &Review, palette: &Palette) -> Caption {
    let thinking = Caption::new(t!("review-thinking"), palette.soft_ink);
    let Some(analysis) = &review.analysis else {
        return thinking;
    };
    if let Some(blunder) = analysis.blunders.last() {
        Caption::new(t!("review-blunder", step = blunder.index + 1), palette.ink)
    } else if analysis.is_flawless {
        Caption::new(t!("review-flawless"), palette.good)
    } else if review.analysing.is_some() {
        thinking
    } else {
        Caption::new(t!("review-undecided"), palette.soft_ink)
    }
}
