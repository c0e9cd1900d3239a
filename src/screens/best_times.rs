//! The top ten of each level and each free play setup.

use super::review::Review;
use super::{Action, Elapsed, Element, Layers, Screen, Shared, Ui, push};
use crate::game::modes::Race;
use crate::game::names::{self, Name};
use crate::game::{Game, Ghost, Ranking, Time};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::widgets::Tone;
use crate::widgets::art::theme::GOLD;
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill, Right};

const TABLES_A_PAGE: usize = 8;
const NAME_WIDTH: f32 = 204.0;

#[derive(Debug, Clone)]
pub enum Message {
    ShowTable(usize),
    /// With the id of a game.
    Review(u64),
    Race(u64),
}

#[derive(Default)]
pub struct BestTimes {
    table: usize,
    replay: Option<Pending<Option<Game>>>,
    is_for_race: bool,
}

impl BestTimes {
    pub fn at(ranking: &Ranking, shared: &Shared) -> Self {
        Self {
            table: shared.records().table_index(ranking).unwrap_or(0),
            ..Self::default()
        }
    }
}

impl Screen for BestTimes {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (heading, tables) = (ui.heading(t!("best-times")), &ui.shared.records().tables);
        let table = self.table.min(tables.len().saturating_sub(1));
        let Some((ranking, times)) = tables.get(table) else {
            let nothing = column![
                ui.icon("trophy", 64, ui.palette.edge),
                ui.note(t!("best-none")).size(16).align_x(Center)
            ];
            return ui.page(
                heading,
                center(nothing.spacing(14).align_x(Center).width(420)),
            );
        };
        let Name { title, detail } = names::ranking(ranking, ui.shared.shapes());
        // The list comes first, so that the keyboard starts there.
        let list = (!ui.is_narrow()).then(|| list(ui, tables, table));
        let heading = heading.push(
            ui.is_narrow()
                .then(|| {
                    ui.pager(table, tables.len(), |table| {
                        Message::ShowTable(table).into()
                    })
                })
                .flatten(),
        );
        let title = column![ui.text(title, 19), ui.aside(detail, 13)];
        let rows = column(
            times
                .iter()
                .zip(1..)
                .map(|(time, place)| time_row(ui, time, place)),
        )
        .height(Fill);
        let legend = row![
            ui.icon("star", 14, GOLD),
            ui.note(t!("best-no-help")).size(13)
        ]
        .spacing(6)
        .align_y(Center);
        ui.page(
            heading,
            row![
                list,
                ui.well(column![title, rows, legend].spacing(6)).width(Fill)
            ]
            .spacing(20),
        )
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::BestTimes(message) = message else {
            return None;
        };
        match message {
            Message::ShowTable(table) => (self.table, self.replay) = (table, None),
            Message::Review(id) | Message::Race(id) => {
                self.is_for_race = matches!(message, Message::Race(_));
                let store = shared.store.clone();
                self.replay = Some(shared.effects.load(move |_| store.load_replay(id)));
            }
        }
        None
    }

    fn advance(&mut self, _: Elapsed, shared: &mut Shared) -> Option<Action> {
        let Some(game) = shared.notices.answer(&mut self.replay)? else {
            shared.notices.reply(t!("toast-no-replay"));
            return None;
        };
        Some(if self.is_for_race {
            Race::new_game(Ghost::new(None, game)).into()
        } else {
            push(move |shared| Review::open(&game, false, shared))
        })
    }
}

fn list<'a>(ui: &Ui<'a>, tables: &[(Ranking, Vec<Time>)], shown: usize) -> Element<'a> {
    let page = shown / TABLES_A_PAGE;
    let entries = tables
        .iter()
        .enumerate()
        .skip(page * TABLES_A_PAGE)
        .take(TABLES_A_PAGE);
    let entries = column(
        entries.map(|(index, (ranking, times))| entry(ui, index, ranking, times, index == shown)),
    );
    let pager = ui.pager(page, tables.len().div_ceil(TABLES_A_PAGE), |page| {
        Message::ShowTable(page * TABLES_A_PAGE).into()
    });
    entries
        .push(space::vertical())
        .push(pager)
        .spacing(5)
        .width(280)
        .align_x(Center)
        .into()
}

fn entry<'a>(
    ui: &Ui<'a>,
    index: usize,
    ranking: &Ranking,
    times: &[Time],
    is_shown: bool,
) -> Element<'a> {
    let tone = if is_shown { Tone::Primary } else { Tone::Plain };
    let (Name { title, detail }, ink) = (
        names::ranking(ranking, ui.shared.shapes()),
        ui.ink_on(tone, true),
    );
    let line = |words: Phrase, size: u32| {
        ui.line(words, size, NAME_WIDTH)
            .color(ink)
            .line_height(1.15)
    };
    let best = times.first().map(|best| line(best.time.into(), 16));
    let content = row![
        container(column![line(title, 16), line(detail, 12)])
            .width(Fill)
            .clip(true),
        best
    ];
    let content = container(content.spacing(8).align_y(Center))
        .padding([0, 12])
        .center_y(44);
    ui.pressable(
        format!("table-{index}"),
        content,
        tone,
        Some(Message::ShowTable(index).into()),
    )
    .into()
}

fn time_row<'a>(ui: &Ui<'a>, time: &Time, place: usize) -> Element<'a> {
    let link = |icon, label: Phrase, message: Message| {
        let words = (!ui.is_narrow()).then(|| ui.text(label.clone(), 14).color(ui.palette.accent));
        let content = row![ui.icon(icon, 16, ui.palette.accent), words]
            .spacing(5)
            .align_y(Center);
        ui.pressable(
            format!("{}-{place}", label.id()),
            container(content).padding([5, 12]),
            Tone::Ghost,
            Some(message.into()),
        )
    };
    row![
        ui.aside(place, 15).width(22).align_x(Right),
        ui.text(time.time, 19).width(70).align_x(Right),
        container((!time.helped).then(|| ui.icon("star", 16, GOLD))).width(16),
        ui.aside(time.date.to_string(), 14).width(Fill),
        link("review", t!("review"), Message::Review(time.id)),
        link("ghost", t!("race"), Message::Race(time.id)),
    ]
    .spacing(8)
    .height(36)
    .align_y(Center)
    .into()
}
