//! The fields on each tab of Settings.

use super::{Message, own_skin};
use crate::game::{Settings, ThemeChoice};
use crate::i18n::{self, Phrase, Translator, shortened, t};
use crate::platform::picker::Wanted;
use crate::platform::skins;
use crate::screens::parts;
use crate::screens::parts::{board_size, changed};
use crate::screens::{self, Action, AlbumTab, Element, Route, Ui};
use crate::widgets::{FIELD_GAP, Tone};
use iced::widget::{Column, column, row};
use iced::{Center, Shrink, padding};

const THEMES: [ThemeChoice; 3] = [ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark];
/// How many small letters of a skin's name fit in its field.
const SKIN_NAME_ROOM: usize = 21;

/// The fields for the skin, the theme and the scenery.
pub fn look<'a>(ui: &Ui<'a>) -> Column<'a, screens::Message> {
    let how_to_add = if ui.env().system.takes_drops {
        t!("settings-skin-note")
    } else {
        t!("settings-skin-note-plain")
    };
    let mut fields = column![skin(ui), skin_buttons(ui), explanation(ui, how_to_add)];
    if ui.env().skins.current().has_flowers() {
        let flowers = switch(ui, t!("settings-flowers"), |settings| {
            &mut settings.flowers_match
        });
        fields = fields.push(flowers);
    } else if ui.env().skins.current().is_short_of_pictures() {
        fields = fields.push(parts::only_my_pictures(ui));
    }
    let theme = theme(ui);
    let scenery = switch(ui, t!("settings-scenery"), |settings| &mut settings.scenery);
    fields
        .push(theme)
        .push(scenery)
        .push(styles_and_background(ui))
}

fn styles_and_background<'a>(ui: &Ui<'a>) -> Element<'a> {
    let open_styles = Action::Push(Route::Album(AlbumTab::Styles));
    let styles = ui.button("star", t!("album-styles"), Tone::Plain, open_styles);
    let background = if ui.settings().has_own_background {
        ui.button(
            "trash",
            t!("settings-background-remove"),
            Tone::Plain,
            Message::RemoveBackground,
        )
    } else {
        ui.button(
            "picture",
            t!("settings-background"),
            Tone::Plain,
            Message::ChooseBackground,
        )
    };
    row![styles, background].spacing(FIELD_GAP).into()
}

/// The fields for the language, the board, the sound, the aids, the player's name and the relay.
pub fn game<'a>(ui: &Ui<'a>) -> Column<'a, screens::Message> {
    column![
        language(ui),
        board_size(ui),
        volume(ui, t!("settings-volume"), |settings| &mut settings.volume),
        volume(ui, t!("settings-music"), |settings| &mut settings.music),
        switch(ui, t!("settings-mute"), |settings| &mut settings.muted),
        switch(ui, t!("settings-open-pairs"), |settings| &mut settings
            .shows_open_pairs),
        switch(ui, t!("settings-coach"), |settings| &mut settings.coach),
        explanation(ui, t!("settings-coach-note")),
        name_and_relay(ui),
    ]
}

/// The fields for accessibility.
pub fn access<'a>(ui: &Ui<'a>) -> Column<'a, screens::Message> {
    let icon = ui.icon("about", 22, ui.palette.accent);
    let reader_note = row![icon, explanation(ui, t!("settings-reader-note"))];
    column![
        switch(ui, t!("settings-no-time-limits"), |settings| &mut settings
            .no_time_limits),
        explanation(ui, t!("settings-no-time-limits-note")),
        switch(ui, t!("settings-hide-clock"), |settings| &mut settings
            .hides_clock),
        switch(ui, t!("settings-large-text"), |settings| &mut settings
            .large_text),
        switch(ui, t!("settings-reduced-motion"), |settings| &mut settings
            .reduced_motion),
        reader_note.spacing(10).padding(padding::top(14)),
    ]
}

/// A switch for the one setting that `setting` picks out.
fn switch<'a>(ui: &Ui<'a>, label: Phrase, setting: fn(&mut Settings) -> &mut bool) -> Element<'a> {
    let is_on = *setting(&mut ui.settings().clone());
    let toggle = ui.change(|settings| *setting(settings) = !is_on);
    ui.switch(label, is_on, toggle)
}

