//! Controls that more than one screen has.

use super::environment::Environment;
use super::{Action, Element, Message, Route, Ui};
use crate::game::expedition::Charm;
use crate::game::modes::Figures;
use crate::game::shapes::Shape;
use crate::game::{Category, Game, PRESETS, RatingOn, Records, Settings, names};
use crate::i18n::{Phrase, t};
use crate::profile::Profile;
use crate::rules::Size;
use crate::widgets::accessibility::reading::Role;
use crate::widgets::art::chart::{self, Sample, Scale};
use crate::widgets::art::scenery::{self, Scenery};
use crate::widgets::art::theme::{GOLD, INK, IVORY, VERMILION, surface};
use crate::widgets::board::preview;
use crate::widgets::{Geometry, Picture, Tone, neighbours};
use iced::widget::{Row, center, column, container, row};
use iced::{Center, Fill};
use std::fmt::Display;

/// One of the pages that a heading leads to.
pub struct TabButton {
    pub icon: &'static str,
    pub label: Phrase,
    pub is_open: bool,
    pub message: Message,
}

/// A card that asks for a line of text.
pub struct Prompt<'a> {
    pub title: Phrase,
    /// What the field is called.
    pub label: Phrase,
    pub typed: &'a str,
    pub on_input: fn(String) -> Message,
    pub on_cancel: Message,
    pub on_done: Message,
}

/// Short ways to what a view reads most.
impl<'a> Ui<'a> {
    pub(super) fn env(&self) -> &'a Environment {
        self.world.env
    }

    pub(super) fn profile(&self) -> &'a Profile {
        self.world.profile
    }

    pub(super) fn settings(&self) -> &'a Settings {
        self.world.settings()
    }

    pub(super) fn records(&self) -> &'a Records {
        self.world.records()
    }

    pub(super) fn shapes(&self) -> &'a [Shape] {
        self.world.shapes()
    }
}

