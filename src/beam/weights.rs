//! The learned weights, and tables of what they make of one move.

use super::features::{
    Classes, Kind, PAIR_REACH, Placement, Vector, area, number_of, vector_with, vectors_within,
};
use crate::puzzle::Move;
use std::sync::OnceLock;

/// A board that scores this much more is e times less likely to lead to the best solution.
pub const UNIT: i32 = 64;

/// A tile's *code* is the number of its displacement within [`PAIR_REACH`]. This one is for cells off the board.
pub const OFF_BOARD: u8 = area(PAIR_REACH) as u8;
/// Room for all codes, in one line of the cache.
pub const CODES: usize = 64;

/// The nine headings, and one for off the board. A block is numbered by its four, as digits.
pub const HEADINGS: usize = area(1) + 1;
pub const BLOCKS: usize = HEADINGS.pow(4).next_power_of_two();

/// For each code, the number of its heading.
pub const HEADING_OF: [u8; 256] = {
    let (mut headings, mut code) = ([area(1) as u8; _], 0);
    while code < OFF_BOARD as usize {
        let [down, across] = vector_with(code, PAIR_REACH);
        headings[code] = (3 * (down.signum() + 1) + across.signum() + 1) as u8;
        code += 1;
    }
    headings
};

/// The cells that make a pair with the blank before or after a move, the tile's own included.
pub const SURROUNDINGS: usize = 25;

/// The ways from the blank to those cells.
pub const fn surroundings(step: Move) -> [Vector; SURROUNDINGS] {
    let [step_down, step_across] = step.vector();
    let (mut ways, mut count, mut number) = ([[0; 2]; SURROUNDINGS], 0, 0);
    while number < area(3) {
        let way @ [down, across] = vector_with(number, 3);
        let from_tile = [down - step_down, across - step_across];
        let is_near = Placement::Present.is_near(way) || Placement::Present.is_near(from_tile);
        if is_near && !matches!(way, [0, 0]) {
            ways[count] = way;
            count += 1;
        }
        number += 1;
    }
    ways
}

/// The ways from a home to those that make a pair with it.
pub const HOMES_AROUND: [Vector; 8] = {
    let (mut ways, mut count, mut number) = ([[0; 2]; _], 0, 0);
    while number < area(3) {
        if Placement::Home.is_near(vector_with(number, 3)) {
            ways[count] = vector_with(number, 3);
            count += 1;
        }
        number += 1;
    }
    assert!(count == ways.len());
    ways
};

/// For each of the surrounding cells and each code that it may hold, how the pairs with it change the score.
/// Any byte may follow any row's start, which spares the bounds checks.
pub type PairChanges = [i8; SURROUNDINGS * CODES + 256 - CODES];
/// The same for the homes around the tile's.
pub type HomePairChanges = [i8; HOMES_AROUND.len() * CODES + 256 - CODES];

/// Tells apart the steps of tiles in one direction. A tile that is far from home keeps its code.
#[inline(always)]
pub fn passage(code_before: u8, code_after: u8) -> usize {
    2 * usize::from(code_before) + usize::from(code_before != code_after)
}

pub struct Weights {
    by_class: Vec<i16>,
    /// By the blank's move, and then by the tile's [`passage`].
    pub(super) pair_changes: [Vec<PairChanges>; 4],
    pub(super) home_pair_changes: [Vec<HomePairChanges>; 4],
    /// By placement.
    pub(super) blocks: [Box<[i16; BLOCKS]>; 2],
    pub(super) conflict: i32,
}

impl Weights {
    /// Those that `tools/trainer` has learned.
    pub fn learned() -> &'static Self {
        static LEARNED: OnceLock<Weights> = OnceLock::new();
        let (pairs, _) = include_bytes!("weights.bin").as_chunks();
        LEARNED.get_or_init(|| Self::new(pairs.iter().copied().map(i16::from_le_bytes).collect()))
    }

    /// Takes one weight for each of the [`Classes`].
    pub fn new(by_class: Vec<i16>) -> Self {
        let classes = Classes::get();
        assert_eq!(
            by_class.len(),
            classes.examples.len(),
            "the features have changed since training"
        );
        let block = |number: usize, placement| {
            let digits = [3, 2, 1, 0].map(|place| number / HEADINGS.pow(place) % HEADINGS);
            let headings = digits.map(|digit| (digit < area(1)).then(|| vector_with(digit, 1)));
            classes.of_block(headings, placement).map_or(0, |class| by_class[class])
        };
        let gains = gains_over_the_blank(&by_class);
        Self {
            pair_changes: Move::ALL.map(|step| pair_changes(step, &by_class, &gains)),
            home_pair_changes: Move::ALL.map(|step| home_pair_changes(step, &by_class)),
            blocks: Placement::ALL
                .map(|placement| Box::new(std::array::from_fn(|number| block(number, placement)))),
            conflict: by_class[classes.of(Kind::Conflict, [], 0)].into(),
            by_class,
        }
    }

    #[inline]
    pub fn of(&self, class: usize) -> i16 {
        self.by_class[class]
    }
}

