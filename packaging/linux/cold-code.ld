/*
Gathers the code that a player alone never runs, away from the code that they do.

Linux maps a program's file in runs of up to 2 MiB round each page that is used. So unused code that
lies among used code counts towards the game's memory, and is read from disk at a cold start.
A pattern that matches nothing does no harm. `build.rs` passes this file to the linker.
*/
SECTIONS {
  .cold_code : {
    /* The crates behind rooms. */
    *.aes*-*(.text.*) *.blake3-*(.text.*) *.curve25519*-*(.text.*) *.der-*(.text.*)
    *.ed25519*-*(.text.*) *.h2-*(.text.*) *.http*-*(.text.*) *.hyper*-*(.text.*) *.icu_*-*(.text.*)
    *.idna*-*(.text.*) *.iroh*-*(.text.*) *.mdns_sd-*(.text.*) *.mio-*(.text.*) *.n0_*-*(.text.*)
    *.netdev-*(.text.*) *.netlink*-*(.text.*) *.netwatch-*(.text.*) *.noq*-*(.text.*)
    *.papaya-*(.text.*) *.reqwest-*(.text.*) *.ring-*(.text.*) *.rustls*-*(.text.*)
    *.simple_dns-*(.text.*) *.socket2-*(.text.*) *.tokio*-*(.text.*) *.tower*-*(.text.*)
    *.url-*(.text.*) *.webpki*-*(.text.*)
    *libring-*(.text*) *libblake3-*(.text*)

    /* The crates for files that players bring, and for the command line. */
    *.chardetng-*(.text.*) *.clap_complete-*(.text.*) *.clap_mangen-*(.text.*) *.gif-*(.text.*)
    *.image*-*(.text.*) *.plist-*(.text.*) *.quick_xml-*(.text.*) *.rfd-*(.text.*)
    *.ruzstd-*(.text.*) *.symphonia*-*(.text.*) *.zip-*(.text.*) *.zune*-*(.text.*)

    /* Generic code lies in the crate that uses it, so it is found by its mangled name. */
    *(.text.*iroh*) *(.text.*noq*) *(.text.*tokio*) *(.text.*netwatch*) *(.text.*postcard*)
    *(.text.*symphonia*) *(.text.*plist*) *(.text.*5image*) *(.text.*3zip*)
    *(.text.*lianliankan3net*) *(.text.*lianliankan..net*) *(.text.*lianliankan6import*)
    *(.text.*lianliankan6editor*) *(.text.*7screens6editor*)
  }
} INSERT AFTER .text;
