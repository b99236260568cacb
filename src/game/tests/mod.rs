//! The real plugins, panel included, run with no window and fed the events that one would send.

mod autosolve;
mod coaching;
mod harness;
mod layout;
mod playing;
mod random;
mod storm;
