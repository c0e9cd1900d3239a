//! What a screen reader asks of the app.

use super::App;
use crate::widgets::Sprites;
use crate::widgets::accessibility::reading::{ReaderEvent, Request};

impl App {
    pub(super) fn serve_reader(&mut self, event: ReaderEvent) {
        match event {
            ReaderEvent::Started(listener) => self.shared.listener = Some(listener),
            ReaderEvent::Stopped => self.shared.listener = None,
            ReaderEvent::Asked(id, Request::Focus) => {
                self.focus_request =
                    Some((self.focus_request.as_ref().map_or(1, |last| last.0 + 1), id))
            }
            // It is looked up in the view as it is now, so that nothing that has gone can be pressed.
            ReaderEvent::Asked(id, request) => {
                let sprites = Sprites::default();
                let ui = self.build(&sprites).0;
                let cells = ui
                    .reading
                    .map(|reading| reading.into_inner().cells)
                    .unwrap_or_default();
                let control = ui
                    .controls
                    .into_inner()
                    .into_iter()
                    .chain(cells)
                    .find(|control| control.id == id);
                let message = control.and_then(|control| match (request, control.adjust) {
                    (Request::Less, Some([less, _])) => less,
                    (Request::More, Some([_, more])) => more,
                    _ => control.press,
                });
                message.into_iter().for_each(|message| self.send(message));
            }
        }
    }
}
