//! The ring that shows where the keyboard is in a menu.
//!
//! iced's buttons take no keyboard focus, so the root widget finds the bounds of the listed
//! controls and draws a ring round one of them. `controls/focus.rs` decides which. A text field does
//! take iced's own focus, which is kept in step with the ring.

use super::{Context, Root, State};
use crate::render::Renderer;
use crate::widgets::controls::focus::{Keys, Locate};
use crate::widgets::controls::typing;
use iced::advanced::widget::operation::{focusable, text_input};
use iced::advanced::{Renderer as _, renderer};
use iced::{Border, Color, Rectangle};

/// How far the ring's outer edge lies outside its control.
const MARGIN: f32 = 4.0;
/// An id that no widget has. Focusing it takes iced's focus from the text field.
const NO_WIDGET: &str = "";

impl<M: Send> Root<'_, M> {
    /// Fills in the bounds of the controls, which are known only once the view is laid out.
    pub(super) fn locate_controls(&mut self, context: &mut Context<'_>) {
        if !self.controls.is_empty() {
            context.operate(&mut self.content, &mut Locate::new(&mut self.controls));
        }
    }

    /// Gives the text field iced's focus when the ring reaches it, and takes that away afterwards.
    pub(super) fn sync_text_field(&mut self, state: &mut State, context: &mut Context<'_>) {
        let focused = state.focus.control(&self.controls);
        let is_on_field = focused.is_some_and(|control| control.keys == Keys::Text);
        let typing_in = if is_on_field { self.menu } else { None };
        if state.typing_in == typing_in {
            return;
        }
        state.typing_in = typing_in;

        let id = if typing_in.is_some() {
            typing::FIELD
        } else {
            NO_WIDGET
        };
        let mut focus = focusable::focus::<()>(id.into());
        context.operate(&mut self.content, &mut focus);
        let mut select_all = text_input::select_all::<()>(id.into());
        context.operate(&mut self.content, &mut select_all);
    }

    /// Works out where the next frame draws the ring, if it shows.
    pub(super) fn place_ring(&mut self, state: &mut State, context: &mut Context<'_>) {
        if !state.focus.is_shown {
            state.ring_bounds = None;
            return;
        }
        self.locate_controls(context);
        let focused = state.focus.control(&self.controls);
        state.ring_bounds = focused.map(|control| control.bounds);
    }
}

/// Draws the ring round a control's `bounds`, in a layer over everything else.
pub fn draw(renderer: &mut Renderer, bounds: Rectangle, color: Color, viewport: Rectangle) {
    let ring = renderer::Quad {
        bounds: bounds.expand(MARGIN),
        border: Border {
            color,
            width: 3.0,
            radius: 15.0.into(),
        },
        ..Default::default()
    };
    renderer.with_layer(viewport, |renderer| {
        renderer.fill_quad(ring, Color::TRANSPARENT);
    });
}
