//! What the player pastes, drops or picks: boards, a pack, a puzzle, a challenge, an invitation,
//! a profile or the pictures of a skin.

use super::App;
use crate::game::Ghost;
use crate::game::modes::{Imported, Race};
use crate::i18n::{Phrase, t};
use crate::import::{Collection, ParsedBoard};
use crate::net::{Invitation, InvitationError, Session, Stage};
use crate::pack::is_pack;
use crate::platform::picker::Picked;
use crate::platform::skins::{Library, is_zip};
use crate::platform::{Playable, ReadError};
use crate::puzzles::Puzzle;
use crate::screens::{Action, Import, Parcel, Purpose, PuzzleSource, Question, RoomWish, Route};
use crate::store::ProfileFile;
use std::path::PathBuf;

/// What a file is at first sight. A pack or a profile opens as such, whichever screen is up.
pub enum Brought {
    Pack(PathBuf),
    Profile(Result<Box<ProfileFile>, Phrase>),
    Other { path: PathBuf, was_dropped: bool },
}

impl Brought {
    fn read(path: PathBuf, was_dropped: bool) -> Self {
        if is_pack(&path) {
            Self::Pack(path)
        } else if ProfileFile::is_at(&path) {
            Self::Profile(ProfileFile::read(&path).map(Box::new))
        } else {
            Self::Other { path, was_dropped }
        }
    }
}

/// What any other dropped file has turned out to be.
pub enum Dropped {
    Skin(PathBuf),
    Playable(Result<Playable, ReadError>),
    /// A folder, a zip or a file with several boards.
    Boards(Collection),
}

impl Dropped {
    fn read(path: PathBuf) -> Self {
        let is_bundle = path.is_dir() || is_zip(&path);
        if !is_bundle && Library::takes(&path) {
            return Self::Skin(path);
        }
        let collection = Collection::at(&path);
        let board_count = collection.boards.len();
        // Layouts may each have a picture beside them, and a skin may have a text that reads as a board.
        let has_mostly_boards = board_count > 1 && board_count >= collection.picture_count;
        let has_only_boards = is_bundle && board_count > 0 && collection.picture_count == 0;
        if has_mostly_boards || has_only_boards {
            Self::Boards(collection)
        } else if is_bundle {
            Self::Skin(path)
        } else {
            Self::Playable(Playable::in_file(&path))
        }
    }
}

impl App {
    pub(super) fn open_pasted(&mut self, text: String) {
        if text.trim().is_empty() {
            self.state.outbox.reply(t!("toast-clipboard-empty"));
            return;
        }
        if self.refuse_in_room() || self.open_invitation(&text) {
            return;
        }
        let is_taken = self.offer_to_screen(&Import::Text(text.clone()));
        if is_taken {
            return;
        }
        let untitled = self.env().translator.translate(t!("editor-untitled"));
        let collection = Collection::in_text(&text, &untitled);
        if collection.boards.len() > 1 {
            self.offer_to_add(collection);
        } else {
            self.play_imported(Playable::pasted(&text));
        }
    }

    pub(super) fn open_picked(&mut self, picked: Picked) {
        match picked {
            Picked::Path(path) => self.look_at(path, false),
            Picked::NoPicker => {
                if let Some(dialog) = self.screen.explain_missing_picker(self.env()) {
                    self.state.env.notices.show(dialog);
                }
            }
            Picked::Nothing => self.screen.cancel_picking(),
        }
    }

    pub(super) fn open_dropped(&mut self, path: PathBuf) {
        if !self.refuse_in_room() {
            self.look_at(path, true);
        }
    }

    fn look_at(&mut self, path: PathBuf, was_dropped: bool) {
        let looking = self
            .state
            .outbox
            .load(move |_| Brought::read(path, was_dropped));
        self.brought.push(Some(looking));
    }

    pub(super) fn collect_brought(&mut self) {
        let mut answers = Vec::new();
        for looking in &mut self.brought {
            answers.extend(self.state.outbox.answer(looking));
        }
        self.brought.retain(Option::is_some);
        for brought in answers {
            match brought {
                Brought::Pack(path) => {
                    self.pause();
                    self.act(Action::Push(Route::OpenPack(path)));
                }
                Brought::Profile(Ok(file)) => self.offer_to_import(file),
                Brought::Profile(Err(reason)) => {
                    self.state.outbox.tell(t!("notice-bad-profile"), [reason]);
                }
                Brought::Other { path, was_dropped } => self.open_other(path, was_dropped),
            }
        }
    }

