//! Settings, in three tabs, with a live preview of the board and its skin.

use super::parts::{board_size, changed, free_play_preview};
use super::shared::{Dialog, Effect, Question};
use super::{Action, Activity, Elapsed, Element, Layers, Screen, Shared, Ui};
use crate::game::{Settings, ThemeChoice};
use crate::i18n::{self, Phrase, Translator, shortened, t};
use crate::platform::picker::Wanted;
use crate::platform::skins::{self, ListedSkin};
use crate::rules::Kind;
use crate::widgets::art::tile::TileState;
use crate::widgets::{FIELD_GAP, FIELDS_WIDTH, Picture, Tone};
use iced::Fill;
use iced::widget::{Column, column, container, row};

const THEMES: [ThemeChoice; 3] = [ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark];

#[derive(Debug, Clone)]
pub enum Message {
    ShowTab(Tab),
    AddSkin(Wanted),
    AskToRemoveSkin,
    RemoveSkin(String),
    OpenSkinsFolder,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tab {
    Look,
    Game,
    Access,
}

pub struct SettingsScreen {
    tab: Tab,
}

impl SettingsScreen {
    pub fn open(shared: &mut Shared) -> Self {
        shared.skins.refresh(&mut shared.effects);
        Self { tab: Tab::Look }
    }
}

/// What to say where the system has no dialog for choosing files.
pub fn no_picker(shared: &Shared) -> Dialog {
    let folder = shared.skins.library().own.display().to_string();
    let drops = shared.system.takes_drops.then(|| t!("no-picker-drop"));
    Dialog::Question(Question {
        title: t!("no-picker"),
        lines: [t!("no-picker-note", folder = folder)]
            .into_iter()
            .chain(drops)
            .collect(),
        no: t!("cancel"),
        yes: ("folder", t!("no-picker-open")),
        if_yes: Message::OpenSkinsFolder.into(),
    })
}

/// The chosen skin, if it is one of the player's own.
fn own_skin(shared: &Shared) -> Option<&ListedSkin> {
    shared
        .skins
        .listed()
        .iter()
        .find(|skin| skin.is_own && skin.id == shared.settings().skin)
}

impl Screen for SettingsScreen {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let tabs = [
            ("grid", t!("settings-look"), Tab::Look),
            ("settings", t!("settings-game"), Tab::Game),
            ("heart", t!("settings-access"), Tab::Access),
        ];
        let heading = ui.heading_with_tabs(t!("settings"), tabs, self.tab, |tab| {
            Message::ShowTab(tab).into()
        });
        let first = ui.controls.borrow().len();
        let fields = match self.tab {
            Tab::Look => look(ui),
            Tab::Game => game(ui),
            Tab::Access => access(ui),
        }
        .spacing(FIELD_GAP);
        ui.start_keyboard_at(first);
        let faces =
            row((0..6)
                .map(|nth| ui.picture(Picture::Tile(Kind::nth(nth), TileState::Plain), 54, 62)));
        let faces = container(faces).center_x(Fill);
        let error = ui.shared.settings().setup(ui.shared.shapes()).err();
        let error = error.map(|error| ui.note(error).color(ui.palette.accent));
        let body: Element<'a> = match (ui.is_narrow(), self.tab) {
            (false, _) => row![
                fields.width(FIELDS_WIDTH),
                column![free_play_preview(ui), error, faces].spacing(10)
            ]
            .spacing(20)
            .into(),
            (true, Tab::Look) => fields.push(free_play_preview(ui)).into(),
            (true, _) => fields.push(error).into(),
        };
        ui.page(heading, body)
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::Settings(message) = message else {
            return None;
        };
        match message {
            Message::ShowTab(tab) => self.tab = tab,
            Message::AddSkin(wanted) => shared.effects.push(Effect::Pick(wanted)),
            Message::AskToRemoveSkin => {
                let ListedSkin { id, title, .. } = own_skin(shared)?.clone();
                shared.notices.show(Dialog::Question(Question {
                    title: t!("ask-remove-skin"),
                    lines: vec![t!("ask-remove-skin-note", skin = title)],
                    no: t!("ask-keep-skin"),
                    yes: ("trash", t!("settings-remove-skin")),
                    if_yes: Message::RemoveSkin(id).into(),
                }));
            }
            Message::RemoveSkin(id) => {
                shared.skins.remove(id, &mut shared.effects);
                shared.change_settings(Settings {
                    skin: Settings::default().skin,
                    ..shared.settings().clone()
                });
            }
            Message::OpenSkinsFolder => shared
                .effects
                .push(Effect::ShowFolder(shared.skins.library().own.clone())),
        }
        None
    }

    fn advance(&mut self, _: Elapsed, shared: &mut Shared) -> Option<Action> {
        shared.skins.tell_complaints(&mut shared.notices);
        None
    }

    /// Music plays here, so that its volume can be set by ear.
    fn activity(&self, _: &Shared) -> Activity {
        Activity {
            has_music: true,
            ..Activity::default()
        }
    }
}

