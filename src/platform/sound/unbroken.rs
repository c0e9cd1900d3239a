//! A sound that says that its rate never changes.
//!
//! rodio starts its resampler afresh at each span, which is heard as a tick, and to its decoders
//! every packet is a span.

use rodio::{ChannelCount, Sample, SampleRate, Source};
use std::time::Duration;

pub struct Unbroken<S>(pub S);

impl<S: Source> Iterator for Unbroken<S> {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.0.next()
    }
}

impl<S: Source> Source for Unbroken<S> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.0.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.0.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        self.0.total_duration()
    }
}
