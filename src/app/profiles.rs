//! Switches between the profiles of a household, and takes in one from another computer.

use super::{App, State};
use crate::game::Settings;
use crate::i18n::{Phrase, t};
use crate::outbox::Request;
use crate::profile::MOST_PROFILES;
use crate::screens::{Action, Question, Route};
use crate::store::{ProfileFile, ProfileId};

impl App {
    /// Goes to Home as another player, or to the game that they had on screen.
    pub(super) fn play_as(&mut self, id: ProfileId) {
        self.switch_profile(id);
        let route = self.route_left_on_screen().unwrap_or(Route::Home);
        self.act(Action::Go(route));
    }

    pub(super) fn switch_profile(&mut self, id: ProfileId) {
        if id == self.profile().id() {
            return;
        }
        // Whatever is on screen is saved for the player whose it is.
        self.act(Action::Go(Route::Home));
        self.settle_matches();
        let old = self.profile().settings().clone();
        let State {
            env,
            profile,
            household,
            outbox,
        } = &mut self.state;
        household.switch_to(id, profile, outbox);
        env.store = env.store.of(profile.id());
        env.load_background(profile.settings(), outbox);
        self.follow_settings(old);
    }

    /// Returns `None` if the household has no room.
    pub(super) fn add_profile(&mut self, name: &str) -> Option<ProfileId> {
        let State {
            profile,
            household,
            outbox,
            ..
        } = &mut self.state;
        if household.is_full() {
            return None;
        }
        let portrait = household.free_portrait(profile);
        Some(household.add(name, portrait, profile, outbox))
    }

    pub(super) fn settle_matches(&mut self) {
        let State {
            env,
            profile,
            household,
            outbox,
        } = &mut self.state;
        household.settle_matches(profile, &env.translator, outbox);
    }

    pub(super) fn offer_to_import(&mut self, file: Box<ProfileFile>) {
        let world = self.world();
        let target = self
            .target_of(&file)
            .and_then(|id| world.household.profile(id, world.profile));
        let note = if let Some(profile) = target {
            t!("ask-import-merge", name = world.name_of(profile))
        } else {
            t!("ask-import-new")
        };
        let name = match file.settings.player_name.trim() {
            "" => t!("player", number = 1u8),
            name => name.to_owned().into(),
        };
        self.act(Action::from(Question {
            title: t!("ask-import", name = name),
            lines: vec![note],
            no: t!("cancel"),
            if_no: None,
            yes: t!("profile-import"),
            yes_icon: "people",
            if_yes: Action::ImportProfile(file).into(),
        }));
    }

    /// The member that a file is merged into: one of its name, or else a blank one with no name.
    fn target_of(&self, file: &ProfileFile) -> Option<ProfileId> {
        let name = file.settings.player_name.trim();
        if let Some(id) = self.world().member_called(name) {
            return Some(id);
        }
        let mut unnamed = self.world().members();
        unnamed.retain(|member| member.settings().player_name.trim().is_empty());
        let target = unnamed
            .into_iter()
            .find(|member| name.is_empty() || member.is_unused())?;
        Some(target.id())
    }

    pub(super) fn import_profile(&mut self, file: ProfileFile) {
        self.act(Action::Go(Route::Household));
        let Some(id) = self
            .target_of(&file)
            .or_else(|| self.add_profile(&file.settings.player_name))
        else {
            self.state
                .outbox
                .warn(t!("profile-limit", limit = MOST_PROFILES));
            return;
        };
        let old = self.profile().settings().clone();
        let State {
            env,
            profile,
            household,
            outbox,
        } = &mut self.state;
        if id == profile.id() && !old.has_own_background {
            env.background.show(file.background.clone(), outbox);
        }
        let left_out = household.with(id, profile, outbox, |target, outbox| {
            target.import(file, outbox)
        });
        let mut modes: Vec<Phrase> = Vec::new();
        for category in left_out.unwrap_or_default() {
            modes.push(category.icon_and_title().1);
        }
        if modes.is_empty() {
            outbox.reply(t!("profile-imported"));
        } else {
            outbox.tell(
                t!("profile-imported"),
                [t!("profile-games-left", modes = Phrase::List(modes))],
            );
        }
        self.follow_settings(old);
    }

    fn follow_settings(&mut self, old: Settings) {
        self.state
            .outbox
            .request(Request::FollowSettings { old: Box::new(old) });
        self.state.carry_out_requests();
    }
}
