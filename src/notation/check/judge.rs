//! Picks the list to judge, and plays it under its likeliest reading.

use std::io::Read;

use super::play::{Ending, Verdict, play};
use crate::{
    notation::{
        Confidence,
        error::Refusal,
        hints::{Choice, Hints},
        infer::{Choices, Reading, Survey},
        lists::{Contents, List, MoveStore, Span, Spool, split},
        parse::Break,
    },
    puzzle::{MAX_PEGS, Setup},
    solver::Solver,
    steps::pause,
};

/// How many positions a search looks at in one step.
const SEARCH_STEP: usize = 2_000;
/// Each part that is joined to a list has it played again.
const MOST_PARTS: usize = 8;

pub struct Judge<'a> {
    pub store: MoveStore<'a>,
    pub contents: Contents,
    pub stated: Setup,
    pub hints: &'a Hints,
}

/// Some moves of the text, played under their likeliest reading.
pub struct Trial {
    pub span: Span,
    /// The index of the list that they are, unless they are all the moves of the text.
    pub index: Option<usize>,
    /// The text names the puzzle.
    pub is_named: bool,
    pub survey: Survey,
    pub reading: Reading,
    pub ending: Ending,
}

impl Trial {
    pub fn is_solved(&self) -> bool {
        self.ending.verdict() == Verdict::Solved
    }

    /// A solver that has searched, unless a formula already shows the list to be the shortest.
    pub async fn solver(&self) -> Solver {
        let mut solver = Solver::new(&self.ending.puzzle);
        let fewest = solver.distance(&self.ending.puzzle.start());
        let is_shortest = fewest.is_ok_and(|it| it.proved && it.moves == self.ending.moves.into());
        while solver.is_searching() && !(is_shortest && self.is_solved()) {
            solver.advance(SEARCH_STEP);
            pause().await;
        }
        solver
    }
}

impl<'a> Judge<'a> {
    pub async fn read(
        input: impl Read,
        spool: &'a mut dyn Spool,
        stated: Setup,
        hints: &'a Hints,
    ) -> Result<Self, Refusal> {
        // Options that contradict each other are refused before a long wait for the input.
        let widest = stated.pegs.map_or(stated.pegs(MAX_PEGS), |_| stated);
        stated.build().or_else(|error| widest.build().map_err(|_| error))?;
        let mut store = MoveStore::new(spool);
        let contents = split(input, hints.columns.clone(), &mut store).await?;
        Ok(Self { store, contents, stated, hints })
    }

    pub async fn choose_list(&mut self) -> Result<Trial, Refusal> {
        let solved = self.stated.build().ok().filter(|puzzle| puzzle.is_solved(&puzzle.start()));
        match (self.contents.require_moves(self.stated.states_disks()), solved) {
            (Err(Refusal::Empty), Some(puzzle)) if self.stated.target.is_some() => {
                self.stated = puzzle.into();
            }
            (result, _) => result?,
        }
        let (lists, found) = (&self.contents.lists, self.contents.lists.len().max(1));
        match (self.hints.list, self.contents.answer()) {
            (Some(Choice::Nth(wanted)), _) if wanted > found => {
                Err(Refusal::NoSuchList { wanted, found })
            }
            (Some(Choice::All), _) | (_, None) => self.try_list(self.contents.everything()).await,
            (Some(Choice::Nth(wanted)), _) => self.try_list(lists[wanted - 1].clone()).await,
            (None, Some(answer)) => {
                let trial = self.whole_text_or(answer).await?;
                if trial.span.confidence > Confidence::Plain {
                    self.contents
                        .require_own_form(trial.survey.first_line..=trial.span.marks.end.line)?;
                }
                Ok(trial)
            }
        }
    }

