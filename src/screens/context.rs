//! What a screen is given: the environment to read, the player's profile, and one outbox.

use super::environment::Environment;
use crate::deal::DealError;
use crate::game::shapes::Shape;
use crate::game::{BoardSetup, Records, Settings};
use crate::i18n::Phrase;
use crate::outbox::Outbox;
use crate::platform::skins::FaceChoice;
use crate::profile::{Household, Profile};
use crate::rules::{Board, MAX_KINDS};
use crate::store::ProfileId;

/// What a screen has while it handles a message.
pub struct Context<'a> {
    pub env: &'a Environment,
    pub profile: &'a mut Profile,
    pub household: &'a mut Household,
    pub outbox: &'a mut Outbox,
}

/// All that a screen can read. A view has it as `ui.world`.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub env: &'a Environment,
    pub profile: &'a Profile,
    pub household: &'a Household,
}

impl Context<'_> {
    pub fn world(&self) -> World<'_> {
        World {
            env: self.env,
            profile: self.profile,
            household: self.household,
        }
    }

    /// Lends what can be read and the outbox at the same time.
    pub fn split(&mut self) -> (World<'_>, &mut Outbox) {
        let world = World {
            env: self.env,
            profile: self.profile,
            household: self.household,
        };
        (world, self.outbox)
    }

    /// Makes a change to the settings, and saves it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.profile.settings().clone();
        change(&mut settings);
        self.profile.change_settings(settings, self.outbox);
    }
}

impl<'a> World<'a> {
    pub fn settings(self) -> &'a Settings {
        self.profile.settings()
    }

    pub fn records(self) -> &'a Records {
        self.profile.records()
    }

    /// The game's shapes, and then the player's own boards.
    pub fn shapes(self) -> &'a [Shape] {
        self.env.shapes.all()
    }

    /// Everyone who plays on this computer.
    pub fn members(self) -> Vec<&'a Profile> {
        self.household.members(self.profile)
    }

    pub fn name_of(self, profile: &Profile) -> String {
        self.household.name_of(profile, &self.env.translator)
    }

    pub fn member_called(self, name: &str) -> Option<ProfileId> {
        self.household
            .find(name, self.profile, &self.env.translator)
    }

    /// The player's name, or else `role` in the player's language.
    pub fn name_in_rooms(self, role: Phrase) -> String {
        let name = self.settings().player_name.trim();
        if name.is_empty() {
            self.env.translator.translate(role)
        } else {
            name.to_owned()
        }
    }

    /// The most kinds that Free play may deal.
    pub fn most_kinds(self) -> usize {
        let skin = self.env.skins.current();
        if self.settings().only_my_pictures && skin.is_short_of_pictures() {
            skin.face_count()
        } else {
            MAX_KINDS
        }
    }

    /// The setup that Free play would deal.
    pub fn free_setup(self) -> Result<BoardSetup, DealError> {
        self.settings().setup(self.shapes(), self.most_kinds())
    }

    /// The pictures of the chosen skin for a game that began on `start`.
    pub fn faces_for(self, start: &Board, place_in_series: u8) -> FaceChoice {
        let skin = self.env.skins.current();
        skin.choice_for(start, place_in_series, self.settings().flowers_match)
    }
}
