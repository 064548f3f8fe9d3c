//! Long work on one board, in pieces that threads or workers can share.

mod crew;
mod round;
mod running;
mod task;

pub use crew::Crew;
pub use round::Round;
pub use running::Running;
pub use task::{Task, TaskResult, Work};
