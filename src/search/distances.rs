//! Boards with their true distances from a goal, from one uniform-cost search outwards.

use super::{Action, Counters, Event, Exits, Machine, NodeIndex, Observer};
use crate::puzzle::{Board, CostKind, MoveOrder, Packed, State};
use crate::seen::Cantor;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

/// With tile costs, a distance is a least cost.
pub(crate) struct Distances<S> {
    pub goal: Board,
    pub cost: CostKind,
    /// The nearest first.
    pub boards: Vec<(S, u32)>,
    places: Places<S>,
    exits: Exits,
}

/// For each board, its place in the list.
enum Places<S> {
    ByRank(Cantor, Vec<u32>),
    Listed(BTreeMap<S, u32>),
}

impl Distances<Packed> {
    /// Every board that reaches a goal of up to 10 cells. The latest list is kept.
    pub fn of_all(goal: &Board, cost: CostKind) -> Arc<Self> {
        static LATEST: Mutex<Option<Arc<Distances<Packed>>>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|kept| (kept.goal, kept.cost) != (*goal, cost));
        let list = || {
            let (boards, cantor) = (nearest(goal, cost, u64::MAX), Cantor::new(goal.size()));
            let mut by_rank = vec![u32::MAX; cantor.count()];
            for (&(state, _), place) in boards.iter().zip(0..) {
                by_rank[cantor.rank(state) as usize] = place;
            }
            Arc::new(Self::new(goal, cost, boards, Places::ByRank(cantor, by_rank)))
        };
        latest.get_or_insert_with(list).clone()
    }
}

impl<S: State> Distances<S> {
    fn new(goal: &Board, cost: CostKind, boards: Vec<(S, u32)>, places: Places<S>) -> Self {
        Self { goal: *goal, cost, boards, places, exits: Exits::new(goal.size(), MoveOrder::UDLR) }
    }

    /// Every board within the greatest radius that has no more than `most`.
    pub fn around(goal: &Board, cost: CostKind, most: u64) -> Self {
        let mut boards = nearest(goal, cost, most + 1);
        let beyond = boards[boards.len() - 1].1;
        boards.retain(|&(_, distance)| distance < beyond);
        let places = boards.iter().map(|&(state, _)| state).zip(0..).collect();
        Self::new(goal, cost, boards, Places::Listed(places))
    }

    /// Adds a board to a list that has only some. It must be no nearer than the last.
    pub fn push(&mut self, state: S, distance: u32) {
        if let Places::Listed(places) = &mut self.places
            && !places.contains_key(&state)
        {
            places.insert(state, self.boards.len() as u32);
            self.boards.push((state, distance));
        }
    }

    #[inline(always)]
    pub fn place_of(&self, state: &S) -> Option<usize> {
        let place = match &self.places {
            Places::ByRank(cantor, by_rank) => by_rank[cantor.rank(state.packed()?) as usize],
            Places::Listed(places) => *places.get(state)?,
        };
        (place != u32::MAX).then_some(place as usize)
    }

    pub fn distance_of(&self, state: &S) -> Option<u32> {
        Some(self.boards[self.place_of(state)?].1)
    }

    /// The boards one move away, each with what that move costs.
    #[inline(always)]
    pub fn neighbours(&self, state: S) -> impl Iterator<Item = (S, u32)> {
        let blank = state.blank();
        let neighbour =
            move |target| (state.slide(blank, target), self.cost.of_tile(state.tile(target)));
        self.exits.from(blank).map(neighbour)
    }
}

/// Uniform-cost search expands boards in the order of their distances.
fn nearest<S: State>(goal: &Board, cost: CostKind, most: u64) -> Vec<(S, u32)> {
    struct Expansions(Vec<NodeIndex>);

    impl<S> Observer<S> for Expansions {
        #[inline(always)]
        fn observe(&mut self, event: Event<S>, _: impl FnOnce() -> Counters) {
            if let Event::Take { index, action: Action::Expand } = event {
                self.0.push(index);
            }
        }
    }

    let (mut search, mut expansions) = (Machine::<S>::outwards(goal, cost), Expansions(vec![]));
    search.advance(most, &mut expansions);
    let board = |index| Some((search.nodes()[index as usize].state, search.g(index)?));
    expansions.0.into_iter().filter_map(board).collect()
}
