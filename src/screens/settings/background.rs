//! Choosing a picture to lie behind the boards.

use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::outbox::{Effect, Outbox, Request};
use crate::platform::picker::Wanted;
use crate::platform::skins::ChosenBackground;
use crate::screens::{Context, Import};
use crate::store::Save;

#[derive(Default)]
pub struct BackgroundChooser {
    /// Whether the next file that is picked or dropped is the background, and not a skin.
    is_waiting: bool,
    reading: Option<Pending<Result<ChosenBackground, Phrase>>>,
}

impl BackgroundChooser {
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn ask(&mut self, outbox: &mut Outbox) {
        self.is_waiting = true;
        outbox.push(Effect::Pick(Wanted::Picture));
    }

    pub fn stop_waiting(&mut self) {
        self.is_waiting = false;
    }

    /// Starts to read a file, if one was asked for. Returns whether it was.
    pub fn open(&mut self, import: &Import, cx: &mut Context<'_>) -> bool {
        let Import::File(path) = import else {
            return false;
        };
        if !self.is_waiting {
            return false;
        }
        self.is_waiting = false;
        let path = path.clone();
        let program = cx.env.skins.library().program.clone();
        let reading = cx
            .outbox
            .load(move |limits| ChosenBackground::read(&path, &program, &limits.cancel));
        self.reading = Some(reading);
        true
    }

    pub fn collect(&mut self, cx: &mut Context<'_>) {
        match cx.outbox.answer(&mut self.reading) {
            Some(Ok(chosen)) => put_up(Some(chosen), cx),
            Some(Err(problem)) => cx.outbox.tell(t!("notice-bad-background"), [problem]),
            None => {}
        }
    }
}

/// Shows and saves a background, or with `None` brings the paintings back.
pub fn put_up(chosen: Option<ChosenBackground>, cx: &mut Context<'_>) {
    let has_picture = chosen.is_some();
    let (picture, png) = chosen.map(|chosen| (chosen.picture, chosen.png)).unzip();
    cx.outbox.request(Request::ShowBackground(picture));
    cx.outbox.save(Save::Background(png));
    cx.change_settings(|settings| {
        settings.has_own_background = has_picture;
        // A background is part of the scenery, and would not show without it.
        settings.scenery |= has_picture;
    });
}
