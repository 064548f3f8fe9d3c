//! A search's heuristic, and what may be relied on about it. On a small board, a formula is worked
//! out for every board first, which proves what it can and leaves the search only a look-up.

use super::{Distances, Violations};
use crate::heuristic::{Custom, Estimate, Evaluator, Heuristic, HeuristicKind, Values};
use crate::puzzle::{Board, CostKind, Packed, Puzzle};
use crate::{Error, HAS_EVERY_SEARCH};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

/// Enough for the searches of one comparison. Each takes 1.5 MB on 3×3, and 15 MB on 10 cells.
const KEPT_TABLES: usize = 8;

/// What is proven of a heuristic, on every board that a search can meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guarantees {
    pub is_admissible: bool,
    pub is_consistent: bool,
    pub is_whole: bool,
}

impl Guarantees {
    pub const NONE: Self = Self { is_admissible: false, is_consistent: false, is_whole: false };

    /// Fails if a formula is seen to give a bad value.
    pub fn of(kind: HeuristicKind, puzzle: &Puzzle, cost: CostKind) -> Result<Self, Error> {
        match kind {
            HeuristicKind::Formula(_) if !HAS_EVERY_SEARCH => Ok(Self::NONE),
            HeuristicKind::Formula(_) if can_be_tabulated(puzzle) => {
                Ok(Tabulated::of(kind, puzzle.goal(), cost)?.guarantees)
            }
            HeuristicKind::Formula(_) => {
                let heuristic = heuristic_of(kind, puzzle, cost);
                heuristic.estimate(puzzle.goal());
                heuristic.estimate(puzzle.start());
                heuristic
                    .check()
                    .map(|()| Self { is_whole: heuristic.is_plain_sum(), ..Self::NONE })
            }
            _ => Ok(Self {
                is_admissible: kind.is_admissible(),
                is_consistent: kind.is_admissible(),
                is_whole: kind != HeuristicKind::Euclidean,
            }),
        }
    }
}

fn can_be_tabulated(puzzle: &Puzzle) -> bool {
    puzzle.size().is_small() && puzzle.is_solvable()
}

/// For a heuristic that [`Guarantees::of`] has accepted.
pub(crate) fn heuristic_of(kind: HeuristicKind, puzzle: &Puzzle, cost: CostKind) -> Heuristic {
    let is_custom = matches!(kind, HeuristicKind::Exact | HeuristicKind::Formula(_));
    if HAS_EVERY_SEARCH
        && is_custom
        && can_be_tabulated(puzzle)
        && let Ok(table) = Tabulated::of(kind, puzzle.goal(), cost)
    {
        return table.heuristic;
    }
    computed(kind, puzzle.goal(), cost)
}

fn computed(kind: HeuristicKind, goal: &Board, cost: CostKind) -> Heuristic {
    let custom = match kind {
        HeuristicKind::Formula(formula) if HAS_EVERY_SEARCH => {
            let evaluator = Evaluator::new(formula, goal, |named| computed(named, goal, cost));
            return Heuristic::of_formula(evaluator, goal);
        }
        HeuristicKind::Exact if HAS_EVERY_SEARCH => {
            let mut values = Values::new(goal.size());
            for &(state, distance) in &Distances::of_all(goal, cost).boards {
                values.insert(state, Estimate::whole(distance));
            }
            Custom::Listed(Arc::new(values))
        }
        _ => return Heuristic::with_costs(kind, goal, cost),
    };
    Heuristic::custom(custom, goal)
}

/// A heuristic's values on the boards that reach a small goal, and what they show.
#[derive(Clone)]
pub(crate) struct Tabulated {
    pub values: Arc<Values>,
    pub violations: Violations,
    pub guarantees: Guarantees,
    /// The quickest way for a search to have the same values.
    pub heuristic: Heuristic,
}

impl Tabulated {
    /// Fails at the bad value that is nearest to the goal. The latest few tables are kept.
    pub fn of(kind: HeuristicKind, goal: &Board, cost: CostKind) -> Result<Self, Error> {
        type Kept = ((HeuristicKind, Board, CostKind), Result<Tabulated, Error>);
        static KEPT: Mutex<VecDeque<Kept>> = Mutex::new(VecDeque::new());
        let (key, mut kept) =
            ((kind, *goal, cost), KEPT.lock().unwrap_or_else(PoisonError::into_inner));
        let found = kept.iter().position(|(known, _)| *known == key);
        let entry = found.and_then(|place| kept.remove(place));
        kept.push_front(entry.unwrap_or_else(|| (key, Self::compute(kind, goal, cost))));
        kept.truncate(KEPT_TABLES);
        kept[0].1.clone()
    }

    fn compute(kind: HeuristicKind, goal: &Board, cost: CostKind) -> Result<Self, Error> {
        let (distances, heuristic) = (Distances::of_all(goal, cost), computed(kind, goal, cost));
        let mut values = Values::new(goal.size());
        for &(state, _) in &distances.boards {
            values.insert(state, heuristic.estimate(&state));
            heuristic.check()?;
        }
        let table = Self::new(values, &distances);
        Ok(if heuristic.is_plain_sum() { Self { heuristic, ..table } } else { table })
    }

    /// The guarantees hold only if no board is without a value.
    pub fn new(values: Values, distances: &Distances<Packed>) -> Self {
        let violations = Violations::find(distances, |&state| values.get(state));
        let guarantees = Guarantees {
            is_admissible: violations.overestimates == 0,
            is_consistent: violations.inconsistencies == 0,
            is_whole: values.are_whole(),
        };
        let values = Arc::new(values);
        let custom = match values.as_bytes() {
            Some(bytes) => Custom::Bytes(Arc::new(bytes)),
            None => Custom::Listed(values.clone()),
        };
        let heuristic = Heuristic::custom(custom, &distances.goal);
        Self { values, violations, guarantees, heuristic }
    }
}
