//! The kinds of feature that the score weighs. Each feature is a few vectors, so one weight serves
//! it in all eight turns and mirror images, and on boards of every size.

use std::sync::OnceLock;

/// Rows down and columns across.
pub type Vector = [i8; 2];

/// In a pair, a displacement that reaches farther than this counts as this far.
pub const PAIR_REACH: i8 = 3;

/// The steps in which a home's distance from the blank's home is measured.
pub const REMOTENESS_LEVELS: u8 = 8;

/// The ways from the middle of a block to its four cells.
const CORNERS: [Vector; 4] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

/// Where tiles are neighbours. A solution can be played from either end, so the tiles that end
/// side by side matter as much as those that start so. It is the level of pairs and blocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    Present,
    Home,
}

impl Placement {
    pub const ALL: [Self; 2] = [Self::Present, Self::Home];

    /// Whether two tiles that lie so far apart make a pair: up to a knight's move on the board, and
    /// a king's at home.
    pub const fn is_near(self, way: Vector) -> bool {
        matches!((self, square_length(way)), (Self::Present, 1..=5) | (Self::Home, 1..=2))
    }
}

/// A tile's *displacement* leads from its cell to its home. Its *heading* is the signs of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The way from one tile to another near it, and the displacements of both.
    Pair,
    /// The way from the blank to a tile near it, and that tile's displacement.
    NearBlank,
    /// The headings in a block of 2×2 cells. The blank's counts as none.
    Block,
    /// The same for two cells along an edge: the way between them, their headings, and the way off the board.
    EdgeBlock,
    /// Two tiles in their home row or column that must pass each other.
    Conflict,
    /// A displacement. The level is the board's shorter side.
    Distance,
    /// A displacement. The level is how far the tile's home is from the blank's.
    Remoteness,
    /// A displacement, and the edges that the tile's home is near.
    HomeEdge,
    /// A displacement, and the edges that the tile is near.
    CellEdge,
    /// A displacement, and the way from the tile's home to the blank's.
    Bearing,
    /// The blank's displacement.
    Blank,
    /// The blank's displacement, and the edges that it is near.
    BlankEdge,
}

impl Kind {
    const ALL: [Self; 12] = [
        Self::Pair,
        Self::NearBlank,
        Self::Block,
        Self::EdgeBlock,
        Self::Conflict,
        Self::Distance,
        Self::Remoteness,
        Self::HomeEdge,
        Self::CellEdge,
        Self::Bearing,
        Self::Blank,
        Self::BlankEdge,
    ];

    /// How far each of its vectors may reach, and how many levels it has.
    const fn extent(self) -> ([i8; 4], u8) {
        match self {
            Self::Pair => ([2, PAIR_REACH, PAIR_REACH, 0], Placement::ALL.len() as u8),
            Self::NearBlank => ([2, PAIR_REACH, 0, 0], 1),
            Self::Block | Self::EdgeBlock => ([1; 4], Placement::ALL.len() as u8),
            Self::Conflict => ([0; 4], 1),
            Self::Distance => ([9, 0, 0, 0], 11),
            Self::Remoteness => ([9, 0, 0, 0], REMOTENESS_LEVELS),
            Self::HomeEdge | Self::CellEdge => ([4, 2, 0, 0], 1),
            Self::Bearing => ([3, 2, 0, 0], 1),
            Self::Blank => ([9, 0, 0, 0], 1),
            Self::BlankEdge => ([2, 2, 0, 0], 1),
        }
    }

    const fn count(self) -> usize {
        let ([a, b, c, d], levels) = self.extent();
        area(a) * area(b) * area(c) * area(d) * levels as usize
    }

    /// The feature with this number among those of its kind.
    fn feature(self, number: usize) -> Feature {
        let (reaches, levels) = self.extent();
        let (mut vectors, mut rest) = ([[0; 2]; 4], number / usize::from(levels));
        for (vector, reach) in vectors.iter_mut().zip(reaches).rev() {
            *vector = vector_with(rest % area(reach), reach);
            rest /= area(reach);
        }
        Feature { kind: self, vectors, level: (number % usize::from(levels)) as u8 }
    }
}

/// For each kind, the index of its first feature, and last of all the number of features.
const FIRST_INDEXES: [usize; Kind::ALL.len() + 1] = {
    let (mut firsts, mut kind) = ([0; Kind::ALL.len() + 1], 0);
    while kind < Kind::ALL.len() {
        firsts[kind + 1] = firsts[kind] + Kind::ALL[kind].count();
        kind += 1;
    }
    firsts
};

/// How many vectors there are within a reach.
pub const fn area(reach: i8) -> usize {
    (2 * reach as usize + 1).pow(2)
}

/// A vector's number among those within a reach, to which it is first cut down.
#[inline(always)]
pub fn number_of(vector: Vector, reach: i8) -> usize {
    let [down, across] = vector.map(|part| (part.clamp(-reach, reach) + reach) as usize);
    down * (2 * reach as usize + 1) + across
}

