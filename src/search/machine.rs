//! Any algorithm, over boards in the form that suits their size.

use super::anneal::Anneal;
use super::beam::Beam;
use super::best_first::BestFirst;
use super::bfs::Bfs;
use super::bidirectional::Bidirectional;
use super::deepening::Deepening;
use super::dfs::Dfs;
use super::hill::Hill;
use super::rbfs::Rbfs;
use super::tree::Tree;
use super::walk::Walk;
use super::{Algorithm, Counters, Event, GoalTest, Node, NodeIndex, Observer, Options, Settings};
use crate::heuristic::{Estimate, Heuristic, Refusal};
use crate::puzzle::{Board, Moves, Puzzle, State};
use crate::seen::Seen;
use crate::{CostKind, Error, HAS_EVERY_SEARCH};
use std::ops::ControlFlow;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This node is the goal.
    Found(NodeIndex),
    /// The trees from the start and from the goal touch at these two nodes.
    Met {
        /// In the tree from the start.
        forward: NodeIndex,
        /// In the tree from the goal.
        backward: NodeIndex,
    },
    /// The frontier ran dry.
    Exhausted,
    /// The frontier ran dry, but only because of the depth limit.
    DepthLimit,
    /// One more node would pass the node limit.
    NodeLimit,
    /// A local search has no way on.
    Stuck,
    /// A formula has given a value that cannot be an h.
    Refused,
}

#[derive(Clone)]
pub(crate) struct Machine<S> {
    method: Method<S>,
    outcome: Option<Outcome>,
    /// The start's h.
    estimate: Estimate,
    refusal: Option<Refusal>,
}

#[derive(Clone)]
enum Method<S> {
    Bfs(Bfs<S>),
    Bidirectional(Bidirectional<S>),
    Dfs(Dfs<S>),
    BestFirst(BestFirst<S>),
    Deepening(Deepening<S>),
    Rbfs(Rbfs<S>),
    Hill(Hill<S>),
    Anneal(Anneal<S>),
    Beam(Beam<S>),
}

