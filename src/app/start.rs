//! From a request for a game to its first position: the deal, and then any questions.
//!
//! The questions come last, so that they are about the games as they stand when the new one begins.

use crate::deal::{Deal, DealError, Request, deal_that_matters, deal_unless};
use crate::game::modes::{Journey, Untimed, race};
use crate::game::{Game, NewGame, Source, levels, names};
use crate::i18n::t;
use crate::jobs::Pending;
use crate::outbox::Outbox;
use crate::rules::Move;
use crate::screens::{Action, Consent, Context, Message, Question, World, new_games};

/// Waits for the deal of a new game. Dropping it gives that game up.
#[derive(Default)]
pub struct Starter {
    dealing: Option<Pending<Result<Action, DealError>>>,
    /// Free play is to start on a shape or with a skin that has not been read yet.
    awaits_files: bool,
}

/// How far a new game has got.
pub enum StartStage {
    /// Its board is being dealt. [`Starter::collect`] will ask for it to be started again.
    Dealing,
    /// It would cost the player something that they have not agreed to.
    Ask(Box<Question>),
    Ready(Box<Ready>),
}

/// A game that has been dealt.
pub struct Ready {
    game: NewGame,
    deal: Deal,
}

impl Starter {
    pub fn start(&mut self, game: NewGame, consent: Consent, cx: &mut Context<'_>) -> StartStage {
        *self = Self::default();
        let request = match game.source.clone() {
            Source::Random(request) | Source::Level(request) => Request {
                seed: cx.outbox.fresh_seed(),
                ..request
            },
            Source::Seeded(request) => request,
            Source::Ready(deal) => return Ready { game, deal }.ask_or_begin(consent, cx.world()),
        };
        let dealer = match game.source {
            Source::Level(_) => deal_that_matters,
            _ => deal_unless,
        };
        self.dealing = Some(cx.outbox.solve(move |limits| {
            let deal = dealer(&request, &limits.cancel)?;
            let dealt = NewGame {
                source: Source::Ready(deal),
                ..game
            };
            Ok(Action::Start(Box::new(dealt), consent))
        }));
        StartStage::Dealing
    }

    /// Starts the game that the settings ask for, as soon as what it needs has been read.
    pub fn start_free_play(&mut self, cx: &mut Context<'_>) {
        let settings = cx.profile.settings();
        let is_shape_unknown =
            settings.shape.is_some() && settings.shape_among(cx.env.shapes.all()).is_none();
        let awaits_shape = is_shape_unknown && cx.env.shapes.is_scanning();
        let awaits_skin = settings.only_my_pictures && cx.env.skins.is_loading();
        self.awaits_files = awaits_shape || awaits_skin;
        if self.awaits_files {
            return;
        }
        match new_games::free_play(cx.world()) {
            // Free play always has to wait for a deal, so `collect` takes the next step.
            Ok(game) => _ = self.start(game, Consent::default(), cx),
            Err(error) => tell_cannot_deal(error, cx.outbox),
        }
    }

    /// The action that starts a game whose deal has just arrived.
    pub fn collect(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        if self.awaits_files {
            self.start_free_play(cx);
        }
        match cx.outbox.answer(&mut self.dealing)? {
            Ok(action) => Some(action),
            Err(error) => {
                tell_cannot_deal(error, cx.outbox);
                None
            }
        }
    }
}

fn tell_cannot_deal(error: DealError, outbox: &mut Outbox) {
    outbox.tell(t!("notice-cannot-deal"), [error.into()]);
}

impl Ready {
    /// The deal's solution. It is empty for a board that was written, and not dealt.
    pub fn solution(&self) -> &[Move] {
        &self.deal.solution
    }

    /// Makes the game, and does to the profile what the player has agreed to.
    pub fn into_game(self, cx: &mut Context<'_>) -> Game {
        let NewGame {
            mut mode,
            continues,
            mut is_retry,
            ..
        } = self.game;
        let board = self.deal.board;
        if let Some(level) = mode.rules().level()
            && (cx.profile.settings().no_time_limits || levels::is_puzzle(level))
        {
            mode = Untimed(Journey { level }).into();
        }
        let rules = mode.rules();
        if continues.is_none()
            && let Some(category) = rules.category()
        {
            cx.profile
                .give_up_game(category, cx.env.now.date(), cx.outbox);
        }
        if rules.is_repeatable() {
            cx.profile.count_as_help(&board, cx.outbox);
            let counts_tries = rules.is_ranked() || race::is_challenge(&mode);
            if counts_tries && cx.profile.records().has_seen(board.fingerprint()) {
                is_retry = true;
            }
        }
        let id = continues.unwrap_or_else(|| cx.outbox.fresh_seed());
        let mut game = Game::new(id, mode, board);
        game.is_retry = is_retry;
        game
    }

    fn ask_or_begin(self, consent: Consent, world: World<'_>) -> StartStage {
        if let Some(question) = self.ask_to_rehearse(consent, world) {
            return StartStage::Ask(Box::new(question));
        }
        if let Some(question) = self.ask_to_replace(consent, world) {
            return StartStage::Ask(Box::new(question));
        }
        StartStage::Ready(Box::new(self))
    }

    fn start_again_with(&self, consent: Consent) -> Message {
        Action::Start(Box::new(self.game.clone()), consent).into()
    }

    /// The question to ask if this board is a position of an unfinished ranked game.
    ///
    /// That game could be practised here, with every help and no clock.
    fn ask_to_rehearse(&self, consent: Consent, world: World<'_>) -> Option<Question> {
        let rules = self.game.mode.rules();
        if consent.to_rehearse || !rules.is_repeatable() {
            return None;
        }
        let mut rehearsed = world.profile.games_rehearsed_by(&self.deal.board);
        let game = rehearsed.find(|game| game.rules().category() != rules.category())?;
        let name = game.presentation().name(game, world.shapes()).title;
        Some(Question {
            title: t!("ask-rehearse"),
            lines: vec![t!("ask-rehearse-note", game = name)],
            no: t!("cancel"),
            if_no: None,
            yes: t!("ask-rehearse-yes"),
            yes_icon: "play",
            if_yes: self.start_again_with(Consent {
                to_rehearse: true,
                ..consent
            }),
        })
    }

    /// The question to ask if the new game would cost its category's one unfinished game.
    fn ask_to_replace(&self, consent: Consent, world: World<'_>) -> Option<Question> {
        let category = self.game.mode.rules().category()?;
        let old = world.profile.unfinished_game(category)?;
        let is_agreed = consent.to_replace == Some(old.id) || self.game.continues == Some(old.id);
        let spends_first_try = old.has_started() && old.is_ranked() && old.rules().is_repeatable();
        let is_costly = old.has_progress() || spends_first_try;
        if is_agreed || !is_costly {
            return None;
        }
        let name = old.presentation().name(old, world.shapes()).title;
        let mut lines = vec![t!(
            "ask-replace-note",
            game = name,
            left = names::left_to_play(old)
        )];
        if old.is_lost_if_given_up(world.env.now.date()) {
            lines.push(t!("ask-counts-as-lost"));
        }
        if spends_first_try {
            lines.push(t!("ask-second-try"));
        }
        Some(Question {
            title: t!("ask-replace"),
            lines,
            no: t!("ask-keep"),
            if_no: None,
            yes: t!("ask-replace-yes"),
            yes_icon: "restart",
            if_yes: self.start_again_with(Consent {
                to_replace: Some(old.id),
                ..consent
            }),
        })
    }
}
