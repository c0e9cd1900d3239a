//! Where the player's files live.

use crate::game::Category;
use std::path::{Path, PathBuf};

#[derive(Debug, Clone)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The system's usual places. For an account with no home, a folder among the temporary files.
    pub fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "lianliankan") {
            Some(dirs) => Self {
                config: dirs.config_dir().into(),
                data: dirs.data_dir().into(),
            },
            None => Self::within(&std::env::temp_dir().join("lianliankan")),
        }
    }

    pub fn within(folder: &Path) -> Self {
        Self {
            config: folder.into(),
            data: folder.into(),
        }
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn window(&self) -> PathBuf {
        self.config.join("window.json")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn game(&self, category: Category) -> PathBuf {
        self.data
            .join("games")
            .join(category.to_string())
            .with_extension("json")
    }

    pub fn replay(&self, id: u64) -> PathBuf {
        self.data.join("replays").join(format!("{id:016x}.json"))
    }

    pub fn shapes(&self) -> PathBuf {
        self.data.join("shapes")
    }

    pub fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles")
    }

    pub fn versus(&self) -> PathBuf {
        self.data.join("match.json")
    }

    pub fn draft(&self) -> PathBuf {
        self.data.join("draft.json")
    }

    pub fn skins(&self) -> PathBuf {
        self.data.join("skins")
    }
}
