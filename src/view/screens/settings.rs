//! Settings, with a live preview of the board and its skin.

use super::{names, parts::board_size};
use crate::app::Effect;
use crate::game::ThemeChoice;
use crate::platform::skins;
use crate::rules::Kind;
use crate::view::art::Picture;
use crate::view::preview;
use crate::view::tile::Look;
use crate::view::ui::{Element, Layers, Ui};
use crate::view::widgets::{FIELD_GAP, FIELDS_WIDTH, Tone};
use crate::words::{self, Words, phrase};
use iced::Fill;
use iced::widget::{column, container, row};

const THEMES: [ThemeChoice; 3] = [ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark];

pub fn view<'a>(ui: &Ui<'a>) -> Layers<'a> {
    let (heading, settings) = (ui.heading("settings"), &ui.app.settings);
    let theme = match settings.theme {
        ThemeChoice::System => "as-system",
        ThemeChoice::Light => "theme-light",
        ThemeChoice::Dark => "theme-dark",
    };
    let first = ui.controls.borrow().len();
    let fields = column![
        board_size(ui),
        skin(ui),
        ui.stepper(
            "settings-theme",
            ui.say(theme),
            ui.choose(&THEMES, &settings.theme, |s, to| s.theme = to)
        ),
        language(ui),
        ui.level("settings-volume", settings.volume, |s, to| s.volume = to),
        ui.level("settings-music", settings.music, |s, to| s.music = to),
        ui.switch("settings-mute", settings.muted, ui.change(|s| s.muted = !s.muted)),
        ui.switch(
            "settings-reduced-motion",
            settings.reduced_motion,
            ui.change(|s| s.reduced_motion = !s.reduced_motion)
        ),
        ui.switch("settings-coach", settings.coach, ui.change(|s| s.coach = !s.coach)),
        ui.note("settings-coach-note").size(13),
    ];
    ui.start_keyboard_at(first);
    let faces =
        row((0..6).map(|nth| ui.picture(Picture::Tile(Kind::nth(nth), Look::Plain), 54, 62)));
    let side = column![
        preview::free_play(ui),
        settings.setup(&ui.app.shapes).err().map(|error| ui.note(error).color(ui.palette.accent)),
        container(faces).center_x(Fill),
        ui.note(if ui.app.machine.takes_drops {
            "settings-skin-note"
        } else {
            "settings-skin-note-plain"
        })
        .size(13),
        ui.button("folder", "settings-add-skin", Tone::Plain, Effect::ChooseSkinFolder),
    ];
    ui.page(
        heading,
        row![fields.spacing(FIELD_GAP).width(FIELDS_WIDTH), side.spacing(10)].spacing(20),
    )
}

fn skin<'a>(ui: &Ui<'a>) -> Element<'a> {
    let (own, worn) = (&ui.app.own_skins, &ui.app.skin.id);
    let ids: Vec<String> = skins::BUILT_IN
        .map(String::from)
        .into_iter()
        .chain(own.iter().map(|skin| skin.id.clone()))
        .collect();
    let chosen = Some(&ui.app.settings.skin).filter(|id| ids.contains(id)).unwrap_or(worn);
    let name = match own.iter().find(|skin| skin.id == *chosen) {
        Some(skin) => names::shortened(&skin.title, 17),
        None if skins::BUILT_IN.contains(&chosen.as_str()) => {
            ui.say(phrase!(format!("skin-{chosen}")))
        }
        None => String::new(),
    };
    ui.stepper("settings-skin", name, ui.choose(&ids, chosen, |s, to| s.skin = to))
}

fn language<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chosen = ui.app.settings.language.as_deref().map(words::language_for);
    let tags: Vec<Option<&str>> =
        [None].into_iter().chain(words::languages().into_iter().map(Some)).collect();
    let name = match chosen {
        None => ui.say("as-system"),
        // Without its font a language is not in use, and is named in English.
        Some(tag) if tag != ui.app.words.tag() => Words::new(tag).say("language-in-english"),
        Some(_) => ui.say("language-name"),
    };
    ui.stepper(
        "settings-language",
        name,
        ui.choose(&tags, &chosen, |s, to| s.language = to.map(String::from)),
    )
}
