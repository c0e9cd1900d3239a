//! A game on a timeline, with the move that lost it and the longest pauses marked.

use super::{Message, Review};
use crate::i18n::{Phrase, t};
use crate::rules::Move;
use crate::screens::{Action, Element, Layers, Shared, Ui, play};
use crate::widgets::art::scenery;
use crate::widgets::art::theme::{JADE, VERMILION, surface};
use crate::widgets::board::{BoardView, Highlights, overlay};
use crate::widgets::{BAR_HEIGHT, Control, Geometry, Picture, Tone, is_narrow, paint};
use iced::widget::{column, container, opaque, row, slider, space};
use iced::{Center, Color, Fill, Point, Rectangle, Size};

const FOOT_HEIGHT: f32 = 108.0;
const MARK: f32 = 18.0;

/// In a narrow window the timeline has a row of its own.
fn foot_height(window: Size) -> f32 {
    FOOT_HEIGHT + if is_narrow(window) { 48.0 } else { 0.0 }
}

pub fn whole_board(review: &Review, shared: &Shared) -> Geometry {
    let window = shared.window.layout_size();
    let area = Rectangle {
        x: 0.0,
        y: BAR_HEIGHT,
        width: window.width,
        height: window.height - BAR_HEIGHT - foot_height(window),
    };
    Geometry::fit_or_turn(area, shared.window.pixels(), review.board().size())
}

pub fn view<'a>(ui: &Ui<'a>, review: &'a Review) -> Layers<'a> {
    let (history, at) = (review.history(), review.at);
    let board = review.board();
    let geometry = review.camera.view(whole_board(review, ui.shared));
    let is_at_rest = review.motion.clears.is_empty();
    let played = history
        .steps()
        .get(at)
        .filter(|_| is_at_rest)
        .and_then(|step| step.play);
    let better = review
        .blunders()
        .iter()
        .find(|blunder| blunder.index == at && is_at_rest)
        .map(|blunder| blunder.better);
    let guide =
        |pair: Option<Move>, color: Color| Some((board.path(pair?).ok()?.points().to_vec(), color));
    let guides = better.map_or_else(Vec::new, |_| {
        [guide(played, VERMILION), guide(better, JADE)]
            .into_iter()
            .flatten()
            .collect()
    });
    // Red is kept for the move that lost.
    let [played, better] = [played, better].map(|play| play.map(|play| play.pair));
    let highlights = Highlights {
        selected: better.and(played),
        hinted: better,
        upcoming: played,
        ..Default::default()
    };
    let on_camera = |input| Message::Camera(input).into();
    let settings = ui.shared.settings();
    let look =
        (settings.scenery && !review.camera.is_zoomed()).then_some((review.scene, settings.mat));
    let mut layers = vec![scenery::table(
        ui,
        look,
        geometry,
        ui.size.height - foot_height(ui.size),
    )];
    let tiles = BoardView {
        board,
        geometry,
        faces: ui.shared.faces_for(history.start(), review.place_in_series),
        copies: history.copies(at),
        highlights,
        motion: &review.motion,
        on_input: None,
        on_camera,
    }
    .layers(ui);
    let (lines, _) = overlay::layers(ui, geometry, &review.motion, settings.line, guides);
    layers.extend(tiles);
    layers.extend([
        lines,
        column![
            opaque(head(ui, review)),
            space::vertical(),
            opaque(foot(ui, review))
        ]
        .into(),
    ]);
    layers
}

fn head<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let is_solution = review.solution_start().is_some();
    let heading = ui.heading(if is_solution {
        t!("review-solution-title")
    } else {
        t!("review")
    });
    let label = if is_solution {
        t!("review-my-game")
    } else {
        t!("review-solution")
    };
    let solution = review
        .game
        .can_undo()
        .then(|| ui.shrinking_button("hint", label, Tone::Plain, Message::ToggleSolution.into()));
    let from_here = (!review.board().is_won()).then(|| {
        ui.shrinking_button(
            "bolt",
            t!("review-play-from-here"),
            Tone::Plain,
            Message::PlayFromHere.into(),
        )
    });
    let go_back = Action::BackWith(Box::new(play::Message::GoBack.into()));
    let rewind = review
        .can_go_back
        .then(|| ui.shrinking_button("rewind", t!("rewind-short"), Tone::Done, go_back.into()));
    ui.bar(row![heading, solution, from_here, rewind]).into()
}

