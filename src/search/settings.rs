//! Options with their defaults filled in and their limits checked.

use super::ranking::Weights;
use super::{
    Algorithm, Effort, FrontierKind, GoalTest, Guarantees, Options, Prune, TieBreak, Traits,
    heuristic_of,
};
use crate::Error;
use crate::heuristic::{Heuristic, HeuristicKind};
use crate::puzzle::{CostKind, MoveOrder, Packed, Puzzle, Size, State};
use crate::seen::{Cantor, DEFAULT_MODULUS, MAX_MODULUS, Seen, SeenKind};
use serde::Serialize;

const USUAL_BEAM_WIDTH: u32 = 10;
const MAX_WEIGHT: f64 = 1000.0;

/// Everything that decides what a search does. Options that its algorithm has no use for are reset.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Settings {
    pub algorithm: Algorithm,
    pub seen: SeenKind,
    pub modulus: u32,
    pub cost: CostKind,
    pub heuristic: HeuristicKind,
    pub weight: f64,
    pub order: MoveOrder,
    pub goal_test: GoalTest,
    pub tie_break: TieBreak,
    pub prune: Prune,
    #[serde(skip)]
    pub depth_limit: u32,
    pub max_nodes: u64,
    pub effort: Effort,
    /// The page has it as text, since a number there would not hold all of it.
    #[serde(serialize_with = "as_text")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub seed: u64,
    pub restarts: u32,
    pub sideways: u32,
    pub beam_width: u32,
    #[serde(skip)]
    pub(super) weights: Weights,
    #[serde(skip)]
    pub(crate) guarantees: Guarantees,
}

