//! The boards at each depth.

use super::scene::Scene;
use crate::puzzle::State;
use serde::Serialize;

/// A deeper tree has several depths to a bar.
const MOST_BARS: u32 = 40;

/// The nodes from `depth` up to the next layer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Layer {
    pub depth: u32,
    pub done: u32,
    pub waiting: u32,
    /// What the layer will hold in the end.
    pub eventual: u32,
}

impl<S: State> Scene<'_, S> {
    pub(super) fn layers(&self) -> Vec<Layer> {
        let (_, all) = self.sketch.extent(self.cut.round);
        let nodes = &self.sketch.nodes[all];
        let width = nodes.iter().map(|entry| entry.node.depth).max().unwrap_or(0) / MOST_BARS + 1;
        let mut layers = Vec::new();
        for (entry, place) in nodes.iter().zip(self.places().start..) {
            let bar = (entry.node.depth / width) as usize;
            while layers.len() <= bar {
                layers.push(Layer { depth: layers.len() as u32 * width, ..Layer::default() });
            }
            let layer = &mut layers[bar];
            layer.eventual += 1;
            match (place < self.places().end, self.sketch.is_waiting(place, &self.cut)) {
                (true, true) => layer.waiting += 1,
                (true, false) => layer.done += 1,
                (false, _) => {}
            }
        }
        layers
    }
}
