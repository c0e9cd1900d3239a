//! What a screen reader asks of the app.

use super::App;
use crate::screens::Message;
use crate::widgets::accessibility::reading::{ReaderEvent, Request};
use crate::widgets::{Control, Sprites};

/// A screen reader's wish that a control take the keyboard's focus.
pub struct FocusRequest {
    /// It differs for each request, so that the root widget follows each only once.
    pub number: u32,
    pub control_id: String,
}

impl App {
    pub(super) fn serve_reader(&mut self, event: ReaderEvent) {
        self.state.env.has_reader_acted = matches!(event, ReaderEvent::Asked(..));
        match event {
            ReaderEvent::Started(listener) => self.state.env.listener = Some(listener),
            ReaderEvent::Stopped => self.state.env.listener = None,
            ReaderEvent::Asked(control_id, Request::Focus) => {
                let number = self
                    .focus_request
                    .as_ref()
                    .map_or(1, |last| last.number + 1);
                self.focus_request = Some(FocusRequest { number, control_id });
            }
            ReaderEvent::Asked(control_id, request) => {
                if let Some(message) = self.message_for(&control_id, request) {
                    self.press_control(message);
                }
            }
        }
    }

    fn message_for(&self, control_id: &str, request: Request) -> Option<Message> {
        let control = self.find_control(control_id)?;
        match (request, control.adjust) {
            (Request::Less, Some([less, _])) => less,
            (Request::More, Some([_, more])) => more,
            _ => control.press,
        }
    }

    /// Looks in the view as it is now, so that nothing that has gone can be pressed.
    fn find_control(&self, id: &str) -> Option<Control<Message>> {
        let sprites = Sprites::default();
        let (ui, _) = self.build(&sprites);
        let mut controls = ui.controls.into_inner();
        if let Some(reading) = ui.reading {
            controls.extend(reading.into_inner().cells);
        }
        controls.into_iter().find(|control| control.id == id)
    }
}
