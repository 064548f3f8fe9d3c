//! Searches that can be paused, cloned and watched. Each algorithm has its own file.

mod ancestors;
mod anneal;
mod beam;
mod best_first;
mod bfs;
mod bidirectional;
mod bulk;
mod bulk_ucs;
mod counters;
mod deepening;
mod dfs;
mod distances;
mod estimator;
mod events;
mod exits;
mod hill;
mod machine;
mod moves_back;
mod onward;
mod options;
mod preset;
mod priority;
mod ranking;
mod rbfs;
mod settings;
mod traits;
mod tree;
mod violations;
mod walk;

pub use crate::puzzle::SMALL_CELLS;
pub use counters::Counters;
pub use events::{Action, Cost, Event, Fate};
pub use machine::Outcome;
pub use options::{Algorithm, Effort, GoalTest, Options, Prune, TieBreak};
pub use preset::Preset;
pub use tree::{Node, NodeIndex};
pub(crate) use {
    anneal::chance_of_move,
    distances::Distances,
    estimator::{Guarantees, Tabulated, heuristic_of},
    events::{Observer, Unwatched},
    exits::Exits,
    machine::Machine,
    settings::Settings,
    traits::{FrontierKind, Traits},
    violations::Violations,
};

use crate::Error;
use crate::heuristic::Heuristic;
use crate::puzzle::{Board, Moves, Packed, Puzzle, Size, State};

/// One search in progress. An unsolvable puzzle is searched like any other.
///
/// ```
/// use slidelab::search::{Event, Fate, Search};
/// use slidelab::{Options, Puzzle};
///
/// let mut search = Search::new(&Puzzle::read("283104765", "spiral")?, &Options::default())?;
/// let mut duplicates = 0;
/// search.watch(2, |event| {
///     if let Event::Child { fate: Fate::Duplicate, .. } = event {
///         duplicates += 1;
///     }
/// });
/// assert_eq!((search.counters().generated, duplicates), (7, 1));
///
/// search.advance(u64::MAX);
/// assert_eq!(search.solution().unwrap().to_string(), "ULDR");
/// # Ok::<(), slidelab::Error>(())
/// ```
#[derive(Clone)]
pub struct Search {
    size: Size,
    machine: AnyMachine,
    has_begun: bool,
}

#[derive(Clone)]
enum AnyMachine {
    Packed(Box<Machine<Packed>>),
    Wide(Box<Machine<Board>>),
}

macro_rules! with_machine {
    ($any:expr, $machine:ident => $work:expr) => {
        match $any {
            AnyMachine::Packed($machine) => $work,
            AnyMachine::Wide($machine) => $work,
        }
    };
}

impl Search {
    /// `auto` has no one search to watch, so it is taken as BFS. It fails if the options do not suit
    /// the puzzle.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        Ok(Self::with_settings(puzzle, &Settings::watched(puzzle, options)?))
    }

    pub(crate) fn with_settings(puzzle: &Puzzle, settings: &Settings) -> Self {
        Self::guided_by(puzzle, settings, &|| settings.heuristic_for(puzzle))
    }

    /// With a heuristic that need not be the settings' own.
    pub(crate) fn guided_by(
        puzzle: &Puzzle,
        settings: &Settings,
        make: &dyn Fn() -> Heuristic,
    ) -> Self {
        let machine = if puzzle.size().cells() <= Packed::MAX_CELLS {
            AnyMachine::Packed(Box::new(Machine::guided_by(puzzle, settings, make)))
        } else {
            AnyMachine::Wide(Box::new(Machine::guided_by(puzzle, settings, make)))
        };
        Self { size: puzzle.size(), machine, has_begun: false }
    }

    /// Takes up to `steps` nodes off the frontier, and gives the outcome once there is one.
    pub fn advance(&mut self, steps: u64) -> Option<Outcome> {
        self.has_begun = true;
        with_machine!(&mut self.machine, machine => machine.advance(steps, &mut Unwatched))
    }

    /// Like [`Self::advance`], but tells `observer` all that happens. On a new search, that begins
    /// with its roots.
    pub fn watch(&mut self, steps: u64, observer: impl FnMut(Event)) -> Option<Outcome> {
        let mut observer = Unpacking { size: self.size, observer };
        let is_new = !std::mem::replace(&mut self.has_begun, true);
        with_machine!(&mut self.machine, machine => {
            if is_new {
                machine.recap(&mut observer);
            }
            machine.advance(steps, &mut observer)
        })
    }

    /// The work so far.
    pub fn counters(&self) -> Counters {
        with_machine!(&self.machine, machine => machine.counters())
    }

    /// Why the search has ended in vain: its formula has given a value that cannot be an h.
    pub fn refusal(&self) -> Option<&Error> {
        with_machine!(&self.machine, machine => machine.refusal())
    }

    /// The moves from the start to the goal, once it is found.
    pub fn solution(&self) -> Option<Moves> {
        with_machine!(&self.machine, machine => machine.solution())
    }
}

/// Passes events on with whole boards in them.
struct Unpacking<F> {
    size: Size,
    observer: F,
}

impl<S: State, F: FnMut(Event)> Observer<S> for Unpacking<F> {
    fn observe(&mut self, event: Event<S>, _: impl FnOnce() -> Counters) {
        (self.observer)(event.map(|state| state.unpack(self.size)));
    }
}