impl<'a> Ui<'a> {
    /// The way back, and a title.
    pub(super) fn heading(&self, title: Phrase) -> Row<'a, Message> {
        self.heading_with(title, Action::Back.into())
    }

    /// The same, for a screen that has its own way back.
    pub(super) fn heading_with(&self, title: Phrase, back: Message) -> Row<'a, Message> {
        let back = self.icon_button("back", "back", Some(back));
        let title = self.text(title, 26).width(Fill);
        row![back, title].spacing(14).align_y(Center)
    }

    /// A heading with tabs. Where those are only icons, it names the one that is open.
    pub(super) fn heading_with_tabs(
        &self,
        title: Phrase,
        tabs: [TabButton; 3],
    ) -> Row<'a, Message> {
        let title = match tabs.iter().find(|tab| tab.is_open) {
            Some(open) if self.is_narrow() => open.label.clone(),
            _ => title,
        };
        self.heading(title).push(self.tab_buttons(tabs))
    }

    fn tab_buttons<const COUNT: usize>(&self, tabs: [TabButton; COUNT]) -> Row<'a, Message> {
        let buttons = tabs.map(|tab| {
            let tone = if tab.is_open { Tone::Done } else { Tone::Plain };
            let button = self.shrinking_button(tab.icon, tab.label.clone(), tone, tab.message);
            self.describe_control(tab.label.id(), |control| {
                control.role = Some(Role::Tab);
                control.is_selected = tab.is_open;
            });
            button
        });
        row(buttons).spacing(8)
    }

    /// The heading that My boards and the packs share. `button` goes before the tabs, which keep their place.
    pub(super) fn heading_of_own_things(
        &self,
        shows_packs: bool,
        button: Option<Element<'a>>,
    ) -> Row<'a, Message> {
        let tab = |icon, label, is_open, route| TabButton {
            icon,
            label,
            is_open,
            message: Action::Replace(route).into(),
        };
        let tabs = [
            tab("grid", t!("my-boards"), !shows_packs, Route::MyBoards),
            tab("pack", t!("packs"), shows_packs, Route::Packs),
        ];
        let title = if shows_packs {
            t!("packs")
        } else {
            t!("my-boards")
        };
        self.heading(title)
            .push(button)
            .push(self.tab_buttons(tabs))
    }

    /// A small button with only an icon, in the row of `subject`. `key` tells it from its like in other rows.
    pub(super) fn row_button(
        &self,
        icon: &'static str,
        label: Phrase,
        (key, subject): (impl Display, &str),
        message: Option<impl Into<Message>>,
    ) -> Element<'a> {
        let id = format!("{}-{key}", label.id());
        let icon =
            container(self.icon(icon, 20, self.ink_on(Tone::Plain, message.is_some()))).center(38);
        let button = self.pressable(&id, icon, Tone::Plain, message.map(Into::into));
        self.name_control(&id, || Phrase::List(vec![label, subject.to_owned().into()]));
        button.into()
    }

    pub(super) fn prompt(&self, prompt: Prompt<'_>) -> Element<'a> {
        self.modal("prompt", 440, true, || {
            let on_enter = prompt.on_done.clone();
            let field = self.text_field(prompt.label, prompt.typed, prompt.on_input, on_enter);
            let cancel = self.button("back", t!("cancel"), Tone::Plain, prompt.on_cancel);
            let ok = self.button("check", t!("ok"), Tone::Primary, prompt.on_done);
            let buttons = row![cancel, ok].spacing(10);
            column![self.text(prompt.title, 24), field, buttons]
                .spacing(14)
                .into()
        })
    }

    /// What lies under the boards, from the top bar down to `foot`: a scene's painting and the mats.
    pub(super) fn table(
        &self,
        scene: u8,
        boards: &[Geometry],
        foot: f32,
        is_zoomed: bool,
    ) -> Element<'a> {
        let settings = self.settings();
        // A zoomed board covers the painting, which would have to be drawn afresh at each step of a pan.
        let has_scenery = settings.scenery && !is_zoomed;
        let scenery = has_scenery.then(|| Scenery {
            scene,
            mat: settings.mat,
            own_picture: self.env().background.picture().cloned(),
        });
        scenery::table(self, scenery, boards, foot)
    }

    /// What lies behind a game's card: the player's own picture, or else the scene's painting.
    pub(super) fn scene(&self, scene: u8) -> Element<'a> {
        match self.env().background.picture() {
            Some(own) => self.picture(Picture::OwnScene(own.clone(), None), Fill, Fill),
            None => scenery::painting(self, scene),
        }
    }

    /// The message that makes one change to the settings.
    pub(super) fn change(&self, change: impl FnOnce(&mut Settings)) -> Message {
        changed(self.settings(), change)
    }

    /// The messages that step a setting back and on through its choices.
    pub(super) fn choose<T: PartialEq + Clone>(
        &self,
        choices: &[T],
        current: &T,
        set: fn(&mut Settings, T),
    ) -> [Option<Message>; 2] {
        neighbours(choices, current).map(|choice| {
            let choice = choice?;
            Some(self.change(|settings| set(settings, choice)))
        })
    }
}

/// The message that makes one change to `settings`.
pub fn changed(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Message {
    let mut settings = settings.clone();
    change(&mut settings);
    Action::ChangeSettings(Box::new(settings)).into()
}

/// The button for a category's unfinished game, if it has one.
pub fn resume<'a>(ui: &Ui<'a>, category: Category, tone: Tone) -> Option<Element<'a>> {
    let game = ui.profile().unfinished_game(category)?;
    let label = if ui.is_narrow() {
        t!("continue")
    } else {
        t!("continue-game", game = names::left_to_play(game))
    };
    Some(ui.button("next", label, tone, Action::resume(category)))
}

/// Chooses a plain rectangle of this size for Free play.
pub fn set_size(settings: &mut Settings, size: Size) {
    settings.size = size;
    settings.shape = None;
}

/// The field that steps through the preset sizes, from whatever size or shape is chosen.
pub fn board_size<'a>(ui: &Ui<'a>) -> Element<'a> {
    let settings = ui.settings();
    let mut sizes = PRESETS.to_vec();
    if !sizes.contains(&settings.size) {
        let place = sizes.partition_point(|size| size.area() < settings.size.area());
        sizes.insert(place, settings.size);
    }
    let value = match settings.shape_among(ui.shapes()) {
        Some(shape) => names::shape(&shape.id, ui.shapes()),
        None => names::size(settings.size),
    };
    let steps = ui.choose(&sizes, &settings.size, set_size);
    ui.stepper(t!("free-size"), value, steps)
}

