//! Rebuilds when an embedded resource changes, and sees to what Windows and macOS need of the link.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=resources");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        winresource::WindowsResource::new()
            .set_icon("resources/art/icon.ico")
            .set("ProductName", "Lianliankan")
            .set("FileDescription", "Lianliankan")
            .compile()?;
    }
    // cpal names functions of macOS 14.2, for recording, which the game never calls. Linked weakly,
    // they do not keep it from starting on 11.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "macos") {
        println!("cargo::rustc-link-arg-bins=-Wl,-weak_framework,CoreAudio");
    }
    Ok(())
}