    /// The screen may have a use of its own for the file.
    fn open_other(&mut self, path: PathBuf, was_dropped: bool) {
        if self.offer_to_screen(&Import::File(path.clone())) {
            return;
        }
        if was_dropped {
            self.dropped = Some(self.state.outbox.load(move |_| Dropped::read(path)));
        } else {
            self.add_skin(path);
        }
    }

    /// Opens the dropped file, if it has been read.
    pub(super) fn collect_dropped(&mut self) {
        match self.state.outbox.answer(&mut self.dropped) {
            Some(Dropped::Skin(path)) => self.add_skin(path),
            Some(Dropped::Playable(playable)) => self.play_imported(playable),
            Some(Dropped::Boards(collection)) => self.offer_to_add(collection),
            None => {}
        }
    }

    /// A slip of the keys must not take the player out of a room, unless their stay has ended anyway.
    fn refuse_in_room(&mut self) -> bool {
        match self.profile().session().map(Session::stage) {
            None => false,
            Some(Stage::Ended(_)) => {
                self.act(Action::Go(Route::Ladder));
                false
            }
            Some(_) => {
                self.state.outbox.reply(t!("room-leave-first"));
                true
            }
        }
    }

    /// Offers to join the room of an invitation, and returns whether the text was meant to have one.
    fn open_invitation(&mut self, text: &str) -> bool {
        match Invitation::find(text) {
            Ok(invitation) => {
                self.pause();
                let wish = RoomWish::to(Purpose::Consider(invitation));
                self.act(Action::Push(Route::Door(Box::new(wish))));
                true
            }
            // A board or a challenge may have the letters that an invitation begins with.
            Err(error) if error == InvitationError::Missing || Playable::pasted(text).is_ok() => {
                false
            }
            Err(error) => {
                self.state
                    .outbox
                    .tell(t!("notice-bad-invitation"), [error.into()]);
                true
            }
        }
    }

    /// Asks whether several boards are to be kept, or the first of them played.
    fn offer_to_add(&mut self, collection: Collection) {
        let Some(first) = collection.boards.first().cloned() else {
            return;
        };
        let mode = Imported {
            name: Some(first.name.clone()),
        };
        let first_game = mode.new_game(
            first.layout,
            self.profile().settings(),
            self.world().most_kinds(),
        );
        let count = collection.boards.len();
        let add_all = Action::PushWith(Route::MyBoards, Parcel::Boards(Box::new(collection)));
        self.act(Action::from(Question {
            title: t!("ask-add-boards", count = count),
            lines: vec![t!("ask-add-boards-note", name = first.name)],
            no: t!("ask-add-boards-all"),
            if_no: Some(add_all.into()),
            yes: t!("ask-add-boards-first"),
            yes_icon: "play",
            if_yes: Action::from(first_game).into(),
        }));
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
            Ok(Playable::Puzzle(puzzle)) => self.open_puzzle(puzzle),
            Ok(Playable::Challenge(Ok(ghost))) => self.open_challenge(*ghost),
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

    /// A board that the player has a time on shows both times. Any other is raced.
    pub(super) fn open_challenge(&mut self, ghost: Ghost) {
        let today = self.env().now.date();
        let listed = self
            .state
            .profile
            .receive_challenge(&ghost, today, &mut self.state.outbox);
        match listed.filter(|challenge| challenge.own.is_some()).cloned() {
            Some(challenge) => self.act(Action::Go(Route::Challenges(Some(Box::new(challenge))))),
            None => self.act(Race::new_game(ghost).into()),
        }
    }

    pub(super) fn open_puzzle(&mut self, puzzle: Box<Puzzle>) {
        self.act(Action::Go(Route::Solve(PuzzleSource::Shared(puzzle))));
    }

    fn play_board(&mut self, board: ParsedBoard) {
        for warning in board.warnings {
            self.state.outbox.warn(warning);
        }
        let mode = Imported { name: board.name };
        let game = mode.new_game(
            board.layout,
            self.profile().settings(),
            self.world().most_kinds(),
        );
        self.act(game.into());
    }
}
