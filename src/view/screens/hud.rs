//! The bars above and below the board: figures, a line of advice, and the tools.

use super::{names, play::GAUGE};
use crate::app::{Advice, Command, LAST_SECONDS, Message, Phase, Play};
use crate::game::{Contest, HINT_PRICE, SHUFFLE_PRICE, lesson};
use crate::rules::Shift;
use crate::view::theme::{GOLD, JADE, VERMILION, surface};
use crate::view::ui::{Element, Ui};
use crate::view::widgets::Tone;
use crate::words::{Phrase, clock_face, phrase};
use iced::widget::{column, container, row, space, text};
use iced::{Center, Color, Fill, Shrink};
use std::time::Duration;

const FIGURE_WIDTH: u32 = 78;

pub fn top<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let (game, ink) = (&play.game, ui.palette.ink);
    let (title, detail) = names::game(ui, game);
    let one_line = |words: String, size: u32, color: Color| {
        ui.plain(words, size).color(color).wrapping(text::Wrapping::None)
    };
    let name =
        container(column![one_line(title, 20, ink), one_line(detail, 13, ui.palette.soft_ink)])
            .width(Fill)
            .clip(true);
    let pause =
        ui.icon_button("pause", "pause", play.ending.is_none().then_some(Command::Pause.into()));
    let figure = |value: String, color: Color, label: &'static str| {
        container(ui.figure(value, 22, color, label)).center_x(FIGURE_WIDTH)
    };
    let mut left = row![pause, name].spacing(12).align_y(Center).width(Fill);
    if let Some(run) = game.run() {
        left = left.push(figure(run.score.to_string(), ink, "hud-score"));
    }
    let lives = game.run().map(|run| {
        row![ui.icon("heart", 22, VERMILION), ui.plain(run.lives, 22)]
            .spacing(5)
            .align_y(Center)
            .padding([0, 10])
    });
    let open = if play.open_pairs == 0 && play.ending.is_none() { ui.palette.accent } else { ink };
    let right = row![
        space::horizontal(),
        lives,
        figure(play.board().pairs_left().to_string(), ink, "hud-pairs-left"),
        figure(play.open_pairs.to_string(), open, "hud-pairs-open"),
    ];
    ui.bar(row![left, clock(ui, play), right.align_y(Center).width(Fill)]).into()
}

fn clock<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let (time, color, label) = match play.game.time_left() {
        _ if play.game.contest.mode().is_none() => return space().into(),
        Some(left) => {
            let color = if left <= LAST_SECONDS { ui.palette.accent } else { ui.palette.ink };
            (left + Duration::from_millis(999), color, "hud-time-left")
        }
        None => (play.game.time(), ui.palette.ink, "hud-time"),
    };
    container(ui.figure(clock_face(time), 28, color, label)).center_x(110).into()
}

/// The draining bar of a countdown.
pub fn gauge<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let Some((left, limit)) = play.game.time_left().zip(play.game.limit()) else {
        return container(space())
            .width(Fill)
            .height(1)
            .style(surface(ui.palette.edge, 0.0, None))
            .into();
    };
    let share = (left.as_secs_f32() / limit.as_secs_f32()).min(1.0);
    let color = [(0.4, JADE), (0.15, GOLD)]
        .into_iter()
        .find(|&(above, _)| share > above)
        .map_or(VERMILION, |(_, color)| color);
    let fill = container(space())
        .width((ui.size.width * share).ceil())
        .height(GAUGE)
        .style(surface(color, 0.0, None));
    container(fill).width(Fill).height(GAUGE).style(surface(ui.palette.edge, 0.0, None)).into()
}

