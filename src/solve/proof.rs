//! Proving that an answer is shortest, or finding a shorter one.
//!
//! With an answer at hand, only one iteration of IDA* is needed: the one that looks for an answer two
//! moves shorter. Its size depends much on the end that it starts from and on the partitions, so each
//! choice is first tried on a far smaller iteration.

use super::bounds::Bounds;
use super::round::Round;
use super::task::{Task, Work};
use crate::Counters;
use crate::pattern::{Assignment, CacheEntry, Tier};
use crate::puzzle::{Puzzle, Standard};
use std::sync::Arc;

/// About how many times larger an iteration is than the one before.
const GROWTH: u64 = 7;

/// How many moves below the last bound the trials are.
const TRIAL_MARGIN: u32 = 6;

/// The large tables pay for themselves once the medium ones would serve this many expansions.
const WORTH_LARGE_TABLES: u64 = 50_000_000;

/// A proof of fewer expansions is over before a helper could start.
const WORTH_HELP: u64 = 3_000_000;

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
    puzzle: Puzzle,
    /// The length of the answer that is in question.
    length: u32,
    /// The expansions from which it takes the large tables.
    medium_allowance: u64,
    tier: Tier,
    /// Holding them keeps them in the cache from one task to the next.
    tables: Option<Arc<CacheEntry>>,
    approaches: Vec<Approach>,
    stage: Stage,
    pub round: Round,
    pub is_worth_help: bool,
    /// The work of rounds that are over.
    earlier: Counters,
}

impl Proof {
    /// For an answer of this length, whose last iteration is expected to have so many nodes.
    pub fn new(puzzle: &Puzzle, length: u32, expected: u64) -> Self {
        let Standard { start, home, .. } = Standard::of(puzzle);
        let medium_allowance = match CacheEntry::best_ready(start.size(), home) {
            Some((Tier::Medium, usage)) => WORTH_LARGE_TABLES.saturating_sub(usage),
            _ => 0,
        };
        let mut proof = Self {
            puzzle: *puzzle,
            length,
            medium_allowance,
            tier: Tier::Medium,
            tables: None,
            approaches: Vec::new(),
            stage: Stage::Tables,
            round: Round::new(Vec::new()),
            is_worth_help: false,
            earlier: Counters::default(),
        };
        proof.prepare_for(expected);
        proof
    }

    /// Starts with the tables that suit this many nodes, unless it has ones as good.
    fn prepare_for(&mut self, nodes: u64) {
        self.is_worth_help |= nodes >= WORTH_HELP;
        let tier = if nodes < self.medium_allowance { Tier::Medium } else { Tier::Large };
        if self.tables.is_some() && self.tier >= tier {
            return;
        }
        let (forward, backward) = (Standard::of(&self.puzzle), Standard::backward(&self.puzzle));
        let table = |index| Task::new(&forward, tier, Work::Table(index));
        let tables = table(0).tables();
        // The other end would need other tables if its blank lay elsewhere, and may be the same board.
        let has_two_ends = backward.home == forward.home && backward.start != forward.start;
        let ends = [Some(forward), has_two_ends.then_some(backward)].into_iter().flatten();
        self.approaches = ends
            .flat_map(|puzzle| {
                tables.pairs().map(move |partitions| Approach { puzzle, partitions })
            })
            .collect();
        self.round = Round::new(tables.missing().into_iter().map(table).collect());
        (self.tier, self.tables, self.stage) = (tier, Some(tables), Stage::Tables);
    }

    /// Works for a slice. It is over when the bounds have met.
    pub fn advance(&mut self, bounds: &mut Bounds) {
        if !self.round.advance() {
            return;
        }
        let found = self
            .round
            .results()
            .enumerate()
            .find_map(|(task, result)| Some((task, result.solution()?)));
        self.stage = match (self.stage, found) {
            (Stage::Tables, _) => Stage::Trials,
            (Stage::Trials, Some((approach, moves))) => {
                bounds.offer(self.approaches[approach].puzzle.original_path(&moves));
                Stage::Trials
            }
            (Stage::Trials, None) => {
                bounds.lower = bounds.lower.max(self.trial_bound() + 2);
                let sizes = self.round.results().map(|result| result.expanded).enumerate();
                let (approach, nodes) =
                    sizes.min_by_key(|&(_, nodes)| nodes).expect("there is an approach");
                Stage::Parts { approach, nodes: grown(nodes, TRIAL_MARGIN) }
            }
            (Stage::Parts { approach, nodes }, Some((_, moves))) => {
                bounds.offer(self.approaches[approach].puzzle.original_path(&moves));
                Stage::Parts { approach, nodes: nodes / GROWTH }
            }
            (Stage::Parts { .. }, None) => {
                bounds.lower = self.length;
                self.stage
            }
        };
        self.length = bounds.upper().unwrap_or(self.length);
        self.earlier = self.counters();
        self.round = Round::new(if bounds.have_met() { Vec::new() } else { self.tasks() });
        // The trials may show that a board is harder than it looked.
        if let Some(nodes) = self.expected_nodes().filter(|_| !bounds.have_met()) {
            self.prepare_for(nodes);
        }
    }

    /// All solutions of a puzzle have lengths of one parity.
    fn last_bound(&self) -> u32 {
        self.length - 2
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
    fn expected_nodes(&self) -> Option<u64> {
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
    use crate::{Move, Moves, Scrambler, Size};

    fn plain_answer(puzzle: &Puzzle) -> Moves {
        crate::solve(puzzle, &"idastar,heuristic=conflict".parse().unwrap()).unwrap().moves.unwrap()
    }

    /// From an answer that ends with `detours` steps away and back.
    fn check(puzzle: &Puzzle, detours: usize) {
        let shortest = plain_answer(puzzle);
        let away = Move::ALL.into_iter().find(|&step| puzzle.goal().moved(step).is_some()).unwrap();
        let longer: Moves =
            shortest.iter().copied().chain([away, away.opposite()].repeat(detours)).collect();
        let mut proof = Proof::new(puzzle, longer.len() as u32, WORTH_LARGE_TABLES);
        let mut bounds = Bounds { lower: 0, best: Some(longer) };
        while !bounds.have_met() {
            proof.advance(&mut bounds);
        }
        assert_eq!(
            (proof.tier, bounds.lower as usize),
            (Tier::Large, shortest.len()),
            "{puzzle:?}"
        );
        assert_eq!(puzzle.start().replay(&bounds.best.unwrap()), Ok(*puzzle.goal()));
    }

    /// A request reaches the large tables only on the hardest boards, so they are asked directly.
    #[test]
    fn the_large_tables_give_the_lengths_that_plain_ida_star_finds() {
        for home in [0, 1, 5] {
            let goal = Standard::goal_of(Size::FIFTEEN, home);
            for (index, start) in Scrambler::at_distance(goal, 44, 3).unwrap().take(12).enumerate()
            {
                check(&Puzzle::new(start, goal).unwrap(), index % 6);
            }
        }
    }
}