/// What a tile adds to the pair with a neighbour, if it takes the blank's place. By the way to the
/// neighbour, the tile's code, and the neighbour's.
fn gains_over_the_blank(by_class: &[i16]) -> Vec<Vec<[i16; CODES]>> {
    let classes = Classes::get();
    let gains = |way: Vector, own: Vector| {
        let mut row = [0; CODES];
        let others = vectors_within(PAIR_REACH).filter(|_| Placement::Present.is_near(way));
        for (gain, other) in row.iter_mut().zip(others) {
            *gain = by_class[classes.of(Kind::Pair, [way, own, other], 0)]
                - by_class[classes.of(Kind::NearBlank, [way, other], 0)];
        }
        row
    };
    vectors_within(3)
        .map(|way| vectors_within(PAIR_REACH).map(|own| gains(way, own)).collect())
        .collect()
}

fn pair_changes(step: Move, by_class: &[i16], gains: &[Vec<[i16; CODES]>]) -> Vec<PairChanges> {
    let near_blank =
        |way, displacement| by_class[Classes::get().of(Kind::NearBlank, [way, displacement], 0)];
    let to_tile @ [step_down, step_across] = step.vector();
    let mut by_passage: Vec<PairChanges> = vec![[0; _]; 2 * area(PAIR_REACH)];
    for [old, new] in code_changes(step) {
        let [before, after] = [old, new].map(|code| vector_with(code, PAIR_REACH));
        let changes = &mut by_passage[passage(old as u8, new as u8)];
        for (row, way @ [down, across]) in
            changes.as_chunks_mut::<CODES>().0.iter_mut().zip(surroundings(step))
        {
            if way == to_tile {
                row[old] =
                    byte(near_blank(step.opposite().vector(), after) - near_blank(to_tile, before));
            } else {
                let gained = &gains[number_of(way, 3)][new];
                let lost = &gains[number_of([down - step_down, across - step_across], 3)][old];
                *row = std::array::from_fn(|code| byte(gained[code] - lost[code]));
            }
        }
    }
    by_passage
}

fn home_pair_changes(step: Move, by_class: &[i16]) -> Vec<HomePairChanges> {
    let pair = |way, code, other| {
        let vectors = [way, vector_with(code, PAIR_REACH), other];
        by_class[Classes::get().of(Kind::Pair, vectors, Placement::Home as u8)]
    };
    let mut by_passage: Vec<HomePairChanges> = vec![[0; _]; 2 * area(PAIR_REACH)];
    for [old, new] in code_changes(step).filter(|[old, new]| old != new) {
        let rows = by_passage[passage(old as u8, new as u8)].as_chunks_mut::<CODES>().0;
        for (row, way) in rows.iter_mut().zip(HOMES_AROUND) {
            for (change, other) in row.iter_mut().zip(vectors_within(PAIR_REACH)) {
                *change = byte(pair(way, new, other) - pair(way, old, other));
            }
        }
    }
    by_passage
}

/// The codes that a tile can have before and after the blank takes this step.
fn code_changes(step: Move) -> impl Iterator<Item = [usize; 2]> {
    let [step_down, step_across] = step.vector();
    vectors_within(PAIR_REACH + 1).map(move |before @ [down, across]| {
        [before, [down + step_down, across + step_across]].map(|way| number_of(way, PAIR_REACH))
    })
}

/// The rare change that does not fit is cut down, and costs the ranking a little of its accuracy.
fn byte(change: i16) -> i8 {
    change.clamp(i8::MIN.into(), i8::MAX.into()) as i8
}
