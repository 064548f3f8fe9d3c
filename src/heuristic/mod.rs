//! Estimates of the cost that is left.

mod conflict;
mod custom;
mod estimate;
mod formula;
mod gaschnig;
mod kind;
mod nilsson;

pub use estimate::Estimate;
pub use formula::{Formula, FormulaFault};
pub use kind::HeuristicKind;
pub(crate) use {
    custom::{Custom, Refusal, Values},
    formula::Evaluator,
};

use crate::pattern::PatternEstimate;
use crate::puzzle::{BLANK, Board, CostKind, MAX_CELLS, Size, State};
use crate::{Error, HAS_EVERY_SEARCH};

/// An estimate of the distance to one goal.
#[derive(Clone)]
pub struct Heuristic {
    kind: HeuristicKind,
    /// Whether each tile's share depends on that tile alone.
    is_plain_sum: bool,
    size: Size,
    /// For each tile, its cell in the goal.
    homes: [u8; MAX_CELLS],
    /// The part of the estimate that each tile makes alone, at `tile * cells + cell`.
    costs: Vec<Estimate>,
    patterns: Option<PatternEstimate>,
    custom: Option<Custom>,
}

impl Heuristic {
    /// `nilsson` takes the goal to be the 3×3 spiral.
    ///
    /// # Panics
    /// If `pattern` is asked for more than 16 cells, or for `exact` or a formula, which need a search.
    pub fn new(kind: HeuristicKind, goal: &Board) -> Self {
        Self::with_costs(kind, goal, CostKind::Unit)
    }

    /// `manhattan` and `misplaced` weigh each tile by its cost. The others count moves, and since
    /// none costs less than 1, they still never overestimate.
    pub fn with_costs(kind: HeuristicKind, goal: &Board, costs: CostKind) -> Self {
        use HeuristicKind::{Euclidean, Exact, Formula, Manhattan, Misplaced, Zero};
        assert!(!matches!(kind, Exact | Formula(_)));
        let (size, homes) = (goal.size(), goal.cells_by_tile());
        let cost = |tile: usize, cell: usize| {
            let (home, weight) = (homes[tile].into(), costs.of_tile(tile as u8));
            let steps = size.distance(cell, home) as u32;
            Estimate::whole(match kind {
                _ if tile == usize::from(BLANK) => 0,
                Zero => 0,
                Manhattan => steps * weight,
                Misplaced => steps.min(1) * weight,
                HeuristicKind::Gaschnig => steps.min(1),
                Euclidean => {
                    let [rows, columns] = size.offsets(cell, home);
                    return Estimate::root_of((rows.pow(2) + columns.pow(2)) as u32);
                }
                _ => steps,
            })
        };
        let cells = 0..size.cells();
        let costs = cells.clone().flat_map(|tile| cells.clone().map(move |cell| (tile, cell)));
        let patterns = (HAS_EVERY_SEARCH && kind == HeuristicKind::Pattern)
            .then(|| PatternEstimate::new(goal));
        Self {
            kind,
            is_plain_sum: matches!(kind, Manhattan | Zero | Misplaced | Euclidean),
            custom: None,
            size,
            homes,
            patterns,
            costs: costs.map(|(tile, cell)| cost(tile, cell)).collect(),
        }
    }

    /// A plain sum is updated by the move, as the named ones are.
    pub(crate) fn of_formula(evaluator: Evaluator, goal: &Board) -> Self {
        match evaluator.whole_shares() {
            Some(costs) => Self { costs, ..Self::new(HeuristicKind::Zero, goal) },
            None => Self::custom(Custom::Computed(evaluator.into(), Refusal::default()), goal),
        }
    }

    pub(crate) fn is_plain_sum(&self) -> bool {
        self.is_plain_sum
    }

    pub(crate) fn custom(custom: Custom, goal: &Board) -> Self {
        Self { is_plain_sum: false, custom: Some(custom), ..Self::new(HeuristicKind::Zero, goal) }
    }

