//! The SVG elements that every picture is made of.

use crate::export::colours::{self, Colour};
use svg::Document;
use svg::node::element::{Group, Rectangle, Text, Title};

/// A white sheet with this content on it.
pub fn sheet(title: &str, (width, height): (i32, i32), content: Group) -> String {
    let document = Document::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", (0, 0, width, height))
        .set("font-family", "Figtree, Helvetica, Arial, sans-serif")
        .set("font-weight", 600)
        .set("text-anchor", "middle")
        .add(Title::new(title))
        .add(rectangle((0, 0), (width, height), 0, colours::CARD))
        .add(content);
    format!("{document}\n")
}

pub fn group_at((x, y): (i32, i32)) -> Group {
    Group::new().set("transform", format!("translate({x} {y})"))
}

pub fn rectangle((x, y): (i32, i32), size: (i32, i32), radius: i32, fill: Colour) -> Rectangle {
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", size.0)
        .set("height", size.1)
        .set("rx", radius)
        .set("fill", fill)
}

/// Text that is centred on `x`, with its baseline at `y`.
pub fn label(text: impl Into<String>, (x, y): (i32, i32), colour: Colour) -> Text {
    Text::new(text).set("x", x).set("y", y).set("fill", colour)
}
