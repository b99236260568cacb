//! How a command ends when it cannot do its job.

use std::{
    any::Any,
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

pub(super) type Outcome = Result<ExitCode, Failure>;

/// Any error converts to this, so commands use `?` throughout.
pub(super) enum Failure {
    /// The reader has all that it wants, as `head` does.
    ClosedPipe,
    /// By Ctrl-C.
    Interrupted,
    Message(String),
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Message(message.into())
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::ClosedPipe => ExitCode::SUCCESS,
            // What a shell reports for a command that Ctrl-C has killed.
            Self::Interrupted => ExitCode::from(130),
            Self::Message(message) => {
                // If standard error is closed too, the exit code is all that is left to say it.
                let _ = writeln!(io::stderr(), "error: {message}");
                ExitCode::from(2)
            }
        }
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        match (&error as &dyn Any).downcast_ref::<io::Error>() {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(error.to_string()),
        }
    }
}
