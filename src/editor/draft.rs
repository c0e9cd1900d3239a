//! The board being edited, with undo and redo.

use crate::import::name_line;
use crate::rules::{Board, Cell, Layout, Move, Shift, Size};

const MOST_STEPS: usize = 500;

/// A board in the editor. It may be anything that can be drawn, whether or not that can be played.
#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    pub name: String,
    pub layout: Layout,
    /// Moves that won the board when it was dealt or mended. They count for as long as they still do.
    pub proof: Vec<Move>,
    /// The id of the saved board that saving will replace.
    pub source: Option<String>,
}

impl Draft {
    pub fn unnamed(layout: Layout) -> Self {
        Self {
            name: String::new(),
            layout,
            proof: Vec::new(),
            source: None,
        }
    }

    pub fn blank() -> Self {
        Self::unnamed(Board::empty(Size::clamped(10, 6), Shift::None).into())
    }

    /// The draft with two columns at least, since board text reads a lone column's `12` as two cells.
    pub fn widened(self) -> Self {
        let size = self.layout.board.size();
        if size.cols() > 1 {
            return self;
        }
        let layout = super::resized(&self.layout, Size::clamped(2, size.rows()));
        Self { layout, ..self }
    }

    /// The draft as board text.
    pub fn text(&self) -> String {
        if self.name.is_empty() {
            return self.layout.to_string();
        }
        format!("{}\n{}", name_line(&self.name), self.layout)
    }
}

/// Tells the boards of one run of the editor apart. Every change to a board keeps its lineage, and a
/// board that takes its place gets another. So a save is matched to its draft, whatever that is called.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lineage(pub u32);

/// A draft at one point of its history.
#[derive(Debug, Clone)]
struct Step {
    draft: Draft,
    lineage: Lineage,
}

/// The present draft, and those that undo and redo lead to.
#[derive(Debug)]
pub struct Drafts {
    earlier: Vec<Step>,
    now: Step,
    undone: Vec<Step>,
    last_lineage: Lineage,
    /// Whether the present draft is as it was when it was saved, or took another's place.
    is_untouched: bool,
    /// The layout that was last sent to be saved.
    being_saved: Option<Layout>,
}

impl Drafts {
    pub fn new(draft: Draft) -> Self {
        let lineage = Lineage(0);
        Self {
            earlier: Vec::new(),
            now: Step { draft, lineage },
            undone: Vec::new(),
            last_lineage: lineage,
            is_untouched: false,
            being_saved: None,
        }
    }

    pub fn now(&self) -> &Draft {
        &self.now.draft
    }

    pub fn lineage(&self) -> Lineage {
        self.now.lineage
    }

    /// Whether anything has been drawn on the draft since it was opened.
    pub fn holds_work(&self) -> bool {
        let Layout { board, slots, .. } = &self.now().layout;
        let has_no_cells = board
            .size()
            .positions()
            .all(|pos| board.cell(pos) == Cell::Empty);
        let is_blank = slots.is_empty() && has_no_cells;
        !is_blank && !self.is_untouched
    }

    /// Changes the draft. With `is_same_step`, undo takes this back with the change before it.
    pub fn change(&mut self, draft: Draft, is_same_step: bool) {
        if !is_same_step {
            self.earlier.push(self.now.clone());
        }
        if self.earlier.len() > MOST_STEPS {
            self.earlier.remove(0);
        }
        self.now.draft = draft;
        self.undone.clear();
        self.is_untouched = false;
    }

    /// Puts another board in the draft's place.
    pub fn replace(&mut self, draft: Draft) {
        self.change(draft, false);
        self.begin_lineage();
        self.is_untouched = true;
    }

    /// Makes the draft a board of its own, apart from the saved one that it came from.
    pub fn detach(&mut self) {
        self.now.draft.source = None;
        self.begin_lineage();
    }

    /// Notes that the present draft has been sent to be saved.
    pub fn note_saving(&mut self) {
        self.being_saved = Some(self.now().layout.clone());
    }

    /// Ties every step of a lineage to the file that it is now saved in.
    pub fn note_saved(&mut self, lineage: Lineage, id: &str) {
        if self.being_saved.take().as_ref() == Some(&self.now().layout) {
            self.is_untouched = true;
        }
        let steps = self
            .earlier
            .iter_mut()
            .chain([&mut self.now])
            .chain(&mut self.undone);
        for step in steps {
            if step.lineage == lineage {
                step.draft.source = Some(id.to_owned());
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.now, step));
            self.is_untouched = false;
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.now, step));
            self.is_untouched = false;
        }
    }

    fn begin_lineage(&mut self) {
        self.last_lineage = Lineage(self.last_lineage.0 + 1);
        self.now.lineage = self.last_lineage;
    }
}
