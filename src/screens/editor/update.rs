//! What the player can do in the editor, by mouse or by key.

use super::{Card, Editor, OpenStroke};
use crate::editor::{self, Brush, Check, Draft, Fault, Tool, silhouette};
use crate::game::modes::Trial;
use crate::game::shapes::Shape;
use crate::game::{NewGame, Source};
use crate::i18n::{excerpt, t};
use crate::platform::picker::Wanted;
use crate::platform::{lettering, own_boards};
use crate::rules::{Along, Kind, LONGEST_FUSE, Layout, MAX_KINDS, Mark, Shift, Size};
use crate::screens::review::Review;
use crate::screens::shared::Effect;
use crate::screens::{Action, Shared, push};
use crate::widgets::Key;
use crate::widgets::board::strokes::Stroke;

const WORD_ROOM: Size = Size::clamped(40, 13);

#[derive(Debug, Clone)]
pub enum Message {
    Stroke(Stroke),
    Tool(Tool),
    Brush(usize),
    /// To the next or the last kind of tile, or length of fuse.
    Vary(i8),
    Mirror(Along),
    Resize(Size),
    Shift(Shift),
    TogglePushing,
    Undo,
    Redo,
    Show(Option<Card>),
    Type(String),
    /// What has been typed.
    Submit,
    StartFrom(Box<Draft>),
    /// The same, once the player has agreed.
    Replace(Box<Draft>),
    Pick(Wanted),
    Paste,
    Mend,
    /// Gives each slot the tile of the deal that was checked.
    FillIn,
    Watch,
    Try,
    Save {
        as_shape: bool,
    },
}

impl Editor {
    pub(super) fn handle(&mut self, message: Message, shared: &mut Shared) -> Option<Action> {
        if !matches!(message, Message::Stroke(_)) {
            self.stroke = None;
        }
        let draft = shared.drafts.now().clone();
        let layout = &draft.layout;
        let redrawn = match message {
            Message::Mirror(along) => editor::mirrored(layout, along),
            Message::Resize(size) => editor::resized(layout, size),
            Message::Shift(shift) => layout.clone().with_shift(shift),
            Message::TogglePushing => Layout {
                board: layout
                    .board
                    .clone()
                    .with_pushing(!layout.board.has_pushing()),
                ..layout.clone()
            },
            Message::FillIn => {
                self.card = None;
                self.proof()?.board.clone().into()
            }
            other => return self.act(other, draft, shared),
        };
        self.redraw(redrawn, false, shared);
        None
    }

    pub(super) fn proof(&self) -> Option<&crate::deal::Deal> {
        if let Check::Winnable(deal, _) = self.check()? {
            Some(deal)
        } else {
            None
        }
    }

    fn act(&mut self, message: Message, draft: Draft, shared: &mut Shared) -> Option<Action> {
        match message {
            Message::Stroke(stroke) => {
                shared.shows_cursor = false;
                self.draw(stroke, shared);
            }
            Message::Tool(tool) => self.tool = tool,
            Message::Brush(index) => self.brush = index % self.brushes().len(),
            Message::Vary(by) => match self.brushes()[self.brush] {
                Brush::Mark(Mark::Fuse(_)) => {
                    self.fuse = self.fuse.saturating_add_signed(by).clamp(1, LONGEST_FUSE)
                }
                _ => {
                    (self.kind, self.brush) = (
                        Kind::nth((self.kind.index() + MAX_KINDS).wrapping_add_signed(by.into())),
                        1,
                    )
                }
            },
            Message::Undo | Message::Redo => {
                if matches!(message, Message::Undo) {
                    shared.drafts.undo()
                } else {
                    shared.drafts.redo()
                }
                self.follow_draft(shared);
            }
            Message::Show(card) => self.card = card,
            Message::Type(text) => {
                if let Some(Card::Name(typed) | Card::Word(typed)) = &mut self.card
                    && excerpt(&text) == text
                {
                    *typed = text;
                }
            }
            Message::Submit => self.submit(draft, shared),
            Message::StartFrom(draft) => {
                self.card = None;
                self.start_from(*draft, shared);
            }
            Message::Replace(draft) => self.replace(*draft, shared),
            Message::Pick(wanted) => shared.effects.push(Effect::Pick(wanted)),
            Message::Paste => shared.effects.push(Effect::Paste),
            Message::Mend => {
                self.mending = Some(
                    shared
                        .effects
                        .solve(move |limits| editor::mend(&draft.layout, &limits.at_once())),
                );
            }
            Message::Watch => {
                let deal = self.proof()?.clone();
                shared.progress.note_seen(&deal.board);
                return Some(push(move |shared| Review::of_solution(&deal, shared)));
            }
            Message::Try if Fault::of(&draft.layout).is_none() => {
                self.proof()
                    .into_iter()
                    .for_each(|deal| shared.progress.note_seen(&deal.board));
                return Some(Action::from(match draft.layout.slots.is_empty() {
                    true => NewGame::written(Trial, draft.layout.board),
                    false => NewGame::new(Trial, Source::Random(editor::request(&draft.layout))),
                }));
            }
            Message::Save { as_shape } if Fault::of(&draft.layout).is_none() => {
                self.save(draft, as_shape, shared)
            }
            _ => {}
        }
        None
    }

