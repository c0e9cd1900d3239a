//! Settings, in three tabs, with a live preview of the board and its skin.

mod background;
mod fields;

use super::environment::Environment;
use super::parts::{TabButton, free_play_preview};
use super::{
    Action, Activity, Context, Dialog, Elapsed, Element, Import, Layers, Question, Screen, Ui,
    World,
};
use crate::game::Settings;
use crate::i18n::t;
use crate::outbox::{Effect, Request};
use crate::platform::picker::Wanted;
use crate::platform::skins::ListedSkin;
use crate::rules::Kind;
use crate::widgets::art::tile::TileState;
use crate::widgets::{FIELD_GAP, FIELDS_WIDTH, Picture};
use background::BackgroundChooser;
use iced::Fill;
use iced::widget::{Column, Row, column, container, row};

/// How many of the skin's faces are shown under the preview.
const SAMPLE_FACES: usize = 6;

/// What the screen's own controls send. A change to a setting is an [`Action`].
#[derive(Debug, Clone)]
pub enum Message {
    ShowTab(Tab),
    /// Asks the system for a file or a folder to make a skin of.
    AddSkin(Wanted),
    AskToRemoveSkin,
    /// Deletes the player's skin with this id.
    RemoveSkin(String),
    OpenSkinsFolder,
    ChooseBackground,
    RemoveBackground,
}

/// One of the pages of Settings.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tab {
    Look,
    Game,
    Access,
}

/// The screen on which the player changes the [`Settings`].
pub struct SettingsScreen {
    tab: Tab,
    background: BackgroundChooser,
}

impl SettingsScreen {
    pub fn open(cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanSkins);
        Self {
            tab: Tab::Look,
            background: BackgroundChooser::default(),
        }
    }

    fn heading<'a>(&self, ui: &Ui<'a>) -> Row<'a, super::Message> {
        let button = |icon, label, tab| TabButton {
            icon,
            label,
            is_open: tab == self.tab,
            message: Message::ShowTab(tab).into(),
        };
        let tabs = [
            button("grid", t!("settings-look"), Tab::Look),
            button("settings", t!("settings-game"), Tab::Game),
            button("heart", t!("settings-access"), Tab::Access),
        ];
        ui.heading_with_tabs(t!("settings"), tabs)
    }

    /// The fields of the open tab. The keyboard starts on the first.
    fn fields<'a>(&self, ui: &Ui<'a>) -> Column<'a, super::Message> {
        let first_field = ui.controls.borrow().len();
        let fields = match self.tab {
            Tab::Look => fields::look(ui),
            Tab::Game => fields::game(ui),
            Tab::Access => fields::access(ui),
        };
        ui.start_keyboard_at(first_field);
        fields.spacing(FIELD_GAP)
    }

    fn page<'a>(&self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = self.heading(ui);
        let fields = self.fields(ui);
        if !ui.is_narrow() {
            let preview = column![free_play_preview(ui), setup_error(ui), sample_faces(ui)];
            let body = row![fields.width(FIELDS_WIDTH), preview.spacing(10)].spacing(20);
            return ui.page(heading, body);
        }
        let body = if self.tab == Tab::Look {
            fields.push(free_play_preview(ui))
        } else {
            fields.push(setup_error(ui))
        };
        ui.page(heading, body)
    }
}

impl Screen for SettingsScreen {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let mut layers = self.page(ui);
        // The player's picture lies behind this page too, so that choosing one shows it at once.
        if ui.env().background.picture().is_some() {
            layers[0] = ui.scene(1);
        }
        layers
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::Settings(message) = message else {
            return None;
        };
        match message {
            Message::ShowTab(tab) => self.tab = tab,
            Message::AddSkin(wanted) => {
                self.background.stop_waiting();
                cx.outbox.push(Effect::Pick(wanted));
            }
            Message::ChooseBackground => self.background.ask(cx.outbox),
            Message::RemoveBackground => background::put_up(None, cx),
            Message::AskToRemoveSkin => return own_skin(cx.world()).map(ask_to_remove),
            Message::RemoveSkin(id) => {
                cx.outbox.request(Request::RemoveSkin { id });
                cx.change_settings(|settings| settings.skin = Settings::default().skin);
            }
            Message::OpenSkinsFolder => {
                let folder = cx.env.skins.library().own.clone();
                cx.outbox.push(Effect::ShowFolder(folder));
            }
        }
        None
    }

    fn advance(&mut self, _elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        cx.outbox.request(Request::TellSkinComplaints);
        self.background.collect(cx);
        None
    }

    fn cancel_picking(&mut self) {
        self.background.stop_waiting();
    }

    fn open_import(&mut self, import: &Import, cx: &mut Context<'_>) -> bool {
        self.background.open(import, cx)
    }

    /// Music plays here, so that its volume can be set by ear.
    fn activity(&self, _world: World<'_>) -> Activity {
        Activity {
            has_music: true,
            ..Activity::default()
        }
    }

    /// Tells where skins can be put by hand, and offers to open that folder.
    fn explain_missing_picker(&self, env: &Environment) -> Option<Dialog> {
        if self.background.is_waiting() {
            return Some(Dialog::Notice {
                title: t!("no-picker"),
                lines: vec![t!("no-picker-background")],
            });
        }
        let folder = env.skins.library().own.display().to_string();
        let mut lines = vec![t!("no-picker-note", folder = folder)];
        if env.system.takes_drops {
            lines.push(t!("no-picker-drop"));
        }
        let question = Question {
            title: t!("no-picker"),
            lines,
            no: t!("cancel"),
            if_no: None,
            yes: t!("no-picker-open"),
            yes_icon: "folder",
            if_yes: Message::OpenSkinsFolder.into(),
        };
        Some(Dialog::Question(Box::new(question)))
    }
}

/// The chosen skin, if it is one of the player's own.
fn own_skin(world: World<'_>) -> Option<&ListedSkin> {
    let chosen = &world.settings().skin;
    world
        .env
        .skins
        .listed()
        .iter()
        .find(|skin| skin.is_own && skin.id == *chosen)
}

fn ask_to_remove(skin: &ListedSkin) -> Action {
    Action::from(Question {
        title: t!("ask-remove-skin"),
        lines: vec![t!("ask-remove-skin-note", skin = skin.title.clone())],
        no: t!("ask-keep-skin"),
        if_no: None,
        yes: t!("settings-remove-skin"),
        yes_icon: "trash",
        if_yes: Message::RemoveSkin(skin.id.clone()).into(),
    })
}

/// A note on why Free play cannot deal with these settings, if it cannot.
fn setup_error<'a>(ui: &Ui<'a>) -> Option<Element<'a>> {
    let error = ui.world.free_setup().err()?;
    Some(ui.note(error).color(ui.palette.accent).into())
}

/// A row of the skin's first faces, on tiles.
fn sample_faces<'a>(ui: &Ui<'a>) -> Element<'a> {
    let tiles = (0..SAMPLE_FACES).map(|index| {
        let tile = Picture::Tile(Kind::nth(index), TileState::Plain);
        ui.picture(tile, 54, 62)
    });
    container(row(tiles)).center_x(Fill).into()
}
