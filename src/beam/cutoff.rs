//! Chooses the candidates that survive, with a histogram in place of a sort.

use super::layer::Candidate;
use super::place::PLACES;

const BINS: usize = 2048;

/// For each place of the blank, the worst score that survives.
pub struct Cutoff([i32; PLACES]);

impl Cutoff {
    pub const NONE: Self = Self([i32::MAX; PLACES]);

    /// Lets about `count` candidates through.
    ///
    /// By score alone, the beam would crowd into one part of the board and never cross to the
    /// work that is left elsewhere. So where the best score with the blank in some place lags
    /// behind the best of all, `spread` percent of the lag is forgiven. Each place's
    /// `handicap` then counts against it.
    pub fn new(
        candidates: &[Candidate],
        count: usize,
        spread: i32,
        handicaps: &[i32; PLACES],
    ) -> Self {
        if candidates.len() <= count {
            return Self::NONE;
        }
        let mut lowest = [i32::MAX; PLACES];
        for candidate in candidates {
            let lowest = &mut lowest[usize::from(candidate.blank) % PLACES];
            *lowest = candidate.score.min(*lowest);
        }
        let best = lowest.into_iter().fold(i32::MAX, i32::min);
        let bases: [i32; PLACES] = std::array::from_fn(|place| match lowest[place] {
            i32::MAX => best,
            score => best + (score - best) * spread / 100 - handicaps[place],
        });

        let mut histogram = [0; BINS];
        for candidate in candidates {
            let excess = candidate.score - bases[usize::from(candidate.blank) % PLACES];
            histogram[(excess as usize).min(BINS - 1)] += 1;
        }
        let mut total = 0;
        let last_bin = histogram[..BINS - 1].iter().position(|&in_bin| {
            total += in_bin;
            total >= count
        });
        let margin = last_bin.unwrap_or(BINS) as i32;
        Self(bases.map(|base| base + margin))
    }

    #[inline(always)]
    pub fn admits(&self, candidate: &Candidate) -> bool {
        candidate.score <= self.0[usize::from(candidate.blank) % PLACES]
    }
}
