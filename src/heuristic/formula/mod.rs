//! A heuristic that a user writes. It is data: `syntax` reads it, `program` gives its names their
//! meanings, and `evaluator` works it out for a board.

mod evaluator;
mod fault;
mod program;
mod syntax;

pub(crate) use evaluator::Evaluator;
pub use fault::FormulaFault;

use crate::{Error, HAS_EVERY_SEARCH};
use program::Program;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

/// A formula for h, such as `sum(dr*dr + dc*dc)`.
///
/// It can be copied like any other option, because each text is kept once, until the process ends.
///
/// ```
/// use slidelab::{Options, Puzzle, solve};
///
/// let heuristic = Some("max(manhattan, gaschnig)".parse()?);
/// let puzzle = Puzzle::read("867254301", "last")?;
/// let report = solve(&puzzle, &Options { heuristic, ..Options::default() })?;
/// assert_eq!((report.length, report.optimal), (Some(31), true));
/// # Ok::<(), slidelab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Formula(&'static str);

impl Formula {
    /// The most characters that it may have.
    pub const LONGEST: usize = 500;
    /// The most brackets that may be open at once.
    pub const DEEPEST: usize = 32;

    /// As it was written.
    pub fn text(self) -> &'static str {
        self.0
    }

    pub(super) fn program(self) -> Program {
        Program::read(self.0).expect("it was read before")
    }
}

impl FromStr for Formula {
    type Err = Error;

    #[inline(never)]
    fn from_str(text: &str) -> Result<Self, Error> {
        static TEXTS: Mutex<Vec<&str>> = Mutex::new(Vec::new());
        if text.chars().nth(Self::LONGEST).is_some() {
            return Err(Error::FormulaTooLong { most: Self::LONGEST });
        }
        // The first view only passes a formula on, to a module that reads it.
        if HAS_EVERY_SEARCH {
            Program::read(text)?;
        }
        let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        let place = texts.binary_search(&text).unwrap_or_else(|place| {
            texts.insert(place, String::from(text).leak());
            place
        });
        Ok(Self(texts[place]))
    }
}
