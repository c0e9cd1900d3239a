//! Controls that more than one screen has.

use super::{Action, Element, Message, Ui};
use crate::game::{Category, PRESETS, Settings, names};
use crate::i18n::{Phrase, t};
use crate::rules::Size;
use crate::widgets::board::preview;
use crate::widgets::{Tone, neighbours};
use iced::widget::{Row, column, row};
use iced::{Center, Fill};

impl<'a> Ui<'a> {
    /// The way back, and a title.
    pub(super) fn heading(&self, title: Phrase) -> Row<'a, Message> {
        let back = self.icon_button("back", "back", Some(Action::Back.into()));
        row![back, self.text(title, 26).width(Fill)]
            .spacing(14)
            .align_y(Center)
    }

    /// A heading with tabs. Where those are only icons, it names the one that is open.
    pub(super) fn heading_with_tabs<T: Copy + PartialEq>(
        &self,
        title: Phrase,
        tabs: [(&'static str, Phrase, T); 3],
        open: T,
        show: fn(T) -> Message,
    ) -> Row<'a, Message> {
        let named = tabs.iter().find(|tab| tab.2 == open && self.is_narrow());
        let heading = self.heading(named.map_or(title, |tab| tab.1.clone()));
        let button = |(icon, label, tab): (&'static str, Phrase, T)| {
            let tone = if tab == open { Tone::Done } else { Tone::Plain };
            self.shrinking_button(icon, label, tone, show(tab))
        };
        heading.push(row(tabs.map(button)).spacing(8))
    }

    /// A card that asks for a line of text.
    pub(super) fn prompt(
        &self,
        (title, label): (Phrase, Phrase),
        value: &str,
        on_input: fn(String) -> Message,
        [cancel, done]: [Message; 2],
    ) -> Element<'a> {
        self.modal("prompt", 440, true, || {
            let field = self.text_field(label, value, on_input, done.clone());
            let buttons = row![
                self.button("back", t!("cancel"), Tone::Plain, cancel),
                self.button("check", t!("ok"), Tone::Primary, done)
            ];
            column![self.text(title, 24), field, buttons.spacing(10)]
                .spacing(14)
                .into()
        })
    }

    /// The message that makes one change to the settings.
    pub(super) fn change(&self, change: impl FnOnce(&mut Settings)) -> Message {
        changed(self.shared.settings(), change)
    }

    /// The messages that step a setting through its choices.
    pub(super) fn choose<T: PartialEq + Clone>(
        &self,
        choices: &[T],
        current: &T,
        set: fn(&mut Settings, T),
    ) -> [Option<Message>; 2] {
        neighbours(choices, current)
            .map(|choice| choice.map(|choice| self.change(|settings| set(settings, choice))))
    }
}

pub fn changed(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Message {
    let mut settings = settings.clone();
    change(&mut settings);
    Action::ChangeSettings(settings.into()).into()
}

/// The button for a category's unfinished game, if it has one.
pub fn resume<'a>(ui: &Ui<'a>, category: Category, tone: Tone) -> Option<Element<'a>> {
    let game = ui.shared.progress.unfinished(category)?;
    let left = t!("pairs-to-go", count = game.board().pairs_left());
    let label = if ui.is_narrow() {
        t!("continue")
    } else {
        t!("continue-game", game = left)
    };
    Some(ui.button("next", label, tone, Action::Continue(category)))
}

pub fn set_size(settings: &mut Settings, size: Size) {
    (settings.size, settings.shape) = (size, None);
}

/// Steps through the presets, from whatever size or shape is chosen.
pub fn board_size<'a>(ui: &Ui<'a>) -> Element<'a> {
    let (settings, shapes) = (ui.shared.settings(), ui.shared.shapes());
    let mut sizes = PRESETS.to_vec();
    if !sizes.contains(&settings.size) {
        sizes.insert(
            sizes.partition_point(|size| size.area() < settings.size.area()),
            settings.size,
        );
    }
    let value = settings.shape_among(shapes).map_or_else(
        || names::size(settings.size),
        |shape| names::shape(&shape.id, shapes),
    );
    ui.stepper(
        t!("free-size"),
        value,
        ui.choose(&sizes, &settings.size, set_size),
    )
}

/// The board that free play would deal, on its table.
pub fn free_play_preview<'a>(ui: &Ui<'a>) -> Element<'a> {
    let (settings, shapes) = (ui.shared.settings(), ui.shared.shapes());
    let kinds = settings.setup(shapes).map_or(0, |setup| setup.kinds.into());
    preview::on_table(ui, settings.layout(shapes), kinds)
}
