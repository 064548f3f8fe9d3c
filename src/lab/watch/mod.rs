//! A search on a timeline: go to any moment of it, and see what it held then.
//!
//! Searches are deterministic, so going back is running again. Two copies of the search run. The
//! *scout* goes ahead with the fastest detector, to learn how long the search is and to sketch its
//! tree. The *live* one has the chosen detector, and stands at the moment on show.

mod course;
mod expansion;
mod frame;
mod hunt;
mod layers;
mod map;
mod probe;
mod replay;
mod rows;
mod scene;
mod timeline;

pub use course::{Course, Landmark, Position, Progress, Stride};
pub use frame::{Event, Frame, View};
pub use map::{MapColours, Picture, map_width};
pub use probe::{Detector, Probe};
pub use rows::{List, RowRange};
#[cfg(feature = "export")]
pub(crate) use {rows::Row, scene::Scene};

use crate::puzzle::{Board, Packed};
use crate::search::Settings;
use crate::{Error, Options, Puzzle};
use timeline::Timeline;

/// A search that is being watched.
///
/// ```
/// use slidelab::lab::watch::{Course, Position, View, Watch};
/// use slidelab::{Options, Puzzle};
///
/// let mut watch = Watch::new(&Puzzle::read("283104765", "spiral")?, &Options::default())?;
/// watch.set_course(&Course::to(Position { step: 2, child: 0 }))?;
/// while !watch.advance() {}
/// assert_eq!(watch.frame(&View::default()).unwrap().counters.generated, 7);
/// # Ok::<(), slidelab::Error>(())
/// ```
pub struct Watch(Stored);

enum Stored {
    Packed(Box<Timeline<Packed>>),
    Wide(Box<Timeline<Board>>),
}

macro_rules! on_timeline {
    ($stored:expr, $timeline:ident => $work:expr) => {
        match $stored {
            Stored::Packed($timeline) => $work,
            Stored::Wide($timeline) => $work,
        }
    };
}

impl Watch {
    /// Stands before the first step. An unsolvable puzzle is searched like any other.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let settings = Settings::new(puzzle, options)?;
        Ok(Self(if puzzle.size().cells() <= Packed::MAX_CELLS {
            Stored::Packed(Box::new(Timeline::new(puzzle, &settings)))
        } else {
            Stored::Wide(Box::new(Timeline::new(puzzle, &settings)))
        }))
    }

    /// Says where to go next. It fails if the course names a board that cannot be read.
    pub fn set_course(&mut self, course: &Course) -> Result<(), Error> {
        on_timeline!(&mut self.0, timeline => timeline.set_course(course))
    }

    /// Works for about a millisecond, and tells whether it has arrived.
    pub fn advance(&mut self) -> bool {
        on_timeline!(&mut self.0, timeline => timeline.advance())
    }

    pub fn progress(&self) -> Progress {
        on_timeline!(&self.0, timeline => timeline.progress())
    }

    /// What there is to see, once it has arrived.
    pub fn frame(&mut self, view: &View) -> Option<Frame> {
        on_timeline!(&mut self.0, timeline => timeline.frame(view))
    }
}
