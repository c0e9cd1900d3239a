//! A wrapper that keeps a decoded sound from ticking when it is resampled.

use rodio::{ChannelCount, Sample, SampleRate, Source};
use std::time::Duration;

/// A sound that claims to be a single span, in which the sample rate never changes.
///
/// rodio starts its resampler afresh at each span, which is heard as a tick, and its decoders make
/// a span of every packet.
pub struct Unbroken<S> {
    source: S,
}

impl<S> Unbroken<S> {
    pub fn new(source: S) -> Self {
        Self { source }
    }
}

impl<S: Source> Iterator for Unbroken<S> {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.source.next()
    }
}

impl<S: Source> Source for Unbroken<S> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.source.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.source.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        self.source.total_duration()
    }
}
