//! From a request for a game to its first position: the deal, and then any questions.
//!
//! The questions come last, so that they are about the games as they stand when the new one begins.

use crate::deal::{Deal, DealError, Request, deal_unless};
use crate::game::modes::{Journey, Untimed};
use crate::game::{Game, NewGame, Source};
use crate::i18n::t;
use crate::jobs::Pending;
use crate::screens::play::Play;
use crate::screens::shared::{Dialog, Question};
use crate::screens::{Action, Consent, Message, Shared, free_play};

/// Dropping it gives up whatever it is waiting for.
#[derive(Default)]
pub struct Starter {
    dealing: Option<Pending<Result<Action, DealError>>>,
    /// Free play is to start on a shape that has not been read yet.
    awaits_shapes: bool,
}

/// A game that has been dealt and agreed to.
pub struct Ready {
    game: NewGame,
    deal: Deal,
}

impl Starter {
    pub fn start(&mut self, game: NewGame, consent: Consent, shared: &mut Shared) -> Option<Ready> {
        let request = match game.source.clone() {
            Source::Random(request) => Request {
                seed: shared.fresh_seed(),
                ..request
            },
            Source::Seeded(request) => request,
            Source::Ready(deal) => {
                *self = Self::default();
                let ready = Ready { game, deal };
                let question = ready
                    .ask_to_rehearse(consent, shared)
                    .or_else(|| ready.ask_to_replace(consent, shared));
                let Some(question) = question else {
                    return Some(ready);
                };
                shared.notices.show(Dialog::Question(question));
                return None;
            }
        };
        let dealing = shared.effects.solve(move |limits| {
            let source = Source::Ready(deal_unless(&request, &limits.cancel)?);
            Ok(Action::Start(NewGame { source, ..game }.into(), consent))
        });
        *self = Self {
            dealing: Some(dealing),
            awaits_shapes: false,
        };
        None
    }

    pub fn start_free_play(&mut self, shared: &mut Shared) {
        let settings = shared.settings();
        let is_unread = settings.shape.is_some() && settings.shape_among(shared.shapes()).is_none();
        self.awaits_shapes = is_unread && shared.shape_list.is_scanning();
        match free_play::new_game(shared) {
            _ if self.awaits_shapes => {}
            Ok(game) => _ = self.start(game, Consent::default(), shared),
            Err(error) => shared
                .notices
                .tell(t!("notice-cannot-deal"), [error.into()]),
        }
    }

    /// What to do with a deal that has arrived.
    pub fn collect(&mut self, shared: &mut Shared) -> Option<Action> {
        if self.awaits_shapes && !shared.shape_list.is_scanning() {
            self.start_free_play(shared);
        }
        let dealt = shared.notices.answer(&mut self.dealing)?;
        dealt
            .map_err(|error| {
                shared
                    .notices
                    .tell(t!("notice-cannot-deal"), [error.into()])
            })
            .ok()
    }
}

impl Ready {
    pub fn begin(self, shared: &mut Shared) -> Play {
        let Self {
            game:
                NewGame {
                    mode,
                    continues,
                    is_retry,
                    ..
                },
            deal,
        } = self;
        let untimed = mode
            .rules()
            .level()
            .filter(|_| shared.settings().no_time_limits);
        let mode = untimed.map_or(mode, |level| Untimed(Journey { level }).into());
        let rules = mode.rules();
        if let Some(category) = rules.category().filter(|_| continues.is_none()) {
            shared.progress.give_up(category, shared.now.date());
        }
        let mut is_seen = false;
        if rules.is_repeatable() {
            shared.progress.count_as_help(&deal.board);
            is_seen = rules.is_ranked() && shared.records().has_seen(deal.board.fingerprint());
        }
        let mut game = Game::new(
            continues.unwrap_or_else(|| shared.fresh_seed()),
            mode,
            deal.board,
        );
        game.is_retry = is_retry || is_seen;
        Play::begin(game, deal.solution, shared)
    }

    fn again(&self, consent: Consent) -> Message {
        Action::Start(self.game.clone().into(), consent).into()
    }

    /// A position of a ranked game could be practised here, with every help and no clock.
    fn ask_to_rehearse(&self, consent: Consent, shared: &Shared) -> Option<Question> {
        let rules = Some(self.game.mode.rules())
            .filter(|rules| rules.is_repeatable() && !consent.to_rehearse)?;
        let mut games = shared.progress.games_rehearsed_by(&self.deal.board);
        let game = games.find(|game| game.rules().category() != rules.category())?;
        Some(Question {
            title: t!("ask-rehearse"),
            lines: vec![t!(
                "ask-rehearse-note",
                game = game.presentation().name(game, shared.shapes()).title
            )],
            no: t!("cancel"),
            yes: ("play", t!("ask-rehearse-yes")),
            if_yes: self.again(Consent {
                to_rehearse: true,
                ..consent
            }),
        })
    }

    fn ask_to_replace(&self, consent: Consent, shared: &Shared) -> Option<Question> {
        let old = shared
            .progress
            .unfinished(self.game.mode.rules().category()?)?;
        let spends_first_try = old.has_started() && old.is_ranked() && old.rules().is_repeatable();
        let is_agreed = [consent.to_replace, self.game.continues].contains(&Some(old.id));
        if is_agreed || !(old.has_progress() || spends_first_try) {
            return None;
        }
        let name = old.presentation().name(old, shared.shapes()).title;
        let lines = [
            Some(t!(
                "ask-replace-note",
                game = name,
                count = old.board().pairs_left()
            )),
            old.is_lost_if_given_up(shared.now.date())
                .then(|| t!("ask-counts-as-lost")),
            spends_first_try.then(|| t!("ask-second-try")),
        ];
        Some(Question {
            title: t!("ask-replace"),
            lines: lines.into_iter().flatten().collect(),
            no: t!("ask-keep"),
            yes: ("restart", t!("ask-replace-yes")),
            if_yes: self.again(Consent {
                to_replace: Some(old.id),
                ..consent
            }),
        })
    }
}
