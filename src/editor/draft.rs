//! The board being edited, with undo and redo.

use crate::rules::{Board, Cell, Layout, Shift, Size};
use std::mem;

const MOST_UNDO_STEPS: usize = 500;
const BLANK_SIZE: Size = Size::clamped(10, 6);

/// What is in the editor. It may be anything that can be drawn, whether or not that is a board.
#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    pub name: String,
    pub layout: Layout,
    /// The id of the saved board that saving will replace.
    pub source: Option<String>,
}

impl Draft {
    pub fn unnamed(layout: Layout) -> Self {
        Self {
            name: String::new(),
            layout,
            source: None,
        }
    }

    pub fn blank() -> Self {
        Self::unnamed(Board::empty(BLANK_SIZE, Shift::None).into())
    }

    /// The draft with at least two columns, because board text reads a lone column's `12` as two
    /// cells.
    pub fn widened(mut self) -> Self {
        let size = self.layout.board.size();
        if size.cols() < 2 {
            self.layout = super::resized(&self.layout, Size::clamped(2, size.rows()));
        }
        self
    }

    /// The draft as board text.
    pub fn text(&self) -> String {
        if self.name.is_empty() {
            self.layout.to_string()
        } else {
            format!("name: {}\n{}", self.name, self.layout)
        }
    }
}

/// The present draft, and those that undo and redo lead to.
#[derive(Debug)]
pub struct Drafts {
    /// What redo leads to, the next one last.
    undone: Vec<Draft>,
    /// What undo leads to, the next one last.
    earlier: Vec<Draft>,
    now: Draft,
    /// Whether the present draft is as it was opened or saved.
    is_untouched: bool,
}

impl Drafts {
    pub fn new(now: Draft) -> Self {
        Self {
            undone: Vec::new(),
            earlier: Vec::new(),
            now,
            is_untouched: false,
        }
    }

    /// The present draft.
    pub fn now(&self) -> &Draft {
        &self.now
    }

    /// Whether the present draft has anything on it that cannot be had again.
    pub fn holds_work(&self) -> bool {
        let Layout { board, slots, .. } = &self.now.layout;
        let is_empty = |pos| board.cell(pos) == Cell::Empty;
        let is_blank = slots.is_empty() && board.size().positions().all(is_empty);
        !is_blank && !self.is_untouched
    }

    /// Notes that the present draft has just been opened or saved.
    pub fn mark_as_untouched(&mut self) {
        self.is_untouched = true;
    }

    /// Makes `draft` the present one. With `is_same_step`, undo takes this back together with the
    /// change before it.
    pub fn change(&mut self, draft: Draft, is_same_step: bool) {
        let old = mem::replace(&mut self.now, draft);
        if !is_same_step {
            self.earlier.push(old);
        }
        let excess = self.earlier.len().saturating_sub(MOST_UNDO_STEPS);
        self.earlier.drain(..excess);
        self.undone.clear();
        self.is_untouched = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.is_untouched = false;
        if let Some(draft) = self.earlier.pop() {
            let replaced = mem::replace(&mut self.now, draft);
            self.undone.push(replaced);
        }
    }

    pub fn redo(&mut self) {
        self.is_untouched = false;
        if let Some(draft) = self.undone.pop() {
            let replaced = mem::replace(&mut self.now, draft);
            self.earlier.push(replaced);
        }
    }
}
