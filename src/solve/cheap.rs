//! `auto` with tile costs on a big board.
//!
//! An easy board is proven by A* at once. Any other first gets a short answer, and then weighted A*
//! with a falling weight, until that runs out of nodes. A path found with weight w costs at most w times
//! the least, so each also raises the lower bound, and the weight 1 is a proof.

use super::auto::Auto;
use super::report::least_cost;
use super::{Progress, Report};
use crate::puzzle::{CostKind, Moves, Packed, Puzzle};
use crate::search::{Algorithm, Counters, Effort, Options, Search};
use crate::tasks::Round;

/// In tenths.
const WEIGHTS: [u64; 6] = [30, 20, 15, 13, 11, 10];
const NODES_FOR_AN_EASY_BOARD: u64 = 30_000;

enum Phase {
    Easy(Search),
    Short(Box<Auto>),
    Weighted { turn: usize, search: Search },
    Over,
}

pub(super) struct Cheap {
    puzzle: Puzzle,
    effort: Effort,
    phase: Phase,
    best: Option<(u64, Moves)>,
    lower_bound: u64,
    /// The work of searches that are over.
    earlier: Counters,
}

impl Cheap {
    #[inline(never)]
    pub fn new(puzzle: &Puzzle, effort: Effort) -> Self {
        Self {
            puzzle: *puzzle,
            effort,
            phase: Phase::Easy(astar(puzzle, 10, NODES_FOR_AN_EASY_BOARD)),
            best: None,
            lower_bound: least_cost(puzzle, CostKind::Tile).into(),
            earlier: Counters::default(),
        }
    }

    /// Works for a slice, and gives the report once there is no more to do.
    #[inline(never)]
    pub fn advance(&mut self) -> Option<Report> {
        let (moves, counters) = match &mut self.phase {
            Phase::Over => return self.report(),
            Phase::Short(auto) => auto.advance().map(|report| (report.moves, report.counters))?,
            Phase::Easy(search) | Phase::Weighted { search, .. } => {
                search.advance(search.counters().slice())?;
                (search.solution(), search.counters())
            }
        };
        self.earlier = self.earlier.plus(counters);
        self.phase = match (std::mem::replace(&mut self.phase, Phase::Over), moves) {
            (Phase::Easy(_), None) => {
                // On 4×4, more effort would go into proving a length, which is not what is asked.
                let is_small = self.puzzle.size().cells() <= Packed::MAX_CELLS;
                Phase::Short(Box::new(Auto::new(
                    &self.puzzle,
                    if is_small { Effort::Quick } else { self.effort },
                )))
            }
            (Phase::Easy(_), Some(moves)) => self.after(moves, Some(10), WEIGHTS.len()),
            (Phase::Short(_), Some(moves)) => self.after(moves, None, 0),
            (Phase::Weighted { turn, .. }, Some(moves)) => {
                self.after(moves, Some(WEIGHTS[turn]), turn + 1)
            }
            _ => Phase::Over,
        };
        None
    }

    /// Takes a path, and gives the phase of this turn if there is anything left to prove.
    fn after(&mut self, moves: Moves, weight: Option<u64>, turn: usize) -> Phase {
        let cost = CostKind::Tile.of_path(self.puzzle.start(), &moves);
        self.lower_bound =
            self.lower_bound.max(weight.map_or(0, |tenths| (10 * cost).div_ceil(tenths)));
        if self.best.as_ref().is_none_or(|(best, _)| cost < *best) {
            self.best = Some((cost, moves));
        }
        let nodes = match self.effort {
            Effort::Quick => 200_000,
            Effort::Normal => 2_000_000,
            Effort::Thorough => 16_000_000,
        };
        let nodes = if self.puzzle.size().cells() > Packed::MAX_CELLS { nodes / 8 } else { nodes };
        let is_open = self.best.as_ref().is_some_and(|(best, _)| *best > self.lower_bound);
        match WEIGHTS.get(turn).filter(|_| is_open) {
            Some(&tenths) => Phase::Weighted { turn, search: astar(&self.puzzle, tenths, nodes) },
            None => Phase::Over,
        }
    }

    /// The tasks that it may lend.
    pub fn round(&mut self) -> Option<&mut Round> {
        match &mut self.phase {
            Phase::Short(auto) => auto.round(),
            _ => None,
        }
    }

    fn counters(&self) -> Counters {
        self.earlier.plus(match &self.phase {
            Phase::Easy(search) | Phase::Weighted { search, .. } => search.counters(),
            Phase::Short(auto) => auto.progress().counters,
            Phase::Over => Counters::default(),
        })
    }

    fn report(&self) -> Option<Report> {
        let (_, moves) = self.best.clone()?;
        let bound = Some(self.lower_bound as u32);
        Some(Report::solved(
            &self.puzzle,
            Algorithm::Auto,
            CostKind::Tile,
            self.counters(),
            moves,
            bound,
        ))
    }

    pub fn progress(&self) -> Progress {
        let lower_bound = Some(self.lower_bound as u32);
        Progress {
            counters: self.counters(),
            lower_bound,
            best: self.report(),
            ..Progress::default()
        }
    }
}

fn astar(puzzle: &Puzzle, tenths: u64, nodes: u64) -> Search {
    let options = Options {
        algorithm: Some(Algorithm::Astar),
        cost: Some(CostKind::Tile),
        weight: Some(tenths as f64 / 10.0),
        max_nodes: Some(nodes),
        ..Options::default()
    };
    Search::new(puzzle, &options).expect("they suit any puzzle")
}
