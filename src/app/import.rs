//! What the player pastes, drops or picks: a board, a challenge or the pictures of a skin.

use super::App;
use crate::game::modes::{Imported, Race};
use crate::i18n::{Phrase, t};
use crate::platform::picker::Picked;
use crate::platform::skins::Library;
use crate::platform::{Playable, ReadError};
use crate::rules::text::ParsedBoard;
use crate::screens::{Action, Import, Route};
use std::path::PathBuf;

/// What a dropped file has turned out to be.
pub enum Dropped {
    Skin(PathBuf),
    Playable(Result<Playable, ReadError>),
}

impl App {
    pub(super) fn open_pasted(&mut self, text: String) {
        if text.trim().is_empty() {
            self.state.outbox.reply(t!("toast-clipboard-empty"));
            return;
        }
        let is_taken = self.offer_to_screen(&Import::Text(text.clone()));
        if !is_taken {
            self.play_imported(Playable::pasted(&text));
        }
    }

    pub(super) fn open_picked(&mut self, picked: Picked) {
        match picked {
            Picked::Path(path) => {
                let is_taken = self.offer_to_screen(&Import::File(path.clone()));
                if !is_taken {
                    self.add_skin(path);
                }
            }
            Picked::NoPicker => {
                if let Some(dialog) = self.screen.explain_missing_picker(self.env()) {
                    self.state.env.notices.show(dialog);
                }
            }
            Picked::Nothing => {}
        }
    }

    /// Starts to read a dropped file, unless the screen has a use of its own for it.
    pub(super) fn open_dropped(&mut self, path: PathBuf) {
        let is_taken = self.offer_to_screen(&Import::File(path.clone()));
        if is_taken {
            return;
        }
        let reading = self.state.outbox.load(move |_| {
            if Library::takes(&path) {
                Dropped::Skin(path)
            } else {
                Dropped::Playable(Playable::in_file(&path))
            }
        });
        self.dropped = Some(reading);
    }

    /// Opens the dropped file, if it has been read.
    pub(super) fn collect_dropped(&mut self) {
        match self.state.outbox.answer(&mut self.dropped) {
            Some(Dropped::Skin(path)) => self.add_skin(path),
            Some(Dropped::Playable(playable)) => self.play_imported(playable),
            None => {}
        }
    }

    /// Offers an import to the screen that is up, and returns whether that has taken it.
    fn offer_to_screen(&mut self, import: &Import) -> bool {
        self.state.lend(|cx| self.screen.open_import(import, cx))
    }

    fn add_skin(&mut self, path: PathBuf) {
        self.pause();
        self.act(Action::Push(Route::AddSkin(path)));
    }

    fn play_imported(&mut self, playable: Result<Playable, impl Into<Phrase>>) {
        match playable {
            Ok(Playable::Board(board)) => self.play_board(*board),
            Ok(Playable::Challenge(Ok(ghost))) => self.act(Race::new_game(*ghost).into()),
            Ok(Playable::Challenge(Err(error))) => {
                self.state
                    .outbox
                    .tell(t!("notice-bad-code"), [error.into()]);
            }
            Err(error) => self
                .state
                .outbox
                .tell(t!("notice-not-a-board"), [error.into()]),
        }
    }

    fn play_board(&mut self, board: ParsedBoard) {
        for warning in board.warnings {
            self.state.outbox.warn(warning);
        }
        let mode = Imported { name: board.name };
        let game = mode.new_game(board.layout, self.profile().settings());
        self.act(game.into());
    }
}
