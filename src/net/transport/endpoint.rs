//! iroh's endpoint: binding it with no service but the chosen relay, listening, and dialling.

use super::Reporter;
use super::links::Links;
use super::nearby::{Sightings, is_on_local_network};
use crate::game::relay::Relay;
use crate::net::message::{LARGEST_TO_GUEST, LARGEST_TO_HOST};
use crate::net::{Address, Failure, NetEvent, PeerKey};
use iroh::dns::DnsResolver;
use iroh::endpoint::{BindError, Incoming, IncomingAddr, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, PublicKey, RelayMode, RelayUrl, Watcher};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// It names no version, so that two versions get far enough to tell each other theirs.
const PROTOCOL_NAME: &[u8] = b"lianliankan/room";
/// A link that has carried nothing for this long is closed, and the guest dials again.
const IDLE_LINK_TIME: Duration = Duration::from_secs(12);
const TIME_TO_CONNECT: Duration = Duration::from_secs(6);
const ATTEMPTS_TO_CONNECT: usize = 2;
/// How long to look for a room nearby, when there is no relay to ask and when there is one.
const TIME_TO_FIND: Duration = Duration::from_secs(8);
const TIME_TO_FIND_BEFORE_RELAY: Duration = Duration::from_secs(1);
const TIME_FOR_RELAY: Duration = Duration::from_secs(8);
const MOST_HANDSHAKES: usize = 16;

fn relay_mode(relay: &Relay) -> RelayMode {
    match relay {
        Relay::Public => RelayMode::Default,
        Relay::None => RelayMode::Disabled,
        Relay::Own(url) => RelayMode::custom([url.clone().into()]),
    }
}

pub async fn bind(relay: &Relay) -> Result<Endpoint, BindError> {
    // Each link has one stream, and nothing else is buffered for a stranger.
    let transport = QuicTransportConfig::builder()
        .max_idle_timeout(IDLE_LINK_TIME.try_into().ok())
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None);
    // Without this, iroh would also ask public name servers.
    let resolver = DnsResolver::builder()
        .with_system_defaults()
        .disable_fallback();
    Endpoint::builder(presets::Minimal)
        .relay_mode(relay_mode(relay))
        .dns_resolver(resolver.build())
        .transport_config(transport.build())
        .bind()
        .await
}

pub fn listen(endpoint: Endpoint, relay: &Relay, links: Links, reporter: Reporter) {
    endpoint.set_alpns(vec![PROTOCOL_NAME.to_vec()]);
    reporter.report(NetEvent::Listening(PeerKey(*endpoint.id().as_bytes())));
    if *relay != Relay::None {
        tokio::spawn(watch_relay(endpoint.clone(), reporter));
    }
    tokio::spawn(async move {
        let handshakes = Arc::new(Semaphore::new(MOST_HANDSHAKES));
        while let Some(incoming) = endpoint.accept().await {
            let Ok(permit) = handshakes.clone().try_acquire_owned() else {
                incoming.refuse();
                continue;
            };
            let links = links.clone();
            tokio::spawn(async move {
                _ = timeout(2 * TIME_TO_CONNECT, accept(incoming, &links)).await;
                drop(permit);
            });
        }
    });
}

/// Reports whether the relay answers. iroh itself would wait for it for ever.
async fn watch_relay(endpoint: Endpoint, reporter: Reporter) {
    _ = timeout(TIME_FOR_RELAY, endpoint.online()).await;
    let mut status = endpoint.home_relay_status();
    loop {
        reporter.report(NetEvent::RelayAnswers(has_relay(&endpoint)));
        if status.updated().await.is_err() {
            return;
        }
    }
}

fn has_relay(endpoint: &Endpoint) -> bool {
    let relays = endpoint.home_relay_status().get();
    relays.iter().any(|relay| relay.is_connected())
}

async fn accept(incoming: Incoming, links: &Links) -> Option<()> {
    let is_nearby = match incoming.remote_addr() {
        IncomingAddr::Ip(address) => is_on_local_network(address.ip()),
        _ => false,
    };
    let connection = incoming.await.ok()?;
    let streams = connection.accept_bi().await.ok()?;
    links.open(connection, streams, is_nearby, LARGEST_TO_HOST);
    Some(())
}

/// Opens a link to a host, or reports the likeliest reason why there is none.
pub async fn dial(
    endpoint: Endpoint,
    address: Address,
    mut sightings: Sightings,
    links: Links,
    reporter: Reporter,
) {
    let has_no_relay = address.relay == Relay::None;
    let patience = if has_no_relay {
        TIME_TO_FIND
    } else {
        TIME_TO_FIND_BEFORE_RELAY
    };
    sightings.wait_for(address.host, patience).await;
    for _ in 0..ATTEMPTS_TO_CONNECT {
        let Some(target) = target_of(&address, &sightings) else {
            break;
        };
        if let Ok(Some(())) = timeout(TIME_TO_CONNECT, connect(&endpoint, target, &links)).await {
            return;
        }
    }
    let failure = if !sightings.addresses_of(address.host).is_empty() {
        Failure::Firewall
    } else if has_no_relay {
        Failure::NotNearby
    } else if has_relay(&endpoint) {
        Failure::Gone
    } else {
        Failure::NoRelay
    };
    reporter.report(NetEvent::Failed(failure));
}

/// Every way to a host that is known. An invitation does not say which public relay is the host's.
fn target_of(address: &Address, sightings: &Sightings) -> Option<EndpointAddr> {
    let mut target = EndpointAddr::new(PublicKey::from_bytes(&address.host.0).ok()?);
    for socket_address in sightings.addresses_of(address.host) {
        target = target.with_ip_addr(socket_address);
    }
    let relays: Vec<RelayUrl> = relay_mode(&address.relay).relay_map().urls();
    for url in relays {
        target = target.with_relay_url(url);
    }
    (!target.is_empty()).then_some(target)
}

async fn connect(endpoint: &Endpoint, target: EndpointAddr, links: &Links) -> Option<()> {
    let is_nearby = target.ip_addrs().next().is_some();
    let connection = endpoint.connect(target, PROTOCOL_NAME).await.ok()?;
    let streams = connection.open_bi().await.ok()?;
    links.open(connection, streams, is_nearby, LARGEST_TO_GUEST);
    Some(())
}
