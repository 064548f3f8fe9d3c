//! The features that a board has. This is the definition of the score, which is the sum of their weights.

use super::features::{Classes, Kind, Placement, REMOTENESS_LEVELS, Vector, square_length};
use crate::puzzle::{Board, Size, Standard};

/// What the features need to know of a standard goal. Its lists are by cell.
pub struct Geometry {
    pub size: Size,
    pub blank_home: usize,
    places: Vec<Vector>,
    edges: Vec<Vector>,
    remoteness: Vec<u8>,
    /// For each placement, the cells that make a pair with it.
    near: [Vec<Vec<usize>>; 2],
}

impl Geometry {
    pub fn new(size: Size, blank_home: usize) -> Self {
        let cells = || 0..size.cells();
        let places: Vec<Vector> = cells()
            .map(|cell| <[usize; 2]>::from(size.locate(cell)).map(|line| line as i8))
            .collect();
        // At an edge is 2, one line from it is 1, and the sign tells which edge.
        let edge = |line: i8, lines: usize| (line + 3 - lines as i8).max(0) - (2 - line).max(0);
        let edges =
            places.iter().map(|&[row, col]| [edge(row, size.rows()), edge(col, size.cols())]);

        let apart = |from, to| size.offsets(from, to).map(|part| part as i8);
        let square = |cell| usize::from(square_length(apart(cell, blank_home)));
        let (farthest, top_level) =
            (cells().map(square).fold(1, usize::max), usize::from(REMOTENESS_LEVELS - 1));
        let remoteness = |cell| (square(cell) * top_level * top_level / farthest).isqrt() as u8;
        let near = |placement: Placement, cell| {
            cells().filter(|&other| placement.is_near(apart(cell, other))).collect()
        };
        Self {
            size,
            blank_home,
            edges: edges.collect(),
            remoteness: cells().map(remoteness).collect(),
            near: Placement::ALL
                .map(|placement| cells().map(|cell| near(placement, cell)).collect()),
            places,
        }
    }

    #[inline(always)]
    pub fn way(&self, from: usize, to: usize) -> Vector {
        let ([from_row, from_col], [to_row, to_col]) = (self.places[from], self.places[to]);
        [to_row - from_row, to_col - from_col]
    }

    /// The classes of the features of one tile or the blank, whatever lies around it.
    pub fn alone(&self, cell: usize, home: usize, mut visit: impl FnMut(usize)) {
        let (classes, displacement) = (Classes::get(), self.way(cell, home));
        if home == self.blank_home {
            visit(classes.of(Kind::Blank, [displacement], 0));
            visit(classes.of(Kind::BlankEdge, [displacement, self.edges[cell]], 0));
            return;
        }
        let shorter_side = self.size.rows().min(self.size.cols()) as u8;
        visit(classes.of(Kind::Distance, [displacement], shorter_side));
        visit(classes.of(Kind::Remoteness, [displacement], self.remoteness[home]));
        visit(classes.of(Kind::HomeEdge, [displacement, self.edges[home]], 0));
        visit(classes.of(Kind::CellEdge, [displacement, self.edges[cell]], 0));
        visit(classes.of(Kind::Bearing, [displacement, self.way(home, self.blank_home)], 0));
    }

    /// The class of each feature of a board that involves any of the chosen cells.
    pub fn features(&self, board: &Board, is_chosen: &[bool], mut visit: impl FnMut(usize)) {
        let home = |&tile: &u8| Standard::home_of(tile, self.blank_home);
        let homes: Vec<usize> = board.tiles().iter().map(home).collect();
        let mut displacements: Vec<Vector> =
            homes.iter().enumerate().map(|(cell, &home)| self.way(cell, home)).collect();
        displacements[board.blank()] = [0, 0];
        let present = Scene {
            geometry: self,
            placement: Placement::Present,
            blank: Some(board.blank()),
            displacements,
            is_chosen: is_chosen.to_vec(),
        };
        let at_home = present.moved_to(&homes);
        for cell in (0..homes.len()).filter(|&cell| is_chosen[cell]) {
            self.alone(cell, homes[cell], &mut visit);
            present.conflicts(cell, &mut visit);
            present.pairs(cell, &mut visit);
            at_home.pairs(homes[cell], &mut visit);
        }
        present.blocks(&mut visit);
        at_home.blocks(&mut visit);
    }
}

