//! Expanding many nodes together. Node by node, each look-up would wait for memory alone, and then
//! be a branch that cannot be guessed.

use super::Databases;
use super::lookup::{Estimator, Placings};
use super::repeats::FORBIDDEN;
use super::table::{Placing, Question};
use crate::puzzle::{Move, Packed, State};

/// The nodes that are expanded together. More would only overshoot the solution further, and a
/// candidate names its parent in one byte.
pub const BATCH: usize = 256;
const MOST_CHILDREN: usize = 4 * BATCH;
const NOWHERE: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    /// For each of the two partitions.
    pub placings: [Placings; 2],
    pub estimates: [u8; 2],
    pub state: Packed,
    pub parent: u32,
    /// The state of the automaton of repeats.
    pub history: u16,
    pub blank: u8,
}

/// A child that is not yet a node, and may never be.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Candidate {
    /// Its parent's place in the batch.
    parent: u8,
    /// The cell that the blank goes to, and the tile there.
    target: u8,
    tile: u8,
    history: u16,
    estimates: [u8; 2],
    placings: [Placing; 2],
}

pub struct Expander<'a> {
    estimators: [Estimator<'a>; 2],
    repeats: &'a [[u16; 4]],
    /// For each cell and move, where the blank goes.
    targets: [[u8; 4]; 16],
    candidates: [Candidate; MOST_CHILDREN],
    questions: [Question<'a>; MOST_CHILDREN],
    words: [u64; MOST_CHILDREN],
}

impl<'a> Expander<'a> {
    pub fn new(databases: &'a Databases, partitions: [usize; 2]) -> Self {
        let target = |cell, direction| {
            databases.key.size.neighbour(cell, direction).map_or(NOWHERE, |target| target as u8)
        };
        Self {
            estimators: partitions.map(|partition| Estimator::new(databases, partition)),
            repeats: databases.repeats(),
            targets: std::array::from_fn(|cell| Move::ALL.map(|direction| target(cell, direction))),
            candidates: [Candidate::default(); MOST_CHILDREN],
            questions: [Question::NONE; MOST_CHILDREN],
            words: [0; MOST_CHILDREN],
        }
    }

    /// Adds to `nodes` the children of `count` of them whose estimates are at most `allowed`. Tells
    /// how many children there were in all.
    pub fn expand(
        &mut self,
        nodes: &mut Vec<Node>,
        first: usize,
        count: usize,
        allowed: u8,
    ) -> usize {
        let parents = &nodes[first..first + count];
        let generated = self.propose(parents);
        let kept = self.sift::<0>(generated, parents, allowed);
        let kept = self.sift::<1>(kept, parents, allowed);
        for candidate in &self.candidates[..kept] {
            let parent = first + usize::from(candidate.parent);
            let Node { placings, state, blank, .. } = nodes[parent];
            let child = nodes.push_mut(Node {
                placings,
                estimates: candidate.estimates,
                state: state.slide((blank & 15).into(), (candidate.target & 15).into()),
                parent: parent as u32,
                history: candidate.history,
                blank: candidate.target,
            });
            for which in 0..2 {
                child.placings[which][self.estimators[which].pattern_of(candidate.tile)] =
                    candidate.placings[which];
            }
        }
        generated
    }

    /// Lists the moves of the nodes that stay on the board and repeat no sequence, and tells how many.
    #[inline(never)]
    fn propose(&mut self, parents: &[Node]) -> usize {
        let mut rows = [[FORBIDDEN; 4]; BATCH];
        for (row, node) in rows.iter_mut().zip(parents) {
            *row = self.repeats[usize::from(node.history)];
        }
        let mut count = 0;
        for ((node, &histories), parent) in parents.iter().zip(&rows).zip(0..=u8::MAX) {
            for (target, history) in
                self.targets[usize::from(node.blank & 15)].into_iter().zip(histories)
            {
                let slot = &mut self.candidates[count % MOST_CHILDREN];
                (slot.parent, slot.target, slot.history) = (parent, target, history);
                count += usize::from((target != NOWHERE) & (history != FORBIDDEN));
            }
        }
        count
    }

    /// Asks one estimator about the candidates, moves those that it allows to the front, and tells how many.
    #[inline(never)]
    fn sift<const WHICH: usize>(&mut self, count: usize, parents: &[Node], allowed: u8) -> usize {
        for (candidate, question) in self.candidates[..count].iter_mut().zip(&mut self.questions) {
            let parent = &parents[usize::from(candidate.parent)];
            if WHICH == 0 {
                candidate.tile = parent.state.tile((candidate.target & 15).into());
                candidate.estimates = parent.estimates;
            }
            *question = self.estimators[WHICH].ask(
                &parent.placings[WHICH],
                candidate.tile,
                candidate.target,
                parent.blank,
            );
        }
        // The shorter this loop is, the more of its waits for memory overlap.
        for (word, question) in self.words.iter_mut().zip(&self.questions[..count]) {
            *word = *question.word;
        }
        let mut kept = 0;
        for (index, (question, &word)) in
            self.questions[..count].iter().zip(&self.words).enumerate()
        {
            let (placing, is_further) = question.answer(word);
            let candidate = self.candidates[index];
            let estimate = candidate.estimates[WHICH] + 2 * u8::from(is_further) - 1;
            let slot = &mut self.candidates[kept % MOST_CHILDREN];
            *slot = candidate;
            (slot.estimates[WHICH], slot.placings[WHICH]) = (estimate, placing);
            kept += usize::from(estimate <= allowed);
        }
        kept
    }
}
