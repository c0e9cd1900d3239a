//! What comes up over the editor.

use super::{Editor, Message, palette};
use crate::editor::Draft;
use crate::i18n::{Phrase, t};
use crate::platform::picker::Wanted;
use crate::rules::Board;
use crate::screens::my_boards::MyBoards;
use crate::screens::shapes::ShapePicker;
use crate::screens::{Action, Element, Ui, push};
use crate::widgets::Tone;
use iced::widget::{column, row};
use iced::{Fill, Shrink};

#[derive(Debug, Clone)]
pub enum Card {
    New,
    Save,
    /// In a narrow window, which has no room for them beside the board.
    Rules,
    /// With what has been typed.
    Name(String),
    Word(String),
}

pub fn view<'a>(ui: &Ui<'a>, editor: &Editor, card: &Card) -> Element<'a> {
    let answers = [Message::Show(None), Message::Submit].map(Into::into);
    let on_input = |text| Message::Type(text).into();
    let framed = |name, title: Phrase, body: &dyn Fn() -> Element<'a>| {
        ui.modal(name, 460, true, || {
            let body = body();
            let close = ui.button_sized(
                "back",
                t!("help-back"),
                Tone::Plain,
                Some(Message::Show(None).into()),
                Shrink,
            );
            column![row![ui.text(title, 24).width(Fill), close], body]
                .spacing(14)
                .into()
        })
    };
    match card {
        Card::Name(typed) => ui.prompt(
            (t!("editor-rename"), t!("editor-name")),
            typed,
            on_input,
            answers,
        ),
        Card::Word(typed) => ui.prompt(
            (t!("editor-from-word"), t!("editor-word")),
            typed,
            on_input,
            answers,
        ),
        Card::New => framed("new", t!("editor-start-from"), &|| sources(ui)),
        Card::Save => framed("save", t!("editor-save"), &|| saving(ui, editor)),
        Card::Rules => framed("rules", t!("end-board"), &|| palette::rules(ui).into()),
    }
}

fn sources<'a>(ui: &Ui<'a>) -> Element<'a> {
    let start = |draft: Draft| Some(Message::StartFrom(draft.into()).into());
    let in_play = ui
        .shared
        .progress
        .latest()
        .map(|(_, saved)| saved.game.board())
        .filter(|board| !board.is_won());
    let button =
        |icon, label: Phrase, message| ui.button_sized(icon, label, Tone::Plain, message, Fill);
    column![
        button("plus", t!("editor-from-blank"), start(Draft::blank())),
        button(
            "heart",
            t!("editor-from-shape"),
            Some(push(ShapePicker::for_editor).into())
        ),
        button(
            "folder",
            t!("editor-from-file"),
            Some(Message::Pick(Wanted::Board).into())
        ),
        button(
            "copy",
            t!("editor-from-clipboard"),
            Some(Message::Paste.into())
        ),
        button(
            "play",
            t!("editor-from-game"),
            in_play.and_then(|board| start(Draft::unnamed(Board::clone(board).into())))
        ),
        button(
            "picture",
            t!("editor-from-picture"),
            Some(Message::Pick(Wanted::Picture).into())
        ),
        button(
            "text",
            t!("editor-from-word"),
            Some(Message::Show(Some(Card::Word(String::new()))).into())
        ),
    ]
    .spacing(8)
    .into()
}

fn saving<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    let draft = ui.shared.drafts.now();
    let if_proved = |message: Message| editor.proof().map(|_| message.into());
    let (has_slots, button) = (
        !draft.layout.slots.is_empty(),
        |icon, label: Phrase, message| ui.button_sized(icon, label, Tone::Plain, message, Fill),
    );
    column![
        button(
            "heart",
            t!("editor-save-shape"),
            if_proved(Message::Save { as_shape: true })
        ),
        ui.button_sized(
            "save",
            t!("editor-save-puzzle"),
            Tone::Primary,
            if_proved(Message::Save { as_shape: false }),
            Fill
        ),
        ui.note(if editor.proof().is_some() {
            t!("editor-save-note")
        } else {
            t!("editor-save-unproved")
        })
        .size(13),
        has_slots.then(|| button("grid", t!("editor-fill-in"), if_proved(Message::FillIn))),
        button(
            "copy",
            t!("help-copy"),
            Some(Action::Copy(draft.text().into()).into())
        ),
        button("folder", t!("my-boards"), Some(push(MyBoards::open).into())),
    ]
    .spacing(8)
    .into()
}
