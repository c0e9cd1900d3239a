//! What the game does with the solver's answers.

use super::advisor::{Advice, Answer};
use super::{Play, status};
use crate::deal::Deal;
use crate::game::{Command, Refusal};
use crate::i18n::t;
use crate::outbox::Outbox;
use crate::platform::sound::Cue;
use crate::rules::{Move, Pos};
use crate::screens::{Context, Screen};
use crate::solver::{Hint, LastWinnable, Verdict};
use crate::widgets::board::intent::IntentKind;

impl Play {
    pub(super) fn collect_answers(&mut self, cx: &mut Context<'_>) {
        while let Some(answer) = self.advisor.next_answer(cx.outbox) {
            // The clock has run on since the player asked, so the price may now be too high.
            if let Err(refusal) = self.follow_answer(answer, cx) {
                cx.outbox.reply(refusal);
            }
        }
    }

    fn follow_answer(&mut self, answer: Answer, cx: &mut Context<'_>) -> Result<(), Refusal> {
        match answer {
            Answer::Hint { hint, is_taken } => self.give_hint(hint, is_taken, cx)?,
            Answer::Shuffle(Some(deal)) => self.shuffle(*deal, cx)?,
            Answer::Shuffle(None) => self.give_bad_news(Advice::NoShuffle, cx.outbox),
            Answer::WayBack(found) => self.go_back(found, cx)?,
            Answer::Check(verdict) => self.follow_check(verdict, cx.outbox),
            Answer::Pondered(verdict) => self.follow_pondering(verdict, cx),
            Answer::Deadlock(Some(cells)) => self.show_deadlock(cells, cx),
            Answer::Deadlock(None) => {}
        }
        Ok(())
    }

    fn give_hint(
        &mut self,
        hint: Hint,
        is_taken: bool,
        cx: &mut Context<'_>,
    ) -> Result<(), Refusal> {
        match hint {
            Hint::Safe(plan) => {
                let play = *plan.first().ok_or(Refusal::Over)?;
                self.advisor.plan = plan;
                self.apply(Command::Hint(play), cx)?;
                self.advisor.advice = Some(Advice::SafeHint(play));
            }
            Hint::Unproven(play) => {
                self.advisor.owes_verdict = true;
                self.apply(Command::Hint(play), cx)?;
                self.advisor.advice = Some(Advice::UnprovenHint(play));
            }
            Hint::Lost => {
                self.count_as_help(cx);
                self.tell_of_loss(cx.outbox);
                return Ok(());
            }
        }
        if is_taken && self.activity(cx.world()).takes_keys {
            // The cursor is on the hint by now, so this is the press that came too early.
            self.handle_intent(IntentKind::PressCursor.by(self.controller.player()), cx);
        }
        Ok(())
    }

    fn shuffle(&mut self, deal: Deal, cx: &mut Context<'_>) -> Result<(), Refusal> {
        self.apply(Command::Shuffle(deal.board.into()), cx)?;
        self.advisor.plan = deal.solution;
        Ok(())
    }

    fn go_back(
        &mut self,
        found: Option<LastWinnable>,
        cx: &mut Context<'_>,
    ) -> Result<(), Refusal> {
        self.count_as_help(cx);
        let steps_made = self.game.history().steps().len();
        let advice = match found {
            None => Advice::NoWayBack,
            Some(found) if found.index == steps_made => Advice::StillWinnable,
            Some(found) => {
                self.apply(Command::GoBack(found.index), cx)?;
                self.advisor.plan = found.solution;
                Advice::WentBack
            }
        };
        self.advisor.advice = Some(advice);
        Ok(())
    }

    /// Takes the verdict for the coach, or for a board that the player has just brought.
    fn follow_check(&mut self, verdict: Verdict, outbox: &mut Outbox) {
        match verdict {
            // A hint on show came from the old plan, which must then stay.
            Verdict::Winnable(_) if self.advisor.hint().is_some() => {}
            Verdict::Winnable(plan) => self.advisor.plan = plan,
            Verdict::Unwinnable => self.tell_of_loss(outbox),
            Verdict::Unknown => self.advisor.owes_verdict = true,
        }
    }

    /// Keeps the deep search's verdict for the next hint. Only a player who is owed it is told.
    fn follow_pondering(&mut self, verdict: Verdict, cx: &mut Context<'_>) {
        match verdict {
            Verdict::Winnable(plan) => {
                if let Some(Advice::UnprovenHint(_)) = self.advice()
                    && let Some(&first) = plan.first()
                {
                    self.replace_hint(first, cx);
                }
                self.advisor.plan = plan;
            }
            Verdict::Unwinnable if self.advisor.owes_verdict => {
                self.tell_of_loss(cx.outbox);
            }
            Verdict::Unwinnable => self.advisor.is_lost = true,
            Verdict::Unknown => {}
        }
    }

    fn replace_hint(&mut self, proved: Move, cx: &Context<'_>) {
        self.advisor.advice = Some(Advice::SafeHint(proved));
        let (controller, in_play) = self.controller_and_board(cx.world());
        controller.point_at(proved.pair, &in_play);
    }

    fn tell_of_loss(&mut self, outbox: &mut Outbox) {
        self.give_bad_news(Advice::lost(&self.game), outbox);
        self.advisor.ask_why(&self.game, outbox);
    }

    fn show_deadlock(&mut self, cells: Vec<Pos>, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let (controller, in_play) = self.controller_and_board(world);
        controller.show_culprits(cells, t!("advice-deadlock"), &in_play, outbox);
    }

    fn give_bad_news(&mut self, advice: Advice, outbox: &mut Outbox) {
        self.advisor.advice = Some(advice);
        outbox.say(status::words(advice));
        outbox.sound(Cue::Refusal);
    }
}
