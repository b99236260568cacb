//! What differs between a desktop and a browser, apart from where the save is kept.

#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod host;

pub use host::{options, start_engine};
