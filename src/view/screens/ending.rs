//! The card at the end of a board.

use super::names;
use crate::app::{Command, Ending, Finish, Message, Play, Screen};
use crate::game::{Contest, journey, lesson};
use crate::view::theme::{GOLD, INK, surface};
use crate::view::ui::{Element, Ui};
use crate::view::widgets::Tone;
use crate::words::{Phrase, clock_face, phrase};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

pub fn view<'a>(ui: &Ui<'a>, play: &Play, ending: Ending) -> Element<'a> {
    ui.modal("ending", 460, !play.board().is_cleared(), || {
        let (emblem, title) = heading(ui, play, ending);
        let notes =
            notes(ui, play, ending).into_iter().map(|note| ui.note(note).align_x(Center).into());
        column![
            emblem,
            ui.text(title, 30).align_x(Center),
            figures(ui, play, ending),
            ending.place.map(|place| badge(ui, play, place))
        ]
        .extend(notes)
        .push(buttons(ui, play, ending.finish))
        .spacing(12)
        .align_x(Center)
        .into()
    })
}

fn is_journeys_end(play: &Play) -> bool {
    play.game.contest == Contest::Journey { level: journey::last_level() }
}

fn heading<'a>(ui: &Ui<'a>, play: &Play, ending: Ending) -> (Element<'a>, Phrase) {
    let title = match (ending.finish, &play.game.contest) {
        (Finish::TimeUp, _) => "end-time-up".into(),
        (Finish::OutOfLives, _) => "end-out-of-lives".into(),
        (_, &Contest::Lesson { step }) => {
            if step == lesson::STEPS { "end-lesson" } else { "end-lesson-step" }.into()
        }
        (Finish::Won, Contest::Arcade(_)) => "end-run".into(),
        (_, Contest::Arcade(run)) => phrase!("end-level", level = run.level),
        _ if is_journeys_end(play) => "end-journey".into(),
        (_, &Contest::Journey { level }) => phrase!("end-level", level = level),
        _ => "end-cleared".into(),
    };
    let emblem = match (ending.stars, ending.finish) {
        (Some(stars), _) => ui.stars(stars, 60, ui.palette.edge).into(),
        (None, Finish::Won) => ui.icon("trophy", 60, GOLD),
        (None, Finish::StageCleared) => ui.icon("check", 52, ui.palette.good),
        (None, Finish::TimeUp) => ui.icon("clock", 52, ui.palette.accent),
        (None, Finish::OutOfLives) => ui.icon("heart", 52, ui.palette.edge),
    };
    (emblem, title)
}

fn figures<'a>(ui: &Ui<'a>, play: &Play, ending: Ending) -> Option<Element<'a>> {
    let (game, board) = (&play.game, play.board());
    if game.is_lesson() {
        return None;
    }
    let time = (clock_face(game.time()), "hud-time");
    let best = game
        .ranking()
        .and_then(|ranking| ui.app.records.times(&ranking).first().map(|best| best.time));
    let last = match (game.run(), best) {
        (Some(run), _) => {
            let owed = ending
                .bonus
                .filter(|_| ending.finish == Finish::StageCleared)
                .map_or(0, |bonus| bonus.total());
            (run.score.saturating_add(owed).to_string(), "hud-score")
        }
        _ if !board.is_cleared() => (board.pairs_left().to_string(), "hud-pairs-left"),
        (None, Some(best)) => (clock_face(best), "end-best"),
        (None, None) => (game.round.start().pairs_left().to_string(), "end-pairs"),
    };
    let figure = |(value, label): (String, &'static str)| {
        container(ui.figure(value, 26, ui.palette.ink, label)).center_x(Fill).into()
    };
    Some(ui.well(row([(names::size(board.size()), "end-board"), time, last].map(figure))).into())
}

