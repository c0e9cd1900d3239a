//! A widget that only draws.

use iced::advanced::widget::{Tree, Widget};
use iced::advanced::{Layout, layout, mouse, renderer};
use iced::{Element, Length, Rectangle, Renderer, Size, Theme};

struct Paint<F> {
    size: Size<Length>,
    draw: F,
}

/// A widget that calls `draw` with its bounds, and with whether the mouse is over them.
pub fn paint<'a, M>(
    width: impl Into<Length>,
    height: impl Into<Length>,
    draw: impl Fn(&mut Renderer, Rectangle, bool) + 'a,
) -> Element<'a, M> {
    let size = Size::new(width.into(), height.into());
    Element::new(Paint { size, draw })
}

impl<M, F: Fn(&mut Renderer, Rectangle, bool)> Widget<M, Theme, Renderer> for Paint<F> {
    fn size(&self) -> Size<Length> {
        self.size
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
    ) {
        let bounds = layout.bounds();
        let is_hovered = cursor.is_over(bounds);
        (self.draw)(renderer, bounds, is_hovered);
    }
}
