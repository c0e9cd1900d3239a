//! What stands in for the lobby on the way in, and when the player is not let in or cannot stay.

use crate::i18n::t;
use crate::net::Stage;
use crate::player::PlayerId;
use crate::screens::versus::{rooms, seats};
use crate::screens::{Layers, Ui};
use crate::versus::Driver;
use crate::widgets::{Mood, Tone};
use iced::Center;
use iced::widget::column;

pub fn view<'a>(ui: &Ui<'a>, stage: Stage) -> Layers<'a> {
    let (title, words) = match stage {
        Stage::Ended(failure) => (failure.title(), failure.advice()),
        Stage::Knocking => (t!("room-knocking"), t!("room-knocking-note")),
        _ => (t!("room-connecting"), t!("room-connecting-note")),
    };
    let has_ended = matches!(stage, Stage::Ended(_));
    // A card of another name is read aloud afresh.
    let name = if has_ended {
        "room-ended"
    } else {
        "room-waiting"
    };
    let card = ui.modal(name, 440, false, || {
        let mood = if has_ended { Mood::Upset } else { Mood::Calm };
        let label = if has_ended { t!("ok") } else { t!("cancel") };
        column![
            ui.picture(
                seats::portrait_of(ui.world, Driver::Person(PlayerId::FIRST), mood),
                110,
                110
            ),
            ui.text(title, 24).align_x(Center),
            ui.text(words, 16).align_x(Center),
            ui.button("back", label, Tone::Primary, rooms::Message::Leave),
        ]
        .spacing(14)
        .align_x(Center)
        .into()
    });
    vec![ui.backdrop(), card]
}
