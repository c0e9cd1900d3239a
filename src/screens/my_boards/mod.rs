//! The player's own shapes and puzzles: to add, find, play, edit, rename, duplicate and delete.

mod adding;
mod row;

use super::environment::Environment;
use super::paging::Paging;
use super::parts::Prompt;
use super::{
    Action, Context, Dialog, Elapsed, Element, Import, Layers, Parcel, Question, Route, Screen, Ui,
};
use crate::editor::Draft;
use crate::game::NewGame;
use crate::game::modes::{Imported, OwnPuzzle};
use crate::game::shapes::Shape;
use crate::i18n::{board_name, search_form, t};
use crate::outbox::{Effect, Request};
use crate::platform::picker::Wanted;
use crate::store::{BoardChange, Save};
use crate::widgets::{Key, Tone};
use adding::Adding;
use iced::widget::{center, column, space};
use iced::{Center, Shrink};

/// How many boards fit on a page. The field for searching takes the room of one.
const BOARDS_PER_PAGE: usize = 6;

/// What the screen's controls send. A board is named by its id, since two may have the same name.
#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    /// Carries the whole text of the field for searching.
    Search(String),
    /// Opens or closes the card that asks where to add boards from.
    ShowAdding(bool),
    AddFrom(Wanted),
    AddFromClipboard,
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
    search: String,
    adding: Adding,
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
            search: String::new(),
            adding: Adding::default(),
            renaming: None,
        }
    }

    /// A page of the boards that the search finds, and the buttons that turn it.
    fn list<'a>(&self, ui: &Ui<'a>, mut boards: Vec<&Shape>) -> Element<'a> {
        let is_searchable = boards.len() > BOARDS_PER_PAGE || !self.search.is_empty();
        let words = search_form(&self.search);
        if !words.is_empty() {
            boards.retain(|board| has_all_words(board, &words));
        }
        let per_page = BOARDS_PER_PAGE - usize::from(is_searchable);
        let paging = Paging::new(boards.len(), per_page, self.page);
        let mut list = column![].spacing(6);
        if is_searchable {
            list = list.push(self.search_row(ui, paging));
        }
        // The keyboard starts on a board, since in the field Ctrl+V could not add any.
        let first_button = ui.controls.borrow().len();
        for board in paging.indices().filter_map(|index| boards.get(index)) {
            list = list.push(row::view(ui, board));
        }
        ui.start_keyboard_at(first_button);
        if boards.is_empty() {
            list = list.push(center(ui.note(t!("my-boards-not-found")).size(16)));
        }
        list.into()
    }

    fn search_row<'a>(&self, ui: &Ui<'a>, paging: Paging) -> Element<'a> {
        // A view can have only one text field.
        let field = if self.renaming.is_some() {
            space::horizontal().into()
        } else {
            let on_input = |text| Message::Search(text).into();
            ui.text_field(
                t!("my-boards-search"),
                &self.search,
                on_input,
                Message::ShowPage(0).into(),
            )
        };
        let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
        iced::widget::row![field, pager]
            .spacing(10)
            .height(46)
            .align_y(Center)
            .into()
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
        // Only the player's boards have a title.
        let boards: Vec<&Shape> = ui
            .shapes()
            .iter()
            .filter(|shape| shape.title.is_some())
            .collect();
        let add = Message::ShowAdding(true).into();
        let add = ui.shrinking_button("plus", t!("my-boards-add"), Tone::Plain, add);
        let heading = ui.heading_of_own_things(false, Some(add));
        let body = if boards.is_empty() {
            invitation(ui)
        } else {
            self.list(ui, boards)
        };
        let mut layers = ui.page(heading, body);
        if self.adding.is_asking {
            layers.push(adding::card(ui));
        }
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
            Message::Search(text) => {
                self.search = board_name(&text);
                self.page = 0;
            }
            Message::ShowAdding(is_asking) => self.adding.is_asking = is_asking,
            Message::AddFrom(wanted) => self.adding.ask_system(Effect::Pick(wanted), cx),
            Message::AddFromClipboard => self.adding.ask_system(Effect::Paste, cx),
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
        if self.renaming.is_some() || self.adding.is_asking {
            self.renaming = None;
            self.adding.is_asking = false;
            return None;
        }
        Some(Action::Back)
    }

    fn advance(&mut self, _elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        self.adding.collect(cx);
        None
    }

    fn receive(&mut self, parcel: Parcel, cx: &mut Context<'_>) -> Option<Action> {
        if let Parcel::Boards(collection) = parcel {
            adding::add(*collection, cx);
        }
        None
    }

    fn open_import(&mut self, import: &Import, cx: &mut Context<'_>) -> bool {
        self.adding.read(import, cx)
    }

    fn explain_missing_picker(&self, env: &Environment) -> Option<Dialog> {
        let folder = env.store.folders.shapes().display().to_string();
        Some(Dialog::Notice {
            title: t!("no-picker"),
            lines: vec![t!("no-picker-boards", folder = folder)],
        })
    }
}

/// Whether a board's name has each of `words`, which are in their form for searching.
fn has_all_words(board: &Shape, words: &str) -> bool {
    let name = search_form(board.title.as_deref().unwrap_or_default());
    words.split_whitespace().all(|word| name.contains(word))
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
        let mode = OwnPuzzle {
            id: board.id.clone(),
        };
        return NewGame::proved(mode, layout.board, board.proof.clone()).into();
    }
    // Slots are dealt afresh for each game, so its times could not be compared.
    let mode = Imported {
        name: board.title.clone(),
    };
    mode.new_game(layout, cx.profile.settings(), cx.world().most_kinds())
        .into()
}

fn edit(board: &Shape) -> Action {
    let draft = Draft {
        name: name_of(board),
        layout: board.layout.clone(),
        proof: board.proof.clone(),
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
