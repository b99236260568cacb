//! One breadth-first search, a page at a time.
//!
//! A position keeps only its depth modulo 3. Its neighbours are one less deep, as deep, or one
//! deeper, so that is enough to find the way back.

use foldhash::HashMap;

use super::layout::{Address, Layout, WIDTH};
use crate::puzzle::{Move, Position, Puzzle};

#[derive(Default)]
pub(super) struct Side {
    /// Only the pages that have been reached.
    pages: HashMap<usize, Page>,
    /// Every position up to this deep has been reached.
    depth: usize,
    /// The pages with positions that deep, and how many of them have been expanded.
    frontier: Vec<usize>,
    expanded: usize,
    /// The pages with positions one deeper.
    next: Vec<usize>,
}

struct Page {
    words: Box<[Word]>,
    /// The words that wait to be expanded, at even and at odd depths.
    waiting: [u64; 2],
}

/// Two bits for each of 64 positions: 0 if it is not reached, and else 1 + its depth modulo 3.
#[derive(Clone, Copy, Default)]
struct Word {
    low: u64,
    high: u64,
}

impl Word {
    /// Every position at `depth`.
    fn filled(depth: usize) -> Self {
        let (low, high) = [(!0, 0), (0, !0), (!0, !0)][depth % 3];
        Self { low, high }
    }

    fn reached(self) -> u64 {
        self.low | self.high
    }

    /// The positions that have the same depth in both.
    fn matching(self, other: Self) -> u64 {
        !(self.low ^ other.low | self.high ^ other.high)
    }
}

impl Side {
    pub fn new(layout: &Layout, origins: &[Position]) -> Self {
        let mut side = Self::default();
        for Address { page, word, bit } in origins.iter().map(|origin| layout.address(origin)) {
            side.mark(layout, page, 0, [(word, 1 << bit)].into_iter(), &Self::default());
        }
        side.frontier = std::mem::take(&mut side.next);
        side
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn is_within_level(&self) -> bool {
        self.expanded > 0
    }

    pub fn is_complete(&self) -> bool {
        self.frontier.is_empty()
    }

    /// Makes every move from one page of the frontier, and says whether that met `other`.
    ///
    /// With `other_depth` it moves only from the positions that `other` has at that depth.
    pub fn expand(&mut self, layout: &Layout, other: &Self, other_depth: Option<usize>) -> bool {
        let (number, depth) = (self.frontier[self.expanded], self.depth);
        let page = self.pages.get_mut(&number).expect("the frontier has been reached");
        let waiting = std::mem::take(&mut page.waiting[depth % 2]);

        // This also takes positions 3, 6... less deep. They lead nowhere new, so they do no harm.
        let (mut sources, mut reached) = ([0; WIDTH], [0; WIDTH]);
        let level = Word::filled(depth);
        let filter = other_depth.map(|depth| (other.pages.get(&number), Word::filled(depth)));
        for word in ones(waiting) {
            let allowed = filter.map_or(!0, |(page, level)| {
                page.map_or(0, |page| page.words[word].matching(level))
            });
            sources[word] = page.words[word].matching(level) & allowed;
            layout.move_within_page(word, sources[word], &mut reached);
        }
        let within = reached.iter().copied().enumerate().take(layout.words_in_page());
        let mut met = self.mark(layout, number, depth + 1, within, other);
        for (target, pair) in layout.page_moves(number) {
            let moved = || ones(waiting & pair.words).map(|word| (word, sources[word] & pair.bits));
            if moved().any(|(_, bits)| bits != 0) {
                met |= self.mark(layout, target, depth + 1, moved(), other);
            }
        }

        self.expanded += 1;
        if self.expanded == self.frontier.len() {
            self.frontier = std::mem::take(&mut self.next);
            (self.depth, self.expanded) = (depth + 1, 0);
        }
        met
    }

    /// Gives `depth` to those of the positions that are new, and says whether `other` has any.
    fn mark(
        &mut self,
        layout: &Layout,
        number: usize,
        depth: usize,
        positions: impl Iterator<Item = (usize, u64)>,
        other: &Self,
    ) -> bool {
        let page = self.pages.entry(number).or_insert_with(|| Page {
            words: vec![Word::default(); layout.words_in_page()].into(),
            waiting: [0; 2],
        });
        let (level, mut changed) = (Word::filled(depth), 0);
        for (index, bits) in positions {
            let word = &mut page.words[index];
            let new = bits & !word.reached();
            word.low |= new & level.low;
            word.high |= new & level.high;
            changed |= u64::from(new != 0) << index;
        }
        if changed == 0 {
            return false;
        }
        if page.waiting[depth % 2] == 0 {
            self.next.push(number);
        }
        page.waiting[depth % 2] |= changed;
        other.pages.get(&number).is_some_and(|theirs| {
            ones(changed).any(|word| page.words[word].reached() & theirs.words[word].reached() != 0)
        })
    }

    /// The moves from `position` back to an origin, if it has been reached. Of equal moves it takes
    /// the first in the order of [`Puzzle::legal_moves`].
    pub fn way_back(&self, layout: &Layout, board: &Puzzle, from: &Position) -> Option<Vec<Move>> {
        let (mut position, mut depth) = (*from, self.depth_modulo_3(layout, from)?);
        let step = || {
            depth = (depth + 2) % 3;
            let leads_back =
                |&made: &Move| self.depth_modulo_3(layout, &position.after(made)) == Some(depth);
            let made = board.legal_moves(&position).find(leads_back)?;
            position.apply(made);
            Some(made)
        };
        Some(std::iter::from_fn(step).collect())
    }

    fn depth_modulo_3(&self, layout: &Layout, position: &Position) -> Option<usize> {
        let Address { page, word, bit } = layout.address(position);
        let Word { low, high } = self.pages.get(&page)?.words[word];
        ((low >> bit & 1) as usize + 2 * (high >> bit & 1) as usize).checked_sub(1)
    }
}

/// The indices of the bits that are set.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}
