//! The player's own shapes and puzzles: to play, edit, rename, duplicate and delete.

use super::paging::Paging;
use super::parts::Prompt;
use super::{Action, Context, Element, Layers, Parcel, Question, Route, Screen, Ui};
use crate::editor::Draft;
use crate::game::modes::{Imported, Puzzle};
use crate::game::shapes::Shape;
use crate::game::{NewGame, Records, names};
use crate::i18n::{Phrase, board_name, t};
use crate::outbox::Request;
use crate::store::{BoardChange, Save};
use crate::widgets::board::preview;
use crate::widgets::{Key, Tone};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill, Shrink};
use std::time::Duration;

const BOARDS_PER_PAGE: usize = 6;

/// What the screen's controls send. A board is named by its id, since two may have the same name.
#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    Play(String),
    Edit(String),
    /// Opens the card that asks for a board's new name.
    AskForName(String),
    /// Carries the whole text of that card's field.
    Type(String),
    /// Gives the board the name that has been typed.
    Rename,
    CancelRename,
    Duplicate(String),
    AskToDelete(String),
    Delete(String),
}

/// The screen that lists the player's boards.
pub struct MyBoards {
    page: usize,
    renaming: Option<Renaming>,
}

/// A board whose new name is being typed.
struct Renaming {
    id: String,
    typed: String,
}

impl MyBoards {
    pub fn open(cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanOwnBoards);
        Self {
            page: 0,
            renaming: None,
        }
    }

    /// Closes the card, and saves the name as it was typed. A blank one leaves the old name.
    fn rename(&mut self, cx: &mut Context<'_>) {
        let Some(Renaming { id, typed }) = self.renaming.take() else {
            return;
        };
        let name = typed.trim().to_owned();
        if !name.is_empty() {
            cx.outbox
                .save(Save::Board(BoardChange::Rename { id, name }));
        }
    }
}

impl Screen for MyBoards {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let boards = own_boards_by_name(ui.shapes());
        let paging = Paging::new(boards.len(), BOARDS_PER_PAGE, self.page);
        let heading = ui.heading(t!("my-boards"));
        let heading = heading.push(paging.buttons(ui, |page| Message::ShowPage(page).into()));
        let body = if boards.is_empty() {
            invitation(ui)
        } else {
            let on_page = paging.indices().filter_map(|index| boards.get(index));
            column(on_page.map(|board| board_row(ui, board)))
                .spacing(6)
                .into()
        };
        let mut layers = ui.page(heading, body);
        if let Some(renaming) = &self.renaming {
            layers.push(name_prompt(ui, &renaming.typed));
        }
        layers
    }

    /// A message about a board that has gone from the list does nothing.
    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::MyBoards(message) = message else {
            return None;
        };
        let boards = &cx.env.shapes;
        match message {
            Message::ShowPage(page) => self.page = page,
            Message::Play(id) => return Some(play(boards.find(&id)?, cx)),
            Message::Edit(id) => return Some(edit(boards.find(&id)?)),
            Message::AskForName(id) => {
                let typed = name_of(boards.find(&id)?);
                self.renaming = Some(Renaming { id, typed });
            }
            Message::Type(text) => {
                if let Some(renaming) = &mut self.renaming {
                    renaming.typed = board_name(&text);
                }
            }
            Message::Rename => self.rename(cx),
            Message::CancelRename => self.renaming = None,
            Message::Duplicate(id) => duplicate(boards.find(&id)?, cx),
            Message::AskToDelete(id) => return Some(ask_to_delete(boards.find(&id)?)),
            Message::Delete(id) => cx.outbox.save(Save::Board(BoardChange::Delete { id })),
        }
        None
    }

    fn press_key(&mut self, key: Key, _cx: &mut Context<'_>) -> Option<Action> {
        if key != Key::Escape {
            return None;
        }
        if self.renaming.is_some() {
            self.renaming = None;
            return None;
        }
        Some(Action::Back)
    }
}

fn own_boards_by_name(shapes: &[Shape]) -> Vec<&Shape> {
    // Only the player's boards have a title.
    let mut boards: Vec<&Shape> = shapes
        .iter()
        .filter(|shape| shape.title.is_some())
        .collect();
    boards.sort_by_key(|board| &board.title);
    boards
}

fn name_of(board: &Shape) -> String {
    board.title.clone().unwrap_or_default()
}

