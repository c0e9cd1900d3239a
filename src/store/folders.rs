//! Where the player's files live.

use super::ProfileId;
use crate::game::Category;
use crate::i18n::excerpt;
use std::path::{Path, PathBuf};

/// The folders of the settings and of the data, and the paths within them.
#[derive(Debug, Clone)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    /// Whose settings, records and games the paths lead to. All else is shared.
    profile: ProfileId,
}

impl Folders {
    /// The system's usual places. For an account with no home, a folder among the temporary files.
    pub fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "lianliankan") {
            Some(dirs) => Self {
                config: dirs.config_dir().into(),
                data: dirs.data_dir().into(),
                profile: ProfileId::FIRST,
            },
            None => Self::within(&std::env::temp_dir().join("lianliankan")),
        }
    }

    pub fn within(folder: &Path) -> Self {
        Self {
            config: folder.into(),
            data: folder.into(),
            profile: ProfileId::FIRST,
        }
    }

    #[must_use]
    pub fn of(&self, profile: ProfileId) -> Self {
        Self {
            profile,
            ..self.clone()
        }
    }

    pub fn profile(&self) -> ProfileId {
        self.profile
    }

    /// The folder of the profile's own files.
    fn own(&self) -> PathBuf {
        if self.profile == ProfileId::FIRST {
            return self.data.clone();
        }
        self.data.join("profiles").join(self.profile.to_string())
    }

    pub fn household(&self) -> PathBuf {
        self.data.join("household.json")
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    pub fn pack(&self, id: u64) -> PathBuf {
        self.packs().join(format!("{id:016x}.json"))
    }

    /// What the skin that came with a pack is called, in the folder of skins.
    pub fn pack_skin_name(id: u64) -> String {
        format!("pack-{id:016x}.zip")
    }

    /// Where an export goes on a system that has no dialog to ask with.
    pub fn exports(&self) -> PathBuf {
        self.data.join("exports")
    }

    pub fn replays(&self) -> PathBuf {
        self.own().join("replays")
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    /// The file that running copies lock, to take turns at the others.
    pub fn lock(&self) -> PathBuf {
        self.data.join("lock")
    }

    pub fn settings(&self) -> PathBuf {
        if self.profile == ProfileId::FIRST {
            self.config.join("settings.toml")
        } else {
            self.own().join("settings.toml")
        }
    }

    pub fn window(&self) -> PathBuf {
        self.config.join("window.json")
    }

    pub fn records(&self) -> PathBuf {
        self.own().join("records.json")
    }

    pub fn game(&self, category: Category) -> PathBuf {
        self.own()
            .join("games")
            .join(category.to_string())
            .with_extension("json")
    }

    pub fn replay(&self, id: u64) -> PathBuf {
        self.replays().join(format!("{id:016x}.json"))
    }

    pub fn shapes(&self) -> PathBuf {
        self.data.join("shapes")
    }

    pub fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles")
    }

    pub fn versus(&self) -> PathBuf {
        self.own().join("match.json")
    }

    pub fn ticket(&self) -> PathBuf {
        self.own().join("room.json")
    }

    pub fn draft(&self) -> PathBuf {
        self.own().join("draft.json")
    }

    pub fn background(&self) -> PathBuf {
        self.own().join("background.png")
    }

    pub fn skins(&self) -> PathBuf {
        self.data.join("skins")
    }
}

/// What a message calls a file.
pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    excerpt(&name.to_string_lossy())
}

/// Whether a file is hidden, or is one that Windows leaves about.
pub fn is_clutter(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    name.starts_with('.') || name == "desktop.ini" || name == "thumbs.db"
}

/// The id that a replay's file or a pack's is called after. A spare copy has it too.
pub(super) fn id_in_name(path: &Path) -> Option<u64> {
    let name = path.file_name()?.to_str()?;
    let digits = name.trim_end_matches(".bak").strip_suffix(".json")?;
    u64::from_str_radix(digits, 16).ok()
}
