//! Puts another board in the draft's place: one from a file, pasted text, a picture or a word.

use super::{Editor, Message};
use crate::challenge;
use crate::editor::{Draft, Tracing, silhouette, ways_to_break};
use crate::i18n::{Phrase, board_name, t};
use crate::import::{ParsedBoard, TextError, boards_in, decode, proof_in};
use crate::platform::{lettering, read_text, skins};
use crate::rules::{Move, Size};
use crate::screens::{Action, Context, Import, Question, World};
use crate::solver::Limits;
use std::path::Path;

/// The largest board that a picture is first traced onto.
const PICTURE_ROOM: Size = Size::clamped(22, 14);
/// The same for one line of words, and for several.
const WORD_ROOM: Size = Size::clamped(40, 13);
const LINES_ROOM: Size = Size::clamped(40, 24);

/// A board to start from, or why there is none.
pub type LoadResult = Result<Loaded, Phrase>;

/// What a job has made of a file, a text or a word.
pub enum Loaded {
    Board {
        draft: Box<Draft>,
        /// What the player should know about how it was read.
        warnings: Vec<Phrase>,
    },
    Outline(Box<Tracing>),
}

impl Editor {
    /// Replaces the draft, or returns a question if that would take the place of unsaved work.
    pub(super) fn start_from(&mut self, draft: Draft, cx: &mut Context<'_>) -> Option<Action> {
        if !would_lose_work(&draft, cx.world()) {
            self.replace(draft, cx);
            return None;
        }
        let question = Question {
            title: t!("ask-replace-draft"),
            lines: vec![t!("ask-replace-draft-note")],
            no: t!("ask-keep"),
            if_no: None,
            yes: t!("ask-replace-draft-yes"),
            yes_icon: "pencil",
            if_yes: Message::Replace(Box::new(draft)).into(),
        };
        Some(question.into())
    }

    pub(super) fn replace(&mut self, draft: Draft, cx: &mut Context<'_>) {
        self.stroke = None;
        let draft = draft.widened();
        if draft != *cx.profile.draft() {
            cx.profile.replace_draft(draft, cx.outbox);
            self.follow_draft(cx);
        }
    }

    /// Starts to read a file or pasted text. Returns false for a challenge, which is to be played.
    pub(super) fn load_import(&mut self, import: &Import, cx: &mut Context<'_>) -> bool {
        if let Import::Text(text) = import
            && challenge::find(text).is_ok()
        {
            return false;
        }
        let import = import.clone();
        let program = cx.env.skins.library().program.clone();
        self.card = None;
        self.tracing = None;
        self.loading = Some(
            cx.outbox
                .load(move |limits| read(&import, &program, limits)),
        );
        true
    }

    /// Starts to draw a word in slots, unless it is blank.
    pub(super) fn load_word(&mut self, word: String, cx: &mut Context<'_>) {
        if !word.trim().is_empty() {
            self.loading = Some(cx.outbox.load(move |_| trace_word(&word)));
        }
    }

    /// Starts from the loaded board, if it has come. Returns the question that this may raise.
    pub(super) fn collect_loaded(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        match cx.outbox.answer(&mut self.loading)? {
            Ok(Loaded::Board { draft, warnings }) => {
                for warning in warnings {
                    cx.outbox.warn(warning);
                }
                return self.start_from(*draft, cx);
            }
            Ok(Loaded::Outline(tracing)) => self.tracing = Some(*tracing),
            Err(problem) => cx.outbox.tell(t!("notice-draft-unchanged"), [problem]),
        }
        None
    }
}

/// Whether the present draft has something drawn on it that is neither saved nor in `next`.
fn would_lose_work(next: &Draft, world: World<'_>) -> bool {
    let layout = &world.profile.draft().layout;
    let is_saved = world.shapes().iter().any(|saved| saved.layout == *layout);
    world.profile.drafts().holds_work() && !is_saved && *layout != next.layout
}

/// Reads board text, or traces a picture that `program` decodes.
fn read(import: &Import, program: &Path, limits: &Limits) -> LoadResult {
    let FirstBoard {
        board,
        proof,
        count,
    } = match import {
        Import::File(path) if skins::is_picture(path) => {
            return trace_picture(path, program, limits);
        }
        Import::File(path) => read_text(path, FirstBoard::in_text)?,
        Import::Text(text) => FirstBoard::in_text(&decode(text.as_bytes())?)?,
    };
    let mut warnings: Vec<Phrase> = board.warnings.into_iter().map(Phrase::from).collect();
    if count > 1 {
        warnings.push(t!("warning-first-board", count = count));
    }
    let name = board_name(&board.name.unwrap_or_default());
    let draft = Draft {
        name,
        proof,
        ..Draft::unnamed(board.layout)
    };
    Ok(Loaded::Board {
        draft: Box::new(draft),
        warnings,
    })
}

/// The first board of a text, and how many the text has.
struct FirstBoard {
    board: ParsedBoard,
    proof: Vec<Move>,
    count: usize,
}

impl FirstBoard {
    fn in_text(text: &str) -> Result<Self, TextError> {
        let board = ParsedBoard::first_in(text)?;
        Ok(Self {
            proof: proof_in(text, &board.layout.board),
            board,
            count: boards_in(text).flatten().count(),
        })
    }
}

fn trace_picture(path: &Path, program: &Path, limits: &Limits) -> LoadResult {
    let picture = skins::decode::picture(path, program, &limits.cancel)?;
    let mask = silhouette::subject(&picture);
    let tracing =
        Tracing::new(String::new(), vec![mask], PICTURE_ROOM).ok_or(t!("editor-no-outline"))?;
    Ok(Loaded::Outline(Box::new(tracing)))
}

fn trace_word(word: &str) -> LoadResult {
    let ways = ways_to_break(word);
    let is_broken = ways.first().is_some_and(|lines| lines.len() > 1);
    let room = if is_broken { LINES_ROOM } else { WORD_ROOM };
    let masks = ways
        .iter()
        .map_while(|lines| lettering::draw_lines(lines))
        .collect();
    let tracing =
        Tracing::new(word.trim().to_owned(), masks, room).ok_or(t!("editor-no-letters"))?;
    Ok(Loaded::Outline(Box::new(tracing)))
}