/// Where a search keeps its nodes.
enum Memory<'a, S> {
    Array(&'a Tree<S>),
    Stack(&'a Deepening<S>),
    Calls(&'a Rbfs<S>),
}

impl<S: State> Machine<S> {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        Self::guided_by(puzzle, settings, &|| settings.heuristic_for(puzzle))
    }

    /// With a heuristic that need not be the settings' own.
    pub fn guided_by(puzzle: &Puzzle, settings: &Settings, make: &dyn Fn() -> Heuristic) -> Self {
        let (mut estimate, mut refusal) = (Estimate::ZERO, None);
        let mut heuristic = || {
            let heuristic = make();
            refusal = heuristic.refusal();
            estimate = heuristic.estimate(&S::pack(puzzle.start()));
            heuristic
        };
        let method = match settings.algorithm {
            Algorithm::Auto => unreachable!("auto is a plan of searches, and not one"),
            Algorithm::Bfs => Method::Bfs(Bfs::new(puzzle, settings)),
            _ if !HAS_EVERY_SEARCH => unreachable!(),
            Algorithm::Iddfs | Algorithm::Idastar => {
                Method::Deepening(Deepening::new(puzzle, settings, heuristic()))
            }
            Algorithm::Bidirectional => Method::Bidirectional(Bidirectional::new(puzzle, settings)),
            Algorithm::Dfs => Method::Dfs(Dfs::new(puzzle, settings)),
            Algorithm::Ucs | Algorithm::Greedy | Algorithm::Astar => {
                Method::BestFirst(BestFirst::new(puzzle, settings, heuristic()))
            }
            Algorithm::Rbfs => Method::Rbfs(Rbfs::new(puzzle, settings, heuristic())),
            Algorithm::Hill => Method::Hill(Hill::new(puzzle, settings, heuristic())),
            Algorithm::Anneal => Method::Anneal(Anneal::new(puzzle, settings, heuristic())),
            Algorithm::Beam => Method::Beam(Beam::new(puzzle, settings, heuristic())),
        };
        // Other searches find this out when they take the start from the frontier.
        let tests_early =
            settings.goal_test == GoalTest::Generate || settings.traits().has_two_trees;
        let outcome = (tests_early && puzzle.start() == puzzle.goal()).then_some(Outcome::Found(0));
        Self { method, outcome, estimate, refusal }
    }

    /// A BFS that ends when it has all that is within `radius` moves of a board, or at the node limit.
    pub(crate) fn around(centre: &Board, radius: Option<u32>) -> Self {
        let options =
            Options { algorithm: Some(Algorithm::Bfs), depth_limit: radius, ..Options::default() };
        Self::without_goal(centre, &options)
    }

    /// A uniform-cost search that goes on until it has every board that reaches this one.
    pub(crate) fn outwards(centre: &Board, cost: CostKind) -> Self {
        let (algorithm, max_nodes) = (Some(Algorithm::Ucs), Some(u64::MAX));
        Self::without_goal(
            centre,
            &Options { algorithm, cost: Some(cost), max_nodes, ..Options::default() },
        )
    }

    fn without_goal(start: &Board, options: &Options) -> Self {
        let puzzle = Puzzle::unsolvable_from(start);
        Self::new(&puzzle, &Settings::new(&puzzle, options).expect("the options suit any puzzle"))
    }

    /// Takes up to `budget` nodes off the frontier, and gives the outcome once there is one.
    pub fn advance(&mut self, budget: u64, observer: &mut impl Observer<S>) -> Option<Outcome> {
        if self.outcome.is_none() {
            let flow = match &mut self.method {
                Method::Bfs(search) => search.advance(budget, observer),
                _ if !HAS_EVERY_SEARCH => unreachable!(),
                Method::Deepening(search) => repeat(budget, || search.step(observer)),
                Method::Bidirectional(search) => repeat(budget, || search.step(observer)),
                Method::Dfs(search) => repeat(budget, || search.step(observer)),
                Method::BestFirst(search) if search.tree.settings.algorithm == Algorithm::Ucs => {
                    search.advance_by_cost(budget, observer)
                }
                Method::BestFirst(search) => repeat(budget, || search.step(observer)),
                Method::Rbfs(search) => repeat(budget, || search.step(observer)),
                Method::Hill(search) => repeat(budget, || search.step(observer)),
                Method::Anneal(search) => repeat(budget, || search.step(observer)),
                Method::Beam(search) => repeat(budget, || search.step(observer)),
            };
            self.outcome = self.refusal().map_or(flow.break_value(), |_| Some(Outcome::Refused));
        }
        self.outcome
    }

    pub fn refusal(&self) -> Option<&Error> {
        self.refusal.as_ref().filter(|_| HAS_EVERY_SEARCH)?.get()
    }

    fn memory(&self) -> Memory<'_, S> {
        match &self.method {
            Method::Bfs(Bfs { tree, .. })
            | Method::Bidirectional(Bidirectional { tree, .. })
            | Method::Dfs(Dfs { tree, .. })
            | Method::BestFirst(BestFirst { tree, .. })
            | Method::Hill(Hill { walk: Walk { tree, .. }, .. })
            | Method::Anneal(Anneal { walk: Walk { tree, .. }, .. })
            | Method::Beam(Beam { tree, .. }) => Memory::Array(tree),
            Method::Rbfs(search) => Memory::Calls(search),
            Method::Deepening(search) => Memory::Stack(search),
        }
    }

    pub fn counters(&self) -> Counters {
        match self.memory() {
            Memory::Array(tree) => tree.counters(),
            Memory::Stack(search) => search.counters(),
            Memory::Calls(search) => search.counters(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn seen(&self) -> &Seen<S> {
        match self.memory() {
            Memory::Array(tree) => &tree.seen,
            Memory::Stack(search) => &search.seen,
            Memory::Calls(_) => unreachable!("RBFS is refused any setting that needs a detector"),
        }
    }

    /// The bound of the iteration that is under way, if the search has iterations.
    pub fn bound(&self) -> Option<u32> {
        match self.memory() {
            Memory::Array(_) | Memory::Calls(_) => None,
            Memory::Stack(search) => Some(search.bound),
        }
    }

    /// Tells the events that lead to what the search holds, and gives those nodes' indices. A search
    /// that keeps its nodes can do so only before its first step.
    pub fn recap(&self, observer: &mut impl Observer<S>) -> Vec<NodeIndex> {
        let tree = match self.memory() {
            Memory::Array(tree) => tree,
            Memory::Stack(search) => return search.recap(observer),
            Memory::Calls(search) => return search.recap(observer),
        };
        for &node in &tree.nodes {
            let root =
                Event::Root { node, cost: tree.settings.cost(0, 0, self.estimate), bound: None };
            observer.observe(root, || tree.counters());
        }
        (0..tree.len()).collect()
    }

    fn tree_mut(&mut self) -> Option<&mut Tree<S>> {
        match &mut self.method {
            Method::Bfs(Bfs { tree, .. })
            | Method::Bidirectional(Bidirectional { tree, .. })
            | Method::Dfs(Dfs { tree, .. })
            | Method::BestFirst(BestFirst { tree, .. })
            | Method::Hill(Hill { walk: Walk { tree, .. }, .. })
            | Method::Anneal(Anneal { walk: Walk { tree, .. }, .. })
            | Method::Beam(Beam { tree, .. }) => Some(tree),
            Method::Deepening(_) | Method::Rbfs(_) => None,
        }
    }

    /// Makes room for this many more nodes. Wasm never gives memory back, so each time that an array
    /// grew, its old place would stay with the tab.
    pub fn reserve(&mut self, nodes: usize) {
        if let Some(tree) = self.tree_mut() {
            tree.nodes.reserve_exact(nodes);
            tree.seen.reserve(nodes);
        }
        if let Method::BestFirst(search) = &mut self.method {
            search.reserve(nodes);
        }
    }

    /// Takes the node array out of a search that is done with.
    pub fn take_nodes(&mut self) -> Vec<Node<S>> {
        self.tree_mut().map(|tree| std::mem::take(&mut tree.nodes)).unwrap_or_default()
    }

    /// The node array. Iterative deepening, IDA* and RBFS keep none.
    pub fn nodes(&self) -> &[Node<S>] {
        match self.memory() {
            Memory::Array(tree) => &tree.nodes,
            Memory::Stack(_) | Memory::Calls(_) => &[],
        }
    }

    /// What the way to a node of the array costs.
    pub fn g(&self, index: NodeIndex) -> Option<u32> {
        let Memory::Array(tree) = self.memory() else { return None };
        Some(tree.g(index))
    }

    /// The moves from the start to the goal, once it is found.
    pub fn solution(&self) -> Option<Moves> {
        match (self.outcome?, self.memory()) {
            (Outcome::Found(goal), Memory::Array(tree)) => Some(tree.path_to(goal)),
            (Outcome::Met { forward, backward }, Memory::Array(tree)) => {
                Some(tree.path_across(forward, backward))
            }
            (Outcome::Found(_), Memory::Stack(search)) => Some(search.path()),
            (Outcome::Found(_), Memory::Calls(search)) => Some(search.path()),
            _ => None,
        }
    }
}

/// Each algorithm gets a function of its own, which leaves it all of the processor's registers.
#[inline(never)]
fn repeat(times: u64, mut step: impl FnMut() -> ControlFlow<Outcome>) -> ControlFlow<Outcome> {
    for _ in 0..times {
        step()?;
    }
    ControlFlow::Continue(())
}
