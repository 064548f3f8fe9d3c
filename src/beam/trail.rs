//! The paths to a beam's nodes, at two bits a move.

use crate::puzzle::Move;

/// The moves that fit in a [`Path`].
pub const STRETCH: usize = 32;

/// The last stretch of a path. What came before is in the [`Trail`].
#[derive(Clone, Copy, Default)]
pub struct Path {
    /// The latest move is in the lowest bits.
    moves: u64,
    /// The stretch before this one, as an index into its checkpoint.
    earlier: u32,
}

impl Path {
    pub fn then(self, step: Move) -> Self {
        Self { moves: self.moves << 2 | step as u64, ..self }
    }

    fn move_before(self, later_moves: usize) -> Move {
        Move::ALL[(self.moves >> (2 * later_moves)) as usize & 3]
    }
}

/// The paths of every [`STRETCH`]th layer. No other layer need be kept.
#[derive(Default)]
pub struct Trail {
    checkpoints: Vec<Vec<Path>>,
}

impl Trail {
    /// Stores a layer's full paths, and makes them ready for the next stretch.
    pub fn checkpoint<'a>(&mut self, paths: impl Iterator<Item = &'a mut Path>) {
        let restart = |(path, earlier)| std::mem::replace(path, Path { moves: 0, earlier });
        self.checkpoints.push(paths.zip(0..).map(restart).collect());
    }

    /// All the moves of a path that is `length` long and has not been through a checkpoint at
    /// that length.
    pub fn moves(&self, mut path: Path, length: usize) -> Vec<Move> {
        let mut moves = vec![Move::Up; length];
        for (index, stretch) in moves.chunks_mut(STRETCH).enumerate().rev() {
            for (later_moves, step) in stretch.iter_mut().rev().enumerate() {
                *step = path.move_before(later_moves);
            }
            if index > 0 {
                path = self.checkpoints[index - 1][path.earlier as usize];
            }
        }
        moves
    }

    pub fn bytes(&self) -> usize {
        self.checkpoints.iter().map(|paths| size_of_val(&paths[..])).sum()
    }
}
