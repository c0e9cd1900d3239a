//! The bar below the board: hint, shuffle, undo and the like.

use super::{Advice, Message, Play, status};
use crate::game::{Game, HINT_PRICE, SHUFFLE_PRICE};
use crate::i18n::{Phrase, t};
use crate::screens::{self, Element, Ui};
use crate::widgets::art::theme::surface;
use crate::widgets::{BAR_HEIGHT, Tone, is_narrow};
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Shrink, Size, padding};

/// In a narrow window the status line has a row of its own, above the tools.
const STATUS_HEIGHT: f32 = 40.0;

pub fn height(window: Size) -> f32 {
    BAR_HEIGHT
        + if is_narrow(window) {
            STATUS_HEIGHT
        } else {
            0.0
        }
}

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let tools: Vec<Element<'a>> = if play.game.presentation().skip(ui.shared.records()).is_some() {
        vec![ui.button_sized(
            "last",
            t!("lesson-skip"),
            Tone::Plain,
            play.when_allowed(Message::Skip),
            Shrink,
        )]
    } else {
        help(ui, play)
            .into_iter()
            .chain(history(ui, play).into_iter().flatten())
            .collect()
    };
    let status = status::view(ui, play);
    if !ui.is_narrow() {
        return ui.bar(row![status].extend(tools)).into();
    }
    let status = container(status)
        .padding(padding::top(6).left(12).right(12))
        .center_y(STATUS_HEIGHT);
    let tools = ui.bar(
        row![space::horizontal()]
            .extend(tools)
            .push(space::horizontal()),
    );
    column![
        status
            .width(Fill)
            .style(surface(ui.palette.panel, 0.0, None)),
        tools
    ]
    .into()
}

/// What a hint and a shuffle cost.
pub fn prices(game: Option<&Game>) -> [Phrase; 2] {
    match game.and_then(Game::hints_left) {
        Some(hints) => [t!("price-hints", count = hints), t!("price-life")],
        None => [HINT_PRICE, SHUFFLE_PRICE].map(|time| match game.and_then(Game::limit) {
            Some(_) => t!("price-seconds-lost", seconds = time.as_secs() as usize),
            None => t!("price-seconds", seconds = time.as_secs() as usize),
        }),
    }
}

fn help<'a>(ui: &Ui<'a>, play: &Play) -> [Element<'a>; 2] {
    let [hint_price, shuffle_price] = prices(Some(&play.game));
    let hint = if play.advice() == Some(Advice::Lost) && play.game.can_undo() {
        let go_back = play.when_allowed(Message::GoBack);
        tool(
            ui,
            "rewind",
            t!("rewind-short"),
            t!("price-help"),
            Tone::Primary,
            go_back,
        )
    } else {
        tool(
            ui,
            "hint",
            t!("hint"),
            hint_price,
            Tone::Plain,
            play.when_allowed(Message::Hint),
        )
    };
    let shuffle = play.when_allowed(Message::Shuffle);
    [
        hint,
        tool(
            ui,
            "shuffle",
            t!("shuffle"),
            shuffle_price,
            Tone::Plain,
            shuffle,
        ),
    ]
}

fn history<'a>(ui: &Ui<'a>, play: &Play) -> Option<[Element<'a>; 3]> {
    play.game.rules().allows_undo().then(|| {
        [
            ui.icon_button("tool-undo", "undo", play.when_allowed(Message::Undo)),
            ui.icon_button("tool-redo", "redo", play.when_allowed(Message::Redo)),
            ui.icon_button(
                "tool-restart",
                "restart",
                play.when_allowed(Message::Restart),
            ),
        ]
    })
}

/// A button that shows its price before it is used.
fn tool<'a>(
    ui: &Ui<'a>,
    icon: &'static str,
    label: Phrase,
    price: Phrase,
    tone: Tone,
    message: Option<screens::Message>,
) -> Element<'a> {
    let id = format!("tool-{}", label.id());
    let ink = ui.ink_on(tone, message.is_some());
    let quiet = if tone == Tone::Plain && message.is_some() {
        ui.palette.soft_ink
    } else {
        ink
    };
    let words = column![
        ui.text(label, 15).color(ink).line_height(1.1),
        ui.text(price, 12).color(quiet).line_height(1.1)
    ];
    let content = container(
        row![ui.icon(icon, 20, ink), words]
            .spacing(8)
            .align_y(Center),
    )
    .padding([0, 12])
    .center_y(41);
    ui.pressable(id, content, tone, message).into()
}
