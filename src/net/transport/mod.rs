//! The sockets behind a session: iroh for links, and mDNS for finding rooms nearby.
//!
//! A [`Transport`] has no thread, runtime or socket until it is given a command, and none again after
//! [`NetCommand::Stop`]. `endpoint.rs` listens and dials, `links.rs` carries messages, and `nearby.rs`
//! announces and finds rooms.

mod endpoint;
mod links;
mod nearby;

use super::{Failure, NetCommand, NetEvent};
use crate::game::relay::Relay;
use iroh::Endpoint;
use links::Links;
use nearby::Nearby;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::Duration;
use tokio::sync::mpsc;

/// The longest that stopping waits for last messages to arrive.
const TIME_TO_STOP: Duration = Duration::from_secs(3);

type Listener = Arc<dyn Fn(NetEvent) + Send + Sync>;

/// Passes a worker's events on, until that is told to stop.
#[derive(Clone)]
struct Reporter {
    listener: Listener,
    is_muted: Arc<AtomicBool>,
}

impl Reporter {
    fn report(&self, event: NetEvent) {
        if !self.is_muted.load(Ordering::Relaxed) {
            (self.listener)(event);
        }
    }
}

/// Carries out a session's commands on a thread of its own. Dropping it waits for the last of them.
pub struct Transport {
    listener: Listener,
    running: Option<Running>,
    threads: Vec<JoinHandle<()>>,
}

struct Running {
    commands: mpsc::UnboundedSender<NetCommand>,
    reporter: Reporter,
}

impl Transport {
    pub fn new(listener: impl Fn(NetEvent) + Send + Sync + 'static) -> Self {
        Self {
            listener: Arc::new(listener),
            running: None,
            threads: Vec::new(),
        }
    }

    pub fn perform(&mut self, command: NetCommand) {
        if command == NetCommand::Stop {
            self.stop();
            return;
        }
        let needs_sockets = matches!(
            command,
            NetCommand::Listen(_) | NetCommand::Browse | NetCommand::Dial(_)
        );
        if self.running.is_none() && needs_sockets {
            self.start();
        }
        if let Some(running) = &self.running {
            // This fails only if the worker could not start, which it has reported.
            _ = running.commands.send(command);
        }
    }

    fn start(&mut self) {
        let (commands, inbox) = mpsc::unbounded_channel();
        let reporter = Reporter {
            listener: self.listener.clone(),
            is_muted: Arc::default(),
        };
        let workers_reporter = reporter.clone();
        let thread = std::thread::Builder::new().name("network".into());
        match thread.spawn(move || work(inbox, &workers_reporter)) {
            Ok(thread) => self.threads.push(thread),
            Err(error) => fail_to_start(&error, &reporter),
        }
        self.running = Some(Running { commands, reporter });
    }

    /// The worker ends by itself once its commands do.
    fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            running.reporter.is_muted.store(true, Ordering::Relaxed);
        }
        self.threads.retain(|thread| !thread.is_finished());
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        self.stop();
        for thread in self.threads.drain(..) {
            _ = thread.join();
        }
    }
}

fn fail_to_start(error: &dyn std::error::Error, reporter: &Reporter) {
    log::warn!("the network cannot be used: {error}");
    reporter.report(NetEvent::Failed(Failure::NoNetwork));
}

fn work(mut inbox: mpsc::UnboundedReceiver<NetCommand>, reporter: &Reporter) {
    let runtime = match tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
    {
        Ok(runtime) => runtime,
        Err(error) => return fail_to_start(&error, reporter),
    };
    runtime.block_on(async {
        let mut worker = Worker {
            reporter: reporter.clone(),
            links: Links::new(reporter.clone()),
            nearby: Nearby::new(reporter.clone()),
            endpoint: None,
        };
        while let Some(command) = inbox.recv().await {
            worker.perform(command).await;
        }
        _ = tokio::time::timeout(TIME_TO_STOP, worker.stop()).await;
    });
    runtime.shutdown_background();
}

struct Worker {
    reporter: Reporter,
    links: Links,
    nearby: Nearby,
    endpoint: Option<Endpoint>,
}

impl Worker {
    async fn perform(&mut self, command: NetCommand) {
        match command {
            NetCommand::Listen(relay) => {
                if let Some(endpoint) = self.bind(&relay).await {
                    endpoint::listen(endpoint, &relay, self.links.clone(), self.reporter.clone());
                }
            }
            NetCommand::Advertise(advert) => {
                if let Some(endpoint) = &self.endpoint {
                    self.nearby.advertise(endpoint, &advert);
                }
            }
            NetCommand::Browse => _ = self.nearby.browse(),
            NetCommand::Dial(address) => {
                let sightings = self.nearby.browse();
                if let Some(endpoint) = self.bind(&address.relay).await {
                    let dialling = endpoint::dial(
                        endpoint,
                        address,
                        sightings,
                        self.links.clone(),
                        self.reporter.clone(),
                    );
                    tokio::spawn(dialling);
                }
            }
            NetCommand::Send(link, bytes) => self.links.send(link, bytes),
            NetCommand::Close(link) => self.links.close(link),
            NetCommand::Stop => {}
        }
    }

    /// The one endpoint of this stay. It keeps its key, by which the host knows a guest who returns.
    async fn bind(&mut self, relay: &Relay) -> Option<Endpoint> {
        if self.endpoint.is_none() {
            match endpoint::bind(relay).await {
                Ok(endpoint) => self.endpoint = Some(endpoint),
                Err(error) => fail_to_start(&error, &self.reporter),
            }
        }
        self.endpoint.clone()
    }

    async fn stop(self) {
        drop(self.nearby);
        self.links.close_all().await;
        if let Some(endpoint) = self.endpoint {
            endpoint.close().await;
        }
    }
}
