//! Text that an input method is still composing, as in Pinyin or Telex.
//!
//! iced drops that text when its field loses the keyboard, so here it is committed first. iced also
//! uses one rectangle both to draw it, in units of layout, and to place the list of candidates, in
//! the system's units. Those differ by our zoom. So iced is given the system's, and the text is
//! drawn here.

use crate::platform::shaping;
use crate::render::Renderer;
use crate::widgets::art::theme::{GOLD, INK, IVORY};
use iced::advanced::Renderer as _;
use iced::advanced::input_method::{self, InputMethod};
use iced::advanced::renderer::Quad;
use iced::advanced::text::{self, Paragraph as _, Renderer as _};
use iced::{Border, Event, Font, Rectangle, Size, alignment};

const TEXT_SIZE: f32 = 18.0;
const PADDING: f32 = 3.0;

type Paragraph = <Renderer as text::Renderer>::Paragraph;

/// What has been typed and not yet committed.
#[derive(Default)]
pub struct Composing {
    text: String,
    /// The text as it is drawn, unless there is none.
    paragraph: Option<Paragraph>,
    /// The field's caret, in units of layout.
    caret: Option<Rectangle>,
}

impl Composing {
    /// Follows an event on its way to the field.
    pub fn follow(&mut self, event: &Event, font: Font) {
        let Event::InputMethod(event) = event else {
            return;
        };
        if let input_method::Event::Preedit(text, _) | input_method::Event::Commit(text) = event {
            shaping::prepare(text, font);
        }
        if let input_method::Event::Preedit(text, _) = event {
            self.text.clone_from(text);
        } else {
            self.text.clear();
        }
        self.paragraph = (!self.text.is_empty()).then(|| shape(&self.text, font));
    }

    /// The event that would commit the text, if there is any.
    pub fn commit(&self) -> Option<Event> {
        if self.text.is_empty() {
            return None;
        }
        let commit = input_method::Event::Commit(self.text.clone());
        Some(Event::InputMethod(commit))
    }

    /// Turns what a field asks of the input method, before a frame, into what iced is to be told.
    pub fn adapt(&mut self, request: &mut InputMethod, zoom: f32) {
        let InputMethod::Enabled {
            cursor, preedit, ..
        } = request
        else {
            *self = Self::default();
            return;
        };
        self.caret = Some(*cursor);
        *cursor = *cursor * zoom;
        *preedit = None;
    }

    /// Draws the text at the caret, over everything else.
    pub fn draw(&self, renderer: &mut Renderer, viewport: Rectangle) {
        let (Some(paragraph), Some(caret)) = (&self.paragraph, self.caret) else {
            return;
        };
        let mut bounds = Rectangle::new(caret.position(), paragraph.min_bounds());
        bounds.x = (bounds.x + PADDING).min(viewport.width - bounds.width - PADDING);
        let plate = Quad {
            bounds: bounds.expand(PADDING),
            border: Border::default().rounded(4).width(1).color(GOLD),
            ..Quad::default()
        };
        renderer.with_layer(viewport, |renderer| {
            renderer.fill_quad(plate, IVORY);
            renderer.fill_paragraph(paragraph, bounds.position(), INK, viewport);
        });
    }
}

fn shape(content: &str, font: Font) -> Paragraph {
    Paragraph::with_text(text::Text {
        content,
        bounds: Size::INFINITE,
        size: TEXT_SIZE.into(),
        line_height: text::LineHeight::default(),
        font,
        align_x: text::Alignment::Default,
        align_y: alignment::Vertical::Top,
        shaping: text::Shaping::Advanced,
        wrapping: text::Wrapping::None,
    })
}
