//! Gathers the controls and labels of a view that has been laid out, and has the narrator describe
//! them. This happens only while a screen reader runs; see `widgets::accessibility`.

use super::{Context, Root, State};
use crate::widgets::accessibility::reading::Labels;
use crate::widgets::controls::focus::Locate;

impl<M: Send> Root<'_, M> {
    /// Moves the focus if the screen reader has asked for that, and then describes the view to it.
    pub(super) fn narrate(&mut self, state: &mut State, context: &mut Context<'_>) {
        let Some(narrator) = &mut self.narrator else {
            return;
        };
        // Every view repeats the latest request, which must be obeyed only once.
        if let Some((number, control_id)) = &narrator.focus_request
            && *number != state.last_focus_request
        {
            state.last_focus_request = *number;
            state.focus.move_to(control_id);
        }

        context.operate(&mut self.content, &mut Locate::new(&mut narrator.controls));
        let mut labels = Labels::default();
        context.operate(&mut self.content, &mut labels);

        let focused = state.focus.control(&self.controls);
        let focused_id = focused.map(|control| control.id.as_str());
        narrator.tell(self.menu, &labels, focused_id);
    }
}