impl Settings {
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        options.check()?;
        let options = options.filled();
        let (size, algorithm) =
            (puzzle.size(), options.algorithm.unwrap_or_else(|| options.implied_algorithm()));
        let traits = algorithm.traits();
        let usual_prune = match traits {
            Traits { frontier: FrontierKind::Current, .. } => Prune::None,
            Traits { keeps_nodes: false, .. } => Prune::Parent,
            _ => Prune::Reached,
        };
        let prune = options.prune.filter(|_| algorithm.heeds("prune")).unwrap_or(usual_prune);
        let heuristic = options.heuristic.unwrap_or(HeuristicKind::Manhattan);
        let weight = options.weight.filter(|_| algorithm.heeds("weight")).unwrap_or(1.0);
        let mut settings = Self {
            algorithm,
            seen: options.seen.unwrap_or(usual_detector(size)),
            modulus: 0,
            cost: options.cost.unwrap_or(CostKind::Unit),
            heuristic: if traits.is_informed { heuristic } else { HeuristicKind::Zero },
            weight,
            order: options.order.unwrap_or(MoveOrder::UDLR),
            goal_test: options
                .goal_test
                .filter(|_| algorithm.heeds("goalTest"))
                .unwrap_or(GoalTest::Expand),
            tie_break: options.tie_break.unwrap_or(TieBreak::LowH),
            prune,
            depth_limit: options
                .depth_limit
                .filter(|_| algorithm.heeds("depthLimit"))
                .unwrap_or(u32::MAX),
            max_nodes: 0,
            effort: options.effort.unwrap_or(Effort::Normal),
            seed: options.seed.unwrap_or(1),
            restarts: options.restarts.unwrap_or(0),
            sideways: options.sideways.unwrap_or(0),
            beam_width: options.beam_width.unwrap_or(USUAL_BEAM_WIDTH),
            weights: Weights::new(algorithm, weight),
            guarantees: Guarantees::NONE,
        };
        let (usual_nodes, most_nodes) = settings.node_limits(size);
        settings.max_nodes = options.max_nodes.unwrap_or(usual_nodes).min(most_nodes);
        settings.modulus = options.modulus.unwrap_or(settings.usual_modulus(size));
        settings.check(puzzle)?;
        settings.guarantees = Guarantees::of(settings.heuristic, puzzle, settings.cost)?;
        Ok(settings)
    }

    /// The search that is shown for these options. `auto` is no one search, so BFS stands for it,
    /// or uniform-cost search where moves have costs.
    pub fn watched(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        match Self::new(puzzle, options)? {
            auto @ Self { algorithm: Algorithm::Auto, .. } => {
                let algorithm = if auto.has_costs() { Algorithm::Ucs } else { Algorithm::Bfs };
                Self::new(puzzle, &Options { algorithm: Some(algorithm), ..*options })
            }
            named => Ok(named),
        }
    }

    pub fn traits(&self) -> Traits {
        self.algorithm.traits()
    }

    /// Whether a node's g can differ from its depth.
    #[inline(always)]
    pub fn has_costs(&self) -> bool {
        self.cost != CostKind::Unit
    }

    pub fn heuristic_for(&self, puzzle: &Puzzle) -> Heuristic {
        heuristic_of(self.heuristic, puzzle, self.cost)
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), Error> {
        let size = puzzle.size();
        if !self.algorithm.prunings().contains(&self.prune) {
            return Err(Error::bad_option("prune", self.prune.name(), "parent, path, none (rbfs)"));
        }
        if self.uses_detector() && self.seen == SeenKind::Rank && size.cells() > Cantor::MAX_CELLS {
            return Err(Error::RankTooLarge { size, bytes: size.arrangements() / 8.0 });
        }
        self.heuristic.check(puzzle.goal())
    }

    /// The default node limit, and the most that it can be raised to. Where nodes stay in memory,
    /// these keep a search near 100 MB and near 2 GB, half of what WebAssembly can address.
    /// Elsewhere the default keeps it to some seconds, and indices must fit in 32 bits.
    fn node_limits(&self, size: Size) -> (u64, u64) {
        match (self.traits().keeps_nodes || self.uses_detector(), size.cells() <= Packed::MAX_CELLS)
        {
            (true, true) => (2_000_000, 30_000_000),
            (true, false) => (250_000, 4_000_000),
            (false, true) => (300_000_000, 4_000_000_000),
            (false, false) => (50_000_000, 4_000_000_000),
        }
    }

    /// A prime that keeps chains short. With a raised node limit, the usual one would not.
    fn usual_modulus(&self, size: Size) -> u32 {
        let boards = (self.max_nodes as f64).min(size.arrangements() / 2.0);
        let is_enough = |modulus: u32| boards <= 2.0 * f64::from(modulus);
        if !self.uses_detector() || is_enough(DEFAULT_MODULUS) {
            DEFAULT_MODULUS
        } else if is_enough(4_000_037) {
            4_000_037
        } else {
            16_000_057
        }
    }

    /// Whether `prune` needs a record of the boards that were met.
    pub fn uses_detector(&self) -> bool {
        !matches!(self.prune, Prune::Path | Prune::Parent | Prune::None)
    }

    /// Records the board of a node that is to be expanded, where `prune` goes by those, and tells
    /// whether the node must be skipped.
    #[inline(always)]
    pub(super) fn skips<S: State>(&self, state: S, seen: &mut Seen<S>) -> bool {
        matches!(self.prune, Prune::Expanded | Prune::Removal | Prune::Closed)
            && !seen.insert_apart(state)
            && self.prune != Prune::Closed
    }

    /// Whether any path that is found must be a cheapest one.
    pub fn proves_cheapest(&self) -> bool {
        let never_overestimates = self.guarantees.is_admissible && self.weight <= 1.0;
        // Without consistency, a board may be expanded before the cheapest way to it is known.
        let can_reopen = self.prune == Prune::Reached || !self.uses_detector();
        // A cheap way that is deep may be cut off, where a dearer one is not.
        if self.has_costs() && self.depth_limit < u32::MAX {
            return false;
        }
        match self.algorithm {
            Algorithm::Auto => true,
            Algorithm::Bfs | Algorithm::Bidirectional => !self.has_costs(),
            // A detector would shut out a short way to a board that was first met by a long one.
            Algorithm::Iddfs => !self.has_costs() && !self.uses_detector(),
            Algorithm::Idastar | Algorithm::Rbfs => never_overestimates && !self.uses_detector(),
            Algorithm::Astar | Algorithm::Ucs => {
                never_overestimates
                    && self.goal_test == GoalTest::Expand
                    && (self.guarantees.is_consistent || can_reopen)
            }
            _ => false,
        }
    }

    /// The public names of the options that make a difference to this search.
    pub fn relevant_options(&self) -> Vec<&'static str> {
        const NAMES: [&str; 16] = [
            "algorithm",
            "cost",
            "seen",
            "modulus",
            "heuristic",
            "weight",
            "order",
            "goalTest",
            "tieBreak",
            "prune",
            "depthLimit",
            "maxNodes",
            "seed",
            "restarts",
            "sideways",
            "beamWidth",
        ];
        let is_relevant = |&name: &&str| match name {
            "seen" => self.uses_detector(),
            "modulus" => self.uses_detector() && self.seen == SeenKind::Hash,
            "seed" if self.algorithm == Algorithm::Hill => self.restarts > 0,
            _ => self.algorithm.heeds(name),
        };
        NAMES.into_iter().filter(is_relevant).collect()
    }

    /// The same search, with the detector that is fastest for its size.
    pub fn with_usual_detector(self, size: Size) -> Self {
        Self { seen: usual_detector(size), modulus: self.usual_modulus(size), ..self }
    }

    /// The detector as a search begins.
    pub(super) fn detector<S: State>(&self, size: Size, start: &S) -> Seen<S> {
        // An empty set takes no memory.
        let mut seen = Seen::new(
            if self.uses_detector() { self.seen } else { SeenKind::Set },
            size,
            self.modulus,
        );
        if self.prune == Prune::Reached {
            if matches!(
                self.algorithm,
                Algorithm::Astar | Algorithm::Ucs | Algorithm::Bidirectional
            ) {
                seen.keep_entry_numbers();
            }
            if self.algorithm == Algorithm::Ucs && size.is_small() {
                seen.keep_costs();
            }
            seen.meet(start, 0);
        }
        seen
    }
}