    /// Fails if it is a formula that has given a bad value.
    pub(crate) fn check(&self) -> Result<(), Error> {
        match &self.custom {
            Some(Custom::Computed(_, refusal)) => refusal.get().cloned().map_or(Ok(()), Err),
            _ => Ok(()),
        }
    }

    pub(crate) fn refusal(&self) -> Option<Refusal> {
        match &self.custom {
            Some(Custom::Computed(_, refusal)) => Some(refusal.clone()),
            _ => None,
        }
    }

    #[inline(always)]
    fn cost(&self, tile: u8, cell: usize) -> Estimate {
        self.costs[usize::from(tile) * self.size.cells() + cell]
    }

    fn home(&self, tile: u8) -> usize {
        self.homes[usize::from(tile)].into()
    }

    /// Calls `charge` with a tile and an amount, for each part of the estimate.
    fn charge_tiles(&self, state: &impl State, mut charge: impl FnMut(u8, Estimate)) {
        for cell in 0..self.size.cells() {
            charge(state.tile(cell), self.cost(state.tile(cell), cell));
        }
        let charge = |tile, moves| charge(tile, Estimate::whole(moves));
        match self.kind {
            HeuristicKind::Conflict => conflict::charge(self, state, charge),
            HeuristicKind::Gaschnig => gaschnig::charge(self, state, charge),
            HeuristicKind::Nilsson => nilsson::charge(state, charge),
            HeuristicKind::Pattern => self.charge_patterns(state, charge),
            _ => {}
        }
    }

    /// What a pattern needs beyond its tiles' own steps goes to the tile that has furthest to go.
    fn charge_patterns(&self, state: &impl State, mut charge: impl FnMut(u8, u32)) {
        let cells = state.unpack(self.size).cells_by_tile();
        let steps = |tile: &u8| self.cost(*tile, cells[usize::from(*tile)].into()).floor();
        for (tiles, distance) in self.patterns.iter().flat_map(|patterns| patterns.distances(state))
        {
            let furthest = tiles.iter().copied().max_by_key(steps).unwrap_or(BLANK);
            charge(furthest, distance.saturating_sub(tiles.iter().map(steps).sum()));
        }
    }

    #[inline(never)]
    fn after_pattern_move<S: State>(&self, estimate: u32, parent: S, target: usize) -> u32 {
        let rises = self.patterns.as_ref().is_some_and(|patterns| patterns.rises(&parent, target));
        if rises { estimate + 1 } else { estimate.saturating_sub(1) }
    }

    #[inline(never)]
    pub fn estimate(&self, state: &impl State) -> Estimate {
        if HAS_EVERY_SEARCH && let Some(custom) = &self.custom {
            return custom.estimate(state);
        }
        let mut sum = Estimate::ZERO;
        self.charge_tiles(state, |_, amount| sum = sum + amount);
        sum
    }

    /// For each tile, its share of the estimate.
    pub fn terms(&self, state: &impl State) -> Vec<Estimate> {
        let mut terms = vec![Estimate::ZERO; self.size.cells()];
        self.charge_tiles(state, |tile, amount| {
            terms[usize::from(tile)] = terms[usize::from(tile)] + amount;
        });
        terms
    }

    /// A child's estimate from its parent's, when the blank has gone from `blank` to `target`.
    #[inline(always)]
    pub fn after_move<S: State>(
        &self,
        estimate: Estimate,
        parent: &S,
        child: &S,
        blank: usize,
        target: usize,
    ) -> Estimate {
        let tile = parent.tile(target);
        let moved = || estimate + self.cost(tile, blank) - self.cost(tile, target);
        if self.is_plain_sum {
            return moved();
        }
        Estimate::whole(match self.kind {
            HeuristicKind::Pattern => self.after_pattern_move(estimate.floor(), *parent, target),
            HeuristicKind::Conflict => {
                conflict::after_move(self, moved().floor(), [*parent, *child], blank, target)
            }
            HeuristicKind::Gaschnig => {
                gaschnig::after_move(self, estimate.floor(), *parent, blank, target)
            }
            _ => return self.estimate(&{ *child }),
        })
    }
}
