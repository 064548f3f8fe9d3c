//! Transposing a matrix of bits.

/// A matrix of bits with `words` in each row, with its rows as columns.
pub fn transposed(matrix: &[u64], words: usize) -> Vec<u64> {
    let bands = matrix.chunks(64 * words);
    let new_words = bands.len();
    let mut result = vec![0; 64 * words * new_words];
    for (band, rows) in bands.enumerate() {
        for word in 0..words {
            let mut square =
                std::array::from_fn(|row| rows.get(row * words + word).copied().unwrap_or(0));
            transpose(&mut square);
            for (row, bits) in square.into_iter().enumerate() {
                result[(64 * word + row) * new_words + band] = bits;
            }
        }
    }
    result
}

/// Exchanges the two quarters that lie off the diagonal, then does so within each quarter, and so on.
fn transpose(square: &mut [u64; 64]) {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << side) + 1);
        for row in (0..64).filter(|row| row & side == 0) {
            let difference = (square[row] >> side ^ square[row + side]) & low_halves;
            square[row] ^= difference << side;
            square[row + side] ^= difference;
        }
    }
}
