//! Text that is measured: it wraps between words, and shrinks where that is not enough.

use iced::advanced::text::paragraph::Plain;
use iced::advanced::text::{self, Wrapping};
use iced::advanced::widget::{self, Operation, Tree, Widget, tree};
use iced::advanced::{Layout, layout, mouse, renderer};
use iced::{Color, Element, Font, Length, Rectangle, Renderer, Shrink, Size, Theme, alignment};

/// The shares of its size that a label tries, in turn.
const SHARES: [f32; 6] = [1.0, 0.93, 0.86, 0.79, 0.72, 0.65];

pub struct Label {
    words: String,
    font: Font,
    size: f32,
    color: Color,
    width: Length,
    line_height: f32,
    align_x: text::Alignment,
    wraps: bool,
}

/// What a label tells an operation, after its text.
pub struct Fit {
    pub is_cut: bool,
}

#[derive(Default)]
struct State {
    paragraph: Plain<<Renderer as text::Renderer>::Paragraph>,
    /// The room and the size that it was last fitted for.
    fitted: Option<(Size, [f32; 2], Font, text::Alignment)>,
    is_cut: bool,
}

impl Label {
    pub(in crate::widgets) fn new(words: String, font: Font, size: u32, color: Color) -> Self {
        Self {
            words,
            font,
            size: size as f32,
            color,
            width: Shrink,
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

    pub fn on_one_line(self) -> Self {
        Self {
            wraps: false,
            ..self
        }
    }

    fn fits(&self, state: &mut State, room: Size, share: f32, wrapping: Wrapping) -> bool {
        state.paragraph.update(text::Text {
            content: &self.words,
            bounds: Size::new(room.width, f32::INFINITY),
            size: (self.size * share).into(),
            line_height: self.line_height.into(),
            font: self.font,
            align_x: self.align_x,
            align_y: alignment::Vertical::Top,
            shaping: text::Shaping::Advanced,
            wrapping,
        });
        let needed = state.paragraph.min_bounds();
        needed.width <= room.width + 0.5 && needed.height <= room.height + 0.5
    }

    /// A word is broken only if it is too long at any size, as a path may be. A single line takes a second one last.
    fn fit(&self, state: &mut State, room: Size) {
        let ways = if self.wraps {
            [Wrapping::Word, Wrapping::WordOrGlyph]
        } else {
            [Wrapping::None, Wrapping::Word]
        };
        state.is_cut = !ways.into_iter().any(|wrapping| {
            SHARES
                .into_iter()
                .any(|share| self.fits(state, room, share, wrapping))
        });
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
            let wanted = Some((
                limits.max(),
                [self.size, self.line_height],
                self.font,
                self.align_x,
            ));
            if std::mem::replace(&mut state.fitted, wanted) != wanted
                || state.paragraph.content() != self.words
            {
                self.fit(state, limits.max());
            }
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
        let (paragraph, look) = (
            tree.state.downcast_ref::<State>().paragraph.raw(),
            widget::text::Style {
                color: Some(self.color),
            },
        );
        widget::text::draw(renderer, style, layout.bounds(), paragraph, look, viewport);
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.text(None, layout.bounds(), &self.words);
        operation.custom(
            None,
            layout.bounds(),
            &mut Fit {
                is_cut: tree.state.downcast_ref::<State>().is_cut,
            },
        );
    }
}

impl<M> From<Label> for Element<'_, M> {
    fn from(label: Label) -> Self {
        Element::new(label)
    }
}
