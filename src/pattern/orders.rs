//! The orders that a pattern's tiles can stand in, numbered by Cantor rank.

pub const MOST_TILES: usize = 7;

/// What each move does to an order's number.
pub struct Orders {
    pub count: usize,
    /// Rows of `count` numbers. The first row changes nothing.
    after: Vec<u16>,
    /// The start of the row for a tile that goes from one place in the order to another.
    rows: [[u32; MOST_TILES + 1]; MOST_TILES + 1],
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let count: usize = (1..=tiles).product();
        let mut orders =
            Self { count, after: (0..count as u16).collect(), rows: Default::default() };
        let places = (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to)));
        for (from, to) in places.filter(|(from, to)| from != to) {
            orders.rows[from][to] = orders.after.len() as u32;
            let mut order = [0, 1, 2, 3, 4, 5, 6];
            for _ in 0..count {
                let mut moved = order;
                if from < to {
                    moved[from..=to].rotate_left(1);
                } else {
                    moved[to..=from].rotate_right(1);
                }
                orders.after.push(Self::number(&moved[..tiles]));
                advance(&mut order[..tiles]);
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

    /// For each order, what it becomes when the tile at place `from` goes to place `to`.
    pub fn row(&self, from: u32, to: u32) -> &[u16] {
        &self.after[self.rows[from as usize][to as usize] as usize..][..self.count]
    }

    #[inline(always)]
    pub fn after(&self, order: u32, from: u32, to: u32) -> u32 {
        self.after
            [(self.rows[from as usize & MOST_TILES][to as usize & MOST_TILES] + order) as usize]
            .into()
    }
}

/// Turns an order into the next in sorted order, if there is one.
fn advance(order: &mut [u8]) {
    let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else { return };
    let larger =
        order.iter().rposition(|&tile| tile > order[pivot]).expect("its neighbour is larger");
    order.swap(pivot, larger);
    order[pivot + 1..].reverse();
}
