//! The student's function: the exercise that is open, the work so far, and its run.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    function::{Exercise, Function, LADDER, Lesson, Run, Verdict, tower},
    puzzle::Puzzle,
};

/// A run of more would not fit its bound on steps under the adjacent rules.
pub const MOST_DISKS_IN_A_RUN: u8 = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Workbook>().insert_resource(Writing::new(LADDER[0].exercise(), None));
}

/// What is saved. An exercise's key is that of its lesson, or else its ID.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Workbook {
    /// The key of the exercise that was last open.
    pub open: String,
    /// The work so far on each, as the ID of an answer.
    pub answers: BTreeMap<String, String>,
}

#[derive(Resource)]
pub struct Writing {
    pub exercise: Exercise,
    pub function: Function,
    /// For undo, oldest first.
    pub earlier: Vec<Function>,
    /// The size that the student has chosen for a run that goes well.
    pub disks: u8,
    /// None until the function is run, and again after each edit.
    pub run: Option<Run>,
    pub step: usize,
    /// It is told once a run has come to its end.
    pub verdict: Option<Verdict>,
}

/// What the student can change. Each ends the run.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Replace(Function),
    Undo,
    StartOver,
    MoreDisks,
    FewerDisks,
}

impl Workbook {
    /// The exercise with this key, and the work that was saved for it.
    pub fn writing(&self, exercise: Exercise) -> Writing {
        let answer =
            self.answers.get(&key_of(&exercise)).and_then(|id| id.parse::<Exercise>().ok());
        Writing::new(exercise, answer.map(|answer| answer.start))
    }

    pub fn last_open(&self) -> Exercise {
        let lesson = LADDER.iter().find(|lesson| lesson.key == self.open);
        lesson
            .map(Lesson::exercise)
            .or(self.open.parse().ok())
            .unwrap_or_else(|| LADDER[0].exercise())
    }
}

/// Its place on the ladder, if it has one.
pub fn rung_of(exercise: &Exercise) -> Option<usize> {
    LADDER.iter().position(|lesson| lesson.exercise() == *exercise)
}

pub fn key_of(exercise: &Exercise) -> String {
    rung_of(exercise).map_or_else(|| exercise.to_string(), |rung| LADDER[rung].key.into())
}

impl Writing {
    fn new(exercise: Exercise, work: Option<Function>) -> Self {
        let function = work.unwrap_or_else(|| exercise.start.clone());
        Self {
            exercise,
            function,
            earlier: Vec::new(),
            disks: 3,
            run: None,
            step: 0,
            verdict: None,
        }
    }

    pub fn answer_id(&self) -> String {
        self.exercise.answer(&self.function).to_string()
    }

    pub fn why_not(&self, edit: &Edit) -> Option<String> {
        let disks = self.puzzle().disks();
        Some(match edit {
            Edit::Replace(function) if *function == self.function => "it is so already".into(),
            Edit::Undo if self.earlier.is_empty() => "no change to undo".into(),
            Edit::StartOver if self.function == self.exercise.start => {
                "nothing has been changed".into()
            }
            Edit::MoreDisks if disks >= MOST_DISKS_IN_A_RUN => {
                format!("a run has {MOST_DISKS_IN_A_RUN} disks at most")
            }
            Edit::FewerDisks if disks == 1 => "one disk is the fewest".into(),
            _ => return None,
        })
    }

    pub fn apply(&mut self, edit: &Edit) {
        if self.why_not(edit).is_some() {
            return;
        }
        match edit {
            Edit::Replace(function) => self.replace(function.clone()),
            Edit::StartOver => self.replace(self.exercise.start.clone()),
            Edit::Undo => self.function = self.earlier.pop().expect("there is a change to undo"),
            Edit::MoreDisks => self.disks = self.puzzle().disks() + 1,
            Edit::FewerDisks => self.disks = self.puzzle().disks() - 1,
        }
        (self.run, self.step, self.verdict) = (None, 0, None);
    }

    fn replace(&mut self, function: Function) {
        self.earlier.push(std::mem::replace(&mut self.function, function));
    }

    /// The tower that is on the board.
    pub fn puzzle(&self) -> Puzzle {
        self.run.as_ref().map_or_else(|| tower(self.exercise.rules, self.disks), |run| run.puzzle)
    }

    pub fn is_at_end(&self) -> bool {
        self.run.as_ref().is_some_and(|run| self.step + 1 == run.steps.len())
    }

    /// A function that is wrong runs on the smallest tower that shows it.
    pub fn go_to(&mut self, step: usize) {
        let Self { function, exercise: Exercise { rules, .. }, disks, .. } = self;
        let run = self.run.get_or_insert_with(|| match Verdict::of(function, *rules) {
            Verdict::Fails(run) => *run,
            _ => Run::new(function, *rules, *disks),
        });
        self.step = step.min(run.steps.len() - 1);
        if self.is_at_end() && self.verdict.is_none() {
            self.verdict = Some(Verdict::of(&self.function, self.exercise.rules));
        }
    }
}
