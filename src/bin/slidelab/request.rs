//! The flags that every solving subcommand has.

use slidelab::notation::Extra;
use slidelab::{Error, Options, Request, Size};

#[derive(clap::Args)]
pub struct RequestArguments {
    /// last, first, spiral or a board (default: last)
    #[arg(long, short)]
    goal: Option<String>,
    /// Rows x columns, where the text leaves it open
    #[arg(long)]
    size: Option<Size>,
    /// The numbers beside each board in a list, where the values leave it open
    #[arg(long, ignore_case = true)]
    extra: Option<Extra>,
    #[command(flatten)]
    options: Options,
}

impl RequestArguments {
    /// A request that lacks only its start.
    pub fn checked(&self) -> Result<Request, Error> {
        let goal = self.goal.clone().unwrap_or_default();
        let request = Request {
            start: String::new(),
            goal,
            size: self.size,
            extra: self.extra,
            options: self.options,
        };
        request.check()?;
        Ok(request)
    }
}
