//! Screens and dialogs, and the ways between them.

use super::{App, Command, Effect, Order, Phase, Play, Review};
use crate::game::journey;
use crate::words::Phrase;
use jiff::civil::Date;

#[derive(Debug, Clone, PartialEq)]
pub enum Screen {
    Home,
    Journey {
        chapter: u8,
    },
    FreePlay,
    Shapes {
        page: usize,
    },
    Arcade,
    /// With the day that is picked in the calendar.
    Daily(Date),
    BestTimes {
        table: usize,
    },
    Statistics,
    Settings,
    About,
    Play,
    Review(Box<Review>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Dialog {
    /// Whether to give up an unfinished game for this one.
    Replace(Box<Order>),
    Restart,
    Help,
    Notice {
        title: Phrase,
        lines: Vec<Phrase>,
    },
}

impl App {
    pub(super) fn is_play_on_top(&self) -> bool {
        self.screen == Screen::Play && self.dialog.is_none()
    }

    fn phase_on_top(&self) -> Option<Phase> {
        self.play.as_ref().filter(|_| self.is_play_on_top()).map(Play::phase)
    }

    /// Whether input goes to the board and not to a menu.
    pub fn takes_presses(&self) -> bool {
        self.phase_on_top() == Some(Phase::Playing)
    }

    /// The tiles are hidden in pause, and behind any dialog or other screen.
    pub fn is_board_visible(&self) -> bool {
        self.phase_on_top().is_some_and(|phase| phase != Phase::Paused)
    }

    pub fn journey_map(&self) -> Screen {
        Screen::Journey { chapter: journey::chapter_of(self.records.open_level()) }
    }

    /// Best times, at the table of the game in play if it has one.
    pub fn best_times(&self) -> Screen {
        let ranking = self.play.as_ref().and_then(|play| play.game.ranking());
        Screen::BestTimes {
            table: ranking.and_then(|ranking| self.records.table_index(&ranking)).unwrap_or(0),
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Play | Screen::Review(_) => return,
            Screen::Settings => self.pause(),
            _ => self.shelve(),
        }
        if matches!(
            (&self.screen, &screen),
            (Screen::FreePlay, Screen::Shapes { .. }) | (_, Screen::Settings)
        ) {
            self.effects.push(Effect::ScanFolders);
        }
        self.screen = screen;
    }

    pub(super) fn back(&mut self) {
        if self.dialog.take().is_some() {
            return;
        }
        match (&self.screen, self.play.as_ref().map(Play::phase)) {
            (Screen::Play, Some(Phase::Paused)) => self.command(Command::Resume),
            (Screen::Play, Some(Phase::Playing | Phase::Stuck)) => self.pause(),
            (Screen::Review(_), _) => self.close_review(),
            (Screen::Settings, Some(_)) => self.screen = Screen::Play,
            (Screen::Shapes { .. }, _) => self.open(Screen::FreePlay),
            _ => self.open(Screen::Home),
        }
    }

    pub(super) fn confirm(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Replace(order)) => self.fill_order(*order),
            Some(Dialog::Restart) => self.restart(),
            Some(Dialog::Help | Dialog::Notice { .. }) | None => {}
        }
    }
}
