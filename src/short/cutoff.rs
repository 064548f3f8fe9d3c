//! Chooses the candidates that survive, with a histogram in place of a sort.

use super::layer::Candidate;
use crate::puzzle::MAX_CELLS;

const BINS: usize = 2048;

/// For each cell of the blank, the worst score that survives.
pub struct Cutoff([u32; MAX_CELLS]);

impl Cutoff {
    pub const NONE: Self = Self([u32::MAX; MAX_CELLS]);

    /// Lets about `count` candidates through.
    ///
    /// By score alone, the beam would crowd into one part of the board and never cross to the
    /// work that is left elsewhere. So where the best score with the blank in some cell lags
    /// behind the best of all, `spread` percent of the lag is forgiven. Each cell's
    /// `handicap` then counts against it.
    pub fn new(
        candidates: &[Candidate],
        count: usize,
        spread: u32,
        handicaps: &[u32; MAX_CELLS],
    ) -> Self {
        if candidates.len() <= count {
            return Self::NONE;
        }
        let mut lowest = [u32::MAX; MAX_CELLS];
        for candidate in candidates {
            let lowest = &mut lowest[usize::from(candidate.blank)];
            *lowest = candidate.score.min(*lowest);
        }
        let best = lowest.into_iter().fold(u32::MAX, u32::min);
        let bases = lowest.map(|score| best + (score - best).saturating_mul(spread) / 100);

        let mut histogram = [0; BINS];
        for candidate in candidates {
            let cell = usize::from(candidate.blank);
            let excess = candidate.score - bases[cell] + handicaps[cell];
            histogram[(excess as usize).min(BINS - 1)] += 1;
        }
        let mut total = 0;
        let last_bin = histogram[..BINS - 1].iter().position(|&in_bin| {
            total += in_bin;
            total >= count
        });
        let margin = last_bin.unwrap_or(BINS) as u32;
        Self(std::array::from_fn(|cell| (bases[cell] + margin).saturating_sub(handicaps[cell])))
    }

    pub fn admits(&self, candidate: &Candidate) -> bool {
        candidate.score <= self.0[usize::from(candidate.blank)]
    }
}
