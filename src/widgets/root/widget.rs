//! iced's `Widget` for [`Root`]. Most methods only pass the call on to the content.

use super::{Context, Input, Root, State, focus_ring};
use crate::render::Renderer;
use iced::advanced::widget::{Operation, Tree, Widget, tree};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, renderer};
use iced::{Event, Fill, Length, Rectangle, Size, Theme};

/// The place of the content among the children of the root's tree. It is the only one.
const CONTENT: usize = 0;

impl<M: Clone + Send, Out: From<M> + From<Input>> Widget<Out, Theme, Renderer> for Root<'_, M> {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        Renderer(renderer, _): &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let content = self.content.as_widget_mut();
        content.layout(&mut tree.children[CONTENT], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        Renderer(renderer, _): &Renderer,
        operation: &mut dyn Operation,
    ) {
        let content = self.content.as_widget_mut();
        content.operate(&mut tree.children[CONTENT], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        Renderer(renderer, _): &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Out>,
        viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        let mut context = Context {
            tree: &mut tree.children[CONTENT],
            layout,
            renderer,
            clipboard,
            viewport,
        };
        self.handle_event(event, cursor, state, &mut context, shell);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        Renderer(renderer, _): &Renderer,
    ) -> mouse::Interaction {
        let content = self.content.as_widget();
        content.mouse_interaction(&tree.children[CONTENT], layout, cursor, viewport, renderer)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_ref::<State>();
        let Renderer(content_renderer, handover) = renderer;
        self.content.as_widget().draw(
            &tree.children[CONTENT],
            content_renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
        *handover = state.hurry.handover();
        state.composing.draw(renderer, *viewport);
        if let Some(bounds) = state.ring_bounds {
            focus_ring::draw(renderer, bounds, self.ring, *viewport);
        }
    }
}
