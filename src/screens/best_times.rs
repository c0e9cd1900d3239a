//! The tables of best times: the top ten of each level, and of each sort of board in Free play.
//! A household's members stand in them together.

use super::paging::Paging;
use super::replay_loader::ReplayLoader;
use super::{Action, Context, Elapsed, Element, Layers, Route, Screen, Ui, World, portraits};
use crate::game::modes::Race;
use crate::game::{Ghost, Ranking, Time, names};
use crate::i18n::{Phrase, t};
use crate::outbox::Request;
use crate::profile::Profile;
use crate::store::ProfileId;
use crate::widgets::art::theme::GOLD;
use crate::widgets::{FIELDS_WIDTH, Mood, Tone, neighbours};
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill, Right};
use std::collections::BTreeMap;
use strum::VariantArray;

const TABLES_A_PAGE: usize = 8;
const ROWS_SHOWN: usize = 10;
/// The room for a table's name in the list.
const NAME_WIDTH: f32 = 204.0;

#[derive(Debug, Clone)]
pub enum Message {
    /// Shows the table with this index among those that are listed.
    ShowTable(usize),
    Filter(Filter),
    /// Opens the review of a profile's game with this id.
    Review(ProfileId, u64),
    /// Starts a race against that game.
    Race(ProfileId, u64),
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
    Packs,
}

/// The times of all members for one ranking, the quickest first.
struct Table<'a> {
    ranking: &'a Ranking,
    rows: Vec<(&'a Profile, &'a Time)>,
}

impl Table<'_> {
    /// The indices of the rows that are shown. Each member's best is among them, however slow.
    fn shown(&self) -> Vec<usize> {
        let is_members_best = |index: usize| {
            let (member, _) = self.rows[index];
            self.rows[..index]
                .iter()
                .all(|(other, _)| other.id() != member.id())
        };
        let mut indices: Vec<usize> = (0..self.rows.len()).collect();
        indices.sort_by_key(|&index| !is_members_best(index));
        indices.truncate(ROWS_SHOWN);
        indices.sort_unstable();
        indices
    }
}

impl Filter {
    fn name(self) -> Phrase {
        match self {
            Self::All => t!("best-all"),
            Self::Journey => t!("mode-journey"),
            Self::EarlierLevels => t!("level-earlier"),
            Self::FreePlay => t!("mode-free"),
            Self::OwnPuzzles => t!("my-boards"),
            Self::Packs => t!("packs"),
        }
    }

    fn of(ranking: &Ranking) -> Self {
        match ranking {
            Ranking::Level(_) => Self::Journey,
            Ranking::EarlierLevel(_) => Self::EarlierLevels,
            Ranking::Free(_) => Self::FreePlay,
            Ranking::Puzzle(_) => Self::OwnPuzzles,
            Ranking::InPack(_) => Self::Packs,
        }
    }

    fn lets_pass(self, ranking: &Ranking) -> bool {
        self == Self::All || self == Self::of(ranking)
    }

    fn tables(self, world: World<'_>) -> Vec<Table<'_>> {
        let mut by_ranking = BTreeMap::<&Ranking, Vec<_>>::new();
        for member in world.members() {
            for (ranking, times) in &member.records().tables {
                if self.lets_pass(ranking) {
                    by_ranking
                        .entry(ranking)
                        .or_default()
                        .extend(times.iter().map(|time| (member, time)));
                }
            }
        }
        let mut tables = Vec::new();
        for (ranking, mut rows) in by_ranking {
            rows.sort_by_key(|(_, row)| row.time);
            tables.push(Table { ranking, rows });
        }
        tables
    }

    /// The field that steps through those filters that let a table pass.
    fn stepper<'a>(self, ui: &Ui<'a>) -> Element<'a> {
        let mut filters = Self::VARIANTS.to_vec();
        let tables = Self::All.tables(ui.world);
        filters.retain(|filter| tables.iter().any(|table| filter.lets_pass(table.ranking)));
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
    /// Whose replay is being read, if that is for a race and not for a review.
    rival: Option<ProfileId>,
}

impl BestTimes {
    /// Opens on the table of `ranking` if it has one, and else on the first.
    pub fn open(ranking: Option<&Ranking>, cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanPacks);
        let tables = Filter::All.tables(cx.world());
        let table = tables
            .iter()
            .position(|table| Some(table.ranking) == ranking);
        Self {
            filter: Filter::All,
            table: table.unwrap_or(0),
            replay: ReplayLoader::default(),
            rival: None,
        }
    }
}

