//! Long work that can be done a little at a time, as a browser needs, since it has no threads.
//!
//! The work is an `async fn` only so that the compiler keeps its place. It never waits for anything.

use std::{
    future, mem,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// Work that ends in a `T`. To cancel it, drop it.
pub(crate) struct Steps<T>(Option<Pin<Box<dyn Future<Output = T> + Send + Sync>>>);

impl<T> Steps<T> {
    pub(super) fn new(work: impl Future<Output = T> + Send + Sync + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    /// Takes one step, most often of microseconds. Only the last step gives the result.
    pub fn advance(&mut self) -> Option<T> {
        let work = self.0.as_mut()?.as_mut();
        let Poll::Ready(result) = work.poll(&mut Context::from_waker(Waker::noop())) else {
            return None;
        };
        self.0 = None;
        Some(result)
    }

    /// Takes all the steps that are left. There must be one.
    pub fn finish(self) -> T {
        run(self.0.expect("the result has not been taken"))
    }
}

/// Does the work without a pause.
pub(super) fn run<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Ends the present step.
pub(super) async fn pause() {
    let mut has_paused = false;
    let poll = |_: &mut Context| match mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    future::poll_fn(poll).await;
}
