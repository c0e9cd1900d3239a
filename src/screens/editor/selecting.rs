//! The tool that marks a region, and what is then done to it.

use super::Editor;
use super::painting::OpenStroke;
use crate::editor::{Region, Tool};
use crate::i18n::t;
use crate::rules::{Along, Pos};
use crate::screens::Context;

/// What a button does to the selection.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Edit {
    /// Has the next drag leave the original in its place.
    Copy,
    Flip(Along),
    Erase,
}

impl Editor {
    pub(super) fn choose_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection = None;
        self.is_copying = false;
    }

    pub(super) fn edit_selection(&mut self, edit: Edit, cx: &mut Context<'_>) {
        let Some(region) = self.selection else {
            return;
        };
        match edit {
            Edit::Copy => {
                self.is_copying = !self.is_copying;
                if self.is_copying {
                    cx.outbox.reply(t!("editor-copying"));
                }
            }
            Edit::Flip(along) => self.transform(|old| region.flipped(old, along), cx),
            Edit::Erase => self.transform(|old| region.erased(old), cx),
        }
    }

    /// Takes a stroke of the selecting tool as far as `to`.
    pub(super) fn extend_selection(
        &mut self,
        stroke: &mut OpenStroke,
        to: Pos,
        cx: &mut Context<'_>,
    ) {
        let Some(carried) = stroke.carried else {
            self.selection = Some(Region::between(stroke.from, to));
            return;
        };
        let place = carried
            .region
            .dragged(stroke.from, to, stroke.under.board.size());
        let mut drawn = if carried.is_copy {
            stroke.under.clone()
        } else {
            carried.region.erased(&stroke.under)
        };
        carried.region.stamp(&stroke.under, place, &mut drawn);
        self.selection = Some(place);
        if self.redraw(drawn, stroke.has_changed, cx) {
            stroke.has_changed = true;
        }
    }

    /// What a stroke picks up if it begins at `from`.
    pub(super) fn pick_up(&mut self, from: Pos) -> Option<Carried> {
        let is_copy = std::mem::take(&mut self.is_copying);
        let region = self.selection.filter(|region| region.contains(from))?;
        Some(Carried { region, is_copy })
    }
}

/// A region that is being dragged.
#[derive(Clone, Copy)]
pub struct Carried {
    /// Where it was when the stroke began.
    region: Region,
    is_copy: bool,
}