impl Screen for BestTimes {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let mut heading = ui.heading(t!("best-times"));
        let tables = self.filter.tables(ui.world);
        let shown = self.table.min(tables.len().saturating_sub(1));
        let Some(shown_table) = tables.get(shown) else {
            return ui.page(heading, no_times(ui));
        };
        if ui.is_narrow() {
            heading = heading.push(ui.pager(shown, tables.len(), |table| {
                Message::ShowTable(table).into()
            }));
            let body = column![self.filter.stepper(ui), table(ui, shown_table)];
            return ui.page(heading, body.spacing(6));
        }
        heading = heading.push(container(self.filter.stepper(ui)).width(FIELDS_WIDTH));
        // The list is built before the table, so that the keyboard starts there.
        let body = row![table_list(ui, &tables, shown), table(ui, shown_table)];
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
            Message::Review(member, game_id) => {
                self.rival = None;
                self.replay.load_of(member, game_id, cx);
            }
            Message::Race(member, game_id) => {
                self.rival = Some(member);
                self.replay.load_of(member, game_id, cx);
            }
        }
        None
    }

    fn advance(&mut self, _elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        let game = self.replay.collect(cx.outbox)?;
        if let Some(rival) = self.rival {
            let mut ghost = Ghost::new(None, game);
            if rival != cx.profile.id() {
                ghost.name = Some(cx.world().name_of(cx.household.profile(rival, cx.profile)?));
                ghost.is_housemate = true;
            }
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
fn table_list<'a>(ui: &Ui<'a>, tables: &[Table<'_>], shown: usize) -> Element<'a> {
    let paging = Paging::new(tables.len(), TABLES_A_PAGE, shown / TABLES_A_PAGE);
    let mut list = column![].spacing(5).width(280).align_x(Center);
    for index in paging.indices() {
        let Some(table) = tables.get(index) else {
            break;
        };
        let tone = if index == shown {
            Tone::Primary
        } else {
            Tone::Plain
        };
        let content = list_entry(ui, table, tone);
        let show = Some(Message::ShowTable(index).into());
        list = list.push(ui.pressable(format!("table-{index}"), content, tone, show));
    }
    let pager = paging.buttons(ui, |page| Message::ShowTable(page * TABLES_A_PAGE).into());
    list.push(space::vertical()).push(pager).into()
}

/// A table's name and its best time, for a button of this tone.
fn list_entry<'a>(ui: &Ui<'a>, table: &Table<'_>, tone: Tone) -> Element<'a> {
    let ink = ui.ink_on(tone, true);
    let line = |words: Phrase, size| {
        ui.line(words, size, NAME_WIDTH)
            .color(ink)
            .line_height(1.15)
    };
    let name = names::ranking(table.ranking, ui.shapes(), ui.env().packs.all());
    let name = column![line(name.title, 16), line(name.detail, 12)];
    let name = container(name).width(Fill).clip(true);
    let best = table
        .rows
        .first()
        .map(|(_, best)| line(best.time.into(), 16));
    let content = row![name, best].spacing(8).align_y(Center);
    container(content).padding([0, 12]).center_y(44).into()
}

fn table<'a>(ui: &Ui<'a>, table: &Table<'_>) -> Element<'a> {
    let name = names::ranking(table.ranking, ui.shapes(), ui.env().packs.all());
    let title = column![ui.text(name.title, 19), ui.aside(name.detail, 13)];
    let mut rows = column![].height(Fill);
    for index in table.shown() {
        let (member, time) = table.rows[index];
        rows = rows.push(time_row(ui, member, time, index + 1));
    }
    let legend = row![ui.icon("star", 14, GOLD), ui.aside(t!("best-no-help"), 13)];
    let legend = legend.spacing(6).align_y(Center);
    ui.well(column![title, rows, legend].spacing(6))
        .width(Fill)
        .into()
}

fn time_row<'a>(ui: &Ui<'a>, member: &Profile, time: &Time, place: usize) -> Element<'a> {
    let star = if time.helped {
        None
    } else {
        Some(ui.icon("star", 16, GOLD))
    };
    let cells = row![
        ui.aside(place, 15).width(22).align_x(Right),
        ui.text(time.time, 19).width(70).align_x(Right),
        container(star).width(16),
        who_and_when(ui, member, time),
        link(
            ui,
            place,
            "review",
            t!("review"),
            Message::Review(member.id(), time.id)
        ),
        link(
            ui,
            place,
            "ghost",
            t!("race"),
            Message::Race(member.id(), time.id)
        ),
    ];
    cells.spacing(8).height(36).align_y(Center).into()
}

/// A row's date, and in a household the member whose time it is.
fn who_and_when<'a>(ui: &Ui<'a>, member: &Profile, time: &Time) -> Element<'a> {
    let date = time.date.to_string();
    if !ui.world.household.is_shared() {
        return ui.aside(date, 14).width(Fill).into();
    }
    let portrait = ui.picture(portraits::of_profile(member, Mood::Calm), 28, 28);
    let name = ui.line(ui.world.name_of(member), 14, 90.0).line_height(1.1);
    let words = column![name, ui.aside(date, 11).line_height(1.1).on_one_line()];
    row![portrait, words]
        .spacing(6)
        .align_y(Center)
        .width(Fill)
        .into()
}

/// A small button in the row of `place`. Where room is short, it has only its icon.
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
    if !ui.is_narrow() && !ui.world.household.is_shared() {
        content = content.push(ui.text(label, 14).color(ui.palette.accent));
    }
    let content = container(content).padding([5, 12]);
    ui.pressable(id, content, Tone::Ghost, Some(message.into()))
        .into()
}
