//! The tables of best times: the top ten of each level, and of each sort of board in Free play.

use super::paging::Paging;
use super::replay_loader::ReplayLoader;
use super::{Action, Context, Elapsed, Element, Layers, Route, Screen, Ui, World};
use crate::game::modes::Race;
use crate::game::{Ghost, Ranking, Records, Time, names};
use crate::i18n::{Phrase, t};
use crate::widgets::art::theme::GOLD;
use crate::widgets::{FIELDS_WIDTH, Tone, neighbours};
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill, Right};
use strum::VariantArray;

const TABLES_A_PAGE: usize = 8;
/// The room for a table's name in the list.
const NAME_WIDTH: f32 = 204.0;

#[derive(Debug, Clone)]
pub enum Message {
    /// Shows the table with this index among those that are listed.
    ShowTable(usize),
    Filter(Filter),
    /// Opens the review of the game with this id.
    Review(u64),
    /// Starts a race against the game with this id.
    Race(u64),
}

/// Which tables are listed.
#[derive(Debug, Clone, Copy, PartialEq, strum::VariantArray)]
pub enum Filter {
    All,
    Journey,
    /// The boards that levels had before they were revised.
    EarlierLevels,
    FreePlay,
    OwnPuzzles,
}

type Table = (Ranking, Vec<Time>);

impl Filter {
    fn name(self) -> Phrase {
        match self {
            Self::All => t!("best-all"),
            Self::Journey => t!("mode-journey"),
            Self::EarlierLevels => t!("level-earlier"),
            Self::FreePlay => t!("mode-free"),
            Self::OwnPuzzles => t!("my-boards"),
        }
    }

    fn of(ranking: &Ranking) -> Self {
        match ranking {
            Ranking::Level(_) => Self::Journey,
            Ranking::EarlierLevel(_) => Self::EarlierLevels,
            Ranking::Free(_) => Self::FreePlay,
            Ranking::Puzzle(_) => Self::OwnPuzzles,
        }
    }

    fn tables(self, records: &Records) -> Vec<&Table> {
        let passes = |(ranking, _): &&Table| self == Self::All || self == Self::of(ranking);
        records.tables.iter().filter(passes).collect()
    }

    /// The field that steps through those filters that let a table pass.
    fn stepper<'a>(self, ui: &Ui<'a>) -> Element<'a> {
        let mut filters = Self::VARIANTS.to_vec();
        filters.retain(|filter| !filter.tables(ui.records()).is_empty());
        let steps = neighbours(&filters, &self).map(|filter| Some(Message::Filter(filter?).into()));
        ui.stepper(t!("best-filter"), self.name(), steps)
    }
}

/// The screen that shows one table, and lists the others.
pub struct BestTimes {
    filter: Filter,
    /// The index of the table on show, among those that are listed.
    table: usize,
    replay: ReplayLoader,
    /// Whether the replay that is being read is for a race, and not for a review.
    is_for_race: bool,
}

impl BestTimes {
    /// Opens on the table of `ranking` if it has one, and else on the first.
    pub fn open(ranking: Option<&Ranking>, world: World<'_>) -> Self {
        let table = ranking.and_then(|ranking| world.records().table_index(ranking));
        Self {
            filter: Filter::All,
            table: table.unwrap_or(0),
            replay: ReplayLoader::default(),
            is_for_race: false,
        }
    }
}

impl Screen for BestTimes {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let mut heading = ui.heading(t!("best-times"));
        let tables = self.filter.tables(ui.records());
        let shown = self.table.min(tables.len().saturating_sub(1));
        let Some((ranking, times)) = tables.get(shown) else {
            return ui.page(heading, no_times(ui));
        };
        if ui.is_narrow() {
            heading = heading.push(ui.pager(shown, tables.len(), |table| {
                Message::ShowTable(table).into()
            }));
            let body = column![self.filter.stepper(ui), table(ui, ranking, times)];
            return ui.page(heading, body.spacing(6));
        }
        heading = heading.push(container(self.filter.stepper(ui)).width(FIELDS_WIDTH));
        // The list is built before the table, so that the keyboard starts there.
        let body = row![table_list(ui, &tables, shown), table(ui, ranking, times)];
        ui.page(heading, body.spacing(20))
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::BestTimes(message) = message else {
            return None;
        };
        match message {
            Message::ShowTable(table) => {
                self.table = table;
                self.replay.cancel();
            }
            Message::Filter(filter) => {
                self.filter = filter;
                self.table = 0;
                self.replay.cancel();
            }
            Message::Review(game_id) => {
                self.is_for_race = false;
                self.replay.load(game_id, cx);
            }
            Message::Race(game_id) => {
                self.is_for_race = true;
                self.replay.load(game_id, cx);
            }
        }
        None
    }

    fn advance(&mut self, _elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        let game = self.replay.collect(cx.outbox)?;
        if self.is_for_race {
            let ghost = Ghost::new(None, game);
            return Some(Race::new_game(ghost).into());
        }
        Some(Action::Push(Route::Review {
            game: Box::new(game),
            can_go_back: false,
        }))
    }
}

