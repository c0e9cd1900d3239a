//! Settings, with a live preview of the board and its skin.

use super::parts::{board_size, changed, free_play_preview};
use super::{Action, Activity, Elapsed, Element, Layers, Screen, Shared, Ui, shared::Effect};
use crate::game::ThemeChoice;
use crate::i18n::{self, Phrase, Translator, shortened, t};
use crate::platform::skins;
use crate::rules::Kind;
use crate::widgets::{FIELD_GAP, FIELDS_WIDTH, Picture, Tone, tile::TileState};
use iced::Fill;
use iced::widget::{column, container, row};

const THEMES: [ThemeChoice; 3] = [ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark];

#[derive(Debug, Clone)]
pub enum Message {
    AddSkin,
}

pub struct SettingsScreen;

impl SettingsScreen {
    pub fn open(shared: &mut Shared) -> Self {
        shared.skins.scan(&mut shared.effects);
        Self
    }
}

impl Screen for SettingsScreen {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (heading, settings) = (ui.heading(t!("settings")), ui.shared.settings());
        let theme = match settings.theme {
            ThemeChoice::System => t!("as-system"),
            ThemeChoice::Light => t!("theme-light"),
            ThemeChoice::Dark => t!("theme-dark"),
        };
        let first = ui.controls.borrow().len();
        let fields = column![
            board_size(ui),
            skin(ui),
            ui.stepper(
                t!("settings-theme"),
                theme,
                ui.choose(&THEMES, &settings.theme, |s, to| s.theme = to)
            ),
            language(ui),
            ui.level(t!("settings-volume"), settings.volume, move |to| changed(settings, |s| s
                .volume =
                to)),
            ui.level(t!("settings-music"), settings.music, move |to| changed(settings, |s| s
                .music =
                to)),
            ui.switch(t!("settings-mute"), settings.muted, ui.change(|s| s.muted = !s.muted)),
            ui.switch(
                t!("settings-reduced-motion"),
                settings.reduced_motion,
                ui.change(|s| s.reduced_motion = !s.reduced_motion)
            ),
            ui.switch(t!("settings-coach"), settings.coach, ui.change(|s| s.coach = !s.coach)),
            ui.note(t!("settings-coach-note")).size(13),
        ];
        ui.start_keyboard_at(first);
        let faces =
            row((0..6)
                .map(|nth| ui.picture(Picture::Tile(Kind::nth(nth), TileState::Plain), 54, 62)));
        let side = column![
            free_play_preview(ui),
            settings
                .setup(ui.shared.shapes())
                .err()
                .map(|error| ui.note(error).color(ui.palette.accent)),
            container(faces).center_x(Fill),
            ui.note(if ui.shared.system.takes_drops {
                t!("settings-skin-note")
            } else {
                t!("settings-skin-note-plain")
            })
            .size(13),
            ui.button("folder", t!("settings-add-skin"), Tone::Plain, Message::AddSkin),
        ];
        ui.page(
            heading,
            row![fields.spacing(FIELD_GAP).width(FIELDS_WIDTH), side.spacing(10)].spacing(20),
        )
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        if let super::Message::Settings(Message::AddSkin) = message {
            shared.effects.push(Effect::ChooseSkinFolder);
        }
        None
    }

    fn advance(&mut self, _: Elapsed, shared: &mut Shared) -> Option<Action> {
        shared.skins.tell_skipped(&mut shared.notices);
        None
    }

    /// Music plays here, so that its volume can be set by ear.
    fn activity(&self, _: &Shared) -> Activity {
        Activity { has_music: true, ..Activity::default() }
    }
}

fn skin<'a>(ui: &Ui<'a>) -> Element<'a> {
    let (own, current) = (ui.shared.skins.own(), &ui.shared.skins.current().id);
    let ids: Vec<String> = skins::BUILT_IN
        .map(String::from)
        .into_iter()
        .chain(own.iter().map(|skin| skin.id.clone()))
        .collect();
    let chosen = Some(&ui.shared.settings().skin).filter(|id| ids.contains(id)).unwrap_or(current);
    let name = match own.iter().find(|skin| skin.id == *chosen) {
        Some(skin) => shortened(&skin.title, 17),
        None if skins::BUILT_IN.contains(&chosen.as_str()) => {
            ui.translate(Phrase::keyed(format!("skin-{chosen}")))
        }
        None => String::new(),
    };
    ui.stepper(t!("settings-skin"), name, ui.choose(&ids, chosen, |s, to| s.skin = to))
}

fn language<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chosen = ui.shared.settings().language.as_deref().map(|tag| i18n::best_language(&[tag]));
    let tags: Vec<Option<&str>> =
        [None].into_iter().chain(i18n::languages().into_iter().map(Some)).collect();
    let name = match chosen {
        None => ui.translate(t!("as-system")),
        // Without its font a language is not in use, and is named in English.
        Some(tag) if tag != ui.translator.tag() => {
            Translator::new(tag).translate(t!("language-in-english"))
        }
        Some(_) => ui.translate(t!("language-name")),
    };
    ui.stepper(
        t!("settings-language"),
        name,
        ui.choose(&tags, &chosen, |s, to| s.language = to.map(String::from)),
    )
}
