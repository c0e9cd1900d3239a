//! The board being edited, with undo and redo.

use crate::rules::{Layout, Shift, Size};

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
        Self { name: String::new(), layout, source: None }
    }

    pub fn blank() -> Self {
        Self::unnamed(crate::rules::Board::empty(Size::clamped(10, 6), Shift::None).into())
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
}

impl Drafts {
    pub fn new(now: Draft) -> Self {
        Self { undone: Vec::new(), earlier: Vec::new(), now }
    }

    pub fn now(&self) -> &Draft {
        &self.now
    }

    /// With `is_same_step`, undo takes this back together with the change before it.
    pub fn change(&mut self, draft: Draft, is_same_step: bool) {
        let old = std::mem::replace(&mut self.now, draft);
        self.earlier.extend((!is_same_step).then_some(old));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_STEPS));
        self.undone.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.earlier.pop().map(|draft| std::mem::replace(&mut self.now, draft)));
    }

    pub fn redo(&mut self) {
        self.earlier.extend(self.undone.pop().map(|draft| std::mem::replace(&mut self.now, draft)));
    }
}
