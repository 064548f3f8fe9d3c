//! The orders that a pattern's tiles can stand in, numbered by Cantor rank.

use crate::seen::order_with_rank;

pub const MOST_TILES: usize = 7;

/// What each move does to an order's number.
///
/// A tile that goes from one place to another changes only the digits of those places and the ones
/// between. So the change is looked up by those digits alone, in tables that stay in the cache.
pub struct Orders {
    pub count: usize,
    /// By the place that a tile leaves, and the one that it takes.
    windows: [[Window; MOST_TILES + 1]; MOST_TILES + 1],
    changes: Vec<i16>,
}

/// A run of digits.
#[derive(Clone, Copy, Default)]
struct Window {
    /// An order's number times this is, modulo 2³², the fraction that these and later digits make.
    scale: u32,
    /// How many values the digits have together.
    values: u16,
    first_change: u16,
}

fn factorial(number: usize) -> usize {
    (1..=number).product()
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let mut orders =
            Self { count: factorial(tiles), windows: Default::default(), changes: vec![0] };
        let places = (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to)));
        for (from, to) in places.filter(|(from, to)| from != to) {
            let (whole, later) =
                (factorial(tiles - from.min(to)), factorial(tiles - 1 - from.max(to)));
            orders.windows[from][to] = Window {
                scale: (1u64 << 32).div_ceil(whole as u64) as u32,
                values: (whole / later) as u16,
                first_change: orders.changes.len() as u16,
            };
            for number in (0..whole).step_by(later) {
                let mut order = order_with_rank(tiles, number);
                let tile = order.remove(from);
                order.insert(to, tile);
                orders.changes.push(Self::number(&order) as i16 - number as i16);
            }
        }
        orders
    }

    pub fn number(order: &[u8]) -> u16 {
        let digit =
            |place: usize| order[place..].iter().filter(|&&later| later < order[place]).count();
        (0..order.len()).fold(0, |number, place| number * (order.len() - place) + digit(place))
            as u16
    }

    /// What an order becomes when the tile at place `from` goes to place `to`.
    #[inline(always)]
    pub fn after(&self, order: u32, from: u32, to: u32) -> u32 {
        let window = self.windows[from as usize & MOST_TILES][to as usize & MOST_TILES];
        let digits = (u64::from(order.wrapping_mul(window.scale)) * u64::from(window.values)) >> 32;
        order.wrapping_add_signed(
            self.changes[usize::from(window.first_change) + digits as usize].into(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_of_every_order_gives_the_number_of_the_new_order() {
        for tiles in 1..=MOST_TILES {
            let orders = Orders::new(tiles);
            for number in 0..orders.count {
                for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
                    let mut order = order_with_rank(tiles, number);
                    assert_eq!(usize::from(Orders::number(&order)), number);
                    let tile = order.remove(from);
                    order.insert(to, tile);
                    assert_eq!(
                        orders.after(number as u32, from as u32, to as u32),
                        Orders::number(&order).into()
                    );
                }
            }
        }
    }
}
