//! Rebuilds when an embedded resource changes, and sees to what Windows and macOS need of the link.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=resources");
    let target_os = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    match target_os.as_str() {
        "windows" => embed_icon_and_name()?,
        "macos" => link_core_audio_weakly(),
        _ => {}
    }
    Ok(())
}

fn embed_icon_and_name() -> io::Result<()> {
    winresource::WindowsResource::new()
        .set_icon("resources/art/icon.ico")
        .set("ProductName", "Lianliankan")
        .set("FileDescription", "Lianliankan")
        .compile()
}

/// cpal names functions of macOS 14.2, for recording, which the game never calls. Linked weakly,
/// they do not keep it from starting on macOS 11.
fn link_core_audio_weakly() {
    println!("cargo::rustc-link-arg-bins=-Wl,-weak_framework,CoreAudio");
}
