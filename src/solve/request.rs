//! A request as names and text, the way that links and the package give it.

use crate::notation::read_puzzle;
use crate::{Error, Options, Puzzle, Size};

/// A puzzle as text, and how to solve it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub start: String,
    /// A board or a goal's name. Empty means `last`.
    pub goal: String,
    /// Needed only where the text leaves the shape open.
    pub size: Option<Size>,
    pub options: Options,
}

impl Request {
    /// Sets `start`, `goal`, `size` or any of the [`Options`] by its public name.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        match name {
            "start" => self.start = value.into(),
            "goal" => self.goal = value.into(),
            "size" => self.size = Some(value.parse()?),
            _ => self.options.set(name, value)?,
        }
        Ok(())
    }

    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        read_puzzle(&self.start, &self.goal, self.size)
    }
}
