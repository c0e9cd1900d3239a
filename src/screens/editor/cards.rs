//! The cards that come up over the editor.

use super::{Editor, Message, faces, palette};
use crate::editor::Draft;
use crate::game::modes::race;
use crate::i18n::{Phrase, t};
use crate::platform::picker::Wanted;
use crate::screens::parts::Prompt;
use crate::screens::{self, Action, Element, Route, Ui};
use crate::widgets::Tone;
use iced::widget::{column, row};
use iced::{Fill, Shrink};

/// A card over the editor.
#[derive(Debug, Clone)]
pub enum EditorCard {
    /// Lists what a new draft can start from.
    New,
    /// Lists the ways to save the draft.
    Save,
    /// Holds the board's settings, for which a narrow window has no room beside the board.
    Rules,
    /// Shows every face that the tile brush can have.
    Faces,
    /// Asks for the draft's name, and holds what has been typed.
    Name(String),
    /// Asks for a word to make a shape of, and holds what has been typed.
    Word(String),
}

impl EditorCard {
    /// The message that brings this card up.
    pub(super) fn show(self) -> screens::Message {
        Message::Show(Some(self)).into()
    }
}

pub fn view<'a>(ui: &Ui<'a>, editor: &Editor, card: &EditorCard) -> Element<'a> {
    match card {
        EditorCard::New => framed(ui, "new", t!("editor-start-from"), || starting_points(ui)),
        EditorCard::Save => framed(ui, "save", t!("editor-save"), || ways_to_save(ui, editor)),
        EditorCard::Rules => framed(ui, "rules", t!("end-board"), || palette::rules(ui).into()),
        EditorCard::Faces => framed(ui, "faces", t!("editor-faces"), || faces::grid(ui, editor)),
        EditorCard::Name(typed) => prompt(ui, t!("editor-rename"), t!("editor-name"), typed),
        EditorCard::Word(typed) => prompt(ui, t!("editor-from-word"), t!("editor-word"), typed),
    }
}

/// A card with a title and a button that closes it.
fn framed<'a>(
    ui: &Ui<'a>,
    name: &'static str,
    title: Phrase,
    body: impl FnOnce() -> Element<'a>,
) -> Element<'a> {
    ui.modal(name, 460, true, || {
        // The body is made first, so that the keyboard starts there and not on the way out.
        let body = body();
        let on_close = Some(Message::Show(None).into());
        let close = ui.button_sized("back", t!("help-back"), Tone::Plain, on_close, Shrink);
        let heading = row![ui.text(title, 24).width(Fill), close];
        column![heading, body].spacing(14).into()
    })
}

fn prompt<'a>(ui: &Ui<'a>, title: Phrase, label: Phrase, typed: &str) -> Element<'a> {
    ui.prompt(Prompt {
        title,
        label,
        typed,
        on_input: |text| Message::Type(text).into(),
        on_cancel: Message::Show(None).into(),
        on_done: Message::Submit.into(),
    })
}

fn starting_points<'a>(ui: &Ui<'a>) -> Element<'a> {
    let start_from = |draft| Message::StartFrom(Box::new(draft));
    let from_game = draft_of_latest_game(ui).map(|draft| start_from(draft).into());
    let from_word = EditorCard::Word(String::new()).show();
    let plain = Tone::Plain;
    column![
        ui.button(
            "plus",
            t!("editor-from-blank"),
            plain,
            start_from(Draft::blank())
        ),
        ui.button(
            "heart",
            t!("editor-from-shape"),
            plain,
            Action::Push(Route::ShapesForEditor)
        ),
        ui.button(
            "folder",
            t!("editor-from-file"),
            plain,
            Message::Pick(Wanted::Board)
        ),
        ui.button("copy", t!("editor-from-clipboard"), plain, Message::Paste),
        ui.button_sized("play", t!("editor-from-game"), plain, from_game, Fill),
        ui.button(
            "picture",
            t!("editor-from-picture"),
            plain,
            Message::Pick(Wanted::Picture)
        ),
        ui.button("text", t!("editor-from-word"), plain, from_word),
    ]
    .spacing(8)
    .into()
}

/// The position of the game that was played last, unless its board is cleared or hidden.
fn draft_of_latest_game(ui: &Ui<'_>) -> Option<Draft> {
    let (_, saved) = ui.profile().latest_game()?;
    let board = saved.game.board();
    if board.is_won() || race::is_under_cover(&saved.game) {
        return None;
    }
    Some(Draft::unnamed(board.clone().into()))
}

fn ways_to_save<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    let draft = ui.profile().draft();
    let is_proved = editor.proof().is_some();
    let needing_proof = |icon: &'static str, label: Phrase, tone: Tone, message: Message| {
        ui.button_sized(icon, label, tone, is_proved.then_some(message.into()), Fill)
    };
    let save_shape = Message::Save { as_shape: true };
    let save_puzzle = Message::Save { as_shape: false };
    let note = if is_proved {
        t!("editor-save-note")
    } else {
        t!("editor-save-unproved")
    };
    let mut ways = column![
        needing_proof("heart", t!("editor-save-shape"), Tone::Plain, save_shape),
        needing_proof("save", t!("editor-save-puzzle"), Tone::Primary, save_puzzle),
        ui.note(note).size(13),
    ];
    if !draft.layout.slots.is_empty() {
        ways = ways.push(needing_proof(
            "grid",
            t!("editor-fill-in"),
            Tone::Plain,
            Message::FillIn,
        ));
    }
    let copy = ui.button(
        "copy",
        t!("help-copy"),
        Tone::Plain,
        Action::Copy(draft.text().into()),
    );
    ways.push(copy).spacing(8).into()
}