fn no_times<'a>(ui: &Ui<'a>) -> Element<'a> {
    let content = column![
        ui.icon("trophy", 64, ui.palette.edge),
        ui.aside(t!("best-none"), 16).align_x(Center),
    ];
    center(content.spacing(14).align_x(Center).width(420)).into()
}

/// The list of tables, at the page that has the one with the index `shown`.
fn table_list<'a>(ui: &Ui<'a>, tables: &[&Table], shown: usize) -> Element<'a> {
    let paging = Paging::new(tables.len(), TABLES_A_PAGE, shown / TABLES_A_PAGE);
    let mut list = column![].spacing(5).width(280).align_x(Center);
    for index in paging.indices() {
        let Some((ranking, times)) = tables.get(index) else {
            break;
        };
        let tone = if index == shown {
            Tone::Primary
        } else {
            Tone::Plain
        };
        let content = list_entry(ui, ranking, times, tone);
        let show = Some(Message::ShowTable(index).into());
        list = list.push(ui.pressable(format!("table-{index}"), content, tone, show));
    }
    let pager = paging.buttons(ui, |page| Message::ShowTable(page * TABLES_A_PAGE).into());
    list.push(space::vertical()).push(pager).into()
}

/// A table's name and its best time, for a button of this tone.
fn list_entry<'a>(ui: &Ui<'a>, ranking: &Ranking, times: &[Time], tone: Tone) -> Element<'a> {
    let ink = ui.ink_on(tone, true);
    let line = |words: Phrase, size| {
        ui.line(words, size, NAME_WIDTH)
            .color(ink)
            .line_height(1.15)
    };
    let name = names::ranking(ranking, ui.shapes());
    let name = column![line(name.title, 16), line(name.detail, 12)];
    let name = container(name).width(Fill).clip(true);
    let best = times.first().map(|best| line(best.time.into(), 16));
    let content = row![name, best].spacing(8).align_y(Center);
    container(content).padding([0, 12]).center_y(44).into()
}

fn table<'a>(ui: &Ui<'a>, ranking: &Ranking, times: &[Time]) -> Element<'a> {
    let name = names::ranking(ranking, ui.shapes());
    let title = column![ui.text(name.title, 19), ui.aside(name.detail, 13)];
    let mut rows = column![].height(Fill);
    for (place, time) in (1..).zip(times) {
        rows = rows.push(time_row(ui, time, place));
    }
    let legend = row![ui.icon("star", 14, GOLD), ui.aside(t!("best-no-help"), 13)];
    let legend = legend.spacing(6).align_y(Center);
    ui.well(column![title, rows, legend].spacing(6))
        .width(Fill)
        .into()
}

fn time_row<'a>(ui: &Ui<'a>, time: &Time, place: usize) -> Element<'a> {
    let star = if time.helped {
        None
    } else {
        Some(ui.icon("star", 16, GOLD))
    };
    let cells = row![
        ui.aside(place, 15).width(22).align_x(Right),
        ui.text(time.time, 19).width(70).align_x(Right),
        container(star).width(16),
        ui.aside(time.date.to_string(), 14).width(Fill),
        link(ui, place, "review", t!("review"), Message::Review(time.id)),
        link(ui, place, "ghost", t!("race"), Message::Race(time.id)),
    ];
    cells.spacing(8).height(36).align_y(Center).into()
}

/// A small button in the row of `place`. In a narrow window it has only its icon.
fn link<'a>(
    ui: &Ui<'a>,
    place: usize,
    icon: &'static str,
    label: Phrase,
    message: Message,
) -> Element<'a> {
    let id = format!("{}-{place}", label.id());
    let mut content = row![ui.icon(icon, 16, ui.palette.accent)]
        .spacing(5)
        .align_y(Center);
    if !ui.is_narrow() {
        content = content.push(ui.text(label, 14).color(ui.palette.accent));
    }
    let content = container(content).padding([5, 12]);
    ui.pressable(id, content, Tone::Ghost, Some(message.into()))
        .into()
}
