//! What the tree draws, read from a plan or from a run of the student's function.

use crate::{
    function::Run,
    game::autoplay::call_stack::{CallStack, plan_calls::PlanCalls},
    puzzle::Labels,
    solver::{Action, Call},
};

pub(super) trait Calls {
    type Call: Copy;

    fn callees(&self, call: Self::Call) -> Vec<Self::Call>;
    fn node(&self, call: Self::Call) -> Node;
}

pub struct Node {
    pub name: String,
    /// For a narrow box, such as `3: A→B`.
    pub short_name: String,
    /// In moves. A call that never returns has none.
    pub cost: Option<u128>,
    pub progress: Progress,
    pub depth: usize,
    /// Where on the timeline it begins.
    pub first: u128,
    pub is_piece: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Finished,
    Running,
    Waiting,
}

pub(super) struct OfPlan<'a> {
    pub calls: PlanCalls<'a>,
    pub call_stack: &'a CallStack,
    /// Towers of up to this many disks are one piece.
    pub piece: u8,
}

impl Calls for OfPlan<'_> {
    type Call = (Call, Progress);

    fn callees(&self, (call, progress): Self::Call) -> Vec<Self::Call> {
        let frames = &self.call_stack.frames;
        let progress_of = |part: usize| match frames.get(call.depth).map(|frame| frame.running) {
            Some(running) if progress == Progress::Running => match part.cmp(&running) {
                std::cmp::Ordering::Less => Progress::Finished,
                std::cmp::Ordering::Equal if call.depth + 1 < frames.len() => Progress::Running,
                _ => Progress::Waiting,
            },
            _ => progress,
        };
        let parts = self.calls.parts(&call).into_iter().enumerate();
        let callees = parts.filter_map(|(index, part)| match part.action {
            Action::Call(callee) => Some((callee, progress_of(index))),
            Action::Move { .. } => None,
        });
        callees.collect()
    }

    fn node(&self, (call, progress): Self::Call) -> Node {
        let (name, labels) = (self.calls.name(call.task), self.calls.settings.labels);
        let short_name = match call.task.carry() {
            Some(it) => format!("{}: {}→{}", it.pile.count(), labels.of(it.from), labels.of(it.to)),
            None => format!("{}…", &name[..5]),
        };
        let is_hidden = self.call_stack.hides_answer && progress == Progress::Waiting;
        let [name, short_name] =
            [name, short_name].map(|name| if is_hidden { "?".into() } else { name });
        let is_piece = call.task.as_piece(self.piece).is_some();
        Node {
            name,
            short_name,
            cost: Some(call.cost),
            progress,
            depth: call.depth,
            first: call.first,
            is_piece,
        }
    }
}

pub(super) struct OfRun<'a> {
    pub run: &'a Run,
    pub step: usize,
    pub labels: Labels,
}

impl Calls for OfRun<'_> {
    type Call = usize;

    fn callees(&self, call: usize) -> Vec<usize> {
        self.run.callees(call).collect()
    }

    fn node(&self, call: usize) -> Node {
        let record = self.run.calls[call];
        let [source, target, _] = record.arguments.pegs.map(|peg| self.labels.of(peg));
        let moves_at = |step: usize| self.run.steps[step].moves_made as u128;
        Node {
            name: record.arguments.spelled(self.labels),
            short_name: format!("{}: {source}→{target}", record.arguments.n),
            cost: record.return_step.map(|end| moves_at(end) - moves_at(record.first_step)),
            progress: match record.return_step {
                _ if self.step < record.first_step => Progress::Waiting,
                Some(end) if end < self.step => Progress::Finished,
                _ => Progress::Running,
            },
            depth: record.depth,
            first: record.first_step as u128,
            is_piece: false,
        }
    }
}
