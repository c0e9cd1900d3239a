//! Which profiles this computer has. What each is called is in its own settings.

use jiff::ToSpan;
use jiff::civil::Date;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// For how many days a deleted profile can be brought back.
pub const DAYS_TO_UNDO: i64 = 30;

/// A random number, after which a profile's folder is called.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProfileId(pub u64);

impl ProfileId {
    /// The profile whose files lie where those of a lone player always have.
    pub const FIRST: Self = Self(0);
}

impl fmt::Display for ProfileId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl FromStr for ProfileId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Roster {
    /// The profile that was used last. It is always a member.
    pub current: ProfileId,
    /// The oldest comes first.
    pub members: Vec<Membership>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Membership {
    pub id: ProfileId,
    pub deleted_on: Option<Date>,
}

/// A change to the roster. It can be applied to what another running copy has saved meanwhile.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RosterChange {
    /// Adds a profile, or brings a deleted one back.
    Add(ProfileId),
    Use(ProfileId),
    Delete(ProfileId, Date),
    /// Drops the profiles that can no longer be brought back on this day.
    Expire(Date),
}

impl Default for Roster {
    fn default() -> Self {
        let first = Membership {
            id: ProfileId::FIRST,
            deleted_on: None,
        };
        Self {
            current: first.id,
            members: vec![first],
        }
    }
}

impl Membership {
    /// The last day on which a deleted profile can be brought back.
    pub fn last_day(self) -> Option<Date> {
        Some(self.deleted_on?.saturating_add(DAYS_TO_UNDO.days()))
    }

    pub fn has_expired(self, today: Date) -> bool {
        self.last_day().is_some_and(|last| last < today)
    }
}

impl Roster {
    pub fn member(&self, id: ProfileId) -> Option<&Membership> {
        self.members.iter().find(|member| member.id == id)
    }

    /// The profiles that are not deleted.
    pub fn present(&self) -> impl Iterator<Item = ProfileId> {
        let present = self
            .members
            .iter()
            .filter(|member| member.deleted_on.is_none());
        present.map(|member| member.id)
    }

    pub fn apply(&mut self, change: RosterChange) {
        match change {
            RosterChange::Add(id) => self.set(id, None),
            RosterChange::Use(id) => {
                self.set(id, None);
                self.current = id;
            }
            RosterChange::Delete(id, date) => self.delete(id, date),
            RosterChange::Expire(today) => {
                let current = self.current;
                self.members
                    .retain(|member| member.id == current || !member.has_expired(today));
            }
        }
    }

    /// Two running copies may each delete the other's profile. The last one left stays.
    fn delete(&mut self, id: ProfileId, date: Date) {
        let Some(another) = self.present().find(|&other| other != id) else {
            return;
        };
        self.set(id, Some(date));
        if self.current == id {
            self.current = another;
        }
    }

    fn set(&mut self, id: ProfileId, deleted_on: Option<Date>) {
        match self.members.iter_mut().find(|member| member.id == id) {
            Some(member) => member.deleted_on = deleted_on,
            None => self.members.push(Membership { id, deleted_on }),
        }
    }
}