fn foot<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let (at, last) = (review.at, review.history().steps().len());
    let go = |command: Message| Some(command.into());
    let (words, color) = remark(ui, review);
    let transport = row![
        ui.icon_button("review-first", "first", go(Message::GoTo(0))),
        ui.icon_button("review-back", "back", go(Message::Step(-1))),
        ui.icon_button(
            "review-play",
            if review.next_step.is_some() {
                "pause"
            } else {
                "play"
            },
            go(Message::PlayPause)
        ),
        ui.icon_button("review-next", "next", go(Message::Step(1))),
        ui.icon_button("review-last", "last", go(Message::GoTo(last))),
    ];
    let adjust = Some([go(Message::Step(-1)), go(Message::Step(1))]);
    let control = Control {
        id: "timeline".into(),
        press: go(Message::PlayPause),
        adjust,
        is_default: true,
        ..Default::default()
    };
    let rail = slider(0..=last.max(1) as u32, at as u32, |to| {
        Message::GoTo(to as usize).into()
    })
    .height(22)
    .style(ui.slider_style());
    let timeline = ui
        .control(control, column![marks(ui, review), rail])
        .padding([2, 8]);
    let count = ui
        .text(format!("{at} / {last}"), 16)
        .width(76)
        .align_x(Center);
    let controls: Element<'a> = match ui.is_narrow() {
        true => column![timeline, row![transport.spacing(6), count].align_y(Center)]
            .spacing(4)
            .align_x(Center)
            .into(),
        false => row![transport.spacing(6), timeline, count]
            .spacing(12)
            .align_y(Center)
            .into(),
    };
    let content = column![
        container(
            ui.text(words, 15)
                .color(color)
                .line_height(1.15)
                .align_x(Center)
        )
        .center_x(Fill)
        .center_y(44),
        controls,
    ];
    container(content)
        .padding([4, 12])
        .height(foot_height(ui.size))
        .style(surface(ui.palette.panel, 0.0, None))
        .into()
}

/// Icons over the timeline, each at its step.
fn marks<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let (steps, palette, painter) = (review.history().steps(), ui.palette, ui.painter);
    let shuffles = (0..steps.len()).filter(|&at| steps[at].play.is_none());
    let mut marks: Vec<(usize, Picture)> = Vec::new();
    let mark = |icon: &'static str, color: Color| move |at: usize| (at, Picture::icon(icon, color));
    marks.extend(
        review
            .longest_pauses()
            .into_iter()
            .map(mark("clock", palette.soft_ink)),
    );
    marks.extend(shuffles.map(mark("shuffle", palette.soft_ink)));
    marks.extend(review.solution_start().map(mark("hint", palette.good)));
    let blunders = review.blunders().iter().map(|blunder| blunder.index);
    marks.extend(blunders.map(mark("warning", palette.accent)));
    let last = steps.len().max(1) as f32;
    paint(Fill, MARK, move |renderer, bounds, _| {
        // Of two marks on one step the later, which matters more, is drawn.
        for (nth, (at, picture)) in marks.iter().enumerate() {
            if marks[nth + 1..].iter().all(|(other, _)| other != at) {
                let corner = Point::new(
                    bounds.x + (bounds.width - MARK) * *at as f32 / last,
                    bounds.y,
                );
                painter.draw(
                    renderer,
                    picture.clone(),
                    Rectangle::new(corner, Size::new(MARK, MARK)),
                );
            }
        }
    })
}

/// What there is to say of the step on show, or else of the whole game.
fn remark(ui: &Ui<'_>, review: &Review) -> (Phrase, Color) {
    let (at, palette) = (review.at, ui.palette);
    let step = review.history().steps().get(at);
    if let Some(start) = review.solution_start() {
        return (t!("review-solution-from", step = start + 1), palette.good);
    } else if review.blunders().iter().any(|blunder| blunder.index == at) {
        return (t!("review-blunder-here", step = at + 1), palette.accent);
    } else if let Some(step) = step.filter(|_| review.longest_pauses().contains(&at)) {
        return (
            t!("review-pause", step = at + 1, time = step.pause),
            palette.ink,
        );
    } else if step.is_some_and(|step| step.play.is_none()) {
        return (t!("review-shuffle"), palette.ink);
    }
    match review
        .analysis
        .as_ref()
        .map(|analysis| (analysis.blunders.last(), analysis.is_flawless))
    {
        None => (t!("review-thinking"), palette.soft_ink),
        Some((Some(blunder), _)) => (t!("review-blunder", step = blunder.index + 1), palette.ink),
        Some((None, true)) => (t!("review-flawless"), palette.good),
        Some((None, false)) if review.analysing.is_some() => {
            (t!("review-thinking"), palette.soft_ink)
        }
        Some((None, false)) => (t!("review-undecided"), palette.soft_ink),
    }
}
