//! Everyone who plays on this computer. The profile in use is held by the app, and the others here.

use super::Profile;
use crate::game::{Portrait, Records, Settings};
use crate::i18n::{Translator, t};
use crate::outbox::Outbox;
use crate::store::{Membership, ProfileId, Roster, RosterChange, Save, Saved};
use jiff::civil::Date;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

pub const MOST_PROFILES: usize = 12;

pub struct Household {
    roster: Roster,
    /// Every profile but the one in use, the deleted ones too.
    others: Vec<Profile>,
}

impl Household {
    /// Takes the other profiles out of `saved`, and lets go of any that were deleted too long ago.
    pub fn new(saved: &mut Saved, today: Date, outbox: &mut Outbox) -> Self {
        let others = saved.others.drain(..).map(Profile::new).collect();
        let mut household = Self {
            roster: saved.roster.clone(),
            others,
        };
        if household
            .roster
            .members
            .iter()
            .any(|member| member.has_expired(today))
        {
            household.change(RosterChange::Expire(today), outbox);
            household
                .others
                .retain(|other| household.roster.member(other.id).is_some());
        }
        household
    }

    /// Whether more than one person plays here.
    pub fn is_shared(&self) -> bool {
        self.roster.present().count() > 1
    }

    pub fn is_full(&self) -> bool {
        self.roster.present().count() >= MOST_PROFILES
    }

    /// The profiles that are not deleted, the oldest first. `current` is the one in use.
    pub fn members<'a>(&'a self, current: &'a Profile) -> Vec<&'a Profile> {
        self.roster
            .present()
            .filter_map(|id| self.profile(id, current))
            .collect()
    }

    pub fn deleted(&self) -> impl Iterator<Item = &Membership> {
        self.roster
            .members
            .iter()
            .filter(|member| member.deleted_on.is_some())
    }

    pub fn profile<'a>(&'a self, id: ProfileId, current: &'a Profile) -> Option<&'a Profile> {
        self.others
            .iter()
            .chain([current])
            .find(|profile| profile.id == id)
    }

    /// What a profile is called. One with no name goes by its place.
    pub fn name_of(&self, profile: &Profile, translator: &Translator) -> String {
        let name = profile.settings.player_name.trim();
        if !name.is_empty() {
            return name.to_owned();
        }
        let place = self
            .roster
            .members
            .iter()
            .position(|member| member.id == profile.id);
        translator.translate(t!("player", number = place.unwrap_or(0) + 1))
    }

    /// The member of this name, in any letter case.
    pub fn find(
        &self,
        name: &str,
        current: &Profile,
        translator: &Translator,
    ) -> Option<ProfileId> {
        let folded = |name: &str| name.trim().to_lowercase().nfc().collect::<String>();
        let has_name =
            |member: &&Profile| folded(&self.name_of(member, translator)) == folded(name);
        self.members(current)
            .into_iter()
            .find(has_name)
            .map(Profile::id)
    }

    /// The member who takes the second person's seat in the matches of `current`.
    pub fn second_player<'a>(&'a self, current: &'a Profile) -> Option<&'a Profile> {
        let id: ProfileId = current.settings.second_player.as_ref()?.parse().ok()?;
        let is_second = |member: &&Profile| member.id == id && id != current.id;
        self.members(current).into_iter().find(is_second)
    }

    /// The first portrait that no member has.
    pub fn free_portrait(&self, current: &Profile) -> Portrait {
        let members = self.members(current);
        let is_free = |portrait: &Portrait| {
            members
                .iter()
                .all(|member| member.settings.portrait != *portrait)
        };
        Portrait::VARIANTS
            .iter()
            .copied()
            .find(is_free)
            .unwrap_or(Portrait::Traveller)
    }

    /// Makes a profile. It begins with the language and the theme of `current`.
    pub fn add(
        &mut self,
        name: &str,
        portrait: Portrait,
        current: &mut Profile,
        outbox: &mut Outbox,
    ) -> ProfileId {
        let id = ProfileId(outbox.fresh_seed().max(1));
        let settings = Settings {
            player_name: name.trim().to_owned(),
            portrait,
            language: current.settings.language.clone(),
            theme: current.settings.theme,
            ..Settings::default()
        };
        self.change(RosterChange::Add(id), outbox);
        self.others.push(Profile::new(Saved {
            id,
            ..Saved::default()
        }));
        self.with(id, current, outbox, |profile, outbox| {
            profile.save_settings(settings, outbox);
        });
        id
    }

    /// Changes any profile, and sees that what is saved meanwhile goes to that profile's files.
    pub fn with<T>(
        &mut self,
        id: ProfileId,
        current: &mut Profile,
        outbox: &mut Outbox,
        change: impl FnOnce(&mut Profile, &mut Outbox) -> T,
    ) -> Option<T> {
        if id == current.id {
            return Some(change(current, outbox));
        }
        let other = self.others.iter_mut().find(|other| other.id == id)?;
        outbox.save(Save::For(id));
        let result = change(other, outbox);
        outbox.save(Save::For(current.id));
        Some(result)
    }

    /// Puts another profile in the place of `current`. Every screen must have been closed.
    pub fn switch_to(&mut self, id: ProfileId, current: &mut Profile, outbox: &mut Outbox) {
        let Some(other) = self.others.iter_mut().find(|other| other.id == id) else {
            return;
        };
        other.settings.take_sound_from(&current.settings);
        std::mem::swap(other, current);
        outbox.save(Save::For(id));
        self.change(RosterChange::Use(id), outbox);
    }

    /// The profile in use cannot be deleted.
    pub fn delete(&mut self, id: ProfileId, today: Date, outbox: &mut Outbox) {
        if self.others.iter().any(|other| other.id == id) {
            self.change(RosterChange::Delete(id, today), outbox);
        }
    }

    pub fn bring_back(&mut self, id: ProfileId, outbox: &mut Outbox) {
        if self.roster.member(id).is_some() {
            self.change(RosterChange::Add(id), outbox);
        }
    }

    /// Hands the writer's word on another profile's records to that profile.
    pub fn adopt_records(&mut self, id: ProfileId, records: Records, changes_written: usize) {
        if let Some(other) = self.others.iter_mut().find(|other| other.id == id) {
            other.adopt_records(records, changes_written);
        }
    }

    /// Enters each match that has ended in the records of the member who had its second seat.
    pub fn settle_matches(
        &mut self,
        current: &mut Profile,
        translator: &Translator,
        outbox: &mut Outbox,
    ) {
        for seat in std::mem::take(&mut current.second_seats) {
            if let Some(id) = self.find(&seat.name, current, translator) {
                self.with(id, current, outbox, |profile, outbox| {
                    for change in seat.changes {
                        profile.progress.record(change, None, outbox);
                    }
                });
            }
            outbox.save(Save::MatchOver(seat.match_id));
        }
    }

    fn change(&mut self, change: RosterChange, outbox: &mut Outbox) {
        self.roster.apply(change);
        outbox.save(Save::Roster(change));
    }
}