pub fn bottom<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let when = |allowed: bool, command: Command| allowed.then_some(Message::from(command));
    let (icon, words, color) = status(ui, play);
    let size = if play.game.contest.mode().is_none() { 16 } else { 14 };
    let mut bar = row![
        ui.icon(icon, 22, color),
        ui.text(words, size).color(color).line_height(1.15).width(Fill)
    ];
    if play.game.contest.mode().is_none() {
        return ui
            .bar(bar.push(ui.button_sized(
                "last",
                "lesson-skip",
                Tone::Plain,
                Some(Command::SkipLesson.into()),
                Shrink,
            )))
            .into();
    }
    let (round, is_open) = (&play.game.round, play.ending.is_none());
    let prices = match play.game.run() {
        Some(run) => [phrase!("price-hints", count = run.hints), phrase!("price-life")],
        None => [HINT_PRICE, SHUFFLE_PRICE].map(price),
    };
    let [hint_price, shuffle_price] = prices;
    bar = bar.push(if play.advice == Some(Advice::Lost) && play.allows_undo() {
        tool(
            ui,
            "rewind",
            "rewind-short",
            "price-help".into(),
            Tone::Primary,
            Some(Command::Rewind.into()),
        )
    } else {
        tool(ui, "hint", "hint", hint_price, Tone::Plain, when(play.can_hint(), Command::Hint))
    });
    bar = bar.push(tool(
        ui,
        "shuffle",
        "shuffle",
        shuffle_price,
        Tone::Plain,
        when(play.can_shuffle(), Command::Shuffle),
    ));
    if play.allows_undo() {
        bar = bar.extend([
            ui.icon_button("tool-undo", "undo", when(is_open && round.can_undo(), Command::Undo)),
            ui.icon_button("tool-redo", "redo", when(is_open && round.can_redo(), Command::Redo)),
            ui.icon_button(
                "tool-restart",
                "restart",
                when(is_open && round.has_started(), Command::Restart),
            ),
        ]);
    }
    ui.bar(bar).into()
}

pub fn price(time: Duration) -> Phrase {
    phrase!("price-seconds", seconds = time.as_secs() as usize)
}

/// A button that shows its price before it is used.
fn tool<'a>(
    ui: &Ui<'a>,
    icon: &'static str,
    label: &'static str,
    price: Phrase,
    tone: Tone,
    message: Option<Message>,
) -> Element<'a> {
    let ink = ui.ink_on(tone, message.is_some());
    let quiet = if tone == Tone::Plain && message.is_some() { ui.palette.soft_ink } else { ink };
    let words = column![
        ui.text(label, 15).color(ink).line_height(1.1),
        ui.text(price, 12).color(quiet).line_height(1.1)
    ];
    let content = container(row![ui.icon(icon, 20, ink), words].spacing(8).align_y(Center))
        .padding([0, 12])
        .center_y(41);
    ui.pressable(format!("tool-{label}"), content, tone, message).into()
}

/// The most useful thing to say just now: an icon, the words, and their colour.
fn status(ui: &Ui<'_>, play: &Play) -> (&'static str, Phrase, Color) {
    let (game, palette) = (&play.game, ui.palette);
    let combo = game.run().map_or(0, |run| run.combo(game.round.played()));
    let news = game.level().and_then(|level| level.news.clone());
    match (play.advice, &game.contest) {
        (Some(advice), _) => advised(ui, advice),
        _ if play.phase() == Phase::Stuck => ("warning", "stuck".into(), palette.accent),
        (_, Contest::Lesson { step }) => {
            let subject = lesson::subject(play.board());
            let id = match subject.map(|subject| play.board().path(subject)) {
                None => "lesson-finish".into(),
                Some(Ok(_)) if *step == lesson::STEPS => "lesson-opened".into(),
                Some(_) => format!("lesson-{step}"),
            };
            ("book", phrase!(id), palette.ink)
        }
        _ if combo > 1 => ("flame", phrase!("combo", combo = combo), palette.accent),
        _ if game.overtime => ("about", "status-overtime".into(), palette.soft_ink),
        _ if game.retry => ("about", "status-retry".into(), palette.soft_ink),
        _ => match (news, play.board().shift()) {
            (Some(news), _) => ("book", phrase!(news), palette.ink),
            (None, Shift::None) => ("help", "status-rule".into(), palette.soft_ink),
            (None, shift) => ("help", names::shift_explained(shift), palette.soft_ink),
        },
    }
}

fn advised(ui: &Ui<'_>, advice: Advice) -> (&'static str, Phrase, Color) {
    let (icon, words, color) = match advice {
        Advice::SafeHint(_) => ("hint", "advice-safe", ui.palette.good),
        Advice::UnprovenHint(_) => ("hint", "advice-unproven", ui.palette.ink),
        Advice::Lost => ("warning", "advice-lost", ui.palette.accent),
        Advice::LostFromStart => ("warning", "advice-lost-from-start", ui.palette.accent),
        Advice::StillWinnable => ("check", "advice-winnable", ui.palette.good),
        Advice::Rewound => ("check", "advice-rewound", ui.palette.good),
        Advice::NoWayBack => ("warning", "advice-no-way-back", ui.palette.accent),
    };
    (icon, words.into(), color)
}
