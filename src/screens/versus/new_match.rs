//! Starts a match, after asking if that would cost an unfinished one.

use crate::i18n::t;
use crate::player::PlayerId;
use crate::screens::{Action, Context, Question, Route, World};
use crate::versus::rivals::TOP_OF_LADDER;
use crate::versus::{Driver, Match, MatchSetup, arrange};

/// The match that the player asks for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wish {
    /// A duel with the rival of this rank, or else with the strongest that is open.
    Ladder(u8),
    Quick,
    /// What the setup screen describes.
    AsSetUp,
    /// The present match from its start, with other deals.
    Restart,
}

/// Every screen of Versus that leads to a match passes these to [`handle`].
#[derive(Debug, Clone, Copy)]
pub enum Message {
    Start(Wish),
    GiveUpAndStart(Wish),
}

pub fn handle(message: Message, cx: &mut Context<'_>) -> Option<Action> {
    let has_begun_a_match = cx.profile.unfinished_match().is_some_and(Match::has_begun);
    match message {
        Message::Start(wish) if has_begun_a_match => Some(ask_to_give_up(wish).into()),
        Message::Start(wish) | Message::GiveUpAndStart(wish) => start(wish, cx),
    }
}

fn ask_to_give_up(wish: Wish) -> Question {
    let is_restart = wish == Wish::Restart;
    Question {
        title: if is_restart {
            t!("ask-restart")
        } else {
            t!("ask-replace")
        },
        lines: vec![t!("ask-counts-as-lost")],
        no: t!("ask-keep"),
        if_no: None,
        yes: if is_restart {
            t!("ask-restart-yes")
        } else {
            t!("ask-replace-yes")
        },
        yes_icon: "restart",
        if_yes: Message::GiveUpAndStart(wish).into(),
    }
}

fn start(wish: Wish, cx: &mut Context<'_>) -> Option<Action> {
    let seed = cx.outbox.fresh_seed();
    let world = cx.world();
    let has_props = world.settings().has_props;
    let setup = match wish {
        Wish::Ladder(rank) => {
            let highest_open = world.records().ladder.min(TOP_OF_LADDER);
            arrange::on_ladder(rank.min(highest_open), has_props, seed)
        }
        Wish::Quick => {
            arrange::quick_match(world.records().rating().whole_points(), has_props, seed)
        }
        Wish::AsSetUp => with_household(
            arrange::as_set_up(world.settings(), world.shapes(), seed),
            world,
        ),
        Wish::Restart => world.profile.room()?.game().setup().restarted(seed),
    };
    match Match::new(setup) {
        Ok(game) => {
            cx.profile.begin_match(game, cx.env.now.date(), cx.outbox);
            Some(Action::Go(Route::Match))
        }
        Err(error) => {
            cx.outbox.tell(t!("notice-cannot-deal"), [error.into()]);
            None
        }
    }
}

/// Names both people's seats, if a member of the household takes the second.
fn with_household(mut setup: MatchSetup, world: World<'_>) -> MatchSetup {
    if setup.count_people() == 2
        && let Some(second) = world.household.second_player(world.profile)
    {
        for seat in &mut setup.seats {
            match seat.driver {
                Driver::Person(PlayerId::FIRST) => seat.name = world.name_of(world.profile),
                Driver::Person(_) => seat.name = world.name_of(second),
                Driver::Computer { .. } | Driver::Remote { .. } => {}
            }
        }
    }
    setup
}
