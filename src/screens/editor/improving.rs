//! Has the solver change the draft: to make it winnable, easier or harder.

use super::Editor;
use crate::deal::Grade;
use crate::editor::{self, Draft, Tuning};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::outbox::Request;
use crate::rules::{Layout, Move};
use crate::screens::Context;

/// A change that the solver is working on.
pub struct Improving {
    /// What the bottom bar says meanwhile.
    pub words: Phrase,
    /// It answers with the change, or with why there is none.
    job: Option<Pending<Result<Improved, Phrase>>>,
}

struct Improved {
    layout: Layout,
    proof: Vec<Move>,
    news: Phrase,
}

impl Editor {
    pub(super) fn start_mending(&mut self, cx: &mut Context<'_>) {
        let layout = cx.profile.draft().layout.clone();
        let job = cx.outbox.solve(move |limits| {
            let mended =
                editor::mend(&layout, &limits.at_once()).ok_or(t!("editor-cannot-mend"))?;
            let news = if mended.cells_changed == 0 {
                t!("editor-win-found")
            } else {
                t!("editor-mended", count = mended.cells_changed)
            };
            Ok(Improved {
                layout: mended.layout,
                proof: mended.proof,
                news,
            })
        });
        self.improving = Some(Improving {
            words: t!("editor-mending"),
            job: Some(job),
        });
    }

    /// A draft with slots is filled with the deal that was checked.
    pub(super) fn start_tuning(&mut self, tuning: Tuning, cx: &mut Context<'_>) {
        let Some(deal) = self.proof().cloned() else {
            return;
        };
        let seed = cx.outbox.fresh_seed();
        let job = cx.outbox.solve(move |limits| {
            let tuned = editor::tune(&deal, tuning, seed, &limits.at_once())
                .ok_or(t!("editor-cannot-tune"))?;
            let news = t!(
                "editor-tuned",
                count = tuned.tiles_changed,
                before = percent_won(tuned.before),
                after = percent_won(tuned.after),
                pairs_before = tuned.before.mean_open() as f32,
                pairs_after = tuned.after.mean_open() as f32
            );
            Ok(Improved {
                layout: tuned.deal.board.into(),
                proof: tuned.deal.solution,
                news,
            })
        });
        self.improving = Some(Improving {
            words: t!("editor-tuning"),
            job: Some(job),
        });
    }

    /// Takes over the changed board, if it has come.
    pub(super) fn collect_improved(&mut self, cx: &mut Context<'_>) {
        let Some(improving) = &mut self.improving else {
            return;
        };
        let answer = cx.outbox.answer(&mut improving.job);
        self.improving.take_if(|improving| improving.job.is_none());
        match answer {
            Some(Ok(improved)) => {
                self.stroke = None;
                self.redraw_proved(improved.layout, improved.proof, cx);
                if let Some(outdated) = self.last_news.replace(improved.news.clone()) {
                    cx.outbox.request(Request::Retract(outdated));
                }
                cx.outbox.warn(improved.news);
            }
            Some(Err(reason)) => cx.outbox.tell(t!("notice-draft-unchanged"), [reason]),
            None => {}
        }
    }

    /// Gives each slot the tile of the deal that was checked.
    pub(super) fn fill_in(&mut self, cx: &mut Context<'_>) {
        if let Some(deal) = self.proof().cloned() {
            self.redraw_proved(deal.board.into(), deal.solution, cx);
        }
    }

    fn redraw_proved(&mut self, layout: Layout, proof: Vec<Move>, cx: &mut Context<'_>) {
        let draft = Draft {
            layout,
            proof,
            ..cx.profile.draft().clone()
        };
        self.change(draft, false, cx);
    }
}

fn percent_won(grade: Grade) -> usize {
    (100.0 * grade.win_share()).round() as usize
}
