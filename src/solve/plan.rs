//! What `auto` does on a board that is too big for a distance table. Budgets are expansions.

use crate::pattern::{self, Tier};
use crate::{Effort, Size};

#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    /// IDA* with pattern databases.
    Prove(Tier, u64),
    /// IDA* with linear conflict, where there are no databases.
    Deepen(u64),
    /// The same again, but only if the best answer is near enough to the lower bound to be proven.
    DeepenIfClose(u64),
    /// A search for a short answer.
    Shorten(Effort),
    /// The same, but only if the proof that is left would take far longer.
    ShortenIfHard(Effort),
    /// A [`Proof`](super::proof::Proof) of the best answer, however long it takes.
    Settle,
}

/// Enough for an easy board, in a small part of the time that the medium tables take to build.
const EASY: Phase = Phase::Prove(Tier::Small, 100_000);

/// Whether `auto` goes on until it has proven its answer.
pub(super) fn always_proves(size: Size, effort: Effort) -> bool {
    size.cells() <= 12 || (size == Size::FIFTEEN && effort != Effort::Quick)
}

pub(super) fn plan(size: Size, effort: Effort) -> Vec<Phase> {
    use Phase::{Deepen, DeepenIfClose, Prove, Settle, Shorten, ShortenIfHard};
    let scale = match effort {
        Effort::Quick => 1,
        Effort::Normal => 6,
        Effort::Thorough => 60,
    };
    if always_proves(size, effort) {
        vec![
            EASY,
            Prove(Tier::Medium, 150_000),
            Shorten(Effort::Quick),
            ShortenIfHard(Effort::Normal),
            Settle,
        ]
    } else if size.cells() <= pattern::MAX_CELLS {
        vec![EASY, Shorten(effort), Prove(Tier::Medium, scale * 1_000_000)]
    } else {
        vec![Deepen(60_000), Shorten(effort), DeepenIfClose(scale * 1_000_000)]
    }
}