pub const fn vector_with(number: usize, reach: i8) -> Vector {
    let side = 2 * reach as usize + 1;
    [(number / side) as i8 - reach, (number % side) as i8 - reach]
}

pub fn vectors_within(reach: i8) -> impl Iterator<Item = Vector> {
    (0..area(reach)).map(move |number| vector_with(number, reach))
}

pub const fn square_length([down, across]: Vector) -> u8 {
    down.unsigned_abs().pow(2) + across.unsigned_abs().pow(2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Feature {
    pub kind: Kind,
    /// Those that its kind does not use are zero.
    pub vectors: [Vector; 4],
    pub level: u8,
}

impl Feature {
    #[inline(always)]
    fn index(self) -> usize {
        let (reaches, levels) = self.kind.extent();
        let vectors = self.vectors.into_iter().zip(reaches);
        let place = vectors
            .fold(0, |place, (vector, reach)| place * area(reach) + number_of(vector, reach));
        FIRST_INDEXES[self.kind as usize] + place * usize::from(levels) + usize::from(self.level)
    }

    /// The same feature on a board that is turned or mirrored, and a pair from its other end.
    pub fn images(self) -> impl Iterator<Item = Self> {
        let [[down, across], first, second, last] = self.vectors;
        let from_other_end = Self { vectors: [[-down, -across], second, first, last], ..self };
        let has_two_ends = matches!(self.kind, Kind::Pair | Kind::EdgeBlock);
        let ends = [Some(self), has_two_ends.then_some(from_other_end)].into_iter().flatten();
        ends.flat_map(|feature| (0..8).map(move |symmetry| feature.turned(symmetry)))
    }

    fn turned(self, symmetry: u8) -> Self {
        let turned = |[down, across]: Vector| {
            let down = if symmetry & 1 == 0 { down } else { -down };
            let across = if symmetry & 2 == 0 { across } else { -across };
            if symmetry & 4 == 0 { [down, across] } else { [across, down] }
        };
        let mut places = [0, 1, 2, 3];
        if self.kind == Kind::Block {
            places.sort_by_key(|&place| turned(CORNERS[place]));
        }
        Self { vectors: places.map(|place| turned(self.vectors[place])), ..self }
    }

    fn can_occur(self) -> bool {
        let [way, .., last] = self.vectors;
        match self.kind {
            Kind::Pair | Kind::NearBlank => Placement::ALL[usize::from(self.level)].is_near(way),
            Kind::EdgeBlock => {
                [way, last].map(square_length) == [1; 2] && (way[0] == 0) != (last[0] == 0)
            }
            Kind::Distance => self.level >= 2,
            _ => true,
        }
    }
}

/// The features that share a weight, because they are images of each other.
pub struct Classes {
    /// One feature of each class, in the order of the weights.
    pub examples: Vec<Feature>,
    by_index: Vec<u16>,
}

impl Classes {
    pub fn get() -> &'static Self {
        static CLASSES: OnceLock<Classes> = OnceLock::new();
        CLASSES.get_or_init(|| {
            let (mut examples, mut by_index) =
                (Vec::new(), vec![u16::MAX; FIRST_INDEXES[Kind::ALL.len()]]);
            for kind in Kind::ALL {
                for number in 0..kind.count() {
                    let is_new = by_index[FIRST_INDEXES[kind as usize] + number] == u16::MAX;
                    if let Some(feature) =
                        is_new.then(|| kind.feature(number)).filter(|new| new.can_occur())
                    {
                        feature
                            .images()
                            .for_each(|image| by_index[image.index()] = examples.len() as u16);
                        examples.push(feature);
                    }
                }
            }
            Self { examples, by_index }
        })
    }

    #[inline(always)]
    pub fn of<const USED: usize>(&self, kind: Kind, used: [Vector; USED], level: u8) -> usize {
        let vectors = std::array::from_fn(|place| used.get(place).copied().unwrap_or_default());
        self.by_index[Feature { kind, vectors, level }.index()].into()
    }

    /// Takes the headings in reading order, and none for a cell off the board. A block at a corner has no class.
    #[inline(always)]
    pub fn of_block(&self, headings: [Option<Vector>; 4], placement: Placement) -> Option<usize> {
        let level = placement as u8;
        let along_edge =
            |way, a, b, off_board| self.of(Kind::EdgeBlock, [way, a, b, off_board], level);
        Some(match headings {
            [Some(a), Some(b), Some(c), Some(d)] => self.of(Kind::Block, [a, b, c, d], level),
            [None, None, Some(a), Some(b)] => along_edge([0, 1], a, b, [-1, 0]),
            [Some(a), Some(b), None, None] => along_edge([0, 1], a, b, [1, 0]),
            [None, Some(a), None, Some(b)] => along_edge([1, 0], a, b, [0, -1]),
            [Some(a), None, Some(b), None] => along_edge([1, 0], a, b, [0, 1]),
            _ => return None,
        })
    }
}
