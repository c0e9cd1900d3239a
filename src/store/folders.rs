//! Where the player's files live.

use crate::game::Category;
use crate::i18n::excerpt;
use std::path::{Path, PathBuf};

/// The folders of the settings and of the data, and the paths within them.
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

    /// The file that running copies lock, to take turns at the others.
    pub fn lock(&self) -> PathBuf {
        self.data.join("lock")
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

    pub fn ticket(&self) -> PathBuf {
        self.data.join("room.json")
    }

    pub fn draft(&self) -> PathBuf {
        self.data.join("draft.json")
    }

    pub fn background(&self) -> PathBuf {
        self.data.join("background.png")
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