/// Starts a puzzle at once. A shape is chosen for Free play, whose menu then opens.
fn play(board: &Shape, cx: &mut Context<'_>) -> Action {
    if !board.is_puzzle() {
        cx.change_settings(|settings| {
            settings.shape = Some(board.id.clone());
            settings.shift = board.layout.board.shift();
            settings.special = None;
        });
        return Action::Go(Route::FreePlay);
    }
    let layout = board.layout.clone();
    if layout.slots.is_empty() {
        let mode = Puzzle {
            id: board.id.clone(),
        };
        return NewGame::written(mode, layout.board).into();
    }
    // Slots are dealt afresh for each game, so its times could not be compared.
    let mode = Imported {
        name: board.title.clone(),
    };
    mode.new_game(layout, cx.profile.settings()).into()
}

fn edit(board: &Shape) -> Action {
    let draft = Draft {
        name: name_of(board),
        layout: board.layout.clone(),
        source: Some(board.id.clone()),
    };
    Action::GoWith(Route::Editor, Parcel::Draft(Box::new(draft)))
}

fn duplicate(board: &Shape, cx: &mut Context<'_>) {
    let id = board.id.clone();
    let name = cx
        .env
        .translator
        .translate(t!("my-boards-copy", name = name_of(board)));
    cx.outbox
        .save(Save::Board(BoardChange::Duplicate { id, name }));
}

fn ask_to_delete(board: &Shape) -> Action {
    Action::from(Question {
        title: t!("ask-delete-board"),
        lines: vec![t!("ask-delete-board-note", name = name_of(board))],
        no: t!("ask-keep"),
        if_no: None,
        yes: t!("my-boards-delete"),
        yes_icon: "trash",
        if_yes: Message::Delete(board.id.clone()).into(),
    })
}

/// What stands in for an empty list: a note, and the way to the editor.
fn invitation<'a>(ui: &Ui<'a>) -> Element<'a> {
    let icon = ui.icon("pencil", 64, ui.palette.edge);
    let note = ui.note(t!("my-boards-none")).size(16).align_x(Center);
    let open_editor = Some(Action::Go(Route::Editor).into());
    let button = ui.button_sized("pencil", t!("editor"), Tone::Primary, open_editor, Shrink);
    center(column![icon, note, button].spacing(14).align_x(Center)).into()
}

fn name_prompt<'a>(ui: &Ui<'a>, typed: &str) -> Element<'a> {
    ui.prompt(Prompt {
        title: t!("editor-rename"),
        label: t!("editor-name"),
        typed,
        on_input: |text| Message::Type(text).into(),
        on_cancel: Message::CancelRename.into(),
        on_done: Message::Rename.into(),
    })
}

/// One board in the list: its picture, its name and its buttons.
fn board_row<'a>(ui: &Ui<'a>, board: &Shape) -> Element<'a> {
    let picture_width = if ui.is_narrow() { 44 } else { 80 };
    let name_width = if ui.is_narrow() { 130.0 } else { 400.0 };
    let spacing = if ui.is_narrow() { 5 } else { 10 };

    let picture = preview::silhouette(ui, &board.layout, false);
    let name = ui.line(name_of(board), 17, name_width);
    let facts = ui.note(facts(ui, board)).size(13);
    let button = |label: Phrase, icon, message: fn(String) -> Message| {
        let control_id = format!("{}-{}", label.id(), board.id);
        let icon = container(ui.icon(icon, 20, ui.palette.ink)).center(38);
        let message = message(board.id.clone());
        ui.pressable(control_id, icon, Tone::Plain, Some(message.into()))
    };
    let content = row![
        container(picture).width(picture_width).height(52),
        column![name, facts].width(Fill),
        button(t!("play"), "play", Message::Play),
        button(t!("my-boards-edit"), "pencil", Message::Edit),
        button(t!("editor-rename"), "text", Message::AskForName),
        button(t!("my-boards-duplicate"), "copy", Message::Duplicate),
        button(t!("my-boards-delete"), "trash", Message::AskToDelete),
    ];
    ui.well(content.spacing(spacing).align_y(Center))
        .padding([8, 10])
        .into()
}

/// The line under a board's name: what sort it is, its size if there is room, and its best time.
fn facts(ui: &Ui<'_>, board: &Shape) -> Phrase {
    let sort = if board.is_puzzle() {
        t!("level-puzzle")
    } else {
        t!("my-boards-shape")
    };
    let size = if ui.is_narrow() {
        None
    } else {
        Some(names::size(board.layout.board.size()))
    };
    let best = best_time(ui.records(), &board.id).map(|time| t!("best-is", time = time));
    Phrase::list([Some(sort), size, best])
}

/// The best time in any of a board's tables. A shape has one for each setup that it was played with.
fn best_time(records: &Records, id: &str) -> Option<Duration> {
    records
        .tables
        .iter()
        .filter(|(ranking, _)| ranking.shape().as_deref() == Some(id))
        .filter_map(|(_, times)| times.first())
        .map(|best| best.time)
        .min()
}
