//! The board editor.
//!
//! The draft and its history live in the profile, which saves them with each change. This screen
//! keeps only the chosen tool and brush, the stroke under way, and the jobs that it waits for.

mod canvas;
mod cards;
mod faces;
mod improving;
mod keys;
mod live_check;
mod painting;
mod palette;
mod replacing;
mod saving;
mod selecting;
mod status;
mod tooltip;
mod tracing;
mod update;
mod view;

pub use cards::EditorCard;
pub use selecting::Edit;
pub use tracing::Adjustment;
pub use update::Message;

use super::help::KeyHelp;
use super::{Action, Activity, Context, Elapsed, Import, Layers, Parcel, Screen, Ui, World};
use crate::deal::Deal;
use crate::editor::{Check, Draft, Region, Tool, Tracing};
use crate::i18n::Phrase;
use crate::jobs::Pending;
use crate::rules::{Layout, Pos};
use crate::widgets::Key;
use improving::Improving;
use live_check::LiveCheck;
use painting::{BrushSet, OpenStroke};
use replacing::LoadResult;
use tooltip::Tooltip;

/// The chapter whose painting, colours and music the editor has.
const SCENE: u8 = 1;

/// The screen on which a board is drawn, checked and saved.
pub struct Editor {
    tool: Tool,
    brushes: BrushSet,
    cursor: Pos,
    stroke: Option<OpenStroke>,
    card: Option<EditorCard>,
    live_check: LiveCheck,
    /// The job that reads or traces a board to take the draft's place.
    loading: Option<Pending<LoadResult>>,
    tracing: Option<Tracing>,
    improving: Option<Improving>,
    /// What the player was last told of such a change.
    last_news: Option<Phrase>,
    selection: Option<Region>,
    /// Whether the next drag of the selection leaves the original in its place.
    is_copying: bool,
    tooltip: Option<Tooltip>,
}

impl Editor {
    /// Opens the editor on the profile's draft.
    pub fn open(cx: &mut Context<'_>) -> Self {
        Self {
            tool: Tool::Pencil,
            brushes: BrushSet::new(),
            cursor: Pos::new(1, 1),
            stroke: None,
            card: None,
            live_check: LiveCheck::start(cx),
            loading: None,
            tracing: None,
            improving: None,
            last_news: None,
            selection: None,
            is_copying: false,
            tooltip: None,
        }
    }

    /// What is known of the draft, or `None` while it is being checked.
    pub fn check(&self) -> Option<&Check> {
        self.live_check.answer()
    }

    /// The board and the solution that prove the draft winnable, once they have been found.
    fn proof(&self) -> Option<&Deal> {
        match self.check()? {
            Check::Winnable(deal, _) => Some(deal),
            _ => None,
        }
    }

    /// Changes the draft, and returns whether that made any difference.
    ///
    /// With `is_same_step`, undo takes this back with the change before it.
    fn change(&mut self, draft: Draft, is_same_step: bool, cx: &mut Context<'_>) -> bool {
        let draft = draft.widened();
        if draft == *cx.profile.draft() {
            return false;
        }
        cx.profile.change_draft(draft, is_same_step, cx.outbox);
        self.follow_draft(cx);
        true
    }

    /// Does what [`Self::change`] does, to the draft's layout alone.
    fn redraw(&mut self, layout: Layout, is_same_step: bool, cx: &mut Context<'_>) -> bool {
        let draft = Draft {
            layout,
            ..cx.profile.draft().clone()
        };
        self.change(draft, is_same_step, cx)
    }

    /// Makes a change to the whole layout, as one step of undo.
    fn transform(&mut self, change: impl FnOnce(&Layout) -> Layout, cx: &mut Context<'_>) {
        let layout = change(&cx.profile.draft().layout);
        self.redraw(layout, false, cx);
    }

    /// Catches up with a changed draft: checks it again, and stops the jobs begun for the old one.
    fn follow_draft(&mut self, cx: &mut Context<'_>) {
        let size = cx.profile.draft().layout.board.size();
        let row = self.cursor.row.min(size.rows());
        let col = self.cursor.col.min(size.cols());
        self.cursor = Pos::new(row, col);
        self.live_check = LiveCheck::start(cx);
        self.loading = None;
        self.improving = None;
        self.selection
            .take_if(|region| !size.contains(region.bottom_right));
    }
}

impl Screen for Editor {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        view::view(ui, self)
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::Editor(message) = message else {
            return None;
        };
        self.handle(message, cx)
    }

    fn press_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        self.handle_key(key, cx)
    }

    fn advance(&mut self, _: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        self.live_check.collect(cx);
        let question = self.collect_loaded(cx);
        self.collect_improved(cx);
        question
    }

    fn receive(&mut self, parcel: Parcel, cx: &mut Context<'_>) -> Option<Action> {
        let Parcel::Draft(draft) = parcel else {
            return None;
        };
        self.handle(Message::StartFrom(draft), cx)
    }

    fn activity(&self, _: World<'_>) -> Activity {
        Activity {
            scene: Some(SCENE),
            ..Activity::default()
        }
    }

    fn open_import(&mut self, import: &Import, cx: &mut Context<'_>) -> bool {
        self.load_import(import, cx)
    }

    fn keys(&self, _: World<'_>) -> Option<Vec<KeyHelp>> {
        Some(keys::help())
    }
}
