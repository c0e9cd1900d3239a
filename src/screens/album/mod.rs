//! The album: what the player has earned, and what is still to come. Each tab has a file.

mod achievements;
mod postcards;
mod styles;

use super::parts::TabButton;
use super::{Action, AlbumTab, Context, Layers, Screen, Ui, World};
use crate::i18n::{Phrase, t};
use achievements::AchievementProgress;

#[derive(Debug, Clone)]
pub enum Message {
    ShowTab(AlbumTab),
    /// Shows this page of the tab, where 0 is the first.
    ShowPage(usize),
}

/// The screen of postcards, styles and achievements.
pub struct Album {
    tab: AlbumTab,
    /// The page of the tab.
    page: usize,
    /// The achievements are measured only once, since some look through years of records.
    achievements: Vec<AchievementProgress>,
}

impl Album {
    pub fn open(tab: AlbumTab, world: World<'_>) -> Self {
        Self {
            tab,
            page: 0,
            achievements: achievements::measure(world.records()),
        }
    }

    fn tab_button(&self, tab: AlbumTab, icon: &'static str, label: Phrase) -> TabButton {
        TabButton {
            icon,
            label,
            is_open: tab == self.tab,
            message: Message::ShowTab(tab).into(),
        }
    }
}

impl Screen for Album {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let tabs = [
            self.tab_button(AlbumTab::Postcards, "postcard", t!("album-postcards")),
            self.tab_button(AlbumTab::Styles, "star", t!("album-styles")),
            self.tab_button(AlbumTab::Achievements, "trophy", t!("album-achievements")),
        ];
        let heading = ui.heading_with_tabs(t!("album"), tabs);
        let body = match self.tab {
            AlbumTab::Postcards => postcards::view(ui),
            AlbumTab::Styles => styles::view(ui, self.page),
            AlbumTab::Achievements => achievements::view(ui, &self.achievements, self.page),
        };
        ui.page(heading, body)
    }

    fn update(&mut self, message: super::Message, _cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::Album(message) = message else {
            return None;
        };
        match message {
            Message::ShowTab(tab) => {
                self.tab = tab;
                self.page = 0;
            }
            Message::ShowPage(page) => self.page = page,
        }
        None
    }
}
