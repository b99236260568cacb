//! What is saved, and how it is merged when several windows share one save.
//!
//! A window writes only what it has changed since it last saved. All else stays as it is stored,
//! so a window that sits idle can undo nothing that another has done.

use std::time::Duration;

use crate::game::{
    model::{history::Effort, round::Round, settings::Settings},
    session::{records::Records, set_aside::is_worth_keeping},
    solving::writing::Workbook,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub settings: Settings,
    pub records: Records,
    pub workbook: Workbook,
    /// The round to go on with.
    pub round: Option<Round>,
    pub set_aside: Vec<Round>,
}

impl Save {
    /// With the changes that a window has made between `before` and `now`.
    ///
    /// If two windows go on from the same game, both ways are kept. The round to go on with is
    /// the one that changed last.
    pub fn merge(&self, before: &Self, now: &Self) -> Self {
        let mut records = self.records.clone();
        records.merge(&now.records);
        let mut rounds = merge_rounds(&self.rounds(), &before.rounds(), &now.rounds());
        let has_played = |round: &&Round| !before.round.iter().any(|old| is_same_game(old, round));
        let played = now.round.as_ref().filter(has_played);
        let round = played.or(self.round.as_ref()).and_then(|latest| {
            let index = rounds.iter().position(|round| is_same_game(round, latest));
            // A game that is taken up again is saved even if another window has discarded it.
            index.map(|index| rounds.remove(index)).or(played.cloned())
        });
        rounds.retain(is_worth_keeping);
        let settings = merge_settings(self.settings, before.settings, now.settings);
        let workbook = merge_workbooks(&self.workbook, &before.workbook, &now.workbook);
        Self { settings, records, workbook, round, set_aside: rounds }
    }

    /// What a window that has just saved `ours` goes on with: its own settings, work and round, and
    /// every window's records and unfinished games.
    pub fn as_seen_by(&self, ours: &Self) -> Self {
        let is_ours = |round: &Round| ours.round.iter().any(|ours| is_same_game(ours, round));
        let others = self.rounds().into_iter().filter(|it| !is_ours(it) && is_worth_keeping(it));
        let set_aside = others.cloned().collect();
        Self {
            records: self.records.clone(),
            set_aside,
            settings: ours.settings,
            workbook: ours.workbook.clone(),
            round: ours.round.clone(),
        }
    }

    fn rounds(&self) -> Vec<&Round> {
        self.set_aside.iter().chain(&self.round).collect()
    }
}

/// `stored` without the games that went between `before` and `now`, and with those that came.
/// A game with one more move in it counts as one that went and another that came.
pub fn merge_rounds(stored: &[&Round], before: &[&Round], now: &[&Round]) -> Vec<Round> {
    let is_in = |rounds: &[&Round], round| rounds.iter().any(|other| is_same_game(other, round));
    let kept = stored.iter().filter(|round| is_in(now, round) || !is_in(before, round));
    let added = now.iter().filter(|round| !is_in(before, round) && !is_in(stored, round));
    let with_latest_clock = |&round: &&Round| {
        let copies = now.iter().copied().filter(|ours| is_same_game(ours, round));
        copies.chain([round]).max_by_key(|copy| copy.history.effort.time).cloned()
    };
    kept.chain(added).filter_map(with_latest_clock).collect()
}

/// Apart from the clock, which runs in every window that has the game on its board.
pub fn is_same_game(one: &Round, other: &Round) -> bool {
    let (ours, theirs) = (&one.history, &other.history);
    let untimed = |effort| Effort { time: Duration::ZERO, ..effort };
    (one.id, one.puzzle, untimed(ours.effort)) == (other.id, other.puzzle, untimed(theirs.effort))
        && (&ours.done, &ours.undone) == (&theirs.done, &theirs.undone)
}

fn merge_workbooks(stored: &Workbook, before: &Workbook, now: &Workbook) -> Workbook {
    let changed =
        now.answers.iter().filter(|&(key, answer)| before.answers.get(key) != Some(answer));
    let answers = stored.answers.iter().chain(changed).map(|(key, id)| (key.clone(), id.clone()));
    let open = if now.open == before.open { &stored.open } else { &now.open };
    Workbook { open: open.clone(), answers: answers.collect() }
}

