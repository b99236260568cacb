mod diagnoses;
mod exercises;
mod runs;
mod verdicts;

use super::{Exercise, Function};

/// A function by the last fields of an ID, such as `1ac-rab-mac-rbc`.
fn function(fields: &str) -> Function {
    format!("f1-edit-{fields}").parse::<Exercise>().unwrap().start
}
