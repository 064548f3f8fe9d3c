//! The method that always works: finish an outer row or column, and go on with the smaller board.

use crate::puzzle::{Board, Move, Standard};
use std::ops::Range;

/// Extends a path from the start of a solvable puzzle until it reaches the goal.
pub fn complete(puzzle: &Standard, path: Vec<Move>) -> Vec<Move> {
    let size = puzzle.start.size();
    let mut solver = Solver {
        board: puzzle.start.replay(&path).expect("the path stays on the board"),
        goal: Standard::goal_of(size, puzzle.home),
        open: u128::MAX,
        path,
    };
    let (home_row, home_col) = size.locate(puzzle.home);
    let (mut rows, mut cols) = (0..size.rows(), 0..size.cols());
    let cell = |row: usize, col: usize| row * size.cols() + col;

    while solver.board != solver.goal && rows.len().max(cols.len()) > 2 {
        if rows.len() > cols.len() {
            let depths = peel(&mut rows, home_row);
            solver.finish_line(&depths.map(|row| cols.clone().map(|col| cell(row, col)).collect()));
        } else {
            let depths = peel(&mut cols, home_col);
            solver.finish_line(&depths.map(|col| rows.clone().map(|row| cell(row, col)).collect()));
        }
    }

    // In the last 2×2 the tiles can only circle, so one tile and the blank settle the others.
    if solver.board != solver.goal {
        let top_left = cell(rows.start, cols.start);
        let target = top_left + usize::from(top_left == puzzle.home);
        solver.steer(&[target], &|blank, cells| blank == puzzle.home && cells[0] == target);
    }
    solver.path
}

/// Removes the end of the span that is farther from `home`. Returns it and the next two inwards.
fn peel(span: &mut Range<usize>, home: usize) -> [usize; 3] {
    if home - span.start > span.end - 1 - home {
        span.start += 1;
        [span.start - 1, span.start, span.start + 1]
    } else {
        span.end -= 1;
        [span.end, span.end - 1, span.end - 2]
    }
}

struct Solver {
    board: Board,
    goal: Board,
    /// A bit for each cell that the blank may enter.
    open: u128,
    path: Vec<Move>,
}

/// Where the blank and up to two tiles are, and the visit that led there.
#[derive(Clone, Copy)]
struct Visit {
    blank: usize,
    cells: [usize; 2],
    parent: usize,
}

impl Solver {
    /// Fills the first of three parallel lines and closes it. The others give room to work.
    fn finish_line(&mut self, lines: &[Vec<usize>; 3]) {
        let (singles, &[inner, corner]) =
            lines[0].split_last_chunk().expect("a line has two cells");
        for &target in singles {
            self.steer(&[target], &|_, cells| cells[0] == target);
            self.open &= !(1 << target);
        }

        // The last tile cannot enter once its neighbour is fixed. So both gather in a 3×2 window,
        // where two tiles can reach any places.
        let ends = lines.iter().flat_map(|line| &line[singles.len()..]);
        let window = ends.fold(0u128, |window, cell| window | 1 << cell);
        let in_window = |cell: usize| window >> cell & 1 == 1;
        let still_open = self.open & !(1 << inner | 1 << corner);
        if [inner, corner].iter().any(|&cell| self.board.tiles()[cell] != self.goal.tiles()[cell]) {
            self.steer(&[inner], &|_, cells| cells[0] == corner);
            self.open &= !(1 << corner);
            self.steer(&[corner], &|blank, cells| in_window(blank) && in_window(cells[0]));
            self.open = window;
            self.steer(&[inner, corner], &|_, cells| cells == [inner, corner]);
        }
        self.open = still_open;
    }

    /// Plays the fewest moves after which the blank, and the one or two tiles that belong in
    /// `homes`, have `arrived`. It is a BFS that tells no other tiles apart.
    fn steer(&mut self, homes: &[usize], arrived: &dyn Fn(usize, [usize; 2]) -> bool) {
        let size = self.board.size();
        let cell_of =
            |home: usize| self.board.cells_by_tile()[usize::from(self.goal.tiles()[home])];
        let cells = [homes[0], homes[homes.len() - 1]].map(|home| usize::from(cell_of(home)));
        let mut visits = vec![Visit { blank: self.board.blank(), cells, parent: 0 }];
        let mut reached = vec![0u128; size.cells().pow(homes.len() as u32)];

        let mut next = 0;
        while !arrived(visits[next].blank, visits[next].cells) {
            let from = visits[next];
            let neighbours = Move::ALL.iter().filter_map(|&step| size.neighbour(from.blank, step));
            for blank in neighbours.filter(|cell| self.open >> cell & 1 == 1) {
                let cells = from.cells.map(|cell| if cell == blank { from.blank } else { cell });
                let key =
                    cells[..homes.len()].iter().fold(0, |key, cell| key * size.cells() + cell);
                if reached[key] >> blank & 1 == 0 {
                    reached[key] |= 1 << blank;
                    visits.push(Visit { blank, cells, parent: next });
                }
            }
            next += 1;
        }

        let ancestors =
            std::iter::successors(Some(next), |&at| (at > 0).then(|| visits[at].parent));
        for &step in size.moves_back_along(ancestors.map(|at| visits[at].blank)).iter() {
            self.play(step);
        }
    }

    fn play(&mut self, step: Move) {
        self.board = self.board.moved(step).expect("the search stays on the board");
        if self.path.pop_if(|last| *last == step.opposite()).is_none() {
            self.path.push(step);
        }
    }
}