fn merge_settings(stored: Settings, before: Settings, now: Settings) -> Settings {
    let before = before.by_name();
    let changed = now.by_name().into_iter().filter(|(name, value)| before[name] != *value);
    changed.fold(stored, |settings, (name, value)| settings.with(&name, value).unwrap_or(settings))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        game::{
            model::{history::HistoryEntry, round::Request},
            session::records::Record,
        },
        puzzle::testing::{puzzle, seeded},
    };

    #[derive(Clone, Debug)]
    enum Step {
        Move(prop::sample::Index),
        NewPuzzle,
        Resume(prop::sample::Index),
        Win { disks: u8, moves: u128 },
        Think,
        Save,
        CloseAndOpen,
    }

    fn any_step() -> impl Strategy<Value = Step> {
        prop_oneof![
            5 => any::<prop::sample::Index>().prop_map(Step::Move),
            1 => Just(Step::NewPuzzle),
            1 => any::<prop::sample::Index>().prop_map(Step::Resume),
            1 => (1..4u8, 7..99u128).prop_map(|(disks, moves)| Step::Win { disks, moves }),
            1 => Just(Step::Think),
            3 => Just(Step::Save),
            1 => Just(Step::CloseAndOpen),
        ]
    }

    struct Window {
        synced: Save,
        now: Save,
    }

    impl Window {
        fn open(stored: &Save) -> Self {
            let mut window = Self { synced: stored.clone(), now: stored.clone() };
            window.now.round.get_or_insert_with(new_round);
            window
        }

        fn round(&mut self) -> &mut Round {
            self.now.round.as_mut().unwrap()
        }

        fn switch_to(&mut self, round: Round) {
            self.now.set_aside.extend(self.now.round.replace(round).filter(is_worth_keeping));
        }

        fn save(&mut self, stored: &mut Save) {
            *stored = stored.merge(&self.synced, &self.now);
            self.synced = stored.as_seen_by(&self.now);
            self.now = self.synced.clone();
        }
    }

    /// Too large to be won by chance.
    fn new_round() -> Round {
        Round::new(puzzle("h9-1-3"))
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn two_windows_lose_no_move_and_no_record_in_any_order(
            steps in prop::collection::vec((0..2usize, any_step()), 0..60),
        ) {
            let mut stored = Save::default();
            let mut windows = [Window::open(&stored), Window::open(&stored)];
            let (mut games, mut records) = (Vec::<Vec<HistoryEntry>>::new(), Records::default());
            for (index, step) in steps {
                let window = &mut windows[index];
                match step {
                    Step::Move(choice) => {
                        let round = window.round();
                        let moves = Vec::from_iter(round.puzzle.legal_moves(&round.position()));
                        let made = choice.get(&moves);
                        round.apply(&Request::Move { from: made.from, to: made.to }).unwrap();
                        games.push(round.history.done.clone());
                    }
                    Step::NewPuzzle => window.switch_to(new_round()),
                    Step::Resume(_) if window.now.set_aside.is_empty() => {}
                    Step::Resume(choice) => {
                        let index = choice.index(window.now.set_aside.len());
                        let round = window.now.set_aside.remove(index);
                        window.switch_to(round);
                    }
                    Step::Win { disks, moves } => {
                        let won = puzzle(&format!("h{disks}-1-3"));
                        let record = Record { moves, time: Duration::ZERO, stars: 1 };
                        window.now.records.add(won, record);
                        records.add(won, record);
                    }
                    Step::Think => window.round().history.effort.time += Duration::from_secs(1),
                    Step::Save => window.save(&mut stored),
                    Step::CloseAndOpen => {
                        window.save(&mut stored);
                        *window = Window::open(&stored);
                    }
                }
            }
            windows.iter_mut().for_each(|window| window.save(&mut stored));
            prop_assert_eq!(&stored.records, &records);
            for moves in games {
                prop_assert!(stored.rounds().iter().any(|it| it.history.done.starts_with(&moves)));
            }
        }
    }
}
