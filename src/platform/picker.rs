//! The system's dialog for choosing a file or a folder, which not every Linux desktop has.

use super::files::entries;
use super::skins::picture_endings;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

/// Nobody cancels a dialog more quickly than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(350);
/// The endings of the files, other than pictures, that hold a whole skin.
const SKIN_ENDINGS: &[&str] = &["zip", "desktop", "plist", "json"];

/// What the player is asked to choose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// A skin's folder.
    Folder,
    /// A skin in one file.
    File,
    Picture,
    /// A file of boards, or a zip of such files.
    Board,
    BoardFolder,
    /// A pack as a zip, or the `pack.toml` of one in a folder.
    Pack,
    Profile,
}

/// How the dialog ended.
#[derive(Debug, Clone, PartialEq)]
pub enum Picked {
    Path(PathBuf),
    /// The player cancelled the dialog.
    Nothing,
    /// The system has no dialog to show.
    NoPicker,
}

/// Shows the dialog, and waits for the player's choice.
pub async fn pick(dialog: rfd::AsyncFileDialog, wanted: Wanted, title: String) -> Picked {
    let opened_at = Instant::now();
    let dialog = dialog.set_title(&title);
    let answer = match wanted {
        Wanted::Folder | Wanted::BoardFolder => dialog.pick_folder().await,
        Wanted::File => {
            let endings = SKIN_ENDINGS.iter().copied().chain(picture_endings());
            let patterns: Vec<String> = endings.map(in_any_case).collect();
            dialog.add_filter(title, &patterns).pick_file().await
        }
        Wanted::Picture => {
            let patterns: Vec<String> = picture_endings().map(in_any_case).collect();
            dialog.add_filter(title, &patterns).pick_file().await
        }
        Wanted::Board | Wanted::Pack | Wanted::Profile => dialog.pick_file().await,
    };
    outcome(answer, opened_at)
}

/// Shows the dialog for saving a file, with a name filled in.
pub async fn pick_destination(dialog: rfd::AsyncFileDialog, file_name: String) -> Picked {
    let opened_at = Instant::now();
    let answer = dialog.set_file_name(file_name).save_file().await;
    outcome(answer, opened_at)
}

fn outcome(answer: Option<rfd::FileHandle>, opened_at: Instant) -> Picked {
    if let Some(chosen) = answer {
        return Picked::Path(chosen.path().into());
    }
    // rfd gives the same answer for a dialog that was cancelled and one that never showed.
    let never_showed = cfg!(target_os = "linux")
        && (opened_at.elapsed() < QUICKEST_CANCEL || !is_picker_installed());
    if never_showed {
        Picked::NoPicker
    } else {
        Picked::Nothing
    }
}

/// The pattern that matches an ending in any letter case. Only on Linux does the case matter, and
/// there a pattern is a glob.
fn in_any_case(ending: &str) -> String {
    if cfg!(any(windows, target_os = "macos")) {
        return ending.into();
    }
    let either_case = |letter: char| format!("[{letter}{}]", letter.to_ascii_uppercase());
    ending.chars().map(either_case).collect()
}

/// Whether Linux has one of the dialogs that rfd tries: a desktop portal, and then zenity.
fn is_picker_installed() -> bool {
    let is_in_flatpak = Path::new("/.flatpak-info").exists();
    is_in_flatpak || has_zenity() || has_file_chooser_portal()
}

fn has_zenity() -> bool {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| folder.join("zenity").is_file())
}

fn has_file_chooser_portal() -> bool {
    let mut data_folders = env::var_os("XDG_DATA_DIRS").unwrap_or_default();
    if data_folders.is_empty() {
        data_folders = "/usr/local/share:/usr/share".into();
    }
    for folder in env::split_paths(&data_folders) {
        for portal in entries(&folder.join("xdg-desktop-portal/portals")) {
            if fs::read_to_string(portal).is_ok_and(|text| text.contains("FileChooser")) {
                return true;
            }
        }
    }
    false
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[test]
    fn a_filter_takes_a_cameras_capitals() {
        assert_eq!(super::in_any_case("jpg"), "[jJ][pP][gG]");
    }
}