impl Options {
    /// With the preset's conventions, for the options that are not given.
    pub(crate) fn filled(&self) -> Self {
        self.preset.map_or(*self, |preset| preset.fill(*self))
    }

    /// What a move costs: as it is given, or as the preset has it.
    pub fn costs(&self) -> CostKind {
        self.filled().cost.unwrap_or(CostKind::Unit)
    }

    /// Whether the first view's module can solve a board of this size in this way.
    #[cfg(feature = "wasm-first")]
    pub(crate) fn suit_first_module(&self, size: crate::Size) -> bool {
        let options = self.filled();
        let has_search = match options.algorithm.unwrap_or_else(|| options.implied_algorithm()) {
            Algorithm::Auto => size.is_small(),
            algorithm => algorithm == Algorithm::Bfs,
        };
        has_search && self.costs() == CostKind::Unit
    }

    /// Checks the ranges that do not depend on the puzzle.
    pub fn check(&self) -> Result<(), Error> {
        if let Some(modulus) = self.modulus.filter(|modulus| !(1..=MAX_MODULUS).contains(modulus)) {
            return Err(Error::bad_option(
                "modulus",
                &modulus.to_string(),
                &format!("1 … {MAX_MODULUS}"),
            ));
        }
        if let Some(weight) = self.weight.filter(|weight| !(0.0..=MAX_WEIGHT).contains(weight)) {
            let side = if weight < 0.0 { "< 0" } else { "> 1000" };
            return Err(Error::bad_option("weight", side, "0 … 1000"));
        }
        if self.max_nodes == Some(0) {
            return Err(Error::bad_option("maxNodes", "0", "1, 2, 3, …"));
        }
        if self.beam_width == Some(0) {
            return Err(Error::bad_option("beamWidth", "0", "1, 2, 3, …"));
        }
        Ok(())
    }

    /// The algorithm where none is named. An option that `auto` would ignore asks for a search.
    fn implied_algorithm(&self) -> Algorithm {
        let force = self.force.filter(|&force| force);
        let of_any_search = Self { effort: None, cost: None, seed: None, force, ..*self };
        if self.restarts.is_some() || self.sideways.is_some() {
            Algorithm::Hill
        } else if self.beam_width.is_some() {
            Algorithm::Beam
        } else if self.heuristic.is_some() || self.weight.is_some() || self.tie_break.is_some() {
            Algorithm::Astar
        } else if of_any_search != Self::default() {
            if self.cost == Some(CostKind::Tile) { Algorithm::Ucs } else { Algorithm::Bfs }
        } else {
            Algorithm::Auto
        }
    }
}

fn as_text<S: serde::Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

fn usual_detector(size: Size) -> SeenKind {
    if size.is_small() { SeenKind::Rank } else { SeenKind::Hash }
}