    /// Takes all the moves of the text if together they solve the puzzle, and else its answer.
    async fn whole_text_or(&mut self, answer: usize) -> Result<Trial, Refusal> {
        let (list, is_only) = (self.contents.lists[answer].clone(), self.contents.lists.len() == 1);
        let trial = match self.try_list(self.contents.everything()).await {
            Ok(whole) if whole.is_solved() => return Ok(whole),
            Ok(whole) if is_only && whole.survey.moves == list.moves => Ok(whole),
            whole if is_only => self.with_sentences_around(list, whole.ok()).await,
            _ => self.with_earlier_parts(answer).await,
        };
        // A solution in a fence or brackets is the answer, whatever is quoted from it later.
        let Some(block) = self.contents.quoted_by(answer) else { return trial };
        let solved_disks = match trial.as_ref().map(|it| (it.ending.verdict(), it.ending.puzzle)) {
            Ok((Verdict::Unfinished, _)) if block.index == Some(answer) => return trial,
            Ok((Verdict::Solved, puzzle)) => puzzle.disks(),
            _ => 0,
        };
        let is_better = |it: &Trial| it.is_solved() && it.ending.puzzle.disks() > solved_disks;
        self.try_list(block).await.ok().filter(is_better).map_or(trial, Ok)
    }

    /// The sentences before a single list belong to it if they make it go further, and then those
    /// after it, unless it is set off and solved. `whole` has them all.
    async fn with_sentences_around(
        &mut self,
        list: List,
        whole: Option<Trial>,
    ) -> Result<Trial, Refusal> {
        let is_set_off = list.counts_from_one() || list.is_enclosed;
        let mut opened = List { span: self.contents.everything().span, ..list.clone() };
        opened.span.marks.end = list.span.marks.end;
        let mut best = self.try_list(list).await?;
        for longer in self.try_list(opened).await.into_iter().chain(whole) {
            let (all, own) = (&longer.ending, &best.ending);
            let goes_further =
                all.moves > own.moves && (all.bad_move.is_none() || own.bad_move.is_some());
            let is_closed =
                is_set_off && best.is_solved() && own.puzzle.disks() == all.puzzle.disks();
            if goes_further && !is_closed {
                best = longer;
            }
        }
        Ok(best)
    }

    /// Words in the middle of a list can look like a fresh start, but then its moves go on legally
    /// from those before.
    async fn with_earlier_parts(&mut self, index: usize) -> Result<Trial, Refusal> {
        let mut list = self.contents.lists[index].clone();
        for earlier in (0..index).rev().take(MOST_PARTS) {
            let mut both = self.contents.lists[earlier].clone();
            let (before, is_alike) = (both.moves, both.is_enclosed == list.is_enclosed);
            let is_part = is_alike && list.after == Break::Text;
            both.absorb(list.clone());
            if !(is_part
                && self.try_list(both.clone()).await.is_ok_and(|it| it.ending.moves > before + 1))
            {
                break;
            }
            list = both;
        }
        self.try_list(list).await
    }

    async fn try_list(&mut self, list: List) -> Result<Trial, Refusal> {
        if let Some(doubt) = list.doubt.as_ref().filter(|doubt| !doubt.is_slight()) {
            return Err(doubt.refusal());
        }
        let named = self.named_puzzle(&list);
        let trial = self.try_span(list.span, named.unwrap_or(self.stated), self.hints).await?;
        // The ends of a longer solution may make a roundabout one for fewer disks.
        let is_direct = u128::from(trial.ending.moves) >> trial.ending.puzzle.disks() == 0;
        match list.doubt {
            Some(doubt) if !(trial.is_solved() && (is_direct || self.stated.states_disks())) => {
                Err(doubt.refusal())
            }
            _ => Ok(Trial { index: list.index, is_named: named.is_some(), ..trial }),
        }
    }

    /// The puzzle that the text names, as far as the user has stated no other.
    fn named_puzzle(&self, list: &List) -> Option<Setup> {
        let (named, stated) = (Setup::from(self.contents.puzzle_of(list)?), self.stated);
        let both = Setup {
            disks: stated.disks.or(named.disks),
            pegs: stated.pegs.or(named.pegs),
            rules: stated.rules.or(named.rules),
            start: stated.start.or(named.start),
            target: stated.target.or(named.target),
        };
        both.build().is_ok().then_some(both)
    }

    pub async fn try_span(
        &mut self,
        span: Span,
        stated: Setup,
        hints: &Hints,
    ) -> Result<Trial, Refusal> {
        let survey = Survey::of(&mut self.store, &span).await?;
        let choices = Choices::likeliest(&survey, stated, hints);
        let reading = Reading::new(&survey, &self.contents.names, choices)?;
        let ending = play(&mut self.store, &span, &reading, |_, _| true).await?;
        Ok(Trial { span, index: None, is_named: false, survey, reading, ending })
    }
}