/// The tiles of one board, in one placement.
#[derive(Clone)]
struct Scene<'a> {
    geometry: &'a Geometry,
    placement: Placement,
    /// Among the homes, the blank counts as a tile that has arrived.
    blank: Option<usize>,
    displacements: Vec<Vector>,
    is_chosen: Vec<bool>,
}

impl Scene<'_> {
    fn moved_to(&self, homes: &[usize]) -> Self {
        let mut scene = Self { placement: Placement::Home, blank: None, ..self.clone() };
        for (cell, &home) in homes.iter().enumerate() {
            scene.displacements[home] = self.displacements[cell];
            scene.is_chosen[home] = self.is_chosen[cell];
        }
        scene
    }

    /// Of two chosen cells, the earlier counts what they share.
    fn counts(&self, cell: usize, other: usize) -> bool {
        other > cell || !self.is_chosen[other]
    }

    fn pairs(&self, cell: usize, visit: &mut impl FnMut(usize)) {
        let classes = Classes::get();
        let near = &self.geometry.near[self.placement as usize][cell];
        for &other in near.iter().filter(|&&other| self.counts(cell, other)) {
            let (first, second) =
                if Some(other) == self.blank { (other, cell) } else { (cell, other) };
            let way = self.geometry.way(first, second);
            visit(if Some(first) == self.blank {
                classes.of(Kind::NearBlank, [way, self.displacements[second]], 0)
            } else {
                classes.of(
                    Kind::Pair,
                    [way, self.displacements[first], self.displacements[second]],
                    self.placement as u8,
                )
            });
        }
    }

    fn conflicts(&self, cell: usize, visit: &mut impl FnMut(usize)) {
        let size = self.geometry.size;
        let (row, col) = size.locate(cell);
        let lines = [(row * size.cols(), 1, size.cols()), (col, size.cols(), size.rows())];
        for (axis, (first, stride, length)) in lines.into_iter().enumerate() {
            let is_in_home_line =
                |cell: usize| Some(cell) != self.blank && self.displacements[cell][axis] == 0;
            if !is_in_home_line(cell) {
                continue;
            }
            for other in (first..).step_by(stride).take(length) {
                let apart = self.geometry.way(cell, other)[1 - axis];
                let homes_apart = apart + self.displacements[other][1 - axis]
                    - self.displacements[cell][1 - axis];
                if is_in_home_line(other) && self.counts(cell, other) && apart * homes_apart < 0 {
                    visit(Classes::get().of(Kind::Conflict, [], 0));
                }
            }
        }
    }

    fn blocks(&self, visit: &mut impl FnMut(usize)) {
        let (rows, cols) = (self.geometry.size.rows(), self.geometry.size.cols());
        // Rows and columns count from 1 here, so that blocks can overhang the edges.
        let cell_at = |row, col| {
            ((1..=rows).contains(&row) && (1..=cols).contains(&col))
                .then(|| (row - 1) * cols + col - 1)
        };
        for row in 0..=rows {
            for col in 0..=cols {
                let cells = [
                    cell_at(row, col),
                    cell_at(row, col + 1),
                    cell_at(row + 1, col),
                    cell_at(row + 1, col + 1),
                ];
                if cells.iter().flatten().any(|&cell| self.is_chosen[cell]) {
                    let headings = cells.map(|cell| Some(self.displacements[cell?]));
                    Classes::get()
                        .of_block(headings, self.placement)
                        .into_iter()
                        .for_each(&mut *visit);
                }
            }
        }
    }
}
