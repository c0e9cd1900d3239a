//! The player's own shapes and puzzles: to play, edit, rename, duplicate and delete.

use super::editor::Editor;
use super::free_play::FreePlay;
use super::shared::{Dialog, Question};
use super::{Action, Element, Layers, Screen, Shared, Ui, go};
use crate::editor::Draft;
use crate::game::modes::{Imported, Puzzle};
use crate::game::shapes::Shape;
use crate::game::{NewGame, Ranking, Settings, names};
use crate::i18n::{Phrase, excerpt, t};
use crate::platform::own_boards;
use crate::widgets::board::preview;
use crate::widgets::{Key, Tone};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill};

const A_PAGE: usize = 6;

/// Each names a board by its id.
#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    Play(String),
    AskForName(Option<(String, String)>),
    Type(String),
    Rename,
    Duplicate(String),
    AskToDelete(String),
    Delete(String),
}

#[derive(Default)]
pub struct MyBoards {
    page: usize,
    /// An id, and the name typed so far.
    renaming: Option<(String, String)>,
}

impl MyBoards {
    pub fn open(shared: &mut Shared) -> Self {
        shared.shape_list.scan(&mut shared.effects);
        Self::default()
    }
}

fn find(shared: &Shared, id: &str) -> Option<Shape> {
    shared.shapes().iter().find(|shape| shape.id == id).cloned()
}

fn play(shape: Shape, shared: &mut Shared) -> Action {
    match shape.is_puzzle() {
        true if shape.layout.slots.is_empty() => {
            NewGame::written(Puzzle { id: shape.id }, shape.layout.board).into()
        }
        true => Imported { name: shape.title }
            .new_game(shape.layout, shared.settings())
            .into(),
        false => {
            let shift = shape.layout.board.shift();
            shared.change_settings(Settings {
                shape: Some(shape.id),
                shift,
                special: None,
                ..shared.settings().clone()
            });
            go(|_| FreePlay)
        }
    }
}

impl Screen for MyBoards {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let mut own: Vec<&Shape> = ui
            .shared
            .shapes()
            .iter()
            .filter(|shape| shape.title.is_some())
            .collect();
        own.sort_by_key(|shape| &shape.title);
        let pages = own.len().div_ceil(A_PAGE).max(1);
        let page = self.page.min(pages - 1);
        let heading = ui
            .heading(t!("my-boards"))
            .push(ui.pager(page, pages, |page| Message::ShowPage(page).into()));
        let body: Element<'a> = match own.is_empty() {
            true => center(
                column![
                    ui.icon("pencil", 64, ui.palette.edge),
                    ui.note(t!("my-boards-none")).size(16).align_x(Center),
                    ui.button_sized(
                        "pencil",
                        t!("editor"),
                        Tone::Primary,
                        Some(go(Editor::open).into()),
                        iced::Shrink
                    )
                ]
                .spacing(14)
                .align_x(Center),
            )
            .into(),
            false => column(
                own.iter()
                    .skip(page * A_PAGE)
                    .take(A_PAGE)
                    .map(|shape| entry(ui, shape)),
            )
            .spacing(6)
            .into(),
        };
        let mut layers = ui.page(heading, body);
        let answers = [Message::AskForName(None), Message::Rename].map(Into::into);
        layers.extend(self.renaming.as_ref().map(|(_, typed)| {
            ui.prompt(
                (t!("editor-rename"), t!("editor-name")),
                typed,
                |text| Message::Type(text).into(),
                answers,
            )
        }));
        layers
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::MyBoards(message) = message else {
            return None;
        };
        match message {
            Message::ShowPage(page) => self.page = page,
            Message::Play(id) => return Some(play(find(shared, &id)?, shared)),
            Message::AskForName(renaming) => self.renaming = renaming,
            Message::Type(text) => {
                self.renaming.as_mut().filter(|_| excerpt(&text) == text)?.1 = text.clone()
            }
            Message::Rename => {
                let (id, name) = self
                    .renaming
                    .take()
                    .filter(|(_, name)| !name.trim().is_empty())?;
                shared
                    .shape_list
                    .change(&mut shared.effects, move |folders| {
                        own_boards::rename(folders, &id, name.trim()).map(|()| None)
                    });
            }
            Message::Duplicate(id) => {
                let name = shared
                    .translator()
                    .translate(t!("my-boards-copy", name = find(shared, &id)?.title?));
                shared
                    .shape_list
                    .change(&mut shared.effects, move |folders| {
                        own_boards::duplicate(folders, &id, &name).map(|()| None)
                    });
            }
            Message::AskToDelete(id) => shared.notices.show(Dialog::Question(Question {
                title: t!("ask-delete-board"),
                lines: vec![t!(
                    "ask-delete-board-note",
                    name = find(shared, &id)?.title?
                )],
                no: t!("ask-keep"),
                yes: ("trash", t!("my-boards-delete")),
                if_yes: Message::Delete(id).into(),
            })),
            Message::Delete(id) => shared
                .shape_list
                .change(&mut shared.effects, move |folders| {
                    own_boards::delete(folders, &id).map(|()| None)
                }),
        }
        None
    }

    fn press_key(&mut self, key: Key, _: &mut Shared) -> Option<Action> {
        (key == Key::Escape && self.renaming.take().is_none()).then_some(Action::Back)
    }
}

fn entry<'a>(ui: &Ui<'a>, shape: &Shape) -> Element<'a> {
    let (id, title) = (|| shape.id.clone(), shape.title.clone().unwrap_or_default());
    let is_its_table = |ranking: &Ranking| ranking.shape().as_ref() == Some(&shape.id);
    let tables = ui
        .shared
        .records()
        .tables
        .iter()
        .filter(|table| is_its_table(&table.0));
    let best = tables
        .filter_map(|table| table.1.first())
        .map(|best| best.time)
        .min();
    let facts = Phrase::list([
        Some(if shape.is_puzzle() {
            t!("level-puzzle")
        } else {
            t!("my-boards-shape")
        }),
        (!ui.is_narrow()).then(|| names::size(shape.layout.board.size())),
        best.map(|best| t!("best-is", time = best)),
    ]);
    let draft = Draft {
        name: title.clone(),
        layout: shape.layout.clone(),
        source: Some(id()),
    };
    let button = |name: Phrase, icon: &'static str, message: super::Message| {
        let picture = container(ui.icon(icon, 20, ui.palette.ink)).center(38);
        ui.pressable(
            format!("{}-{}", name.id(), shape.id),
            picture,
            Tone::Plain,
            Some(message),
        )
    };
    let content = row![
        container(preview::silhouette(ui, &shape.layout, false))
            .width(if ui.is_narrow() { 44 } else { 80 })
            .height(52),
        column![
            ui.line(
                title.clone(),
                17,
                if ui.is_narrow() { 130.0 } else { 400.0 }
            ),
            ui.note(facts).size(13)
        ]
        .width(Fill),
        button(t!("play"), "play", Message::Play(id()).into()),
        button(
            t!("my-boards-edit"),
            "pencil",
            go(move |shared| Editor::open_on(draft.clone(), shared)).into()
        ),
        button(
            t!("editor-rename"),
            "text",
            Message::AskForName(Some((id(), title))).into()
        ),
        button(
            t!("my-boards-duplicate"),
            "copy",
            Message::Duplicate(id()).into()
        ),
        button(
            t!("my-boards-delete"),
            "trash",
            Message::AskToDelete(id()).into()
        ),
    ];
    ui.well(
        content
            .spacing(if ui.is_narrow() { 5 } else { 10 })
            .align_y(Center),
    )
    .padding([8, 10])
    .into()
}
