//! A picture or some words on their way to becoming a shape, while the player adjusts them.

use super::silhouette;
use crate::rules::{Layout, Size};
use image::GrayImage;
use unicode_segmentation::UnicodeSegmentation;

const USUAL_THRESHOLD: u8 = 50;
const THRESHOLD_STEP: u8 = 10;
const SIZE_STEP: i8 = 2;
const FEWEST_COLUMNS: u8 = 4;
const MOST_LINES: usize = 3;

pub struct Tracing {
    pub name: String,
    /// A picture has one mask. Words have one for each way to break them into lines.
    masks: Vec<GrayImage>,
    chosen_mask: usize,
    /// The largest board that the shape may take.
    room: Size,
    /// How light a cell must be, in percent. A lower one gives a fuller shape.
    threshold: u8,
    layout: Layout,
}

impl Tracing {
    /// Returns `None` if the first mask shows nothing.
    pub fn new(name: String, masks: Vec<GrayImage>, room: Size) -> Option<Self> {
        let mut threshold = USUAL_THRESHOLD;
        let mut layout = silhouette::shape(masks.first()?, room, threshold);
        // A faint picture shows only at a lower threshold.
        while layout.is_none() && threshold > THRESHOLD_STEP {
            threshold -= THRESHOLD_STEP;
            layout = silhouette::shape(masks.first()?, room, threshold);
        }
        Some(Self {
            name,
            masks,
            chosen_mask: 0,
            room,
            threshold,
            layout: layout?,
        })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn threshold(&self) -> u8 {
        self.threshold
    }

    /// Which way to break the lines is chosen, from 1, if there is more than one.
    pub fn line_breaks(&self) -> Option<usize> {
        (self.masks.len() > 1).then_some(self.chosen_mask + 1)
    }

    /// Makes the shape a step wider or narrower.
    pub fn step_size(&mut self, by: i8) {
        let cols = self
            .layout
            .board
            .size()
            .cols()
            .saturating_add_signed(by * SIZE_STEP);
        let room = Size::clamped(cols.max(FEWEST_COLUMNS), u8::MAX);
        self.retrace(self.chosen_mask, room, self.threshold);
    }

    pub fn step_threshold(&mut self, by: i8) {
        let threshold = self
            .threshold
            .saturating_add_signed(by * THRESHOLD_STEP as i8);
        let threshold = threshold.clamp(THRESHOLD_STEP, 100 - THRESHOLD_STEP);
        self.retrace(self.chosen_mask, self.room, threshold);
    }

    pub fn step_line_breaks(&mut self, by: i8) {
        let count = self.masks.len();
        let mask = (self.chosen_mask + count).wrapping_add_signed(by.into()) % count;
        let room = Size::clamped(self.room.cols(), u8::MAX);
        self.retrace(mask, room, self.threshold);
    }

    /// Takes these choices, unless they would leave no shape.
    fn retrace(&mut self, mask: usize, room: Size, threshold: u8) {
        if let Some(layout) = silhouette::shape(&self.masks[mask], room, threshold) {
            self.layout = layout;
            self.chosen_mask = mask;
            self.room = room;
            self.threshold = threshold;
        }
    }
}

/// The text on one line, on two and on three. Where it has slashes, only as they break it.
pub fn ways_to_break(text: &str) -> Vec<Vec<String>> {
    let given: Vec<&str> = text
        .split('/')
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    if given.len() > 1 {
        return vec![given.into_iter().map(String::from).collect()];
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let (pieces, joint) = match words[..] {
        [word] => (word.graphemes(true).collect(), ""),
        _ => (words, " "),
    };
    let mut ways = Vec::new();
    for line_count in 1..=MOST_LINES.min(pieces.len()) {
        let start_of = |line: usize| (line * pieces.len()).div_ceil(line_count);
        let line_at = |line: usize| pieces[start_of(line)..start_of(line + 1)].join(joint);
        ways.push((0..line_count).map(line_at).collect());
    }
    ways
}
