//! What the player has earned, and what is still to come.

mod achievements;
mod postcards;
mod styles;

use super::{Action, Layers, Screen, Shared, Ui};
use crate::game::rewards;
use crate::i18n::t;

#[derive(Debug, Clone)]
pub enum Message {
    ShowTab(Tab),
    ShowPage(usize),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tab {
    Postcards,
    Styles,
    Achievements,
}

pub struct Album {
    tab: Tab,
    page: usize,
    /// Of each achievement. Some look through years of records, so it is measured once.
    progress: [usize; rewards::achievements::ALL.len()],
}

impl Album {
    pub fn open(tab: Tab, shared: &Shared) -> Self {
        let progress = rewards::achievements::ALL.map(|it| it.progress(shared.records()));
        Self {
            tab,
            page: 0,
            progress,
        }
    }
}

impl Screen for Album {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let tabs = [
            ("postcard", t!("album-postcards"), Tab::Postcards),
            ("star", t!("album-styles"), Tab::Styles),
            ("trophy", t!("album-achievements"), Tab::Achievements),
        ];
        let heading = ui.heading_with_tabs(t!("album"), tabs, self.tab, |tab| {
            Message::ShowTab(tab).into()
        });
        let body = match self.tab {
            Tab::Postcards => postcards::view(ui),
            Tab::Styles => styles::view(ui),
            Tab::Achievements => achievements::view(ui, &self.progress, self.page),
        };
        ui.page(heading, body)
    }

    fn update(&mut self, message: super::Message, _: &mut Shared) -> Option<Action> {
        let super::Message::Album(message) = message else {
            return None;
        };
        match message {
            Message::ShowTab(tab) => self.tab = tab,
            Message::ShowPage(page) => self.page = page,
        }
        None
    }
}
