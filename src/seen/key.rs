//! A board read as one number.

use crate::puzzle::{Size, State};

/// A divisor that is used often enough to be worth its reciprocal.
#[derive(Clone, Copy)]
pub struct Modulus {
    pub value: u32,
    /// In units of 2⁻³², rounded down.
    reciprocal: u32,
}

impl Modulus {
    pub fn new(value: u32) -> Self {
        Self { value, reciprocal: u32::MAX / value }
    }

    /// Barrett's reduction: the quotient that a product gives is right, or one too small.
    #[inline(always)]
    fn remainder(self, number: u32) -> u32 {
        let quotient = (u64::from(number) * u64::from(self.reciprocal)) >> 32;
        let rest = number - quotient as u32 * self.value;
        rest.min(rest.wrapping_sub(self.value))
    }
}

/// Reads the tiles of a board as the digits of a number: in base 10 up to 10 cells (283104765), in
/// base 16 up to 16 cells, and in base 100 above that.
#[derive(Clone, Copy)]
pub struct Key {
    cells: usize,
}

impl Key {
    pub fn new(size: Size) -> Self {
        Self { cells: size.cells() }
    }

    pub fn base(self) -> u32 {
        match self.cells {
            ..=10 => 10,
            11..=16 => 16,
            _ => 100,
        }
    }

    /// The number's digits, with a leading zero if the blank comes first.
    pub fn text(self, state: &impl State) -> String {
        let tiles = (0..self.cells).map(|cell| state.tile(cell));
        match self.base() {
            100 => tiles.map(|tile| format!("{tile:02}")).collect(),
            _ => tiles.map(|tile| format!("{tile:X}")).collect(),
        }
    }

    /// The board's number, modulo `modulus`.
    #[inline(always)]
    pub fn modulo(self, state: &impl State, modulus: Modulus) -> u32 {
        let remainder = match state.packed() {
            Some(packed) if self.base() == 10 => decimal(packed.digits(self.cells)),
            Some(packed) => packed.digits(self.cells),
            None => self.shortened(state, modulus.value.into()),
        };
        match u32::try_from(remainder) {
            Ok(small) => modulus.remainder(small),
            Err(_) => (remainder % u64::from(modulus.value)) as u32,
        }
    }

    /// A number with the same remainder as a key that is too long for 64 bits.
    fn shortened(self, state: &impl State, modulus: u64) -> u64 {
        (0..self.cells).fold(0, |number, cell| {
            let number = if number >> 56 == 0 { number } else { number % modulus };
            number * 100 + u64::from(state.tile(cell))
        })
    }
}

/// The value of a number that has one decimal digit in each four bits.
#[inline(always)]
fn decimal(digits: u64) -> u64 {
    // Each line joins neighbours, by taking off the excess of a binary place over a decimal one.
    let pairs = digits - (digits >> 4 & 0x0f0f_0f0f_0f0f_0f0f) * (0x10 - 10);
    let fours = pairs - (pairs >> 8 & 0x00ff_00ff_00ff_00ff) * (0x100 - 100);
    let eights = fours - (fours >> 16 & 0x0000_ffff_0000_ffff) * (0x1_0000 - 10_000);
    eights - (eights >> 32) * (0x1_0000_0000 - 100_000_000)
}
