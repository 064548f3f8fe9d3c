//! What a heuristic's values show, with no search.

use super::{Audit, DistanceRow, Dominance, Inconsistency, Overestimate, Relation};
use crate::heuristic::{Heuristic, Values};
use crate::puzzle::State;
use crate::search::{Distances, Guarantees, Tabulated, Violations, heuristic_of};
use crate::{Board, CostKind, Error, Estimate, HeuristicKind, Puzzle};
use std::sync::Arc;

/// A heuristic that is audited, or that the audited one is compared with.
pub(super) struct Subject {
    /// A list of values has none.
    pub kind: Option<HeuristicKind>,
    pub heuristic: Heuristic,
    pub guarantees: Guarantees,
    /// On a small board, these have been worked out already.
    known: Option<(Arc<Values>, Violations)>,
}

impl Subject {
    pub fn of(kind: HeuristicKind, goal: &Board, cost: CostKind) -> Result<Self, Error> {
        kind.check(goal)?;
        if goal.size().is_small() {
            return Ok(Self::listed(Some(kind), Tabulated::of(kind, goal, cost)?));
        }
        let puzzle = Puzzle::new(*goal, *goal)?;
        let guarantees = Guarantees::of(kind, &puzzle, cost)?;
        let heuristic = heuristic_of(kind, &puzzle, cost);
        Ok(Self { kind: Some(kind), heuristic, guarantees, known: None })
    }

    pub fn listed(kind: Option<HeuristicKind>, table: Tabulated) -> Self {
        let Tabulated { heuristic, guarantees, values, violations } = table;
        Self { kind, heuristic, guarantees, known: Some((values, violations)) }
    }

    /// Nothing, for a board that a list of values lacks.
    #[inline(always)]
    pub fn h(&self, state: &impl State) -> Option<Estimate> {
        match &self.known {
            Some((values, _)) => values.get(state.packed()?),
            None => Some(self.heuristic.estimate(state)),
        }
    }
}

/// `radius` is that of a sample.
pub(super) fn of<S: State>(
    distances: &Distances<S>,
    radius: Option<u32>,
    own: &Subject,
    rival: &Subject,
) -> Result<Audit, Error> {
    let goal = distances.goal;
    let by_distance = by_distance(distances, own);
    let violations = match own.known {
        Some((_, violations)) => violations,
        None => Violations::find(distances, |state| own.h(state)),
    };
    let boards: u64 = by_distance.iter().map(|row| row.boards).sum();
    if boards == 0 {
        return Err(Error::NoneReachGoal { goal });
    }
    let against = compare(distances, own, rival, boards);
    own.heuristic.check().and(rival.heuristic.check())?;

    let missing = distances.boards.len() as u64 - boards;
    let is_proven = |guarantee: bool| (guarantee && missing == 0).then_some(true);
    let verdict =
        |faults: u64, guarantee| if faults > 0 { Some(false) } else { is_proven(guarantee) };
    let mean_of = |value: fn(&DistanceRow) -> f64| {
        let sum: f64 = by_distance.iter().map(|row| value(row) * row.boards as f64).sum();
        thousandths(sum / boards as f64)
    };
    let (mean, mean_distance) = (mean_of(|row| row.mean), mean_of(|row| row.distance.into()));
    let admissible = verdict(violations.overestimates, own.guarantees.is_admissible);
    Ok(Audit {
        boards,
        admissible,
        overestimates: violations.overestimates,
        consistent: verdict(violations.inconsistencies, own.guarantees.is_consistent),
        inconsistencies: violations.inconsistencies,
        mean,
        mean_distance,
        overestimate: violations.first_overestimate.and_then(|board| {
            let state = S::pack(&board);
            let (h, distance) = (own.h(&state)?, distances.distance_of(&state)?);
            Some(Overestimate { board, h, distance })
        }),
        inconsistency: violations.first_inconsistency.and_then(|(board, next, cost)| {
            let (h, next_h) = (own.h(&S::pack(&board))?, own.h(&S::pack(&next))?);
            Some(Inconsistency { board, h, next, next_h, cost })
        }),
        longer_path: None,
        always_cheapest: admissible == Some(true),
        against,
        work: None,
        heuristic: own.kind,
        goal,
        cost: distances.cost,
        exhaustive: radius.is_none() && missing == 0,
        radius,
        missing,
        unreachable: 0,
        tolerance: Estimate::TOLERANCE,
        by_distance: by_distance
            .into_iter()
            .map(|row| DistanceRow { mean: thousandths(row.mean), ..row })
            .collect(),
    })
}

fn by_distance<S: State>(distances: &Distances<S>, own: &Subject) -> Vec<DistanceRow> {
    let row = |layer: &[(S, u32)]| {
        let (mut boards, mut sum, mut least, mut most) = (0, 0.0, Estimate::MAX, Estimate::ZERO);
        for h in layer.iter().filter_map(|(state, _)| own.h(state)) {
            (boards, sum) = (boards + 1, sum + h.unrounded());
            (least, most) = (least.min(h), most.max(h));
        }
        let mean = sum / boards as f64;
        (boards > 0).then_some(DistanceRow { distance: layer[0].1, boards, least, mean, most })
    };
    distances.boards.chunk_by(|a, b| a.1 == b.1).filter_map(row).collect()
}

fn compare<S: State>(
    distances: &Distances<S>,
    own: &Subject,
    rival: &Subject,
    boards: u64,
) -> Dominance {
    let (mut higher, mut lower, mut sum) = (0, 0, 0.0);
    let pairs = distances.boards.iter().filter_map(|(state, _)| own.h(state).zip(rival.h(state)));
    for (h, other) in pairs {
        higher += u64::from(h.exceeds(other));
        lower += u64::from(other.exceeds(h));
        sum += other.unrounded();
    }
    let relation = match (higher, lower) {
        (0, 0) => Relation::Equal,
        (_, 0) => Relation::Dominates,
        (0, _) => Relation::Dominated,
        _ => Relation::Neither,
    };
    let heuristic = rival.kind.expect("only the audited one can be a list");
    Dominance { heuristic, relation, higher, lower, mean: thousandths(sum / boards as f64) }
}

fn thousandths(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}
