//! Rebuilds when an embedded resource changes, and sees to what each system needs of the link.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=resources");
    let target_os = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    match target_os.as_str() {
        "windows" => embed_icon_and_name()?,
        "macos" => link_core_audio_weakly(),
        "linux" => set_cold_code_aside(),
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

/// Not every linker reads such a script, so one that the builder has chosen is left alone.
fn set_cold_code_aside() {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let has_own_linker = env::var_os("RUSTC_LINKER").is_some() || flags.contains("link");
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    if is_release && !has_own_linker {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/linux/cold-code.ld");
        println!("cargo::rerun-if-changed={script}");
        println!("cargo::rustc-link-arg-bins=-T{script}");
    }
}
