//! Proving that an answer is shortest, or finding a shorter one.
//!
//! With an answer at hand, only one iteration of IDA* is needed: the one that looks for an answer two
//! moves shorter. Its size depends much on the end that it starts from and on the partitions, so each
//! choice is first tried on a far smaller iteration.

use super::round::Round;
use super::task::{Task, Work};
use crate::Counters;
use crate::pattern::{Assignment, CacheEntry, Tier};
use crate::puzzle::{Moves, Puzzle, Standard};
use std::sync::Arc;

/// About how many times larger an iteration is than the one before.
const GROWTH: u64 = 7;

/// How many moves below the last bound the trials are.
const TRIAL_MARGIN: u32 = 6;

/// A part takes about a tenth of a second.
const PART_NODES: u64 = 1_000_000;
const MOST_PARTS: u64 = 256;

/// About how many nodes an iteration has whose bound is `rise` above that of one with `nodes`.
pub(super) fn grown(nodes: u64, rise: u32) -> u64 {
    nodes.saturating_mul(GROWTH.saturating_pow(rise / 2))
}

#[derive(Clone, Copy)]
struct Approach {
    /// The puzzle from its start, or from its goal.
    puzzle: Standard,
    partitions: [usize; 2],
}

#[derive(Clone, Copy)]
enum Stage {
    Tables,
    Trials,
    /// With the number of the chosen approach, and about how many nodes it has.
    Parts {
        approach: usize,
        nodes: u64,
    },
}

pub(super) struct Proof {
    pub tier: Tier,
    /// Holding them keeps them in the cache from one task to the next.
    _tables: Arc<CacheEntry>,
    approaches: Vec<Approach>,
    stage: Stage,
    pub round: Round,
    pub best: Moves,
    pub lower_bound: u32,
    /// The work of rounds that are over.
    earlier: Counters,
}

impl Proof {
    /// `best` must be longer than `lower_bound`.
    pub fn new(puzzle: &Puzzle, tier: Tier, best: Moves, lower_bound: u32) -> Self {
        let forward = Standard::of(puzzle);
        let table = |index| Task::new(&forward, tier, Work::Table(index));
        let tables = table(0).tables();
        let mut approaches = Vec::new();
        // The other end would need other tables if its blank lay elsewhere.
        for puzzle in
            [forward, Standard::backward(puzzle)].into_iter().filter(|end| end.home == forward.home)
        {
            approaches.extend(tables.pairs().map(|partitions| Approach { puzzle, partitions }));
        }
        let round = Round::new(tables.missing().into_iter().map(table).collect());
        Self {
            tier,
            _tables: tables,
            approaches,
            stage: Stage::Tables,
            round,
            best,
            lower_bound,
            earlier: Counters::default(),
        }
    }

    /// Works for a slice. It is over when the lower bound has met the answer.
    pub fn advance(&mut self) {
        if !self.round.advance() {
            return;
        }
        let bound = self.last_bound();
        let found = self
            .round
            .results()
            .enumerate()
            .find_map(|(task, result)| Some((task, result.solution()?)));
        self.stage = match (self.stage, found) {
            (Stage::Tables, _) => Stage::Trials,
            (Stage::Trials, Some((approach, moves))) => {
                self.best = self.approaches[approach].puzzle.original_path(&moves);
                Stage::Trials
            }
            (Stage::Trials, None) => {
                self.lower_bound = self.lower_bound.max(self.trial_bound() + 2);
                let sizes = self.round.results().map(|result| result.expanded).enumerate();
                let (approach, nodes) =
                    sizes.min_by_key(|&(_, nodes)| nodes).expect("there is an approach");
                Stage::Parts { approach, nodes: grown(nodes, TRIAL_MARGIN) }
            }
            (Stage::Parts { approach, nodes }, Some((_, moves))) => {
                self.best = self.approaches[approach].puzzle.original_path(&moves);
                Stage::Parts { approach, nodes: nodes / GROWTH }
            }
            (Stage::Parts { .. }, None) => {
                self.lower_bound = bound + 2;
                self.stage
            }
        };
        self.earlier = self.counters();
        self.round = Round::new(if self.lower_bound < self.best.len() as u32 {
            self.tasks()
        } else {
            Vec::new()
        });
    }

    /// All solutions of a puzzle have lengths of one parity.
    fn last_bound(&self) -> u32 {
        self.best.len() as u32 - 2
    }

    fn trial_bound(&self) -> u32 {
        self.last_bound().checked_sub(TRIAL_MARGIN).unwrap_or(self.last_bound() % 2)
    }

    fn tasks(&self) -> Vec<Task> {
        let task = |&Approach { puzzle, partitions }: &Approach, bound, part, parts| {
            Task::new(
                &puzzle,
                self.tier,
                Work::Search(Assignment { bound, partitions, part, parts }),
            )
        };
        match self.stage {
            Stage::Parts { approach, nodes } => {
                let parts = (nodes / PART_NODES).clamp(1, MOST_PARTS) as u32;
                (0..parts)
                    .map(|part| task(&self.approaches[approach], self.last_bound(), part, parts))
                    .collect()
            }
            _ => self
                .approaches
                .iter()
                .map(|approach| task(approach, self.trial_bound(), 0, 1))
                .collect(),
        }
    }

    /// Once the trials have shown it: about how many expansions the last iteration takes.
    pub fn expected_nodes(&self) -> Option<u64> {
        match self.stage {
            Stage::Parts { nodes, .. } => Some(nodes),
            _ => None,
        }
    }

    pub fn counters(&self) -> Counters {
        self.earlier.plus(self.round.counters())
    }

    /// In the last iteration: the share that is done.
    pub fn share_done(&self) -> Option<f64> {
        self.expected_nodes().map(|_| self.round.share_done())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Move, Scrambler, Size};

    fn plain_answer(puzzle: &Puzzle) -> Moves {
        crate::solve(puzzle, &"idastar,heuristic=conflict".parse().unwrap()).unwrap().moves.unwrap()
    }

    /// From an answer that ends with `detours` steps away and back.
    fn check(puzzle: &Puzzle, tier: Tier, detours: usize) {
        let shortest = plain_answer(puzzle);
        let away = Move::ALL.into_iter().find(|&step| puzzle.goal().moved(step).is_some()).unwrap();
        let longer =
            shortest.iter().copied().chain([away, away.opposite()].repeat(detours)).collect();
        let mut proof = Proof::new(puzzle, tier, longer, 0);
        while proof.lower_bound < proof.best.len() as u32 {
            proof.advance();
        }
        assert_eq!(puzzle.start().replay(&proof.best), Ok(*puzzle.goal()));
        assert_eq!(
            (proof.best.len(), proof.lower_bound as usize),
            (shortest.len(), shortest.len()),
            "{puzzle:?}"
        );
    }

    /// A request reaches the large tables only on the hardest boards, so they are asked directly.
    #[test]
    fn the_large_tables_give_the_lengths_that_plain_ida_star_finds() {
        for home in [0, 1, 5] {
            let goal = Standard::goal_of(Size::FIFTEEN, home);
            for (index, start) in Scrambler::at_distance(goal, 44, 3).unwrap().take(12).enumerate()
            {
                check(&Puzzle::new(start, goal).unwrap(), Tier::Large, index % 6);
            }
        }
    }
}