fn look<'a>(ui: &Ui<'a>) -> Column<'a, super::Message> {
    let settings = ui.shared.settings();
    let theme = match settings.theme {
        ThemeChoice::System => t!("as-system"),
        ThemeChoice::Light => t!("theme-light"),
        ThemeChoice::Dark => t!("theme-dark"),
    };
    let note = if ui.shared.system.takes_drops {
        t!("settings-skin-note")
    } else {
        t!("settings-skin-note-plain")
    };
    column![
        skin(ui),
        row![
            ui.button(
                "folder",
                t!("settings-add-folder"),
                Tone::Plain,
                Message::AddSkin(Wanted::Folder)
            ),
            ui.button(
                "copy",
                t!("settings-add-file"),
                Tone::Plain,
                Message::AddSkin(Wanted::File)
            ),
            ui.icon_button(
                "settings-remove-skin",
                "trash",
                own_skin(ui.shared).map(|_| Message::AskToRemoveSkin.into())
            ),
        ]
        .spacing(FIELD_GAP),
        ui.note(note).size(13),
        ui.shared.skins.current().has_flowers().then(|| ui.switch(
            t!("settings-flowers"),
            settings.flowers_match,
            ui.change(|s| s.flowers_match = !s.flowers_match)
        )),
        ui.stepper(
            t!("settings-theme"),
            theme,
            ui.choose(&THEMES, &settings.theme, |s, to| s.theme = to)
        ),
        ui.switch(
            t!("settings-scenery"),
            settings.scenery,
            ui.change(|s| s.scenery = !s.scenery)
        ),
    ]
}

fn game<'a>(ui: &Ui<'a>) -> Column<'a, super::Message> {
    let settings = ui.shared.settings();
    column![
        language(ui),
        board_size(ui),
        ui.level(t!("settings-volume"), settings.volume, move |to| changed(
            settings,
            |s| s.volume = to
        )),
        ui.level(t!("settings-music"), settings.music, move |to| changed(
            settings,
            |s| s.music = to
        )),
        ui.switch(
            t!("settings-mute"),
            settings.muted,
            ui.change(|s| s.muted = !s.muted)
        ),
        ui.switch(
            t!("settings-open-pairs"),
            settings.shows_open_pairs,
            ui.change(|s| s.shows_open_pairs = !s.shows_open_pairs)
        ),
        ui.switch(
            t!("settings-coach"),
            settings.coach,
            ui.change(|s| s.coach = !s.coach)
        ),
        ui.note(t!("settings-coach-note")).size(13),
        ui.text_field(
            t!("settings-name"),
            &settings.player_name,
            move |name| changed(settings, |s| s.player_name = name),
            Action::Back.into()
        ),
    ]
}

fn access<'a>(ui: &Ui<'a>) -> Column<'a, super::Message> {
    let settings = ui.shared.settings();
    column![
        ui.switch(
            t!("settings-no-time-limits"),
            settings.no_time_limits,
            ui.change(|s| s.no_time_limits = !s.no_time_limits)
        ),
        ui.note(t!("settings-no-time-limits-note")).size(13),
        ui.switch(
            t!("settings-large-text"),
            settings.large_text,
            ui.change(|s| s.large_text = !s.large_text)
        ),
        ui.switch(
            t!("settings-reduced-motion"),
            settings.reduced_motion,
            ui.change(|s| s.reduced_motion = !s.reduced_motion)
        ),
        row![
            ui.icon("about", 22, ui.palette.accent),
            ui.note(t!("settings-reader-note")).size(13)
        ]
        .spacing(10)
        .padding(iced::padding::top(14)),
    ]
}

fn skin<'a>(ui: &Ui<'a>) -> Element<'a> {
    let (listed, current) = (ui.shared.skins.listed(), &ui.shared.skins.current().id);
    let others = listed.iter().map(|skin| skin.id.clone());
    let ids: Vec<String> = skins::BUILT_IN
        .map(String::from)
        .into_iter()
        .chain(others)
        .collect();
    let chosen = Some(&ui.shared.settings().skin)
        .filter(|id| ids.contains(id))
        .unwrap_or(current);
    let name = match listed.iter().find(|skin| skin.id == *chosen) {
        Some(skin) => shortened(&skin.title, 21).into(),
        None if skins::BUILT_IN.contains(&chosen.as_str()) => {
            Phrase::keyed(format!("skin-{chosen}"))
        }
        None => String::new().into(),
    };
    ui.stepper(
        t!("settings-skin"),
        name,
        ui.choose(&ids, chosen, |s, to| s.skin = to),
    )
}

fn language<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chosen = ui
        .shared
        .settings()
        .language
        .as_deref()
        .map(|tag| i18n::best_language(&[tag]));
    let tags: Vec<Option<&str>> = [None]
        .into_iter()
        .chain(i18n::languages().into_iter().map(Some))
        .collect();
    let name = match chosen {
        None => t!("as-system"),
        // Without its font a language is not in use, and is named in English.
        Some(tag) if tag != ui.translator.tag() => Translator::new(tag)
            .translate(t!("language-in-english"))
            .into(),
        Some(_) => t!("language-name"),
    };
    ui.stepper(
        t!("settings-language"),
        name,
        ui.choose(&tags, &chosen, |s, to| s.language = to.map(String::from)),
    )
}