/// The switch that has Free play deal fewer kinds, where the game's own pictures would fill in.
pub fn only_my_pictures<'a>(ui: &Ui<'a>) -> Element<'a> {
    let is_on = ui.settings().only_my_pictures;
    let toggle = ui.change(|settings| settings.only_my_pictures = !is_on);
    ui.switch(t!("settings-only-my-pictures"), is_on, toggle)
}

/// The board that Free play would deal, on its table.
pub fn free_play_preview<'a>(ui: &Ui<'a>) -> Element<'a> {
    let settings = ui.settings();
    let kinds = match ui.world.free_setup() {
        Ok(setup) => usize::from(setup.kinds),
        Err(_) => 0,
    };
    preview::on_table(ui, settings.layout(ui.shapes()), kinds)
}

/// The large stars on the card of a cleared level.
pub fn stars_earned<'a>(ui: &Ui<'a>, stars: u8) -> Element<'a> {
    ui.add_unseen(|| t!("home-journey", stars = stars, most = 3u8));
    ui.stars(stars, 60, ui.palette.edge).into()
}

/// The three figures of a card.
pub fn figures_in_well<'a>(ui: &Ui<'a>, figures: Figures) -> Element<'a> {
    /// A figure whose text has more bytes than this gets a smaller font.
    const LONG_FIGURE: usize = 9;
    let mut shown = row![].align_y(Center);
    for (value, label) in figures {
        let is_long = ui.translate(value.clone()).len() > LONG_FIGURE;
        let size = if is_long { 18 } else { 26 };
        let figure = ui.figure(value, size, ui.palette.ink, label);
        shown = shown.push(container(figure).center_x(Fill));
    }
    ui.well(shown).into()
}

/// The graph of a rating, or a note in its place while it has no history.
pub fn rating_graph<'a>(ui: &Ui<'a>, history: &[RatingOn], note: Phrase) -> Element<'a> {
    /// The ends of the graph's scale are multiples of this.
    const SCALE_STEP: f32 = 100.0;
    let mut samples = Vec::new();
    let mut lowest = f32::MAX;
    let mut highest = 0.0;
    for &RatingOn { date, points } in history {
        let value = f32::from(points);
        lowest = value.min(lowest);
        highest = value.max(highest);
        samples.push(Sample { date, value });
    }
    let scale = Scale {
        bottom: (lowest / SCALE_STEP).floor() * SCALE_STEP,
        top: ((highest / SCALE_STEP).floor() + 1.0) * SCALE_STEP,
    };
    if let Some(chart) = chart::view(ui, &samples, scale) {
        return chart;
    }
    let icon = (!ui.is_narrow()).then(|| ui.icon("chart", 72, ui.palette.edge));
    let content = column![icon, ui.note(note).align_x(Center)];
    center(content.spacing(10).align_x(Center)).into()
}

/// The task of a level in play, behind a seal that is red once it is earned.
pub fn seal_line<'a>(ui: &Ui<'a>, game: &Game) -> Option<Element<'a>> {
    let seal = game.presentation().seal()?;
    let is_earned = ui.records().seals.contains(&game.rules().level()?);
    let color = if is_earned {
        VERMILION
    } else {
        ui.palette.edge
    };
    let words = seal.standing(is_earned);
    let line = row![ui.icon("seal", 24, color), ui.note(words)];
    Some(line.spacing(8).align_y(Center).into())
}

/// A charm's picture, on a golden disc.
pub fn charm_disc<'a>(ui: &Ui<'a>, charm: Charm, side: f32) -> Element<'a> {
    let icon = ui.icon(charm.icon(), (0.64 * side) as u32, INK);
    container(icon)
        .center(side)
        .style(surface(GOLD, side / 2.0, Some(IVORY)))
        .into()
}

/// One of the rules of a mode, for its menu.
pub fn rule_line<'a>(ui: &Ui<'a>, icon: &'static str, words: Phrase) -> Element<'a> {
    let words = ui.text(words, if ui.is_narrow() { 13 } else { 15 });
    row![ui.icon(icon, 22, ui.palette.accent), words]
        .spacing(12)
        .into()
}
