//! The open links. Each is one stream, on which every message follows its length in four bytes.

use super::Reporter;
use crate::net::{LinkId, NetEvent, PeerKey};
use iroh::endpoint::{Connection, RecvStream, SendStream};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::io::AsyncReadExt;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

/// A peer that leaves this many messages unread is dropped.
const MOST_QUEUED: usize = 4096;
/// The least time from reading one message to the next, so that a flood waits on its own side.
const READING_PAUSE: Duration = Duration::from_millis(1);
/// How long a link that is closed waits for its last messages to arrive.
const TIME_TO_DRAIN: Duration = Duration::from_secs(2);
/// A peer that takes nothing for this long is dropped.
const TIME_TO_WRITE: Duration = Duration::from_secs(20);

static NEXT_LINK: AtomicU64 = AtomicU64::new(0);

#[derive(Clone)]
pub struct Links {
    open: Arc<Mutex<OpenLinks>>,
    reporter: Reporter,
}

#[derive(Default)]
struct OpenLinks {
    /// What each link has yet to send. A link closes when its queue is dropped.
    queues: BTreeMap<LinkId, mpsc::Sender<Vec<u8>>>,
    tasks: JoinSet<()>,
}

impl Links {
    pub(super) fn new(reporter: Reporter) -> Self {
        Self {
            open: Arc::default(),
            reporter,
        }
    }

    fn lock(&self) -> MutexGuard<'_, OpenLinks> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Carries a new link's messages, of which none that comes in may be larger than `largest`.
    pub fn open(
        &self,
        connection: Connection,
        (sending, receiving): (SendStream, RecvStream),
        is_nearby: bool,
        largest: usize,
    ) {
        let link = LinkId(NEXT_LINK.fetch_add(1, Ordering::Relaxed));
        let peer = PeerKey(*connection.remote_id().as_bytes());
        let (queue, queued) = mpsc::channel(MOST_QUEUED);
        let mut open = self.lock();
        open.queues.insert(link, queue);
        self.reporter.report(NetEvent::Opened {
            link,
            peer,
            is_nearby,
        });

        let links = self.clone();
        let reading = async move {
            read_all(receiving, link, largest, &links.reporter).await;
            links.close(link);
            links.reporter.report(NetEvent::Closed(link));
        };
        tokio::spawn(reading);
        while open.tasks.try_join_next().is_some() {}
        open.tasks.spawn(async move {
            write_all(sending, queued).await;
            connection.close(0_u8.into(), b"");
        });
    }

    pub fn send(&self, link: LinkId, message: Vec<u8>) {
        let mut open = self.lock();
        if let Some(queue) = open.queues.get(&link)
            && queue.try_send(message).is_err()
        {
            open.queues.remove(&link);
        }
    }

    pub fn close(&self, link: LinkId) {
        self.lock().queues.remove(&link);
    }

    pub async fn close_all(&self) {
        let OpenLinks { queues, mut tasks } = std::mem::take(&mut *self.lock());
        drop(queues);
        while tasks.join_next().await.is_some() {}
    }
}

/// Reads until the link ends. A message that is too large ends it unread, and is reported as an
/// empty one, which no session takes for sense.
async fn read_all(mut stream: RecvStream, link: LinkId, largest: usize, reporter: &Reporter) {
    while let Ok(length) = stream.read_u32().await {
        if length as usize > largest {
            reporter.report(NetEvent::Received(link, Vec::new()));
            return;
        }
        let mut message = vec![0; length as usize];
        if stream.read_exact(&mut message).await.is_err() {
            return;
        }
        reporter.report(NetEvent::Received(link, message));
        tokio::time::sleep(READING_PAUSE).await;
    }
}

async fn write_all(mut stream: SendStream, mut queued: mpsc::Receiver<Vec<u8>>) {
    while let Some(message) = queued.recv().await {
        let length = (message.len() as u32).to_be_bytes();
        let frame = [&length[..], &message].concat();
        let written = tokio::time::timeout(TIME_TO_WRITE, stream.write_all(&frame)).await;
        if !matches!(written, Ok(Ok(()))) {
            return;
        }
    }
    // Closing the connection at once would lose what is still on its way.
    if stream.finish().is_ok() {
        _ = tokio::time::timeout(TIME_TO_DRAIN, stream.stopped()).await;
    }
}
