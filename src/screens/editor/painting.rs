//! The choice of brush, and the strokes that are made with it.

use super::selecting::Carried;
use super::{Edit, Editor};
use crate::editor::{Brush, Tool};
use crate::outbox::Request;
use crate::rules::{Kind, LONGEST_FUSE, Layout, MAX_KINDS, Mark, Pos};
use crate::screens::Context;
use crate::widgets::board::strokes::Stroke;

pub const BRUSH_COUNT: usize = 12;
/// The place of [`Brush::Tile`] in [`BrushSet::all`].
const TILE_BRUSH: usize = 1;
const DEFAULT_FUSE_LENGTH: u8 = 9;

/// The brushes of the palette, and which of them is chosen.
pub struct BrushSet {
    chosen_index: usize,
    /// What the tile brush paints.
    kind: Kind,
    /// What the fuse brush paints.
    fuse_length: u8,
}

impl BrushSet {
    pub fn new() -> Self {
        Self {
            chosen_index: 0,
            kind: Kind::nth(0),
            fuse_length: DEFAULT_FUSE_LENGTH,
        }
    }

    /// Every brush, in the palette's order.
    pub fn all(&self) -> [Brush; BRUSH_COUNT] {
        [
            Brush::Slot,
            Brush::Tile(self.kind),
            Brush::Stone,
            Brush::Crate,
            Brush::Eraser,
            Brush::Mark(Mark::Ice),
            Brush::Mark(Mark::Lock),
            Brush::Mark(Mark::Key),
            Brush::Mark(Mark::Fuse(self.fuse_length)),
            Brush::Mark(Mark::Goal),
            Brush::Mark(Mark::Veil),
            Brush::Mark(Mark::Clock),
        ]
    }

    pub fn chosen_index(&self) -> usize {
        self.chosen_index
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn choose_face(&mut self, kind: Kind) {
        self.kind = kind;
        self.chosen_index = TILE_BRUSH;
    }

    pub fn chosen(&self) -> Brush {
        self.all()[self.chosen_index]
    }

    /// Chooses a brush by its place. After the last comes the first again.
    pub fn choose(&mut self, index: usize) {
        self.chosen_index = index % BRUSH_COUNT;
    }

    /// Steps the fuse's length if its brush is chosen. Otherwise steps the kind, and chooses tiles.
    pub fn vary(&mut self, by: i8) {
        if matches!(self.chosen(), Brush::Mark(Mark::Fuse(_))) {
            self.fuse_length = self
                .fuse_length
                .saturating_add_signed(by)
                .clamp(1, LONGEST_FUSE);
            return;
        }
        let index = (self.kind.index() + MAX_KINDS).wrapping_add_signed(by.into());
        self.choose_face(Kind::nth(index % MAX_KINDS));
    }
}

/// A stroke that has begun and not yet ended.
pub struct OpenStroke {
    pub from: Pos,
    brush: Brush,
    pub carried: Option<Carried>,
    /// The layout that a line or a rectangle is drawn over, each time that its end moves.
    pub under: Layout,
    /// Whether it has changed the draft, and so has a step of undo.
    pub has_changed: bool,
}

impl Editor {
    pub(super) fn draw_by_pointer(&mut self, stroke: Stroke, cx: &mut Context<'_>) {
        cx.outbox.request(Request::ShowCursor(false));
        self.draw(stroke, cx);
    }

    /// Takes one step of a stroke.
    pub(super) fn draw(&mut self, stroke: Stroke, cx: &mut Context<'_>) {
        match stroke {
            Stroke::Begin(pos) => self.begin_stroke(pos, self.brushes.chosen(), cx),
            Stroke::BeginErasing(_) if self.tool == Tool::Select => {
                self.edit_selection(Edit::Erase, cx);
            }
            Stroke::BeginErasing(pos) => self.begin_stroke(pos, Brush::Eraser, cx),
            Stroke::Reach(pos) => self.extend_stroke(pos, cx),
            Stroke::End => self.stroke = None,
        }
    }

    fn begin_stroke(&mut self, from: Pos, brush: Brush, cx: &mut Context<'_>) {
        let under = cx.profile.draft().layout.clone();
        self.stroke = Some(OpenStroke {
            from,
            brush,
            carried: self.pick_up(from),
            under,
            has_changed: false,
        });
        self.extend_stroke(from, cx);
    }

    /// Paints the open stroke as far as `to`. A cell outside the board ends the stroke.
    fn extend_stroke(&mut self, to: Pos, cx: &mut Context<'_>) {
        let Some(mut stroke) = self.stroke.take() else {
            return;
        };
        if !cx.profile.draft().layout.board.size().contains(to) {
            return;
        }
        self.cursor = to;
        if self.tool == Tool::Select {
            self.extend_selection(&mut stroke, to, cx);
        } else {
            self.extend_painting(&mut stroke, to, cx);
        }
        self.stroke = Some(stroke);
    }

    fn extend_painting(&mut self, stroke: &mut OpenStroke, to: Pos, cx: &mut Context<'_>) {
        let mut drawn = stroke.under.clone();
        for pos in self.tool.cells(&stroke.under, stroke.from, to) {
            stroke.brush.paint(&mut drawn, pos);
        }
        // A pencil keeps what it has drawn, and goes on from there.
        if self.tool == Tool::Pencil {
            stroke.from = to;
            stroke.under = drawn.clone();
        }
        if self.redraw(drawn, stroke.has_changed, cx) {
            stroke.has_changed = true;
        }
    }
}
