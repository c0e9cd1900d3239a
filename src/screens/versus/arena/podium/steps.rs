//! The podium itself: three steps, and a row for each seat that is not on one.

use super::Ending;
use crate::i18n::{Phrase, t};
use crate::screens::versus::seats;
use crate::screens::{Element, Ui};
use crate::versus::SeatId;
use crate::widgets::Mood;
use crate::widgets::art::theme::{GOLD, INK, surface};
use iced::widget::{column, container, row};
use iced::{Bottom, Center, Color, Fill, color};

/// One of the three steps.
struct Step {
    /// Its place, where 1 is first.
    place: usize,
    color: Color,
    height: u32,
    portrait_side: f32,
}

/// The steps from left to right.
const STEPS: [Step; 3] = [
    Step {
        place: 2,
        color: color!(0xccd3dd),
        height: 80,
        portrait_side: 52.0,
    },
    Step {
        place: 1,
        color: GOLD,
        height: 94,
        portrait_side: 68.0,
    },
    Step {
        place: 3,
        color: color!(0xe0a572),
        height: 68,
        portrait_side: 52.0,
    },
];
const STEP_WIDTH: f32 = 134.0;

pub fn view<'a>(ui: &Ui<'a>, ending: &Ending<'_>) -> Element<'a> {
    let standings = ending.scoreboard.standings();
    let mut steps = row![].spacing(4).align_y(Bottom);
    for step in &STEPS {
        if let Some(&seat) = standings.get(step.place - 1) {
            steps = steps.push(read_out(
                ui,
                ending,
                seat,
                step.place,
                on_step(ui, ending, seat, step),
            ));
        }
    }
    let mut podium = column![steps].spacing(3).align_x(Center);
    for (index, &seat) in standings.iter().enumerate().skip(STEPS.len()) {
        let place = index + 1;
        podium = podium.push(read_out(
            ui,
            ending,
            seat,
            place,
            in_row(ui, ending, seat, place),
        ));
    }
    podium.into()
}

/// A seat's points in a series, its pairs in co-op, and else how far it got.
fn score(ending: &Ending<'_>, seat: SeatId) -> Phrase {
    let setup = ending.game.setup();
    let total = ending.scoreboard.total(seat);
    if setup.is_coop() {
        t!("pairs-taken", count = total.pairs)
    } else if setup.is_series() {
        t!("points", count = total.points)
    } else {
        seats::result(ending.game, seat)
    }
}

fn best_chain(ending: &Ending<'_>, seat: SeatId) -> Phrase {
    t!(
        "podium-chain",
        count = u32::from(ending.scoreboard.total(seat).best_chain)
    )
}

fn props_used(ending: &Ending<'_>, seat: SeatId) -> Option<Phrase> {
    let count = ending.scoreboard.total(seat).props_used;
    ending
        .game
        .setup()
        .has_props
        .then(|| t!("podium-props", count = count))
}

fn feats(ending: &Ending<'_>, seat: SeatId) -> Phrase {
    Phrase::list([Some(best_chain(ending, seat)), props_used(ending, seat)])
}

/// Has a screen reader say all about a seat in one line.
fn read_out<'a>(
    ui: &Ui<'a>,
    ending: &Ending<'_>,
    seat: SeatId,
    place: usize,
    content: Element<'a>,
) -> Element<'a> {
    let game = ending.game;
    let place = t!("say-place", place = place, count = game.setup().seats.len());
    let words = Phrase::List(vec![
        seats::name(game, seat),
        place,
        score(ending, seat),
        feats(ending, seat),
    ]);
    ui.read_as(format!("standing-{}", seat.0), words, content)
        .into()
}

fn on_step<'a>(ui: &Ui<'a>, ending: &Ending<'_>, seat: SeatId, step: &Step) -> Element<'a> {
    // A place on the podium of a larger field is nothing to be upset about.
    let is_last = step.place == ending.game.setup().seats.len();
    let mood = if ending.has_won(seat) || is_last || ending.winner().is_none() {
        ending.mood_of(seat)
    } else {
        Mood::Calm
    };
    let portrait = seats::portrait(ui, ending.game, seat, mood, step.portrait_side);
    let name = ui
        .line(seats::name(ending.game, seat), 15, STEP_WIDTH)
        .line_height(1.15);
    let line = |words: Phrase, size: u32| {
        ui.text(words, size)
            .color(INK)
            .line_height(1.1)
            .on_one_line()
    };
    let figures = column![
        line(step.place.into(), step.height / 4),
        line(score(ending, seat), 14),
        line(feats(ending, seat), 12).align_x(Center),
    ];
    let block = container(figures.align_x(Center))
        .padding([0, 3])
        .center_x(STEP_WIDTH)
        .center_y(step.height)
        .style(surface(step.color, 8.0, None));
    column![portrait, name, block].align_x(Center).into()
}

fn in_row<'a>(ui: &Ui<'a>, ending: &Ending<'_>, seat: SeatId, place: usize) -> Element<'a> {
    let content = row![
        ui.aside(place, 14),
        seats::portrait(ui, ending.game, seat, ending.mood_of(seat), 24.0),
        container(ui.line(seats::name(ending.game, seat), 14, 96.0)).width(96),
        ui.aside(feats(ending, seat), 12).on_one_line().width(Fill),
        ui.text(score(ending, seat), 13).on_one_line(),
    ];
    ui.well(content.spacing(6).align_y(Center))
        .padding([1, 10])
        .into()
}
