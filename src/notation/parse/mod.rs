//! What each line of a text says, in one pass and in bounded memory. Nothing here knows the rules
//! of the puzzle, or which lines are the answer.
//!
//! | step | from | to |
//! | --- | --- | --- |
//! | `stream`, `cache` | bytes | lines, or pieces of a very long one |
//! | `tokens`, `boards`, `peg_names`, `phrases` | a line | tokens, then fields such as `from A` |
//! | `tables`, `lines`, `sentences`, `clauses`, `rows` | those | items, by known words |
//! | `templates`, `slots` | the first lines | items, in any language |
//! | `prompt` | the line above a list | a title, or the first move |
//! | `records` | the items of several lines | moves |

mod boards;
mod cache;
mod claims;
mod clauses;
mod item;
mod lines;
mod parser;
mod peg_names;
mod phrases;
mod prompt;
mod records;
mod rows;
mod sentences;
mod slots;
mod stream;
mod tables;
mod templates;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;

pub(super) use claims::Claim;
use clauses::Clause;
pub(super) use item::{Break, Form, Found, Item};
use item::{Fields, Items, TEXT};
pub(super) use records::Sink;
pub(super) use stream::parse;
pub(crate) use tables::Columns;
use tokens::{Cut, REACH, Tokens};
use vocabulary::{Kind, Role};
