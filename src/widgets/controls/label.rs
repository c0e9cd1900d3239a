//! Text that is measured: it wraps between words, and shrinks where that is not enough.

use crate::i18n::without_inner_stops;
use iced::advanced::text::paragraph::Plain;
use iced::advanced::text::{self, Wrapping};
use iced::advanced::widget::{self, Operation, Tree, Widget, tree};
use iced::advanced::{Layout, layout, mouse, renderer};
use iced::{Color, Element, Font, Length, Rectangle, Renderer, Shrink, Size, Theme, alignment};

/// The shares of its font size that a label tries in turn, until its text fits.
const SIZE_SHARES: [f32; 6] = [1.0, 0.93, 0.86, 0.79, 0.72, 0.65];
/// How far text may reach past its room and still count as fitting.
const TOLERANCE: f32 = 0.5;

/// A text widget that fits itself to its room. `Ui::text` makes one.
pub struct Label {
    words: String,
    font: Font,
    size: f32,
    color: Color,
    width: Length,
    max_width: f32,
    line_height: f32,
    align_x: text::Alignment,
    wraps: bool,
}

/// How well a label fitted. A label tells an operation this, just after its text.
pub struct Fit {
    /// Whether the text is too long for its room even at the smallest size.
    pub is_cut: bool,
}

#[derive(Default)]
struct State {
    paragraph: Plain<<Renderer as text::Renderer>::Paragraph>,
    /// What the paragraph was last fitted for. Fitting is slow, so it waits for a change.
    fitted_for: Option<Conditions>,
    is_cut: bool,
}

/// What decides how a label is fitted, besides its words.
#[derive(Clone, Copy, PartialEq)]
struct Conditions {
    room: Size,
    size: f32,
    line_height: f32,
    font: Font,
    align_x: text::Alignment,
}

impl Label {
    pub(in crate::widgets) fn new(words: String, font: Font, size: u32, color: Color) -> Self {
        Self {
            words: without_inner_stops(words),
            font,
            size: size as f32,
            color,
            width: Shrink,
            max_width: f32::INFINITY,
            line_height: 1.3,
            align_x: text::Alignment::Default,
            wraps: true,
        }
    }

    pub fn size(self, size: u32) -> Self {
        Self {
            size: size as f32,
            ..self
        }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self {
            width: width.into(),
            ..self
        }
    }

    pub fn max_width(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    pub fn line_height(self, line_height: f32) -> Self {
        Self {
            line_height,
            ..self
        }
    }

    pub fn align_x(self, align_x: impl Into<text::Alignment>) -> Self {
        Self {
            align_x: align_x.into(),
            ..self
        }
    }

    /// Makes the label shrink before it takes a second line.
    pub fn on_one_line(self) -> Self {
        Self {
            wraps: false,
            ..self
        }
    }

    /// Fits the text to `room`, unless nothing has changed since the last time.
    fn fit_if_changed(&self, state: &mut State, room: Size) {
        let conditions = Some(Conditions {
            room,
            size: self.size,
            line_height: self.line_height,
            font: self.font,
            align_x: self.align_x,
        });
        if state.fitted_for != conditions || state.paragraph.content() != self.words {
            state.fitted_for = conditions;
            self.fit(state, room);
        }
    }

    /// Tries every size with one way of wrapping, and then with a harsher one.
    ///
    /// So a word is broken only if it is too long at any size, as a path may be, and a single line
    /// takes a second one only as a last resort.
    fn fit(&self, state: &mut State, room: Size) {
        let wrappings = if self.wraps {
            [Wrapping::Word, Wrapping::WordOrGlyph]
        } else {
            [Wrapping::None, Wrapping::Word]
        };
        for wrapping in wrappings {
            for share in SIZE_SHARES {
                state
                    .paragraph
                    .update(self.as_text(room.width, share, wrapping));
                let needed = state.paragraph.min_bounds();
                if needed.width <= room.width + TOLERANCE
                    && needed.height <= room.height + TOLERANCE
                {
                    state.is_cut = false;
                    return;
                }
            }
        }
        state.is_cut = true;
    }

    /// The words for iced to shape, at a `share` of their full size.
    fn as_text(&self, width: f32, share: f32, wrapping: Wrapping) -> text::Text<&str> {
        text::Text {
            content: &self.words,
            bounds: Size::new(width, f32::INFINITY),
            size: (self.size * share).into(),
            line_height: self.line_height.into(),
            font: self.font,
            align_x: self.align_x,
            align_y: alignment::Vertical::Top,
            shaping: text::Shaping::Advanced,
            wrapping,
        }
    }
}

impl<M> Widget<M, Theme, Renderer> for Label {
    fn size(&self) -> Size<Length> {
        Size::new(self.width, Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let state = tree.state.downcast_mut::<State>();
        layout::sized(limits, self.width, Shrink, |limits| {
            self.fit_if_changed(state, limits.max_width(self.max_width).max());
            state.paragraph.min_bounds()
        })
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_ref::<State>();
        let paragraph = state.paragraph.raw();
        let text_style = widget::text::Style {
            color: Some(self.color),
        };
        widget::text::draw(
            renderer,
            style,
            layout.bounds(),
            paragraph,
            text_style,
            viewport,
        );
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let state = tree.state.downcast_ref::<State>();
        let mut fit = Fit {
            is_cut: state.is_cut,
        };
        operation.text(None, layout.bounds(), &self.words);
        operation.custom(None, layout.bounds(), &mut fit);
    }
}

impl<M> From<Label> for Element<'_, M> {
    fn from(label: Label) -> Self {
        Element::new(label)
    }
}
