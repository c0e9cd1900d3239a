//! The bar below the board: hint, shuffle, undo and the like.

use super::{Advice, Message, Play, status};
use crate::i18n::{Phrase, t};
use crate::screens::help::PriceTags;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::surface;
use crate::widgets::{BAR_HEIGHT, Tone, is_narrow};
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Shrink, Size, padding};

/// In a narrow window the status line has a row of its own, above the tools.
const STATUS_HEIGHT: f32 = 40.0;

/// The height of the bar, with its status line.
pub fn height(window: Size) -> f32 {
    if is_narrow(window) {
        BAR_HEIGHT + STATUS_HEIGHT
    } else {
        BAR_HEIGHT
    }
}

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let buttons = buttons(ui, play);
    let status = status::view(ui, play);
    if !ui.is_narrow() {
        return ui.bar(row![status].extend(buttons)).into();
    }
    let status_row = container(status)
        .padding(padding::top(6).left(12).right(12))
        .center_y(STATUS_HEIGHT)
        .width(Fill)
        .style(surface(ui.palette.panel, 0.0, None));
    let centred = row![space::horizontal()]
        .extend(buttons)
        .push(space::horizontal());
    column![status_row, ui.bar(centred)].into()
}

/// The tools that the game's mode has. A lesson has only the button that skips it.
fn buttons<'a>(ui: &Ui<'a>, play: &Play) -> Vec<Element<'a>> {
    if play.game.presentation().skip(ui.records()).is_some() {
        let skip = play.when_allowed(Message::Skip);
        return vec![ui.button_sized("last", t!("lesson-skip"), Tone::Plain, skip, Shrink)];
    }
    let prices = PriceTags::of(Some(&play.game));
    // A lost board has no hint, so the way back takes its place.
    let first = if play.advice() == Some(Advice::Lost) && play.game.can_undo() {
        PricedTool::go_back()
    } else {
        PricedTool::hint(prices.hint)
    };
    let shuffle = PricedTool::shuffle(prices.shuffle);
    let mut buttons = vec![first.view(ui, play), shuffle.view(ui, play)];
    if play.game.rules().allows_undo() {
        buttons.extend([
            ui.icon_button("tool-undo", "undo", play.when_allowed(Message::Undo)),
            ui.icon_button("tool-redo", "redo", play.when_allowed(Message::Redo)),
            ui.icon_button(
                "tool-restart",
                "restart",
                play.when_allowed(Message::Restart),
            ),
        ]);
    }
    buttons
}

/// A button that shows its price before it is used.
struct PricedTool {
    icon: &'static str,
    label: Phrase,
    price: Phrase,
    tone: Tone,
    message: Message,
}

impl PricedTool {
    fn hint(price: Phrase) -> Self {
        Self {
            icon: "hint",
            label: t!("hint"),
            price,
            tone: Tone::Plain,
            message: Message::Hint,
        }
    }

    fn shuffle(price: Phrase) -> Self {
        Self {
            icon: "shuffle",
            label: t!("shuffle"),
            price,
            tone: Tone::Plain,
            message: Message::Shuffle,
        }
    }

    fn go_back() -> Self {
        Self {
            icon: "rewind",
            label: t!("rewind-short"),
            price: t!("price-help"),
            tone: Tone::Primary,
            message: Message::GoBack,
        }
    }

    fn view<'a>(self, ui: &Ui<'a>, play: &Play) -> Element<'a> {
        let id = format!("tool-{}", self.label.id());
        let message = play.when_allowed(self.message);
        let is_enabled = message.is_some();
        let ink = ui.ink_on(self.tone, is_enabled);
        let price_ink = if self.tone == Tone::Plain && is_enabled {
            ui.palette.soft_ink
        } else {
            ink
        };
        let words = column![
            ui.text(self.label, 15).color(ink).line_height(1.1),
            ui.text(self.price, 12).color(price_ink).line_height(1.1)
        ];
        let content = row![ui.icon(self.icon, 20, ink), words]
            .spacing(8)
            .align_y(Center);
        let face = container(content).padding([0, 12]).center_y(41);
        ui.pressable(id, face, self.tone, message).into()
    }
}
