//! The board editor. Its draft lives in `Shared`, and is saved with each change.

mod canvas;
mod cards;
mod palette;
mod update;
mod verdict;
mod view;

pub use update::Message;

use super::shared::{Dialog, Question};
use super::{Action, Activity, Elapsed, Import, Layers, Screen, Shared, Ui};
use crate::editor::{Brush, Draft, Tool};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::platform::{read_first_board, skins};
use crate::rules::text::ParsedBoard;
use crate::rules::{Kind, Layout, Mark, Pos, Size};
use crate::store::Save;
use crate::widgets::Key;
use cards::Card;
use verdict::Verdict;

const PICTURE_ROOM: Size = Size::clamped(22, 14);

pub struct Editor {
    tool: Tool,
    /// An index into [`Self::brushes`].
    brush: usize,
    kind: Kind,
    fuse: u8,
    cursor: Pos,
    stroke: Option<OpenStroke>,
    card: Option<Card>,
    verdict: Verdict,
    replacement: Option<Pending<Replacement>>,
    /// With the number of cells that it changes.
    mending: Option<Pending<Option<(Layout, usize)>>>,
}

/// A draft to take the place of the present one, with what to say of it.
type Replacement = Result<(Draft, Vec<Phrase>), Phrase>;

struct OpenStroke {
    from: Pos,
    brush: Brush,
    /// What a line or a rectangle is drawn over, each time that it moves.
    under: Layout,
    has_changed: bool,
}

impl Editor {
    pub fn open(shared: &mut Shared) -> Self {
        shared.shape_list.scan(&mut shared.effects);
        let (kind, cursor, verdict) = (Kind::nth(0), Pos::new(1, 1), Verdict::ask(shared));
        Self {
            tool: Tool::Pencil,
            brush: 0,
            kind,
            fuse: 9,
            cursor,
            stroke: None,
            card: None,
            verdict,
            replacement: None,
            mending: None,
        }
    }

    pub fn open_on(draft: Draft, shared: &mut Shared) -> Self {
        let mut editor = Self::open(shared);
        editor.start_from(draft, shared);
        editor
    }

    /// Asks first, if that would take the place of work that is not saved.
    fn start_from(&mut self, draft: Draft, shared: &mut Shared) {
        let now = shared.drafts.now();
        let is_saved = shared
            .shapes()
            .iter()
            .any(|saved| saved.layout == now.layout);
        if is_saved || now.layout == draft.layout || !shared.drafts.holds_work() {
            return self.replace(draft, shared);
        }
        shared.notices.show(Dialog::Question(Question {
            title: t!("ask-replace-draft"),
            lines: vec![t!("ask-replace-draft-note")],
            no: t!("ask-keep"),
            yes: ("pencil", t!("ask-replace-draft-yes")),
            if_yes: Message::Replace(draft.into()).into(),
        }));
    }

    fn replace(&mut self, draft: Draft, shared: &mut Shared) {
        self.stroke = None;
        self.change(draft, false, shared);
        shared.drafts.mark_as_untouched();
    }

    pub fn check(&self) -> Option<&crate::editor::Check> {
        self.verdict.check.as_ref()
    }

    fn brushes(&self) -> [Brush; 12] {
        let [a, b, c, d, e, f, g] = [
            Mark::Ice,
            Mark::Lock,
            Mark::Key,
            Mark::Fuse(self.fuse),
            Mark::Goal,
            Mark::Veil,
            Mark::Clock,
        ]
        .map(Brush::Mark);
        [
            Brush::Slot,
            Brush::Tile(self.kind),
            Brush::Stone,
            Brush::Crate,
            Brush::Eraser,
            a,
            b,
            c,
            d,
            e,
            f,
            g,
        ]
    }

    /// Returns whether that changed anything.
    fn change(&mut self, draft: Draft, is_same_step: bool, shared: &mut Shared) -> bool {
        let draft = draft.widened();
        let is_new = draft != *shared.drafts.now();
        if is_new {
            shared.drafts.change(draft, is_same_step);
            self.follow_draft(shared);
        }
        is_new
    }

