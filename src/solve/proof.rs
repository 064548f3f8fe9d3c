//! Proving that an answer is shortest, or finding a shorter one.
//!
//! With an answer at hand, only one iteration of IDA* is needed: the one that looks for an answer two
//! moves shorter. Its size depends much on the end that it starts from and on the partitions, so each
//! choice is first tried on a far smaller iteration.

use super::bounds::Bounds;
use crate::Counters;
use crate::pattern::{Assignment, CacheEntry, CacheKey, Tier};
use crate::puzzle::{Puzzle, Standard};
use crate::tasks::{Round, Task, Work};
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

/// The tables of one tier, and the ways to use them.
struct Means {
    tier: Tier,
    /// Holding them keeps them in the cache from one task to the next.
    tables: Arc<CacheEntry>,
    approaches: Vec<Approach>,
}

impl Means {
    fn new(puzzle: &Puzzle, tier: Tier) -> Self {
        let (forward, backward) = (Standard::of(puzzle), Standard::backward(puzzle));
        let key = CacheKey { size: forward.start.size(), home: forward.home, tier };
        let tables = CacheEntry::of(key);
        // The other end would need other tables if its blank lay elsewhere, and may be the same board.
        let has_two_ends = backward.home == forward.home && backward.start != forward.start;
        let ends = [Some(forward), has_two_ends.then_some(backward)].into_iter().flatten();
        let approaches = ends
            .flat_map(|puzzle| {
                tables.pairs().map(move |partitions| Approach { puzzle, partitions })
            })
            .collect();
        Self { tier, tables, approaches }
    }

    /// The round that builds the tables that are missing.
    fn building(&self) -> Round {
        let task = |index| Task::new(&self.approaches[0].puzzle, Work::Table(self.tier, index));
        Round::new(self.tables.missing().into_iter().map(task).collect())
    }
}

pub(super) struct Proof {
    puzzle: Puzzle,
    /// The expansions from which it takes the large tables.
    medium_allowance: u64,
    means: Means,
    stage: Stage,
    pub round: Round,
    pub is_worth_help: bool,
    /// The work of rounds that are over.
    earlier: Counters,
}

impl Proof {
    /// For an answer whose last iteration is expected to have so many nodes.
    pub fn new(puzzle: &Puzzle, expected: u64) -> Self {
        let Standard { start, home, .. } = Standard::of(puzzle);
        let medium_allowance = match CacheEntry::best_ready(start.size(), home) {
            Some((Tier::Medium, usage)) => WORTH_LARGE_TABLES.saturating_sub(usage),
            _ => 0,
        };
        let means = Means::new(puzzle, tier_for(expected, medium_allowance));
        Self {
            puzzle: *puzzle,
            medium_allowance,
            stage: Stage::Tables,
            round: means.building(),
            means,
            is_worth_help: expected >= WORTH_HELP,
            earlier: Counters::default(),
        }
    }

    /// Works for a slice on bounds that have an answer. It is over when they have met.
    pub fn advance(&mut self, bounds: &mut Bounds) {
        if !self.round.advance() {
            return;
        }
        self.stage = self.conclude(bounds);
        self.earlier = self.counters();
        self.round =
            if bounds.have_met() { Round::new(Vec::new()) } else { self.next_round(bounds) };
    }

    /// Moves the bounds by what the round has found, and gives the next stage.
    fn conclude(&self, bounds: &mut Bounds) -> Stage {
        let found = self
            .round
            .results()
            .enumerate()
            .find_map(|(task, result)| Some((task, result.path()?)));
        let approaches = &self.means.approaches;
        match (self.stage, found) {
            (Stage::Tables, _) => Stage::Trials,
            (Stage::Trials, Some((approach, moves))) => {
                bounds.offer(approaches[approach].puzzle.original_path(&moves));
                Stage::Trials
            }
            (Stage::Trials, None) => {
                bounds.lower = bounds.lower.max(trial_bound(bounds) + 2);
                let sizes = self.round.results().map(|result| result.counters.expanded).enumerate();
                let (approach, nodes) =
                    sizes.min_by_key(|&(_, nodes)| nodes).expect("there is an approach");
                Stage::Parts { approach, nodes: grown(nodes, TRIAL_MARGIN) }
            }
            (Stage::Parts { approach, nodes }, Some((_, moves))) => {
                bounds.offer(approaches[approach].puzzle.original_path(&moves));
                Stage::Parts { approach, nodes: nodes / GROWTH }
            }
            (Stage::Parts { .. }, None) => {
                bounds.lower = last_bound(bounds) + 2;
                self.stage
            }
        }
    }

    fn next_round(&mut self, bounds: &Bounds) -> Round {
        // The trials may show that a board is harder than it looked.
        if let Some(nodes) = self.expected_nodes() {
            self.is_worth_help |= nodes >= WORTH_HELP;
            let tier = tier_for(nodes, self.medium_allowance);
            if tier > self.means.tier {
                (self.means, self.stage) = (Means::new(&self.puzzle, tier), Stage::Tables);
                return self.means.building();
            }
        }
        Round::new(self.searches(bounds))
    }

    fn searches(&self, bounds: &Bounds) -> Vec<Task> {
        let Means { tier, ref approaches, .. } = self.means;
        let task = |&Approach { puzzle, partitions }: &Approach, bound, part, parts| {
            Task::new(&puzzle, Work::Search(tier, Assignment { bound, partitions, part, parts }))
        };
        match self.stage {
            Stage::Parts { approach, nodes } => {
                let parts = (nodes / PART_NODES).clamp(1, MOST_PARTS) as u32;
                (0..parts)
                    .map(|part| task(&approaches[approach], last_bound(bounds), part, parts))
                    .collect()
            }
            _ => approaches.iter().map(|each| task(each, trial_bound(bounds), 0, 1)).collect(),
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

fn tier_for(nodes: u64, medium_allowance: u64) -> Tier {
    if nodes < medium_allowance { Tier::Medium } else { Tier::Large }
}

/// All solutions of a puzzle have lengths of one parity.
fn last_bound(bounds: &Bounds) -> u32 {
    bounds.upper().expect("a proof begins with an answer") - 2
}

fn trial_bound(bounds: &Bounds) -> u32 {
    let last = last_bound(bounds);
    last.checked_sub(TRIAL_MARGIN).unwrap_or(last % 2)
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
        let mut proof = Proof::new(puzzle, WORTH_LARGE_TABLES);
        let mut bounds = Bounds { lower: 0, best: Some(longer) };
        while !bounds.have_met() {
            proof.advance(&mut bounds);
        }
        assert_eq!(
            (proof.means.tier, bounds.lower as usize),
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