fn badge<'a>(ui: &Ui<'a>, play: &Play, place: usize) -> Element<'a> {
    let words = match (place, play.game.run()) {
        (1, None) => "end-new-best".into(),
        (1, Some(_)) => "end-high-score".into(),
        _ => phrase!("end-place", place = place),
    };
    let content =
        row![ui.icon("trophy", 18, INK), ui.text(words, 17).color(INK)].spacing(8).align_y(Center);
    container(content).padding([5, 16]).style(surface(GOLD, 16.0, None)).into()
}

fn notes(ui: &Ui<'_>, play: &Play, ending: Ending) -> Vec<Phrase> {
    let (game, is_won) = (&play.game, ending.finish == Finish::Won);
    let next_star = game.level().zip(ending.stars).and_then(|(level, stars)| {
        match (stars, level.star_times()) {
            (1, [two, _]) => Some(phrase!("end-two-stars", time = two)),
            (2, [_, three]) => Some(phrase!("end-three-stars", time = three)),
            _ => None,
        }
    });
    let is_unranked =
        game.retry || game.overtime || matches!(game.contest, Contest::Brought { .. });
    let notes = [
        daily_note(ui, play).filter(|_| is_won),
        ending.bonus.map(|bonus| {
            phrase!("end-bonus", time = bonus.time, lives = bonus.lives, hints = bonus.hints)
        }),
        (is_won && is_journeys_end(play)).then(|| "end-thanks".into()),
        next_star,
        (is_won && is_unranked).then(|| "end-unranked".into()),
        (is_won && !is_unranked && game.run().is_none() && !game.round.help.any())
            .then(|| "end-no-help".into()),
    ];
    notes.into_iter().flatten().collect()
}

fn daily_note(ui: &Ui<'_>, play: &Play) -> Option<Phrase> {
    let Contest::Daily { date, .. } = play.game.contest else { return None };
    Some(if ui.app.records.daily.get(&date)?.late {
        names::date(date)
    } else {
        phrase!("end-daily", date = names::date(date), days = ui.app.records.daily_streak(date))
    })
}

fn buttons<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    let primary = |icon, label: &'static str, message: Message| {
        ui.button(icon, label, Tone::Primary, message)
    };
    let plain =
        |icon, label: &'static str, message: Message| ui.button(icon, label, Tone::Plain, message);
    let (game, next, new_board) = (&play.game, Command::Next.into(), Command::NewBoard.into());
    let mut rows = match (&game.contest, finish) {
        (&Contest::Lesson { step }, _) => {
            return primary(
                "next",
                if step == lesson::STEPS { "lesson-done" } else { "next" },
                next,
            );
        }
        (Contest::Arcade(_), Finish::StageCleared) => column![primary("next", "next-level", next)],
        (Contest::Arcade(_), _) => column![primary("restart", "new-run", new_board)],
        (_, Finish::TimeUp) => column![
            primary("grid", "new-board", new_board),
            row![
                plain("restart", "retry", Command::Restart.into()),
                plain("play", "overtime", Command::Overtime.into())
            ]
            .spacing(10),
        ],
        (Contest::Journey { .. }, _) if game.overtime => {
            column![primary("grid", "new-board", new_board)]
        }
        (Contest::Journey { .. }, _) if is_journeys_end(play) => {
            column![primary("map", "mode-journey", ui.app.journey_map().into())]
        }
        (Contest::Journey { .. }, _) => column![primary("next", "next-level", next)],
        (&Contest::Daily { date, .. }, _) => column![
            primary("calendar", "daily-calendar", Screen::Daily(date).into()),
            plain("copy", "daily-copy", Message::CopyDaily(date)),
        ],
        (Contest::Free(_) | Contest::Brought { .. }, _) => {
            column![primary("grid", "new-board", new_board)]
        }
    };
    let review = game.round.can_undo().then(|| plain("review", "review", Command::Review.into()));
    let times = (finish == Finish::Won && game.ranking().is_some())
        .then(|| plain("trophy", "best-times", ui.app.best_times().into()));
    rows = rows.push(row![review, times, plain("home", "home", Screen::Home.into())].spacing(10));
    rows.spacing(10).into()
}
