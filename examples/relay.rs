//! A relay without TLS, for the tests of rooms: `relay 192.0.2.1:3340`. It stops after five minutes.

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use std::error::Error;
use std::net::SocketAddr;
use std::time::Duration;

const LIFE: Duration = Duration::from_secs(300);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let argument = std::env::args()
        .nth(1)
        .ok_or("name an address and a port")?;
    let address: SocketAddr = argument.parse()?;
    let mut config = ServerConfig::default();
    config.relay = Some(RelayConfig::new(address));
    let server = Server::spawn(config).await?;
    println!("listening");
    tokio::time::sleep(LIFE).await;
    server.shutdown().await?;
    Ok(())
}
