//! The system's dialog for choosing a file or a folder, which not every Linux desktop has.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Nobody cancels a dialog this quickly.
const TOO_QUICK: Duration = Duration::from_millis(350);
const SKIN_ENDINGS: [&str; 10] = [
    "zip", "desktop", "png", "bmp", "gif", "jpg", "jpeg", "webp", "svg", "svgz",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// A skin's.
    Folder,
    /// A skin in one file.
    File,
    Picture,
    Board,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Picked {
    Path(PathBuf),
    Nothing,
    NoPicker,
}

/// rfd gives the same answer for a dialog that was cancelled and one that never showed.
pub async fn pick(dialog: rfd::AsyncFileDialog, wanted: Wanted, title: String) -> Picked {
    let (start, dialog) = (Instant::now(), dialog.set_title(&title));
    let answer = match wanted {
        Wanted::Folder => dialog.pick_folder().await,
        Wanted::Picture => {
            dialog
                .add_filter(title, &SKIN_ENDINGS[2..])
                .pick_file()
                .await
        }
        Wanted::Board => dialog.pick_file().await,
        Wanted::File => dialog.add_filter(title, &SKIN_ENDINGS).pick_file().await,
    };
    match answer {
        Some(chosen) => Picked::Path(chosen.path().into()),
        None if cfg!(target_os = "linux")
            && (start.elapsed() < TOO_QUICK || !is_one_installed()) =>
        {
            Picked::NoPicker
        }
        None => Picked::Nothing,
    }
}

/// rfd tries a desktop portal, and then zenity.
fn is_one_installed() -> bool {
    let paths = |name: &str, usual: &str| {
        std::env::split_paths(&std::env::var_os(name).unwrap_or(usual.into())).collect::<Vec<_>>()
    };
    let portals = paths("XDG_DATA_DIRS", "/usr/local/share:/usr/share")
        .into_iter()
        .flat_map(|data| super::files::entries(&data.join("xdg-desktop-portal/portals")));
    Path::new("/.flatpak-info").exists()
        || paths("PATH", "")
            .iter()
            .any(|folder| folder.join("zenity").is_file())
        || portals
            .filter_map(|file| std::fs::read_to_string(file).ok())
            .any(|portal| portal.contains("FileChooser"))
}
