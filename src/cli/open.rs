//! `open`, which is what the desktop runs for a file or a link of the game's.

use crate::app::Launch;
use std::path::PathBuf;
use url::Url;

/// The bundles register this, so that an invitation or a challenge code can be a link.
const LINK_SCHEME: &str = "lianliankan";

pub fn launch(file_or_link: Option<PathBuf>) -> Launch {
    // The desktop's menu runs the same command with nothing to open.
    let Some(path) = file_or_link else {
        return Launch::Resume;
    };
    if let Ok(url) = Url::parse(&path.to_string_lossy()) {
        if url.scheme() == LINK_SCHEME {
            return Launch::Pasted(url.path().to_owned());
        }
        if url.scheme() == "file"
            && let Ok(path) = url.to_file_path()
        {
            return Launch::Dropped(path);
        }
    }
    Launch::Dropped(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_keeps_every_letter_of_its_code() {
        let launch = launch(Some("lianliankan:LLKRa+b//C=".into()));
        assert!(matches!(launch, Launch::Pasted(text) if text == "LLKRa+b//C="));
    }

    #[test]
    #[cfg(unix)]
    fn a_file_may_come_as_a_path_or_as_an_address() {
        for given in ["/a b/连.zip", "file:///a%20b/%E8%BF%9E.zip"] {
            let launch = launch(Some(given.into()));
            assert!(matches!(launch, Launch::Dropped(path) if path.as_os_str() == "/a b/连.zip"));
        }
    }
}
