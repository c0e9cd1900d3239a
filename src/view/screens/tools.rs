//! The bar below the board: hint, shuffle, undo and the like.

use super::{names, status};
use crate::app::{Advice, Command, Message, Play};
use crate::view::ui::{Element, Ui};
use crate::view::widgets::Tone;
use crate::words::Phrase;
use iced::widget::{column, container, row};
use iced::{Center, Shrink};

fn when(is_allowed: bool, command: Command) -> Option<Message> {
    is_allowed.then_some(command.into())
}

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let bar = row![status::view(ui, play)];
    let bar = if play.game.is_lesson() {
        let skip = Some(Command::SkipLesson.into());
        bar.push(ui.button_sized("last", "lesson-skip", Tone::Plain, skip, Shrink))
    } else {
        bar.extend(help(ui, play)).extend(history(ui, play).into_iter().flatten())
    };
    ui.bar(bar).into()
}

fn help<'a>(ui: &Ui<'a>, play: &Play) -> [Element<'a>; 2] {
    let [hint_price, shuffle_price] = names::prices(Some(&play.game));
    let hint = if play.advice == Some(Advice::Lost) && play.allows_undo() {
        let rewind = Some(Command::Rewind.into());
        tool(ui, "rewind", "rewind-short", "price-help".into(), Tone::Primary, rewind)
    } else {
        tool(ui, "hint", "hint", hint_price, Tone::Plain, when(play.can_hint(), Command::Hint))
    };
    let shuffle = when(play.can_shuffle(), Command::Shuffle);
    [hint, tool(ui, "shuffle", "shuffle", shuffle_price, Tone::Plain, shuffle)]
}

fn history<'a>(ui: &Ui<'a>, play: &Play) -> Option<[Element<'a>; 3]> {
    let (round, is_open) = (&play.game.round, play.ending.is_none());
    let restart = when(is_open && round.has_started(), Command::Restart);
    play.allows_undo().then(|| {
        [
            ui.icon_button("tool-undo", "undo", when(is_open && round.can_undo(), Command::Undo)),
            ui.icon_button("tool-redo", "redo", when(is_open && round.can_redo(), Command::Redo)),
            ui.icon_button("tool-restart", "restart", restart),
        ]
    })
}

/// A button that shows its price before it is used.
fn tool<'a>(
    ui: &Ui<'a>,
    icon: &'static str,
    label: &'static str,
    price: Phrase,
    tone: Tone,
    message: Option<Message>,
) -> Element<'a> {
    let ink = ui.ink_on(tone, message.is_some());
    let quiet = if tone == Tone::Plain && message.is_some() { ui.palette.soft_ink } else { ink };
    let words = column![
        ui.text(label, 15).color(ink).line_height(1.1),
        ui.text(price, 12).color(quiet).line_height(1.1)
    ];
    let content = container(row![ui.icon(icon, 20, ink), words].spacing(8).align_y(Center))
        .padding([0, 12])
        .center_y(41);
    ui.pressable(format!("tool-{label}"), content, tone, message).into()
}