    fn submit(&mut self, draft: Draft, shared: &mut Shared) {
        match self.card.take() {
            Some(Card::Name(name)) => {
                _ = self.change(
                    Draft {
                        name: name.trim().into(),
                        ..draft
                    },
                    false,
                    shared,
                )
            }
            Some(Card::Word(word)) if !word.trim().is_empty() => {
                self.replacement = Some(shared.effects.load(move |_| {
                    let layout =
                        lettering::draw(&word).and_then(|mask| silhouette::shape(&mask, WORD_ROOM));
                    Ok((
                        Draft {
                            name: word.trim().into(),
                            ..Draft::unnamed(layout.ok_or(t!("editor-no-letters"))?)
                        },
                        Vec::new(),
                    ))
                }));
            }
            _ => {}
        }
    }

    fn save(
        &mut self,
        Draft {
            name,
            layout,
            source,
        }: Draft,
        as_shape: bool,
        shared: &mut Shared,
    ) {
        let layout = if as_shape {
            Some(layout.into_shape())
        } else {
            self.proof().map(|deal| deal.board.clone().into())
        };
        let Some(layout) = layout else { return };
        // Under another name and with another grid, it is another board.
        let is_its_own =
            |saved: &Shape| saved.layout == layout || saved.title.as_ref() == Some(&name);
        let source = source.filter(|id| {
            shared
                .shapes()
                .iter()
                .any(|it| it.id == *id && is_its_own(it))
        });
        let name = if name.is_empty() {
            shared.translator().translate(t!("editor-untitled"))
        } else {
            name
        };
        self.card = None;
        if !as_shape {
            shared.progress.note_seen(&layout.board);
        }
        shared
            .shape_list
            .change(&mut shared.effects, move |folders| {
                own_boards::save(folders, &name, &layout, source.as_deref()).map(Some)
            });
    }

    fn draw(&mut self, stroke: Stroke, shared: &mut Shared) {
        let layout = &shared.drafts.now().layout;
        let (to, begun_with) = match stroke {
            Stroke::Begin(pos) => (pos, Some(self.brushes()[self.brush])),
            Stroke::BeginErasing(pos) => (pos, Some(Brush::Eraser)),
            Stroke::Reach(pos) => (pos, None),
            Stroke::End => return self.stroke = None,
        };
        let begun = begun_with.map(|brush| OpenStroke {
            from: to,
            brush,
            under: layout.clone(),
            has_changed: false,
        });
        let Some(mut open) = begun
            .or(self.stroke.take())
            .filter(|_| layout.board.size().contains(to))
        else {
            return;
        };
        let mut drawn = open.under.clone();
        self.tool
            .cells(&open.under, open.from, to)
            .into_iter()
            .for_each(|pos| open.brush.paint(&mut drawn, pos));
        if self.tool == Tool::Pencil {
            (open.from, open.under) = (to, drawn.clone());
        }
        self.cursor = to;
        open.has_changed |= self.redraw(drawn, open.has_changed, shared);
        self.stroke = Some(open);
    }

    pub(super) fn handle_key(&mut self, key: Key, shared: &mut Shared) -> Option<Action> {
        let count = self.brushes().len();
        let message = match key {
            Key::Escape if self.card.is_some() => Message::Show(None),
            _ if self.card.is_some() => return None,
            Key::Escape => match self.stroke.take() {
                Some(open) if open.has_changed => Message::Undo,
                Some(_) => return None,
                None => return Some(Action::Back),
            },
            Key::Arrow(_) | Key::Pick | Key::Delete => {
                shared.shows_cursor = true;
                self.draw_by_key(key, shared);
                return None;
            }
            Key::Digit(digit @ 1..=4) => Message::Tool(Tool::ALL[usize::from(digit) - 1]),
            Key::Digit(5) => Message::Brush(self.brush + count - 1),
            Key::Digit(6) => Message::Brush(self.brush + 1),
            Key::Digit(7) => Message::Vary(-1),
            Key::Digit(8) => Message::Vary(1),
            Key::Undo => Message::Undo,
            Key::Redo => Message::Redo,
            Key::Copy => return Some(Action::Copy(shared.drafts.now().text().into())),
            _ => return None,
        };
        self.handle(message, shared)
    }

    /// Enter paints, or sets down and lifts the end of a line or a rectangle.
    fn draw_by_key(&mut self, key: Key, shared: &mut Shared) {
        let is_span = matches!(self.tool, Tool::Line | Tool::Rectangle);
        let stroke = match key {
            Key::Arrow(way) => {
                self.cursor = shared
                    .drafts
                    .now()
                    .layout
                    .board
                    .size()
                    .step_round(self.cursor, way);
                Stroke::Reach(self.cursor)
            }
            _ if self.stroke.is_some() => Stroke::End,
            Key::Delete => Stroke::BeginErasing(self.cursor),
            _ => Stroke::Begin(self.cursor),
        };
        self.draw(stroke, shared);
        self.stroke.take_if(|_| !is_span);
    }
}
