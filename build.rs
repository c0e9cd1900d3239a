//! Rebuilds when an embedded resource changes, and gives the Windows program its icon and version.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=resources");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        winresource::WindowsResource::new()
            .set_icon("resources/art/icon.ico")
            .set("ProductName", "Lianliankan")
            .set("FileDescription", "Lianliankan")
            .compile()?;
    }
    Ok(())
}
