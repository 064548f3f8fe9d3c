//! A short list that is written without a branch, for choices that a processor cannot guess.

const ROOM: usize = 256;

pub struct Picked<T> {
    items: [T; ROOM],
    count: usize,
}

impl<T: Copy + Default> Picked<T> {
    /// The most items that may be offered to it.
    pub const ROOM: usize = ROOM;

    #[inline(always)]
    pub fn new() -> Self {
        Self { items: [T::default(); ROOM], count: 0 }
    }

    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, item: T) {
        self.items[self.count % ROOM] = item;
        self.count += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn all(&self) -> &[T] {
        &self.items[..self.count]
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }
}

impl Picked<u8> {
    /// The places of the flags that are set.
    #[inline(always)]
    pub fn places_of(flags: &[bool]) -> Self {
        let mut places = Self::new();
        for (place, &flag) in flags.iter().enumerate() {
            places.push_if(flag, place as u8);
        }
        places
    }
}
