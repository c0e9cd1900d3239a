//! Announcing a room on the local network with mDNS, and finding those of others.

use super::Reporter;
use crate::i18n::short_name;
use crate::net::{Advert, NearbyRoom, NetEvent, PeerKey};
use data_encoding::HEXLOWER;
use if_addrs::IfAddr;
use iroh::Endpoint;
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;
use tokio::sync::watch;

const SERVICE: &str = "_lianliankan._udp.local.";
/// Rooms past this many are not listed.
const MOST_ROOMS: usize = 64;

/// A room that has been seen, by the name of its mDNS service.
type Seen = BTreeMap<String, Sighting>;

struct Sighting {
    room: NearbyRoom,
    addresses: Vec<SocketAddr>,
}

/// The rooms that are nearby, as they change.
#[derive(Clone)]
pub struct Sightings(watch::Receiver<Seen>);

impl Sightings {
    pub fn addresses_of(&self, host: PeerKey) -> Vec<SocketAddr> {
        addresses_of(host, &self.0.borrow())
    }

    pub async fn wait_for(&mut self, host: PeerKey, patience: Duration) {
        let seen = self.0.wait_for(|seen| !addresses_of(host, seen).is_empty());
        _ = tokio::time::timeout(patience, seen).await;
    }
}

fn addresses_of(host: PeerKey, seen: &Seen) -> Vec<SocketAddr> {
    let of_host = seen.values().filter(|sighting| sighting.room.host == host);
    of_host
        .flat_map(|sighting| sighting.addresses.clone())
        .collect()
}

/// Where mDNS does not work, rooms can still be reached through a relay. So its errors are only logged.
pub struct Nearby {
    daemon: Option<ServiceDaemon>,
    sightings: Option<Sightings>,
    advertised: Option<String>,
    reporter: Reporter,
}

impl Nearby {
    pub(super) fn new(reporter: Reporter) -> Self {
        let daemon = logged(ServiceDaemon::new());
        if let Some(daemon) = &daemon {
            logged(daemon.disable_interface(IfKind::IPv6));
        }
        Self {
            daemon,
            sightings: None,
            advertised: None,
            reporter,
        }
    }

    pub fn advertise(&mut self, endpoint: &Endpoint, advert: &Advert) {
        let sockets = endpoint.bound_sockets();
        let (Some(daemon), Some(socket)) =
            (&self.daemon, sockets.iter().find(|socket| socket.is_ipv4()))
        else {
            return;
        };
        let key = HEXLOWER.encode(endpoint.id().as_bytes());
        // The key names the service and its machine, so the computer's own name is not given away.
        let instance = &key[..16];
        let facts = [
            ("key", key.clone()),
            ("name", advert.name.clone()),
            ("people", advert.people.to_string()),
            ("locked", advert.is_locked.to_string()),
        ];
        let machine = format!("{instance}.local.");
        let Some(service) = logged(ServiceInfo::new(
            SERVICE,
            instance,
            &machine,
            (),
            socket.port(),
            &facts[..],
        )) else {
            return;
        };
        let mut service = service.enable_addr_auto();
        service.set_requires_probe(false);
        self.advertised = Some(service.get_fullname().to_owned());
        logged(daemon.register(service));
    }

    pub fn browse(&mut self) -> Sightings {
        if let Some(sightings) = &self.sightings {
            return sightings.clone();
        }
        let (seen, sightings) = watch::channel(Seen::new());
        if let Some(daemon) = &self.daemon
            && let Some(events) = logged(daemon.browse(SERVICE))
        {
            tokio::spawn(follow(events, seen, self.reporter.clone()));
        }
        self.sightings.insert(Sightings(sightings)).clone()
    }
}

impl Drop for Nearby {
    fn drop(&mut self) {
        let Some(daemon) = &self.daemon else {
            return;
        };
        if let Some(name) = &self.advertised {
            logged(daemon.unregister(name));
        }
        if let Some(stopped) = logged(daemon.shutdown()) {
            // The program may end next, and the room's goodbye should have gone out by then.
            _ = stopped.recv_timeout(Duration::from_millis(500));
        }
    }
}

fn logged<T>(result: mdns_sd::Result<T>) -> Option<T> {
    result.inspect_err(|error| log::warn!("mDNS: {error}")).ok()
}

async fn follow(events: Receiver<ServiceEvent>, seen: watch::Sender<Seen>, reporter: Reporter) {
    while let Ok(event) = events.recv_async().await {
        match event {
            ServiceEvent::ServiceResolved(service) => {
                let has_room = seen.borrow().len() < MOST_ROOMS;
                if has_room && let Some(sighting) = sighting_of(&service) {
                    seen.send_modify(|seen| _ = seen.insert(service.fullname, sighting));
                }
            }
            ServiceEvent::ServiceRemoved(_, name) => {
                seen.send_modify(|seen| _ = seen.remove(&name));
            }
            _ => continue,
        }
        let rooms = seen
            .borrow()
            .values()
            .map(|sighting| sighting.room.clone())
            .collect();
        reporter.report(NetEvent::Nearby(rooms));
    }
}

fn sighting_of(service: &ResolvedService) -> Option<Sighting> {
    let fact = |name: &str| service.get_property_val_str(name);
    let key = HEXLOWER.decode(fact("key")?.as_bytes()).ok()?;
    let advert = Advert {
        name: short_name(fact("name")?),
        people: fact("people")?.parse().ok()?,
        is_locked: fact("locked")?.parse().ok()?,
    };
    let mut addresses = Vec::new();
    for address in service.get_addresses_v4() {
        // An announcement must not be able to point the game at the internet.
        if is_on_local_network(address.into()) {
            addresses.push(SocketAddr::from((address, service.port)));
        }
    }
    let room = NearbyRoom {
        host: PeerKey(key.try_into().ok()?),
        advert,
    };
    Some(Sighting { room, addresses })
}

/// Whether an address is in the subnet of one of this computer's own.
pub fn is_on_local_network(address: IpAddr) -> bool {
    let IpAddr::V4(address) = address.to_canonical() else {
        return false;
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.iter().any(|interface| match &interface.addr {
        IfAddr::V4(own) => own.ip & own.netmask == address & own.netmask,
        IfAddr::V6(_) => false,
    })
}
