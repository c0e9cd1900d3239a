//! The board being edited, with undo and redo.

use crate::rules::{Cell, Layout, Shift, Size};

const MOST_STEPS: usize = 500;

/// It may be anything that can be drawn, whether or not that is a board.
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
        Self::unnamed(crate::rules::Board::empty(Size::clamped(10, 6), Shift::None).into())
    }

    /// Board text reads a lone column's `12` as two cells, so a draft has two columns at least.
    pub fn widened(self) -> Self {
        match self.layout.board.size() {
            size if size.cols() > 1 => self,
            size => Self {
                layout: super::resized(&self.layout, Size::clamped(2, size.rows())),
                ..self
            },
        }
    }

    /// As board text.
    pub fn text(&self) -> String {
        let name = Some(&self.name).filter(|name| !name.is_empty());
        format!(
            "{}{}",
            name.map_or_else(String::new, |name| format!("name: {name}\n")),
            self.layout
        )
    }
}

#[derive(Debug)]
pub struct Drafts {
    undone: Vec<Draft>,
    earlier: Vec<Draft>,
    now: Draft,
    /// Whether it is as it was opened or saved.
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

    pub fn now(&self) -> &Draft {
        &self.now
    }

    /// Whether there is anything on it that cannot be had again.
    pub fn holds_work(&self) -> bool {
        let Layout { board, slots, .. } = &self.now.layout;
        let is_blank = slots.is_empty()
            && board
                .size()
                .positions()
                .all(|pos| board.cell(pos) == Cell::Empty);
        !is_blank && !self.is_untouched
    }

    pub fn mark_as_untouched(&mut self) {
        self.is_untouched = true;
    }

    /// With `is_same_step`, undo takes this back together with the change before it.
    pub fn change(&mut self, draft: Draft, is_same_step: bool) {
        let old = std::mem::replace(&mut self.now, draft);
        self.earlier.extend((!is_same_step).then_some(old));
        self.earlier
            .drain(..self.earlier.len().saturating_sub(MOST_STEPS));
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
        self.undone.extend(
            self.earlier
                .pop()
                .map(|draft| std::mem::replace(&mut self.now, draft)),
        );
    }

    pub fn redo(&mut self) {
        self.is_untouched = false;
        self.earlier.extend(
            self.undone
                .pop()
                .map(|draft| std::mem::replace(&mut self.now, draft)),
        );
    }
}
