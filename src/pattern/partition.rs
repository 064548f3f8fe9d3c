//! Which tiles go together in a pattern.

use super::zones::Cells;
use crate::puzzle::Size;
use serde::{Deserialize, Serialize};

/// The most patterns in one partition.
pub const MOST_PATTERNS: usize = 4;

/// Tables come in three sizes, so that an easy board never waits for a big one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tier {
    Small,
    Medium,
    Large,
}

impl Tier {
    fn tiles(self) -> usize {
        match self {
            Self::Small => 4,
            Self::Medium => 6,
            Self::Large => 7,
        }
    }

    /// The longest repeated sequence that a search with these tables knows. Longer ones take longer to find.
    pub(super) fn longest_repeat(self) -> usize {
        match self {
            Self::Small => 8,
            Self::Medium => 10,
            Self::Large => 12,
        }
    }
}

/// The partitions for a standard goal whose blank is at `home`. A search takes the larger of two
/// sums: of one at an even place in the list, and of one at an odd place, which cuts across it.
pub fn partitions(size: Size, home: usize, tier: Tier) -> Vec<Vec<Cells>> {
    if size != Size::FIFTEEN {
        let by_columns = (0..size.cols())
            .flat_map(|col| (0..size.rows()).map(move |row| row * size.cols() + col));
        let cells: Vec<usize> = by_columns.filter(|&cell| cell != home).collect();
        let pattern = |cells: &[usize]| cells.iter().map(|cell| 1 << cell).sum();
        let second = cells.chunks(tier.min(Tier::Medium).tiles()).map(pattern).collect();
        return vec![cells.rchunks(tier.tiles()).map(pattern).collect(), second];
    }
    // Compact patterns, whose tiles get in each other's way, give the highest estimates. Most are
    // mirror images of others, and need no table of their own.
    let drawings: &[&str] = match (home, tier) {
        (0, Tier::Small) => &[".abb aabb ccdd ccdd", ".bcd abcd abcd abcd"],
        (1, Tier::Small) => &["a.bb aabb ccdd ccdd", "a.bb acdb acdb acdd"],
        (_, Tier::Small) => &["aabb a.bb ccdd ccdd", "abcd a.cd abcd abcd"],
        (0, Tier::Medium) => &[".abb aabb aabb accc", ".aaa aaac bbbc bbbc"],
        (1, Tier::Medium) => &["a.bb aabb aabb accc", "a.aa aaac bbbc bbbc"],
        (_, Tier::Medium) => &["aabb a.bb aabb accc", "aaaa a.ac bbbc bbbc"],
        (0, Tier::Large) => &[
            ".aaa aaaa bbbb cbbb",
            ".abc aabb aabb aabb",
            ".aaa aaaa bbbb bbbc",
            ".abb aabb aabb aabc",
        ],
        (1, Tier::Large) => &[
            "a.aa aaaa bbbb cbbb",
            "a.bc aabb aabb aabb",
            "a.aa aaaa bbbb bbbc",
            "a.bb aabb aabb aabc",
        ],
        (_, Tier::Large) => &[
            "aaaa a.aa bbbb cbbb",
            "aabc a.bb aabb aabb",
            "aaaa a.aa bbbb bbbc",
            "aabb a.bb aabb aabc",
        ],
    };
    drawings.iter().copied().map(drawn).collect()
}

/// Reads a partition that is drawn as rows of letters, one letter for each pattern.
fn drawn(rows: &str) -> Vec<Cells> {
    let cells = || rows.bytes().filter(|&letter| letter != b' ').zip(0..);
    let pattern =
        |name: u8| cells().filter(|&(letter, _)| letter == name).map(|(_, cell)| 1 << cell).sum();
    (b'a'..).take(MOST_PATTERNS).map(pattern).filter(|&cells| cells != 0).collect()
}
