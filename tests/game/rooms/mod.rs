//! Rooms on the network. Only `processes` opens sockets, and only in namespaces that it has made.

mod door;
mod guards;
mod invitations;
#[cfg(target_os = "linux")]
mod lan;
mod play;
#[cfg(target_os = "linux")]
mod processes;
mod screens;
mod two_friends;
pub mod wires;
