//! Showing a long list a page at a time.

use super::{Element, Message, Ui};
use iced::Fill;
use iced::widget::{Column, column, row, space};
use std::ops::Range;

/// How a list is cut into pages, and which of them is on show.
#[derive(Clone, Copy)]
pub struct Paging {
    /// The page on show, counted from 0.
    page: usize,
    page_count: usize,
    items_per_page: usize,
}

impl Paging {
    /// Shows `wanted_page`, or the last page if the list has become too short for that.
    pub fn new(item_count: usize, items_per_page: usize, wanted_page: usize) -> Self {
        let page_count = item_count.div_ceil(items_per_page).max(1);
        Self {
            page: wanted_page.min(page_count - 1),
            page_count,
            items_per_page,
        }
    }

    /// The indices that the page has room for. On the last page they may run past the list's end.
    pub fn indices(self) -> Range<usize> {
        let first = self.page * self.items_per_page;
        first..first + self.items_per_page
    }

    /// The buttons that turn the pages, if there is more than one.
    pub fn buttons<'a>(self, ui: &Ui<'a>, turn: fn(usize) -> Message) -> Option<Element<'a>> {
        ui.pager(self.page, self.page_count, turn)
    }

    /// The page as rows of equal height. Where `cell` has nothing for an index, a gap is left.
    pub fn grid<'a>(
        self,
        cols: usize,
        spacing: u32,
        cell: impl Fn(usize) -> Option<Element<'a>>,
    ) -> Column<'a, Message> {
        let cell_or_gap = |index| cell(index).unwrap_or_else(|| space::horizontal().into());
        let mut grid = column![].spacing(spacing);
        for first in self.indices().step_by(cols) {
            let cells = (first..first + cols).map(cell_or_gap);
            grid = grid.push(row(cells).spacing(spacing).height(Fill));
        }
        grid
    }
}
