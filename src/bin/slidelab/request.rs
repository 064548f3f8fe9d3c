//! The flags that subcommands share.

use slidelab::notation::{Extra, read_goal, read_puzzle};
use slidelab::{Board, Error, Options, Puzzle, Request, Size};

#[derive(clap::Args)]
pub struct GoalArguments {
    /// last, first, spiral or a board (default: last)
    #[arg(long, short)]
    goal: Option<String>,
    /// Rows x columns, where no board shows it
    #[arg(long)]
    size: Option<Size>,
}

impl GoalArguments {
    fn text(&self) -> &str {
        self.goal.as_deref().unwrap_or_default()
    }

    pub fn puzzle_from(&self, start: &str) -> Result<Puzzle, Error> {
        read_puzzle(start, self.text(), self.size, None)
    }

    /// The goal where there is no start. It is 3x3 unless something says otherwise.
    pub fn board(&self) -> Result<Board, Error> {
        Ok(read_goal(self.text(), self.size)?.board(self.size.unwrap_or(Size::EIGHT)))
    }
}

#[derive(clap::Args)]
pub struct RequestArguments {
    #[command(flatten)]
    goal: GoalArguments,
    /// The numbers beside each board in a list, where the values leave it open
    #[arg(long, ignore_case = true)]
    extra: Option<Extra>,
    #[command(flatten)]
    options: Options,
}

impl RequestArguments {
    /// A request that lacks only its start.
    pub fn checked(&self) -> Result<Request, Error> {
        let request = Request {
            start: String::new(),
            goal: self.goal.text().into(),
            size: self.goal.size,
            extra: self.extra,
            options: self.options,
        };
        request.check()?;
        Ok(request)
    }
}