/// A slider for the one volume that `setting` picks out.
fn volume<'a>(ui: &Ui<'a>, label: Phrase, setting: fn(&mut Settings) -> &mut u8) -> Element<'a> {
    let current = ui.settings();
    let level = *setting(&mut current.clone());
    let set_level = move |level| changed(current, |settings| *setting(settings) = level);
    ui.level(label, level, set_level)
}

/// A small note under a field.
fn explanation<'a>(ui: &Ui<'a>, words: Phrase) -> Element<'a> {
    ui.note(words).size(13).into()
}

fn skin<'a>(ui: &Ui<'a>) -> Element<'a> {
    let skin_list = &ui.env().skins;
    let mut ids = Vec::from(skins::BUILT_IN.map(String::from));
    ids.extend(skin_list.listed().iter().map(|skin| skin.id.clone()));
    // A skin that has gone, or is not listed yet, gives way to the one that is on the tiles.
    let chosen = &ui.settings().skin;
    let shown = if ids.contains(chosen) {
        chosen
    } else {
        &skin_list.current().id
    };
    let steps = ui.choose(&ids, shown, |settings, id| settings.skin = id);
    ui.stepper(t!("settings-skin"), skin_name(ui, shown), steps)
}

/// What a skin is called. The name is empty until the skin has been listed.
fn skin_name(ui: &Ui<'_>, id: &str) -> Phrase {
    let listed = ui.env().skins.listed();
    if let Some(skin) = listed.iter().find(|skin| skin.id == id) {
        shortened(&skin.title, SKIN_NAME_ROOM).into()
    } else if skins::BUILT_IN.contains(&id) {
        Phrase::keyed(format!("skin-{id}"))
    } else {
        String::new().into()
    }
}

/// The buttons that add a skin, and the one that removes the chosen skin.
fn skin_buttons<'a>(ui: &Ui<'a>) -> Element<'a> {
    let add =
        |icon, label: Phrase, wanted| ui.button(icon, label, Tone::Plain, Message::AddSkin(wanted));
    let can_remove = own_skin(ui.world).is_some();
    let on_remove = can_remove.then(|| Message::AskToRemoveSkin.into());
    row![
        add("folder", t!("settings-add-folder"), Wanted::Folder),
        add("copy", t!("settings-add-file"), Wanted::File),
        ui.icon_button("settings-remove-skin", "trash", on_remove),
    ]
    .spacing(FIELD_GAP)
    .into()
}

fn theme<'a>(ui: &Ui<'a>) -> Element<'a> {
    let chosen = ui.settings().theme;
    let name = match chosen {
        ThemeChoice::System => t!("as-system"),
        ThemeChoice::Light => t!("theme-light"),
        ThemeChoice::Dark => t!("theme-dark"),
    };
    let steps = ui.choose(&THEMES, &chosen, |settings, theme| settings.theme = theme);
    ui.stepper(t!("settings-theme"), name, steps)
}

fn language<'a>(ui: &Ui<'a>) -> Element<'a> {
    let saved_tag = ui.settings().language.as_deref();
    let chosen = saved_tag.map(|tag| i18n::best_language(&[tag]));
    let name = match chosen {
        None => t!("as-system"),
        Some(tag) if tag == ui.translator.tag() => t!("language-name"),
        // Without its font a language is not in use, and is named in English.
        Some(tag) => Translator::new(tag)
            .translate(t!("language-in-english"))
            .into(),
    };
    // The first choice, which has no tag, follows the system.
    let mut tags = vec![None];
    tags.extend(i18n::languages().into_iter().map(Some));
    let steps = ui.choose(&tags, &chosen, |settings, tag| {
        settings.language = tag.map(String::from);
    });
    ui.stepper(t!("settings-language"), name, steps)
}

fn name_and_relay<'a>(ui: &Ui<'a>) -> Element<'a> {
    let current = ui.settings();
    let on_input = move |name| changed(current, |settings| settings.player_name = name);
    let name = ui.text_field(
        t!("settings-name"),
        &current.player_name,
        on_input,
        Action::Back.into(),
    );
    let open_relay = Action::Push(Route::Relay);
    let relay = ui.button_sized(
        "signal",
        t!("relay"),
        Tone::Plain,
        Some(open_relay.into()),
        Shrink,
    );
    row![name, relay].spacing(FIELD_GAP).align_y(Center).into()
}