    fn redraw(&mut self, layout: Layout, is_same_step: bool, shared: &mut Shared) -> bool {
        self.change(
            Draft {
                layout,
                ..shared.drafts.now().clone()
            },
            is_same_step,
            shared,
        )
    }

    fn follow_draft(&mut self, shared: &mut Shared) {
        let draft = shared.drafts.now().clone();
        let size = draft.layout.board.size();
        self.cursor = Pos::new(
            self.cursor.row.min(size.rows()),
            self.cursor.col.min(size.cols()),
        );
        shared
            .effects
            .push(super::shared::Effect::Save(Save::Draft(draft.into())));
        (self.verdict, self.replacement, self.mending) = (Verdict::ask(shared), None, None);
    }
}

fn draft_of(parsed: Result<ParsedBoard, impl Into<Phrase>>) -> Replacement {
    let ParsedBoard {
        name,
        layout,
        warnings,
        ..
    } = parsed.map_err(Into::into)?;
    Ok((
        Draft {
            name: name.unwrap_or_default(),
            layout,
            source: None,
        },
        warnings.into_iter().map(Phrase::from).collect(),
    ))
}

impl Screen for Editor {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        view::view(ui, self)
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::Editor(message) = message else {
            return None;
        };
        self.handle(message, shared)
    }

    fn press_key(&mut self, key: Key, shared: &mut Shared) -> Option<Action> {
        self.handle_key(key, shared)
    }

    fn open_import(&mut self, import: &Import, shared: &mut Shared) -> bool {
        if matches!(import, Import::Text(text) if crate::challenge::find(text).is_ok()) {
            return false;
        }
        let program = shared.skins.library().program.clone();
        self.card = None;
        self.replacement = Some(match import.clone() {
            Import::Text(text) => shared
                .effects
                .load(move |_| draft_of(ParsedBoard::first_of(text.as_bytes()))),
            Import::File(path) if skins::is_picture(&path) => shared.effects.load(move |limits| {
                use crate::editor::silhouette::{shape, subject};
                let picture = skins::decode::picture(&path, &program, &limits.cancel)?;
                Ok((
                    Draft::unnamed(
                        shape(&subject(&picture), PICTURE_ROOM).ok_or(t!("editor-no-outline"))?,
                    ),
                    Vec::new(),
                ))
            }),
            Import::File(path) => shared
                .effects
                .load(move |_| draft_of(read_first_board(&path))),
        });
        true
    }

    fn advance(&mut self, _: Elapsed, shared: &mut Shared) -> Option<Action> {
        self.verdict.collect(shared);
        match shared.notices.answer(&mut self.replacement) {
            Some(Ok((draft, news))) => {
                self.start_from(draft, shared);
                news.into_iter().for_each(|news| shared.notices.warn(news));
            }
            Some(Err(problem)) => shared.notices.tell(t!("notice-draft-unchanged"), [problem]),
            None => {}
        }
        match shared.notices.answer(&mut self.mending) {
            Some(Some((layout, count))) => {
                self.stroke = None;
                self.redraw(layout, false, shared);
                shared.notices.warn(t!("editor-mended", count = count));
            }
            Some(None) => shared
                .notices
                .tell(t!("notice-draft-unchanged"), [t!("editor-cannot-mend")]),
            None => {}
        }
        if let Some(id) = shared.shape_list.saved.take() {
            let draft = Draft {
                source: Some(id),
                ..shared.drafts.now().clone()
            };
            self.change(draft, true, shared);
            shared.drafts.mark_as_untouched();
            shared.notices.reply(t!("toast-board-saved"));
        }
        None
    }

    fn activity(&self, _: &Shared) -> Activity {
        Activity {
            scene: Some(view::SCENE),
            ..Activity::default()
        }
    }
}
