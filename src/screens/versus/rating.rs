//! The player's rank and rating, their graph, and the record against each opponent.

use super::{ranks, seats};
use crate::game::Opponent;
use crate::game::line_up::RIVAL_COUNT;
use crate::game::rating::Rank;
use crate::i18n::{Phrase, t};
use crate::net::face_of;
use crate::player::PlayerId;
use crate::screens::portraits;
use crate::screens::{Element, Layers, Screen, Ui, parts};
use crate::versus::Driver;
use crate::widgets::art::theme::GOLD;
use crate::widgets::{Mood, meter, paint};
use iced::widget::{column, row, space};
use iced::{Center, Fill};
use std::cmp::Reverse;

const OPPONENTS_IN_A_ROW: usize = 7;
/// So many fill the rest of three rows.
const MOST_PEOPLE: usize = 8;

pub struct RatingScreen;

impl Screen for RatingScreen {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("rating"));
        let graph = parts::rating_graph(ui, &ui.records().versus.history, t!("rating-explained"));
        let graph = ui.well(graph).padding(10).height(Fill);
        let opponents = column![ui.text(t!("rating-opponents"), 15), opponents(ui)].spacing(6);
        let body = column![standing(ui), graph, ui.well(opponents).padding(10)].spacing(10);
        ui.page(heading, body)
    }
}

/// The rank and the rating, with the way to the next rank.
fn standing<'a>(ui: &Ui<'a>) -> Element<'a> {
    let points = ui.records().rating().whole_points();
    let rank = Rank::of(points);
    let title = Phrase::List(vec![rank.name(), u32::from(points).into()]);
    let mut words = column![ui.text(title, 24).line_height(1.1)].spacing(4);
    let mut next_badge = None;
    if let Some(next) = rank.next() {
        let gained = points - rank.least_points();
        let whole_way = next.least_points() - rank.least_points();
        let to_go = u32::from(whole_way - gained);
        words = words
            .push(meter(
                f32::from(gained) / f32::from(whole_way),
                6.0,
                [GOLD, ui.palette.edge],
            ))
            .push(ui.aside(t!("rating-next", rank = next.name(), points = to_go), 13));
        next_badge = Some(ranks::badge(ui, next, 36));
    }
    row![ranks::badge(ui, rank, 64), words.width(Fill), next_badge]
        .spacing(14)
        .align_y(Center)
        .into()
}

/// Every rival, the second player at this computer, and the people who were met most often.
fn opponents<'a>(ui: &Ui<'a>) -> Element<'a> {
    let mut opponents: Vec<Opponent> = (0..RIVAL_COUNT).map(Opponent::Rival).collect();
    opponents.push(Opponent::Person(String::new()));
    let mut people: Vec<_> = ui.records().versus.opponents.iter().collect();
    people.retain(|(opponent, _)| !opponents.contains(opponent));
    people.sort_by_key(|(_, score)| Reverse(score.wins.saturating_add(score.losses)));
    opponents.extend(
        people
            .into_iter()
            .take(MOST_PEOPLE)
            .map(|(person, _)| person.clone()),
    );
    let mut rows = column![].spacing(6);
    for (row_number, in_row) in opponents.chunks(OPPONENTS_IN_A_ROW).enumerate() {
        let mut cells = row![];
        for place in 0..OPPONENTS_IN_A_ROW {
            let id = format!("opponent-{row_number}-{place}");
            cells = cells.push(match in_row.get(place) {
                Some(met) => opponent(ui, id, met),
                None => space::horizontal().into(),
            });
        }
        rows = rows.push(cells);
    }
    rows.into()
}

/// A portrait with the player's wins and losses against it. One that was never met is faint.
fn opponent<'a>(ui: &Ui<'a>, id: String, opponent: &Opponent) -> Element<'a> {
    let people = 2;
    let with_usual_name = |driver: Driver| (driver, seats::usual_name(driver, people));
    let (driver, name) = match opponent {
        Opponent::Rival(rank) => with_usual_name(Driver::Computer { rank: *rank }),
        Opponent::Person(name) if name.is_empty() => {
            with_usual_name(Driver::Person(PlayerId::SECOND))
        }
        Opponent::Person(name) => (
            Driver::Remote {
                face: face_of(name),
            },
            name.clone().into(),
        ),
    };
    let score = ui.records().versus.against(opponent);
    let mood = match score.wins.cmp(&score.losses) {
        std::cmp::Ordering::Less => Mood::Glad,
        std::cmp::Ordering::Equal => Mood::Calm,
        std::cmp::Ordering::Greater => Mood::Upset,
    };
    let opacity = if score.wins == 0 && score.losses == 0 {
        0.35
    } else {
        1.0
    };
    let mut picture = seats::portrait_of(ui.world, driver, mood);
    if let Opponent::Person(name) = opponent
        && let Some(id) = ui.world.member_called(name)
        && let Some(member) = ui.world.household.profile(id, ui.profile())
    {
        picture = portraits::of_profile(member, mood);
    }
    let painter = ui.painter;
    let portrait = paint(40, 40, move |renderer, bounds, _| {
        painter.draw_with(renderer, picture.clone(), bounds, opacity, 1.0);
    });
    let figures = format!("{} : {}", score.wins, score.losses);
    let mut content = column![portrait].align_x(Center).width(Fill);
    if !ui.is_narrow() || matches!(driver, Driver::Remote { .. }) {
        let width = if ui.is_narrow() { 56.0 } else { 96.0 };
        content = content.push(ui.line(name.clone(), 12, width).color(ui.palette.soft_ink));
    }
    content = content.push(ui.text(figures, 14).on_one_line());
    let record = t!("versus-record", wins = score.wins, losses = score.losses);
    ui.read_as(id, Phrase::List(vec![name, record]), content)
        .into()
}
