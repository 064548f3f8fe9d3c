//! The page's light theme, as in `www/styles/theme.css`.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

pub const CARD: Colour = Colour::hex(0xffffff);
pub const TEXT: Colour = Colour::hex(0x171b29);
pub const MUTED: Colour = Colour::hex(0x596178);
pub const TRAY: Colour = Colour::hex(0xe3e6f0);
pub const TILE: Colour = Colour::hex(0xffffff);
pub const TILE_EDGE: Colour = Colour::hex(0xc3c9db);
pub const ACCENT: Colour = Colour::hex(0x3b5bdb);
pub const ACCENT_SOFT: Colour = Colour::hex(0xd3dcff);
pub const ACCENT_TEXT: Colour = Colour::hex(0x2843b3);
pub const FRONTIER: Colour = Colour::hex(0xc77700);
pub const EXPANDED: Colour = Colour::hex(0x7b849e);
pub const DUPLICATE: Colour = Colour::hex(0xc92a52);
pub const PATH: Colour = Colour::hex(0x0a7d5a);

impl Colour {
    const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour under a coat of `ink`, which hides it wholly at a `coverage` of 255.
    pub fn under(self, ink: Self, coverage: u8) -> Self {
        let (shown, hidden) = (u32::from(255 - coverage), u32::from(coverage));
        Self(std::array::from_fn(|channel| {
            let sum = u32::from(self.0[channel]) * shown + u32::from(ink.0[channel]) * hidden;
            ((sum + 127) / 255) as u8
        }))
    }

    /// The square of the distance to another colour.
    pub fn distance(self, other: Self) -> u32 {
        self.0.iter().zip(other.0).map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
    }
}

/// The colours of a tile's face and of its number. A tile is tinted where the goal has it.
pub fn of_tile(is_home: bool) -> (Colour, Colour) {
    if is_home { (ACCENT_SOFT, ACCENT_TEXT) } else { (TILE, TEXT) }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Colour> for svg::node::Value {
    fn from(colour: Colour) -> Self {
        colour.to_string().into()
    }
}
