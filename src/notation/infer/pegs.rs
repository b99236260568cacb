//! Which peg each label of a list stands for.

use super::Survey;
use crate::notation::{Label, Names, Place};
use crate::puzzle::{MAX_PEGS, MIN_PEGS, Peg, PegSet, Rules, Setup, Start, Target};

/// Rows of pegs that are lettered otherwise than from A.
const OTHER_ALPHABETS: [&str; 6] = ["LMR", "LCR", "XYZ", "PQR", "WXYZ", "PQRS"];

#[derive(Clone)]
pub struct PegMap {
    pegs: [Option<Peg>; 1 << u8::BITS],
    pub count: u8,
    /// The number of the leftmost peg, if the pegs have numbers.
    pub first_number: Option<u8>,
    /// The pegs that the list itself calls the source and the target.
    pub source: Option<Peg>,
    pub target: Option<Peg>,
    /// What the list calls each peg, or would.
    pub spellings: Vec<String>,
}

impl PegMap {
    pub fn infer(survey: &Survey, names: &Names, stated: &Setup, first_number: u8) -> Self {
        let labels: Vec<Label> = survey.peg_labels().collect();
        let first = survey.first_moves.first().map(|first| first.from.min(first.to));
        let alphabet = alphabet(survey, names);
        let roles = role_pegs(stated);
        let mut map = Self {
            pegs: [None; _],
            count: 0,
            first_number: first.is_none_or(Label::is_number).then_some(first_number),
            source: None,
            target: None,
            spellings: Vec::new(),
        };
        for &label in &labels {
            let word = names.spell(label);
            let index = match (label.number(), Place::of(&word)) {
                (Some(number), _) => number.checked_sub(first_number),
                (_, Place::Row(index)) => Some(index),
                (_, Place::Source) => Some(map.source.insert(roles[0]).index() as u8),
                (_, Place::Spare) => Some(roles[1].index() as u8),
                (_, Place::Target) => Some(map.target.insert(roles[2]).index() as u8),
                _ if label.is_name() => None,
                _ => alphabet.find(&word).map(|index| index as u8),
            };
            map.pegs[label.index()] = index.and_then(|index| Peg::new(index + 1));
        }
        map.count = stated.pegs.unwrap_or_else(|| map.pegs_needed(stated));
        if map.first_number.is_none() && alphabet.is_empty() {
            map.place_own_names(survey, &labels);
        }
        map.spellings = map.spell(&labels, names, alphabet);
        map
    }

    /// The peg with this label, if the board has it.
    #[inline]
    pub fn peg(&self, label: Label) -> Option<Peg> {
        self.pegs[label.index()].filter(|peg| peg.number() <= self.count)
    }

    fn pegs_needed(&self, stated: &Setup) -> u8 {
        if stated.rules.is_some_and(|rules| rules != Rules::Classic) {
            return MIN_PEGS;
        }
        let fits = |&pegs: &u8| stated.pegs(pegs).build().is_ok();
        let for_stated = (MIN_PEGS..=MAX_PEGS).find(fits).unwrap_or(MIN_PEGS);
        self.pegs.iter().flatten().map(|peg| peg.number()).fold(for_stated, u8::max)
    }

    /// Gives the free pegs to labels that say nothing of their place: the leftmost to the first
    /// source, and the rightmost to the last target.
    fn place_own_names(&mut self, survey: &Survey, labels: &[Label]) {
        let board = PegSet::first(self.count);
        let mut free = self.pegs.iter().flatten().fold(board, |free, &peg| free.without(peg));
        let ends = survey
            .first_moves
            .first()
            .map(|first| first.from)
            .into_iter()
            .chain(survey.last.map(|last| last.to));
        for (turn, label) in ends.chain(labels.iter().copied()).enumerate() {
            if label != Label::MISSING && self.peg(label).is_none() && free.count() > 0 {
                let peg = if turn == 1 { free.rightmost() } else { free.leftmost() };
                self.pegs[label.index()] = Some(peg);
                free = free.without(peg);
            }
        }
    }

    fn spell(&self, labels: &[Label], names: &Names, alphabet: &str) -> Vec<String> {
        let spell = |peg: Peg| {
            let used = labels.iter().find(|&&label| self.peg(label) == Some(peg));
            match (self.first_number, used, alphabet.get(peg.index()..=peg.index())) {
                (Some(first), ..) => (peg.number() - 1 + first).to_string(),
                (_, Some(&label), _) => names.spell(label),
                (.., Some(letter)) => letter.into(),
                _ => peg.to_string(),
            }
        };
        PegSet::first(self.count).iter().map(spell).collect()
    }
}

/// The letters of the pegs from left to right, or none if they follow no known order.
fn alphabet(survey: &Survey, names: &Names) -> &'static str {
    const USUAL: &str = "ABCDEF";
    let words: Vec<String> = survey.peg_labels().map(|label| names.spell(label)).collect();
    let spells_all = |alphabet: &&str| words.iter().all(|word| alphabet.contains(word.as_str()));
    let Some(first) = survey.first_moves.first() else { return USUAL };
    let opener = if first.from == Label::MISSING { first.to } else { first.from };
    let is_usual = opener.is_number() || opener.letter().is_some_and(|letter| letter < MAX_PEGS);
    let other = [USUAL].into_iter().chain(OTHER_ALPHABETS).find(spells_all);
    other.unwrap_or(if is_usual { USUAL } else { "" })
}

/// Where the source, the spare and the target stand.
fn role_pegs(stated: &Setup) -> [Peg; 3] {
    let board = PegSet::first(stated.pegs.unwrap_or(MIN_PEGS).clamp(MIN_PEGS, MAX_PEGS));
    let source = match stated.start {
        Some(Start::Tower(peg)) => peg,
        _ => Peg::FIRST,
    };
    let others = board.without(source);
    let target = match stated.target {
        Some(Target::Tower(pegs)) => pegs.without(source).iter().next_back(),
        _ => None,
    };
    let target = target.unwrap_or(others.rightmost());
    [source, others.without(target).leftmost(), target]
}
