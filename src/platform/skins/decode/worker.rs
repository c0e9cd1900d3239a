//! The copy of the program that draws pictures. It ends itself before it takes too much memory, and
//! as soon as the game has gone.

use super::vector::Drawings;
use super::{Decoded, Reply, Request, Sizes, raster, receive, send};
use crate::platform::skins::SkipReason;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, process, thread};

/// It is looked at only now and then, so this leaves room to stay below 500 MB.
const MEMORY_LIMIT: usize = 380_000_000;
const LOOK_AT_MEMORY_EVERY: Duration = Duration::from_millis(2);
/// Room for deeply nested drawings. Only what is used takes memory.
const STACK: usize = 64 << 20;

pub fn serve() -> io::Result<()> {
    thread::Builder::new().spawn(|| {
        while memory_stats::memory_stats().is_none_or(|used| used.physical_mem < MEMORY_LIMIT) {
            thread::sleep(LOOK_AT_MEMORY_EVERY);
        }
        process::exit(1)
    })?;
    let (sender, requests) = mpsc::channel::<(Request, Vec<u8>)>();
    thread::Builder::new().stack_size(STACK).spawn(move || {
        let mut drawings = Drawings::default();
        for (request, bytes) in requests {
            let reply = catch_unwind(AssertUnwindSafe(|| answer(&request, &bytes, &mut drawings)));
            _ = match reply.unwrap_or(Err(SkipReason::Broken)) {
                Ok(Decoded {
                    pixmap,
                    natural_size,
                }) => {
                    let sizes = Sizes {
                        drawn: (pixmap.width(), pixmap.height()),
                        natural: natural_size,
                    };
                    send(
                        &mut io::stdout(),
                        &Ok::<_, SkipReason>(sizes),
                        pixmap.data(),
                    )
                }
                Err(reason) => send(&mut io::stdout(), &Err::<Sizes, _>(reason), &[]),
            };
        }
    })?;
    // Returning ends the process, whatever it is drawing.
    while let Some(request) = receive(&mut io::stdin().lock()) {
        _ = sender.send(request);
    }
    Ok(())
}

fn answer(request: &Request, bytes: &[u8], drawings: &mut Drawings) -> Reply {
    let is_sheet = matches!(request, Request::Sheet);
    match (request, image::guess_format(bytes)) {
        (Request::Element { id, width, height }, _) => drawings.element(bytes, id, *width, *height),
        (_, Ok(format)) => raster::decode(bytes, format, is_sheet),
        (_, Err(_)) => drawings.whole(bytes, is_sheet),
    }
}
