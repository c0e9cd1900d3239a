//! Adds all the boards of a file, a zip, a folder or the clipboard to My boards.

use super::Message;
use crate::challenge;
use crate::i18n::t;
use crate::import::Collection;
use crate::jobs::Pending;
use crate::outbox::Effect;
use crate::platform::picker::Wanted;
use crate::screens::{Context, Element, Import, Ui};
use crate::store::{BoardChange, Save};
use crate::widgets::Tone;
use iced::widget::column;

#[derive(Default)]
pub struct Adding {
    /// Whether the card is up that asks where the boards are.
    pub is_asking: bool,
    /// Several files can be dropped at once, and each is read by a job of its own.
    reading: Vec<Option<Pending<Collection>>>,
}

impl Adding {
    /// Closes the card, and has the system fetch a path or the clipboard's text.
    pub fn ask_system(&mut self, effect: Effect, cx: &mut Context<'_>) {
        self.is_asking = false;
        cx.outbox.push(effect);
    }

    /// Starts to read what the player has brought. Returns false for a challenge, which is played.
    pub fn read(&mut self, import: &Import, cx: &mut Context<'_>) -> bool {
        if let Import::Text(text) = import
            && challenge::find(text).is_ok()
        {
            return false;
        }
        self.is_asking = false;
        let import = import.clone();
        let untitled = cx.env.translator.translate(t!("editor-untitled"));
        let job = cx.outbox.load(move |_| match import {
            Import::File(path) => Collection::at(&path),
            Import::Text(text) => Collection::in_text(&text, &untitled),
        });
        self.reading.push(Some(job));
        true
    }

    /// Adds the boards that have been read.
    pub fn collect(&mut self, cx: &mut Context<'_>) {
        for job in &mut self.reading {
            if let Some(collection) = cx.outbox.answer(job) {
                add(collection, cx);
            }
        }
        self.reading.retain(Option::is_some);
    }
}

/// Has the boards saved, and tells what was left out or guessed.
pub fn add(collection: Collection, cx: &mut Context<'_>) {
    let Collection {
        boards,
        mut refusals,
        warnings,
        ..
    } = collection;
    if boards.is_empty() {
        if refusals.is_empty() {
            refusals.push(t!("my-boards-none-found"));
        }
        cx.outbox.tell(t!("notice-not-a-board"), refusals);
        return;
    }
    if !refusals.is_empty() {
        cx.outbox.tell(t!("notice-boards-skipped"), refusals);
    }
    if !warnings.is_empty() {
        cx.outbox.tell(t!("notice-boards-guessed"), warnings);
    }
    cx.outbox.reply(t!("toast-boards-adding"));
    cx.outbox.save(Save::Board(BoardChange::Add(boards)));
}

/// The card that asks where the boards are.
pub fn card<'a>(ui: &Ui<'a>) -> Element<'a> {
    ui.modal("adding", 420, true, || {
        let from_file = Message::AddFrom(Wanted::Board);
        let from_folder = Message::AddFrom(Wanted::BoardFolder);
        column![
            ui.text(t!("my-boards-add"), 24),
            ui.note(t!("my-boards-add-note")),
            ui.button("grid", t!("my-boards-from-file"), Tone::Primary, from_file),
            ui.button(
                "folder",
                t!("my-boards-from-folder"),
                Tone::Plain,
                from_folder
            ),
            ui.button(
                "copy",
                t!("editor-from-clipboard"),
                Tone::Plain,
                Message::AddFromClipboard
            ),
            ui.button(
                "back",
                t!("cancel"),
                Tone::Ghost,
                Message::ShowAdding(false)
            ),
        ]
        .spacing(10)
        .into()
    })
}
